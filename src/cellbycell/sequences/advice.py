"""What to tell a reader whose terms gave no rule."""

from collections.abc import Iterator, Sequence

from cellbycell.language import tr
from cellbycell.sequences.maths import blocks, linear, periodic, varying
from cellbycell.sequences.maths.evidence import Evidence
from cellbycell.sequences.maths.polynomials import differences
from cellbycell.sequences.terms import MAX_TERMS

_FEW_TERMS = 200  # a near miss is sought only among fewer terms than this


def list_attempts(terms: Sequence[int], modulus: int | None) -> Iterator[str]:
    """Each kind of rule, and how far these terms let the search go."""
    reduced = [term % modulus for term in terms] if modulus else terms
    most_fitted = Evidence.of(terms).most_fitted()
    yield tr(
        "A polynomial, up to degree {degree} and period {period}.",
        degree=max(0, min(periodic.MAX_DEGREE, most_fitted - 1)),
        period=max(1, min(periodic.MAX_PERIOD, most_fitted, len(terms) // 3)),
    )
    yield tr("Growing blocks of up to {runs} runs of equal differences.", runs=blocks.MAX_RUNS)
    order = linear.highest_order(reduced)
    yield tr("A linear recurrence, up to order {order}.", order=order)
    if modulus and order > linear.MAX_COMPOSITE_ORDER:
        most = linear.MAX_COMPOSITE_ORDER
        yield tr("If the modulus is not a prime, only up to order {order}.", order=most)
    yield tr(
        "A recurrence with polynomial coefficients, up to order {order} and {unknowns} unknowns.",
        order=varying.MAX_ORDER,
        unknowns=max(0, varying.most_unknowns(reduced, 1)),
    )


def suggest(terms: Sequence[int], modulus: int | None) -> Iterator[str]:
    """What might help, the likeliest first."""
    if near_miss := _describe_near_miss(terms, modulus):
        yield near_miss
    elif len(terms) < MAX_TERMS:
        yield tr(
            "Give more terms. A recurrence needs two for each term that it looks back, "
            "and then some more as a test."
        )
    if modulus is None and _could_be_remainders(terms):
        yield tr("The terms go up and down. If they are remainders, pass their modulus.")
    yield tr(
        "Look the terms up in [the OEIS](https://oeis.org). "
        "Sequences about primes or digits seldom have a rule of these kinds."
    )


def _describe_near_miss(terms: Sequence[int], modulus: int | None) -> str:
    """A recurrence that fits, but with too few terms left to test it."""
    if len(terms) >= _FEW_TERMS:
        return ""
    untested = linear.find_linear_recurrence(terms, 0, modulus, most=(len(terms) - 2) // 2)
    if untested is None:
        return ""
    reduced = [term % modulus for term in terms] if modulus else terms
    return tr(
        "A recurrence of order {order} fits, but too few terms are left to test it. "
        "Give at least {needed} terms.",
        order=untested.order,
        needed=max(len(terms) + 1, Evidence.of(reduced).terms_needed(untested.fitted)),
    )


def _could_be_remainders(terms: Sequence[int]) -> bool:
    return min(terms) >= 0 and min(differences(terms), default=0) < 0
