"""Solvers with the mistakes that people make. Each answers one n within the judge's limit."""

from collections.abc import Callable

from cellbycell.polyomino.maths.judge import MODULUS
from cellbycell.polyomino.maths.solvers import count, poly
from cellbycell.polyomino.maths.table import Weight, line_of, make_table

Solver = Callable[[int], int]


def with_weight(weight: Weight) -> Solver:
    """A solver that fills the table with this weight in place of first + second − 1."""
    table = make_table(weight)
    return lambda n: sum(line_of(table, n)) % MODULUS


def without_final_remainder(n: int) -> int:
    """Each entry of the table is a remainder, but their sum is printed as it is."""
    return sum(entry % MODULUS for entry in line_of(poly, n))


def in_signed_integer(n: int, bits: int) -> int:
    """No remainder is ever taken, so the count wraps round in an integer of this many bits."""
    smallest: int = -(2 ** (bits - 1))
    values: int = 2**bits
    return smallest + (count(n) - smallest) % values


def with_other_modulus(n: int) -> int:
    """The modulus is the one that most other problems use."""
    return count(n, 10**9 + 7)


def _step_to(n: int, first_terms: list[int], remainder: Callable[[int], int]) -> int:
    """Term n by the three-term rule, taking this remainder of each new term."""
    terms = list(first_terms)
    while len(terms) < n:
        terms.append(remainder(5 * terms[-1] - 7 * terms[-2] + 4 * terms[-3]))
    return terms[n - 1]


def with_early_recurrence(n: int) -> int:
    """The three-term rule is used for a(4), where it does not yet hold."""
    return _step_to(n, [1, 2, 6], lambda term: term % MODULUS)


def _c_remainder(term: int) -> int:
    """`term % MODULUS` as C, C++ and Java compute it, with the sign of the term."""
    size = abs(term) % MODULUS
    return size if term >= 0 else -size


def with_negative_remainders(n: int) -> int:
    """The three-term rule is right, but a negative remainder is left negative."""
    return _step_to(n, [1, 2, 6, 19], _c_remainder)
