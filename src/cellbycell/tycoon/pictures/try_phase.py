"""Test the reader's function for one phase against the book's, and draw a forest it ran on."""

from collections.abc import Callable
from random import Random
from traceback import extract_tb
from typing import Any, NamedTuple

from cellbycell.display.explorer import Explorer, figure, refusal
from cellbycell.display.markdown import Markdown
from cellbycell.display.palette import RED
from cellbycell.display.sheet import Sheet
from cellbycell.errors import InputError
from cellbycell.language import msgid, tr
from cellbycell.tycoon.maths.runs import differing, random_puzzle
from cellbycell.tycoon.maths.solvers import PHASES, Cell, Forest, Grid, Rules, planted, simulate
from cellbycell.tycoon.pictures.board import DIFFERS, add_key_panel, side_by_side
from cellbycell.tycoon.pictures.story import describe_move, phase_name

# The forest that is drawn when the function is right. Its year has something to show in each phase.
_EXAMPLE = Forest(
    [[1, 0, 2, 0, 1], [0, 3, 0, 0, 0], [2, 0, 1, 0, 0], [0, 1, 0, 2, 1], [1, 0, 0, 1, 0]],
    nutrients={(0, 2), (2, 1), (2, 4)},
)
_EXAMPLE_MOVE = (3, 1)


class Trial(NamedTuple):
    """One phase of one year, as the book's solver runs it."""

    phase: str
    move: tuple[int, int]
    before: Forest
    after: Forest


class Attempt(NamedTuple):
    """What the reader's function made of a trial."""

    after: Forest
    returned_new_grid: bool


def _make_trials(phase: str) -> list[Trial]:
    """Both years of 50 small random forests, and last of all the example."""
    random = Random(3)
    starts = []
    for n in [3] * 30 + [4] * 20:
        heights, moves = random_puzzle(random, n, years=2, tallest=3, farthest=2 * n)
        starts.append((planted(heights), moves))
    starts.append((_EXAMPLE, [_EXAMPLE_MOVE]))
    trials = []
    for forest, moves in starts:
        for step in simulate(forest, iter(moves), Rules()):
            if step.phase == phase:
                trials.append(Trial(phase, moves[step.year - 1], forest, step.forest))
            forest = step.forest
    return trials


def _call(function: Callable[..., Any], *arguments: object) -> Any:
    """The function's result. If it fails, an InputError says where and on what."""
    given = ", ".join(map(repr, arguments))
    try:
        return function(*arguments)
    except Exception as error:
        frames = extract_tb(error.__traceback__)
        if len(frames) == 1:  # the call itself failed, so the function never started
            message = msgid("Your function cannot take {given} ({error}).")
        else:
            message = msgid("Given {given}, your code stopped at line {line}, in {name} ({error}).")
        cause = f"{type(error).__name__}: {error}"
        sentence = tr(
            message, given=given, line=frames[-1].lineno, name=frames[-1].name, error=cause
        )
        raise InputError(sentence) from None


def _read_rows(value: Any, width: int) -> Grid | None:
    """The value as rows of `width` whole numbers, or None if it is something else."""
    try:
        rows = [list(row) for row in value]
        whole_rows = [[int(number) for number in row] for row in rows]
    except (TypeError, ValueError, OverflowError):
        return None
    if whole_rows == rows and all(len(row) == width for row in rows):
        return whole_rows
    return None


def _find_new_grid(results: list[Any], given: Grid, n: int) -> Grid | None:
    """A grid among what the function returned, other than the very one that it was given."""
    for result in results:
        if result is not given and (rows := _read_rows(result, n)):
            return rows
    return None


def _find_nutrients(results: list[Any]) -> set[Cell]:
    """The cells among what the function returned.

    No trial's grid is 2 wide, so rows of two numbers can only be cells.
    """
    for result in results:
        cells = _read_rows(result, 2)
        if cells is not None:
            return {(r, c) for r, c in cells}
    raise InputError(tr("Your function must return the nutrients, as (row, column) pairs."))


def _attempt(function: Callable[..., Any], trial: Trial) -> Attempt:
    """Run the function. It may change the grid that it is given, or return a new one."""
    phase, before = trial.phase, trial.before
    grid = [row[:] for row in before.heights]
    n = len(grid)
    fed = before.nutrients if phase == "Feed" else before.fed  # Feed is about to feed them
    if phase == "Move":
        result = _call(function, set(before.nutrients), *trial.move, n)
    else:
        result = _call(function, grid, set(fed))

    results = [result]
    if phase == "Cut" and isinstance(result, tuple):  # perhaps a new grid and the nutrients
        results.extend(result)
    new_grid = _find_new_grid(results, grid, n)
    heights = new_grid or _read_rows(grid, n)
    if not heights or len(heights) != n:
        raise InputError(tr("The grid must keep its size, and hold only whole numbers."))
    nutrients = _find_nutrients(results) if phase in ("Move", "Cut") else set()
    return Attempt(Forest(heights, nutrients, fed), returned_new_grid=new_grid is not None)


def _draw_example(sheet: Sheet, trial: Trial) -> str:
    phase, move, before, after = trial
    _, board = side_by_side(sheet, (tr("Before"), before, None), (tr("After"), after, before))
    add_key_panel(sheet, board.explain(phase, before, move))
    if phase == "Move":
        return describe_move(*move)
    return tr("The total goes from {old:,} to {new:,}.", old=before.total, new=after.total)


def _draw_failure(sheet: Sheet, trial: Trial, yours: Forest) -> str:
    phase, move, before, right = trial
    _, your_board, right_board = side_by_side(
        sheet,
        (tr("Before"), before, None),
        (tr("Yours"), yours, before),
        (tr("Should be"), right, before),
    )
    cells = differing(right, yours)
    for board in your_board, right_board:
        board.frames(board.inside(cells), RED, 3)
    add_key_panel(sheet, [*right_board.explain(phase, before, move), DIFFERS])
    verdict = tr("Wrong on this forest, first at {cell}.", cell=cells[0])
    if phase == "Move":
        return f"{verdict} {describe_move(*move)}"
    return verdict


def _find_failure(trials: list[Trial], attempts: list[Attempt]) -> tuple[Trial, Forest] | None:
    """The first trial that the function got wrong, with the forest that it made."""
    for trial, attempt in zip(trials, attempts):
        if differing(trial.after, attempt.after):
            return trial, attempt.after
    return None


def try_phase(
    phase: str, function: Callable[..., Any], *, example: bool = True
) -> Explorer | Markdown:
    """Compare a function for one phase with the book's, and draw a forest that it gets wrong.

    If there is none, draw an example or, with `example=False`, only say so.
    """
    if phase not in PHASES:
        return refusal(tr("Choose one of {names}.", names=", ".join(PHASES)))
    trials = _make_trials(phase)
    try:
        attempts = [_attempt(function, trial) for trial in trials]
    except InputError as error:
        return refusal(str(error))
    note = ""
    if any(attempt.returned_new_grid for attempt in attempts):
        note = " " + tr("It returns a new grid, so its caller must store the result.")
    title = phase_name(phase)
    if failure := _find_failure(trials, attempts):
        return figure(title, 185, lambda sheet: _draw_failure(sheet, *failure) + note)
    verdict = tr("Correct on all {count} forests tried.", count=len(trials)) + note
    if not example:
        return Markdown(verdict)
    return figure(title, 185, lambda sheet: f"{verdict} {_draw_example(sheet, trials[-1])}")
