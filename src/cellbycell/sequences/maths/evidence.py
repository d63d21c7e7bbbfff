"""How many terms must test a pattern before it is worth calling a guess.

Some pattern of every kind fits any list of terms, if it is allowed enough constants. So the
terms that fix its constants say nothing for it, and only the remaining terms are evidence.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, log2

FEWEST_TESTS = 3
_ENOUGH_BITS = 20  # luck then explains a fit about once in a million times
_BITS_PER_FITTED_TERM = 2  # there are few short patterns, so one needs fewer bits than that
_FITTED_TERMS_PER_TEST = 5


@dataclass(frozen=True)
class Evidence:
    """The terms that a search has, as far as their number and variety go."""

    count: int
    bits_per_term: float  # a term that is either 0 or 1 is a weak test: it passes half the time

    @classmethod
    def of(cls, terms: Sequence[int]) -> "Evidence":
        possible_values = max(terms) - min(terms) + 1
        return cls(len(terms), log2(max(possible_values, 2)))

    def terms_needed(self, fitted: int) -> int:
        """How many terms it takes to believe a pattern that `fitted` of them fix."""
        bits_wanted = min(_BITS_PER_FITTED_TERM * fitted, _ENOUGH_BITS)
        tests_against_luck = ceil(bits_wanted / self.bits_per_term)
        tests_for_its_size = fitted // _FITTED_TERMS_PER_TEST
        return fitted + max(FEWEST_TESTS, tests_against_luck, tests_for_its_size)

    def most_fitted(self) -> int:
        """The most terms that a pattern may use up, and still be tested well enough."""
        fitted = self.count
        while fitted > 0 and self.terms_needed(fitted) > self.count:
            fitted -= 1
        return fitted

    def longest_start(self) -> int:
        """How many terms at the start may be exceptions to a pattern."""
        return self.count // 3
