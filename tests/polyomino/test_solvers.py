from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cellbycell.polyomino import all_polyominoes, count, count_memoised, poly, shapes
from cellbycell.polyomino.maths.judge import remainders
from tests.baselines import cubic_table

M = 10**7
TABLE = cubic_table(100)


def by_matrix(n, modulus):
    """a(n) for n ≥ 4, by powers of the companion matrix."""
    step = np.array([[5, -7, 4], [1, 0, 0], [0, 1, 0]], dtype=object)
    terms, power = np.array([19, 6, 2], dtype=object), n - 4
    while power:
        if power % 2:
            terms = step.dot(terms) % modulus
        step, power = step.dot(step) % modulus, power // 2
    return terms[0] % modulus


def test_published_values():
    assert [count(n) for n in range(1, 11)] == [1, 2, 6, 19, 61, 196, 629, 2017, 6466, 20727]
    assert count(100) == 70468425020068491181869156340686012284288266803331  # OEIS A001169
    assert count(92, M) == count_memoised(92) == 4841817
    assert [len(all_polyominoes(n)) for n in range(1, 7)] == [1, 2, 6, 19, 63, 216]  # A001168
    assert [poly(n, 1) for n in range(1, 7)] == [1, 1, 3, 10, 33, 107]  # A049219


@pytest.mark.parametrize("n", range(1, 9))
def test_the_recurrence_counts_the_real_shapes(n):
    tops = Counter(sum(row == 0 for row, _ in shape) for shape in shapes(n))
    assert tops == {first: poly(n, first) for first in range(1, n + 1)}
    assert tops.total() == count(n)


@given(st.integers(1, 100), st.integers(1, 100), st.integers(1, 10**20))
def test_every_method_agrees_with_the_cubic_table(n, first, modulus):
    assert count(n) == sum(TABLE[n])
    assert count(n, modulus) == count_memoised(n, modulus) == sum(TABLE[n]) % modulus
    assert poly(n, min(first, n)) == TABLE[n][min(first, n)]


@given(st.integers(4, 10**40), st.integers(1, 10**12))
def test_a_huge_n_agrees_with_matrix_powers(n, modulus):
    assert count(n, modulus) == by_matrix(n, modulus)


@given(st.integers(4, 10**40) | st.integers(9_990, 10_030) | st.integers(92_999_990, 93_000_030))
def test_the_judges_shortcut_through_the_period(n):
    assert remainders([n]) == [by_matrix(n, M)]


def test_the_period_holds_for_good():
    """Three equal terms in a row are the whole state of a three-term recurrence."""
    assert all(by_matrix(n, M) == by_matrix(n + 93_000_000, M) for n in (12, 13, 14))


def test_poly_goes_past_the_recursion_limit():
    assert poly(1200, 1199) == 1199
    # Under a top row of 1 and of 2 the weights differ by 1, so the difference is a count.
    assert poly(1202, 2) - poly(1201, 1) == count(1200)


def test_poly_gives_every_entry_of_the_table():
    for n in range(1, 101):
        assert [poly(n, first) for first in range(1, n + 1)] == TABLE[n][1 : n + 1]


def test_poly_at_its_limit_agrees_with_matrix_powers():
    """A top row of 1 has poly(n, 1) − poly(n − 1, 1) = a(n) − 2·a(n − 1)."""
    modulus = 10**30 + 57
    step = by_matrix(5000, modulus) - 2 * by_matrix(4999, modulus)
    assert (poly(5000, 1) - poly(4999, 1) - step) % modulus == 0


def test_numpy_integers_never_overflow():
    assert count(np.int8(100)) == sum(TABLE[100])
    assert count(np.int64(10**18), np.int32(M)) == 382907
    assert poly(np.int8(100), np.int8(2)) == TABLE[100][2]


@pytest.mark.parametrize(
    ("function", "arguments", "error", "cause"),
    [
        (count, (0,), ValueError, "n must be at least 1"),
        (count, (4.0,), TypeError, "not float"),
        (count, (4, 0), ValueError, "modulus must be at least 1"),
        (count, (10**18,), ValueError, "pass a modulus"),
        (count, (10**5000,), ValueError, "pass a modulus"),
        (poly, (3, 4), ValueError, "first must be from 1 to 3"),
        (poly, (10**6, 1), ValueError, "from 1 to 5,000"),
        (count_memoised, (1000,), ValueError, "from 1 to 250"),
        (shapes, (30,), ValueError, "from 1 to 11"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_invalid_arguments_are_named(function, arguments, error, cause):
    with pytest.raises(error, match=cause):
        function(*arguments)
