"""What a formula says, as one line of text, so that two converters' MathML can be compared."""

import unicodedata
from html.parser import HTMLParser

# MathJax writes a limit as `munder` even where it then sets it at the side.
_SCRIPTS = {
    "msub": "_",
    "munder": "_",
    "msup": "^",
    "mover": "^",
    "msubsup": "_^",
    "munderover": "_^",
}
# Signs that look alike, for which MathJax picks another character, and signs that are invisible.
_ALIKE = str.maketrans(
    {"ˆ": "^", "˜": "~", "ˉ": "¯", "∥": "‖", "∣": "|", "·": "⋅", "⟂": "⊥", "’": "'"}
    | dict.fromkeys("\u0338\u2061\u200b\ufe00 \n")
)


def _summarise(tag, style, parts):
    text = "".join(parts)
    if tag == "mphantom":
        return ""
    if tag in ("mfrac", "mroot"):
        return f"{tag}«{'¦'.join(parts)}»"
    if tag == "msqrt":
        return f"{tag}«{text}»"
    if tag in _SCRIPTS:  # where a base starts cannot be seen, so it is not marked
        return f"{parts[0]}{_SCRIPTS[tag]}«{'¦'.join(parts[1:])}»"
    if tag == "mlabeledtr":  # MathJax puts an equation's number first
        return "".join(parts[1:]) + parts[0]
    return text + {"tex-overline": "^«―»", "tex-underline": "_«―»"}.get(style, "")


class _Outliner(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [("", "", [])]  # each open element's tag, class, and parts so far

    def handle_starttag(self, tag, attributes):
        if tag != "br":
            self.open.append((tag, dict(attributes).get("class"), []))

    def handle_data(self, text):
        self.open[-1][2].append(text)

    def handle_endtag(self, tag):
        self.handle_data(_summarise(*self.open.pop()))


def outline(mathml):
    """Its letters and signs in order, with each fraction, root and script marked."""
    outliner = _Outliner()
    outliner.feed(mathml)
    ((_, _, parts),) = outliner.open
    return unicodedata.normalize("NFKC", "".join(parts).translate(_ALIKE)).replace(" ", "")
