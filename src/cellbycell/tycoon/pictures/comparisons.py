"""Forests side by side: before and after a phase, or a wrong one beside the right one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from traceback import extract_tb
from typing import Any, cast

from cellbycell.display.controls import Choice, Slider, State
from cellbycell.display.explorer import Explorer, figure, rebuildable, refusal
from cellbycell.display.palette import RED
from cellbycell.display.sheet import Sheet
from cellbycell.errors import InputError
from cellbycell.language import msgid, tr
from cellbycell.marking import plain
from cellbycell.tycoon.checking.mistakes import MISTAKES, RULES
from cellbycell.tycoon.maths.arguments import Moves, Rows
from cellbycell.tycoon.maths.judge import Puzzle
from cellbycell.tycoon.maths.runs import differing, random_puzzle, steps_under
from cellbycell.tycoon.maths.solvers import PHASES, Forest, Grid, Rules, Step, planted, simulate
from cellbycell.tycoon.pictures.board import DIFFERS, FED, NUTRIENT, key_panel, side_by_side
from cellbycell.tycoon.pictures.counterexample import against_right
from cellbycell.tycoon.pictures.explorers import drawable
from cellbycell.tycoon.pictures.story import moved, phase_name, when


def _draw_change(sheet: Sheet, before: Forest, after: Forest, phase: str = "") -> str:
    _, board = side_by_side(sheet, (tr("Before"), before, None), (tr("After"), after, before))
    key_panel(sheet, board.explain(phase, before))
    return tr("The total goes from {old:,} to {new:,}.", old=before.total, new=after.total)


def before_after(before: Forest, after: Forest) -> Explorer:
    """Two rectangular forests side by side, with the changes from the first to the second."""
    old, new = (Forest(cast(Grid, plain(f.heights)), f.nutrients, f.fed) for f in (before, after))
    if any(len(set(map(len, f.heights))) != 1 or not f.heights[0] for f in (old, new)):
        raise ValueError(tr("A forest must be rectangular, with at least one cell."))
    return figure(tr("Before and after"), 185, lambda sheet: _draw_change(sheet, old, new))


def _trials(phase: str) -> Iterator[tuple[Forest, tuple[int, int], Forest]]:
    """(before, that year's move, after) for one phase. The first is the chapter's example."""
    random = Random(3)
    starts = [(Forest([[1, 0, 2], [1, 0, 3], [0, 0, 0]], {(1, 0), (0, 1)}), [(3, 1)])]
    for n in [3] * 30 + [4] * 20:
        heights, moves = random_puzzle(random, n, 2, 3, 2 * n)
        starts.append((planted(heights), moves))
    for before, moves in starts:
        for step in simulate(before, iter(moves), Rules()):
            if step.phase == phase:
                yield before, moves[step.year - 1], step.forest
            before = step.forest


def _rows(value: Any, width: int) -> Grid | None:
    """The value as rows of `width` whole numbers, if that is what it holds."""
    with suppress(TypeError, ValueError, OverflowError):
        rows = [list(row) for row in value]
        if all(len(row) == width and all(x == int(x) for x in row) for row in rows):
            return [list(map(int, row)) for row in rows]
    return None


def _called(function: Callable[..., Any], *arguments: object) -> Any:
    given = ", ".join(map(repr, arguments))
    try:
        return function(*arguments)
    except Exception as error:
        last, *above = reversed(extract_tb(error.__traceback__))
        message = msgid("Given {given}, your code stopped at line {line}, in {name} ({error}).")
        message = message if above else msgid("Your function cannot take {given} ({error}).")
        said = {"given": given, "error": f"{type(error).__name__}: {error}"}
        raise InputError(tr(message, line=last.lineno, name=last.name, **said)) from None


def _applied(
    phase: str, function: Callable[..., Any], before: Forest, move: tuple[int, int]
) -> tuple[Forest, bool]:
    """The forest after the reader's function, and whether it returned a new grid.

    Cut may return one beside its nutrients. No grid is 2 wide, so none is taken for cells.
    """
    grid, n = [row[:] for row in before.heights], len(before.heights)
    fed = set(before.nutrients if phase == "Feed" else before.fed)
    arguments = (set(before.nutrients), *move, n) if phase == "Move" else (grid, set(fed))
    result = _called(function, *arguments)
    parts = [result, *result] if phase == "Cut" and isinstance(result, tuple) else [result]
    fresh = next(filter(None, (_rows(part, n) for part in parts if part is not grid)), None)
    if not (heights := fresh or _rows(grid, n)) or len(heights) != n:
        raise InputError(tr("The grid must keep its size, and hold only whole numbers."))
    for cells in [_rows(part, 2) for part in parts] if phase in ("Move", "Cut") else [[]]:
        if cells is not None:
            return Forest(heights, {(r, c) for r, c in cells}, fed), bool(fresh)
    raise InputError(tr("Your function must return the nutrients, as (row, column) pairs."))


def try_phase(phase: str, function: Callable[..., Any]) -> Explorer:
    """Compare a function for one phase with the book's, and draw a forest on which it ran."""
    if phase not in PHASES:
        return refusal(tr("Choose one of {names}.", names=", ".join(PHASES)))
    trials, copies = list(_trials(phase)), False
    for before, move, right in trials:
        try:
            yours, copied = _applied(phase, function, before, move)
        except InputError as error:
            return refusal(str(error))
        copies |= copied
        if cells := differing(right, yours):
            break
    else:
        before, move, right = trials[0]

    def draw(sheet: Sheet) -> str:
        if cells:
            against_right(sheet, [before, yours, right])
            key_panel(sheet, [NUTRIENT, FED, DIFFERS])
            said = [tr("Wrong on this forest, first at {cell}.", cell=cells[0])]
        else:
            said = [tr("Correct on all {count} forests tried.", count=len(trials))]
            said.append(_draw_change(sheet, before, right, phase))
        if phase == "Move":
            said[1:] = [moved(*move)]
        if copies:
            said.append(tr("It returns a new grid, so its caller must store the result."))
        return " ".join(said)

    return figure(phase_name(phase), 185, draw)


def two_runs(mistake: str, heights: Rows, moves: Moves) -> Explorer:
    """A run under the wrong rule with this id, and the right run, opened where they part."""
    if mistake not in RULES:
        raise ValueError(tr("Choose one of {names}.", names=", ".join(RULES)))
    return _two_runs(mistake, drawable(heights, moves))


@rebuildable
def _two_runs(mistake: str, puzzle: Puzzle) -> Explorer:
    return _beside(tr("Two runs"), lambda _: (mistake, puzzle))


@rebuildable
def spot_the_bug() -> Explorer:
    """The same for each wrong rule of the catalogue. The first is not named."""
    runs = {"unnamed": ("cut_above_two", ([[2, 0, 3], [0, 0, 0], [0, 0, 0]], [(1, 1)]))}
    runs |= {m.id: (m.id, m.example) for m in MISTAKES if m.id in RULES}
    names = {"unnamed": "?"} | {m.id: tr(m.name) for m in MISTAKES if m.id in RULES}
    choice = Choice(name="mistake", label=tr("mistake"), options=names)
    return _beside(tr("Spot the bug"), lambda state: runs[state["mistake"]], choice)


def _beside(title: str, chosen: Callable[[State], tuple[str, Puzzle]], *first: Choice) -> Explorer:
    def pairs(state: State) -> list[tuple[Step, Step]]:
        mistake, puzzle = chosen(state)
        start = Step(0, "", planted(puzzle[0]))
        runs = (steps_under(rules, puzzle) for rules in (RULES[mistake], Rules()))
        return [(start, start), *zip(*runs)]

    def parting(state: State) -> int:
        return next((step for step, (wrong, right) in enumerate(pairs(state)) if wrong != right), 0)

    def draw(sheet: Sheet, state: State) -> str:
        wrong, right = pairs(state)[state["step"]]
        cells = differing(right.forest, wrong.forest)
        board, _ = side_by_side(
            sheet,
            (tr("Wrong: total {total:,}", total=wrong.forest.total), wrong.forest, None),
            (tr("Correct: total {total:,}", total=right.forest.total), right.forest, None),
        )
        board.frames(cells, RED, 3)
        key_panel(sheet, [NUTRIENT, FED, DIFFERS])
        said = tr("The two forests differ.") if cells else tr("The two forests agree.")
        return f"{when(right)} {said}" if right.year else said

    step = Slider(
        name="step", label=tr("step"), low=0, high=lambda s: len(pairs(s)) - 1, start=parting
    )
    return Explorer(title, 185, draw, [*first, step], ("step",))
