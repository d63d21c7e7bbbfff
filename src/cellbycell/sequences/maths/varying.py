"""A recurrence whose coefficients vary with n, as polynomials.

Catalan's numbers have one: (n + 1)·a(n) = (4n - 2)·a(n - 1). The literature calls such a
sequence P-recursive, or holonomic.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, isqrt, lcm

from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.sequences.maths.evidence import Evidence
from cellbycell.sequences.maths.spans import find_combination, nearest_zero

MAX_ORDER = 6
MAX_UNKNOWNS = 40
MAX_EXACT_STEPS = 20_000
MAX_MODULAR_STEPS = 1_000_000

_PRIME = 2**127 - 1  # exact coefficients are found modulo this, and then read back as fractions

Factors = tuple[int, ...]  # a polynomial, as the factors of 1, n, n², ...


def evaluate(factors: Factors, n: int) -> int:
    total = 0
    for factor in reversed(factors):
        total = total * n + factor
    return total


@dataclass(frozen=True)
class VaryingRecurrence:
    """divisor(n)·a(n) = coefficients[0](n)·a(n - 1) + coefficients[1](n)·a(n - 2) + ..."""

    first: int  # the number of the first term
    start: tuple[int, ...]
    divisor: Factors
    coefficients: tuple[Factors, ...]
    fitted: int  # how many terms it took to fix this pattern
    modulus: int | None = None  # if it holds only for remainders

    @property
    def order(self) -> int:
        return len(self.coefficients)

    @property
    def origin(self) -> int:
        """The number of the first term that the recurrence gives."""
        return self.first + len(self.start)

    def term(self, n: int, modulus: int | None = None) -> int:
        modulus = modulus or self.modulus
        if n < self.origin:
            value = self.start[n - self.first]
        elif modulus is None:
            value = self._step_to(n, None)
        elif self.modulus is None and n - self.first <= MAX_EXACT_STEPS:
            value = self._step_to(n, None)  # a modulus might forbid one of the divisions
        else:
            value = self._step_to(n, self.modulus or modulus)
        return value % modulus if modulus else value

    def needs_exact_steps(self, modulus: int | None) -> bool:
        """Is this an exact rule with a division that remainders by this modulus cannot do?"""
        if modulus is None or self.modulus is not None:
            return False
        numbers = range(self.origin, self.first + MAX_EXACT_STEPS + 1)
        return not all(_can_divide_by(evaluate(self.divisor, n), modulus) for n in numbers)

    def _step_to(self, last: int, modulus: int | None) -> int:
        if last - self.first > (MAX_MODULAR_STEPS if modulus else MAX_EXACT_STEPS):
            raise InputError(
                tr(
                    "This rule takes one step for each term, so it goes {exact:,} terms "
                    "exactly, or {modular:,} with a modulus.",
                    exact=MAX_EXACT_STEPS,
                    modular=MAX_MODULAR_STEPS,
                )
            )
        latest_first = deque(reversed(self.start[-self.order :]), maxlen=self.order)
        for n in range(self.origin, last + 1):
            total = _right_side(self.coefficients, latest_first, n)
            latest_first.appendleft(_divide(total, evaluate(self.divisor, n), modulus, n))
        return latest_first[0]


def _right_side(coefficients: Sequence[Factors], latest_first: Sequence[int], n: int) -> int:
    return sum(evaluate(factors, n) * term for factors, term in zip(coefficients, latest_first))


def _can_divide_by(divisor: int, modulus: int | None) -> bool:
    return gcd(divisor, modulus) == 1 if modulus else divisor != 0


def _divide(total: int, divisor: int, modulus: int | None, n: int) -> int:
    if not _can_divide_by(divisor, modulus):
        message = tr(
            "At n = {n} the rule divides by {divisor}, which cannot be done here.",
            n=n,
            divisor=divisor,
        )
        raise InputError(message)
    if modulus:
        return total * pow(divisor, -1, modulus) % modulus
    quotient, remainder = divmod(total, divisor)
    if remainder:
        raise InputError(tr("At n = {n} the rule gives a fraction, so the guess is false.", n=n))
    return quotient


def most_unknowns(terms: Sequence[int], order: int) -> int:
    """How many factors these terms can both fix and test, in a recurrence of this order."""
    return min(MAX_UNKNOWNS, Evidence.of(terms).most_fitted() - order)


def find_varying_recurrence(
    terms: Sequence[int], first: int, modulus: int | None = None
) -> VaryingRecurrence | None:
    """Of the recurrences that fit, the one that the fewest terms fix."""
    if modulus:
        terms = [term % modulus for term in terms]
    best = None
    for order in range(1, MAX_ORDER + 1):
        unknowns = most_unknowns(terms, order)
        if best:
            unknowns = min(unknowns, best.fitted - order - 1)
        best = _fit(terms, first, modulus, order, unknowns) or best
    return best


def _fit(
    terms: Sequence[int], first: int, modulus: int | None, order: int, unknowns: int
) -> VaryingRecurrence | None:
    """Seek a combination of a(n), a(n - 1), ..., then n·a(n), n·a(n - 1), ... that is always 0."""
    # The last terms are used, since the first few may be exceptions.
    places = range(order, len(terms))[-(unknowns + 10) :]
    products = [(power, back) for power in range(unknowns) for back in range(order + 1)]
    vectors = (
        [(first + place) ** power * terms[place - back] for place in places]
        for power, back in products[: unknowns + 1]
    )
    combination = find_combination(vectors, modulus or _PRIME)
    if combination is None or len(combination) <= order:  # the latter has no n in it
        return None
    factors = _as_small_integers([*combination, -1], modulus or _PRIME)
    if next(filter(None, reversed(factors[:: order + 1])), 0) < 0:
        factors = [-factor for factor in factors]
    divisor = tuple(factors[:: order + 1])
    coefficients = tuple(
        tuple(-factor for factor in factors[back :: order + 1]) for back in range(1, order + 1)
    )

    start_length = _count_start(terms, first, modulus, divisor, coefficients)
    fitted = start_length + len(combination)
    evidence = Evidence.of(terms)
    if start_length - order > evidence.longest_start() or fitted > evidence.most_fitted():
        return None
    start = tuple(terms[:start_length])
    return VaryingRecurrence(first, start, divisor, coefficients, fitted, modulus)


def _count_start(
    terms: Sequence[int],
    first: int,
    modulus: int | None,
    divisor: Factors,
    coefficients: Sequence[Factors],
) -> int:
    """How many terms must be given before the recurrence can compute all the others.

    A term at which the divisor vanishes counts as given. Otherwise any staircase would have a
    rule, whose coefficients simply vanish at each of its steps.
    """
    order = len(coefficients)
    for place in reversed(range(order, len(terms))):
        n = first + place
        right = _right_side(coefficients, terms[place - order : place][::-1], n)
        error = evaluate(divisor, n) * terms[place] - right
        if modulus:
            error %= modulus
        if error != 0 or not _can_divide_by(evaluate(divisor, n), modulus):
            return place + 1
    return order


def _as_small_integers(remainders: Sequence[int], modulus: int) -> list[int]:
    """The remainders times one factor, chosen to make them small if they stand for fractions."""
    fractions = [_as_fraction(remainder, modulus) for remainder in remainders]
    scale = lcm(*(fraction.denominator for fraction in fractions))
    if scale > isqrt(modulus) or gcd(scale, modulus) != 1:
        scale = 1
    return [nearest_zero(remainder * scale, modulus) for remainder in remainders]


def _as_fraction(remainder: int, modulus: int) -> Fraction:
    """The simplest p/q with p ≡ remainder·q, by Euclid's algorithm stopped half way."""
    p, next_p = modulus, remainder % modulus
    q, next_q = 0, 1
    while 2 * next_p**2 > modulus:
        quotient = p // next_p
        p, next_p = next_p, p - quotient * next_p
        q, next_q = next_q, q - quotient * next_q
    return Fraction(next_p, next_q)
