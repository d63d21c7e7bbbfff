"""Linear algebra by any modulus: which vector is a combination of those before it?

Gaussian elimination divides, which a composite modulus forbids. Euclid's algorithm on two rows
clears an entry just as well, and only subtracts multiples. The result is Hermite's normal form.
"""

from collections.abc import Iterable, Sequence
from math import gcd


def find_combination(vectors: Iterable[Sequence[int]], modulus: int) -> list[int] | None:
    """Find the first vector that is a combination of the earlier ones, and return the weights.

    A row here is a combination of the vectors, followed by the weights that made it. So when
    the vector part of a row has been reduced to zeros, the rest of the row is the answer.
    """
    # For each column, a row that is zero before it, and there holds a divisor of the modulus.
    pivots: dict[int, list[int]] = {}
    for count, vector in enumerate(vectors):
        for pivot in pivots.values():
            pivot.append(0)
        row = [entry % modulus for entry in vector] + [0] * count + [1]
        is_combination = True
        for column in range(len(vector)):
            if row[column] == 0:
                continue
            if column not in pivots:
                # Adding the modulus to an entry changes nothing, so that row is always there.
                pivots[column] = [0] * len(row)
                pivots[column][column] = modulus
            pivot = pivots[column]
            multiple, remainder = divmod(row[column], pivot[column])
            if remainder == 0:
                row = [(a - multiple * b) % modulus for a, b in zip(row, pivot)]
            else:
                is_combination = False
                pivots[column], row = _share_divisor(pivot, row, column, modulus)
        if is_combination:  # the row says: this vector + the weights times the others = 0
            return [-weight % modulus for weight in row[len(vector) : -1]]
    return None


def _share_divisor(
    pivot: list[int], row: list[int], column: int, modulus: int
) -> tuple[list[int], list[int]]:
    """Replace two rows by two others, from which they could be made again.

    In this column, the first new row has the gcd of the old entries, and the second has 0.
    """
    divisor = gcd(pivot[column], row[column])
    p, r = pivot[column] // divisor, row[column] // divisor
    y = pow(r, -1, p)
    x = (1 - y * r) // p  # so x·p + y·r = 1
    with_divisor = [(x * a + y * b) % modulus for a, b in zip(pivot, row)]
    with_zero = [(p * b - r * a) % modulus for a, b in zip(pivot, row)]
    return with_divisor, with_zero


def nearest_zero(remainder: int, modulus: int) -> int:
    """The number of least size with this remainder: -7 is easier to read than modulus - 7."""
    remainder %= modulus
    return remainder - modulus if 2 * remainder > modulus else remainder
