"""The inputs on which the checker tries a Tree Tycoon or rain solution."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from cellbycell.checker import integers
from cellbycell.checker.catalogue import Catalogue
from cellbycell.checker.problem import Input, Problem
from cellbycell.checker.runners.program import LANGUAGES
from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.tycoon.checking.clues import find_clue, make_varied_grid
from cellbycell.tycoon.checking.locating import locate
from cellbycell.tycoon.checking.mistakes import MISTAKES
from cellbycell.tycoon.maths.judge import SAMPLES, Puzzle, parse, read, write
from cellbycell.tycoon.maths.runs import random_puzzle, total_under
from cellbycell.tycoon.maths.solvers import DIRECTIONS, Grid, Rules
from cellbycell.tycoon.pictures.counterexample import picture

MOST_YEARS = 100  # at both judges
TALLEST = 100


@dataclass(frozen=True)
class Limits:
    """What one judge allows."""

    smallest: int  # side of the grid
    largest: int
    farthest: Callable[[int], int]  # the longest move on a grid with this side

    def make_random(self, random: Random, n: int, years: int, tallest: int) -> Puzzle:
        return random_puzzle(random, n, years, tallest, self.farthest(n))


LIMITS = {
    "tycoon": Limits(smallest=3, largest=15, farthest=lambda n: min(n, 10)),
    "rain": Limits(smallest=2, largest=50, farthest=lambda n: 50),
}


def _make_level_grid(n: int, height: int) -> Grid:
    return [[height] * n for _ in range(n)]


def _make_tiny_cases(limits: Limits, random: Random) -> Iterator[Puzzle]:
    for direction in DIRECTIONS:
        years = 1 + direction % 2  # 2 and 1 by turns
        yield _make_level_grid(3, 0), [(direction, 1)] * years
    for years in 1, 2, 3:
        for n, tallest in (limits.smallest, 1), (limits.smallest, 3), (3, 2), (4, 3):
            yield limits.make_random(random, n, years, tallest)


def _make_boundary_cases(limits: Limits, random: Random) -> Iterator[Puzzle]:
    for direction in DIRECTIONS:  # the longest move each way, on odd and even grids
        n = 4 + direction
        heights, moves = limits.make_random(random, n, years=2, tallest=3)
        yield heights, [(direction, limits.farthest(n)), *moves]
    for n in limits.smallest, 6:
        for height in 0, 1, 2, TALLEST:  # forests that freeze, pause, or are cut all at once
            _, moves = limits.make_random(random, n, years=12, tallest=0)
            yield _make_level_grid(n, height), moves


def _make_random_cases(limits: Limits, random: Random) -> Iterator[Puzzle]:
    for _ in range(40):
        n = random.randint(limits.smallest, 12)
        years = random.choice((2, 5, 10, 30))
        tallest = random.choice((1, 2, 4, 10, TALLEST))
        yield limits.make_random(random, n, years, tallest)
    middle = (limits.smallest + limits.largest) // 2
    for n in 13, 14, middle, limits.largest - 1:
        yield limits.make_random(random, n, years=20, tallest=5)


def _make_extreme_cases(limits: Limits, random: Random) -> Iterator[Puzzle]:
    n = limits.largest
    yield limits.make_random(random, limits.smallest, MOST_YEARS, tallest=3)
    yield limits.make_random(random, 5, MOST_YEARS, TALLEST)
    yield limits.make_random(random, n, 1, TALLEST)
    # The longest input, with the most nutrients and the longest move that is not a whole lap.
    yield _make_level_grid(n, TALLEST), [(4, min(limits.farthest(n), n - 1))] * MOST_YEARS
    yield _make_level_grid(n, TALLEST), [(6, limits.farthest(n))] * 3
    yield limits.make_random(random, n, MOST_YEARS, TALLEST)
    yield limits.make_random(random, n, MOST_YEARS, tallest=3)


def _make_cases(judge: str) -> Iterator[tuple[str, Puzzle]]:
    """Pairs of a kind and a case, the cheap ones first. They are the same on every run."""
    yield "sample", parse(SAMPLES[judge], judge)
    random = Random(0)
    makers = {
        "tiny": _make_tiny_cases,
        "boundary": _make_boundary_cases,
        "random": _make_random_cases,
        "extreme": _make_extreme_cases,
    }
    for kind, make in makers.items():
        for puzzle in make(LIMITS[judge], random):
            yield kind, puzzle


def _make_probes() -> list[Puzzle]:
    """Cases on which no two of the known mistakes give the same answers."""
    random = Random(1)
    probes = []
    for n in 3, 4, 6, 9:
        for tallest in 2, 5:
            probes.append(random_puzzle(random, n, years=6, tallest=tallest, farthest=n))
    every_direction = [(direction, 1 + direction % 2) for direction in DIRECTIONS]
    for n in 5, 7:
        probes.append((make_varied_grid(Random(n), n), every_direction))
    return probes


def _make_checklist(judge: str) -> list[tuple[str, str]]:
    """A few pairs of a label and an input, for a reader to run by hand."""
    limits = LIMITS[judge]
    random = Random(4)
    sparse = [[8, 0, 0, 9, 0], [0, 0, 2, 7, 0], [1, 0, 0, 8, 0], [0, 1, 0, 3, 2], [0, 0, 0, 0, 1]]
    short_moves = [(direction, 1 + direction % 4) for direction in (4, 6, 1, 8, 3, 5, 2, 7)]
    small, many_moves = limits.make_random(random, 3, MOST_YEARS - 1, TALLEST)
    large, _ = limits.make_random(random, limits.largest, 0, TALLEST)
    farthest = limits.farthest(limits.largest)
    long_moves = [(direction, farthest - direction % 3) for direction in DIRECTIONS]
    puzzles = {
        tr("Bare ground"): (_make_level_grid(3, 0), [(1, 1)] * 3),
        tr("Every direction"): (sparse, short_moves),
        tr("A small grid, with long moves for 100 years"): (small, [(4, 3), *many_moves]),
        tr("The largest grid"): (large, long_moves),
    }
    return [(label, write(puzzle, judge)) for label, puzzle in puzzles.items()]


def _read_within_limits(judge: str, text: str) -> Puzzle:
    limits = LIMITS[judge]
    heights, moves = read(text, judge, limits.largest, MOST_YEARS, TALLEST)
    farthest = limits.farthest(len(heights))
    goes_too_far = any(distance > farthest for _, distance in moves)
    if len(heights) < limits.smallest or not moves or goes_too_far:
        raise InputError(
            tr("the judge needs n ≥ {n}, m ≥ 1, and here p ≤ {p}", n=limits.smallest, p=farthest)
        )
    return heights, moves


def _solve(puzzle: Puzzle) -> list[int]:
    return [total_under(Rules(), puzzle)]


def problem(judge: str) -> Problem:
    """All that the checker needs for "tycoon" or for "rain"."""
    catalogue = Catalogue(
        mistakes=MISTAKES,
        probes=_make_probes(),
        read=partial(_read_within_limits, judge),
        write=partial(write, judge=judge),
    )
    basic = integers.problem(
        catalogue, _make_cases(judge), _solve, partial(find_clue, judge), picture
    )
    shared = replace(basic, locate=partial(locate, judge), checklist=_make_checklist(judge))
    if judge == "tycoon":  # at this judge, a line of the input may end with a space
        untidy = Input("untidy", lambda: SAMPLES[judge].replace("\n", " \n"))
        return replace(shared, title=tr("Tree Tycoon"), inputs=[*shared.inputs, untidy])
    return replace(
        shared,
        title=tr("Baekjoon 21610"),
        seconds=dict.fromkeys(LANGUAGES, 1),
        memory=dict.fromkeys(LANGUAGES, 2**30),
    )
