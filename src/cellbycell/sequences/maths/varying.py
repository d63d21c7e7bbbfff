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
# A fit solves this many more equations than it has unknowns, since some may repeat others.
_SPARE_EQUATIONS = 10

Weights = tuple[int, ...]  # a polynomial, by the weights of its powers: (3, 0, 2) is 3 + 2n²


def evaluate(weights: Weights, n: int) -> int:
    total = 0
    for weight in reversed(weights):
        total = total * n + weight
    return total


def leading_weight(weights: Sequence[int]) -> int:
    """The weight of the highest power that the polynomial has, or 0 if it has none."""
    for weight in reversed(weights):
        if weight != 0:
            return weight
    return 0


@dataclass(frozen=True)
class VaryingRecurrence:
    """divisor(n)·a(n) = coefficients[0](n)·a(n - 1) + coefficients[1](n)·a(n - 2) + ..."""

    first: int  # the number of the first term
    start: tuple[int, ...]
    divisor: Weights
    coefficients: tuple[Weights, ...]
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
        """Term n, for n >= first. If the rule has a modulus, one given here must divide it."""
        if n < self.origin:
            value = self.start[n - self.first]
        elif self.modulus is not None:
            value = self._step_to(n, self.modulus)
        elif n - self.first <= MAX_EXACT_STEPS:
            value = self._step_to(n, None)  # exactly, since a modulus might forbid a division
        else:
            value = self._step_to(n, modulus)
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


def _right_side(coefficients: Sequence[Weights], latest_first: Sequence[int], n: int) -> int:
    return sum(evaluate(weights, n) * term for weights, term in zip(coefficients, latest_first))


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
    """How many weights these terms can both fix and test, in a recurrence of this order."""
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
        if best:  # a fit uses at least order + unknowns terms, and must use fewer than the best
            unknowns = min(unknowns, best.fitted - order - 1)
        found = _fit(terms, first, modulus, order, unknowns)
        if found and (best is None or found.fitted < best.fitted):
            best = found
    return best


def _fit(
    terms: Sequence[int], first: int, modulus: int | None, order: int, unknowns: int
) -> VaryingRecurrence | None:
    """A recurrence of this order with at most this many unknown weights, if one fits."""
    relation = _find_relation(terms, first, modulus or _PRIME, order, unknowns)
    if relation is None:
        return None
    # The relation lists its weights power by power, so a term's polynomial takes every
    # (order + 1)th of them. Then divisor(n)·a(n) stays on the left, and the rest change sides.
    polynomials = [relation[back :: order + 1] for back in range(order + 1)]
    sign = -1 if leading_weight(polynomials[0]) < 0 else 1
    divisor = tuple(sign * weight for weight in polynomials[0])
    coefficients = tuple(tuple(-sign * weight for weight in each) for each in polynomials[1:])

    start_length = _count_start(terms, first, modulus, divisor, coefficients)
    unknowns_used = len(relation) - 1  # one weight only sets the scale of the others
    fitted = start_length + unknowns_used
    evidence = Evidence.of(terms)
    if start_length - order > evidence.longest_start() or fitted > evidence.most_fitted():
        return None
    start = tuple(terms[:start_length])
    return VaryingRecurrence(first, start, divisor, coefficients, fitted, modulus)


def _find_relation(
    terms: Sequence[int], first: int, modulus: int, order: int, unknowns: int
) -> list[int] | None:
    """Weights that make these products add up to 0 at every n, using as few as possible:

    a(n), a(n - 1), ..., a(n - order), then n times each of those, then n² times each, and so on.
    """
    # The last terms are used, since the first few may be exceptions.
    equations = unknowns + _SPARE_EQUATIONS
    places = range(max(order, len(terms) - equations), len(terms))
    # Each product is n**power·a(n - back), and is listed as (power, back).
    products = [divmod(number, order + 1) for number in range(unknowns + 1)]
    vectors = (
        [(first + place) ** power * terms[place - back] for place in places]
        for power, back in products
    )
    combination = find_combination(vectors, modulus)
    if combination is None:
        return None
    # One product equals a combination of the earlier ones. Moved across, it has the weight -1.
    relation = [*combination, -1]
    if len(relation) <= order + 1:  # no product has an n in it, so the coefficients are constant
        return None
    return _as_small_integers(relation, modulus)


def _count_start(
    terms: Sequence[int],
    first: int,
    modulus: int | None,
    divisor: Weights,
    coefficients: Sequence[Weights],
) -> int:
    """How many terms must be given before the recurrence can compute all the others.

    A term at which the divisor is 0 counts as given, since the rule says nothing about it.
    Otherwise 1, 1, 1, 5, 5, 5 would have the rule (n - 4)·a(n) = (n - 4)·a(n - 1).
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
    """Read the remainders as fractions, and multiply them all by the common denominator."""
    fractions = [_as_fraction(remainder, modulus) for remainder in remainders]
    scale = lcm(*(fraction.denominator for fraction in fractions))
    # Almost any remainder is a fraction with a denominator near the root of the modulus. So a
    # larger common denominator means that these were not really fractions, so they are kept.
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
