"""A stepper for the reader's own simulation: one run of grids, or two side by side."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.grid import Cell, Grid, cell_arrows, cell_sliders, shade
from cellbycell.display.palette import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, RED, Colour, tint
from cellbycell.display.runs import Grids, Run, Table, Value, copy_run
from cellbycell.display.sheet import PANEL, Panel, Sheet
from cellbycell.language import shortened, tr

Cells = dict[Cell, Value]

# In pixels.
_LARGEST_CELL = 52
_INDEX_ROOM = 22  # left of the grid and above it, for the numbers of its rows and columns
_NAME_ROOM = 24  # above those, for the name of the run
_NARROWEST_NAMED_PANEL = 160
_NAME_LETTER_WIDTH = 10

_LONGEST_VALUE_IN_CAPTION = 200


def steps(
    grids: Grids, right: Grids | None = None, labels: Sequence[str] | None = None
) -> Explorer:
    """Step through up to 1,000 grids, with the cells that changed marked.

    Given a second run, show both under their `labels`, and open at their first difference.
    """
    runs = [copy_run(run) for run in (grids, right) if run is not None]
    if labels is None:
        labels = [] if right is None else [tr("Yours"), tr("Correct")]
    elif isinstance(labels, str) or len(labels) != len(runs):
        raise TypeError(tr("labels must be a list with one name for each run."))
    return _make_stepper(runs, [str(label) for label in labels])


def _choose_colours(runs: list[Run]) -> dict[Value, Colour]:
    """Numbers are shaded by size, and other values take a few hues in turn."""
    counts = Counter(value for run in runs for table in run for row in table for value in row)
    numbers = [value for value in counts if not isinstance(value, str)]
    words = [value for value, _ in counts.most_common() if isinstance(value, str)]
    colours: dict[Value, Colour] = {}
    if not numbers:  # then the commonest word is the background
        colours[words.pop(0)] = PAPER
    for word, hue in zip(words, cycle([GREEN, ORANGE, RED, MUTED])):
        colours[word] = tint(hue, 0.35)
    largest = max(numbers, default=0)
    for number in numbers:
        colours[number] = tint(RED, 0.25) if number < 0 else shade(number, largest)
    return colours


def _abbreviate(value: Value, room: int) -> str:
    text = f"{value:.4g}" if isinstance(value, float) else str(value)
    return shortened(text.replace(", ", ","), room)


def _cells_at(run: Run, step: int) -> Cells:
    """The value in each cell at that step. A run that has ended has no cells."""
    table = run[step] if step < len(run) else []
    return {(r, c): value for r, row in enumerate(table) for c, value in enumerate(row)}


def _find_differences(a: Cells, b: Cells) -> set[Cell]:
    return {cell for cell in a.keys() | b.keys() if a.get(cell) != b.get(cell)}


def _find_first_difference(mine: Run, right: Run) -> tuple[int, Cell] | None:
    """The first step at which the runs differ, and the first cell that differs then."""
    for step in range(max(len(mine), len(right))):
        if differences := _find_differences(_cells_at(mine, step), _cells_at(right, step)):
            return step, min(differences)
    return None


class _Stepper:
    """Draws a step. One run is compared with its step before, and two runs with each other."""

    def __init__(self, runs: list[Run], names: list[str]) -> None:
        self.runs = runs
        self.names = names
        self.is_pair = len(runs) == 2
        self.first_difference = _find_first_difference(*runs) if self.is_pair else None
        self.colours = _choose_colours(runs)

        tables = [table for run in runs for table in run]
        self.rows = max(len(table) for table in tables)
        self.columns = max(len(table[0]) for table in tables)
        margins = _INDEX_ROOM + 2
        self.side = min(_LARGEST_CELL, (PANEL - margins) / max(self.rows, self.columns))
        self.width = margins + self.columns * self.side
        self.top = _INDEX_ROOM
        if names:
            self.width = max(self.width, _NARROWEST_NAMED_PANEL)
            self.top += _NAME_ROOM
        self.height = round(self.top + self.rows * self.side + 3)

    def draw(self, sheet: Sheet, state: State) -> str:
        step = state["step"]
        ringed = state["row"], state["column"]
        first, second = self._choose_compared(step)
        framed = _find_differences(first, second) if first and second else set()
        for run, name in zip(self.runs, self.names or [""]):
            panel = sheet.panel(self.width)
            panel.heading((4, 11), shortened(name, int(self.width / _NAME_LETTER_WIDTH)))
            if step < len(run):
                self._draw_table(panel, run[step], framed, ringed)
            else:
                panel.text((4, self.top), tr("This run has ended."), 13, MUTED, "left")
        sentences = [
            self._compare(step, first, second),
            self._describe_cell(ringed, first, second),
            self._describe_runs(),
        ]
        return " ".join(sentence for sentence in sentences if sentence)

    def _choose_compared(self, step: int) -> tuple[Cells, Cells]:
        """The two grids to compare: this step of both runs, or the step before and this one."""
        if self.is_pair:
            mine, right = self.runs
            return _cells_at(mine, step), _cells_at(right, step)
        (run,) = self.runs
        return _cells_at(run, max(0, step - 1)), _cells_at(run, step)

    def _draw_table(self, panel: Panel, table: Table, framed: set[Cell], ringed: Cell) -> None:
        grid = Grid(panel, (_INDEX_ROOM, self.top), self.side, len(table), len(table[0]))
        grid.fill([[self.colours[value] for value in row] for row in table])
        grid.lines()
        grid.indices()
        inside = [(r, c) for r, c in framed if r < grid.rows and c < grid.columns]
        grid.frames(inside, RED if self.is_pair else BLUE, min(3, self.side / 8))
        grid.labels([[_abbreviate(value, grid.room) for value in row] for row in table])
        grid.touchable(tr("A cell: click to see its value"))
        panel.dot(grid.centre(*ringed), max(4, self.side * 0.38), edge=INK)

    def _compare(self, step: int, first: Cells, second: Cells) -> str:
        if first.keys() != second.keys():
            return tr("Step {step}: the grids differ in size.", step=step)
        n = len(_find_differences(first, second))
        if self.is_pair and n:
            return tr("Step {step}. Differences have red frames ({n:,} in all).", step=step, n=n)
        if self.is_pair:
            return tr("Step {step}: the grids agree.", step=step)
        if n:
            return tr("Step {step}. Changes have blue frames ({n:,} in all).", step=step, n=n)
        if step == 0:
            return tr("The first grid.")
        return tr("Step {step}: nothing changed.", step=step)

    def _describe_cell(self, cell: Cell, first: Cells, second: Cells) -> str:
        if self.is_pair:
            sides = list(zip(self.names, [first, second]))
        elif first.get(cell) != second.get(cell):
            sides = [(tr("Before"), first), (tr("Now"), second)]
        else:
            sides = [(tr("Now"), second)]
        values = [
            f"{name} = {shortened(str(cells[cell]), _LONGEST_VALUE_IN_CAPTION)}"
            for name, cells in sides
            if cell in cells
        ]
        if not values:
            return ""
        return tr("In the ringed cell {cell}: {values}.", cell=cell, values=", ".join(values))

    def _describe_runs(self) -> str:
        if self.first_difference:
            step, _ = self.first_difference
            return tr("The runs first differ at step {step}.", step=step)
        return tr("The runs agree at every step.") if self.is_pair else ""


@rebuildable
def _make_stepper(runs: list[Run], names: list[str]) -> Explorer:
    stepper = _Stepper(runs, names)
    if stepper.is_pair:
        title = tr("Two runs, step by step")
        opening_step, ringed = stepper.first_difference or (0, (0, 0))
    else:
        title = tr("A grid, step by step")
        opening_step, ringed = 1, (0, 0)  # the first step at which anything can have changed
    last_step = max(map(len, runs)) - 1
    controls = [
        Slider(name="step", label=tr("step"), low=0, high=last_step, start=opening_step),
        *cell_sliders(stepper.rows, stepper.columns, ringed),
    ]
    return Explorer(
        title, stepper.height, stepper.draw, controls, timeline=["step"], arrows=cell_arrows
    )
