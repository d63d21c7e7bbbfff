"""Find the first wrong phase from the grids that a program prints, in any language."""

from itertools import chain

from cellbycell.checker.judging import Trial
from cellbycell.checker.locator import printed
from cellbycell.checker.locator.following import resembles
from cellbycell.language import tr
from cellbycell.tycoon.checking.moments import Moment, describe_wrong_height
from cellbycell.tycoon.checking.rules.endings import WRONG_TOTAL
from cellbycell.tycoon.checking.years import HEIGHT_PHASES, RightYear, simulate_years
from cellbycell.tycoon.maths.judge import Puzzle
from cellbycell.tycoon.maths.solvers import Forest, Grid


def find_prints(trial: Trial) -> list[Grid]:
    """The grids of any size that it printed, to whichever stream has some."""
    return printed.grids(trial.run.stderr) or printed.grids(trial.run.stdout)


def compare_prints(puzzle: Puzzle, trial: Trial) -> tuple[Moment | None, str]:
    """The first wrong moment, if the prints show it, and any advice for the reader."""
    years = simulate_years(puzzle)
    prints = find_prints(trial)
    if not prints:
        return None, tr(
            "To see where it goes wrong, print your grid after each Feed, Boost and Cut."
        )
    grids = _pick_out_heights(prints, years)
    if grids and grids[-1] == years[-1].after["Cut"].heights:
        return Moment(tr(WRONG_TOTAL)), ""
    last_is_answer = grids and trial.actual.split() == [str(Forest(grids[-1]).total)]
    found = _find_first_wrong_print(grids, years) if last_is_answer else None
    if not found:
        return None, tr(
            "Your prints could not be lined up. Grids of {n}×{n} heights found: {found}. "
            "It takes {needed}: one after each of Feed, Boost and Cut, outside their loops "
            "and with no padding. The last must be the grid that you add up.",
            n=len(years[0].start.heights),
            found=len(grids),
            needed=len(HEIGHT_PHASES) * len(years),
        )
    year, phases, grid = found
    advice = ""
    if "Feed" in phases:
        advice = tr("If the wrong trees were fed, look at Move and at what comes before it.")
    return describe_wrong_height(year, phases, grid), advice


def _pick_out_heights(prints: list[Grid], years: list[RightYear]) -> list[Grid]:
    """The printed grids that hold heights, without those of marks or a first one of the input."""
    start = years[0].start.heights
    grids: list[Grid] = []
    for rows in prints:
        for grid in _cut_into_squares(rows, len(start)):
            if resembles(grid, grids[-1] if grids else start):
                grids.append(grid)
    has_one_spare = len(grids) == len(HEIGHT_PHASES) * len(years) + 1
    return grids[1:] if has_one_spare and grids[0] == start else grids


def _cut_into_squares(rows: Grid, n: int) -> list[Grid]:
    """The n×n grids in a series of rows. They may have no gaps, or each be on a single line."""
    if len(rows[0]) not in (n, n * n):
        return []
    numbers = list(chain(*rows))
    short_rows = [numbers[at : at + n] for at in range(0, len(numbers), n)]
    spare = len(short_rows) % n  # rows of something else may come just before
    return [short_rows[at : at + n] for at in range(spare, len(short_rows), n)]


def _find_first_wrong_print(
    grids: list[Grid], years: list[RightYear]
) -> tuple[RightYear, tuple[str, ...], Grid] | None:
    """The year, the phases and the grid. It needs a print for each phase, or for each year."""
    moments: list[tuple[RightYear, tuple[str, ...]]]
    if len(grids) == len(years):
        moments = [(year, HEIGHT_PHASES) for year in years]
    else:
        moments = [(year, (phase,)) for year in years for phase in HEIGHT_PHASES]
    if len(grids) != len(moments):
        return None
    for grid, (year, phases) in zip(grids, moments):
        if grid == year.after[phases[-1]].heights:
            continue
        # A print that is right for another phase may only be in the wrong place.
        is_misplaced = any(grid == forest.heights for forest in year.after.values())
        return None if is_misplaced and phases[-1] != "Cut" else (year, phases, grid)
    return None
