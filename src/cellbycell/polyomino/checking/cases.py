"""The inputs on which the checker tries a polyomino solution."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random

from cellbycell.checker import queries
from cellbycell.checker.catalogue import Catalogue
from cellbycell.checker.problem import Problem
from cellbycell.checker.queries import Queries
from cellbycell.inputs.numbers import read_queries
from cellbycell.language import tr
from cellbycell.polyomino.checking.mistakes import MISTAKES
from cellbycell.polyomino.maths.judge import MAX_N, MAX_QUERIES, MODULUS, SAMPLE, remainders
from cellbycell.polyomino.maths.solvers import count
from cellbycell.polyomino.pictures.figures import failing_query

# Sizes at which a count is too large for something, by the names that a report gives them.
_LIMITS = {
    f"{MODULUS:,}": MODULUS,
    "2^31": 2**31,
    "2^32": 2**32,
    "2^53": 2**53,
    "2^63": 2**63,
    "2^64": 2**64,
}

# The one input that a reader runs by hand when the page cannot run their language.
_CHECKLIST = [
    *range(1, 9),
    *(12, 3, 3, 1, 12, 6),  # repeated, and out of order
    *range(15, 23),  # the count passes the modulus and 32 bits
    *(39, 40),  # it passes 64 bits
    *(92, 99, MAX_N),
    *range(45, 65),  # enough to make nearly as many queries as the judge allows
]

# Mistakes are told apart by their answers for n below 50. These are asked for in short runs, from
# each of these numbers up to the next, so that a slow program still answers the early ones.
_PROBE_STARTS = (1, 7, 10, 13, 19, 25, 35, 50)


def _cases() -> Iterator[tuple[str, Queries]]:
    """Each input with its kind. Between them, they ask for every n that the judge allows."""
    random = Random(0)
    for n in range(1, 9):  # before the sample, whose 92 is out of a slow program's reach
        yield "tiny", [n]
    yield "sample", list(SAMPLE)
    yield "query order", [3, 3, 1, 6, 1, 6, 2, 2]
    yield "query order", list(range(12, 0, -1))
    for n in 15, 16, 17, 20, 21, 39, 40:  # the count passes the modulus, 32 bits and 64 bits
        yield "boundary", [n]
    yield "query order", list(range(1, MAX_QUERIES + 1))
    for largest in 10, 30, 60, MAX_N:
        yield "random", [random.randint(1, largest) for _ in range(8)]
    yield "extreme", [MAX_N]
    largest_sizes = range(MAX_N - MAX_QUERIES + 1, MAX_N + 1)
    yield "extreme", random.sample(largest_sizes, MAX_QUERIES)
    yield "extreme", [MAX_N] * MAX_QUERIES  # the longest input


def _describe_limit_passed(n: int) -> str:
    """A sentence if a(n) is the first count to reach one of the limits, and otherwise nothing."""
    for name, limit in _LIMITS.items():
        if n > 1 and count(n - 1) < limit <= count(n):
            return tr("There the count first passes {limit}.", limit=name)
    return ""


def problem(name: str) -> Problem:
    """All that the checker knows of POLY. It has one judge, so the name is not needed."""
    probes = [list(range(start, stop)) for start, stop in pairwise(_PROBE_STARTS)]
    read = partial(read_queries, most=MAX_QUERIES, largest=MAX_N)
    catalogue = Catalogue(MISTAKES, probes, read, queries.write)
    basic = queries.problem(catalogue, _cases(), remainders, _describe_limit_passed, failing_query)
    checklist = [(tr("Small, repeated and large n"), queries.write(_CHECKLIST))]
    return replace(basic, title=tr("Polyominoes"), checklist=checklist)
