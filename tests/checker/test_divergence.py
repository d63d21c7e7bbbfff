"""The first step at which two runs differ, from the grids that they print to stderr."""

import pytest

from cellbycell.checker.folders.divergence import locate_divergence
from cellbycell.checker.judging import Trial, Verdict
from cellbycell.checker.runners.program import Run
from tests.checker.own_problem import RIGHT, WRONG, check_folder, make_folder


def report_on(tmp_path, right_prints, own_prints):
    """Each program runs these statements too, with its prints going to stderr."""
    redirect = "import sys\nsys.stdout = sys.stderr\n"
    files = {"correct.py": RIGHT + redirect + right_prints, "1.in": "1\n-5\n"}
    return check_folder(make_folder(tmp_path, files), WRONG + redirect + own_prints)


def test_printed_grids_show_where_the_runs_part(tmp_path):
    prints = "for k in range(3):\n    print(k, 0, f'\\n0 {%s}\\n')\n"
    report = report_on(tmp_path, prints % "k", prints % "min(k, 1) * 7")
    assert report.where == "First difference: step 1, row 1, column 1. Yours is 7; it should be 1."
    assert report.sketch[2].split() == ["0", "[7]", "0", "[1]"]
    assert report.picture.view({}).state["step"] == 1
    assert report.suspects == []


@pytest.mark.parametrize(
    ("grid", "right", "own", "cell"),
    [
        ("#..\n.%s#\n\n", ".", "#", "row 1, column 1"),
        ("Move\n#..\n.%s#\n\n", ".", "#", "row 1, column 1"),
        ("year 1:\n# . .\n. %s #\n", ".", "#", "row 1, column 1"),
        ("[['#', '.'], ['.', '%s']]\n", ".", "#", "row 1, column 1"),
        ("010\n1%s0\n\n", "0", "1", "row 1, column 1"),
        ("110\n%s01\n100\n\n", "1", "0", "row 1, column 0"),
        ("10\n%s\n30\n\n", "20", "7", "row 1, column 0"),
        ("..%s\n\n", ".", "#", "row 0, column 2"),
        ("%s\n\n", "12", "13", "row 0, column 0"),
        ("Feed\n[[%s]]\n", "12", "13", "row 0, column 0"),
        ("%s\n\n", ".", "#", "row 0, column 0"),
        ("7\n[[1 2]\n [3 %s]]\n", "4", "-4", "row 1, column 1"),
    ],
)
def test_any_kind_of_grid_is_drawn(tmp_path, grid, right, own, cell):
    start = grid % right * 2
    report = report_on(
        tmp_path, f"print({start + grid % right!r})", f"print({start + grid % own!r})"
    )
    assert (
        report.where == f"First difference: step 2, {cell}. Yours is {own}; it should be {right}."
    )
    assert report.picture.view({}).state["step"] == 2


def test_steps_are_counted_rightly_in_a_long_stderr(tmp_path):
    prints = "for k in range(900):\n    print((f'{%s} ' * 10 + '\\n') * 10)\n"
    report = report_on(tmp_path, prints % "k", prints % "k + (k >= 850)")
    assert report.where.startswith("First difference: step 850, row 0, column 0.")


def test_no_step_is_counted_past_a_gap_in_stderr():
    def cut(start, end):
        return Run("", f"{start}\n...\n{end}", stderr_cut_at=len(start))

    own = cut("1 1\n\n2 2\n\n3 3\n\n4 4\n4", "8 8\n\n9 0\n")
    right = cut("1 1\n\n2 2\n\n3 3\n\n4 4\n4 4\n", "9 9\n")
    location = locate_divergence(Trial("", "", "", own, Verdict.WRONG), right)
    assert location.message.startswith("The printed grids agree before step 3.")


@pytest.mark.parametrize(
    ("right_prints", "own_prints", "reason"),
    [
        ("print('1 2')", "", "make both programs print grids"),
        ("", "print('1 2')", "make both programs print grids"),
        ("print('0.5 1.5')", "print('0.5 2.5')", "No grid was found"),
        ("print('1 ' * 61)", "print('2 ' * 61)", "too many grids to draw, or they are too large"),
    ],
)
def test_a_missing_drawing_has_a_reason(tmp_path, right_prints, own_prints, reason):
    report = report_on(tmp_path, right_prints, own_prints)
    assert report.picture is None
    assert reason in report.remarks[0]


def test_a_traceback_is_not_taken_for_a_grid(tmp_path):
    assert report_on(tmp_path, "", "raise ValueError").remarks == []
