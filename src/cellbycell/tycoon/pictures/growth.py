"""A whole forest playing through the years, beside its total."""

from collections import defaultdict
from functools import lru_cache
from math import sqrt
from random import Random

from cellbycell.display.chart import Chart, format_tick
from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.grid import Grid
from cellbycell.display.palette import BLUE, GREEN, INK, MUTED, PALE, tint
from cellbycell.display.sheet import Panel, Sheet
from cellbycell.language import signed, tr
from cellbycell.tycoon.maths.growth import is_frozen, run_years, two_year_gain, was_tall
from cellbycell.tycoon.maths.runs import random_moves
from cellbycell.tycoon.maths.solvers import Forest

_LARGEST = 15  # the judge's largest n
_FARTHEST = 10  # and its longest move
_OPENING_YEARS = 100  # in `growing_forest`, which opens the chapter
_RECENT_YEARS = 20  # its caption averages the growth over so many
_RULE_YEARS = 40  # in `changing_the_cut`: few enough for the zigzag to show
_HEIGHT = 330


def _draw_trees(panel: Panel, forest: Forest, full_height: int) -> None:
    """The forest from above. A tree's area shows its height; `full_height` fills a cell."""
    n = len(forest.heights)
    side = 296
    grid = Grid(panel, (27, 30), side / n, n, n)
    panel.box(grid.at, (side, side), PALE)
    centres_by_radius = defaultdict(list)
    for r, row in enumerate(forest.heights):
        for c, height in enumerate(row):
            if height > 0:
                radius = 0.5 * grid.cell * sqrt(min(1, height / full_height))
                centres_by_radius[round(max(1.5, radius), 1)].append(grid.centre(r, c))
    for radius, centres in sorted(centres_by_radius.items()):
        panel.spots(centres, radius, GREEN)


def _draw_year(sheet: Sheet, forests: list[Forest], year: int, full_height: int) -> None:
    panel = sheet.panel()
    tallest = max(map(max, forests[year].heights))
    panel.heading((27, 12), tr("Year {year}", year=year))
    panel.text((323, 12), tr("tallest tree {height}", height=tallest), 13, MUTED, "right")
    _draw_trees(panel, forests[year], full_height)


def _draw_totals(chart: Chart, forests: list[Forest], year: int) -> None:
    """The totals up to this year, and more faintly those still to come."""
    points = list(enumerate(forest.total for forest in forests))
    chart.y_axis(tr("Total height {total:,}", total=forests[year].total))
    chart.x_axis(tr("years"))
    chart.line(points, tint(GREEN, 0.3))
    chart.line(points[: year + 1], GREEN)
    chart.dots([points[year]], INK, 4)


def _make_year_slider(years: int, years_per_frame: int) -> Slider:
    """It starts at the last year, so that a still picture shows the whole run."""
    frames = range(0, years + 1, years_per_frame)
    return Slider(name="year", label=tr("year"), low=0, high=years, start=years, frames=frames)


@lru_cache(maxsize=4)
def _grow_seedlings(n: int, planted_percent: int) -> list[Forest]:
    """A run from heights of 0 and 1. Planting more adds trees, and keeps the same moves."""
    random = Random(4)
    share = planted_percent / 100
    heights = [[1 if random.random() < share else 0 for _ in range(n)] for _ in range(n)]
    return run_years((heights, random_moves(random, _OPENING_YEARS, min(n, _FARTHEST))))


def _describe_growth(forests: list[Forest], year: int) -> str:
    now = forests[year]
    if year == 0:
        return tr("The forest starts with {total} trees of height 1.", total=now.total)
    total = tr("In year {year} the total is {total:,}.", year=year, total=now.total)
    if is_frozen(now):
        frozen = tr("With no nutrient left and no tree to cut, it will never change again.")
        return f"{total} {frozen}"
    if year < _RECENT_YEARS:
        return total
    change = now.total - forests[year - _RECENT_YEARS].total
    rate = tr(
        "Over the last {years} years it changed by about {change} a year.",
        years=_RECENT_YEARS,
        change=signed(round(change / _RECENT_YEARS)),
    )
    return f"{total} {rate}"


