"""What experiments show about a wrong program."""

from dataclasses import replace

import pytest

from cellbycell import problems
from cellbycell.checker import page, search
from cellbycell.checker.book_problems import load_problem


def outcome(problem, *edits):
    """As for a language that cannot be traced. A clue is for a fault with no line and no name."""
    code = problems.submission(problem)
    for right, wrong in edits:
        assert right in code
        code = code.replace(right, wrong)
    return search.check(load_problem(problem), replace(page.program(code), tracer=None))


@pytest.mark.parametrize(
    ("problem", "right", "wrong", "clue"),
    [
        ("tycoon", "DR[d - 1]", "(d != 6) * DR[d - 1]", "directions failed: 6."),
        ("rain", "DR[d - 1]", "(d != 6) * DR[d - 1]", "directions failed: 8."),
        ("tycoon", "(c + dc) % n", "abs(c + dc) % n", "only when a nutrient wrapped"),
        ("tycoon", "nutrients = []", "nutrients = [(0, 0)]", "right on 24 inputs of one year"),
        ("chocolate", "append(3 * n", "append(3 * n % 2**31", "3n has passed 2^31"),
        ("chocolate", "in queries", "in (q - (q > 2**53) for q in queries)", "n has passed 2^53"),
        ("chocolate", "d <= k + 1", "d <= k + 1 - (k == 7)", "mint of row"),
        ("chocolate", "in queries", "in sorted(queries)", "leaves behind"),
        ("polyomino", "10_000_000", "10_000_007", "Your answer for n = 15 is right"),
        ("polyomino", "poly[n]) % MODULUS)", "poly[n]) % MODULUS); poly[n][0] = 1", "Alone, n = 1"),
        (
            "polyomino",
            "in queries",
            "in [queries[min(i, 9)] for i in range(len(queries))]",
            "an array",
        ),
    ],
)
def test_a_clue_reports_what_was_seen(problem, right, wrong, clue):
    assert clue in outcome(problem, (right, wrong)).clue


def test_a_fault_in_every_direction_gets_no_clue():
    assert not outcome("tycoon", ("-= 2", "-= 1")).clue


def test_a_mistake_hidden_by_a_second_bug_is_not_named():
    found = outcome("tycoon", (">= 2", "> 2"), ("DC[d - 1] * p", "DC[d - 1] * min(p, 3)"))
    assert found.mistake is None
    assert found.trial.message.startswith("Wrong answer")


@pytest.mark.parametrize("kind", ["c_int32", "c_int64"])
def test_a_missing_modulus_is_named_though_the_count_overflows(kind):
    overflow = "sum(poly[n]) % MODULUS", f"__import__('ctypes').{kind}(sum(poly[n])).value"
    assert outcome("polyomino", ("10_000_000", "10**99"), overflow).mistake.id == "no_final_modulus"


@pytest.mark.slow
def test_the_longest_input_overflows_a_short_read_buffer():
    assert "a buffer that is too small" in outcome("chocolate", ("read()", "read(1_700_000)")).clue
