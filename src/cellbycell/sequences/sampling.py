"""Asking a reader's function for terms, for as long as it answers quickly."""

from collections.abc import Callable, Iterable, Iterator
from time import perf_counter
from typing import Any

from cellbycell.language import tr
from cellbycell.sequences.terms import as_term

FIRST_TERMS = 200  # to find a rule in
FARTHEST = 10_000  # how many terms past the first a rule is then tested
SECONDS_IN_ALL = 2.0
# A call cannot be interrupted, and a brute force may take ten times as long for the next n.
SECONDS_FOR_ONE = 0.3


class Sampler:
    """Calls a function of n until it gets slow or fails."""

    def __init__(self, function: Callable[[int], Any], first: int) -> None:
        self._function = function
        self._first = first
        self._seconds_spent = 0.0
        self.why_stopped = ""  # a sentence, once it has stopped early

    def first_terms(self) -> list[int]:
        numbers = range(self._first, self._first + FIRST_TERMS)
        return [term for _, term in self._sample(numbers)]

    def later_terms(self) -> Iterator[tuple[int, int]]:
        """Pairs of n and its term, each n about a quarter further than the last."""
        distances = [FIRST_TERMS * 5 // 4]
        while distances[-1] < FARTHEST:
            # The 1 keeps the distances from sharing a factor with a period.
            distances.append(min(distances[-1] * 5 // 4 + 1, FARTHEST))
        return self._sample(self._first + distance - 1 for distance in distances)

    def _sample(self, numbers: Iterable[int]) -> Iterator[tuple[int, int]]:
        for n in numbers:
            if self.why_stopped:
                return
            began = perf_counter()
            try:
                term = as_term(self._function(n), n)
            except Exception as error:
                if n == self._first:
                    raise
                cause = f"{type(error).__name__}: {error}"
                self.why_stopped = tr(
                    "Your function gave no term for n = {n} ({cause})", n=n, cause=cause
                )
                return
            seconds = perf_counter() - began
            self._seconds_spent += seconds
            if seconds > SECONDS_FOR_ONE or self._seconds_spent > SECONDS_IN_ALL:
                self.why_stopped = tr("Your function was too slow to go past n = {n}.", n=n)
            yield n, term
