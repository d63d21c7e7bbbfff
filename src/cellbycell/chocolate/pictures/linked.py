"""The linked views: one mint in the triangle, among the differences and in the formulas."""

from cellbycell.chocolate.maths.solvers import block_of, block_start, extra_after, nth_mint
from cellbycell.chocolate.maths.triangle import Cell, cell_at, cell_number, find_mints
from cellbycell.chocolate.pictures.differences import draw_differences
from cellbycell.chocolate.pictures.honeycomb import Honeycomb
from cellbycell.display.chart import Chart
from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import BLUE, INK, ORANGE, PALE
from cellbycell.display.sheet import PANEL, Panel, Sheet, Touch
from cellbycell.language import tr

_ROWS = 14
_MINTS = 35  # those rows have 105 cells, so every group of three is whole


def _state_of(number: int) -> State:
    """The group of three that holds this cell, as `n`, and its `place` there, from 1 to 3."""
    groups_before, cells_before = divmod(number - 1, 3)
    return {"n": groups_before + 1, "place": cells_before + 1}


def _touch(cell: Cell) -> Touch:
    number = cell_number(*cell)
    return Touch(tr("Cell {cell}", cell=number), _state_of(number))


def _draw_triangle(panel: Panel, n: int, place: int) -> None:
    mints = find_mints(_ROWS)
    group = [cell_at(number) for number in range(3 * n - 2, 3 * n + 1)]
    comb = Honeycomb(panel, (PANEL / 2, 24), 24.6, _touch)
    comb.draw_cells(_ROWS, mints)
    for cell in group:
        comb.draw_hexagon(cell, edge=ORANGE, width=3)
    panel.dot(comb.centre(*group[place - 1]), 10, edge=INK)
    comb.write_cell_numbers(_ROWS, mints)


def _draw_chart(panel: Panel, chosen: int) -> None:
    starts = [block_start(k) for k in range(block_of(_MINTS) + 1)]
    chart = Chart(panel, (24, 26), (320, 110), (0.5, _MINTS + 0.5), (0, 5))
    chart.y_axis(tr("The difference, a(n + 1) − a(n)"), (2, 3, 4))
    chart.x_axis("n", starts)
    for k, start in enumerate(starts[:-1]):
        panel.text(chart.at(start - 0.4, 4.7), f"k={k}", 12, BLUE, "left")
    differences = [nth_mint(n + 1) - nth_mint(n) for n in range(1, _MINTS + 1)]
    draw_differences(chart, differences, usual=3)
    panel.dot(chart.at(chosen, 0), 5, ORANGE, INK)


def _write_formulas(panel: Panel, n: int) -> None:
    k = block_of(n)
    d = n - block_start(k)
    extra = extra_after(d, k)
    panel.box((2, 190), (PANEL - 4, 84), PALE)
    panel.text((12, 208), f"k = (isqrt(24·{n} + 1) − 5) // 6 = {k}", 13, INK, "left")
    panel.text((12, 232), f"d = {n} − i({k}) = {n} − {block_start(k)} = {d}", 13, INK, "left")
    panel.heading((12, 256), f"a({n}) = 3·{n} − 2 + {extra} = {3 * n - 2 + extra}")


def _draw(sheet: Sheet, state: State) -> str:
    n = state["n"]
    _draw_triangle(sheet.panel(), n, state["place"])
    panel = sheet.panel(height=280)
    _draw_chart(panel, n)
    _write_formulas(panel, n)
    return tr("Mint {n} is cell {cell}, in block {k}.", n=n, cell=nth_mint(n), k=block_of(n))


@rebuildable
def linked_views() -> Explorer:
    """Choose a mint by a click, by the arrow keys, or with the slider."""

    def follow_arrow(state: State, right: int, down: int) -> State:
        return {"n": state["n"] + right + down}

    def place_of_the_mint(state: State) -> int:
        return int(_state_of(nth_mint(state["n"]))["place"])

    slider = Slider(name="n", low=1, high=_MINTS, start=18)
    # This control is hidden. A click sets it, so that the ring goes to the cell that was clicked.
    place = Slider(name="place", low=1, high=3, start=place_of_the_mint, when=lambda _: False)
    return Explorer(tr("The solver at work"), 326, _draw, [slider, place], arrows=follow_arrow)
