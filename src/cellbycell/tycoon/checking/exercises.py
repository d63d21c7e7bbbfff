"""What chapter 1's exercises expect. A trial is a function's arguments and its right result."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product
from random import Random

from cellbycell.marking import Function, Value
from cellbycell.tycoon.maths.judge import Puzzle
from cellbycell.tycoon.maths.runs import random_puzzle, total_under
from cellbycell.tycoon.maths.solvers import DIRECTIONS, Forest, Grid, Rules, trace


def _make_puzzles() -> Iterator[Puzzle]:
    random = Random(2)
    for n, years, tallest in product((3, 4, 6), (1, 2, 8), (0, 1, 3)):
        yield random_puzzle(random, n, years, tallest, farthest=n)


def _solve_year_by_hand() -> int:
    heights = [[2, 0, 1], [0, 0, 3], [0, 1, 0]]
    return total_under(Rules(), (heights, [(3, 1)]))


def _make_undo_trials() -> Iterator[tuple[tuple[int, int, int], tuple[int, int]]]:
    """The opposite direction and the shortest distance, both found by search."""
    numbers = {step: direction for direction, step in DIRECTIONS.items()}
    for n, direction in product((3, 5, 2, 12), DIRECTIONS):
        dr, dc = DIRECTIONS[direction]
        for distance in 1, 2, n, n + 1, 2 * n, 2 * n + 1, 3 * n, 50:
            shortest = next(back for back in range(1, n + 1) if (distance - back) % n == 0)
            yield (direction, distance, n), (numbers[-dr, -dc], shortest)


def _make_cut_trials() -> Iterator[tuple[Puzzle, int]]:
    for puzzle in _make_puzzles():
        year_ends = [step.forest for step in trace(*puzzle) if step.phase == "Cut"]
        yield puzzle, sum(len(forest.nutrients) for forest in year_ends)


def _boost_by_sides(forest: Forest) -> Forest:
    n = len(forest.heights)
    living = {(r, c) for r, c in product(range(n), repeat=2) if forest.heights[r][c] >= 1}
    heights = [row[:] for row in forest.heights]
    for r, c in forest.fed:
        sides = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        heights[r][c] += len(sides & living)
    return replace(forest, heights=heights)


def _make_side_trials() -> Iterator[tuple[Puzzle, int]]:
    for puzzle in _make_puzzles():
        yield puzzle, total_under(Rules(boost=_boost_by_sides), puzzle)


def _spread_dust(old: Grid) -> Grid:
    """Between each two cells that touch, the difference of their shares flows one way."""
    new = [row[:] for row in old]
    cells = product(range(len(old)), range(len(old[0])))
    for (r, c), (i, j) in combinations(cells, 2):
        if abs(r - i) + abs(c - j) == 1:
            flow = old[r][c] // 5 - old[i][j] // 5
            new[r][c] -= flow
            new[i][j] += flow
    return new


def _make_dust_trials() -> Iterator[tuple[tuple[Grid], Grid]]:
    random = Random(5)
    for rows, columns, most in product((1, 2, 3, 5), (3, 1, 2, 5), (12, 30, 1000)):
        old = [[random.randint(0, most) for _ in range(columns)] for _ in range(rows)]
        yield (old,), _spread_dust(old)


def _make_side_gain_trials() -> Iterator[tuple[tuple[int], int]]:
    """The gain of a tall forest in two years, found by running them."""
    for n in range(3, 16):
        heights = [[10] * n for _ in range(n)]
        whole_laps = [(1, n), (1, n)]
        total = total_under(Rules(boost=_boost_by_sides), (heights, whole_laps))
        yield (n,), total - Forest(heights).total


EXERCISES: dict[int, Value | Function] = {
    1: Value(_solve_year_by_hand),
    2: Function(_make_undo_trials),
    3: Function(_make_cut_trials),
    4: Function(_make_side_trials),
    5: Function(_make_dust_trials),
    6: Function(_make_side_gain_trials),
}
