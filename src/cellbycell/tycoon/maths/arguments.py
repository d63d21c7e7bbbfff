"""Validation of a grid and its moves."""

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any

from cellbycell.inputs.numbers import whole
from cellbycell.language import msgid, tr

Rows = Iterable[Iterable[int]]
Moves = Iterable[Iterable[int]]


def _iterate(items: Any, requirement: str) -> Iterator[Any]:
    """The items of a sequence. Text, sets and mappings are refused, quoting the requirement."""
    if not isinstance(items, Iterable) or isinstance(items, str | bytes | Set | Mapping):
        raise TypeError(f"{requirement}, not {type(items).__name__}")
    return iter(items)


def checked_grid(heights: Rows) -> list[list[int]]:
    """A fresh square grid of Python ints, at least 2×2, with no negative height."""
    rows = _iterate(heights, "heights must be a sequence of rows")
    grid = [list(_iterate(row, "each row must be a sequence of heights")) for row in rows]
    for r, row in enumerate(grid or [[]]):  # a grid with no rows is refused as one empty row
        if len(row) < 2 or len(row) != len(grid):
            message = msgid("The grid must be square, at least 2×2; row {row} has length {cells}.")
            raise ValueError(tr(message, row=r, cells=len(row)))
        is_clean = set(map(type, row)) == {int} and min(row) >= 0
        if not is_clean:  # `whole` is slow, so it sees only the rows that need it
            grid[r] = [whole(height, f"heights[{r}][{c}]", 0) for c, height in enumerate(row)]
    return grid


def checked_moves(moves: Moves) -> Iterator[tuple[int, int]]:
    """The moves as pairs of Python ints, each checked when its turn comes."""
    requirement = "each move must be a (direction, distance) pair"
    for move in _iterate(moves, "moves must be a sequence of pairs"):
        pair = move if type(move) is tuple else tuple(_iterate(move, requirement))
        if len(pair) != 2:
            raise ValueError(f"{requirement}, but one has {len(pair)} item(s)")
        yield whole(pair[0], "direction", 1, 8), whole(pair[1], "distance", 1)
