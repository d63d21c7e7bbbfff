"""Algospot POLY's format: C, then C values of n, answered modulo 10,000,000."""

from functools import cache, partial

from cellbycell.inputs.numbers import lines, read_queries
from cellbycell.polyomino.maths.solvers import count, jump
from cellbycell.problems import Judge

SAMPLE = (2, 4, 92)
MODULUS = 10_000_000
MAX_N = 100  # the judge's limits; `solve` goes beyond them
MAX_QUERIES = 50

# From n = _CYCLE_START on, the remainders repeat after every _PERIOD terms.
_CYCLE_START = 12
_PERIOD = 93_000_000
_STRIDE = 10_000  # about the square root of the period


def remainders(queries: list[int]) -> list[int]:
    """`count(n, MODULUS)` for each n, sharing the work so that a million queries are quick.

    The period brings n under 10⁸. Term n is then reached from one of the first 10,000 or so terms,
    by a jump of a multiple of `_STRIDE`. So only about 10,000 jumps and terms are ever computed.
    """
    cached_jump = cache(partial(jump, modulus=MODULUS))
    term = cache(partial(count, modulus=MODULUS))
    answers = []
    for n in queries:
        if n < _STRIDE:
            answers.append(term(n))
            continue
        strides, extra_steps = divmod((n - _CYCLE_START) % _PERIOD, _STRIDE)
        p, q, r = cached_jump(strides * _STRIDE)
        m = _CYCLE_START + extra_steps
        answers.append((p * term(m) + q * term(m + 1) + r * term(m + 2)) % MODULUS)
    return answers


def solve(text: str) -> str:
    """The judge's output for the judge's input."""
    return lines(remainders(read_queries(text)))


JUDGES = {"polyomino": Judge(solve)}
