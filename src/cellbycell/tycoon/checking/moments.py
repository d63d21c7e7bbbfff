"""The first wrong moment of a run: what the report says and draws, and where to seek its cause."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cellbycell.checker.locator.following import differing_cells
from cellbycell.checker.locator.slicing import Starts
from cellbycell.language import tr
from cellbycell.tycoon.checking.line_rules import LineRule
from cellbycell.tycoon.checking.years import RightYear
from cellbycell.tycoon.maths.solvers import Cell, Forest, Grid
from cellbycell.tycoon.pictures.counterexample import Difference
from cellbycell.tycoon.pictures.story import phase_name


@dataclass(frozen=True)
class Moment:
    message: str
    difference: Difference | None = None  # what to draw
    starts: Starts = field(default_factory=dict)  # with none, no line is named
    well_until: int = 0  # the last time in the trace at which all was well
    line_rules: Sequence[LineRule] = ()  # those that apply to this kind of moment alone
    rule: str = ""  # the name of the rule that found it

    def add(self, starts: Starts, sentence: str = "") -> "Moment":
        """The same moment, with more events to search back from and perhaps more to say."""
        message = f"{self.message} {sentence}".strip()
        return replace(self, message=message, starts=self.starts | starts)


def choose_wrong_cell(right: RightYear, phases: Sequence[str], heights: Grid) -> Cell:
    """A cell that is wrong after these phases.

    A cell that the program changed is preferred, since there is then a line that wrote it. Best
    of all is a changed cell that should have been left alone.
    """
    before = right.before(phases[0]).heights
    goal = right.after[phases[-1]].heights
    wrong = differing_cells(heights, goal)
    changed = [(r, c) for r, c in wrong if heights[r][c] != before[r][c]]
    needlessly_changed = [(r, c) for r, c in changed if goal[r][c] == before[r][c]]
    return (needlessly_changed or changed or wrong)[0]


def describe_wrong_height(right: RightYear, phases: Sequence[str], heights: Grid) -> Moment:
    """The program has these heights after these phases, which it may have done together."""
    goal = right.after[phases[-1]]
    r, c = choose_wrong_cell(right, phases, heights)
    message = tr(
        "Year {year}, {phase}: the height at {cell} should be {right}. Yours is {yours}.",
        year=right.number,
        phase=" + ".join(map(phase_name, phases)),
        cell=(r, c),
        right=goal.heights[r][c],
        yours=heights[r][c],
    )
    difference = Difference(
        before=right.before(phases[0]),
        yours=Forest(heights, fed=goal.fed),
        right=Forest(goal.heights, fed=goal.fed),  # we have not seen the program's nutrients
    )
    return Moment(message, difference)
