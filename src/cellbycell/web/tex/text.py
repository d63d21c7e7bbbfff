"""Words within a formula, as in `\\text{if $n$ is even}`."""

from xml.etree.ElementTree import Element

from cellbycell.web.tex.atoms import Context, Size, make, make_leaf, make_space
from cellbycell.web.tex.symbols import SPACES
from cellbycell.web.tex.tokens import Stream, Tokens, unsupported

# Each command, and the class in formulas.css that styles its words.
TEXT_STYLES = {
    r"\text": "",
    r"\textrm": "",
    r"\textnormal": "",
    r"\textup": "",
    r"\mbox": "",
    r"\hbox": "",
    r"\textbf": "tex-bold",
    r"\textit": "tex-italic",
    r"\textsf": "tex-sans",
    r"\texttt": "tex-mono",
}
_STYLES_OF_ALPHABETS = {"BOLD": "tex-bold", "SANS-SERIF": "tex-sans", "MONOSPACE": "tex-mono"}
_NO_BREAK_SPACE = "\u00a0"  # a browser would drop a plain space at either end
_CHARACTERS = {
    " ": _NO_BREAK_SPACE,
    "~": _NO_BREAK_SPACE,
    "\\ ": _NO_BREAK_SPACE,
    "{": "",
    "}": "",
    "`": "‘",
    "'": "’",
    r"\ldots": "…",
    r"\dots": "…",
    r"\textbackslash": "\\",
    r"\textasciicircum": "^",
    r"\textasciitilde": "~",
    r"\textunderscore": "_",
    **{f"\\{character}": character for character in "{}#$%&_"},
}


def _parse_insertion(token: str, stream: Stream, context: Context, style: str) -> Element:
    """Anything in the text that is no mere character."""
    if token in ("$", r"\("):
        formula = stream.take_until("$" if token == "$" else r"\)")
        inline = context.with_size(max(context.size, Size.TEXT)).with_alphabet("")
        return make("mrow", inline.parse_group(formula), displaystyle="false")
    if token in TEXT_STYLES:
        return parse_text(stream.take_argument(), context, f"{style} {TEXT_STYLES[token]}")
    if token in SPACES:
        return make_space(SPACES[token])
    raise unsupported(token)


def parse_text(tokens: Tokens, context: Context, style: str = "") -> Element:
    style = style.strip() or _STYLES_OF_ALPHABETS.get(context.alphabet, "")
    attributes = {"class": style} if style else {}
    parts: list[Element] = []
    words = None  # the element that the next character goes into
    stream = Stream(tokens)
    while token := stream.take_raw():
        if token not in _CHARACTERS and (token == "$" or token.startswith("\\")):
            parts.append(_parse_insertion(token, stream, context, style))
            words = None
            continue
        if words is None:
            words = make_leaf("mtext", "", **attributes)
            parts.append(words)
        words.text = f"{words.text}{_CHARACTERS.get(token, token)}"
    return parts[0] if len(parts) == 1 else make("mrow", *parts)
