"""TeX as MathML, cut into pieces between which a narrow screen can break the line."""

import re
from html import unescape
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element

from cellbycell.errors import InputError

_OPENING, _CLOSING, _RELATIONS = set("([{⌊⌈"), set(")]}⌋⌉"), set("=<>≤≥≡≈")
_BREAKS = _RELATIONS | set("+−·×")
_FUNCTION = r"\\(?:log|ln|min|max|sin|cos|tan|gcd|exp)(?![a-zA-Z])"
_ALIGNED = re.compile(r"(?s)\s*\\begin\{(aligned|align\*?|split|gathered)\}(.*)\\end\{\1\}(\W*)")


def _pieces(tex: str, display: bool, continues: bool = False) -> str:
    """One `math` element for each stretch between operators that no bracket holds."""
    # MathML leaves out the thin spaces that TeX puts round a function's name.
    tex = re.sub(rf"({_FUNCTION}(?:_\w)?)\s*(?=\w)(?!_)", r"\1\\,", tex)
    tex = re.sub(rf"(?<=\w)\s*({_FUNCTION})", r"\\,\1", tex)
    if not tex.strip():
        return ""
    (row,) = convert_to_element(tex, display="block" if display else "inline")
    pieces, depth, after_operand = [Element("math")], 0, continues
    for child in row:
        sign = unescape(child.text or "")
        base = unescape(child[0].text or "") if child.tag == "msup" else sign  # as in (a + b)^2
        depth += (base in _OPENING) - (base in _CLOSING)
        if sign in _BREAKS:  # a browser would take the first thing in a piece for a sign
            child.set("form", "infix" if after_operand else "prefix")
            long = len(row) > (8 if display or sign in _RELATIONS else 20)
            if long and after_operand and not depth and len(pieces[-1]) > 2:
                pieces.append(Element("math"))
        pieces[-1].append(child)
        if not depth and len(row) > 8 and (sign == "," or child.get("width") in ("1em", "2em")):
            pieces.append(Element("math"))
        after_operand = sign not in {*_BREAKS, *_OPENING, ","}
    for piece in pieces:
        piece.set("displaystyle", str(display).lower())
    text = "".join(tostring(piece, encoding="unicode") for piece in pieces if len(piece))
    return text.replace("&amp;#", "&#")


def mathematics(tex: str, block: bool) -> str:
    if not (aligned := _ALIGNED.fullmatch(tex)):
        return _pieces(tex, block)
    lines = (line.partition("&") for line in re.split(r"\\\\(?:\[.*?\])?", aligned[2] + aligned[3]))
    cells = (
        f"<span>{_pieces(side.replace('&', ''), True, continues)}</span>"
        for left, _, right in lines
        for side, continues in ((left, False), (right, True))
    )
    return f'<span class="aligned">{"".join(cells)}</span>'


Macros = dict[str, object]


class FormulaError(InputError):
    """A formula that cannot be typeset."""


def typeset(tex: str, block: bool, macros: Macros | None = None) -> str:
    return mathematics(tex, block)
