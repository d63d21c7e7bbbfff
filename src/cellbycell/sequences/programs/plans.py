"""What a C++ or Java program needs in order to follow a pattern: a method, and tables of numbers.

A formula as it stands would overflow in C++, and be unreadable in Java's BigInteger. So those
programs keep a polynomial as a row of numbers, and evaluate every row with one function.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cellbycell.sequences.maths.blocks import GrowingBlocks
from cellbycell.sequences.maths.linear import LinearRecurrence
from cellbycell.sequences.maths.periodic import PeriodicPolynomial
from cellbycell.sequences.maths.polynomials import Polynomial
from cellbycell.sequences.maths.search import Pattern
from cellbycell.sequences.maths.series import Series
from cellbycell.sequences.maths.spans import nearest_zero
from cellbycell.sequences.maths.varying import VaryingRecurrence

Method = Literal[
    "polynomial", "search blocks", "step blocks", "jump", "step remainders", "step exact terms"
]


class Table(NamedTuple):
    """A constant in the program: one row of numbers, or a list of rows."""

    name: str
    rows: Sequence[Sequence[int]]
    meaning: str  # its comment
    is_one_row: bool = False
    is_exact: bool = False  # it counts terms, so a modulus does not apply to it


class Plan(NamedTuple):
    method: Method
    tables: Sequence[Table]


def _row(name: str, numbers: Sequence[int], meaning: str, is_exact: bool = False) -> Table:
    return Table(name, [numbers], meaning, is_one_row=True, is_exact=is_exact)


def make_plan(pattern: Pattern, modulus: int | None) -> Plan:
    method, tables = _plan_exactly(pattern)
    if modulus is None:
        return Plan(method, tables)
    if isinstance(pattern, VaryingRecurrence):
        if pattern.needs_exact_steps(modulus):
            return Plan(method, tables)
        method = "step remainders"
    return Plan(method, [_reduce(table, modulus) for table in tables])


def _reduce(table: Table, modulus: int) -> Table:
    if table.is_exact:
        return table
    return table._replace(rows=[[nearest_zero(x, modulus) for x in row] for row in table.rows])


def _plan_exactly(pattern: Pattern) -> Plan:
    start = _row("START", pattern.start, "the first terms")
    match pattern:
        case PeriodicPolynomial():
            edges = [polynomial.edge for polynomial in pattern.polynomials]
            meaning = "the left edge of each polynomial's table of differences"
            return Plan("polynomial", [start, Table("EDGES", edges, meaning)])
        case GrowingBlocks():
            return _plan_blocks(pattern, start)
        case LinearRecurrence():
            meaning = "of a(n-1), a(n-2), ..."
            return Plan("jump", [start, _row("COEFFICIENTS", pattern.coefficients, meaning)])
        case VaryingRecurrence():
            divisor = _row("DIVISOR", pattern.divisor, "the weights of 1, n, n^2, ... before a(n)")
            meaning = "the same, before a(n-1), a(n-2), ..."
            earlier = Table("COEFFICIENTS", pattern.coefficients, meaning)
            return Plan("step exact terms", [start, divisor, earlier])


def _plan_blocks(pattern: GrowingBlocks, start: Table) -> Plan:
    values = [_as_numbers(run.value) for run in pattern.runs]
    lengths = [_as_numbers(run.length) for run in pattern.runs]
    if pattern.totals is None:
        tables = [
            Table("VALUES", values, "for each run in a block: a series that gives its difference"),
            Table("LENGTHS", lengths, "and one that gives its length", is_exact=True),
        ]
        return Plan("step blocks", [start, *tables])
    index, value = pattern.totals
    tables = [
        _row("INDEX", index.edge, "i(k): the n at which block k starts", is_exact=True),
        _row("VALUE", value.edge, "v(k): the term there"),
        Table("VALUES", _without_ratios(values), "for each run in a block: its difference"),
        Table("LENGTHS", _without_ratios(lengths), "and its length", is_exact=True),
    ]
    return Plan("search blocks", [start, *tables])


def _as_numbers(series: Series) -> list[int]:
    """Either kind of series as [ratio, x, y, z, ...], where x is its value in block 0.

    At each block, x becomes ratio·x + y, then y becomes y + z, and so on. With a ratio of 1 that
    moves along a polynomial's table of differences, and with only x and y it is x → ratio·x + y.
    """
    if isinstance(series, Polynomial):
        return [1, *series.edge]
    return [series.ratio, series.start, series.shift]


def _without_ratios(polynomials: Sequence[list[int]]) -> list[list[int]]:
    return [edge for _, *edge in polynomials]
