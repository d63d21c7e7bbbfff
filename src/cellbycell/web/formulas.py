"""A formula as HTML, cut into pieces between which a narrow screen can break the line.

A browser never breaks a line within a `math` element, so each piece is an element of its own.
"""

from xml.etree.ElementTree import Element, tostring

from cellbycell.errors import InputError
from cellbycell.language import shortened, tr
from cellbycell.web.tex.atoms import Atom, Kind, Size, add_spaces, make
from cellbycell.web.tex.macros import Macros, define_label, expand, find_label
from cellbycell.web.tex.parser import start_context
from cellbycell.web.tex.tables import Row, Table, read_table, split_lines
from cellbycell.web.tex.tokens import Stream, TexError, Tokens, spell, tokenise, unsupported

__all__ = ["FormulaError", "Macros", "typeset"]

# Lengths in letters and signs.
_LONGEST_UNBROKEN = 12  # a formula up to this length is one piece
_SHORTEST_PIECE = 4
_LONGEST_IN_BRACKETS = 16  # past this, a piece may end even within brackets

_WIDE_SPACES = ("1em", "2em")  # the widths of \quad and \qquad


class FormulaError(InputError):
    """A formula that cannot be typeset. The message quotes it, and says why."""


def _length(atoms: list[Atom]) -> int:
    return sum(len(text) for atom in atoms for text in atom.element.itertext())


def _may_break_between(left: Atom, right: Atom) -> bool:
    """Before a sign such as + or =, or after a comma or a wide space."""
    if right.kind in (Kind.BINARY, Kind.RELATION):
        return left.kind != Kind.RELATION
    if right.kind == Kind.SPACE:
        return False
    return left.kind == Kind.PUNCTUATION or left.element.get("width") in _WIDE_SPACES


def _cut_into_pieces(atoms: list[Atom]) -> list[list[Atom]]:
    if _length(atoms) <= _LONGEST_UNBROKEN:
        return [atoms]
    pieces: list[list[Atom]] = [[]]
    depth = 0
    for atom in atoms:
        piece = pieces[-1]
        shortest = _LONGEST_IN_BRACKETS if depth > 0 else _SHORTEST_PIECE
        if _length(piece) >= shortest and _may_break_between(piece[-1], atom):
            pieces.append([])
        pieces[-1].append(atom)
        if atom.kind == Kind.OPENING:
            depth += 1
        elif atom.kind == Kind.CLOSING:
            depth -= 1
    return pieces


def _to_html(element: Element) -> str:
    return tostring(element, encoding="unicode", short_empty_elements=False)


def _render_pieces(tokens: Tokens, size: Size) -> str:
    atoms = add_spaces(start_context(size).parse(tokens), size)
    attributes = {"displaystyle": "true"} if size == Size.DISPLAY else {}
    pieces = [[atom.element for atom in piece] for piece in _cut_into_pieces(atoms) if piece]
    return "".join(_to_html(make("math", *piece, **attributes)) for piece in pieces)


def _take_tag(cells: list[Tokens], macros: Macros) -> str:
    r"""Take the `\tag` and `\label` out of a line's cells, and return the tag as HTML."""
    shown: Tokens = []
    tag = label = None
    for cell in cells:
        stream = Stream(cell)
        cell.clear()  # it is filled again with all but the tag and the label
        while token := stream.take_raw():
            if token == r"\label":
                label = stream.take_argument()
            elif token != r"\tag":
                cell.append(token)
            elif tag is None:
                is_bare = stream.take_if("*")
                tag = stream.take_argument()
                shown = tag if is_bare else ["(", *tag, ")"]
            else:
                raise unsupported(r"\tag{…}\tag{…}")
    if tag is None:
        return ""
    if label:
        define_label(label, tag, macros)
    number = _render_pieces([r"\text", "{", *shown, "}"], Size.TEXT)
    return f'<span class="tex-tag">{number}</span>'


def _resolve_references(tokens: Tokens, macros: Macros) -> Tokens:
    result = []
    stream = Stream(tokens)
    while token := stream.take_raw():
        if token in (r"\ref", r"\eqref"):
            tag = find_label(stream.take_argument(), macros)
            shown = tag if token == r"\ref" else ["(", *tag, ")"]
            result += [r"\text", "{", *shown, "}"]
        else:
            result.append(token)
    return result


def _read_equations(tokens: Tokens) -> Table | None:
    """The formula as a table, if it is just one environment such as `align`.

    A full stop or a comma may follow the environment, and goes to the end of its last line.
    """
    stream = Stream(tokens)
    stream.take_if(r"\displaystyle")
    if not stream.take_if(r"\begin"):
        return None
    table = read_table(stream)
    rest = stream.take_rest()
    if not (table.is_equations and table.rows) or spell(rest) not in ("", ".", ","):
        return None
    table.rows[-1].cells[-1] += rest
    return table


def _render_equations(table: Table, macros: Macros) -> str:
    """A grid of HTML and not of MathML, so that each side of an equation can break."""
    tags = [_take_tag(row.cells, macros) for row in table.rows]
    width = max(len(row.cells) for row in table.rows)
    cells = []
    for row, tag in zip(table.rows, tags):
        filled = Row(row.cells + [[] for _ in range(width - len(row.cells))])
        for column, (tokens, alignment) in enumerate(table.align(filled)):
            is_empty = not spell(tokens).strip("{}")  # `align` may have added empty groups
            pieces = "" if is_empty else _render_pieces(tokens, Size.DISPLAY)
            starts_another_equation = column > 0 and alignment == "right"
            style = "tex-right tex-apart" if starts_another_equation else f"tex-{alignment}"
            cells.append(f'<span class="{style}">{pieces}</span>')
        if any(tags):
            cells.append(tag or "<span></span>")
    columns = width + 1 if any(tags) else width
    return f'<span class="tex-lines" style="--columns:{columns}">{"".join(cells)}</span>'


def _render_block(tokens: Tokens, macros: Macros) -> str:
    if equations := _read_equations(tokens):
        if len(equations.rows) > 1 or len(equations.rows[0].cells) > 1:
            return _render_equations(equations, macros)
        # A single cell, as in `equation`, may itself hold several lines in a `split`.
        return _render_block(equations.rows[0].cells[0], macros)
    tag = _take_tag([tokens], macros)
    lines = [_render_pieces(line, Size.DISPLAY) for line in split_lines(tokens)]
    return "<br>".join(line for line in lines if line) + tag


def _render(tex: str, block: bool, macros: Macros) -> str:
    tokens = _resolve_references(expand(tokenise(tex), macros), macros)
    if block or _read_equations(tokens):
        return _render_block(tokens, macros)
    tag = _take_tag([tokens], macros)
    return "".join(_render_pieces(line, Size.TEXT) for line in split_lines(tokens)) + tag


def typeset(tex: str, block: bool, macros: Macros | None = None) -> str:
    r"""The formula on a line of its own if `block`, and else within the text.

    `macros` carries what `\newcommand` and `\label` define from one formula to the next.
    """
    try:
        content = _render(tex, block, {} if macros is None else macros)
    except (TexError, RecursionError) as error:
        cause = str(error) if isinstance(error, TexError) else tr("it is nested too deeply")
        quoted = shortened(" ".join(tex.split()), 120)
        message = tr("The formula ${tex}$ cannot be typeset: {cause}.", tex=quoted, cause=cause)
        raise FormulaError(message) from None
    if not content:
        return ""
    return f'<span class="math {"block" if block else "inline"}">{content}</span>'
