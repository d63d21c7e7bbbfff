"""A board on which a sequence grows term by term, with its rule drawn over it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cellbycell.display.chart import Chart
from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import BLUE, GREEN, MUTED, ORANGE, PAPER, RULE
from cellbycell.display.sheet import Panel, Point, Sheet
from cellbycell.errors import InputError
from cellbycell.language import shortened, signed, tr
from cellbycell.sequences.equations import state_guess
from cellbycell.sequences.maths.blocks import GrowingBlocks, length_of
from cellbycell.sequences.maths.growth import MAX_ORDER, growth_rate
from cellbycell.sequences.maths.linear import LinearRecurrence
from cellbycell.sequences.maths.search import Pattern, find_pattern
from cellbycell.sequences.maths.varying import VaryingRecurrence

_MOST_DRAWN = 200
_DRAWN_AT_FIRST = 40
_PREDICTIONS = 5  # terms beyond the reader's
_LARGEST_RATIO = 10**100  # well within a float
_LEAST_RATE = 1.001  # a computed rate below this is taken for 1, with no growth by a factor
_HEIGHT = 250

Values = dict[int, float]  # by n


@dataclass(frozen=True)
class _Plot:
    """One chart's numbers."""

    title: str
    given: Values  # from the reader's terms
    guessed: Values  # from the rule
    is_whole: bool = True
    limit: float | None = None  # a value that they approach
    block_starts: Sequence[int] = ()
    terms_ahead: int = 0  # 1 if the value at n needs term n + 1


def _guessed_terms(pattern: Pattern | None, numbers: range, modulus: int | None) -> dict[int, int]:
    """The rule's terms, as far as it can give them."""
    if pattern is None:
        return {}
    terms = {}
    for n in numbers:
        try:
            terms[n] = pattern.term(n, modulus)
        except InputError:
            break
    return terms


def _differences(terms: dict[int, int]) -> Values:
    return {n: terms[n + 1] - terms[n] for n in terms if n + 1 in terms}


def _ratios(terms: dict[int, int]) -> Values:
    ratios = {}
    for n, term in terms.items():
        previous = terms.get(n - 1, 0)
        if previous != 0 and abs(term) < _LARGEST_RATIO * abs(previous):
            ratios[n] = term / previous
    return ratios


def _block_starts(pattern: GrowingBlocks, last: int) -> list[int]:
    starts = [pattern.origin]
    while starts[-1] <= last:
        starts.append(starts[-1] + length_of(pattern.block(len(starts) - 1)))
    return starts


def _changes(
    pattern: Pattern | None, given: dict[int, int], guessed: dict[int, int], modulus: int | None
) -> _Plot:
    """Ratios for terms that grow by a factor, and otherwise differences."""
    ratios = tr("Ratios, a(n) / a(n − 1)"), _ratios(given), _ratios(guessed)
    if modulus is None and isinstance(pattern, VaryingRecurrence):
        return _Plot(*ratios, is_whole=False)
    if modulus is None and isinstance(pattern, LinearRecurrence) and pattern.order <= MAX_ORDER:
        rate = growth_rate(pattern.coefficients)
        if _LEAST_RATE < rate < _LARGEST_RATIO:
            return _Plot(*ratios, is_whole=False, limit=rate)
    starts = _block_starts(pattern, max(guessed)) if isinstance(pattern, GrowingBlocks) else ()
    title = tr("Differences, a(n + 1) − a(n)")
    return _Plot(
        title, _differences(given), _differences(guessed), block_starts=starts, terms_ahead=1
    )


def _up_to(values: Values, last: int) -> list[Point]:
    return [(n, value) for n, value in values.items() if n <= last]


