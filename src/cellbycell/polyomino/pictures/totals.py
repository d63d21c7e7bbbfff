"""How one line of the table and its gains make the next, and the four totals of each."""

from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import BLUE, GREEN, INK, MUTED, ORANGE, PALE, Colour, tint
from cellbycell.display.sheet import Panel, Point, Sheet
from cellbycell.language import tr
from cellbycell.polyomino.maths.solvers import count, poly
from cellbycell.polyomino.maths.table import line_of

_LAST_LINE = 7
_LABEL_WIDTH = 58
_COLUMN_WIDTH = 36
_TOTAL_WIDTH = 138
_BOX_HEIGHT = 28
_ROW_HEIGHT = 32  # from a line down to its gains
_OLD_Y = 46  # the middle of line n
_NEW_Y = 146  # the middle of line n + 1

# The totals a and b are also the first gain and the first entry of the next line.
_A_FILL = tint(GREEN, 0.35)
_B_FILL = tint(ORANGE, 0.45)


def _gains(n: int) -> list[int]:
    """What each entry of line n gains when its top row is widened."""
    return [count(n - first) for first in range(1, n)] + [0]


def _weighted_sum(numbers: list[int]) -> int:
    return sum(position * number for position, number in enumerate(numbers, 1))


def _draw_box(panel: Panel, centre: Point, width: int, text: str, fill: Colour = PALE) -> None:
    x, y = centre
    panel.box((x - width / 2 + 1, y - _BOX_HEIGHT / 2), (width - 2, _BOX_HEIGHT), fill)
    panel.text(centre, text, 12)


def _draw_row_labels(panel: Panel, n: int) -> None:
    for line, y in (n, _OLD_Y), (n + 1, _NEW_Y):
        panel.text((0, y), tr("line {n}", n=line), 13, INK, "left")
        panel.text((0, y + _ROW_HEIGHT), tr("gains"), 13, MUTED, "left")


def _column_middle(position: int) -> float:
    return _LABEL_WIDTH + (position - 0.5) * _COLUMN_WIDTH


def _draw_numbers(panel: Panel, y: int, numbers: list[int], first_fill: Colour = PALE) -> None:
    for position, number in enumerate(numbers, 1):
        fill = first_fill if position == 1 else PALE
        _draw_box(panel, (_column_middle(position), y), _COLUMN_WIDTH, str(number), fill)


def _draw_lines(panel: Panel, n: int) -> None:
    """Draw line n and its gains, with an arrow from each pair to the entry that is their sum."""
    _draw_row_labels(panel, n)
    panel.text((0, 16), "first", 12, MUTED, "left")
    for position in range(1, n + 2):
        panel.text((_column_middle(position), 16), str(position), 12, MUTED)
    _draw_numbers(panel, _OLD_Y, line_of(poly, n))
    _draw_numbers(panel, _OLD_Y + _ROW_HEIGHT, _gains(n))
    for position in range(1, n + 1):
        start = (_column_middle(position), _OLD_Y + _ROW_HEIGHT + 18)
        tip = (_column_middle(position + 1), _NEW_Y - 17)
        panel.arrow(start, tip, BLUE, 1.5)
    panel.text((0, 112), tr("add"), 12, BLUE, "left")
    _draw_numbers(panel, _NEW_Y, line_of(poly, n + 1), first_fill=_B_FILL)
    _draw_numbers(panel, _NEW_Y + _ROW_HEIGHT, _gains(n + 1), first_fill=_A_FILL)


def _totals(n: int) -> tuple[int, int, int, int]:
    """The sum and the weighted sum of line n, and then those of its gains."""
    line = line_of(poly, n)
    gains = _gains(n)
    return sum(line), _weighted_sum(line), sum(gains), _weighted_sum(gains)


def _draw_totals(panel: Panel, n: int) -> None:
    """Draw the four totals of line n over those of line n + 1."""
    left = _LABEL_WIDTH + _TOTAL_WIDTH / 2
    right = left + _TOTAL_WIDTH
    _draw_row_labels(panel, n)
    panel.text((left, 16), tr("sum"), 12, MUTED)
    panel.text((right, 16), tr("weighted sum"), 12, MUTED)

    a, b, c, d = _totals(n)
    _draw_box(panel, (left, _OLD_Y), _TOTAL_WIDTH, f"a = {a}", _A_FILL)
    _draw_box(panel, (right, _OLD_Y), _TOTAL_WIDTH, f"b = {b}", _B_FILL)
    _draw_box(panel, (left, _OLD_Y + _ROW_HEIGHT), _TOTAL_WIDTH, f"c = {c}")
    _draw_box(panel, (right, _OLD_Y + _ROW_HEIGHT), _TOTAL_WIDTH, f"d = {d}")
    middle = (left + right) / 2
    panel.arrow((middle, _OLD_Y + _ROW_HEIGHT + 18), (middle, _NEW_Y - 17), BLUE, 1.5)

    a, b, c, d = _totals(n + 1)
    _draw_box(panel, (left, _NEW_Y), _TOTAL_WIDTH, f"a′ = {a}")
    _draw_box(panel, (right, _NEW_Y), _TOTAL_WIDTH, f"b′ = {b}")
    _draw_box(panel, (left, _NEW_Y + _ROW_HEIGHT), _TOTAL_WIDTH, f"c′ = {c}")
    _draw_box(panel, (right, _NEW_Y + _ROW_HEIGHT), _TOTAL_WIDTH, f"d′ = {d}")


def _draw(sheet: Sheet, state: State) -> str:
    n = state["n"]
    _draw_lines(sheet.panel(), n)
    _draw_totals(sheet.panel(), n)
    a, b, c, _ = _totals(n)
    return tr(
        "The line gets wider, but the totals are still four, and a′ = {a} + {b} + {c} = {total}.",
        a=a,
        b=b,
        c=c,
        total=count(n + 1),
    )


@rebuildable
def next_line() -> Explorer:
    """A line of the table and its gains make the next line, beside the four totals of each."""
    n = Slider(name="n", low=1, high=_LAST_LINE, start=4)
    return Explorer(tr("From one line to the next"), 198, _draw, [n], timeline=["n"], pace=1.2)
