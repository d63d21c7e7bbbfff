"""Sequences with a rule, each computed from its definition and not from that rule."""

from functools import cache
from itertools import count, islice
from math import comb, factorial, isqrt

from cellbycell.sequences import guess

PRIME = 10**9 + 7


def listed(function, how_many, first=1):
    return [function(n) for n in range(first, first + how_many)]


def fibonacci(n):
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
    return a


def catalan(n):
    return comb(2 * n, n) // (n + 1)


def derangements(n):
    return sum((-1) ** k * (factorial(n) // factorial(k)) for k in range(n + 1))


def motzkin(n):
    return sum(comb(n, 2 * k) * catalan(k) for k in range(n // 2 + 1))


def coin_ways(n, coins=(1, 5, 10, 25)):
    ways = [1] + [0] * n
    for coin in coins:
        for amount in range(coin, n + 1):
            ways[amount] += ways[amount - coin]
    return ways[n]


def fewest_bags(n):
    """Bags of 3 and of 5 that make n exactly, or -1."""
    bags = [fives + (n - 5 * fives) // 3 for fives in range(n // 5 + 1) if (n - 5 * fives) % 3 == 0]
    return min(bags, default=-1)


def triangle_cells(modulus, how_many):
    """The cells of chapter 2's triangle whose row and column add up to 2, by this modulus."""
    cells = ((row, column) for row in count(1) for column in range(1, row + 1))
    numbers = (number for number, cell in enumerate(cells, 1) if (sum(cell) - 2) % modulus == 0)
    return list(islice(numbers, how_many))


def cube_root(n):
    return max(k for k in range(isqrt(n) + 1) if k**3 <= n)


def survivor(n):
    """Josephus' problem: in a ring of n, every second one leaves."""
    place = 0
    for size in range(2, n + 1):
        place = (place + 2) % size
    return place + 1


def doubling_with_squares(n):
    term = 1
    for m in range(1, n + 1):
        term = 2 * term + 3 * m * m
    return term


def powers_repeated(n):
    """1, 2, 2, 4, 4, 4, 8, 8, 8, 8, ..."""
    return 2 ** ((isqrt(8 * n - 7) - 1) // 2)


@cache
def mint(n):
    return triangle_cells(3, n)[-1]


# Name: (function, first n, how many terms to give, the kind of pattern).
EXAMPLES = {
    "zeros": (lambda n: 0, 1, 30, "PeriodicPolynomial"),
    "cubes": (lambda n: sum(k**3 for k in range(n + 1)), 1, 9, "PeriodicPolynomial"),
    "falling": (lambda n: 7 - comb(n + 4, 6), -3, 15, "PeriodicPolynomial"),
    "quarter squares": (lambda n: n * n // 4, 0, 20, "PeriodicPolynomial"),
    "bags": (fewest_bags, 3, 40, "PeriodicPolynomial"),
    "mints": (mint, 1, 60, "GrowingBlocks"),
    "cube roots": (cube_root, 1, 400, "GrowingBlocks"),
    "bits": (lambda n: n.bit_length(), 1, 200, "GrowingBlocks"),
    "survivor": (survivor, 1, 200, "GrowingBlocks"),
    "powers repeated": (powers_repeated, 1, 60, "GrowingBlocks"),
    "fibonacci": (fibonacci, 0, 10, "LinearRecurrence"),
    "late": (lambda n: 5 if n < 3 else (-3) ** n, 1, 12, "LinearRecurrence"),
    "doubling": (doubling_with_squares, 0, 20, "LinearRecurrence"),
    "coins": (coin_ways, 0, 120, "LinearRecurrence"),
    "catalan": (catalan, 0, 8, "VaryingRecurrence"),
    "derangements": (derangements, 1, 20, "VaryingRecurrence"),
    "motzkin": (motzkin, 0, 20, "VaryingRecurrence"),
}


def guess_example(name):
    function, first, how_many, _ = EXAMPLES[name]
    return guess(listed(function, how_many, first), first)
