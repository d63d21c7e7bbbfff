"""Random shapes, with every shape exactly as likely as every other."""

from collections.abc import Callable
from functools import partial
from random import Random

from cellbycell.polyomino.maths.enumeration import Shape, from_rows
from cellbycell.polyomino.maths.solvers import poly
from cellbycell.polyomino.maths.table import Table, joining_offsets, line_of, usual_weight


def _find_width(index: int, shapes_with_width: Callable[[int], int]) -> tuple[int, int]:
    """Shapes are listed in groups, by the width of one row. Find which group holds `index`.

    Returns that group's width, and the shape's index within the group.
    """
    width = 1
    while index >= shapes_with_width(width):
        index -= shapes_with_width(width)
        width += 1
    return width, index


def _count_endings(table: Table, first: int, remaining: int, second: int) -> int:
    """The ways to put the remaining squares under a row of `first`, with `second` in the next."""
    return usual_weight(first, second) * table(remaining, second)


def shape_at(n: int, index: int, table: Table = poly) -> Shape:
    """One of the shapes of n squares that the table counts. Each has its own index, from 0."""
    first, index = _find_width(index, partial(table, n))
    left = 0
    rows = [(left, first)]
    remaining = n - first
    while remaining > 0:
        second, index = _find_width(index, partial(_count_endings, table, first, remaining))
        offsets = joining_offsets(first, second)
        # The remainder chooses the offset, and the quotient is the index of the shape below.
        index, choice = divmod(index, len(offsets))
        left += offsets[choice]
        rows.append((left, second))
        remaining -= second
        first = second
    return from_rows(rows)


def random_shape(n: int, seed: int, table: Table = poly) -> Shape:
    """One of the shapes of n squares that the table counts. The same seed gives the same shape."""
    total = sum(line_of(table, n))
    index = Random(f"{n} {seed}").randrange(total)
    return shape_at(n, index, table)
