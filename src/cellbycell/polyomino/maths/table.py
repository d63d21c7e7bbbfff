"""The chapter's table, for the judge's rule or for a changed one.

Its entry poly(n, first) counts the shapes of n squares whose top row has `first` squares.
Line n of the table holds the entries for `first` from 1 to n.
"""

from collections.abc import Callable
from functools import cache

Weight = Callable[[int, int], int]  # given two rows' widths, the number of ways to join them
Table = Callable[[int, int], int]  # given n and `first`, the entry


def joining_offsets(first: int, second: int) -> range:
    """Where a row of `second` squares can start, under a row of `first` that starts at 0."""
    return range(1 - second, first)


def usual_weight(first: int, second: int) -> int:
    """The number of joining offsets."""
    return first + second - 1


def make_table(weight: Weight = usual_weight, widest: int | None = None) -> Table:
    """The memoised recurrence for this weight, with no row wider than `widest` if it is given."""

    @cache
    def poly(n: int, first: int) -> int:
        if widest is not None and first > widest:
            return 0
        if first == n:
            return 1
        total = 0
        for second in range(1, n - first + 1):
            total += weight(first, second) * poly(n - first, second)
        return total

    return poly


def line_of(table: Table, n: int) -> list[int]:
    """Line n of the table. Its sum is the number of shapes of n squares."""
    return [table(n, first) for first in range(1, n + 1)]


def counts_of(table: Table, largest: int) -> list[int]:
    """The number of shapes of each size from 1 to `largest`."""
    return [sum(line_of(table, n)) for n in range(1, largest + 1)]