@rebuildable
def growing_forest() -> Explorer:
    """A hundred years of a forest, with sliders for its size and how thickly it is planted."""

    def draw(sheet: Sheet, state: State) -> str:
        n, year = state["n"], state["year"]
        forests = _grow_seedlings(n, state["planted"])
        _draw_year(sheet, forests, year, full_height=180)
        # Every planting of one size shares a scale, so that their slopes can be compared.
        usual_top = two_year_gain(n) * _OPENING_YEARS // 2
        top = max(usual_top, *(forest.total for forest in forests))
        chart = Chart(sheet.panel(), (60, 30), (276, 258), (0, _OPENING_YEARS), (0, top))
        _draw_totals(chart, forests, year)
        return _describe_growth(forests, year)

    controls = [
        Slider(name="n", label=tr("size n"), low=3, high=_LARGEST, start=_LARGEST, frames=()),
        Slider(
            name="planted", label=tr("% planted"), low=0, high=100, step=5, start=40, frames=[10]
        ),
        _make_year_slider(_OPENING_YEARS, years_per_frame=2),
    ]
    return Explorer(tr("A forest grows"), _HEIGHT, draw, controls, timeline=["year"], pace=0.1)


@lru_cache(maxsize=4)
def _grow_tall_trees(n: int, loss: int) -> list[Forest]:
    random = Random(1)
    heights = [[random.randint(20, 30) for _ in range(n)] for _ in range(n)]
    return run_years((heights, random_moves(random, _RULE_YEARS, min(n, _FARTHEST))), loss)


def _write_gain(loss: int) -> str:
    """`two_year_gain` as a polynomial in n, multiplied out."""
    squares = 5 - loss  # the coefficient of n² in n² + 4(n − 1)² − loss·n²
    if squares == 0:
        return "−8n + 4"
    coefficient = {1: "", -1: "−"}.get(squares, signed(squares))  # a 1 is not written
    return f"{coefficient}n² − 8n + 4"


def _describe_prediction(forests: list[Forest], gain: int) -> str:
    comparison = tr(
        "The formula predicts a change of {predicted} in {years} years, and the run gives {real}.",
        predicted=format_tick(gain * _RULE_YEARS // 2),
        years=_RULE_YEARS,
        real=format_tick(forests[-1].total - forests[0].total),
    )
    for year in range(1, len(forests)):
        if not was_tall(forests[year]):
            failure = tr("The forest stops being tall in year {year}.", year=year)
            return f"{comparison} {failure}"
    return f"{comparison} {tr('The forest stays tall throughout.')}"


@rebuildable
def changing_the_cut() -> Explorer:
    """A slider for what Cut takes. The formula, its line and the real forest all follow."""

    def draw(sheet: Sheet, state: State) -> str:
        n, loss, year = state["n"], state["loss"], state["year"]
        forests = _grow_tall_trees(n, loss)
        _draw_year(sheet, forests, year, full_height=110)

        gain = two_year_gain(n, loss)
        panel = sheet.panel()
        panel.text((4, 12), tr("The dashed line gains, in two years"), 13, MUTED, "left")
        panel.text((4, 35), f"{_write_gain(loss)} = {signed(gain)}", 17, BLUE, "left", bold=True)

        start = forests[0].total
        predicted_end = start + gain * _RULE_YEARS // 2
        lowest = min(0, predicted_end)
        highest = max(predicted_end, *(forest.total for forest in forests))
        chart = Chart(panel, (60, 82), (276, 206), (0, _RULE_YEARS), (lowest, 1.05 * highest))
        _draw_totals(chart, forests, year)
        chart.line([(0, start), (_RULE_YEARS, predicted_end)], BLUE, 1.5, dashed=True)
        return _describe_prediction(forests, gain)

    controls = [
        Slider(name="loss", label=tr("Cut takes"), low=1, high=6, start=2),
        Slider(name="n", label=tr("size n"), low=3, high=_LARGEST, start=_LARGEST, frames=[5]),
        _make_year_slider(_RULE_YEARS, years_per_frame=10),
    ]
    return Explorer(tr("Changing the cut"), _HEIGHT, draw, controls, timeline=["year"], pace=0.2)
