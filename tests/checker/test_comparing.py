"""Comparing outputs, and excerpts of them, against plain versions that hold the whole text."""

import subprocess
import sys
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cellbycell.checker import texts
from cellbycell.checker.comparing import Comparison
from cellbycell.checker.folders import decimals
from cellbycell.checker.listings import make_listing
from tests.checker.own_problem import make_folder

SEPARATORS = st.sampled_from([" ", "\n", " \n", "  \n", "\n\n", "\t\n", "  "])


@st.composite
def similar_outputs(draw):
    """Two outputs that mostly have the same words, and mostly the same white space."""
    expected = actual = ""
    for word in draw(st.lists(st.sampled_from(["1", "11", "12"]), min_size=1, max_size=8)):
        separator = draw(SEPARATORS)
        expected += word + separator
        actual += draw(st.sampled_from([word] * 9 + ["1"]))
        actual += draw(st.sampled_from([separator, separator, draw(SEPARATORS)]))
    return expected, actual


def same_by_our_rule(expected, actual):
    def flat(text):
        return " ".join(line.rstrip() for line in text.rstrip().split("\n"))

    return flat(expected) == flat(actual)


def same_by_testcase_acs_rule(expected, actual):
    expected, actual = expected.rstrip(), actual.rstrip()
    rewritings = ("\n", " "), (" \n", "\n")
    return any(expected.replace(*pair) == actual.replace(*pair) for pair in rewritings)


@settings(max_examples=300)
@given(similar_outputs(), st.integers(1, 9))
def test_the_size_of_a_piece_changes_no_verdict_and_no_message(outputs, piece):
    for strict, is_same in (False, same_by_our_rule), (True, same_by_testcase_acs_rule):
        whole = Comparison(strict)("", *outputs)
        with patch.object(texts, "PIECE", piece):
            assert Comparison(strict)("", *outputs) == whole
        assert (whole is None) == is_same(*outputs)


@pytest.mark.parametrize(
    ("expected", "actual", "is_rounding"),
    [
        ("48.579545454545446", "48.57954545454545", True),
        ("1.33333", "1.3333333333333333", True),
        ("66.67", "66.66666666666667", True),
        ("0.000000", "-0.000000", True),
        ("1.5e+20", "150000000000000000000.0", True),
        ("0.333333", "0.333334", True),
        ("0.13", "0.125", True),
        ("0.333333", "0.3333341", False),
        ("0.12", "0.13", False),
        ("0.5", "0.54", False),
        ("66.66", "66.66666666666667", False),
        ("1000000000", "1000000001", False),
        ("1.0", "nan", False),
        ("1e999", "2e999", False),
    ],
)
def test_what_counts_as_the_last_digits(expected, actual, is_rounding):
    assert decimals.differ_in_last_digits(expected, actual) == is_rounding


@pytest.mark.parametrize(
    ("tolerance", "expected", "actual", "is_within"),
    [
        (1e-6, "0.333333", "0.333334", True),
        (0.01, "0.12", "0.13", True),
        (0.01, "0.12", "0.130000000001", False),
    ],
)
def test_an_error_of_exactly_the_tolerance_is_allowed(tolerance, expected, actual, is_within):
    assert decimals.within(tolerance, expected, actual) == is_within


@given(st.integers(1, 60), st.data())
def test_an_excerpt_holds_the_line_in_focus_and_counts_the_rest(count, data):
    focus = data.draw(st.integers(1, count))
    text = "".join(f"{number}\n" for number in range(1, count + 1))
    with patch.object(texts, "PIECE", 7):
        lines = make_listing("", text, focus=focus).lines
    assert str(focus) in lines
    next_number = 1
    for line in lines:
        if line.startswith("..."):
            next_number += int(line.split()[1])
        else:
            assert line == str(next_number)
            next_number += 1
    assert next_number == count + 1


# VmHWM is the process's own peak. That of `resource` would include the test runner's.
MEASURE = """
import os, sys
from pathlib import Path
from cellbycell.checker.session import open_session
os.cpu_count = lambda: 4
with open_session(sys.argv[1]) as session:
    print(session.check((sys.argv[2], "py")).headline)
print(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the peak is read from /proc")
@pytest.mark.parametrize("separator", ["\\n", " "])
def test_a_wrong_16_mb_output_is_compared_in_under_250_mb(tmp_path, separator):
    right = f"seed = input()\nprint('17{separator}' * 5_400_000 + seed)"
    generator = "import sys\nprint(sys.argv[1])"
    folder = make_folder(tmp_path, {"correct.py": right, "generator.py": generator})
    command = [sys.executable, "-c", MEASURE, folder, right.replace("+ seed", "+ '끝'")]
    headline, kilobytes = subprocess.check_output(command, encoding="utf-8").splitlines()
    assert headline.endswith("끝, not 1.")
    assert int(kilobytes) < 250_000
