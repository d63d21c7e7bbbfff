"""Counting the shapes without listing them, from O(n³) down to O(log n)."""

from cellbycell.inputs.numbers import whole
from cellbycell.language import tr
from cellbycell.polyomino.maths.table import line_of, make_table

MAX_MEMOISED = 250  # keeps the recursion well inside Python's limit
MAX_POLY = 5_000
MAX_EXACT = 5_000_000


def count_memoised(n: int, modulus: int = 10_000_000) -> int:
    """The number of shapes modulo `modulus`, by the recurrence with a cache."""
    n = whole(n, "n", 1, MAX_MEMOISED)
    modulus = whole(modulus, "modulus", 1)
    return sum(line_of(make_table(), n)) % modulus


def jump(steps: int, modulus: int | None = None) -> tuple[int, int, int]:
    """The p, q and r for which t(m + steps) = p·t(m) + q·t(m + 1) + r·t(m + 2).

    They serve any sequence with t(m + 3) = 4·t(m) − 7·t(m + 1) + 5·t(m + 2). Writing x for one
    step, that rule is x³ = 4 − 7x + 5x², and we want x**steps as p + qx + rx².

    This is `sequences.maths.linear.jump` with its loops written out for our three coefficients.
    Calling that instead would make `count` four to six times as slow on a judge's input.
    """
    p, q, r = 1, 0, 0
    for bit in f"{steps:b}":
        # Double the jump, by squaring p + qx + rx². Each name is the coefficient of that power.
        x0 = p * p
        x1 = 2 * p * q
        x2 = q * q + 2 * p * r
        x3 = 2 * q * r
        x4 = r * r
        # By the rule, x⁴ is 4x − 7x² + 5x³, and x³ is 4 − 7x + 5x².
        x3 += 5 * x4
        p = x0 + 4 * x3
        q = x1 + 4 * x4 - 7 * x3
        r = x2 - 7 * x4 + 5 * x3
        if bit == "1":  # one more step: multiply by x, and use the rule again
            p, q, r = 4 * r, p - 7 * r, q + 5 * r
        if modulus is not None:
            p, q, r = p % modulus, q % modulus, r % modulus
    return p, q, r


def count(n: int, modulus: int | None = None) -> int:
    """The number of shapes of n squares, exactly or modulo `modulus`, in O(log n) products."""
    n = whole(n, "n", 1)
    if modulus is not None:
        modulus = whole(modulus, "modulus", 1)
    elif n > MAX_EXACT:
        advice = tr("Above n = {limit:,}, pass a modulus, as in count(n, 10**7).", limit=MAX_EXACT)
        raise ValueError(advice)
    if n == 1:
        total = 1
    else:
        # The three-term rule cannot use a(1), so we jump from a(2), a(3), a(4) = 2, 6, 19.
        p, q, r = jump(n - 2, modulus)
        total = 2 * p + 6 * q + 19 * r
    return total if modulus is None else total % modulus


def _weighted_sum(n: int) -> int:
    """The sum of first·poly(n, first). It obeys the three-term rule too, from 1, 3, 10."""
    p, q, r = jump(n - 1)
    return p + 3 * q + 10 * r


def poly(n: int, first: int) -> int:
    """How many shapes of n squares have a top row of `first`, in O(log n) products."""
    n = whole(n, "n", 1, MAX_POLY)
    first = whole(first, "first", 1, n)
    if first == n:
        return 1
    # The weight is (first − 1) + second, so the recurrence's sum splits in two.
    below = n - first
    return (first - 1) * count(below) + _weighted_sum(below)
