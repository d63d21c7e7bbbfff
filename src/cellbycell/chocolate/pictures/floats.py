"""The picture of where floats start to give wrong answers."""

from random import Random

from cellbycell.chocolate.maths.solvers import nth_mint
from cellbycell.chocolate.maths.wrong_rules import float_walk
from cellbycell.display.chart import Chart
from cellbycell.display.controls import State, Text
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import INK, ORANGE
from cellbycell.display.sheet import Point, Sheet
from cellbycell.inputs.typed import typed_number
from cellbycell.language import tr

_UNIT = 10**15  # of the horizontal axis
_LARGEST_PLOTTED = 10**16
_LARGEST_POWER_TYPED = 40


def _error_at(n: int) -> Point:
    """The point of the chart that shows the float formula's error at this n."""
    return n / _UNIT, abs(float_walk(n) - nth_mint(n))


def _tick_label(units: float) -> str:
    return f"{units}·10¹⁵" if units else "0"


@rebuildable
def float_cliff() -> Explorer:
    """The float formula's error against n, and its answer for any n that the reader types."""
    random = Random(0)
    errors = [_error_at(random.randint(1, _LARGEST_PLOTTED)) for _ in range(200)]
    cliff = 2**53 / 3 / _UNIT  # a(n) is about 3n, and floats skip integers past 2**53

    def draw(sheet: Sheet, state: State) -> str:
        n = typed_number(state["n"], _LARGEST_POWER_TYPED)
        panel = sheet.panel()
        chart = Chart(panel, (30, 28), (296, 170), (0, _LARGEST_PLOTTED / _UNIT), (-0.5, 8))
        chart.y_axis(tr("The size of the error"))
        chart.x_axis("n", (0, 3, 6, 9), _tick_label)
        chart.line([(cliff, -0.5), (cliff, 8)], INK, 1.5)
        panel.text(chart.at(cliff - 0.1, 7), "2⁵³ / 3", 12, INK, "right")
        chart.dots(errors, INK, 2)
        if n <= _LARGEST_PLOTTED:
            panel.dot(chart.at(*_error_at(n)), 6, ORANGE, INK)
        exact, got = nth_mint(n), float_walk(n)
        return tr("a({n}) is {exact}. Floats give {got}.", n=n, exact=exact, got=got)

    examples = ("4*10**15", "3*10**15", "59045", "10**16")
    return Explorer(tr("Where floats go wrong"), 238, draw, [Text(name="n", examples=examples)])
