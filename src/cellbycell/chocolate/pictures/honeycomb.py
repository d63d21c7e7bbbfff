"""The one picture of the triangle of hexagons that the whole chapter uses."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from itertools import pairwise
from math import cos, pi, sin, sqrt

from cellbycell.chocolate.maths.triangle import Cell, Route, all_cells, cell_number
from cellbycell.display.palette import CLEAR, GREEN, INK, MUTED, PAPER, RULE, Colour, tint
from cellbycell.display.sheet import Panel, Point, Touch
from cellbycell.language import tr

MINT = tint(GREEN, 0.42)
ROW_PITCH = sqrt(3) / 2  # the distance between rows, in widths of a cell


def apex_to_last_row(rows: int, cell_width: float) -> int:
    """The pixels from the centre of the first row to the centre of the last."""
    return round((rows - 1) * cell_width * ROW_PITCH)


@dataclass(frozen=True)
class Honeycomb:
    """Draws cells, given as (row, column), on a panel."""

    panel: Panel
    apex: Point  # the centre of cell (1, 1)
    cell_width: float
    touch: Callable[[Cell], Touch] | None = None  # what a click on a cell does

    def centre(self, row: float, column: float) -> Point:
        middle_column = (row + 1) / 2
        x = self.apex[0] + (column - middle_column) * self.cell_width
        y = self.apex[1] + (row - 1) * self.cell_width * ROW_PITCH
        return x, y

    def draw_hexagon(
        self, cell: Cell, fill: Colour = CLEAR, edge: Colour = CLEAR, width: float = 1
    ) -> None:
        x, y = self.centre(*cell)
        radius = self.cell_width / sqrt(3)
        angles = [corner * pi / 3 for corner in range(6)]
        corners = [(x + radius * sin(angle), y + radius * cos(angle)) for angle in angles]
        self.panel.polygon(corners, fill, edge, width)
        if self.touch:
            self.panel.on_touch(self.touch(cell))

    def draw_cells(self, rows: int, mints: Container[Cell]) -> None:
        """Mint cells have a dark rim as well as a colour. They come last, to keep it whole."""
        for cell in all_cells(rows):
            if cell not in mints:
                self.draw_hexagon(cell, PAPER, RULE)
        for cell in all_cells(rows):
            if cell in mints:
                self.draw_hexagon(cell, MINT, GREEN, 1.5)

    def write(self, cell: Cell, text: str, *, bold: bool) -> None:
        """Write in a cell, at a size from 11 to 14 that fits it."""
        share_of_width = 0.44 if len(text) < 3 else 0.36
        size = min(14, max(11, round(self.cell_width * share_of_width)))
        self.panel.text(self.centre(*cell), text, size, INK if bold else MUTED, bold=bold)

    def write_cell_numbers(self, rows: int, mints: Container[Cell]) -> None:
        for cell in all_cells(rows):
            self.write(cell, str(cell_number(*cell)), bold=cell in mints)

    def write_row_numbers(self, rows: int) -> None:
        """A column of numbers down the panel's left edge, under a heading."""
        self.panel.text((16, 12), tr("row"), 12, bold=True)
        for row in range(1, rows + 1):
            _, y = self.centre(row, 1)
            self.panel.text((16, y), str(row), 12, MUTED)

    def draw_route(self, route: Route) -> None:
        """An arrow across each border on the way, clear of the numbers."""
        for start, end in pairwise(route):
            tail = self._between(start, end, 0.29)
            tip = self._between(start, end, 0.7)
            self.panel.arrow(tail, tip, INK, 2.5)

    def _between(self, start: Cell, end: Cell, fraction: float) -> Point:
        row = start[0] + fraction * (end[0] - start[0])
        column = start[1] + fraction * (end[1] - start[1])
        return self.centre(row, column)
