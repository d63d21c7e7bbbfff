"""The inputs on which the checker tries a mint chocolate solution."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from cellbycell.checker import integers
from cellbycell.checker.integers import Queries
from cellbycell.checker.problem import Catalogue, Problem
from cellbycell.chocolate.checking.landmarks import describe_landmarks
from cellbycell.chocolate.checking.mistakes import MISTAKES
from cellbycell.chocolate.maths.judge import SAMPLE
from cellbycell.chocolate.maths.solvers import nth_mints
from cellbycell.chocolate.maths.triangle import cell_number, row_of
from cellbycell.chocolate.pictures.counterexample import failing_query
from cellbycell.inputs.numbers import read_queries
from cellbycell.language import tr

LARGEST, MOST = 10**16, 10**5


def _around(centres: Iterable[int]) -> Queries:
    return [n for centre in centres for n in range(centre - 2, centre + 3) if 1 <= n <= LARGEST]


def _row_ends(near: int, rows: int) -> Queries:
    """The mints on both sides of the row ends before the near-th. Blocks end there too."""
    last = row_of(3 * near)
    return _around((cell_number(h, h) + 2) // 3 for h in range(max(1, last - rows), last))


def _cases() -> Iterator[tuple[str, Queries]]:
    random = Random(0)
    yield "sample", list(SAMPLE)
    for n in range(1, 9):
        yield "tiny", [n]
    yield "query order", list(range(1, 301))
    yield "query order", list(range(60, 0, -1))
    yield "query order", [7, 7, 1, 40, 1, 40, 2, 2]
    for power in range(2, 17):
        top = 10**power
        yield "random", [random.randint(top // 10, top) for _ in range(100)]
        yield "boundary", _row_ends(top, 30) + _around([top])
    # Where n, the answer, or a multiple of n on the way, outgrows a float or an int.
    limits = (2**bits // factor for bits in (24, 31, 32, 53) for factor in (24, 6, 3, 2, 1))
    yield "boundary", _around(limits)
    scattered = (random.randint(LARGEST // 10, LARGEST) for _ in range(60))
    yield "boundary", [n for near in scattered for n in _row_ends(near, 6)]
    yield "query order", [random.randint(1, 10 ** random.randint(1, 16)) for _ in range(300)]
    yield "extreme", [LARGEST]
    yield "extreme", [random.randint(1, LARGEST) for _ in range(MOST - 1)] + [LARGEST]
    yield "extreme", [LARGEST] * MOST  # the longest input


def problem(name: str) -> Problem:
    searching = [*range(1, 16), 40, 7, 7, 1, 9_999, 40, 2, 715_827_884, 2**31, 2**32 + 1, 10**12]
    searching += [3_002_399_773_949_952, 3_389_428_058_466_990, 2**53 + 1, *_row_ends(LARGEST, 3)]
    probes = [list(range(start, 5 * start)) for start in (1, 5, 25, 125)]
    probes += [[10**power // divisor for divisor in range(1, 30)] for power in (4, 10, 13, 16)]
    probes += [_row_ends(near * 10**15, 30) for near in (4, 7, 10)]
    read = partial(read_queries, most=MOST, largest=LARGEST)
    catalogue = Catalogue("02_mint_chocolate.ipynb", MISTAKES, probes, read, integers.write)
    clue = partial(integers.clue, nth_mints, describe_landmarks)
    seconds = {"c": 1, "cpp": 1, "java": 3, "py": 5, "js": 5}
    known = integers.problem(catalogue, _cases(), nth_mints, clue, failing_query)
    checklist = [(tr("Small, repeated and large n"), integers.write([*searching, LARGEST]))]
    memory, title = dict.fromkeys(seconds, 2**30), tr("Mint chocolate")
    return replace(known, title=title, seconds=seconds, memory=memory, checklist=checklist)
