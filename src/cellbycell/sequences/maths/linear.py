"""A linear recurrence with constant coefficients: finding one, and jumping along it.

Any later term is a sum of multiples of a few consecutive terms. For Fibonacci's numbers,
a(m + 4) = 2·a(m) + 3·a(m + 1). We call that a jump of 4, and [2, 3] its amounts.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import log10
from operator import mul

from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.sequences.maths.evidence import Evidence
from cellbycell.sequences.maths.spans import find_combination, nearest_zero

MAX_COMPOSITE_ORDER = 100  # the search by a composite modulus takes cubic time
MAX_EXACT_DIGITS = 300_000  # in all the amounts of a jump together
_DIGITS_PER_BIT = log10(2)

# Exact coefficients are found modulo the first of these primes that is large enough to hold them.
_PRIMES = (2**61 - 1, 2**521 - 1, 2**4423 - 1)


@dataclass(frozen=True)
class LinearRecurrence:
    """a(n) = coefficients[0]·a(n - 1) + coefficients[1]·a(n - 2) + ..., after the start."""

    first: int  # the number of the first term
    start: tuple[int, ...]  # longer than the coefficients if the recurrence starts late
    coefficients: tuple[int, ...]
    modulus: int | None = None  # if it holds only for remainders

    @property
    def order(self) -> int:
        return len(self.coefficients)

    @property
    def origin(self) -> int:
        """The number of the first term that the recurrence gives."""
        return self.first + len(self.start)

    @property
    def fitted(self) -> int:
        """How many terms it takes to fix this pattern: the start, and as many again."""
        return 2 * len(self.start)

    def term(self, n: int, modulus: int | None = None) -> int:
        """Term n, for n >= first. If the rule has a modulus, one given here must divide it."""
        modulus = modulus or self.modulus
        if n < self.origin:
            value = self.start[n - self.first]
        else:
            # Jump from the last `order` terms of the start.
            earliest = self.origin - self.order
            amounts = jump(self.coefficients, n - earliest, modulus)
            value = sum(map(mul, amounts, self.start[-self.order :]))
        return value % modulus if modulus else value


def jump(coefficients: Sequence[int], distance: int, modulus: int | None = None) -> list[int]:
    """The amounts of a(m), a(m + 1), ... that add up to a(m + distance), whatever m is.

    This is Kitamasa's method. The amounts behave like the weights of 1, x, x², ... in
    x**distance, so squaring them doubles the jump, and a 0 in front adds one to it.
    """
    amounts = [1] + [0] * (len(coefficients) - 1)
    for bit in bin(distance)[2:]:
        if modulus is None:
            _refuse_huge(amounts)
        amounts = square(amounts)
        if bit == "1":
            amounts.insert(0, 0)
        amounts = shorten(amounts, coefficients, modulus)
    return amounts


def square(amounts: list[int]) -> list[int]:
    """The amounts for twice the jump, before they are shortened."""
    squared = [0] * (2 * len(amounts) - 1)
    for i, left in enumerate(amounts):
        for j, right in enumerate(amounts):
            squared[i + j] += left * right
    return squared


def shorten(amounts: list[int], coefficients: Sequence[int], modulus: int | None) -> list[int]:
    """Replace the latest term by the recurrence, until only as many as its order are left."""
    while len(amounts) > len(coefficients):
        latest = amounts.pop()
        if modulus:
            latest %= modulus
        for back, coefficient in enumerate(coefficients, 1):
            amounts[-back] += latest * coefficient
    return [amount % modulus for amount in amounts] if modulus else amounts


def _refuse_huge(amounts: list[int]) -> None:
    digits_once_squared = 2 * _DIGITS_PER_BIT * sum(amount.bit_length() for amount in amounts)
    if digits_once_squared > MAX_EXACT_DIGITS:
        digits_per_amount = MAX_EXACT_DIGITS // len(amounts)  # the term is about as long as one
        raise InputError(
            tr(
                "That term has over {digits:,} digits. Ask for its remainder, "
                "as in term(n, 10**9 + 7).",
                digits=digits_per_amount,
            )
        )


def highest_order(terms: Sequence[int]) -> int:
    """The highest order that these terms can both fix and test."""
    return Evidence.of(terms).most_fitted() // 2


def find_linear_recurrence(
    terms: Sequence[int], first: int, modulus: int | None = None, most: int | None = None
) -> LinearRecurrence | None:
    """The shortest recurrence of order `most` or less. By default, it must be well tested."""
    if modulus:
        terms = [term % modulus for term in terms]
    if most is None:
        most = highest_order(terms)
    coefficients = _find_by_modulus(terms, modulus, most) if modulus else _find_exact(terms, most)
    if coefficients is None:
        return None
    coefficients = coefficients or [0]  # every term is 0
    start = terms[: len(coefficients)]
    # A last coefficient of 0 means a shorter recurrence that starts one term later.
    while len(coefficients) > 1 and coefficients[-1] == 0:
        coefficients.pop()
    return LinearRecurrence(first, tuple(start), tuple(coefficients), modulus)


def _find_exact(terms: Sequence[int], most: int) -> list[int] | None:
    """Only integer coefficients are sought: with others, the terms would not stay integers."""
    largest_term = max(map(abs, terms))
    for prime in _PRIMES:
        coefficients = berlekamp_massey([term % prime for term in terms], prime, most)
        if coefficients is None:
            return None
        if _fits(coefficients, terms, None):
            return coefficients
        # It fits the remainders but not the terms, so a coefficient is a fraction or is too large
        # for this prime. We give up on coefficients that are far larger than any of the terms.
        if prime > largest_term**2:
            return None
    return None


def _find_by_modulus(terms: Sequence[int], modulus: int, most: int) -> list[int] | None:
    try:
        return berlekamp_massey(terms, modulus, most)
    except ValueError:  # it had to divide by a number that shares a factor with the modulus
        most = min(most, MAX_COMPOSITE_ORDER)
    # Find the first stretch of terms that is a combination of the stretches that start before it.
    # Each of a stretch's `width` terms gives one equation, and `most` equations are enough. For if
    # the terms obey some recurrence of order `most`, so do the errors of any guess, and once `most`
    # errors in a row are 0, so are all the rest. More equations would only cost time.
    width = min(len(terms) - most, 2 * MAX_COMPOSITE_ORDER)
    stretches = (terms[start : start + width] for start in range(most + 1))
    weights = find_combination(stretches, modulus)
    if weights is None:
        return None
    coefficients = [nearest_zero(weight, modulus) for weight in reversed(weights)]
    return coefficients if _fits(coefficients, terms, modulus) else None


def _fits(coefficients: Sequence[int], terms: Sequence[int], modulus: int | None) -> bool:
    for n in range(len(coefficients), len(terms)):
        error = _error(coefficients, terms, n)
        if (error % modulus if modulus else error) != 0:
            return False
    return True


def _error(coefficients: Sequence[int], terms: Sequence[int], n: int) -> int:
    """How far terms[n] is from what the recurrence predicts."""
    latest_first = reversed(terms[n - len(coefficients) : n])
    predicted: int = sum(map(mul, coefficients, latest_first))
    return terms[n] - predicted


def berlekamp_massey(terms: Sequence[int], prime: int, most: int) -> list[int] | None:
    """The coefficients of the shortest recurrence modulo a prime, if its order is at most `most`.

    It keeps a recurrence that fits the terms so far. When a term breaks it, an older recurrence
    mends it: that one was right until its own first error, so a shifted and scaled copy of it
    cancels the new error and changes no earlier prediction.
    """
    current: list[int] = []
    # At first there is no older recurrence. These values make the first term that is not 0 give a
    # recurrence that is too long to predict it, so that the term simply becomes part of the start.
    older: list[int] = []
    older_failed_at = -1
    older_error_inverse = 1
    for n in range(len(terms)):
        error = _error(current, terms, n) % prime
        if error == 0:
            continue
        scale = error * older_error_inverse % prime
        # With m = older_failed_at, the older recurrence's error was
        #     terms[m] - older[0]·terms[m - 1] - older[1]·terms[m - 2] - ...
        # and `scale` times that is our error. So we add that sum, scaled, to our prediction. Its
        # coefficients start at terms[m], so the terms between m and n get zeros.
        shift = [0] * (n - older_failed_at - 1)
        correction = [*shift, scale, *(-scale * coefficient for coefficient in older)]
        mended = [(a + b) % prime for a, b in zip_longest(current, correction, fillvalue=0)]
        if len(mended) > most:
            return None
        # Keep whichever of the two will give the shorter correction from now on. That is `current`
        # exactly when the old correction was longer than it.
        if len(mended) > len(current):
            older = current
            older_failed_at = n
            older_error_inverse = pow(error, -1, prime)
        current = mended
    return [nearest_zero(coefficient, prime) for coefficient in current]
