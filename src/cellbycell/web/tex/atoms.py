"""The parts of a formula, which TeX calls atoms, and the spaces that it puts between them.

We set every space ourselves. A browser's own rules differ from TeX's, and change when a long
formula is cut into pieces.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from xml.etree.ElementTree import Element

from cellbycell.web.tex.tokens import Tokens

# No browser stretches these signs. They are so common that saying so would add kilobytes to a page.
_NEVER_STRETCHED = frozenset("+−⋅×<>≤≥,")


class Kind(Enum):
    ORDINARY = auto()
    OPERATOR = auto()  # a large one such as ∑, or a function's name
    BINARY = auto()
    RELATION = auto()
    OPENING = auto()
    CLOSING = auto()
    PUNCTUATION = auto()
    INNER = auto()  # dots, or a whole in tall brackets
    SPACE = auto()  # one that the author asked for


class Size(IntEnum):
    DISPLAY = 0
    TEXT = 1
    SCRIPT = 2
    SCRIPT_SCRIPT = 3


@dataclass
class Atom:
    element: Element
    kind: Kind = Kind.ORDINARY
    limits: bool = False  # whether its scripts go above and below it


@dataclass(frozen=True)
class Context:
    """The style in force, and the parser.

    A command parses its arguments through this, since it cannot import the parser that imports it.
    """

    parser: Callable[[Tokens, "Context"], list[Atom]]
    size: Size
    alphabet: str = ""  # as alphabets.py names it; "" is the usual italics

    def parse(self, tokens: Tokens) -> list[Atom]:
        return self.parser(tokens, self)

    def parse_group(self, tokens: Tokens) -> Element:
        """The tokens as one element."""
        return join(self.parse(tokens), self.size)

    def with_size(self, size: Size) -> "Context":
        return replace(self, size=size)

    def with_alphabet(self, alphabet: str) -> "Context":
        return replace(self, alphabet=alphabet)

    def for_script(self) -> "Context":
        return self.with_size(Size.SCRIPT if self.size < Size.SCRIPT else Size.SCRIPT_SCRIPT)

    def for_fraction(self) -> "Context":
        return self.with_size(Size.TEXT) if self.size == Size.DISPLAY else self.for_script()


def make(tag: str, *children: Element, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.extend(children)
    return element


def make_leaf(tag: str, text: str, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.text = text
    return element


def make_sign(character: str, **attributes: str) -> Element:
    """A sign with no space round it, which keeps its size unless the attributes say otherwise."""
    defaults = {"lspace": "0", "rspace": "0"}
    if character not in _NEVER_STRETCHED:
        defaults["stretchy"] = "false"
    return make_leaf("mo", character, **(defaults | attributes))


def make_tall_sign(character: str, **attributes: str) -> Element:
    """A bracket that grows to the height of its row."""
    return make_sign(character, stretchy="true", symmetric="true", **attributes)


def enclose(opening: str, closing: str, *content: Element) -> Element:
    """The content in tall brackets, either of which may be ""."""
    before = [make_tall_sign(opening)] if opening else []
    after = [make_tall_sign(closing)] if closing else []
    return make("mrow", *before, *content, *after)


def in_ems(mu: float) -> str:
    """A length in mu, TeX's eighteenths of an em, as a length for CSS."""
    return f"{mu / 18:.3g}em"


def make_space(mu: float) -> Element:
    if mu < 0:
        return make("mspace", style=f"margin-left:{in_ems(mu)}")
    return make("mspace", width=in_ems(mu))


_THIN, _MEDIUM, _THICK = 3, 4, 5  # spaces, in mu
_NOT_BEFORE_BINARY = {Kind.BINARY, Kind.OPERATOR, Kind.RELATION, Kind.OPENING, Kind.PUNCTUATION}
_NOT_AFTER_BINARY = {Kind.RELATION, Kind.CLOSING, Kind.PUNCTUATION}


def _mark_unary_signs(atoms: Sequence[Atom]) -> None:
    """A + or − that lacks an operand on either side is ordinary."""
    visible = [atom for atom in atoms if atom.kind != Kind.SPACE]
    for place, atom in enumerate(visible):
        lacks_left = place == 0 or visible[place - 1].kind in _NOT_BEFORE_BINARY
        lacks_right = place == len(visible) - 1 or visible[place + 1].kind in _NOT_AFTER_BINARY
        if atom.kind == Kind.BINARY and (lacks_left or lacks_right):
            atom.kind = Kind.ORDINARY


def _space_between(left: Kind, right: Kind, size: Size) -> int:
    """In mu, after the table in chapter 18 of The TeXbook."""
    if left == Kind.OPENING:
        return 0
    if right == Kind.OPERATOR and left in (Kind.ORDINARY, Kind.OPERATOR, Kind.CLOSING, Kind.INNER):
        return _THIN
    if left == Kind.OPERATOR and right == Kind.ORDINARY:
        return _THIN
    if size >= Size.SCRIPT:
        return 0
    if left == Kind.PUNCTUATION:
        return _THIN
    if right == Kind.CLOSING or left == right == Kind.RELATION:
        return 0
    if Kind.BINARY in (left, right):
        return _MEDIUM
    if Kind.RELATION in (left, right):
        return 0 if right == Kind.PUNCTUATION else _THICK
    return _THIN if Kind.INNER in (left, right) else 0


def add_spaces(atoms: Sequence[Atom], size: Size) -> list[Atom]:
    """The atoms with TeX's spaces between them: as a sign's own margins, or else as new atoms."""
    _mark_unary_signs(atoms)
    spaced: list[Atom] = []
    previous = None
    for atom in atoms:
        if atom.kind != Kind.SPACE:
            if previous and (mu := _space_between(previous.kind, atom.kind, size)):
                if atom.element.tag == "mo":
                    atom.element.set("lspace", in_ems(mu))
                elif previous.element.tag == "mo":
                    previous.element.set("rspace", in_ems(mu))
                else:
                    spaced.append(Atom(make_space(mu), Kind.SPACE))
            previous = atom
        spaced.append(atom)
    return spaced


def join(atoms: Sequence[Atom], size: Size) -> Element:
    """The atoms as one element."""
    elements = [atom.element for atom in add_spaces(atoms, size)]
    return elements[0] if len(elements) == 1 else make("mrow", *elements)
