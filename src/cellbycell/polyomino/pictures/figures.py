"""Chapter 3's pictures of whole shapes."""

from collections.abc import Collection, Iterable

from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, figure, rebuildable, refusal
from cellbycell.display.palette import GREEN, MUTED, RED, tint
from cellbycell.display.sheet import PANEL, Panel, Point, Sheet
from cellbycell.language import tr
from cellbycell.polyomino.maths.enumeration import Square, from_rows, shapes, to_corner, widths
from cellbycell.polyomino.maths.sampling import random_shape
from cellbycell.polyomino.maths.solvers import count
from cellbycell.polyomino.pictures.drawing import (
    SECOND_ROW,
    TOP_ROW,
    TOP_TWO_ROWS,
    count_columns,
    count_rows,
    draw_shape,
)

_MOST_IN_GALLERY = 250
_LONGEST_IN_GALLERY = 20  # rows or columns
_LARGEST_N_DRAWN = 5  # in a report on a wrong answer
_DIGITS_PER_LINE = 25


def _draw_cross(panel: Panel, centre: Point) -> None:
    """Mark a fault. It is a cross because a Korean reader takes a red ring to mean "right"."""
    x, y = centre
    panel.line([(x - 7, y - 7), (x + 7, y + 7)], RED, 3)
    panel.line([(x - 7, y + 7), (x + 7, y - 7)], RED, 3)


def what_counts() -> Explorer:
    """A valid shape, a shape with a broken row, and squares joined only at a corner."""
    valid = from_rows([(1, 2), (0, 4), (2, 1)])
    with_gap = (valid - {(0, 2)}) | {(0, 3)}
    in_two_pieces = from_rows([(0, 2), (2, 2), (1, 3)])

    def draw(sheet: Sheet) -> str:
        panel = sheet.panel()
        draw_shape(panel, (55, 6), valid, 25)
        panel.heading((55, 98), tr("Allowed"), "centre")

        draw_shape(panel, (175, 6), with_gap, 25)
        _draw_cross(panel, (187, 18))
        panel.heading((175, 98), tr("Not allowed"), "centre")
        panel.text((175, 117), tr("a row has a gap"), 13, MUTED)

        draw_shape(panel, (295, 6), in_two_pieces, 25)
        _draw_cross(panel, (294, 30))
        panel.heading((295, 98), tr("Not allowed"), "centre")
        panel.text((295, 117), tr("two pieces"), 13, MUTED)
        return tr("Squares that touch only at a corner are not joined.")

    return figure(tr("Which polyominoes are allowed"), 128, draw)


def gallery(shapes: Iterable[Collection[Square]], blue_top: bool = False) -> Explorer:
    """Up to 250 shapes, each over the widths of its rows."""
    shown = [to_corner(shape) for shape in shapes]
    if not 1 <= len(shown) <= _MOST_IN_GALLERY:
        return refusal(tr("A gallery shows 1 to 250 shapes, not {count}.", count=len(shown)))
    most_columns = max(map(count_columns, shown))
    most_rows = max(map(count_rows, shown))
    if max(most_columns, most_rows) > _LONGEST_IN_GALLERY:
        return refusal(tr("A shape in a gallery can have at most 20 rows and 20 columns."))
    preferred_size = 24 if len(shown) <= 6 else 13
    size = min(preferred_size, PANEL // most_columns)
    label_width = 12 * most_rows
    panel_width = max(most_columns * size, label_width)
    floor = 4 + most_rows * size  # all the shapes stand on this line
    row_colours = [SECOND_ROW] if blue_top else []

    def draw(sheet: Sheet) -> str:
        for shape in shown:
            panel = sheet.panel(panel_width)
            top = floor - count_rows(shape) * size
            draw_shape(panel, (panel_width / 2, top), shape, size, row_colours)
            label = " ".join(str(width) for width in widths(shape))
            panel.text((panel_width / 2, floor + 11), label, 11, MUTED)
        return tr("Shapes: {count}. Under each are its row widths, from the top.", count=len(shown))

    return figure(tr("A gallery of shapes"), floor + 20, draw)


def peeling() -> Explorer:
    """A shape taken apart into its top row, the rest, and an offset."""
    rows = [(2, 2), (0, 3), (1, 1), (1, 2)]

    def draw(sheet: Sheet) -> str:
        whole = sheet.panel(190)
        draw_shape(whole, (60, 6), from_rows(rows), 26, TOP_TWO_ROWS)
        whole.text((165, 58), "=", 22, MUTED)

        parts = sheet.panel()
        draw_shape(parts, (40, 45), from_rows(rows[:1]), 26, [TOP_ROW])
        parts.text((40, 112), "first = 2", 13, MUTED)
        parts.text((96, 58), "+", 20, MUTED)
        draw_shape(parts, (166, 19), from_rows(rows[1:]), 26, [SECOND_ROW])
        parts.text((166, 112), "second = 3", 13, MUTED)
        parts.text((236, 58), "+", 20, MUTED)
        parts.text((300, 58), "offset = −2", 15)
        return tr("A shape is a top row, a smaller shape, and the offset at which they join.")

    return figure(tr("Removing the top row"), 124, draw)


@rebuildable
def random_shapes() -> Explorer:
    """Uniformly random shapes, by size and seed."""

    def draw(sheet: Sheet, state: State) -> str:
        shape = random_shape(state["n"], state["seed"])
        longest_side = max(count_rows(shape), count_columns(shape))
        size = min(24, 290 / longest_side)
        draw_shape(sheet.panel(), (PANEL / 2, 4), shape, size)
        return tr("One random shape, with n = {n}.", n=state["n"])

    controls = (
        Slider(name="n", low=1, high=400, start=40, frames=(5, 10, 20, 40, 100)),
        Slider(name="seed", label=tr("example"), low=1, high=99, frames=range(1, 7)),
    )
    return Explorer(tr("A random shape"), 300, draw, controls)


def _exact_count(n: int) -> Explorer:
    """A count of up to 50 digits on two lines, with the seven that the judge wants marked."""
    digits = str(count(n))
    upper_line = digits[:-_DIGITS_PER_LINE]
    lower_line = digits[-_DIGITS_PER_LINE:-7]
    last_seven = digits[-7:]

    def draw(sheet: Sheet) -> str:
        panel = sheet.panel()
        panel.heading((2, 12 if upper_line else 36), f"a({n}) =")
        panel.text((340, 12), upper_line, 16, MUTED, "right")
        panel.text((262, 36), lower_line, 16, MUTED, "right")
        panel.box((264, 24), (80, 24), tint(GREEN, 0.3))
        panel.text((340, 36), last_seven, 16, align="right")
        return tr("These are too many shapes to draw. Only the last seven digits are needed.")

    return figure(tr("The exact count"), 52, draw)


def failing_query(queries: list[int]) -> Explorer:
    """All the shapes of the last query or, if they are too many, their exact number."""
    n = queries[-1]
    return gallery(shapes(n)) if n <= _LARGEST_N_DRAWN else _exact_count(n)
