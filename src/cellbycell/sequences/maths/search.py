"""Trying each kind of pattern in turn, the simplest first."""

from collections.abc import Sequence

from cellbycell.sequences.maths.blocks import GrowingBlocks, find_growing_blocks
from cellbycell.sequences.maths.linear import LinearRecurrence, find_linear_recurrence
from cellbycell.sequences.maths.periodic import PeriodicPolynomial, find_periodic_polynomial
from cellbycell.sequences.maths.varying import VaryingRecurrence, find_varying_recurrence

Pattern = PeriodicPolynomial | GrowingBlocks | LinearRecurrence | VaryingRecurrence


def find_pattern(terms: Sequence[int], first: int, modulus: int | None = None) -> Pattern | None:
    """A pattern that gives every term, or with a modulus every term's remainder.

    Even with a modulus an exact pattern is sought first, since the terms may be too small to
    have been reduced, and an exact pattern says more.
    """
    polynomial = find_periodic_polynomial(terms, first)
    if polynomial and not polynomial.start:
        return polynomial
    # One long block looks like a polynomial with an irregular start, and blocks explain the start.
    return (
        find_growing_blocks(terms, first)
        or polynomial
        or _find_shortest_linear(terms, first, modulus)
        or find_varying_recurrence(terms, first)
        or (find_varying_recurrence(terms, first, modulus) if modulus else None)
    )


def _find_shortest_linear(
    terms: Sequence[int], first: int, modulus: int | None
) -> LinearRecurrence | None:
    found = [find_linear_recurrence(terms, first)]
    if modulus:
        found.append(find_linear_recurrence(terms, first, modulus))
    return min(filter(None, found), key=lambda recurrence: recurrence.fitted, default=None)
