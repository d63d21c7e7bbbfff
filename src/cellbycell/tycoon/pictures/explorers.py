"""The stepper: a whole run, phase by phase, with the reason for what each tree did."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice

from cellbycell.display.chart import Chart
from cellbycell.display.controls import Choice, Control, Slider, State, Text
from cellbycell.display.explorer import Explorer, rebuildable, refusal
from cellbycell.display.grid import cell_arrows, cell_sliders
from cellbycell.display.palette import GREEN, INK, MUTED, PALE, PAPER
from cellbycell.display.sheet import Panel, Sheet, Touch
from cellbycell.errors import InputError
from cellbycell.language import msgid, tr
from cellbycell.tycoon.maths.arguments import Moves, Rows, checked_grid, checked_moves
from cellbycell.tycoon.maths.judge import Puzzle, read
from cellbycell.tycoon.maths.solvers import PHASES, Cell, Grid, planted, trace
from cellbycell.tycoon.pictures.board import CHOSEN, Board, key
from cellbycell.tycoon.pictures.story import moved, phase_name, reason, when

# A stepper keeps every state, so it takes less than the solvers do.
MAX_SIZE, MAX_YEARS, MAX_HEIGHT = _LIMITS = 60, 200, 9_999
# The ids of each judge's option are stored in readers' browsers.
_OPTIONS = {"tycoon": "pasted from Tree Tycoon", "rain": "pasted from Baekjoon 21610"}


class _Run:
    """A whole simulation, kept so that any moment of it can be drawn at once."""

    def __init__(self, heights: Grid, moves: list[tuple[int, int]], judge: str = "") -> None:
        self.moves, self.judge = moves, judge  # the judge's name, if the reader chose one
        self.steps = list(trace(heights, moves))
        # forests[i] is the state before steps[i], when i / 4 years have gone.
        self.forests = [planted(heights), *(step.forest for step in self.steps)]
        self.totals = [(i / 4, forest.total) for i, forest in enumerate(self.forests)]
        self.tallest = max(9, *(max(map(max, forest.heights)) for forest in self.forests[3::4]))


def _draw_progress(panel: Panel, run: _Run, index: int) -> None:
    step, years = run.steps[index], len(run.moves)
    panel.heading((4, 12), tr("Year {year} of {years}", year=step.year, years=years))
    panel.text((346, 12), tr("final answer {total:,}", total=run.totals[-1][1]), 14, INK, "right")
    for place, phase in enumerate(PHASES):
        x, now, name = 4 + 86 * place, phase == step.phase, phase_name(phase)
        panel.box((x, 28), (83, 28), INK if now else PALE)
        panel.on_touch(Touch(name, {"phase": phase}))
        panel.text((x + 41.5, 42), name, 13, PAPER if now else MUTED, bold=now)
    span = 0, 1.05 * max(1, *(total for _, total in run.totals))
    chart = Chart(panel, (60, 92), (276, 134), (0, years), span)
    chart.y_axis(tr("Total now {total:,}", total=run.totals[index + 1][1]))
    chart.x_axis(tr("years"))
    chart.line(run.totals if years <= 25 else run.totals[::4], GREEN, 2)  # or only each year's end
    chart.dots([run.totals[index + 1]], INK, 4)


def _draw_moment(run_for: Callable[[State], _Run], sheet: Sheet, state: State) -> str:
    run = run_for(state)
    index = 4 * (state["year"] - 1) + PHASES.index(state["phase"])
    tree = state["row"], state["column"]
    step, before = run.steps[index], run.forests[index]
    n, total = len(before.heights), run.totals[index + 1][1]
    board, panel = Board(sheet.panel(), (23, 23), 325 / n, n, n), sheet.panel()
    board.forest(step.forest, before, run.tallest)
    board.indices()
    key(panel, (4, 278), [*board.explain(step.phase, before), CHOSEN])
    board.point_at(*tree)
    board.touchable(tr("A tree: click to see why it changed"))
    _draw_progress(panel, run, index)
    panel.heading((346, 278), run.judge, "right")
    said = (
        when(step),
        moved(*run.moves[step.year - 1]) if step.phase == "Move" else "",
        tr("The total is {total:,}, the final answer.", total=total)
        if step is run.steps[-1]
        else tr("The total is {total:,}.", total=total),
        reason(step, before, tree),
        run.judge and tr("The directions are those of {judge}.", judge=run.judge),
    )
    return " ".join(filter(None, said))


def drawable(heights: Rows, moves: Moves) -> Puzzle:
    """The forest and its moves as plain lists, if they are few enough to step through."""
    grid, pairs = checked_grid(heights), list(islice(checked_moves(moves), MAX_YEARS + 1))
    if len(grid) > MAX_SIZE or max(map(max, grid)) > MAX_HEIGHT or not 1 <= len(pairs) <= MAX_YEARS:
        limits = msgid("The picture takes 1 to {m} years, n up to {n}, heights up to {height:,}.")
        raise InputError(tr(limits, m=MAX_YEARS, n=MAX_SIZE, height=MAX_HEIGHT))
    return grid, pairs


def _stepping(title: str, run: Callable[[State], _Run], tree: Cell, *first: Control) -> Explorer:
    """The stepper on the run that the `first` controls choose, opened at this tree."""

    def last_row(state: State) -> int:
        return len(run(state).forests[0].heights) - 1

    def years(state: State) -> int:
        return len(run(state).moves)

    year = Slider(name="year", label=tr("year"), low=1, high=years, start=lambda _: 1)
    controls = (
        *first,
        # The first controls may hold refused input, of which nothing can be asked.
        replace(year, few=range(1, 11), when=lambda state: bool(first) or years(state) > 1),
        Choice(name="phase", label=tr("phase"), options={p: phase_name(p) for p in PHASES}),
        *(replace(slider, high=last_row) for slider in cell_sliders(1, 1, tree)),
    )
    draw = partial(_draw_moment, run)
    return Explorer(title, 350, draw, controls, ("year", "phase"), arrows=cell_arrows)


def stepper(heights: Rows, moves: Moves) -> Explorer:
    """Step through a forest, phase by phase, beside its total over the years."""
    return _stepper(*drawable(heights, moves))


def step_through(text: str) -> Explorer:
    """The stepper on Tree Tycoon's input, or one sentence on what is wrong with that input."""
    try:
        # The line that opens the quotes is not a line of the input.
        return stepper(*read(text.removeprefix("\n"), "tycoon", *_LIMITS))
    except InputError as error:
        return refusal(str(error))


