"""Find a program's grid among its values, follow it into its copies, and note each change."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from cellbycell.checker.locator.records import Cell, Change, Event, Grid, Position
from cellbycell.checker.locator.values import maker_of, read_grid

_PADDINGS = (0, 1)  # a program may keep a border, or count its rows from 1
_NEARER_THAN_ZEROS = 0.75  # under 1, so that a grid about as near to both is left alone
_MOST_COPIES = 6  # a program that copies its grid in every phase is done with the older copies


def distance(one: Grid, other: Grid) -> int:
    """The sum of the differences, cell by cell."""
    return sum(abs(a - b) for a, b in zip(chain(*one), chain(*other)))


def differing_cells(one: Grid, other: Grid) -> list[Cell]:
    return [
        (r, c)
        for r, (row, other_row) in enumerate(zip(one, other))
        if row != other_row
        for c in range(len(row))
        if row[c] != other_row[c]
    ]


def resembles(grid: Grid, known: Grid) -> bool:
    """Could this be the known grid a step or so later, and not a grid of marks or counts?

    It must lie clearly nearer to the known grid than to a grid of zeros. Marks and counts are
    small, so they do not.
    """
    distance_from_zeros = sum(chain(*grid))
    return distance(grid, known) < _NEARER_THAN_ZEROS * distance_from_zeros


@dataclass
class _Copy:
    """One of the program's values that holds the grid."""

    container: Any
    grid: Grid  # what it held when it was last looked at


class Follower:
    """Keeps the list of the values that hold the grid. To follow a value is to add it there."""

    def __init__(self, start: Grid) -> None:
        self.n = len(start)
        self.latest = start  # the grid as the latest change left it
        self.padding = 0
        self.copies: list[_Copy] = []  # none until the grid has been found
        self.changes: list[Change] = []

    def follows(self, container: Any) -> bool:
        return any(copy.container is container for copy in self.copies)

    def follow_if_equal(self, container: Any) -> None:
        """Follow a container that holds just what the grid does. Zeros alone could be anything."""
        if self.follows(container) or not any(chain(*self.latest)):
            return
        for padding in _PADDINGS:
            if read_grid(container, self.n, padding) == self.latest:
                self.padding = padding
                self._follow(container)
                return

    def follow_if_successor(self, container: Any, replaced: Any) -> None:
        """Follow a new grid if it resembles the latest, or if we followed what it `replaced`."""
        if not self.copies or self.follows(container):
            return
        grid = read_grid(container, self.n, self.padding)
        if not grid:
            return
        may_be_flags = max(chain(*grid)) <= 1
        takes_its_place = self.follows(replaced) and not may_be_flags
        if takes_its_place or resembles(grid, self.latest):
            self._follow(container)

    def _follow(self, container: Any) -> None:
        self.copies.append(_Copy(container, self.latest))
        del self.copies[:-_MOST_COPIES]

    def note_changes(self, statement: Event, written: Any, position: Position | None) -> bool:
        """Look at every copy after a statement, which may have set a position in `written`.

        Returns whether any change was found.
        """
        count_before = len(self.changes)
        for copy in self.copies:
            grid = read_grid(copy.container, self.n, self.padding) or copy.grid
            changed = differing_cells(grid, copy.grid)
            own_position = position if copy.container is written else None
            if changed or self._is_outside(own_position):
                makers = {(r, c): maker_of(grid[r][c]) or statement for r, c in changed}
                self.changes.append(Change(statement, grid, makers, own_position))
                copy.grid = self.latest = grid
        return len(self.changes) > count_before

    def _is_outside(self, position: Position | None) -> bool:
        return position is not None and not all(0 <= index < self.n for index in position.cell)
