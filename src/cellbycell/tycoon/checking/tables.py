"""Find a program's tables of directions and of diagonals, and see if they are right."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from cellbycell.tycoon.maths.judge import twin_direction
from cellbycell.tycoon.maths.solvers import DIAGONALS, DIRECTIONS

_STEPS = {
    "tycoon": list(DIRECTIONS.values()),
    "rain": [DIRECTIONS[twin_direction(number)] for number in DIRECTIONS],
}


@dataclass(frozen=True)
class Table:
    lines: range
    judges: list[str]  # the judges for which the table is right


def find_tables(statements: Iterable[ast.stmt]) -> Iterator[Table]:
    """Each assignment of four or more small numbers that include -1, as steps on a grid do."""
    for statement in statements:
        entries = _list_entries(statement.value) if isinstance(statement, ast.Assign) else []
        if len(entries) >= 4 and {-1, 1} <= set(entries) <= {-2, -1, 0, 1, 2}:
            last_line = statement.end_lineno or statement.lineno
            judges = [judge for judge, steps in _STEPS.items() if _is_right(entries, steps)]
            yield Table(range(statement.lineno, last_line + 1), judges)


def _is_right(entries: list[int], steps: list[tuple[int, int]]) -> bool:
    if _is_of_diagonals(entries):
        return True
    rows = [dr for dr, _ in steps]
    columns = [dc for _, dc in steps]
    if len(entries) < 2 * len(steps):  # too short to hold both the rows and the columns
        return _contains(entries, rows) or _contains(entries, columns)
    has_both_lists = _contains(entries, rows) and _contains(entries, columns)
    has_pairs = _contains(entries, list(chain(*zip(rows, columns))))
    has_reversed_pairs = _contains(entries, list(chain(*zip(columns, rows))))
    return has_both_lists or has_pairs or has_reversed_pairs


def _is_of_diagonals(entries: list[int]) -> bool:
    """Are these the four diagonals, in any order: as pairs, as two lists, or as one such list?"""
    as_pairs = sorted(zip(entries[0::2], entries[1::2]))
    as_lists = sorted(zip(entries[:4], entries[4:]))
    return sorted(entries) == [-1, -1, 1, 1] or sorted(DIAGONALS) in (as_pairs, as_lists)


def _list_entries(node: ast.expr) -> list[int]:
    """The integers that are written out in nested lists and tuples, or as a dict's values."""
    if isinstance(node, ast.List | ast.Tuple):
        return [entry for element in node.elts for entry in _list_entries(element)]
    if isinstance(node, ast.Dict):
        return [entry for value in node.values for entry in _list_entries(value)]
    if isinstance(node, ast.Call) and len(node.args) == 1:  # such as np.array([...])
        return _list_entries(node.args[0])
    if isinstance(node, ast.UnaryOp):
        sign = -1 if isinstance(node.op, ast.USub) else 1
        return [sign * entry for entry in _list_entries(node.operand)]
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        return [node.value]
    return []


def _contains(entries: list[int], wanted: list[int]) -> bool:
    """Do the numbers for the eight directions stand together among the entries?

    A table may have a spare entry before them, or have direction 8 first, to be read at `d % 8`.
    """
    width = len(wanted) // len(DIRECTIONS)  # numbers to a direction: 2 in a table of pairs, or 1
    last_first = wanted[-width:] + wanted[:-width]
    stretches = (entries[at : at + len(wanted)] for at in range(len(entries)))
    return any(stretch in (wanted, last_first) for stretch in stretches)
