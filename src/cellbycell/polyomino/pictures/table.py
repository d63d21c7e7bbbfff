"""The explorer of the table: what one entry is made of."""

from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import BLUE, INK, MUTED, PALE, tint
from cellbycell.display.sheet import PANEL, Panel, Sheet, Touch
from cellbycell.language import tr
from cellbycell.polyomino.maths.enumeration import Shape, shapes, widths
from cellbycell.polyomino.maths.solvers import poly
from cellbycell.polyomino.maths.table import usual_weight
from cellbycell.polyomino.pictures.drawing import (
    TOP_TWO_ROWS,
    count_columns,
    count_rows,
    draw_shape,
)

_LINES = 6
_COLUMN_WIDTH = 52
_LINE_HEIGHT = 40
_SQUARE = 11  # a phone cannot show a smaller one clearly


def _draw_entry(panel: Panel, n: int, first: int, chosen: State) -> None:
    """Draw one entry. If the chosen entry is made from it, it is blue and shows its weight."""
    left = first * _COLUMN_WIDTH - 14
    top = n * _LINE_HEIGHT
    is_chosen = (n, first) == (chosen["n"], chosen["first"])
    is_used = n == chosen["n"] - chosen["first"]
    fill = tint(BLUE, 0.22) if is_used else PALE
    edge = INK if is_chosen else fill
    panel.box((left, top), (_COLUMN_WIDTH - 3, _LINE_HEIGHT - 3), fill, edge, 2)
    panel.on_touch(Touch(f"poly({n}, {first})", {"n": n, "first": first}))
    if is_used:
        weight = usual_weight(chosen["first"], first)
        panel.text((left + 3, top + 19), f"{weight}×", 12, BLUE, "left", bold=True)
    panel.text((left + 44, top + 19), str(poly(n, first)), 14, INK, "right", bold=is_chosen)


def _draw_table(panel: Panel, chosen: State) -> None:
    panel.text((190, 10), "first", 13, MUTED)
    panel.text((8, 160), "n", 13, MUTED)
    for number in range(1, _LINES + 1):
        panel.text((11 + number * _COLUMN_WIDTH, 28), str(number), 13, MUTED)
        panel.text((26, 19 + number * _LINE_HEIGHT), str(number), 13, MUTED)
    for n in range(1, _LINES + 1):
        for first in range(1, n + 1):
            _draw_entry(panel, n, first, chosen)


def _draw_group(panel: Panel, top: int, label: str, group: list[Shape]) -> int:
    """Draw the label over as many shapes as fit side by side, and return the height used."""
    spacing = _SQUARE * (1 + max(map(count_columns, group)))
    shown = group[: PANEL // spacing]
    panel.text((0, top + 9), label, 13, BLUE, "left")
    if len(shown) < len(group):
        panel.text((PANEL, top + 9), tr("{count} shown", count=len(shown)), 13, MUTED, "right")
    for place, shape in enumerate(shown):
        draw_shape(panel, ((place + 0.5) * spacing, top + 20), shape, _SQUARE, TOP_TWO_ROWS)
    return 28 + _SQUARE * max(map(count_rows, shown))


def _draw(sheet: Sheet, state: State) -> str:
    n = state["n"]
    first = state["first"]
    _draw_table(sheet.panel(height=282), state)

    panel = sheet.panel()
    counted = [shape for shape in shapes(n) if widths(shape)[0] == first]
    if first == n:
        _draw_group(panel, 0, tr("The base case"), counted)
        return f"poly({n}, {first}) = {len(counted)}."
    top = 0
    products = []
    for second in range(1, n - first + 1):
        group = [shape for shape in counted if widths(shape)[1] == second]
        weight = usual_weight(first, second)
        label = f"{weight} × poly({n - first}, {second}) = {len(group)}"
        top += _draw_group(panel, top, label, group)
        products.append(f"{weight}·{poly(n - first, second)}")
    return f"poly({n}, {first}) = {' + '.join(products)} = {len(counted)}."


def _press_arrow(state: State, right: int, down: int) -> State:
    return {"n": state["n"] + down, "first": state["first"] + right}


@rebuildable
def inside_table() -> Explorer:
    """One entry of the table: the entries that it is made of, and the shapes that it counts."""
    controls = (
        Slider(name="n", low=1, high=_LINES, start=5),
        Slider(name="first", low=1, high=lambda state: state["n"], start=2),
    )
    return Explorer(tr("Inside the table"), 360, _draw, controls, arrows=_press_arrow)
