"""What `guess` takes, what it refuses, and what it says."""

from itertools import count

import numpy as np
import pytest

from cellbycell.errors import InputError
from cellbycell.sequences import guess, sampling
from tests.sequences.examples import PRIME, catalan, fibonacci, listed, powers_repeated

TERMS = (-3, 0, 5, 12, 21, 32, 45)
FIBONACCI = guess(listed(fibonacci, 12))


@pytest.mark.parametrize(
    "given",
    [
        "-3, 0, 5, 12, 21, 32, 45, ...",
        "\ufeff-3\r\n0\r\n5\r\n12\r\n21\r\n32\r\n45\r\n\r\n",
        "[−3,0,5,12,\n21,32,45]",
        "-3\t0\t5\u00a012；２１，32 45 …",
        "# n a(n)\n1 -3\n2 0\n3 5\n4 12\n5 21\n6 32\n7 45",
        "1: -3\n2: 0\n3: 5\n4: 12\n5: 21\n6: 32\n7: 45",
        "-3.0 0.0 5.0 12.0 21.0 32.0 45.0",
        np.array(TERMS),
        [float(term) for term in TERMS],
        (n * n - 4 for n in range(1, 8)),
    ],
    ids=lambda given: type(given).__name__,
)
def test_terms_as_people_paste_or_compute_them(given):
    rule = guess(given)
    assert rule.terms == TERMS
    assert rule.term(10**10) == 10**20 - 4


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("", "no terms"),
        ("1, 10, 100, 1,000, 10,000", "'1,000' could be one number or several"),
        ("a(1) = 5", "Cannot read 'a'"),
        ("1 2 1e+18", r"Cannot read '1e\+18'"),
        ("1 2 10²", "Cannot read '10²'"),
        ("0 1\n1 2\n2 4\n3 8", "pass first=0"),
        ("1" * 2001, r"a\(1\) has over 2,000 digits"),
        ("1 " * 2001, "at most 2,000 terms"),
        (count(), "at most 2,000 terms"),
        ([1, 10**2000], r"a\(2\) has over"),
        ([1, 2.5], r"a\(2\) must be an integer, not 2.5"),
        ([1, 1e18], r"a\(2\) is the float 1e\+18"),
        ({1, 2, 3}, "not as set"),
        (5, "not as int"),
        (lambda n: None, r"a\(1\) must be an integer, not None"),
    ],
    ids=lambda value: str(value)[:20] if isinstance(value, str) else "value",
)
def test_a_refusal_names_its_cause(given, cause):
    with pytest.raises(InputError, match=cause):
        guess(given)


def test_a_float_is_taken_only_when_it_is_certain():
    assert FIBONACCI.term(1e3, 1e9 + 7) == fibonacci(1000) % PRIME
    for n, modulus in (1e18, 7), (10, 1e18 + 9):
        with pytest.raises(InputError, match=r"10\*\*18 in place of 1e18"):
            FIBONACCI.term(n, modulus)


@pytest.mark.parametrize(
    ("rule", "arguments", "cause"),
    [
        (FIBONACCI, [10**18], "Ask for its remainder"),
        (FIBONACCI, [0], "n must be from 1"),
        (FIBONACCI, [10**31, 7], "n must be from 1"),
        (FIBONACCI, [5, 0], "modulus must be from 2"),
        (guess(listed(catalan, 12)), [10**18, PRIME], "one step for each term"),
        (guess(listed(catalan, 12)), [50_000, 1000], "divides by"),
        (guess(listed(powers_repeated, 60)), [10**18], "n can be at most"),
        (guess([f % 1000 for f in listed(fibonacci, 40)], modulus=1000), [99, 7], "remainders by"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_term_that_cannot_be_had_is_refused(rule, arguments, cause):
    with pytest.raises(InputError, match=cause):
        rule.term(*arguments)


def test_a_rule_calls_itself_a_guess_and_counts_its_tests():
    assert repr(FIBONACCI) == (
        "A guess, from n = 3 on: a(n) = a(n−1) + a(n−2). "
        "Terms used to fit the rule: 4. Terms that then tested it: 8."
    )


def test_a_near_miss_asks_for_just_enough_terms():
    tilings = [0, 3, 0, 11, 0, 41, 0, 153, 0, 571, 0]
    missed = guess(tilings[:10])
    assert not missed
    assert "order 4 fits" in repr(missed)
    assert "at least 11 terms" in repr(missed)
    assert guess(tilings).term(12) == 2131
    with pytest.raises(InputError, match="No rule was found in 10 terms"):
        missed.term(12)


def test_remainders_without_their_modulus_are_told_to_bring_it():
    report = repr(guess([term % PRIME for term in listed(fibonacci, 90, first=60)]))
    for expected in "up to order 37", "pass their modulus", "OEIS":
        assert expected in report


def test_a_function_is_tested_beyond_the_terms_that_found_its_rule():
    rule = guess(lambda n: n * (n + 1) // 2)
    assert max(rule.also_tested) == 10_000
    assert rule.tested == 197 + len(rule.also_tested)
    broken = guess(lambda n: min(n, 1000))
    assert not broken
    assert "your function breaks it at n = 1" in repr(broken)


def test_a_function_that_gets_slow_is_asked_for_no_more(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(sampling, "perf_counter", lambda: clock[0])

    def brute_force(n):
        clock[0] += 2**n / 10_000
        return 2**n

    rule = guess(brute_force)
    assert (len(rule.terms), rule.term(30)) == (12, 2**30)
    assert "too slow to go past n = 12" in rule.note


def test_a_functions_failure_is_reported_as_text():
    def table(n):
        if n > 9:
            raise IndexError("<b>$x$</b>")
        return n

    _, derivation = guess(table)._display_parts_()
    assert "no term for n = 10 (IndexError" in derivation.data
    assert "<b>" not in derivation.data
    assert "$x$" not in derivation.data
