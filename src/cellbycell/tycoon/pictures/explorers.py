"""The stepper: a whole run, phase by phase, with the reason for what each tree did."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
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
from cellbycell.tycoon.pictures.board import CHOSEN, LEAST_DARKEST_HEIGHT, Board, draw_key
from cellbycell.tycoon.pictures.story import describe_move, describe_time, explain_tree, phase_name

# A stepper keeps every state, so it takes less than the solvers do.
MAX_SIZE = 60
MAX_YEARS = 200
MAX_HEIGHT = 9_999

# The id of each judge's option in "Your own forest". Readers' browsers have stored these ids.
_OPTION_IDS = {"tycoon": "pasted from Tree Tycoon", "rain": "pasted from Baekjoon 21610"}


class _Run:
    """A whole simulation, kept so that any moment of it can be drawn at once."""

    def __init__(self, heights: Grid, moves: list[tuple[int, int]], judge: str = "") -> None:
        self.n = len(heights)
        self.moves = moves
        self.judge = judge  # the judge's name, if the reader chose one
        self.steps = list(trace(heights, moves))
        # forests[i] is the state before steps[i], when i / 4 years have gone.
        self.forests = [planted(heights), *(step.forest for step in self.steps)]
        self.totals = [forest.total for forest in self.forests]
        boosted = [step.forest for step in self.steps if step.phase == "Boost"]
        tallest = max(max(row) for forest in boosted for row in forest.heights)
        self.tallest = max(LEAST_DARKEST_HEIGHT, tallest)


def _draw_phase_buttons(panel: Panel, current: str) -> None:
    for place, phase in enumerate(PHASES):
        left = 4 + 86 * place
        is_current = phase == current
        panel.box((left, 28), (83, 28), INK if is_current else PALE)
        panel.on_touch(Touch(phase_name(phase), {"phase": phase}))
        colour = PAPER if is_current else MUTED
        panel.text((left + 41.5, 42), phase_name(phase), 13, colour, bold=is_current)


def _draw_totals(panel: Panel, run: _Run, steps_done: int) -> None:
    years = len(run.moves)
    points = [(done / len(PHASES), total) for done, total in enumerate(run.totals)]
    chart = Chart(panel, (60, 92), (276, 134), (0, years), (0, 1.05 * max(1, *run.totals)))
    chart.y_axis(tr("Total now {total:,}", total=run.totals[steps_done]))
    chart.x_axis(tr("years"))
    # A long run has room only for the end of each year.
    chart.line(points if years <= 25 else points[:: len(PHASES)], GREEN, 2)
    chart.dots([points[steps_done]], INK, 4)


def _describe_moment(run: _Run, index: int, tree: Cell) -> str:
    step = run.steps[index]
    total = step.forest.total
    sentences = [describe_time(step)]
    if step.phase == "Move":
        sentences.append(describe_move(*run.moves[step.year - 1]))
    if step is run.steps[-1]:
        sentences.append(tr("The total is {total:,}, the final answer.", total=total))
    else:
        sentences.append(tr("The total is {total:,}.", total=total))
    sentences.append(explain_tree(step, run.forests[index], tree))
    if run.judge:
        sentences.append(tr("The directions are those of {judge}.", judge=run.judge))
    return " ".join(sentences)


def _draw_moment(sheet: Sheet, run: _Run, state: State) -> str:
    index = len(PHASES) * (state["year"] - 1) + PHASES.index(state["phase"])
    step = run.steps[index]
    before = run.forests[index]
    tree = state["row"], state["column"]

    board = Board(sheet.panel(), (23, 23), 325 / run.n, run.n, run.n)
    board.draw_forest(step.forest, before, run.tallest)
    board.indices()
    meanings = board.explain(step.phase, before, run.moves[step.year - 1])
    board.point_at(*tree)
    board.touchable(tr("A tree: click to see why it changed"))

    panel = sheet.panel()
    panel.heading((4, 12), tr("Year {year} of {years}", year=step.year, years=len(run.moves)))
    panel.text((346, 12), tr("final answer {total:,}", total=run.totals[-1]), 14, INK, "right")
    _draw_phase_buttons(panel, step.phase)
    _draw_totals(panel, run, index + 1)
    draw_key(panel, (4, 278), [*meanings, CHOSEN])
    panel.heading((346, 278), run.judge, "right")
    return _describe_moment(run, index, tree)


def check_drawable(heights: Rows, moves: Moves) -> Puzzle:
    """The forest and its moves as plain lists, if they are few enough to step through."""
    grid = checked_grid(heights)
    pairs = list(islice(checked_moves(moves), MAX_YEARS + 1))
    if len(grid) > MAX_SIZE or max(map(max, grid)) > MAX_HEIGHT or not 1 <= len(pairs) <= MAX_YEARS:
        limits = msgid("The picture takes 1 to {m} years, n up to {n}, heights up to {height:,}.")
        raise InputError(tr(limits, m=MAX_YEARS, n=MAX_SIZE, height=MAX_HEIGHT))
    return grid, pairs


def _read_drawable(text: str, judge: str) -> Puzzle:
    return check_drawable(*read(text, judge, MAX_SIZE, MAX_YEARS, MAX_HEIGHT))


def _build_stepper(
    title: str, choose_run: Callable[[State], _Run], tree: Cell, *inputs: Control
) -> Explorer:
    """The stepper, opened at this tree. `choose_run` finds the run from the `inputs` controls."""

    def last_row(state: State) -> int:
        return choose_run(state).n - 1

    def last_year(state: State) -> int:
        return len(choose_run(state).moves)

    def shows_year(state: State) -> bool:
        # With inputs it always shows: their text may be refused, and then `last_year` would fail.
        return bool(inputs) or last_year(state) > 1

    def draw(sheet: Sheet, state: State) -> str:
        return _draw_moment(sheet, choose_run(state), state)

    year = Slider(
        name="year",
        label=tr("year"),
        low=1,
        high=last_year,
        start=lambda state: 1,  # a function, so that a new input starts again from year 1
        frames=range(1, 11),
        when=shows_year,
    )
    phase = Choice(name="phase", label=tr("phase"), options={p: phase_name(p) for p in PHASES})
    # The forest's size may change with the inputs, so a function replaces these sliders' limit.
    row_and_column = [replace(slider, high=last_row) for slider in cell_sliders(1, 1, tree)]
    controls = [*inputs, year, phase, *row_and_column]
    return Explorer(title, 350, draw, controls, timeline=["year", "phase"], arrows=cell_arrows)


def stepper(heights: Rows, moves: Moves) -> Explorer:
    """Step through a forest, phase by phase, beside its total over the years."""
    return _stepper(*check_drawable(heights, moves))


def step_through(text: str) -> Explorer:
    """The stepper on Tree Tycoon's input, or one sentence on what is wrong with that input."""
    try:
        # The line that opens the quotes is not a line of the input.
        return _stepper(*_read_drawable(text.removeprefix("\n"), "tycoon"))
    except InputError as error:
        return refusal(str(error))


