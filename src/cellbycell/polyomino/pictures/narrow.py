"""What a limit on the rows' width does to the shapes, the recurrence and the growth."""

from itertools import pairwise
from textwrap import wrap

from cellbycell.display.chart import Chart
from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import BLUE, GREEN, INK, MUTED, ORANGE
from cellbycell.display.sheet import PANEL, Panel, Sheet
from cellbycell.language import tr
from cellbycell.polyomino.maths.enumeration import widths
from cellbycell.polyomino.maths.sampling import random_shape
from cellbycell.polyomino.maths.table import Table, counts_of, make_table
from cellbycell.polyomino.pictures.drawing import OTHER_ROWS, count_columns, count_rows, draw_shape
from cellbycell.sequences.equations import recurrence_text
from cellbycell.sequences.maths.growth import growth_rate
from cellbycell.sequences.maths.linear import LinearRecurrence, find_linear_recurrence

_HEIGHT = 320
_SQUARES = 24  # in each random shape
_SEEDS = (1, 2, 3)
_TERMS_FOR_GUESS = 50  # 30 determine the longest recurrence, and the others check it
_TERMS_PLOTTED = 16
_LETTERS_PER_LINE = 43
_UNLIMITED_COEFFICIENTS = (5, -7, 4)  # of the recurrence when rows may have any width
_NO_BREAK_SPACE = "\u00a0"


def _draw_shapes(panel: Panel, table: Table, widest: int) -> None:
    """Draw random shapes side by side, with the rows that reach the limit in orange."""
    panel.text((2, 10), tr("Random shapes of {n} squares", n=_SQUARES), 13, INK, "left", bold=True)
    panel.text((2, 30), tr("An orange row is as wide as the limit."), 12, MUTED, "left")
    shapes = [random_shape(_SQUARES, seed, table) for seed in _SEEDS]
    top = 48
    columns = sum(map(count_columns, shapes))
    rows = max(map(count_rows, shapes))
    size = min(14, PANEL / (columns + len(shapes)), (_HEIGHT - top) / rows)
    gap = (PANEL - columns * size) / len(shapes)
    left = 0.0
    for shape in shapes:
        room = count_columns(shape) * size + gap
        colours = [ORANGE if width == widest else OTHER_ROWS for width in widths(shape)]
        draw_shape(panel, (left + room / 2, top), shape, size, colours)
        left += room


def _draw_recurrence(panel: Panel, recurrence: LinearRecurrence) -> None:
    heading = tr("{count} terms, from n = {n} on", count=recurrence.order, n=recurrence.origin)
    panel.text((2, 10), heading, 13, INK, "left", bold=True)
    # A line may break before a plus sign, but not after it.
    equation = recurrence_text(recurrence.coefficients).replace("+ ", f"+{_NO_BREAK_SPACE}")
    for number, line in enumerate(wrap(equation, _LETTERS_PER_LINE)):
        panel.text((2, 30 + 17 * number), line, 12, INK, "left")


def _draw_ratios(panel: Panel, counts: list[int], growth: float) -> None:
    """Plot each count over the one before, with the growth under this limit and under none."""
    chart = Chart(panel, (34, 140), (308, 142), x=(1, _TERMS_PLOTTED), y=(1.9, 3.4))
    chart.x_axis("n")
    chart.y_axis("a(n) / a(n − 1)", ticks=(2, 2.5, 3))

    unlimited = growth_rate(_UNLIMITED_COEFFICIENTS)
    chart.line([(1, unlimited), (_TERMS_PLOTTED, unlimited)], MUTED, 1, dashed=True)
    x, y = chart.at(_TERMS_PLOTTED, unlimited)
    panel.text((x, y - 12), tr("no limit: {growth:.4f}", growth=unlimited), 12, MUTED, "right")

    chart.line([(1, growth), (_TERMS_PLOTTED, growth)], BLUE, 1)
    x, y = chart.at(_TERMS_PLOTTED, growth)
    panel.text((x, y + 14), f"{growth:.4f}", 13, BLUE, "right", bold=True)

    neighbours = pairwise(counts[:_TERMS_PLOTTED])
    ratios = [(n, later / earlier) for n, (earlier, later) in enumerate(neighbours, 2)]
    chart.line(ratios, GREEN, 1.5)
    chart.dots(ratios, GREEN)


def _draw(sheet: Sheet, state: State) -> str:
    widest = state["widest"]
    table = make_table(widest=widest)
    counts = counts_of(table, _TERMS_FOR_GUESS)
    recurrence = find_linear_recurrence(counts, first=1)
    assert recurrence is not None, "every limit on the slider has a recurrence"
    growth = growth_rate(recurrence.coefficients)

    _draw_shapes(sheet.panel(), table, widest)
    panel = sheet.panel()
    _draw_recurrence(panel, recurrence)
    _draw_ratios(panel, counts, growth)
    return tr(
        "With no row wider than {widest}, the counts start {counts}. The recurrence has "
        "{order} terms, and each square multiplies the count by about {growth:.4f}.",
        widest=widest,
        counts=", ".join(map(str, counts[:9])),
        order=recurrence.order,
        growth=growth,
    )


@rebuildable
def narrow_rows() -> Explorer:
    """Shapes with no row wider than a limit, with their recurrence and their growth."""
    widest = Slider(name="widest", label=tr("widest row"), low=2, high=8, start=4)
    return Explorer(tr("Limit the width of a row"), _HEIGHT, _draw, [widest])