def _draw_plot(panel: Panel, plot: _Plot, first: int, last: int, first_test: int) -> None:
    given = _up_to(plot.given, last - plot.terms_ahead)
    guessed = _up_to(plot.guessed, last - plot.terms_ahead)
    first_test -= plot.terms_ahead
    heights = [0, plot.limit or 0, *(value for _, value in given + guessed)]
    across = first, max(last, first + 5)
    low, high = min(heights), max(heights)
    # A term may be too large for a float, so a large span is divided in integers.
    headroom = (high - low) // 12 if high - low > 1000 else (high - low) / 12
    chart = Chart(panel, (72, 26), (256, 156), across, (low, high + headroom))
    has_long_numbers = max(map(abs, across)) > 999
    ticks = across if has_long_numbers else ()  # only the two ends, or else the chart's choice
    chart.x_axis("n", ticks, lambda n: signed(int(n)))
    chart.y_axis(plot.title, whole=plot.is_whole)
    for start in plot.block_starts:
        if first < start < last:
            chart.line([(start - 0.5, height) for height in chart.y], RULE, 1)
    if plot.limit:
        chart.line([(n, plot.limit) for n in across], MUTED, 1, dashed=True)
    chart.line(guessed, ORANGE, 1.5)
    radius = 3.5 if last - first < 50 else 2
    for point in given:
        if point[0] < first_test:
            panel.dot(chart.at(*point), radius, PAPER, BLUE, 1.5)
    chart.dots([point for point in given if point[0] >= first_test], GREEN, radius)


def _draw_key(panel: Panel) -> None:
    y = _HEIGHT - 12
    panel.dot((24, y), 3.5, PAPER, BLUE, 1.5)
    panel.text((33, y), tr("used to fit"), 12, MUTED, "left")
    panel.dot((134, y), 3.5, GREEN)
    panel.text((143, y), tr("used to test"), 12, MUTED, "left")
    panel.line([(240, y), (256, y)], ORANGE, 1.5)
    panel.text((261, y), tr("the guess"), 12, MUTED, "left")


def _draw_remark(panel: Panel, plot: _Plot) -> None:
    if plot.limit:
        remark = tr("Dashed: the growth rate, {rate}", rate=f"{plot.limit:.5g}")
        panel.text((200, _HEIGHT - 12), remark, 12, MUTED)
    elif plot.block_starts:
        panel.text((200, _HEIGHT - 12), tr("Grey lines divide the blocks"), 12, MUTED)


def _describe_term(n: int, given: dict[int, int], guessed: dict[int, int], first_test: int) -> str:
    term = shortened(signed(given[n] if n in given else guessed[n]), 40)
    if n not in given:
        return tr("It predicts a({n}) = {term}.", n=n, term=term)
    if not guessed:
        return tr("You gave a({n}) = {term}.", n=n, term=term)
    if n < first_test:
        return tr("Your a({n}) = {term} was used to fit it.", n=n, term=term)
    return tr("Your a({n}) = {term} tested it, and agrees.", n=n, term=term)


@rebuildable
def evolution(terms: list[int], first: int, modulus: int | None, with_rule: bool) -> Explorer:
    """The terms up to the slider's n, beside their differences or ratios."""
    pattern = find_pattern(terms, first, modulus) if with_rule else None
    reduced = [term % modulus for term in terms] if modulus else terms
    given = dict(enumerate(reduced[:_MOST_DRAWN], first))
    numbers = range(first, first + min(len(terms) + _PREDICTIONS, _MOST_DRAWN))
    guessed = _guessed_terms(pattern, numbers, modulus)
    first_test = first + pattern.fitted if pattern else first
    verdict = state_guess(pattern, modulus) if pattern else tr("No rule was found.")
    terms_plot = _Plot(tr("Terms, a(n)"), dict(given), dict(guessed))
    changes_plot = _changes(pattern, given, guessed, modulus)

    def draw(sheet: Sheet, state: State) -> str:
        left, right = sheet.panel(), sheet.panel()
        _draw_plot(left, terms_plot, first, state["n"], first_test)
        _draw_plot(right, changes_plot, first, state["n"], first_test)
        if pattern:
            _draw_key(left)
            _draw_remark(right, changes_plot)
        return f"{verdict} {_describe_term(state['n'], given, guessed, first_test)}"

    last = max(given | guessed)
    opening = min(max(given), max(first + _DRAWN_AT_FIRST - 1, first_test + 10))
    frames = [*range(first, last, 5), last]
    slider = Slider(name="n", low=first, high=last, start=opening, frames=frames)
    return Explorer(tr("A sequence and its rule"), _HEIGHT, draw, [slider], ["n"], pace=0.2)
