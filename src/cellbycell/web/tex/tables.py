"""Environments with rows and columns: matrices, cases, arrays and aligned equations."""

import re
from dataclasses import dataclass, field
from itertools import cycle
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cellbycell.web.tex.atoms import Atom, Context, Kind, Size, enclose, make
from cellbycell.web.tex.tokens import Stream, Tokens, missing, spell, split, unsupported

_LINE_ENDS = (r"\\", r"\cr", r"\newline")


class Environment(NamedTuple):
    columns: str  # l, c or r for each column, over and over. "" if an argument gives them
    size: Size = Size.TEXT
    opening: str = ""
    closing: str = ""
    style: str = "tex-matrix"  # the class in formulas.css that sets its gaps


_ALIGNED = Environment("rl", Size.DISPLAY, style="tex-equations")
_CENTRED = Environment("c", Size.DISPLAY, style="tex-equations")
_ENVIRONMENTS = {
    "matrix": Environment("c"),
    "pmatrix": Environment("c", opening="(", closing=")"),
    "bmatrix": Environment("c", opening="[", closing="]"),
    "Bmatrix": Environment("c", opening="{", closing="}"),
    "vmatrix": Environment("c", opening="|", closing="|"),
    "Vmatrix": Environment("c", opening="‖", closing="‖"),
    "smallmatrix": Environment("c", Size.SCRIPT, style="tex-small"),
    "psmallmatrix": Environment("c", Size.SCRIPT, "(", ")", "tex-small"),
    "bsmallmatrix": Environment("c", Size.SCRIPT, "[", "]", "tex-small"),
    "cases": Environment("l", opening="{"),
    "dcases": Environment("l", Size.DISPLAY, opening="{"),
    "rcases": Environment("l", closing="}"),
    "array": Environment("", style="tex-array"),
    "subarray": Environment("", Size.SCRIPT, style="tex-small"),
    "eqnarray": Environment("rcl", Size.DISPLAY, style="tex-equations"),
    **dict.fromkeys(["align", "aligned", "alignat", "alignedat", "flalign", "split"], _ALIGNED),
    **dict.fromkeys(["equation", "gather", "gathered", "multline"], _CENTRED),
}
ALIGNMENTS = {"l": "left", "c": "center", "r": "right"}
_LENGTH = re.compile(r"[-+]?[\d.,]+ ?(pt|pc|px|em|ex|mu|mm|cm|in)")
_VERTICAL_POSITION = re.compile("[tcb]")


@dataclass
class Row:
    cells: list[Tokens]
    has_rule_above: bool = False


@dataclass
class Table:
    environment: Environment
    columns: str
    rows: list[Row]
    rules_before: set[int] = field(default_factory=set)  # columns with a line on their left
    has_rule_below: bool = False

    @property
    def is_equations(self) -> bool:
        return self.environment.style == "tex-equations"

    def align(self, row: Row) -> list[tuple[Tokens, str]]:
        """Each cell's tokens and its alignment."""
        cells = []
        for place, (tokens, column) in enumerate(zip(row.cells, cycle(self.columns))):
            if self.is_equations and place > 0 and column != "r":
                # The cell continues an equation. Empty groups stand for its neighbours, so
                # that a sign at either end is spaced as if it had an operand there.
                tokens = ["{", "}", *tokens, "{", "}"]
            cells.append((tokens, ALIGNMENTS[column]))
        return cells


def _take_rule(stream: Stream) -> bool:
    r"""Take every `\hline` that comes next, and say whether there was one."""
    found = False
    while stream.take_if(r"\hline"):
        found = True
    return found


def _drop_option(stream: Stream, pattern: re.Pattern[str]) -> None:
    """Drop square brackets that come next and hold this pattern. Any others are mathematics."""
    if stream.peek_raw() == "[":
        inside = stream.take_optional() or []
        if not pattern.fullmatch(spell(inside)):
            stream.put_back(["[", *inside, "]"])