@rebuildable
def _stepper(grid: Grid, moves: list[tuple[int, int]]) -> Explorer:
    run = _Run(grid, moves)
    return _stepping(tr("The forest, step by step"), lambda _: run, min(run.forests[1].nutrients))


@rebuildable
def own_forest(text: str, judge: str = "tycoon") -> Explorer:
    """The stepper on either judge's input. Jupyter saves it in the cell; the web, in controls."""
    if not isinstance(text, str) or judge not in _OPTIONS:
        return refusal(tr('Give the input between quotes, and "tycoon" or "rain" as its judge.'))
    names = {_OPTIONS["tycoon"]: tr("Tree Tycoon"), _OPTIONS["rain"]: tr("Baekjoon 21610")}

    @lru_cache(maxsize=1)
    def pasted(text: str, option: str) -> _Run:
        puzzle = read(text, "rain" if option == _OPTIONS["rain"] else "tycoon", *_LIMITS)
        return _Run(*drawable(*puzzle), names[option])

    given, option = text.removeprefix("\n"), _OPTIONS[judge]
    return _stepping(
        tr("Your own forest"),
        lambda state: pasted(state["input"], state["forest"]),
        (0, 0),
        Choice(name="forest", label=tr("judge"), options=names, start=option, web_only=True),
        Text(name="input", label=tr("input"), examples=[given], lines=4, web_only=True),
    )
