"""A rule is found where there is one, is right far beyond its terms, and is not invented."""

import subprocess
import sys
from itertools import accumulate, product
from math import isqrt
from operator import mul
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cellbycell import chocolate, polyomino
from cellbycell.sequences import guess
from cellbycell.sequences.maths.growth import growth_rate
from cellbycell.sequences.maths.spans import find_combination
from tests.sequences.examples import (
    EXAMPLES,
    PRIME,
    catalan,
    fibonacci,
    listed,
    triangle_cells,
)

small = st.integers(-9, 9)
moduli = st.sampled_from([2, 7, 12, 1000, 10**7, PRIME, 2**32, 2**62]) | st.integers(2, 10**6)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_gets_the_simplest_kind_and_is_right_further_on(name):
    function, first, how_many, kind = EXAMPLES[name]
    terms = listed(function, how_many, first)
    rule = guess(terms, first)
    assert type(rule.pattern).__name__ == kind
    assert listed(rule.term, how_many, first) == terms
    assert rule.fitted + rule.tested == how_many
    for n in 777, 1001:
        assert rule.term(n) == function(n)
        assert rule.term(n, 1000) == function(n) % 1000


def test_the_books_own_sequences_reach_the_solvers_answers():
    mints = guess(chocolate.flood_fill(20))
    assert mints.term(10**16) == chocolate.nth_mint(10**16)
    shapes = guess(listed(polyomino.count, 15))
    assert (shapes.pattern.coefficients, shapes.pattern.origin) == ((5, -7, 4), 5)
    assert shapes.term(10**18, 10**7) == 382907


def test_the_numbers_that_are_not_triangular():
    terms = [c for c in range(1, 100) if isqrt(8 * c + 1) ** 2 != 8 * c + 1]
    assert guess(terms).term(10**18) == 1000000001414213562


@pytest.mark.parametrize("modulus", range(2, 8))
def test_the_triangle_under_other_row_rules(modulus):
    cells = triangle_cells(modulus, 3000)
    assert guess(cells[:200]).term(3000) == cells[-1]


@given(st.lists(st.lists(small, min_size=1, max_size=4), min_size=1, max_size=5), st.lists(small))
def test_a_random_polynomial_with_a_period_and_a_start_is_recovered(polynomials, start):
    start = start[:6]

    def term(n):
        if n <= len(start):
            return start[n - 1]
        return sum(c * n**power for power, c in enumerate(polynomials[n % len(polynomials)]))

    assert listed(guess(listed(term, 70)).term, 5, 10**18) == listed(term, 5, 10**18)


@given(st.lists(st.tuples(small, st.integers(1, 3), st.integers(0, 2)), min_size=2, max_size=4))
def test_random_growing_blocks_are_recovered(runs):
    gaps = [gap for k in range(60) for gap, length, more in runs for _ in range(length + more * k)]
    terms = list(accumulate(gaps, initial=1))
    twelve_blocks = sum(12 * length + 66 * more for _, length, more in runs)
    assert guess(terms[: max(60, twelve_blocks)]).term(len(terms)) == terms[-1]


@given(st.lists(st.tuples(small, small), min_size=1, max_size=8), st.none() | moduli)
def test_a_random_linear_recurrence_is_recovered(pairs, modulus):
    coefficients, terms = map(list, zip(*pairs))
    while len(terms) < 400:
        term = sum(map(mul, coefficients, reversed(terms)))
        terms.append(term % modulus if modulus else term)
    if modulus:
        terms = [term % modulus for term in terms]
    assert guess(terms[:90], modulus=modulus).term(400) == terms[-1]


@given(
    st.lists(st.tuples(small, small, small), min_size=1, max_size=3), st.sampled_from([0, PRIME])
)
def test_a_random_recurrence_with_polynomial_coefficients_is_recovered(rows, modulus):
    terms = [start for start, _, _ in rows]
    while len(terms) < 150:
        n = len(terms) + 1
        term = sum((a * n + b) * earlier for (_, a, b), earlier in zip(rows, reversed(terms)))
        terms.append(term % modulus if modulus else term)
    assert guess(terms[:60], modulus=modulus or None).term(150) == terms[-1]


def test_catalans_remainders_give_the_same_small_coefficients():
    rule = guess([catalan(n) % PRIME for n in range(60)], 0, PRIME)
    assert (rule.pattern.divisor, rule.pattern.coefficients) == ((1, 1), ((-2, 4),))
    assert rule.term(5000) == catalan(5000) % PRIME


def test_large_coefficients_are_not_taken_for_their_remainders():
    assert guess([10 ** (30 * n) + 1 for n in range(9)], 0).term(20) == 10**600 + 1


def test_fractions_are_not_rounded_into_a_rule():
    halves = [2**20 >> n for n in range(12)]
    assert not guess(halves)


def test_exact_terms_may_come_with_a_modulus():
    assert guess(listed(fibonacci, 40), modulus=1000).term(500) == fibonacci(500) % 1000
    assert guess([1, 4, 9, 16, 25, 36, 49], modulus=1000).term(123) == 129


@pytest.mark.parametrize("spread", [2, 3, 10, 1000, PRIME])
def test_random_terms_give_no_rule(spread):
    random = Random(spread)
    for how_many, modulus in product([30, 45, 80], [None, spread]):
        for _ in range(5):
            assert not guess([random.randrange(spread) for _ in range(how_many)], modulus=modulus)


@pytest.mark.parametrize("steps", [(11, 111), (7, 50, 90, 170), (150,)])
def test_a_staircase_gives_no_rule(steps):
    assert not guess([sum(step <= n for step in steps) for n in range(200)])


def test_the_primes_give_no_rule():
    assert not guess([p for p in range(2, 600) if all(p % q for q in range(2, isqrt(p) + 1))])


@given(st.lists(st.tuples(small, small), min_size=1, max_size=3), st.integers(2, 12))
def test_a_combination_is_found_exactly_when_brute_force_finds_one(vectors, modulus):
    def makes(factors):
        columns = zip(*vectors[: len(factors) + 1])
        return all(sum(map(mul, [*factors, -1], column)) % modulus == 0 for column in columns)

    trials = (f for size in range(len(vectors)) for f in product(range(modulus), repeat=size))
    expected = next(filter(makes, trials), None)
    found = find_combination(vectors, modulus)
    assert (found is None) == (expected is None)
    assert found is None or (len(found) == len(expected) and makes(found))


@pytest.mark.parametrize(
    ("coefficients", "rate"),
    [([1, 1], 1.6180340), ([5, -7, 4], 3.2055694), ([4, -6, 4, -1], 1), ([0, -9], 3), ([-2], 2)],
)
def test_the_growth_rate_is_the_largest_root(coefficients, rate):
    assert growth_rate(coefficients) == pytest.approx(rate, abs=1e-6)


def test_finding_drawing_and_evaluating_need_only_the_standard_library():
    code = """
import sys
from cellbycell.sequences import guess
rule = guess("1 1 2 3 5 8 13 21")
rule.term(10**18, 7), rule.program("cpp"), rule.picture().view({}), repr(rule)
print({"sympy", "numpy", "IPython", "matplotlib"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
