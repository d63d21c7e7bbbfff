"""Three fast ways to a(n), the number of the n-th mint cell.

The differences of a(n) fall into blocks. Block k, counted from 0, is a 4, k threes, a 2 and
2k + 2 threes. So a(n) is 3n - 2, plus 1 between a 4 and the next 2: that is, in every third row.

`cellbycell solve` starts quickly because this file imports next to nothing.
"""

from math import isqrt

from cellbycell.inputs.numbers import whole


def block_start(k: int) -> int:
    """i(k): the mint at which block k starts."""
    return k * (3 * k + 5) // 2 + 1


def block_of(n: int) -> int:
    """The last block that starts at or before mint n."""
    return (isqrt(24 * n + 1) - 5) // 6


def extra_after(d: int, k: int) -> int:
    """How far the first d differences of block k add up to more than d threes."""
    return 1 if 1 <= d <= k + 1 else 0


def _walk(n: int, k: int) -> int:
    """a(n), given that mint n lies in block k."""
    return 3 * n - 2 + extra_after(n - block_start(k), k)


def nth_mint_by_checkpoint(n: int) -> int:
    """Jump to the start of the block, then walk the rest of the way."""
    n = whole(n, "n", 1)
    return _walk(n, block_of(n))


def search_for_block(n: int, high: int) -> list[tuple[int, int]]:
    """Every (low, high) of the binary search for the block of mint n. The last low is the block."""
    low = 0
    visited = [(low, high)]
    while high - low > 1:  # always: block_start(low) <= n < block_start(high)
        middle = (low + high) // 2
        if block_start(middle) <= n:
            low = middle
        else:
            high = middle
        visited.append((low, high))
    return visited


def nth_mint_by_search(n: int) -> int:
    """Find the block by binary search, then walk."""
    n = whole(n, "n", 1)
    block, _ = search_for_block(n, high=isqrt(n) + 1)[-1]
    return _walk(n, block)


def nth_mint(n: int) -> int:
    """The number of the n-th mint cell, in a fixed number of integer operations."""
    n = whole(n, "n", 1)
    row = (1 + isqrt(24 * n - 23)) // 2  # the row of cell 3n - 2, which is the mint's row too
    extra = 1 if row % 3 == 0 else 0
    return 3 * n - 2 + extra


def nth_mints(queries: list[int]) -> list[int]:
    """`nth_mint` of values already checked, without a function call for each."""
    # 3n - a(n), for each value of root % 6, where root is isqrt(24n - 23).
    # The row, (1 + root) // 2, is a multiple of 3 exactly when root % 6 is 5 or 0.
    shortfall = (1, 2, 2, 2, 2, 1)
    return [3 * n - shortfall[isqrt(24 * n - 23) % 6] for n in queries]
