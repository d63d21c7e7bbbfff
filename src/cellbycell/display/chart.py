"""A pair of axes on a panel, for numbers that move with a board. Other plots are matplotlib's."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from itertools import count
from math import ceil, floor, log10

from cellbycell.display.palette import INK, MUTED, PALE, RULE, Colour
from cellbycell.display.sheet import Panel, Point

Span = tuple[float, float]  # the lowest and the highest value on an axis
Ticks = Iterable[float]
TickFormat = Callable[[float], str]

_PIXELS_PER_X_TICK = 40
_PIXELS_PER_Y_TICK = 28
_TICK_TEXT_SIZE = 12
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def format_tick(value: float) -> str:
    """A short label, such as −0.25, 12,000, 1.5M or 2·10¹⁵."""
    if value < 0:
        return "−" + format_tick(-value)
    if value < 10**6:
        return f"{abs(value):,.10g}"  # abs, since −0.0 is not below 0
    if value < 10**9:
        return f"{value / 10**6:.4g}M"
    digits, exponent = f"{Decimal(value):.2e}".split("e+")
    digits = digits.rstrip("0").rstrip(".")
    power = "10" + exponent.translate(_SUPERSCRIPTS)
    return power if digits == "1" else f"{digits}·{power}"


def choose_ticks(span: Span, most: float, whole: bool = True) -> list[float]:
    """Evenly spaced round numbers in the span, which are integers if `whole`.

    Their step is the smallest of 1, 2, 5, 10, 20, … that covers the span in `most` steps.
    """
    low, high = span
    most = max(most, 1)
    first_power = 0 if whole else floor(log10((high - low) / most))
    steps = (digit * 10**power for power in count(first_power) for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * most)
    # Rounded, or a tick at the very end could be lost to the last bit of a division.
    first = ceil(round(low / step, 9))
    last = floor(round(high / step, 9))
    return [multiple * step for multiple in range(first, last + 1)]


def _widen(span: Span) -> Span:
    """Give an axis some length even if all its values are equal."""
    low, high = span
    return (low, high) if low != high else (low, low + max(1, abs(low)))


class Chart:
    """Maps data into a rectangle of a panel, whose top left corner is `at`.

    Leave room around it: 24 pixels above for the name of the y axis, 38 below for the x axis,
    and on the left 6, plus 8 for each letter of the longest tick. Nothing is clipped.
    """

    def __init__(self, panel: Panel, at: Point, size: Point, x: Span, y: Span) -> None:
        self.panel = panel
        self.x = _widen(x)
        self.y = _widen(y)
        self.left, self.top = at
        self.width, self.height = size
        self.right = self.left + self.width
        self.bottom = self.top + self.height

    def at(self, x: float, y: float) -> Point:
        """Where on the panel a point of the data lies."""
        across = (x - self.x[0]) / (self.x[1] - self.x[0])
        up = (y - self.y[0]) / (self.y[1] - self.y[0])
        return self.left + across * self.width, self.bottom - up * self.height

    def x_axis(
        self, name: str, ticks: Ticks = (), label: TickFormat = format_tick, whole: bool = True
    ) -> None:
        """Draw the axis. Without `ticks` it chooses some: whole numbers, if `whole`."""
        self.panel.line([(self.left, self.bottom), (self.right, self.bottom)], RULE)
        for tick in ticks or choose_ticks(self.x, self.width // _PIXELS_PER_X_TICK, whole):
            x, _ = self.at(tick, self.y[0])
            self.panel.line([(x, self.bottom), (x, self.bottom + 4)], RULE)
            self.panel.text((x, self.bottom + 13), label(tick), _TICK_TEXT_SIZE, MUTED)
        middle = (self.left + self.right) / 2
        self.panel.text((middle, self.bottom + 29), name, _TICK_TEXT_SIZE, MUTED)

    def y_axis(
        self, name: str, ticks: Ticks = (), label: TickFormat = format_tick, whole: bool = True
    ) -> None:
        """Like `x_axis`, with a pale line across the chart at each tick and the name on top."""
        for tick in ticks or choose_ticks(self.y, self.height // _PIXELS_PER_Y_TICK, whole):
            _, y = self.at(self.x[0], tick)
            self.panel.line([(self.left, y), (self.right, y)], PALE)
            self.panel.text((self.left - 6, y), label(tick), _TICK_TEXT_SIZE, MUTED, "right")
        self.panel.text((self.left, self.top - 15), name, 13, INK, "left", bold=True)

    def line(
        self, points: Iterable[Point], colour: Colour, width: float = 2, dashed: bool = False
    ) -> None:
        self.panel.line([self.at(x, y) for x, y in points], colour, width, dashed)

    def dots(self, points: Iterable[Point], colour: Colour, radius: float = 3) -> None:
        self.panel.spots([self.at(x, y) for x, y in points], radius, colour)

    def bars(self, points: Iterable[Point], colour: Colour, width: float = 0.8) -> None:
        """A bar up or down to each point, from 0 or the edge nearest 0. `width` is in x units."""
        low, high = self.y
        base = min(max(0, low), high)
        for x, y in points:
            left, top = self.at(x - width / 2, max(y, base))
            right, bottom = self.at(x + width / 2, min(y, base))
            self.panel.box((left, top), (right - left, bottom - top), colour)
