"""A rectangular grid of cells on a panel."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt

from cellbycell.display.controls import Slider, State
from cellbycell.display.palette import GREEN, INK, MUTED, PAPER, RULE, Colour, tint
from cellbycell.display.sheet import Panel, Point, Tiles, Touch
from cellbycell.language import columns, tr

Cell = tuple[int, int]
_SHADES = [tint(GREEN, 0.14 + 0.06 * level) for level in range(8)]
_SMALLEST_LABEL = 11
_LETTER = 0.64  # the width of a digit in a wide font, in ems


def shade(value: float, largest: float) -> Colour:
    """Paper for 0, a clear step from there to anything more, and darkest at `largest`."""
    return _SHADES[round(7 * sqrt(value / max(value, largest)))] if value > 0 else PAPER


def cell_arrows(state: State, right: int, down: int) -> State:
    """The arrow keys of an explorer that has `cell_sliders`."""
    return {"row": state["row"] + down, "column": state["column"] + right}


def cell_sliders(rows: int, columns: int, start: Cell = (0, 0)) -> list[Slider]:
    """The controls that `Grid.touchable` sets."""
    return [
        Slider(name="row", label=tr("row"), low=0, high=rows - 1, start=start[0], frames=()),
        Slider(
            name="column", label=tr("column"), low=0, high=columns - 1, start=start[1], frames=()
        ),
    ]


@dataclass(frozen=True)
class Grid:
    panel: Panel
    at: Point
    cell: float  # the side of one
    rows: int
    columns: int

    def centre(self, r: float, c: float) -> Point:
        return self.at[0] + (c + 0.5) * self.cell, self.at[1] + (r + 0.5) * self.cell

    def fill(self, colours: Sequence[Sequence[Colour]]) -> None:
        self.panel.marks.append(Tiles(self.at, self.cell, colours))

    def lines(self) -> None:
        """The borders of the cells or, if they are tiny, of the whole."""
        (left, top), (right, bottom) = self.at, self.centre(self.rows - 0.5, self.columns - 0.5)
        self.panel.box(self.at, (right - left, bottom - top), edge=RULE)
        if self.cell >= 12:
            for y in (top + r * self.cell for r in range(1, self.rows)):
                self.panel.line([(left, y), (right, y)], RULE)
            for x in (left + c * self.cell for c in range(1, self.columns)):
                self.panel.line([(x, top), (x, bottom)], RULE)

    def indices(self) -> None:
        """Row and column numbers, left of and above the grid."""
        every = 1 if self.cell >= 18 else 5
        for r in range(0, self.rows, every):
            self.panel.text((self.at[0] - 10, self.centre(r, 0)[1]), str(r), 12, MUTED)
        for c in range(0, self.columns, every):
            self.panel.text((self.centre(0, c)[0], self.at[1] - 10), str(c), 12, MUTED)

    @property
    def room(self) -> int:
        """How many digits fit in a cell."""
        return max(1, int((self.cell - 0.5) / (_LETTER * _SMALLEST_LABEL)))

    def labels(self, values: Sequence[Sequence[object]], down: float = 0) -> None:
        """Write a value in each cell, moved `down` by that part of it, if they all fit."""
        if self.cell < _SMALLEST_LABEL + 2:
            return
        texts = [list(map(str, row)) for row in values]
        letters = max(columns(text) for row in texts for text in row)
        fits = int((self.cell - 0.5) / (_LETTER * max(1, letters)))
        size = min(20, max(12, round(self.cell * 0.38)), fits)
        if size >= _SMALLEST_LABEL:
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
        self.panel.box(self.at, (self.columns * self.cell, self.rows * self.cell))
        across, down = ("column", self.cell), ("row", self.cell)
        self.panel.on_touch(Touch(name, {"row": 0, "column": 0}, across, down))
