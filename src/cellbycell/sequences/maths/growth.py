"""How fast the terms of a linear recurrence grow."""

from collections.abc import Sequence
from math import log2

from cellbycell.sequences.maths.linear import shorten, square

MAX_ORDER = 100  # beyond this, a reader would notice the wait
_DOUBLINGS = 32
_BITS_KEPT = 1024


def growth_rate(coefficients: Sequence[int]) -> float:
    """The largest size of a root of the characteristic polynomial, to about seven digits.

    The amounts of a jump of m are about as large as that root to the power m. So we jump by
    2**32, keeping only the leading bits of the amounts, and take the m-th root of their size.
    """
    amounts = shorten([0, 1], coefficients, None)  # a jump of 1
    bits_dropped = 0
    for _ in range(_DOUBLINGS):
        amounts = shorten(square(amounts), coefficients, None)
        excess = max(0, max(amount.bit_length() for amount in amounts) - _BITS_KEPT)
        amounts = [amount >> excess for amount in amounts]
        bits_dropped = 2 * bits_dropped + excess
    largest = max(map(abs, amounts))
    if largest == 0:
        return 0.0
    return float(2 ** ((log2(largest) + bits_dropped) / 2**_DOUBLINGS))
