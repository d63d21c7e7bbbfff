"""What chapter 2's exercises expect."""

from collections.abc import Callable, Iterator
from math import isqrt

from cellbycell.chocolate.maths.solvers import nth_mint
from cellbycell.chocolate.maths.triangle import cell_number, row_of
from cellbycell.marking import Function, Value

# A float square root goes wrong only beside the end of a long row, and not beside every one.
# So twelve rows are tried at each of four sizes.
_SIZES = (120_000_000, 300_000_000, 700_000_000, 1_000_000_000)
_LONG_ROWS = [1_000] + [row for size in _SIZES for row in range(size, size + 12)]
_ROW_ENDS = [cell_number(row, row) for row in _LONG_ROWS]


def _mints_up_to(cell: int) -> int:
    """Each whole group of three cells holds one mint, and the next group's may count too."""
    groups = cell // 3
    if nth_mint(groups + 1) <= cell:
        return groups + 1
    return groups


def _nth_white(n: int) -> int:
    """Each group of three cells holds two white ones."""
    groups_before, place = divmod(n - 1, 2)
    group = groups_before + 1
    cells = [3 * group - 2, 3 * group - 1, 3 * group]
    cells.remove(nth_mint(group))
    return cells[place]


def _connell(n: int) -> int:
    """Written as a triangle, Connell's sequence falls 1 further behind 2n in each row."""
    return 2 * n - row_of(n)


def _nth_left(n: int) -> int:
    """The n-th cell that is left when the middle cell of every odd row is eaten."""
    eaten_before = (isqrt(8 * n - 7) + 3) // 4
    return n + eaten_before


def _function_exercise(right: Callable[[int], int], edges: list[int]) -> Function:
    """An exercise that tries small arguments, and then both sides of each of the edges."""
    near_edges = {edge + step for edge in [*edges, 10**16] for step in range(-3, 5)}

    def trials() -> Iterator[tuple[tuple[int], int]]:
        for n in [*range(1, 101), *sorted(near_edges)]:
            yield (n,), right(n)

    return Function(trials)


EXERCISES: dict[int, Value | Function] = {
    1: Value(lambda: nth_mint(95)),
    2: _function_exercise(_mints_up_to, _ROW_ENDS),
    3: _function_exercise(_nth_white, [2 * cell // 3 for cell in _ROW_ENDS]),
    4: _function_exercise(_connell, _ROW_ENDS),
    5: _function_exercise(_nth_left, [cell_number(row, 0) for row in _LONG_ROWS]),
}
