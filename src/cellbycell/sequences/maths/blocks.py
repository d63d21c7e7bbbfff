"""Growing blocks: differences that repeat one pattern, stretched a little more each time.

The differences are written as runs of equal values. The mints of chapter 2 give

    block 0:  4 2 3 3
    block 1:  4 3 2 3 3 3 3
    block k:  one 4, then k threes, then one 2, then 2k + 2 threes

so each block has four runs, and the value and the length of each run follow a series in k.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.sequences.maths.polynomials import Polynomial, differences
from cellbycell.sequences.maths.series import Series, constants_in, fit_series, moved_back

MAX_RUNS = 16  # in one block
MAX_BLOCKS_STEPPED = 5_000  # when no polynomial says where a block starts
# An irregular start may be as long as two blocks, and a few runs more.
_MOST_BLOCKS_SKIPPED = 2
_MORE_RUNS_SKIPPED = 4


class Run(NamedTuple):
    value: int
    length: int


class GrowingRun(NamedTuple):
    """The run that stands at one place in every block."""

    value: Series
    length: Series

    def in_block(self, k: int) -> Run:
        return Run(self.value(k), self.length(k))


class Checkpoint(NamedTuple):
    """Block k starts at term number `n`, which is `value`: chapter 2's i(k) and v(k)."""

    k: int
    n: int
    value: int


@dataclass(frozen=True)
class GrowingBlocks:
    first: int  # the number of the first term
    start: tuple[int, ...]  # the terms up to the one at which block 0 starts, that one included
    runs: tuple[GrowingRun, ...]
    fitted: int  # how many terms it took to fix this pattern

    @property
    def origin(self) -> int:
        """The number of the term at which block 0 starts."""
        return self.first + len(self.start) - 1

    def block(self, k: int) -> list[Run]:
        return [run.in_block(k) for run in self.runs]

    @cached_property
    def totals(self) -> tuple[Polynomial, Polynomial] | None:
        """i(k) and v(k), if every run follows polynomials."""
        series = [part for run in self.runs for part in run]
        degrees = [part.degree for part in series if isinstance(part, Polynomial)]
        if len(degrees) < len(series):
            return None
        # A block's sum adds up values times lengths, so its degree is at most twice the highest.
        blocks = [self.block(k) for k in range(2 * max(degrees) + 1)]
        block_length = Polynomial.through([length_of(block) for block in blocks])
        block_sum = Polynomial.through([sum_of(block) for block in blocks])
        return block_length.running_total(self.origin), block_sum.running_total(self.start[-1])

    def checkpoint(self, n: int) -> Checkpoint:
        """The last block that starts at or before term n."""
        if self.totals:
            index, value = self.totals
            k = _last_not_above(index, n)
            return Checkpoint(k, index(k), value(k))
        reached = Checkpoint(0, self.origin, self.start[-1])
        for k in range(MAX_BLOCKS_STEPPED):
            block = self.block(k)
            next_index = reached.n + length_of(block)
            if next_index > n:
                return reached
            reached = Checkpoint(k + 1, next_index, reached.value + sum_of(block))
        raise InputError(tr("With this rule, n can be at most {most:,}.", most=reached.n - 1))

    def term(self, n: int, modulus: int | None = None) -> int:
        if n < self.origin:
            value = self.start[n - self.first]
        else:
            reached = self.checkpoint(n)
            value = reached.value + _walk(self.block(reached.k), n - reached.n)
        return value % modulus if modulus else value


def length_of(runs: Sequence[Run]) -> int:
    return sum(run.length for run in runs)


def sum_of(runs: Sequence[Run]) -> int:
    return sum(run.value * run.length for run in runs)


def _walk(runs: Sequence[Run], steps: int) -> int:
    """The sum of the first `steps` differences in these runs."""
    total = 0
    for run in runs:
        taken = min(steps, run.length)
        total += taken * run.value
        steps -= taken
    return total


def _last_not_above(rising: Polynomial, limit: int) -> int:
    """The largest k with rising(k) <= limit, by binary search."""
    low, high = 0, 1
    while rising(high) <= limit:
        high *= 2
    while high - low > 1:
        middle = (low + high) // 2
        if rising(middle) <= limit:
            low = middle
        else:
            high = middle
    return low


def find_growing_blocks(terms: Sequence[int], first: int) -> GrowingBlocks | None:
    """The pattern with the fewest runs in a block, and then with the shortest irregular start."""
    runs = [Run(value, len(list(equal))) for value, equal in groupby(differences(terms))]
    if all(run.length <= 2 for run in runs):  # none can have been seen to grow
        return None
    for runs_per_block in range(1, MAX_RUNS + 1):
        most_skipped = _MOST_BLOCKS_SKIPPED * runs_per_block + _MORE_RUNS_SKIPPED
        for skipped in range(min(most_skipped, len(runs))):
            blocks = _fit_blocks(terms, first, runs, skipped, runs_per_block)
            if blocks:
                return _start_earlier(blocks)
    return None


def _fit_blocks(
    terms: Sequence[int], first: int, runs: Sequence[Run], skipped: int, runs_per_block: int
) -> GrowingBlocks | None:
    """Blocks of this many runs, after the first `skipped` runs, if they fit every term."""
    whole_runs = runs[skipped:-1]  # the terms may end in the middle of the last run
    growing = []
    for place in range(runs_per_block):
        examples = whole_runs[place::runs_per_block]
        value = fit_series([run.value for run in examples])
        length = fit_series([run.length for run in examples])
        if value is None or length is None or not length.never_falls():
            return None
        growing.append(GrowingRun(value, length))

    k, place = divmod(len(whole_runs), runs_per_block)  # where the unfinished last run stands
    if all(run.length(k) == run.length(0) for run in growing):  # the blocks do not grow
        return None
    expected = growing[place].in_block(k)
    if runs[-1].value != expected.value or runs[-1].length > expected.length:
        return None

    blocks_fitted = max(constants_in(series) for run in growing for series in run)
    runs_fitted = runs[: skipped + blocks_fitted * runs_per_block]
    fitted = 1 + length_of(runs_fitted)  # there is one more term than there are differences
    start = terms[: 1 + length_of(runs[:skipped])]
    return GrowingBlocks(first, tuple(start), tuple(growing), fitted)


def _start_earlier(blocks: GrowingBlocks) -> GrowingBlocks:
    """Take as much as possible of the irregular start into the pattern.

    An early block may hold a run of length 0, as the mints' block 0 does, and a list of runs
    cannot show that. So we try moving the last run of each block to the front of the next.
    """
    best = candidate = blocks
    while len(candidate.start) > 1:
        *others, last = candidate.runs
        value, length = moved_back(last.value), moved_back(last.length)
        if value is None or length is None or not length.never_falls():
            break
        # The moved run now opens block 0, so the start's last differences must be that run.
        kept = len(candidate.start) - length(0)
        if not 1 <= kept <= len(candidate.start):
            break
        if any(gap != value(0) for gap in differences(candidate.start[kept - 1 :])):
            break
        runs = (GrowingRun(value, length), *others)
        candidate = GrowingBlocks(blocks.first, candidate.start[:kept], runs, blocks.fitted)
        if len(candidate.start) < len(best.start):
            best = candidate
    return best
