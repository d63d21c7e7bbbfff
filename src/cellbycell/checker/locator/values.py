"""Recognise a program's values by what they hold: a grid, a cell, or a collection of cells.

Nothing here may change a value, or run any of the program's own code.
"""

from array import array
from collections import deque
from collections.abc import Iterable
from numbers import Real
from typing import Any

from cellbycell.checker.locator.records import Event, Grid, Position

_SEQUENCES = (list, tuple, deque, array, bytearray)
_CONTAINERS = (list, tuple, deque, set, frozenset)


class TracedInt(int):
    """An integer that remembers the event that made it, in whatever container it is put."""

    maker: Event

    # Left to themselves, `copy` and `pickle` would copy the maker, and the whole trace behind it.
    def __deepcopy__(self, memo: object) -> "TracedInt":
        return self

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        return int, (int(self),)


def maker_of(value: Any) -> Event | None:
    return value.maker if type(value) is TracedInt else None


def read_grid(value: Any, n: int, padding: int) -> Grid | None:
    """The n×n numbers in a list of rows, a flat list or a dict of pairs, if it has them."""
    indices = range(padding, padding + n)
    try:
        if isinstance(value, dict):
            rows = [[value.get((r, c)) for c in indices] for r in indices]
        elif not _is_sequence(value):
            return None
        elif len(value) == n * n and not _is_sequence(value[0]):
            rows = [[value[r * n + c] for c in range(n)] for r in range(n)]
        elif all(_is_sequence(value[r]) for r in indices):
            rows = [[value[r][c] for c in indices] for r in indices]
        else:
            return None
        return [[cell if isinstance(cell, int) else _to_int(cell) for cell in row] for row in rows]
    except (IndexError, TypeError, ValueError, OverflowError):
        return None


def _is_sequence(value: Any) -> bool:
    return type(value) in _SEQUENCES or type(value).__name__ == "ndarray"


def _to_int(number: Any) -> int:
    """A float or one of NumPy's numbers as an int. A string of digits is refused."""
    if not isinstance(number, Real):
        raise TypeError
    return int(float(number))


def read_position(keys: Iterable[Any], padding: int) -> Position | None:
    """The position that `[r][c]`, `[r, c]` or the pair `(r, c)` stands for."""
    numbers: list[Any] = []
    for key in keys:
        numbers += key if isinstance(key, tuple) else [key]
    if len(numbers) != 2 or not all(isinstance(number, int) for number in numbers):
        return None
    row, column = numbers
    return Position((row - padding, column - padding), maker_of(row), maker_of(column))


def read_cells(value: Any, padding: int) -> list[Position]:
    """The cells in a container of pairs, or those that are set in a grid of flags."""
    if type(value) not in _CONTAINERS:
        return []
    rows = list(value)
    if not all(isinstance(row, list | tuple | deque) for row in rows):
        return []
    if all(len(row) == 2 for row in rows):
        return _read_pairs(rows, padding)
    return _read_flags(rows, padding)


def _read_pairs(pairs: list[Any], padding: int) -> list[Position]:
    positions = [position for pair in pairs if (position := read_position(pair, padding))]
    if len(positions) < len(pairs):
        return []
    numbers = {number for pair in pairs for number in pair}
    are_directions = numbers in ({-1, 1}, {-1, 0, 1})
    return [] if are_directions else positions


def _read_flags(rows: list[Any], padding: int) -> list[Position]:
    positions = []
    for r, row in enumerate(rows):
        for c, flag in enumerate(row):
            if not isinstance(flag, int) or flag not in (0, 1):
                return []
            if flag:
                positions.append(Position((r - padding, c - padding)))
    return positions
