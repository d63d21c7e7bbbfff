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
    FILLED,
    TOP_TWO_ROWS,
    count_columns,
    count_rows,
    draw_shape,
    square_corner,
)

_N = 4  # the number of squares before widening
_SQUARE = 11  # pixels
_HEADING_HEIGHT = 26
_PADDING = 6  # in a strip, above and below its shapes

# A strip holds up to three shapes before widening, an arrow, and up to four shapes after it.
_OLD_SPACING = 40
_NEW_LEFT = 136
_NEW_SPACING = 53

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


def _mark_added_square(panel: Panel, top_middle: Point, shape: Shape) -> None:
    """Put a dot on the rightmost square of the top row."""
    last_column = max(columns_by_row(shape)[0])
    left, top = square_corner(top_middle, shape, _SQUARE, (0, last_column))
    half_side = _SQUARE * FILLED / 2
    panel.dot((left + half_side, top + half_side), 2.5, INK)


def _hangs_by_last_square(shape: Shape) -> bool:
    """Does the second row start under the last square of the top row?"""
    return count_rows(shape) > 1 and _offset(shape) == widths(shape)[0] - 1


def _middle(left: int, spacing: int, place: int, shape: Shape) -> float:
    """The x for the middle of a shape in a strip. A one-row shape may need more than `spacing`."""
    room = max(spacing, count_columns(shape) * _SQUARE + 4)
    return left + place * spacing + room / 2


def _draw_strip(panel: Panel, top: int, old: Strip, new: Strip) -> int:
    """Draw the shapes before and after widening, framing the new one. Returns the height used."""
    height = count_rows(old[0]) * _SQUARE + 2 * _PADDING
    panel.box((0, top), (PANEL, height), PALE)
    for place, shape in enumerate(old):
        top_middle = (_middle(0, _OLD_SPACING, place, shape), top + _PADDING)
        draw_shape(panel, top_middle, shape, _SQUARE, TOP_TWO_ROWS)
    y = top + height / 2
    panel.arrow((_NEW_LEFT - 14, y), (_NEW_LEFT - 1, y), MUTED, 1.2)
    for place, shape in enumerate(new):
        top_middle = (_middle(_NEW_LEFT, _NEW_SPACING, place, shape), top + _PADDING)
        draw_shape(panel, top_middle, shape, _SQUARE, TOP_TWO_ROWS)
        _mark_added_square(panel, top_middle, shape)
        if _hangs_by_last_square(shape):
            corner = (_NEW_LEFT + place * _NEW_SPACING, top + 1)
            panel.box(corner, (_NEW_SPACING, height - 2), edge=INK, width=1.2)
    return height


def _draw(sheet: Sheet, state: State) -> str:
    first = state["first"]
    before = _group_into_strips(_N, first)
    after = _group_into_strips(_N + 1, first + 1)
    old_count = sum(map(len, before))
    new_count = sum(map(len, after))

    panel = sheet.panel()
    panel.text((2, 11), f"poly({_N}, {first}) = {old_count}", 13, INK, "left", bold=True)
    heading = f"poly({_N + 1}, {first + 1}) = {new_count}"
    panel.text((_NEW_LEFT + 6, 11), heading, 13, INK, "left", bold=True)
    top = _HEADING_HEIGHT
    for old, new in zip(before, after, strict=True):
        top += _draw_strip(panel, top, old, new) + 4

    if first == _N:
        return tr("A single row has nothing under it, so widening it makes no new shape.")
    return tr(
        "A dot marks the added square. Each strip gains one shape, in a frame, that hangs by it: "
        "{old} + {gain} = {new}.",
        old=old_count,
        gain=len(after),
        new=new_count,
    )


@rebuildable
def widening() -> Explorer:
    """The shapes that poly(4, first) counts, beside those that poly(5, first + 1) counts."""
    first = Slider(name="first", low=1, high=_N, start=1)
    return Explorer(tr("Widen the top row"), 320, _draw, [first])
