"""Shrinking an input by editing its numbers."""

import pytest

from cellbycell.checker.judging import Trial, Verdict
from cellbycell.checker.runners.program import Run
from cellbycell.checker.shrinking.numbers import shrink_numbers
from cellbycell.checker.shrinking.shrinker import Shrinker, size


def shrunk(start, is_legal_and_fails):
    """`is_legal_and_fails` gets the numbers of the first line, and the other lines as rows."""
    smallest = start

    def fails(text):
        nonlocal smallest
        header, *rows = ([int(word) for word in line.split()] for line in text.splitlines())
        if size(text) >= size(smallest) or not is_legal_and_fails(header, rows):
            return False
        smallest = text
        return True

    shrink_numbers(start, fails)
    return smallest


@pytest.mark.parametrize(
    ("start", "small"),
    [
        ("3 4 9\n5 6 7 8\n1 2 77 4\n9 9 9 9\n", "1 1 0\n50\n"),
        ("3\n5 6 7\n1 77 2\n9 9 9\n", "1\n50\n"),
        ("3 \n5 6 7 \n1 77 2 \n9 9 9 \n", "1\n50\n"),
    ],
)
def test_a_grid_loses_rows_and_columns(start, small):
    def has_a_tall_cell(header, rows):
        width = header[1] if len(header) > 1 else header[0]
        is_legal = header[0] == len(rows) and {len(row) for row in rows} == {width}
        return is_legal and max(map(max, rows)) >= 50

    assert shrunk(start, has_a_tall_cell) == small


def test_a_number_that_cannot_reach_0_does_not_keep_the_others_at_1():
    def differs_from_its_sum(header, rows):
        return (
            header == [4] and len(rows) == 1 and len(rows[0]) == 4 and max(rows[0]) < sum(rows[0])
        )

    assert shrunk("4\n5 6 7 8\n", differs_from_its_sum) == "4\n0 0 1 1\n"


def shrink_a_threshold(seconds_per_run):
    """Shrink an input that fails from 2³² on. Returns the result, and the seconds spent on runs."""
    runs = []

    def attempt(text):
        runs.append(Run("", seconds=seconds_per_run))
        verdict = Verdict.WRONG if int(text) >= 2**32 else Verdict.PASSED
        return Trial(text, "", "", runs[-1], verdict)

    shrinker = Shrinker(attempt(f"{10**18}\n"), attempt)
    shrinker.shrink(shrink_numbers)
    return int(shrinker.smallest.text), sum(run.seconds for run in runs[1:])


def test_a_quick_program_is_shrunk_to_the_end():
    smallest, _ = shrink_a_threshold(0.9)
    assert smallest == 2**32


@pytest.mark.parametrize("seconds_per_run", [1, 4.5, 9])
def test_a_slow_program_is_shrunk_for_half_a_minute_at_most(seconds_per_run):
    _, seconds = shrink_a_threshold(seconds_per_run)
    assert 10 < seconds <= 30