def split_lines(tokens: Tokens) -> list[Tokens]:
    r"""The lines, without the star of `\\*` or the extra space of `\\[2pt]`."""
    first, *others = split(tokens, _LINE_ENDS)
    lines = [first]
    for line in others:
        stream = Stream(line)
        if stream.peek_raw() == "*":
            stream.take_raw()
        _drop_option(stream, _LENGTH)
        lines.append(stream.take_rest())
    return lines


def _read_row(tokens: Tokens) -> Row:
    stream = Stream(tokens)
    has_rule = _take_rule(stream)
    return Row(split(stream.take_rest(), ["&"]), has_rule)


def _read_columns(tokens: Tokens) -> tuple[str, set[int]]:
    """The letters of a list such as `l|cc`, and the columns that have a line before them."""
    columns = ""
    rules_before = set()
    for token in tokens:
        if token in ALIGNMENTS:
            columns += token
        elif token == "|":
            rules_before.add(len(columns))
        elif token != " ":
            raise unsupported(f"{{{spell(tokens)}}}")
    return columns or "c", rules_before


def read_table(stream: Stream) -> Table:
    r"""Read what follows `\begin`, up to and with its `\end{…}`."""
    full_name = spell(stream.take_argument())
    name = full_name.removesuffix("*")
    environment = _ENVIRONMENTS.get(name)
    # With a star, equations only lose their numbers, but other environments are read differently.
    if environment is None or (name != full_name and environment.style != "tex-equations"):
        raise unsupported(rf"\begin{{{full_name}}}")
    body = Stream(stream.take_until(r"\end", opener=r"\begin"))
    if spell(stream.take_argument()) != full_name:
        raise missing(rf"\end{{{full_name}}}")

    if name in ("aligned", "alignedat", "gathered", "array"):
        _drop_option(body, _VERTICAL_POSITION)  # which row stands on the line of the text
    if name in ("alignat", "alignedat"):
        body.take_argument()  # the number of columns
    table = Table(environment, environment.columns, [])
    if not table.columns:
        table.columns, table.rules_before = _read_columns(body.take_argument())
    table.rows = [_read_row(line) for line in split_lines(body.take_rest())]
    last = table.rows[-1]
    if len(last.cells) == 1 and not spell(last.cells[0]):  # nothing follows the last \\
        table.has_rule_below = table.rows.pop().has_rule_above
    return table


def _find_rules(table: Table, row: Row, column: int) -> list[str]:
    """The sides of a cell that have a line."""
    sides = {
        "top": row.has_rule_above,
        "bottom": table.has_rule_below and row is table.rows[-1],
        "left": column in table.rules_before,
        "right": column + 1 == len(table.columns) and column + 1 in table.rules_before,
    }
    return [side for side, has_line in sides.items() if has_line]


def _make_row(table: Table, row: Row, context: Context) -> Element:
    result = make("mtr")
    for column, (tokens, alignment) in enumerate(table.align(row)):
        cell = make("mtd", context.parse_group(tokens))
        if alignment != "center":
            cell.set("columnalign", alignment)
        if sides := _find_rules(table, row, column):
            cell.set("style", ";".join(f"border-{side}:1px solid" for side in sides))
        result.append(cell)
    return result


def parse_environment(stream: Stream, context: Context) -> Atom:
    table = read_table(stream)
    environment = table.environment
    width = max((len(row.cells) for row in table.rows), default=0)
    for row in table.rows:  # fill short rows, or their lines would have gaps
        row.cells += [[] for _ in range(width - len(row.cells))]
    inner = context.with_size(environment.size)
    element = make("mtable", *(_make_row(table, row, inner) for row in table.rows))
    element.set("class", environment.style)
    if environment.size == Size.DISPLAY:
        element.set("displaystyle", "true")
    elif environment.size == Size.SCRIPT:
        element.set("scriptlevel", "1")
    if environment.opening or environment.closing:
        return Atom(enclose(environment.opening, environment.closing, element), Kind.INNER)
    return Atom(element)
