"""What a board consists of: panels of marks, in pixels from each panel's top left corner.

Drawing code fills a fresh sheet for every state, so a picture cannot depend on earlier ones.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import dist
from typing import Any, Literal, NamedTuple, cast

from cellbycell.display.palette import CLEAR, INK, Colour

WIDTH = 720  # panels stand side by side up to this width, and then wrap
GAP = 20  # between panels that stand side by side
_ROW_GAP = 10
PANEL = 350  # the widest that fits a phone; two of them fill the width
DASHES = (3, 3)  # the length of a dash and of a gap, in widths of the line
BASELINE = 0.35  # how far under a label's centre its letters stand, in ems

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]


class Touch(NamedTuple):
    """What a shape stands for, and the controls that a click on it sets.

    `across` and `down` are (control, pixels). That control gains 1 for each so many pixels from
    the shape's left or top edge, so one box can stand for a whole grid of cells. With `drag`,
    the pixels count from where the pointer took hold.
    """

    name: str
    sets: Mapping[str, Any]
    across: tuple[str, float] | None = None
    down: tuple[str, float] | None = None
    drag: bool = False


class Style(NamedTuple):
    fill: Colour
    edge: Colour
    width: float
    dashed: bool = False


class Shape(NamedTuple):
    """A box is (corner, size) and a dot is (centre, radii). The others list their points."""

    kind: Literal["box", "dot", "line", "polygon", "spots"]
    points: Sequence[Point]
    style: Style
    touch: Touch | None = None


class Font(NamedTuple):
    size: float
    colour: Colour
    align: Align
    bold: bool


class Label(NamedTuple):
    at: Point
    text: str
    style: Font


class Tiles(NamedTuple):
    """A grid of coloured squares: a heat map."""

    at: Point
    cell: float
    rows: Sequence[Sequence[Colour]]
    style: None = None  # every mark has a style, by which the SVG groups them


Mark = Shape | Label | Tiles


class Panel:
    """Marks in the order that they are painted."""

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self.marks: list[Mark] = []

    def box(
        self, at: Point, size: Point, fill: Colour = CLEAR, edge: Colour = CLEAR, width: float = 1
    ) -> None:
        self.marks.append(Shape("box", (at, size), Style(fill, edge, width)))

    def dot(
        self, at: Point, radius: float, fill: Colour = CLEAR, edge: Colour = CLEAR, width: float = 1
    ) -> None:
        self.marks.append(Shape("dot", (at, (radius, radius)), Style(fill, edge, width)))

    def spots(self, centres: Iterable[Point], radius: float, colour: Colour) -> None:
        """Many plain dots, at the cost of one mark."""
        self.marks.append(Shape("spots", list(centres), Style(CLEAR, colour, 2 * radius)))

    def line(
        self, points: Iterable[Point], colour: Colour = INK, width: float = 1, dashed: bool = False
    ) -> None:
        self.marks.append(Shape("line", list(points), Style(CLEAR, colour, width, dashed)))

    def polygon(
        self, corners: Iterable[Point], fill: Colour = CLEAR, edge: Colour = CLEAR, width: float = 1
    ) -> None:
        self.marks.append(Shape("polygon", list(corners), Style(fill, edge, width)))

    def on_touch(self, touch: Touch | None) -> None:
        """Let the shape just drawn answer to the pointer."""
        self.marks[-1] = cast(Shape, self.marks[-1])._replace(touch=touch)

    def arrow(self, start: Point, tip: Point, colour: Colour = INK, width: float = 2) -> None:
        """A line that ends in a triangular head."""
        head_length = 4 + 2 * width
        scale = head_length / dist(start, tip)
        # From the middle of the head's base to its tip.
        dx = (tip[0] - start[0]) * scale
        dy = (tip[1] - start[1]) * scale
        base_x = tip[0] - dx
        base_y = tip[1] - dy
        self.line([start, (base_x, base_y)], colour, width)
        corners = [(base_x + dy / 2, base_y - dx / 2), (base_x - dy / 2, base_y + dx / 2)]
        self.polygon([tip, *corners], colour)

    def text(
        self,
        at: Point,
        text: str,
        size: float = 13,
        colour: Colour = INK,
        align: Align = "centre",
        bold: bool = False,
    ) -> None:
        """One line, centred vertically on `at`."""
        if text:
            self.marks.append(Label(at, text, Font(size, colour, align, bold)))

    def heading(self, at: Point, text: str, align: Align = "left") -> None:
        self.text(at, text, 14, INK, align, bold=True)


class Sheet:
    """A picture's panels."""

    def __init__(self, height: float) -> None:
        self.height = height
        self.panels: list[Panel] = []

    def panel(self, width: float = PANEL, height: float | None = None) -> Panel:
        """A new panel, by default as high as the sheet."""
        self.panels.append(Panel(width, height or self.height))
        return self.panels[-1]

    def arrange(self) -> tuple[Point, list[tuple[Point, Panel]]]:
        """The size of the whole and each panel's corner, as a wide screen lays them out."""
        rows = self._break_into_rows()
        width = max(map(_width_of_row, rows))
        corners = []
        top = 0.0
        for row in rows:
            left = (width - _width_of_row(row)) / 2
            for panel in row:
                corners.append(((left, top), panel))
                left += panel.width + GAP
            top += max(panel.height for panel in row) + _ROW_GAP
        return (width, top - _ROW_GAP), corners

    def _break_into_rows(self) -> list[list[Panel]]:
        rows: list[list[Panel]] = []
        for panel in self.panels:
            if rows and _width_of_row([*rows[-1], panel]) <= WIDTH:
                rows[-1].append(panel)
            else:
                rows.append([panel])
        return rows


def _width_of_row(panels: Sequence[Panel]) -> float:
    return sum(panel.width for panel in panels) + GAP * (len(panels) - 1)
