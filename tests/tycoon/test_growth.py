"""The growth of a forest: the formula, and the pictures that show it and prove it."""

import re
from itertools import product
from random import Random

import pytest
import sympy as sp

from cellbycell.display.sheet import Label
from cellbycell.tycoon import DIRECTIONS, chapter
from cellbycell.tycoon.maths.growth import is_frozen, run_years, two_year_gain, was_tall
from cellbycell.tycoon.maths.runs import random_moves, random_puzzle
from cellbycell.tycoon.pictures.routes import split_route
from tests.baselines import nested_loops


def texts(view):
    marks = [mark for panel in view.sheet.panels for mark in panel.marks]
    return [mark.text for mark in marks if isinstance(mark, Label)]


@pytest.mark.parametrize(("n", "loss"), list(product([2, 3, 8, 15], [1, 2, 4, 6])))
def test_a_tall_forest_gains_the_formula_after_a_lap_and_within_12_after_any_move(n, loss):
    random = Random(n)
    heights = [[random.randint(20, 30) for _ in range(n)] for _ in range(n)]
    start, *_, end = run_years((heights, [(2, 1), (8, n)]), loss)
    assert end.total - start.total == two_year_gain(n, loss)
    for _ in range(10):
        start, middle, end = run_years((heights, random_moves(random, 2, n)), loss)
        assert was_tall(middle)
        assert was_tall(end)
        assert abs(end.total - start.total - two_year_gain(n, loss)) <= 12


def test_one_tree_too_low_to_cut_ends_tallness():
    heights = [[9, 9, 1], [9, 9, 9], [9, 9, 9]]
    assert not was_tall(run_years((heights, [(1, 3)]))[-1])


def test_a_forest_is_frozen_just_when_it_never_changes_again():
    random = Random(0)
    verdicts = set()
    for _ in range(30):
        heights = [random.choices([0, 1], weights=[4, 1], k=8) for _ in range(8)]
        forests = run_years((heights, random_moves(random, years=12, farthest=8)))
        for year in range(1, 9):
            unchanging = all(later.heights == forests[year].heights for later in forests[year:])
            assert is_frozen(forests[year]) == unchanging
            verdicts.add(unchanging)
    assert verdicts == {True, False}


def test_the_years_of_a_run_are_those_of_nested_loops():
    heights, moves = random_puzzle(Random(0), 6, years=8, tallest=3, farthest=6)
    totals = [forest.total for forest in run_years((heights, moves))]
    assert totals == [nested_loops(heights, moves[:year]) for year in range(9)]


@pytest.mark.parametrize("planted", range(0, 101, 5))
def test_thin_forests_die_and_thick_ones_reach_about_280_a_year(planted):
    caption = chapter.growing_forest().view({"planted": planted}).caption
    if planted <= 15:
        assert "never change again" in caption
    else:
        assert int(re.search(r"about (\d+) a year", caption)[1]) == pytest.approx(280, abs=6)


@pytest.mark.parametrize(("loss", "n"), list(product(range(1, 7), [5, 15])))
def test_the_formula_written_on_the_picture_is_the_gain(loss, n):
    view = chapter.changing_the_cut().view({"loss": loss, "n": n})
    (written,) = (text for text in texts(view) if " = " in text)
    formula, value = written.replace("−", "-").replace("²", "**2").split(" = ")
    polynomial = sp.parse_expr(formula, transformations="all")
    assert polynomial.subs("n", n) == int(value) == two_year_gain(n, loss)


def test_the_picture_says_when_its_forest_stops_being_tall():
    assert "stays tall" in chapter.changing_the_cut().view({}).caption
    assert "stops being tall" in chapter.changing_the_cut().view({"loss": 6}).caption


@pytest.mark.parametrize("distance", range(1, 7))
def test_the_boosts_drawn_for_two_years_are_those_of_a_run(distance):
    view = chapter.two_years().view({"distance": distance})
    drawn = sum(int(text) for text in texts(view) if text.startswith("+"))
    # One step up and right takes the first nutrients inside, to the picture's columns.
    level = [[9] * 6 for _ in range(6)]
    assert drawn == nested_loops(level, [(2, 1), (1, distance)]) - 9 * 36 + 36
    assert view.caption.endswith(f"= {drawn}.")


def test_boost_in_place_goes_wrong_only_when_a_height_can_cross_the_threshold():
    assert "agree" in chapter.buffer_proof().view({"threshold": 1}).caption
    assert "(2, 2)" in chapter.buffer_proof().view({"threshold": 2}).caption


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_an_arrow_goes_straight_stays_on_the_grid_and_ends_where_the_nutrient_lands(direction):
    dr, dc = DIRECTIONS[direction]
    for r, c, steps in product(range(4), range(4), range(1, 5)):
        pieces = split_route((r + 0.3, c + 0.3), direction, steps, 4)
        landing = (r + dr * steps) % 4 + 0.3, (c + dc * steps) % 4 + 0.3
        assert pieces[-1][1] == pytest.approx(landing)
        for tail, tip in pieces:
            length = max(abs(tip[0] - tail[0]), abs(tip[1] - tail[1]))
            assert length > 0
            assert tip == pytest.approx((tail[0] + dr * length, tail[1] + dc * length))
            assert all(-0.501 < place < 3.501 for place in (*tail, *tip))
