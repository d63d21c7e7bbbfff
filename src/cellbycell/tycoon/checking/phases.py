"""Match a year's passes with its phases, and find the first phase that leaves a wrong height.

A program may do one phase in several passes, or several phases in one.
"""

from dataclasses import dataclass
from functools import cached_property

from cellbycell.checker.locator.following import differing_cells, distance
from cellbycell.checker.locator.passes import Pass
from cellbycell.checker.locator.records import Change, Collection, Event
from cellbycell.tycoon.checking.moments import choose_wrong_cell
from cellbycell.tycoon.checking.years import HEIGHT_PHASES, Run, Year
from cellbycell.tycoon.maths.solvers import Cell, Forest, Grid


@dataclass(frozen=True)
class WrongPhase:
    year: Year
    phases: tuple[str, ...]  # more than one if the program does them together
    passes: list[Pass]  # in which it does them; none if it changes no height
    begins: int  # the time at which the heights were last right
    ends: int

    @property
    def heights(self) -> Grid:
        """The wrong heights that it leaves."""
        if self.passes:
            return self.passes[-1].grid
        return self.year.right.before(self.phases[0]).heights

    @cached_property
    def cell(self) -> Cell:
        """The wrong cell that the report names."""
        return choose_wrong_cell(self.year.right, self.phases, self.heights)

    @property
    def writes(self) -> list[Change]:
        """The changes to the wrong cell."""
        changes = [change for each in self.passes for change in each.changes]
        return [change for change in changes if self.cell in change.makers]

    @property
    def collections(self) -> list[Collection]:
        """The collections of cells that the program held as this phase first changed a height."""
        return self.year.trace.collections_at(self.passes[0].changes[0].statement.time)

    @cached_property
    def statements(self) -> list[Event]:
        return self.year.trace.statements(self.begins, self.ends)

    @cached_property
    def statements_about_cell(self) -> list[Event]:
        """The statements that ran while the program's loops were at the wrong cell."""
        trace = self.year.trace
        return [each for each in self.statements if trace.loop_cell(each, self.begins) == self.cell]


def find_wrong_phase(run: Run, year: Year) -> WrongPhase | None:
    phase, right_count = _find_next_phase(year)
    right_passes, remaining = year.passes[:right_count], year.passes[right_count:]
    begins = right_passes[-1].event.end if right_passes else year.begins
    if not remaining:
        if run.may_have_unseen_changes:
            return None
        return WrongPhase(year, (phase,), [], begins, year.ends)
    if phase == "Feed" and _only_cuts(year):
        return WrongPhase(year, (phase,), [], begins, year.feed_begins)
    before = year.right.before(phase).heights
    count = _count_passes_of(phase, before, remaining)
    passes, later = remaining[:count], remaining[count:]
    phases = _name_phases(year, phase, passes[-1].grid, later)
    if later:
        ends = later[0].event.time
    elif "Cut" in phases:
        ends = year.ends
    else:  # the rest of the year belongs to later phases, although they changed no height
        ends = passes[-1].event.end
    return WrongPhase(year, phases, passes, begins, ends)


def _find_next_phase(year: Year) -> tuple[str, int]:
    """The last phase that began with the right heights, and how many passes came before it."""
    grids = [year.right.start.heights, *(each.grid for each in year.passes)]
    for phase in "Cut", "Boost":
        heights = year.right.before(phase).heights
        if heights in grids:
            return phase, grids.index(heights)
    return "Feed", 0


def _only_cuts(year: Year) -> bool:
    """Is every change of the year a loss of 2, so that neither Feed nor Boost did anything?"""
    start = year.right.start.heights
    changes = [change for each in year.passes for change in each.changes]
    return all(change.grid[r][c] == start[r][c] - 2 for change in changes for r, c in change.makers)


def _count_passes_of(phase: str, before: Grid, remaining: list[Pass]) -> int:
    """How many of the year's remaining passes belong to this phase."""
    if phase == "Feed":
        return 1
    if phase == "Cut":
        return len(remaining)
    count = 0  # Boost goes on for as long as the passes raise the total
    for each in remaining:
        if Forest(each.grid).total <= Forest(before).total:
            break
        before = each.grid
        count += 1
    return max(count, 1)


def _name_phases(year: Year, first: str, heights: Grid, later: list[Pass]) -> tuple[str, ...]:
    """The phases, from `first` on, that the program seems to have done to get these heights.

    `later` has the year's remaining passes. A phase that they seem to do is not among these.
    """
    before = year.right.before(first).heights
    lowers = any(heights[r][c] < before[r][c] for r, c in differing_cells(heights, before))
    if first == "Cut" or (lowers and not later):
        last_possible = "Cut"
    elif later and Forest(later[0].grid).total > Forest(heights).total:
        last_possible = first  # the next pass raises trees, so Boost is still to come
    else:
        last_possible = "Boost"
    possible = HEIGHT_PHASES[HEIGHT_PHASES.index(first) : HEIGHT_PHASES.index(last_possible) + 1]
    # The nearest right grid decides. If two are as near, naming more phases claims less.
    distances = {phase: distance(heights, year.right.after[phase].heights) for phase in possible}
    last = min(reversed(possible), key=lambda phase: distances[phase])
    return possible[: possible.index(last) + 1]
