"""Rules for how a run ends: in a crash, with nothing done, or with every year right."""

from dataclasses import replace

from cellbycell.checker.locator import weights
from cellbycell.checker.locator.records import Kind
from cellbycell.checker.locator.slicing import start_at
from cellbycell.language import msgid, tr
from cellbycell.tycoon.checking.landings import Feeding, Landings, list_feedings
from cellbycell.tycoon.checking.moments import Moment
from cellbycell.tycoon.checking.rules.nutrients import wrong_landing
from cellbycell.tycoon.checking.years import Run

WRONG_TOTAL = msgid("The heights are right after the last year. Look at how you add them up.")


def lands_off_the_grid(run: Run) -> Moment | None:
    """The crash is a write to a cell off the grid, where Move sent a nutrient.

    Example: `row = r + DR[d] * p`, with no `% n`.
    """
    crashed = run.trace.crash
    if not crashed or not crashed.position or not run.years:
        return None
    year = run.years[-1]
    statement = crashed.event.statement
    is_write = crashed.event.site.name == statement.site.target
    feed_was_over = any(each.event.end <= statement.time for each in year.passes)
    began_right = all(earlier.ends_right for earlier in run.years[:-1])
    if not is_write or feed_was_over or not began_right or run.year_count > len(run.years):
        return None
    if crashed.position.cell in year.right.fed:  # the cell is right, so the grid is too small
        return None
    cell = crashed.position.cell
    feedings = {cell: Feeding(cell, statement, crashed.position.makers)} | list_feedings(year)
    moment = wrong_landing(Landings(run, year, feedings))
    if not moment or not moment.difference:
        return None
    # The other nutrients were not all seen to land, so the picture shows this one alone.
    return replace(moment, difference=moment.difference.keep_only_route())


def unknown_name(run: Run) -> Moment | None:
    """The crash is the reading of a variable that was never set. No other line had a part in it.

    Example: `lands[r][c]` for `land[r][c]`.
    """
    if not run.trace.crash or not run.trace.crash.event.site.name.isidentifier():
        return None
    event = run.trace.crash.event
    message = tr("The name {name} has no value when this line runs.", name=event.site.name)
    return Moment(message, starts={event: weights.BLAMED}, well_until=event.time)


def crash(run: Run) -> Moment | None:
    """Any other crash: the values that it used are suspected, and the test that let it happen.

    Example: `if 0 <= c <= n:` around a use of `land[r][c]`.
    """
    if not run.trace.crash:
        return None
    event = run.trace.crash.event
    # The guard is an earlier part of the same `and`, or else the nearest `if` above.
    guards = list(event.ancestors(Kind.TEST, Kind.IF))
    on_its_line = [guard for guard in guards if guard.site.line == event.site.line]
    above = [guard for guard in guards if guard.site.line < event.site.line]
    starts = start_at(on_its_line + above[:1], weights.DIRECT) | {event: weights.BLAMED}
    return Moment(tr("These lines led to the crash."), starts=starts)


def no_height_changed(run: Run) -> Moment | None:
    """The program reads the grid and leaves it as it is. No line can be blamed for that.

    Example: a program that stops after it has read the input.
    """
    if run.may_have_unseen_changes or run.trace.cut_short:
        return None
    if run.answer:
        return Moment(tr("Your program changes no height: it prints the total that it began with."))
    return Moment(tr("Your program changes no height, and prints nothing."))


def wrong_number_of_years(run: Run) -> Moment | None:
    """The years that it runs are right, but there are too few or too many.

    Example: `for year in range(1, m):`.
    """
    heights_are_right = run.last_heights == run.right[-1].after["Cut"].heights
    if heights_are_right or run.year_count == len(run.right) or run.may_have_unseen_changes:
        return None
    message = tr("Years run by your program: {own}, not {m}.", own=run.year_count, m=len(run.right))
    if not run.main_loop:
        return Moment(message)
    last_turn = run.trace.turns(run.main_loop)[-1]
    last_statement = run.trace.statements(last_turn.time, last_turn.end)[-1]
    starts = {run.main_loop: weights.BLAMED}
    if last_statement.site.kind in (Kind.JUMP, Kind.RETURN):  # it may have left the loop early
        starts[last_statement] = weights.DIRECT
    return Moment(message, starts=starts, well_until=run.main_loop.time)


def nothing_printed(run: Run) -> Moment | None:
    """Every height is right, and there is no answer.

    Example: the last `print` is missing.
    """
    if run.answer or run.last_heights != run.right[-1].after["Cut"].heights:
        return None
    return Moment(tr("The heights are right after the last year, but your program prints nothing."))


def wrong_total(run: Run) -> Moment | None:
    """Every height is right, and the answer is not their sum.

    Example: `print(sum(map(sum, land[1:])))`.
    """
    if run.last_heights != run.right[-1].after["Cut"].heights:
        return None
    trace = run.trace
    last_change = trace.changes[-1].statement
    after_last_year = trace.statements(run.years[-1].ends, len(trace.events))
    starts = start_at(after_last_year, weights.DIRECT)
    return Moment(tr(WRONG_TOTAL), starts=starts, well_until=last_change.end)
