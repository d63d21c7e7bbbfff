"""A polynomial, or several that take turns: one for each remainder of n by a period."""

from collections.abc import Sequence
from dataclasses import dataclass

from cellbycell.sequences.maths.evidence import Evidence
from cellbycell.sequences.maths.polynomials import Polynomial, differences

MAX_PERIOD = 12  # a longer period is shorter to write as a linear recurrence
MAX_DEGREE = 12


@dataclass(frozen=True)
class PeriodicPolynomial:
    """Term `origin + period * k + r` is `polynomials[r](k)`."""

    first: int  # the number of the first term
    start: tuple[int, ...]  # the terms before the polynomials take over
    polynomials: tuple[Polynomial, ...]

    @property
    def origin(self) -> int:
        return self.first + len(self.start)

    @property
    def period(self) -> int:
        return len(self.polynomials)

    @property
    def degree(self) -> int:
        return max(polynomial.degree for polynomial in self.polynomials)

    @property
    def fitted(self) -> int:
        """How many terms it takes to fix this pattern."""
        return len(self.start) + self.period * (self.degree + 1)

    def term(self, n: int, modulus: int | None = None) -> int:
        if n < self.origin:
            value = self.start[n - self.first]
        else:
            k, remainder = divmod(n - self.origin, self.period)
            value = self.polynomials[remainder](k)
        return value % modulus if modulus else value


def find_periodic_polynomial(terms: Sequence[int], first: int) -> PeriodicPolynomial | None:
    """Of the patterns that fit, the one that the fewest terms fix."""
    evidence = Evidence.of(terms)
    most_fitted = evidence.most_fitted()
    best = None
    for period in range(1, MAX_PERIOD + 1):
        row = terms
        for degree in range(_highest_degree(terms, period, most_fitted) + 1):
            # Differences at this distance lower the degree of each polynomial by one.
            row = differences(row, period)
            exceptions = _count_until_zeros(row)
            fitted = exceptions + period * (degree + 1)
            tested = len(terms) - fitted
            is_tested = fitted <= most_fitted and tested >= 2 * period  # twice for each polynomial
            if is_tested and exceptions <= evidence.longest_start():
                best = _fit(terms[:fitted], first, exceptions, period)
                most_fitted = fitted - 1  # a longer period must do better than this one
                break
    return best


def _highest_degree(terms: Sequence[int], period: int, most_fitted: int) -> int:
    """The highest degree worth trying with this period, or -1 if there is none.

    Take the last term, and those a whole number of periods before it. If they follow a
    polynomial, some row of their table of differences starts with 0. That quick test rules out
    most periods, at a fraction of the cost of the table for all the terms.
    """
    highest = min(MAX_DEGREE, most_fitted // period - 1)
    row = terms[::-period][: highest + 2]
    while len(row) > 1:
        row = differences(row)
        if row[0] == 0:
            return highest
    return -1


def _count_until_zeros(row: Sequence[int]) -> int:
    """How many entries come before the zeros that end the row."""
    count = len(row)
    while count > 0 and row[count - 1] == 0:
        count -= 1
    return count


def _fit(terms: Sequence[int], first: int, exceptions: int, period: int) -> PeriodicPolynomial:
    regular = terms[exceptions:]
    polynomials = [Polynomial.through(regular[remainder::period]) for remainder in range(period)]
    return PeriodicPolynomial(first, tuple(terms[:exceptions]), tuple(polynomials))
