"""A rectangular grid of cells on a panel."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt

from cellbycell.display.controls import Slider, State
from cellbycell.display.palette import GREEN, INK, MUTED, PAPER, RULE, Colour, tint
from cellbycell.display.sheet import Panel, Point, Tiles, Touch
from cellbycell.language import columns, tr

Cell = tuple[int, int]
_SHADES = [tint(GREEN, 0.14 + 0.06 * level) for level in range(8)]  # ink is legible on them all

# Sizes of text, in pixels.
_SMALLEST_LABEL = 11
_USUAL_LABEL = 12
_LARGEST_LABEL = 20
_LABEL_PER_CELL = 0.38  # a large cell's label is this part of its side
_DIGIT_WIDTH = 0.64  # in a wide font, in ems


def shade(value: float, largest: float) -> Colour:
    """Paper for 0, a clear step from there to anything more, and darkest at `largest`."""
    if value <= 0:
        return PAPER
    darkness = sqrt(value / max(value, largest))  # the root keeps small values apart
    return _SHADES[round(darkness * (len(_SHADES) - 1))]


def cell_arrows(state: State, right: int, down: int) -> State:
    """The arrow keys of an explorer that has `cell_sliders`."""
    return {"row": state["row"] + down, "column": state["column"] + right}


def cell_sliders(rows: int, columns: int, start: Cell = (0, 0)) -> list[Slider]:
    """The controls that `Grid.touchable` sets."""
    row, column = start
    return [
        Slider(name="row", label=tr("row"), low=0, high=rows - 1, start=row, frames=()),
        Slider(name="column", label=tr("column"), low=0, high=columns - 1, start=column, frames=()),
    ]


@dataclass(frozen=True)
class Grid:
    panel: Panel
    at: Point  # its top left corner
    cell: float  # the side of a cell, in pixels
    rows: int
    columns: int

    @property
    def size(self) -> Point:
        return self.columns * self.cell, self.rows * self.cell

    def centre(self, r: float, c: float) -> Point:
        left, top = self.at
        return left + (c + 0.5) * self.cell, top + (r + 0.5) * self.cell

    def fill(self, colours: Sequence[Sequence[Colour]]) -> None:
        self.panel.marks.append(Tiles(self.at, self.cell, colours))

    def lines(self) -> None:
        """Draw the borders of the cells or, if they are tiny, of the whole."""
        self.panel.box(self.at, self.size, edge=RULE)
        if self.cell < 12:
            return
        left, top = self.at
        width, height = self.size
        for r in range(1, self.rows):
            y = top + r * self.cell
            self.panel.line([(left, y), (left + width, y)], RULE)
        for c in range(1, self.columns):
            x = left + c * self.cell
            self.panel.line([(x, top), (x, top + height)], RULE)

    def indices(self) -> None:
        """Number the rows and the columns, left of and above the grid."""
        left, top = self.at
        every = 1 if self.cell >= 18 else 5
        for r in range(0, self.rows, every):
            _, y = self.centre(r, 0)
            self.panel.text((left - 10, y), str(r), 12, MUTED)
        for c in range(0, self.columns, every):
            x, _ = self.centre(0, c)
            self.panel.text((x, top - 10), str(c), 12, MUTED)

    @property
    def _width_for_text(self) -> float:
        return self.cell - 0.5  # clear of the cell's border

    @property
    def room(self) -> int:
        """How many digits fit in a cell."""
        return max(1, int(self._width_for_text / (_DIGIT_WIDTH * _SMALLEST_LABEL)))

    def labels(self, values: Sequence[Sequence[object]], down: float = 0) -> None:
        """Write a value in each cell, if they all fit. `down` lowers it by that part of a cell."""
        if self.cell < _SMALLEST_LABEL + 2:
            return
        texts = [[str(value) for value in row] for row in values]
        longest = max(1, *(columns(text) for row in texts for text in row))
        size_that_fits = int(self._width_for_text / (_DIGIT_WIDTH * longest))
        preferred_size = min(max(_USUAL_LABEL, round(self.cell * _LABEL_PER_CELL)), _LARGEST_LABEL)
        size = min(preferred_size, size_that_fits)
        if size < _SMALLEST_LABEL:
            return
        for r, row in enumerate(texts):
            for c, text in enumerate(row):
                self.panel.text(self.centre(r + down, c), text, size, INK)

    def frames(self, cells: Iterable[Cell], colour: Colour, width: float = 2) -> None:
        """A frame just inside each of these cells."""
        inner = self.cell - width - 1
        for r, c in sorted(cells):
            x, y = self.centre(r, c)
            self.panel.box((x - inner / 2, y - inner / 2), (inner, inner), edge=colour, width=width)

    def touchable(self, name: str) -> None:
        """Let a click on a cell set the controls `row` and `column`."""
        self.panel.box(self.at, self.size)
        first_cell = {"row": 0, "column": 0}
        touch = Touch(name, first_cell, across=("column", self.cell), down=("row", self.cell))
        self.panel.on_touch(touch)
