"""The commands that take arguments. Each reads its own, and gives the atoms that it stands for."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

from cellbycell.web.tex.alphabets import ALPHABET_SWITCHES, ALPHABETS, UPRIGHT
from cellbycell.web.tex.atoms import (
    Atom,
    Context,
    Kind,
    Size,
    enclose,
    join,
    make,
    make_sign,
    make_space,
    make_tall_sign,
)
from cellbycell.web.tex.symbols import ACCENTS, DELIMITERS, LABELLED_ARROWS, WIDE_ACCENTS
from cellbycell.web.tex.tables import parse_environment
from cellbycell.web.tex.text import TEXT_STYLES, parse_text
from cellbycell.web.tex.tokens import Stream, Tokens, spell, unsupported

# Given the command's name, the tokens after it, and the style in force.
Handler = Callable[[str, Stream, Context], list[Atom]]
COMMANDS: dict[str, Handler] = {}
# For macros.py, which must know where an argument ends before it expands the macros in it.
ARGUMENT_COUNTS: dict[str, int] = {}
# These may have an option in square brackets before their arguments.
WITH_OPTION = {r"\sqrt", r"\smash", r"\cancel", r"\bcancel", r"\xcancel", *LABELLED_ARROWS}


def _handles(names: Iterable[str], arguments: int = 0) -> Callable[[Handler], Handler]:
    """Register a handler for these commands, which take so many arguments in braces."""

    def register(handler: Handler) -> Handler:
        for name in names:
            COMMANDS[name] = handler
            if arguments:
                ARGUMENT_COUNTS[name] = arguments
        return handler

    return register


def _parse_argument(stream: Stream, context: Context) -> Element:
    return context.parse_group(stream.take_argument())


# Fractions and roots


@_handles([r"\frac"], arguments=2)
def _parse_fraction(name: str, stream: Stream, context: Context) -> list[Atom]:
    numerator = _parse_argument(stream, context.for_fraction())
    denominator = _parse_argument(stream, context.for_fraction())
    return [Atom(make("mfrac", numerator, denominator))]


@_handles([r"\sqrt"], arguments=1)
def _parse_root(name: str, stream: Stream, context: Context) -> list[Atom]:
    index = stream.take_optional()
    radicand = _parse_argument(stream, context)
    if not index:
        return [Atom(make("msqrt", radicand))]
    return [Atom(make("mroot", radicand, context.for_script().parse_group(index)))]


# Brackets

_TALL_TAGS = {"mfrac", "mtable", "munder", "mover", "munderover", "msqrt", "mroot"}
_BRACKET_HEIGHTS = {r"\big": "1.2em", r"\Big": "1.8em", r"\bigg": "2.4em", r"\Bigg": "3em"}
_BRACKET_KINDS = {"": Kind.ORDINARY, "l": Kind.OPENING, "r": Kind.CLOSING, "m": Kind.RELATION}


def _take_delimiter(stream: Stream) -> str:
    token = spell(stream.take_argument())
    if token not in DELIMITERS:
        raise unsupported(rf"\left{token}")
    return DELIMITERS[token]


def _is_tall(atom: Atom) -> bool:
    """Whether it holds a fraction or the like, a large operator, or a bracket that grows."""
    return any(
        part.tag in _TALL_TAGS or "largeop" in part.attrib or "symmetric" in part.attrib
        for part in atom.element.iter()
    )


@_handles([r"\left"])
def _parse_brackets(name: str, stream: Stream, context: Context) -> list[Atom]:
    opening = _take_delimiter(stream)
    content = context.parse(stream.take_until(r"\right", opener=r"\left"))
    closing = _take_delimiter(stream)
    if opening and closing and not any(map(_is_tall, content)):
        # Plain brackets will do, and a long list between them can then break across lines.
        first = Atom(make_sign(opening), Kind.OPENING)
        last = Atom(make_sign(closing), Kind.CLOSING)
        return [first, *content, last]
    inside = join(content, context.size)
    # A \middle grows only if it stands in the same row as the brackets.
    is_plain_row = inside.tag == "mrow" and len(content) > 1
    elements = list(inside) if is_plain_row else [inside]
    return [Atom(enclose(opening, closing, *elements), Kind.INNER)]


@_handles([r"\middle"])
def _parse_middle(name: str, stream: Stream, context: Context) -> list[Atom]:
    return [Atom(make_tall_sign(_take_delimiter(stream)))]


# Every size with every side: \big, \bigl, \bigr, \bigm, \Big and so on.
@_handles(size + side for size in _BRACKET_HEIGHTS for side in _BRACKET_KINDS)
def _parse_big_bracket(name: str, stream: Stream, context: Context) -> list[Atom]:
    size = name.rstrip("lrm")
    height = _BRACKET_HEIGHTS[size]
    bracket = make_tall_sign(_take_delimiter(stream), minsize=height, maxsize=height)
    # The empty neighbour keeps it in a row of its own, which a browser needs in order to grow it.
    return [Atom(make("mrow", bracket, make("mi")), _BRACKET_KINDS[name.removeprefix(size)])]


# Marks over, under and round things

_DECORATIONS = {
    r"\overline": "tex-overline",
    r"\underline": "tex-underline",
    r"\boxed": "tex-boxed",
    r"\cancel": "tex-cancel",
    r"\bcancel": "tex-bcancel",
    r"\xcancel": "tex-xcancel",
}


def _decorate(element: Element, style: str) -> Element:
    """The element in a row that has this class of formulas.css."""
    row = make("mrow", element)
    row.set("class", style)
    return row


@_handles(_DECORATIONS, arguments=1)
def _parse_decoration(name: str, stream: Stream, context: Context) -> list[Atom]:
    if name == r"\boxed":  # TeX sets what is in a box as a display
        stream.put_back(["{", r"\displaystyle", *stream.take_argument(), "}"])
    elif stream.peek() == "[":
        raise unsupported(f"{name}[…]")
    return [Atom(_decorate(_parse_argument(stream, context), _DECORATIONS[name]))]


@_handles([r"\not"])
def _parse_negation(name: str, stream: Stream, context: Context) -> list[Atom]:
    negated = _parse_argument(stream, context)
    struck = unicodedata.normalize("NFC", f"{negated.text}\N{COMBINING LONG SOLIDUS OVERLAY}")
    if len(struck) == 1:  # Unicode has it ready-made
        return [Atom(make_sign(struck), Kind.RELATION)]
    return [Atom(_decorate(negated, "tex-cancel"), Kind.RELATION)]


@_handles(ACCENTS | WIDE_ACCENTS, arguments=1)
def _parse_accent(name: str, stream: Stream, context: Context) -> list[Atom]:
    if name == r"\vec":
        accent = make_sign(ACCENTS[name], mathsize="60%")
    elif name in ACCENTS:
        accent = make_sign(ACCENTS[name])
    else:
        accent = make_sign(WIDE_ACCENTS[name], stretchy="true")
    return [Atom(make("mover", _parse_argument(stream, context), accent, accent="true"))]


@_handles([r"\overbrace", r"\underbrace"], arguments=1)
def _parse_brace(name: str, stream: Stream, context: Context) -> list[Atom]:
    base = _parse_argument(stream, context)
    if name == r"\overbrace":
        braced = make("mover", base, make_sign("⏞", stretchy="true"), accent="true")
    else:
        braced = make("munder", base, make_sign("⏟", stretchy="true"), accentunder="true")
    return [Atom(braced, limits=True)]


@_handles([r"\overset", r"\underset"], arguments=2)
def _parse_stack(name: str, stream: Stream, context: Context) -> list[Atom]:
    label = _parse_argument(stream, context.for_script())
    base = context.parse(stream.take_argument())
    kind = base[0].kind if len(base) == 1 else Kind.ORDINARY
    tag = "mover" if name == r"\overset" else "munder"
    return [Atom(make(tag, join(base, context.size), label), kind)]


@_handles(LABELLED_ARROWS, arguments=1)
def _parse_labelled_arrow(name: str, stream: Stream, context: Context) -> list[Atom]:
    def parse_label(tokens: Tokens) -> Element:
        return context.for_script().parse_group([r"\enspace", *tokens, r"\enspace"])

    arrow = make_sign(LABELLED_ARROWS[name], stretchy="true")
    below = stream.take_optional()
    above = parse_label(stream.take_argument())
    if below:
        return [Atom(make("munderover", arrow, parse_label(below), above), Kind.RELATION)]
    return [Atom(make("mover", arrow, above), Kind.RELATION)]


# Letters, words and names

_KINDS = {
    r"\mathord": Kind.ORDINARY,
    r"\mathop": Kind.OPERATOR,
    r"\mathbin": Kind.BINARY,
    r"\mathrel": Kind.RELATION,
    r"\mathopen": Kind.OPENING,
    r"\mathclose": Kind.CLOSING,
    r"\mathpunct": Kind.PUNCTUATION,
    r"\mathinner": Kind.INNER,
}


@_handles(ALPHABETS, arguments=1)
def _parse_alphabet(name: str, stream: Stream, context: Context) -> list[Atom]:
    return [Atom(_parse_argument(stream, context.with_alphabet(ALPHABETS[name])))]


@_handles(TEXT_STYLES, arguments=1)
def _parse_words(name: str, stream: Stream, context: Context) -> list[Atom]:
    return [Atom(parse_text(stream.take_argument(), context, TEXT_STYLES[name]))]


@_handles([r"\operatorname"], arguments=1)
def _parse_function_name(name: str, stream: Stream, context: Context) -> list[Atom]:
    limits = stream.take_if("*") and context.size == Size.DISPLAY
    letters = context.with_alphabet(UPRIGHT).parse(stream.take_argument())
    # As in a script, no space goes round a hyphen in the name.
    return [Atom(join(letters, Size.SCRIPT), Kind.OPERATOR, limits)]


@_handles(_KINDS, arguments=1)
def _parse_kind(name: str, stream: Stream, context: Context) -> list[Atom]:
    limits = name == r"\mathop" and context.size == Size.DISPLAY
    return [Atom(_parse_argument(stream, context), _KINDS[name], limits)]


@_handles([r"\begin"])
def _parse_begin(name: str, stream: Stream, context: Context) -> list[Atom]:
    return [parse_environment(stream, context)]


# Switches, which hold until the end of their group

_SIZES = {
    r"\displaystyle": Size.DISPLAY,
    r"\textstyle": Size.TEXT,
    r"\scriptstyle": Size.SCRIPT,
    r"\scriptscriptstyle": Size.SCRIPT_SCRIPT,
}
_SCRIPT_LEVELS = {Size.DISPLAY: "0", Size.TEXT: "0", Size.SCRIPT: "1", Size.SCRIPT_SCRIPT: "2"}
_SCALES = {
    r"\tiny": "50%",
    r"\scriptsize": "70%",
    r"\small": "85%",
    r"\normalsize": "100%",
    r"\large": "120%",
    r"\Large": "144%",
    r"\LARGE": "173%",
    r"\huge": "207%",
    r"\Huge": "249%",
}
# A browser would ignore a name of TeX's own, such as BrickRed, and show no colour.
_COLOUR = re.compile(r"#[0-9a-fA-F]{3,6}|[a-z]+|Red|Green|Blue|Orange|Purple|Gray|Black")


def _set_on_each(atoms: list[Atom], **attributes: str) -> list[Atom]:
    """Set attributes atom by atom, so that the line can still break. An inner setting stays."""
    for atom in atoms:
        atom.element.attrib = attributes | atom.element.attrib
    return atoms


def _take_colour(stream: Stream) -> str:
    colour = spell(stream.take_argument())
    if not _COLOUR.fullmatch(colour):
        raise unsupported(rf"\color{{{colour}}}")
    return colour


@_handles(ALPHABET_SWITCHES)
def _switch_alphabet(name: str, stream: Stream, context: Context) -> list[Atom]:
    return context.with_alphabet(ALPHABET_SWITCHES[name]).parse(stream.take_rest())


@_handles(_SIZES)
def _switch_size(name: str, stream: Stream, context: Context) -> list[Atom]:
    size = _SIZES[name]
    atoms = context.with_size(size).parse(stream.take_rest())
    if size == context.size:
        return atoms
    is_display = "true" if size == Size.DISPLAY else "false"
    return _set_on_each(atoms, displaystyle=is_display, scriptlevel=_SCRIPT_LEVELS[size])


@_handles(_SCALES)
def _switch_scale(name: str, stream: Stream, context: Context) -> list[Atom]:
    return _set_on_each(context.parse(stream.take_rest()), mathsize=_SCALES[name])


@_handles([r"\color"], arguments=1)
def _switch_colour(name: str, stream: Stream, context: Context) -> list[Atom]:
    colour = _take_colour(stream)
    return _set_on_each(context.parse(stream.take_rest()), mathcolor=colour)


@_handles([r"\colorbox"], arguments=2)
def _parse_colour_box(name: str, stream: Stream, context: Context) -> list[Atom]:
    colour = _take_colour(stream)
    box = _decorate(parse_text(stream.take_argument(), context), "tex-padded")
    return _set_on_each([Atom(box)], mathbackground=colour)


# Space

_MU_PER_UNIT = {"mu": 1, "em": 18, "ex": 7.75, "pt": 1.8, "px": 1.1, "mm": 5.1, "cm": 51, "in": 130}
_LENGTH = re.compile(rf"([-+]?(?:\d+\.?\d*|\.\d+))({'|'.join(_MU_PER_UNIT)})")
_PHANTOMS: dict[str, dict[str, str]] = {
    r"\phantom": {},
    r"\hphantom": {"height": "0", "depth": "0"},
    r"\vphantom": {"width": "0"},
}


@_handles([r"\hspace", r"\hskip", r"\kern", r"\mspace", r"\mskip", r"\mkern"])
def _parse_length(name: str, stream: Stream, context: Context) -> list[Atom]:
    length = spell(stream.take_argument()).replace(" ", "")
    # Without braces, as in \kern2pt, the argument was only the length's first character.
    while not _LENGTH.fullmatch(length) and stream.peek():
        length += stream.take()
    found = _LENGTH.fullmatch(length)
    if not found:
        raise unsupported(f"{name} {length[:20]}")
    number, unit = found.groups()
    return [Atom(make_space(float(number) * _MU_PER_UNIT[unit]), Kind.SPACE)]


@_handles(_PHANTOMS, arguments=1)
def _parse_phantom(name: str, stream: Stream, context: Context) -> list[Atom]:
    hidden = make("mphantom", _parse_argument(stream, context))
    return [Atom(make("mpadded", hidden, **_PHANTOMS[name]))]


@_handles([r"\smash"], arguments=1)
def _parse_smash(name: str, stream: Stream, context: Context) -> list[Atom]:
    stream.take_optional()  # [t] or [b] would smash only one side; we do both
    return [Atom(make("mpadded", _parse_argument(stream, context), height="0", depth="0"))]
