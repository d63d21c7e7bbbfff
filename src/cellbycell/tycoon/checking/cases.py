"""The inputs on which the checker tries a Tree Tycoon or rain solution."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from cellbycell.checker import integers
from cellbycell.checker.problem import Catalogue, Input, Problem
from cellbycell.checker.runners.program import LANGUAGES
from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.tycoon.checking.clues import clue, varied
from cellbycell.tycoon.checking.locating import locate
from cellbycell.tycoon.checking.mistakes import MISTAKES
from cellbycell.tycoon.maths.judge import SAMPLES, Puzzle, parse, read, write
from cellbycell.tycoon.maths.runs import random_puzzle, total_under
from cellbycell.tycoon.maths.solvers import DIRECTIONS, Grid, Rules
from cellbycell.tycoon.pictures.counterexample import picture

YEARS = TALLEST = 100


class Limits(NamedTuple):
    smallest: int
    largest: int
    farthest: Callable[[int], int]  # the longest move on a grid of this size


LIMITS = {"tycoon": Limits(3, 15, lambda n: min(n, 10)), "rain": Limits(2, 50, lambda n: 50)}


def _level(n: int, height: int) -> Grid:
    return [[height] * n for _ in range(n)]


def _cases(judge: str) -> Iterator[tuple[str, Puzzle]]:
    limits, random = LIMITS[judge], Random(0)
    small, large = limits.smallest, limits.largest

    def made(n: int, years: int, tallest: int) -> Puzzle:
        return random_puzzle(random, n, years, tallest, limits.farthest(n))

    yield "sample", parse(SAMPLES[judge], judge)
    for direction in range(1, 9):
        yield "tiny", (_level(3, 0), [(direction, 1)] * (1 + direction % 2))
    for years in 1, 2, 3:
        for n, tallest in (small, 1), (small, 3), (3, 2), (4, 3):
            yield "tiny", made(n, years, tallest)
    for direction in range(1, 9):  # the longest move each way, on odd and even grids
        n = 4 + direction
        heights, moves = made(n, 2, 3)
        yield "boundary", (heights, [(direction, limits.farthest(n)), *moves])
    for n in small, 6:
        for height in 0, 1, 2, TALLEST:  # forests that freeze, pause, or are cut all at once
            yield "boundary", (_level(n, height), made(n, 12, 0)[1])
    for _ in range(40):
        n, years = random.randint(small, 12), random.choice((2, 5, 10, 30))
        yield "random", made(n, years, random.choice((1, 2, 4, 10, TALLEST)))
    for n in 13, 14, (small + large) // 2, large - 1:
        yield "random", made(n, 20, 5)
    for n, years, tallest in (small, YEARS, 3), (5, YEARS, TALLEST), (large, 1, TALLEST):
        yield "extreme", made(n, years, tallest)
    # The longest input, with the most nutrients and the longest move that is not a whole lap.
    yield "extreme", (_level(large, TALLEST), [(4, min(limits.farthest(large), large - 1))] * YEARS)
    yield "extreme", (_level(large, TALLEST), [(6, limits.farthest(large))] * 3)
    yield "extreme", made(large, YEARS, TALLEST)
    yield "extreme", made(large, YEARS, 3)


def _read(judge: str, text: str) -> Puzzle:
    limits = LIMITS[judge]
    heights, moves = read(text, judge, limits.largest, YEARS, TALLEST)
    farthest = limits.farthest(len(heights))
    if len(heights) < limits.smallest or not moves or max(p for _, p in moves) > farthest:
        said = tr("the judge needs n ≥ {n}, m ≥ 1, and here p ≤ {p}", n=limits.smallest, p=farthest)
        raise InputError(said)
    return heights, moves


def _checklist(limits: Limits) -> list[tuple[str, Puzzle]]:
    random, n = Random(4), limits.largest
    sparse = [[8, 0, 0, 9, 0], [0, 0, 2, 7, 0], [1, 0, 0, 8, 0], [0, 1, 0, 3, 2], [0, 0, 0, 0, 1]]
    heights, moves = random_puzzle(random, 3, YEARS - 1, TALLEST, limits.farthest(3))
    tall = random_puzzle(random, n, 0, TALLEST, 1)[0]
    return [
        (tr("Bare ground"), (_level(3, 0), [(1, 1)] * 3)),
        (tr("Every direction"), (sparse, [(d, 1 + d % 4) for d in (4, 6, 1, 8, 3, 5, 2, 7)])),
        (tr("A small grid, with long moves for 100 years"), (heights, [(4, 3), *moves])),
        (tr("The largest grid"), (tall, [(d, limits.farthest(n) - d % 3) for d in DIRECTIONS])),
    ]


def _answers(puzzle: Puzzle) -> list[int]:
    return [total_under(Rules(), puzzle)]


def problem(judge: str) -> Problem:
    random, written = Random(1), partial(write, judge=judge)
    probes = [random_puzzle(random, n, 6, top, n) for n in (3, 4, 6, 9) for top in (2, 5)]
    probes += [(varied(Random(n), n), [(d, 1 + d % 2) for d in DIRECTIONS]) for n in (5, 7)]
    catalogue = Catalogue("01_tree_tycoon.ipynb", MISTAKES, probes, partial(_read, judge), written)
    known = integers.problem(catalogue, _cases(judge), _answers, partial(clue, judge), picture)
    checklist = [(label, written(puzzle)) for label, puzzle in _checklist(LIMITS[judge])]
    known = replace(known, locate=partial(locate, judge), checklist=checklist)
    if judge == "tycoon":
        untidy = Input("untidy", lambda: SAMPLES[judge].replace("\n", " \n"))
        return replace(known, title=tr("Tree Tycoon"), inputs=[*known.inputs, untidy])
    seconds, memory = dict.fromkeys(LANGUAGES, 1), dict.fromkeys(LANGUAGES, 2**30)
    return replace(known, title=tr("Baekjoon 21610"), seconds=seconds, memory=memory)
