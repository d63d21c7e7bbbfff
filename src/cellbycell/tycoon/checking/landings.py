"""Where a program's nutrients landed. Move changes no height, so it is Feed that shows them."""

from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property

from cellbycell.checker.locator import weights
from cellbycell.checker.locator.following import differing_cells
from cellbycell.checker.locator.records import Collection, Event, Kind
from cellbycell.checker.locator.slicing import (
    Starts,
    find_operands,
    find_values_read,
    search_back,
    start_at,
)
from cellbycell.tycoon.checking.years import Run, Year
from cellbycell.tycoon.maths.solvers import Cell


@dataclass(frozen=True)
class Feeding:
    """The program fed one tree."""

    cell: Cell
    write: Event
    indices: list[Event]  # the makers of the row and of the column, if it gave the two


@dataclass(frozen=True)
class Landings:
    """The trees that the program fed in one year, which are not the right ones."""

    run: Run
    year: Year
    feedings: dict[Cell, Feeding]

    @property
    def cells(self) -> Set[Cell]:
        return self.feedings.keys()

    @property
    def stray(self) -> Feeding | None:
        """The first tree that it fed and should not have."""
        strays = (each for each in self.feedings.values() if each.cell not in self.year.right.fed)
        return next(strays, None)

    @cached_property
    def choosers(self) -> list[Event]:
        """The events that decided which trees are fed.

        If a tree was fed wrongly, they are its indices and the nearest `if` in Feed. Otherwise a
        tree was missed, and they are the `if`s that ran while Feed's loops were at that tree.
        """
        year = self.year
        if self.stray:
            conditions = self.stray.write.ancestors(Kind.IF)
            in_feed = [each for each in conditions if each.time > year.feed_begins]
            return self.stray.indices + in_feed[:1]
        missed = min(year.right.fed - self.cells)
        return [
            statement
            for statement in year.trace.statements(year.feed_begins, year.passes[0].event.end)
            if statement.site.kind is Kind.IF
            and year.trace.loop_cell(statement, year.begins) == missed
        ]

    @property
    def write(self) -> Event:
        """The write to the stray tree or, if there is none, to the first that it fed."""
        return (self.stray or next(iter(self.feedings.values()))).write

    @cached_property
    def starts(self) -> Starts:
        """Where to search from when no more is known: the choosers, then the year so far."""
        year = self.year
        starts = start_at(year.trace.statements(year.begins, self.write.end), weights.SAME_PHASE)
        starts[self.write] = weights.RELATED
        return starts | start_at(self.choosers, weights.DIRECT)

    def come_from(self, cells: Set[Cell]) -> bool:
        """Would the right move take nutrients from these cells to the trees that were fed?"""
        n = len(self.year.right.start.heights)
        return self.year.right.move(cells) == {(r % n, c % n) for r, c in self.cells}

    @cached_property
    def wrong_origin(self) -> Collection | None:
        """The program's own nutrients at the start of the year, if they explain the landings.

        That is a collection which the program used, and from which the right move leads to the
        trees that were fed. So Move did its job, and the fault came before it.
        """
        year = self.year
        if self.come_from(year.right.start.nutrients):
            return None
        candidates = [each for each in year.collections if self.come_from(each.cells)]
        used = search_back(self.starts, float("inf")).keys() if candidates else set()
        return next((each for each in candidates if not used.isdisjoint(each.writers)), None)

    def find_source(self, feeding: Feeding) -> Cell | None:
        """The cell from which the nutrient that fed this tree set out, if the trace shows it."""
        return self._find_source_among_pairs(feeding) or self._find_source_among_flags(feeding)

    def _find_source_among_pairs(self, feeding: Feeding) -> Cell | None:
        """The one pair from whose row and column the tree's indices were calculated."""
        operands = find_operands(feeding.indices)
        sources = {
            position.cell
            for collection in self.year.collections
            if collection.cells == self.year.right.start.nutrients
            for position in collection.positions
            if position.makers and operands.issuperset(position.makers)
        }
        return sources.pop() if len(sources) == 1 else None

    def _find_source_among_flags(self, feeding: Feeding) -> Cell | None:
        """The cell that Move's loop had reached when it set the flag on this tree."""
        year = self.year
        for event in find_values_read(self.choosers):
            if event.site.kind is Kind.ASSIGNMENT and year.begins < event.time < year.feed_begins:
                cell = year.trace.loop_cell(event, year.begins)
                # If the loop was at the fed tree itself, it goes over destinations, not sources.
                if cell != feeding.cell and cell in year.right.start.nutrients:
                    return cell
        return None


def list_feedings(year: Year) -> dict[Cell, Feeding]:
    """The first write to each tree that the year's first pass raised, or should have fed."""
    feedings: dict[Cell, Feeding] = {}
    before = year.right.start.heights
    for change in year.passes[0].changes if year.passes else []:
        raised = {(r, c) for r, c in change.makers if change.grid[r][c] > before[r][c]}
        fed = raised | (change.makers.keys() & year.right.fed)
        position = change.position
        if position and (fed or not change.makers):  # with no makers, it wrote outside the grid
            feeding = Feeding(position.cell, change.statement, position.makers)
            feedings.setdefault(feeding.cell, feeding)
        else:
            for cell in sorted(fed):
                feedings.setdefault(cell, Feeding(cell, change.makers[cell], []))
    return feedings


def find_wrong_landings(run: Run, year: Year) -> Landings | None:
    """None if it fed the right trees, or if its first pass is not a Feed at all."""
    feedings = list_feedings(year)
    if not feedings or feedings.keys() == year.right.fed:
        return None
    start = year.right.start.heights
    heights = year.passes[0].grid
    if not any(heights[r][c] > start[r][c] for r, c in differing_cells(heights, start)):
        return None
    return Landings(run, year, feedings)
