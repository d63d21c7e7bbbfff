"""Widening the top row by one square, which takes the shapes of line 4 to those of line 5."""

from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import INK, MUTED, PALE
from cellbycell.display.sheet import PANEL, Panel, Point, Sheet
from cellbycell.language import tr
from cellbycell.polyomino.maths.enumeration import (
    Shape,
    columns_by_row,
    from_rows,
    shapes,
    to_corner,
    widths,
)
from cellbycell.polyomino.pictures.drawing import (
    TOP_TWO_ROWS,
    count_rows,
    draw_shape,
    square_corner,
)

_N = 4  # the number of squares before widening
_SPACING = 86  # from one shape to the next; a strip has at most four
_HEADING_HEIGHT = 26
_PADDING = 5  # in a strip, above and below its shapes

Strip = list[Shape]  # the shapes that have the same part under their top row


def _offset(shape: Shape) -> int:
    """The column in which the second row starts, counted from the start of the top row."""
    top_row, second_row = columns_by_row(shape)[:2]
    return min(second_row) - min(top_row)


def _group_into_strips(n: int, first: int) -> list[Strip]:
    """The shapes that poly(n, first) counts. Within a strip they are in order of offset."""
    if first == n:
        return [[from_rows([(0, first)])]]
    strips: dict[Shape, Strip] = {below: [] for below in shapes(n - first)}
    for shape in shapes(n):
        if widths(shape)[0] == first:
            below = to_corner([(r, c) for r, c in shape if r > 0])
            strips[below].append(shape)
    return [sorted(strip, key=_offset) for strip in strips.values()]


def _mark_added_square(panel: Panel, top_middle: Point, shape: Shape, size: int) -> None:
    """Put a dot on the rightmost square of the top row."""
    last_column = max(columns_by_row(shape)[0])
    left, top = square_corner(top_middle, shape, size, (0, last_column))
    panel.dot((left + 0.47 * size, top + 0.47 * size), 0.22 * size, INK)


def _hangs_by_last_square(shape: Shape) -> bool:
    """Does the second row start under the last square of the top row?"""
    return count_rows(shape) > 1 and _offset(shape) == widths(shape)[0] - 1


def _draw_strips(panel: Panel, strips: list[Strip], size: int, widened: bool) -> None:
    """Draw the strips. If `widened`, mark each added square, and frame the shapes that are new."""
    top = _HEADING_HEIGHT
    for strip in strips:
        height = count_rows(strip[0]) * size + 2 * _PADDING
        panel.box((0, top), (PANEL, height), PALE)
        for place, shape in enumerate(strip):
            left = 3 + place * _SPACING
            top_middle = (left + _SPACING / 2, top + _PADDING)
            draw_shape(panel, top_middle, shape, size, TOP_TWO_ROWS)
            if widened:
                _mark_added_square(panel, top_middle, shape, size)
            if widened and _hangs_by_last_square(shape):
                panel.box((left, top + 1), (_SPACING, height - 2), edge=INK, width=1.5)
        top += height + 4


def _draw(sheet: Sheet, state: State) -> str:
    first = state["first"]
    before = _group_into_strips(_N, first)
    after = _group_into_strips(_N + 1, first + 1)
    old_count = sum(map(len, before))
    new_count = sum(map(len, after))
    size = 13 if len(before) > 2 else 16

    panel = sheet.panel()
    panel.heading((2, 11), f"poly({_N}, {first}) = {old_count}")
    _draw_strips(panel, before, size, widened=False)

    panel = sheet.panel()
    panel.heading((2, 11), f"poly({_N + 1}, {first + 1}) = {new_count}")
    panel.dot((PANEL - 6, 11), 3, INK)
    panel.text((PANEL - 14, 11), tr("the added square"), 12, MUTED, "right")
    _draw_strips(panel, after, size, widened=True)
    if first == _N:
        return tr("A single row has nothing under it, so widening it makes no new shape.")
    return tr(
        "Each strip gains the one framed shape, which hangs by the added square: "
        "{old} + {gain} = {new}.",
        old=old_count,
        gain=len(after),
        new=new_count,
    )


@rebuildable
def widening() -> Explorer:
    """The shapes that poly(4, first) counts, beside those that poly(5, first + 1) counts."""
    first = Slider(name="first", low=1, high=_N, start=1)
    return Explorer(tr("Widen the top row"), 346, _draw, [first])
