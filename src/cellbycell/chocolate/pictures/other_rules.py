"""The row rule with any m in place of 3: its triangle, its differences and its closed form."""

from itertools import pairwise

from cellbycell.chocolate.maths.row_rule import (
    Case,
    ClosedForm,
    derive_closed_form,
    last_row_of_block,
    mints_in_rows,
)
from cellbycell.chocolate.maths.triangle import cell_number
from cellbycell.chocolate.pictures.differences import draw_differences
from cellbycell.chocolate.pictures.honeycomb import ROW_PITCH, Honeycomb
from cellbycell.display.chart import Chart, choose_ticks
from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import GREEN, INK, MUTED, PALE
from cellbycell.display.sheet import PANEL, Panel, Sheet
from cellbycell.language import signed, tr

_BLOCKS = 3
_PICTURE_HEIGHT = 252
_FORMULA_HEIGHT = 136
_WIDTH_FOR_NUMBERS = 22  # a narrower cell has no room for its number


def _most_rows(m: int) -> int:
    return last_row_of_block(_BLOCKS - 1, m)


def _mint_numbers(rows: int, m: int) -> list[int]:
    return [cell_number(*cell) for cell in mints_in_rows(rows, m)]


def _block_start(k: int, m: int) -> int:
    """Block k starts at the last mint of the rows before it."""
    return len(mints_in_rows(last_row_of_block(k - 1, m), m))


def _sum_as_text(*terms: tuple[int, str]) -> str:
    """Terms such as (4, "n"), (-1, "k"), (0, "") as the text "4n − k"."""
    parts = []
    for factor, letter in terms:
        if factor != 0:
            size = "" if abs(factor) == 1 and letter else str(abs(factor))
            sign = "−" if factor < 0 else "+"
            parts.append(f"{sign} {size}{letter}")
    return " ".join(parts).removeprefix("+ ") or "0"


def _draw_triangle(panel: Panel, m: int, rows: int) -> None:
    """The first rows, with a band behind every other block."""
    cell_width = _PICTURE_HEIGHT / ((_most_rows(m) + 1) * ROW_PITCH)
    comb = Honeycomb(panel, (PANEL / 2, cell_width * ROW_PITCH), cell_width)
    for k in range(_BLOCKS):
        _, top = comb.centre(last_row_of_block(k - 1, m) + 0.5, 1)
        _, bottom = comb.centre(last_row_of_block(k, m) + 0.5, 1)
        if k % 2 == 0:
            panel.box((0, top), (PANEL, bottom - top), PALE)
        panel.text((4, top + 11), tr("block {k}", k=k), 12, MUTED, "left")
    mints = set(mints_in_rows(rows, m))
    comb.draw_cells(rows, mints)
    if cell_width >= _WIDTH_FOR_NUMBERS:
        comb.write_cell_numbers(rows, mints)


def _draw_charts(panel: Panel, m: int, rows: int) -> None:
    """The differences, and under them the distance from every m-th cell.

    The axes fit the whole triangle, so that they stand still while it grows.
    """
    numbers = _mint_numbers(_most_rows(m), m)
    shown = len(mints_in_rows(rows, m))
    differences = [after - before for before, after in pairwise(numbers)]
    extras = [number - (m * n - (m - 1)) for n, number in enumerate(numbers, 1)]
    across = (0.3, len(numbers) + 0.7)
    starts = [_block_start(k, m) for k in range(_BLOCKS + 1)]

    bars = Chart(panel, (30, 25), (312, 70), across, (0, max(differences)))
    bars.y_axis(tr("The difference, a(n + 1) − a(n)"), choose_ticks(bars.y, most=4))
    draw_differences(bars, differences[: shown - 1], usual=m)

    lowest, highest = min(extras), max(1, *extras)
    steps = Chart(panel, (30, 132), (312, 82), across, (lowest - 0.4, highest + 0.2))
    steps.y_axis(f"a(n) − ({m}n − {m - 1})", choose_ticks(steps.y, most=5))
    steps.x_axis(tr("n, marked where a block starts"), starts)
    points = list(enumerate(extras[:shown], 1))
    steps.line(points, GREEN, 1)
    steps.dots(points, GREEN, 2.5)


def _write_block_formulas(panel: Panel, form: ClosedForm) -> None:
    m, linear = form.m, form.linear
    under_root = _sum_as_text((8 * m, "n"), (form.square_constant, ""))
    lines = [
        f"i(k) = k({m}k + {linear}) / 2 + {form.first_start}",
        f"k = (isqrt({under_root}) − {linear}) // {2 * m}",
        "d = n − i(k)",
    ]
    panel.box((0, 0), (PANEL, _FORMULA_HEIGHT), PALE)
    panel.heading((12, 14), tr("Find the block"))
    for place, line in enumerate(lines):
        panel.text((12, 42 + 26 * place), line, 14, INK, "left")


def _condition_as_text(case: Case) -> str:
    if case.slope == 0:
        return "d = 0"
    return "d ≤ " + _sum_as_text((case.slope, "k"), (case.offset, ""))


def _write_cases(panel: Panel, form: ClosedForm) -> None:
    panel.box((0, 0), (PANEL, _FORMULA_HEIGHT), PALE)
    panel.heading((12, 14), tr("Use the first line that fits"))
    spacing = min(26, 108 / len(form.cases))
    for place, case in enumerate(form.cases):
        y = 26 + spacing * (place + 0.5)
        value = _sum_as_text((form.m, "n"), (-form.drift, "k"), (-case.shortfall, ""))
        panel.text((12, y), _condition_as_text(case), 13, INK, "left")
        panel.text((140, y), f"a(n) = {value}", 13, INK, "left", bold=True)


def _draw(sheet: Sheet, state: State) -> str:
    m, rows = state["m"], state["rows"]
    form = derive_closed_form(m)
    _draw_triangle(sheet.panel(), m, rows)
    _draw_charts(sheet.panel(), m, rows)
    _write_block_formulas(sheet.panel(height=_FORMULA_HEIGHT), form)
    _write_cases(sheet.panel(height=_FORMULA_HEIGHT), form)
    if form.drift == 0:
        return tr("With m = {m}, the errors cancel in each block, so a(n) stays near {m}n.", m=m)
    return tr(
        "With m = {m}, each block leaves an error of {error}, so a(n) drifts away from {m}n.",
        m=m,
        error=signed(-form.drift),
    )


@rebuildable
def other_rules() -> Explorer:
    """Choose the m of the row rule, and let its triangle grow row by row."""

    def all_rows(state: State) -> int:
        return _most_rows(state["m"])

    controls = (
        Slider(name="m", low=2, high=7, start=3),
        Slider(
            name="rows", label=tr("rows"), low=1, high=all_rows, start=all_rows, frames=(1, 5, 8)
        ),
    )
    return Explorer(tr("Other row rules"), _PICTURE_HEIGHT, _draw, controls, timeline=["rows"])
