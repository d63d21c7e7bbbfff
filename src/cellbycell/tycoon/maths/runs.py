"""Whole runs under any rules, and what the pictures and the checker both ask about a forest."""

from itertools import product
from random import Random

from cellbycell.tycoon.maths.judge import Puzzle
from cellbycell.tycoon.maths.solvers import DIAGONALS, Cell, Forest, Rules, Step, planted, simulate


def random_moves(random: Random, years: int, farthest: int) -> list[tuple[int, int]]:
    return [(random.randint(1, 8), random.randint(1, farthest)) for _ in range(years)]


def random_puzzle(random: Random, n: int, years: int, tallest: int, farthest: int) -> Puzzle:
    """Heights from 0 to `tallest`, and moves with distances up to `farthest`."""
    heights = [[random.randint(0, tallest) for _ in range(n)] for _ in range(n)]
    return heights, random_moves(random, years, farthest)


def steps_under(rules: Rules, puzzle: Puzzle) -> list[Step]:
    """Every phase of every year, under these rules."""
    heights, moves = puzzle
    return list(simulate(planted(heights), iter(moves), rules))


def total_under(rules: Rules, puzzle: Puzzle) -> int:
    """The total height at the end, under these rules."""
    heights, moves = puzzle
    if not moves:
        return planted(heights).total
    return steps_under(rules, puzzle)[-1].forest.total


def differing(right: Forest, wrong: Forest) -> list[Cell]:
    """The cells in which two forests have different heights or nutrients."""
    cells = product(range(len(right.heights)), repeat=2)
    by_height = {(r, c) for r, c in cells if right.heights[r][c] != wrong.heights[r][c]}
    by_nutrient = right.nutrients ^ wrong.nutrients
    return sorted(by_height | by_nutrient)


def living_diagonals(forest: Forest, tree: Cell) -> list[Cell]:
    """The neighbours that count in Boost."""
    n = len(forest.heights)
    r, c = tree
    diagonals = [(r + dr, c + dc) for dr, dc in DIAGONALS]
    return [(i, j) for i, j in diagonals if 0 <= i < n and 0 <= j < n and forest.heights[i][j] > 0]
