"""The inputs on which the checker tries a mint chocolate solution."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from cellbycell.checker import queries
from cellbycell.checker.catalogue import Catalogue
from cellbycell.checker.problem import Problem
from cellbycell.checker.queries import Queries
from cellbycell.chocolate.checking.landmarks import describe_landmarks
from cellbycell.chocolate.checking.mistakes import MISTAKES
from cellbycell.chocolate.maths.judge import SAMPLE
from cellbycell.chocolate.maths.solvers import nth_mints
from cellbycell.chocolate.maths.triangle import cell_number, row_of
from cellbycell.chocolate.pictures.counterexample import failing_query
from cellbycell.inputs.numbers import read_queries
from cellbycell.language import tr

# The judge's limits.
LARGEST_N = 10**16
MOST_QUERIES = 10**5
_SECONDS = {"c": 1, "cpp": 1, "java": 3, "py": 5, "js": 5}
_BYTES = 2**30


def _around(centres: Iterable[int]) -> Queries:
    """Every legal n within 2 of one of these."""
    nearby = [n for centre in centres for n in range(centre - 2, centre + 3)]
    return [n for n in nearby if 1 <= n <= LARGEST_N]


def _row_ends(before: int, rows: int) -> Queries:
    """The mints on both sides of the last few row ends before this mint. Blocks end there too."""
    last_row = row_of(3 * before)
    last_cells = [cell_number(row, row) for row in range(max(1, last_row - rows), last_row)]
    return _around((cell + 2) // 3 for cell in last_cells)


def _type_limits() -> Queries:
    """Where n, the answer, or a multiple of n on the way to it outgrows a float or an int."""
    return _around(2**bits // factor for bits in (24, 31, 32, 53) for factor in (24, 6, 3, 2, 1))


def _cases() -> Iterator[tuple[str, Queries]]:
    """Each input after its kind, the cheap ones first."""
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
        yield "boundary", _row_ends(top, rows=30) + _around([top])
    yield "boundary", _type_limits()
    scattered = [random.randint(LARGEST_N // 10, LARGEST_N) for _ in range(60)]
    yield "boundary", [n for mint in scattered for n in _row_ends(mint, rows=6)]
    yield "query order", [random.randint(1, 10 ** random.randint(1, 16)) for _ in range(300)]
    yield "extreme", [LARGEST_N]
    yield "extreme", [random.randint(1, LARGEST_N) for _ in range(MOST_QUERIES - 1)] + [LARGEST_N]
    yield "extreme", [LARGEST_N] * MOST_QUERIES  # the longest input


def _probes() -> list[Queries]:
    """Inputs on which no two of the known mistakes give the same answers."""
    small = [list(range(start, 5 * start)) for start in (1, 5, 25, 125)]
    large = [[10**power // divisor for divisor in range(1, 30)] for power in (4, 10, 13, 16)]
    at_row_ends = [_row_ends(size * 10**15, rows=30) for size in (4, 7, 10)]
    return small + large + at_row_ends


def _checklist_queries() -> Queries:
    """One short input that finds most faults, for a reader to run by hand."""
    small = list(range(1, 16))
    out_of_order = [40, 7, 7, 1, 9_999, 40, 2]
    past_32_bits = [715_827_884, 2**31, 2**32 + 1, 10**12]
    past_floats = [3_002_399_773_949_952, 3_389_428_058_466_990, 2**53 + 1]
    largest = [*_row_ends(LARGEST_N, rows=3), LARGEST_N]
    return small + out_of_order + past_32_bits + past_floats + largest


def problem(name: str) -> Problem:
    """All that the checker needs to know. This folder has one problem, so `name` is not used."""
    read = partial(read_queries, most=MOST_QUERIES, largest=LARGEST_N)
    catalogue = Catalogue(MISTAKES, _probes(), read, queries.write)
    return replace(
        queries.problem(catalogue, _cases(), nth_mints, describe_landmarks, failing_query),
        title=tr("Mint chocolate"),
        seconds=_SECONDS,
        memory=dict.fromkeys(_SECONDS, _BYTES),
        checklist=[(tr("Small, repeated and large n"), queries.write(_checklist_queries()))],
    )
