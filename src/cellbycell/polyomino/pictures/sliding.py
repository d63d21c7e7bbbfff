"""One row sliding under another, and the offsets at which the two join."""

from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import INK, MUTED, PALE, RED
from cellbycell.display.sheet import PANEL, Panel, Sheet, Touch
from cellbycell.language import signed, tr
from cellbycell.polyomino.maths.enumeration import from_rows
from cellbycell.polyomino.maths.table import joining_offsets
from cellbycell.polyomino.pictures.drawing import SECOND_ROW, TOP_ROW, TOP_TWO_ROWS, draw_shape

_WIDEST = 4
_SEAM = 100  # the y at which the two rows meet
_CARD_WIDTH = 83
_CARD_HEIGHT = 68


def _draw_bracket(panel: Panel, left: float, right: float) -> None:
    """Draw a bracket over the numbers of some columns."""
    left += 2
    right -= 2
    panel.line([(left, 38), (left, 32), (right, 32), (right, 38)], INK, 1.5)


def _draw_rows(panel: Panel, first: int, second: int, offset: int) -> None:
    """Draw the two rows under numbered columns, with a bar on each column that they share."""
    columns = range(-second - 1, first + second + 1)
    size = min(34, 340 // len(columns))

    def left_of(column: float) -> float:
        return PANEL / 2 + (column - first / 2) * size

    for column in columns:
        at = (left_of(column + 0.5), 50)
        if column == offset:
            panel.text(at, signed(column), 13, INK, bold=True)
        else:
            panel.text(at, signed(column), 12, MUTED)
    if second > 1:
        _draw_bracket(panel, left_of(1 - second), left_of(0))
        panel.text((left_of(0) - 6, 19), "second − 1", 13, INK, "right")
    _draw_bracket(panel, left_of(0), left_of(first))
    panel.text((left_of(0) + 6, 19), "first", 13, INK, "left")

    upper = from_rows([(0, first)])
    lower = from_rows([(0, second)])
    draw_shape(panel, (left_of(first / 2), _SEAM - size), upper, size, [TOP_ROW])
    draw_shape(panel, (left_of(offset + second / 2), _SEAM), lower, size, [SECOND_ROW])
    # An invisible handle, tall enough for a finger.
    panel.box((left_of(offset), _SEAM - 6), (second * size, 48))
    name = tr("Drag the lower row")
    panel.on_touch(Touch(name, {"offset": offset}, across=("offset", size), drag=True))

    shared = range(max(0, offset), min(first, offset + second))
    for column in shared:
        panel.box((left_of(column) + 4, _SEAM - 3.5), (size - 10, 5), INK)
    if shared:
        panel.text((PANEL / 2, 164), tr("Joined"), 14, INK, bold=True)
    else:
        panel.text((PANEL / 2, 164), tr("Not joined"), 14, RED, bold=True)


def _draw_cards(panel: Panel, top: int, offsets: range, state: State) -> None:
    """Draw a card for each of these offsets. A click on a card chooses its offset."""
    first = state["first"]
    second = state["second"]
    most_columns = first + second - 1
    size = min(16, 76 // most_columns)
    for place, offset in enumerate(offsets):
        left = 2 + place * (_CARD_WIDTH + 4)
        middle = left + _CARD_WIDTH / 2
        chosen = offset == state["offset"]
        name = tr("offset {offset}", offset=signed(offset))
        panel.box((left, top), (_CARD_WIDTH, _CARD_HEIGHT), PALE, INK if chosen else PALE, 2)
        panel.on_touch(Touch(name, {"offset": offset}))
        rows = from_rows([(0, first), (offset, second)])
        draw_shape(panel, (middle, top + 10), rows, size, TOP_TWO_ROWS)
        panel.text((middle, top + 55), name, 12, INK if chosen else MUTED, bold=chosen)


def _draw(sheet: Sheet, state: State) -> str:
    first = state["first"]
    second = state["second"]
    _draw_rows(sheet.panel(), first, second, state["offset"])

    offsets = joining_offsets(first, second)
    sticking_out = range(offsets.start, 0)
    underneath = range(offsets.stop)
    panel = sheet.panel()
    heading = tr("Sticks out to the left: second − 1 = {count}", count=len(sticking_out))
    panel.text((2, 10), heading, 13, INK, "left")
    _draw_cards(panel, 22, sticking_out, state)
    heading = tr("Starts under the upper row: first = {count}", count=len(underneath))
    panel.text((2, 108), heading, 13, INK, "left")
    _draw_cards(panel, 120, underneath, state)
    return tr(
        "Number of offsets that join: {left} + {under} = {count}.",
        left=len(sticking_out),
        under=len(underneath),
        count=len(offsets),
    )


def _press_arrow(state: State, right: int, down: int) -> State:
    return {"offset": state["offset"] + right, "second": state["second"] - down}


@rebuildable
def slide_rows() -> Explorer:
    """One row sliding under another, and every offset at which they are joined."""
    controls = (
        Slider(name="first", low=1, high=_WIDEST, start=2),
        Slider(name="second", low=1, high=_WIDEST, start=3),
        Slider(
            name="offset",
            low=lambda state: -state["second"] - 1,
            high=lambda state: state["first"] + 1,
            start=-1,
        ),
    )
    return Explorer(tr("Slide the rows"), 192, _draw, controls, arrows=_press_arrow)
