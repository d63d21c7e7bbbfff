"""The order in which the rules are tried. In each list, the more exact rules come first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from cellbycell.tycoon.checking.landings import find_wrong_landings
from cellbycell.tycoon.checking.moments import Moment
from cellbycell.tycoon.checking.phases import find_wrong_phase
from cellbycell.tycoon.checking.rules import endings, heights, nutrients
from cellbycell.tycoon.checking.years import Run

Evidence = TypeVar("Evidence")

CRASH_RULES = (endings.lands_off_the_grid, endings.unknown_name, endings.crash)
UNCHANGED_RULES = (endings.no_height_changed,)
NUTRIENT_RULES = (
    nutrients.wrong_start,
    nutrients.used_nutrients_kept,
    nutrients.new_nutrients_dropped,
    nutrients.wrong_nutrients_left,
    nutrients.feed_misses_the_nutrients,
    nutrients.move_of_another_year,
    nutrients.wrong_landing,
    nutrients.wrong_trees_fed,
)
HEIGHT_RULES = (
    heights.phase_skipped,
    heights.stale_marks,
    heights.missing_marks,
    heights.boost_on_old_cells,
    heights.feed_and_boost_in_one_loop,
    heights.diagonal_miscounted,
    heights.wrong_height,
)
ENDING_RULES = (endings.wrong_number_of_years, endings.nothing_printed, endings.wrong_total)


def find_first_wrong_moment(run: Run) -> Moment | None:
    """None if the trace does not show one."""
    if run.trace.crash:  # a wrong height on the way there would be another fault
        return _apply(CRASH_RULES, run)
    if run.trace.padding is None:  # its grid was not found
        return None
    if not run.trace.changes:
        return _apply(UNCHANGED_RULES, run)
    year = run.first_wrong_year
    if not year:
        return None if run.trace.cut_short else _apply(ENDING_RULES, run)
    if landings := find_wrong_landings(run, year):
        return _apply(NUTRIENT_RULES, landings)
    wrong_phase = find_wrong_phase(run, year)
    return _apply(HEIGHT_RULES, wrong_phase) if wrong_phase else None


def _apply(
    rules: Sequence[Callable[[Evidence], Moment | None]], evidence: Evidence
) -> Moment | None:
    """The moment from the first rule that finds one."""
    for rule in rules:
        if moment := rule(evidence):
            return replace(moment, rule=rule.__name__)
    return None
