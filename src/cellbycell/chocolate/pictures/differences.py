"""The differences of any sequence, as bars."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from cellbycell.display.chart import Chart, choose_ticks, format_tick
from cellbycell.display.explorer import Explorer, figure, refusal
from cellbycell.display.palette import BLUE, MUTED, RULE
from cellbycell.display.sheet import Sheet
from cellbycell.language import listed, signed, tr

_MOST_TERMS = 2_000
_MOST_DIGITS = 100
_MOST_TICKS = 5


def draw_differences(chart: Chart, differences: Sequence[int], usual: int) -> None:
    """Bars from n = 1: blue above the usual difference, dark below it, and pale for it."""
    for n, difference in enumerate(differences, 1):
        if difference > usual:
            colour = BLUE
        elif difference < usual:
            colour = MUTED
        else:
            colour = RULE
        chart.bars([(n, difference)], colour)


def _is_short_integer(value: int) -> bool:
    """NumPy's and sympy's integers count too, since they have `__index__`."""
    return hasattr(value, "__index__") and abs(int(value)) < 10**_MOST_DIGITS


def differences(values: Sequence[int], blocks: Sequence[Sequence[int]] | None = None) -> Explorer:
    """The differences as bars, with the first of each block marked if blocks are given."""
    if not 2 <= len(values) <= _MOST_TERMS:
        return refusal(tr("The plot needs from 2 to {most:,} terms.", most=_MOST_TERMS))
    if not all(map(_is_short_integer, values)):
        return refusal(tr("Every term must be an integer of at most 100 digits."))
    gaps = [int(after) - int(before) for before, after in pairwise(values)]
    block_lengths = [len(block) for block in blocks or []]
    block_starts = set(accumulate(block_lengths, initial=1)) if block_lengths else set()
    bars = list(enumerate(gaps, 1))
    marked = [(n, gap) for n, gap in bars if n in block_starts]
    heights = (min(0, *gaps), max(1, *gaps))
    longest_tick = max(len(format_tick(tick)) for tick in choose_ticks(heights, _MOST_TICKS))
    left = 12 + 9 * longest_tick  # pixels for the ticks' labels

    def draw(sheet: Sheet) -> str:
        across = (0.4, len(gaps) + 0.6)
        chart = Chart(sheet.panel(), (left, 30), (330 - left, 150), across, heights)
        chart.y_axis(tr("The difference, a(n + 1) − a(n)"), choose_ticks(heights, _MOST_TICKS))
        chart.x_axis("n", choose_ticks(across, _MOST_TICKS))
        chart.bars(bars, RULE)
        chart.bars(marked, BLUE)
        # The dots stay in sight when a bar is flat, or thinner than a pixel.
        chart.dots(bars, MUTED, 1.5)
        chart.dots(marked, BLUE, 3)
        return tr("The differences are {values}.", values=listed(list(map(signed, gaps)), 12))

    return figure(tr("The differences"), 220, draw)
