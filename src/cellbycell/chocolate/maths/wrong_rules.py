"""Wrong ways to a(n) that people write. The checker compares a program's answers with these."""

from math import sqrt

from cellbycell.chocolate.maths.solvers import block_of, extra_after, nth_mint


def every_third_cell(n: int) -> int:
    return 3 * n - 2


def repeating_differences(n: int) -> int:
    """As if the differences 4, 2, 3, 3 repeated for ever."""
    first_cycle = (1, 5, 7, 10)
    cycles, place = divmod(n - 1, len(first_cycle))
    return first_cycle[place] + 12 * cycles


def answer_in_32_bits(n: int) -> int:
    """The right answer, wrapped round as a signed 32-bit integer wraps."""
    return (nth_mint(n) + 2**31) % 2**32 - 2**31


def n_read_as_float(n: int) -> int:
    return nth_mint(int(float(n)))


def _walk_with_floats(n: int, k: int) -> int:
    """The walk from block k, with i(k) and v(k) typed in just as they stand on paper."""
    start = int((1 / 2) * k * (3 * k + 5) + 1)
    cell = int((1 / 2) * (3 * k) * (3 * k + 5) + 1)
    d = n - start
    return cell + 3 * d + extra_after(d, k)


def float_walk(n: int) -> int:
    """The right block, but floats in i(k) and v(k)."""
    return _walk_with_floats(n, block_of(n))


def float_walk_after_sqrt(n: int) -> int:
    """Floats in i(k) and v(k), and a block found with `sqrt`."""
    return _walk_with_floats(n, int(sqrt((1 / 3) * (2 * n + 1 / 12)) - 5 / 6))


def float_walk_after_power(n: int) -> int:
    """The same with a power of 0.5, which can differ from `sqrt` in its last bit."""
    return _walk_with_floats(n, int(((1 / 3) * (2 * n + 1 / 12)) ** 0.5 - 5 / 6))


def _one_line(n: int, root: float) -> int:
    """The one-line formula, given the square root of 24n - 23."""
    row = int((1 + root) / 2)
    extra = 1 if row % 3 == 0 else 0
    return 3 * n - 2 + extra


def one_line_with_sqrt(n: int) -> int:
    return _one_line(n, sqrt(24 * n - 23))


def one_line_with_truncated_sqrt(n: int) -> int:
    return _one_line(n, int(sqrt(24 * n - 23)))