@rebuildable
def _stepper(grid: Grid, moves: list[tuple[int, int]]) -> Explorer:
    run = _Run(grid, moves)
    first_fed = min(run.steps[0].forest.nutrients)
    return _build_stepper(tr("The forest, step by step"), lambda state: run, first_fed)


@rebuildable
def own_forest(text: str, judge: str = "tycoon") -> Explorer:
    """The stepper on either judge's input. Jupyter saves it in the cell; the web, in controls."""
    if not isinstance(text, str) or judge not in _OPTION_IDS:
        return refusal(tr('Give the input between quotes, and "tycoon" or "rain" as its judge.'))
    names = {_OPTION_IDS["tycoon"]: tr("Tree Tycoon"), _OPTION_IDS["rain"]: tr("Baekjoon 21610")}

    @lru_cache(maxsize=1)
    def run_pasted(pasted: str, option: str) -> _Run:
        chosen = "rain" if option == _OPTION_IDS["rain"] else "tycoon"
        return _Run(*_read_drawable(pasted, chosen), names[option])

    judge_choice = Choice(
        name="forest", label=tr("judge"), options=names, start=_OPTION_IDS[judge], web_only=True
    )
    input_box = Text(
        name="input", label=tr("input"), examples=[text.removeprefix("\n")], lines=4, web_only=True
    )
    return _build_stepper(
        tr("Your own forest"),
        lambda state: run_pasted(state["input"], state["forest"]),
        (0, 0),
        judge_choice,
        input_box,
    )
