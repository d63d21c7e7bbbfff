"""Tokens to atoms: letters, numbers, signs, groups and scripts. Commands have their own module."""

import unicodedata
from xml.etree.ElementTree import Element

from cellbycell.web.tex.alphabets import restyle
from cellbycell.web.tex.atoms import (
    Atom,
    Context,
    Kind,
    Size,
    enclose,
    join,
    make,
    make_leaf,
    make_sign,
    make_space,
)
from cellbycell.web.tex.commands import COMMANDS
from cellbycell.web.tex.symbols import (
    FUNCTIONS,
    FUNCTIONS_WITH_LIMITS,
    INTEGRALS,
    LETTERS,
    SIGNS,
    SPACES,
    SUMS,
)
from cellbycell.web.tex.tokens import Stream, Tokens, missing, unsupported

# The commands that stand between a fraction's two parts, and the brackets round the whole.
_INFIX_FRACTIONS = {
    r"\over": ("", ""),
    r"\atop": ("", ""),
    r"\choose": ("(", ")"),
    r"\brack": ("[", "]"),
    r"\brace": ("{", "}"),
}
_WITHOUT_EFFECT = {r"\relax", r"\*", r"\allowbreak", r"\nobreak", r"\nonumber", r"\notag"}
_SCRIPT_STARTS = ("_", "^", "'", "’", r"\limits", r"\nolimits")
_LARGE_OPERATORS = SUMS | INTEGRALS


def _parse_number(first: str, stream: Stream, context: Context) -> Atom:
    digits = first
    while stream.peek_raw().isdecimal() or stream.peek_raw() == ".":
        digits += stream.take_raw()
    return Atom(make_leaf("mn", "".join(restyle(digit, context.alphabet) for digit in digits)))


def _parse_letter(letter: str, context: Context) -> Atom:
    name = unicodedata.name(letter, "")
    alphabet = context.alphabet
    if name.startswith("GREEK SMALL") and alphabet != "BOLD ITALIC":
        alphabet = ""  # TeX has its small Greek letters only in italics
    if name.startswith("GREEK CAPITAL") and alphabet == "BOLD ITALIC":
        alphabet = "BOLD"  # and its Greek capitals stay upright
    element = make_leaf("mi", restyle(letter, alphabet))
    if alphabet or name.startswith(("GREEK CAPITAL", "NABLA")):
        element.set("mathvariant", "normal")  # or the browser would make it italic
    return Atom(element)


def _parse_sign(token: str, context: Context) -> Atom:
    character, kind = SIGNS.get(token, (token, Kind.ORDINARY))
    element = make_sign(character)
    if context.alphabet == "BOLD ITALIC":
        element.set("class", "tex-bold")
    return Atom(element, kind)


def _parse_dots(stream: Stream) -> Atom:
    """`\\dots` is raised before a sign such as + or =, and lies on the line otherwise."""
    _, following = SIGNS.get(stream.peek(), ("", Kind.ORDINARY))
    is_raised = following in (Kind.BINARY, Kind.RELATION)
    return Atom(make_sign("⋯" if is_raised else "…"), Kind.INNER)


def _parse_operator(token: str, context: Context) -> Atom:
    """A large operator such as ∑, or the name of a function."""
    if token in FUNCTIONS:
        element = make_leaf("mi", token.removeprefix("\\"))
    else:
        element = make_sign(_LARGE_OPERATORS[token], largeop="true", movablelimits="false")
    takes_limits = token in SUMS or token in FUNCTIONS_WITH_LIMITS
    return Atom(element, Kind.OPERATOR, takes_limits and context.size == Size.DISPLAY)


def _parse_symbol(token: str, stream: Stream, context: Context) -> Atom:
    """Anything that takes no argument."""
    if token in SPACES:
        return Atom(make_space(SPACES[token]), Kind.SPACE)
    if token in FUNCTIONS or token in _LARGE_OPERATORS:
        return _parse_operator(token, context)
    if token == r"\dots":
        return _parse_dots(stream)
    if token in SIGNS:
        return _parse_sign(token, context)
    if token in LETTERS or token.isalpha():
        return _parse_letter(LETTERS.get(token, token), context)
    if token.isdecimal():
        return _parse_number(token, stream, context)
    if token.startswith("\\") or token in "&#$^_":  # an unknown command, or TeX's own marks
        raise unsupported(token)
    return _parse_sign(token, context)


def _parse_item(stream: Stream, context: Context) -> list[Atom]:
    """The next group, command or symbol, without its scripts."""
    if stream.peek() == "{":
        return [Atom(context.parse_group(stream.take_argument()))]
    token = stream.take()
    if token in ("", "}"):
        raise missing("{")
    if token in _WITHOUT_EFFECT:
        return []
    if token in COMMANDS:
        return COMMANDS[token](token, stream, context)
    return [_parse_symbol(token, stream, context)]


def _parse_script(stream: Stream, context: Context) -> list[Atom]:
    """What follows ^ or _. Without braces it is one digit, as in TeX, where 2^10 is 2¹0."""
    if stream.peek().isdecimal():
        return context.parse([stream.take()])
    return _parse_item(stream, context)


def _combine(base: Atom, below: Element | None, above: Element | None) -> Element:
    if below is not None and above is not None:
        return make("munderover" if base.limits else "msubsup", base.element, below, above)
    if below is not None:
        return make("munder" if base.limits else "msub", base.element, below)
    if above is not None:
        return make("mover" if base.limits else "msup", base.element, above)
    return base.element


def _attach_scripts(base: Atom, stream: Stream, context: Context) -> Atom:
    """Give the atom the subscript, superscript and primes that follow it."""
    small = context.for_script()
    scripts: dict[str, list[Atom]] = {}
    primes = []
    while stream.peek() in _SCRIPT_STARTS:
        token = stream.take()
        if token in ("'", "’"):
            primes.append(Atom(make_sign("′")))
        elif token in (r"\limits", r"\nolimits"):
            base.limits = token == r"\limits"
        elif token in scripts:  # a second subscript or superscript, which TeX refuses too
            raise unsupported(f"x{token}a{token}b")
        else:
            scripts[token] = _parse_script(stream, small)
    raised = primes + scripts.get("^", [])
    above = join(raised, small.size) if raised else None
    below = join(scripts["_"], small.size) if "_" in scripts else None
    return Atom(_combine(base, below, above), base.kind)


def _parse_infix_fraction(before: list[Atom], stream: Stream, context: Context) -> Atom:
    command = stream.take()
    inner = context.for_fraction()
    fraction = make("mfrac", join(before, inner.size), inner.parse_group(stream.take_rest()))
    if command != r"\over":
        fraction.set("linethickness", "0")
    opening, closing = _INFIX_FRACTIONS[command]
    return Atom(enclose(opening, closing, fraction))


def _parse_row(tokens: Tokens, context: Context) -> list[Atom]:
    stream = Stream(tokens)
    atoms: list[Atom] = []
    while token := stream.peek():
        if token in _INFIX_FRACTIONS:
            return [_parse_infix_fraction(atoms, stream, context)]
        if token not in _SCRIPT_STARTS:
            atoms += _parse_item(stream, context)
            continue
        has_base = atoms and atoms[-1].kind != Kind.SPACE
        base = atoms.pop() if has_base else Atom(make("mrow"))
        atoms.append(_attach_scripts(base, stream, context))
    return atoms


def start_context(size: Size) -> Context:
    """The context in which to parse a whole formula."""
    return Context(_parse_row, size)
