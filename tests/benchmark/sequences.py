"""`guess` against sympy's finder of recurrences, and on the terms that cost it most."""

import tracemalloc
from functools import partial
from operator import mul
from random import Random
from statistics import median

import sympy as sp
from sympy.core.cache import clear_cache

from cellbycell.sequences import guess
from tests.benchmark.reporting import duration, heading, line, race, speed_up, timed

MODULI = None, 2, 1000, 10**9 + 7, 2**62


def recurrent_terms(order, count, random):
    coefficients = [random.randint(-3, 3) for _ in range(order - 1)] + [random.choice([-1, 1, 2])]
    terms = [random.randint(1, 9) for _ in range(order)]
    while len(terms) < count:
        terms.append(sum(map(mul, coefficients, reversed(terms))))
    return terms


def _our_next_term(terms):
    return guess(terms).term(len(terms) + 1)


def _sympys_next_term(terms):
    clear_cache()  # or a second round would only look its answer up
    coefficients = sp.sequence(tuple(terms)).find_linear_recurrence(len(terms), len(terms) // 3)
    return sum(map(mul, coefficients, reversed(terms)))


def _against_sympy(orders, rounds):
    times = []
    for order in orders:
        terms = recurrent_terms(order, 90, Random(order))
        times.append(
            race(partial(_our_next_term, terms), partial(_sympys_next_term, terms), rounds)
        )
    ours, theirs = zip(*times)
    speed_up("90 terms, the median order, against sympy", median(ours), median(theirs), 10)
    speed_up(f"  at order {orders[0]}", *times[0])
    speed_up(f"  at order {orders[-1]}", *times[-1])


def hard_cases(count):
    """Pairs of terms and a modulus. With no rule to find, every search runs to its end."""
    random = Random(count)
    for modulus in MODULI:
        yield [random.randrange(modulus or 10**1999) for _ in range(count)], modulus
    yield [random.randrange(10**1999) for _ in range(count)], 2**64
    yield [n // 7 + (n == count - 2) for n in range(count)], None
    yield recurrent_terms(count // 3, count, random), None


def _peak_bytes(terms, modulus):
    tracemalloc.start()
    guess(terms, modulus=modulus)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _worst(count, most_seconds=None):
    cases = list(hard_cases(count))
    seconds = [timed(partial(guess, terms, modulus=modulus))[0] for terms, modulus in cases]
    name, worst = f"{count:,} terms, the slowest of {len(cases)} hard cases", max(seconds)
    if most_seconds:
        line(name, duration(worst), goal=f"≤ {most_seconds} s", met=worst <= most_seconds)
    else:
        line(name, duration(worst))
        line("  the most memory", f"{max(_peak_bytes(*case) for case in cases) / 1e6:.1f} MB")


def measure(smoke):
    heading("Guessing a sequence's rule")
    _against_sympy(range(2, 4) if smoke else range(2, 25), rounds=1 if smoke else 3)
    _worst(20 if smoke else 200, most_seconds=1)
    _worst(30 if smoke else 2000)
