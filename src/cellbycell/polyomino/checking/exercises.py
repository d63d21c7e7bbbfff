"""What chapter 3's exercises expect. Every function is tested against brute force."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise

from cellbycell.marking import Function, Value
from cellbycell.polyomino.maths.enumeration import columns_by_row, shapes, widths
from cellbycell.polyomino.maths.judge import MODULUS
from cellbycell.polyomino.maths.solvers import poly
from cellbycell.polyomino.maths.table import counts_of, make_table, usual_weight
from cellbycell.sequences import guess

JoinRule = Callable[[set[int], set[int]], bool]  # given the columns of a row and of the next
Trial = tuple[tuple[int, ...], int]  # the arguments for the reader's function, and its result

_SIZES = range(1, 9)
_cached_shapes = cache(shapes)


def _trials_of_rule(rule: JoinRule) -> Iterator[Trial]:
    """For each size, the number of shapes in which every join obeys the rule."""
    for n in _SIZES:
        total = 0
        for shape in _cached_shapes(n):
            joins = pairwise(columns_by_row(shape))
            if all(rule(upper, lower) for upper, lower in joins):
                total += 1
        yield (n,), total


def _leftmost_square_rests(upper: set[int], lower: set[int]) -> bool:
    return min(upper) in lower


def _every_square_rests(upper: set[int], lower: set[int]) -> bool:
    return upper.issubset(lower)


def _trials_by_rows() -> Iterator[Trial]:
    """For each size and each number of rows, the number of shapes that have both."""
    for n in _SIZES:
        heights = [len(widths(shape)) for shape in _cached_shapes(n)]
        for rows in range(1, n + 1):
            yield (n, rows), heights.count(rows)


def _thin_weight(first: int, second: int) -> int:
    """The number of ways for two rows to share exactly one column."""
    if first == 1 or second == 1:
        return usual_weight(first, second)
    return 2


def _count_thin_shapes(n: int) -> int:
    """The number of shapes with no 2×2 block, modulo the judge's modulus."""
    counts = counts_of(make_table(_thin_weight), 40)
    return guess(counts).term(n, MODULUS)


EXERCISES: dict[int, Value | Function] = {
    1: Value(partial(poly, 7, 3)),
    2: Function(partial(_trials_of_rule, _leftmost_square_rests)),
    3: Function(partial(_trials_of_rule, _every_square_rests)),
    4: Function(_trials_by_rows),
    5: Value(partial(_count_thin_shapes, 10**18)),
}
