"""Say where a wrong forest first differs from the right one. docs/locator.md explains how."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from cellbycell.checker.experiments import Experiments
from cellbycell.checker.judging import Trial
from cellbycell.checker.locator.encoding import decode
from cellbycell.checker.locator.ranking import rank_lines
from cellbycell.checker.locator.records import Trace
from cellbycell.checker.problem import Location, Suspect
from cellbycell.checker.runners.program import Program
from cellbycell.language import msgid, tr
from cellbycell.tycoon.checking.clues import make_varied_grid
from cellbycell.tycoon.checking.line_rules import cost_lines
from cellbycell.tycoon.checking.moments import Moment
from cellbycell.tycoon.checking.prints import compare_prints, find_prints
from cellbycell.tycoon.checking.rules.order import find_first_wrong_moment
from cellbycell.tycoon.checking.years import divide_into_years, simulate_years
from cellbycell.tycoon.maths.judge import Puzzle, parse, write
from cellbycell.tycoon.maths.solvers import Forest

_LARGEST_TRACED = 20  # the side of a grid
_SMALLEST_CLEAR = 4  # on a smaller grid, too many wrong moves land on the right cells
_MOST_YEARS = 9  # on a longer input, other heights are unlikely to fail in the same way
_TALLEST_MARK = 2  # a program's grid of marks seldom holds anything but 0, 1 and 2
_GRIDS_TO_TRY = 16  # for each list of moves
_EXTRA_MOVE = (2, 1)  # one cell up and to the right, so that both the row and the column change
_MOST_LAPS = 5  # more would show nothing new, and could pass the judge's limit on a distance
_ACTIVITY = msgid("Looking for the first difference")


def locate(judge: str, experiments: Experiments, failure: Trial) -> Location | None:
    """Trace a Python program. For any other, or if that shows nothing, go by what it prints."""
    program = experiments.program
    can_be_followed = program.tracer or (failure.answered and find_prints(failure))
    trial = failure
    if can_be_followed and not experiments.fixed:
        trial = _find_clearer_failure(judge, experiments, failure)
    puzzle = parse(trial.text, judge)
    trace = _record(program, puzzle, trial)
    run = divide_into_years(trace, puzzle, trial.actual.strip()) if trace else None
    moment = find_first_wrong_moment(run) if run else None
    if trace and moment:
        advice = ""
        if trace.padding and moment.difference:
            advice = tr("Cells count from 0 here. In your grid, row 0 and column 0 are padding.")
        suspects = _list_suspects(judge, program.source, trace, moment)
        return _build_location(trial, moment, suspects, advice)
    if not trial.answered:
        return None
    moment, advice = compare_prints(puzzle, trial)
    return _build_location(trial, moment or Moment(""), [], advice)


def _record(program: Program, puzzle: Puzzle, trial: Trial) -> Trace | None:
    """A trace of the failing run. None if there is none, or if tracing changed how the run ends."""
    heights, _ = puzzle
    if not program.tracer or len(heights) > _LARGEST_TRACED:
        return None
    data = program.tracer(trial.text, heights)
    if not data:
        return None
    trace = decode(data)
    return trace if _ends_alike(trace, trial) else None


def _ends_alike(trace: Trace, trial: Trial) -> bool:
    """Did the traced run and the plain one crash at the same line, or print the same last word?"""
    if trace.cut_short:  # it can still show an early wrong height, but it cannot explain a crash
        return trial.answered
    if trace.crash:
        return not trial.answered and trial.run.line in (None, trace.crash.event.site.line)
    return trial.answered and trace.output.split()[-1:] == trial.run.stdout.split()[-1:]


def _list_suspects(judge: str, code: str, trace: Trace, moment: Moment) -> list[Suspect]:
    line_costs = cost_lines(code, judge, moment.line_rules)
    ranked = rank_lines(trace, moment.starts, moment.well_until, line_costs)
    lines = code.split("\n")
    return [Suspect(line.number, lines[line.number - 1].strip(), line.values) for line in ranked]


def _build_location(trial: Trial, moment: Moment, suspects: list[Suspect], advice: str) -> Location:
    difference = moment.difference
    if not difference:
        return Location(trial, moment.message, suspects, advice)
    return Location(trial, moment.message, suspects, advice, difference.draw(), difference.sketch())


def _find_clearer_failure(judge: str, experiments: Experiments, failure: Trial) -> Trial:
    """The same failure on an input that shows more. The smallest input is often all zeros."""
    best = failure
    for puzzle in filter(_is_clear, _propose_similar(parse(failure.text, judge))):
        trial = experiments.attempt(write(puzzle, judge), _ACTIVITY)
        if trial.run.stopped:
            break
        if not _fails_alike(trial, failure):
            continue
        # A loop that is a year short does nothing in one year, so a longer input may show more.
        did_nothing = trial.actual.split() == [str(Forest(puzzle[0]).total)]
        if not did_nothing:
            return trial
        if best is failure:
            best = trial
    return best


def _fails_alike(one: Trial, other: Trial) -> bool:
    """Are both wrong answers, or both crashes of one kind at one line?"""

    def describe(trial: Trial) -> tuple[object, ...]:
        exception_type = trial.run.exception.partition(":")[0]
        return trial.verdict, trial.run.line, exception_type

    return describe(one) == describe(other)


def _propose_similar(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Small inputs with new heights, which are likely to fail when this one does."""
    heights, moves = puzzle
    n = len(heights)
    if n > _LARGEST_TRACED or len(moves) > _MOST_YEARS:
        return
    side = max(n, _SMALLEST_CLEAR)
    scaled = [(direction, _keep_whole_laps(distance, n, side)) for direction, distance in moves]
    one_more_year = [*moves, _EXTRA_MOVE]
    random = Random(2)
    for size, new_moves in (side, scaled), (n, moves), (side, one_more_year):
        for _ in range(_GRIDS_TO_TRY):
            yield make_varied_grid(random, size), new_moves


def _keep_whole_laps(distance: int, old_side: int, new_side: int) -> int:
    """A move that is whole laps of the old grid becomes whole laps of the new one."""
    laps, rest = divmod(distance, old_side)
    if rest or old_side == new_side:
        return distance
    return new_side * min(laps, _MOST_LAPS)


def _is_clear(puzzle: Puzzle) -> bool:
    """Does every phase change a height, and are the trees too tall to be mistaken for marks?"""
    heights, _ = puzzle
    mean_height = Forest(heights).total / len(heights) ** 2
    if mean_height <= _TALLEST_MARK:
        return False
    return all(
        before.heights != after.heights
        for year in simulate_years(puzzle)
        for before, after in pairwise(year.after.values())
    )
