"""Chapter 1 under the edits that a reader makes, and what its prose says those edits do."""

import io
from contextlib import redirect_stdout
from dataclasses import replace
from random import Random

import pytest
import sympy as sp
from matplotlib.figure import Figure

from cellbycell import tycoon
from cellbycell.display.markdown import Markdown
from cellbycell.tycoon import chapter
from cellbycell.tycoon.maths.judge import SAMPLES, write
from cellbycell.tycoon.maths.runs import random_puzzle
from tests.baselines import nested_loops
from tests.running import Chapter

CHAPTER = Chapter("01_tree_tycoon.ipynb")
MOVE, FEED, BOOST, CUT, KEEPING = "17ba0791", "bd307a3e", "f1abd670", "0716d970", "472b07b9"
SAMPLE, OWN_FOREST, YOUR_TURN = "step-through-the-sample", "ca3512f4", "cb7a1d77"


def caption(shown):
    if isinstance(shown.value, Markdown):
        return shown.value.data
    return shown.value.view({}).caption


def below(first, leaving_out=("three-forests", "prediction-over-the-run", "forty-inputs")):
    """This cell and those after it, by default without the slow ones that define nothing."""
    ids = list(CHAPTER.cells)
    return [cell for cell in ids[ids.index(first) :] if cell not in leaving_out]


def rows_of(shown):
    """The numbers in the table that a cell shows."""
    lines = shown.value.data.splitlines()[2:]
    return [[int(number) for number in line.strip("|").split("|")] for line in lines]


def test_the_chapter_s_solver_is_right():
    simulate, random = CHAPTER.run("simulate").names["simulate"], Random(0)
    for n in range(3, 16):
        puzzle = random_puzzle(random, n, 20, 3, min(n, 10))
        assert simulate(*puzzle) == nested_loops(*puzzle)


def test_scratch_work_breaks_nothing(monkeypatch):
    scratch = " = ".join([*"bcdhijkmnprtx", "grid", "heights", "moves", "fed", "total", "7"])
    monkeypatch.setitem(CHAPTER.cells, "scratch", scratch)
    cells = below(SAMPLE, leaving_out=())
    mixed = [name for cell in cells[:-1] for name in (cell, "scratch")]
    assert CHAPTER.run(*mixed).text == CHAPTER.run_all().text


def test_any_input_can_replace_the_sample():
    puzzle = random_puzzle(Random(1), 15, 100, 100, 10)
    stepper = CHAPTER.run(SAMPLE, edit=(SAMPLES["tycoon"], write(puzzle, "tycoon"))).value
    last = stepper.view({"year": 100, "phase": "Cut"})
    assert f"{nested_loops(*puzzle):,}, the final answer" in last.caption


@pytest.mark.parametrize(("cell", "edit"), [(SAMPLE, ("4 2", "4 x")), (OWN_FOREST, ("7 2", "7 x"))])
def test_a_broken_paste_gets_a_sentence_and_the_chapter_goes_on(cell, edit):
    shown = CHAPTER.run(*below(cell), edit=edit)
    view = shown.explorers[0].view({})
    assert view.state is None
    assert "'x'" in view.caption
    assert len(shown.marks) == (6 if cell == SAMPLE else 0)


@pytest.mark.parametrize(
    ("cell", "old", "new"),
    [
        (MOVE, "c + dc", "c - dc"),
        (MOVE, "% n", "% (n - 1)"),
        (MOVE, "(r + dr * distance) % n", "r + dr * distance % n"),
        (FEED, "+= 1", "= 1"),
        (BOOST, ">= 1", "> 1"),
        (BOOST, "grid[r][c] += 1", "grid[i][j] += 1"),
        (CUT, ">= 2", "> 2"),
        (CUT, " and (r, c) not in fed", ""),
        (CUT, "set()", "fed"),
    ],
)
def test_a_changed_rule_is_called_wrong_in_its_own_cell(cell, old, new):
    assert caption(CHAPTER.run(cell)).startswith("Correct")
    assert caption(CHAPTER.run(cell, edit=(old, new))).startswith("Wrong")


def test_a_phase_that_crashes_gets_a_sentence():
    said = caption(CHAPTER.run("diagonals", BOOST, edit=(" < n", "")))
    assert "line 4, in boost (IndexError" in said


@pytest.mark.parametrize("broken", [MOVE, FEED, "diagonals", BOOST, CUT])
def test_run_all_goes_on_past_every_cell_that_a_broken_phase_stops(broken, monkeypatch):
    for cell in CHAPTER.notebook.cells:
        if "raises-exception" in cell.metadata.get("tags", ()):
            quiet = f"try: exec({cell.source!r})\nexcept IndexError: pass"
            monkeypatch.setitem(CHAPTER.cells, cell.id, quiet)
    header, _ = CHAPTER.cells[broken].split("\n", 1)
    code = f"{header}\n    raise IndexError"
    assert len(CHAPTER.run(*below(broken), code=code).marks) == 6


def test_negative_indices_and_kept_nutrients_pass_the_sample():
    assert CHAPTER.run(KEEPING).value == 32
    shown = CHAPTER.run("diagonals", BOOST, CUT, "start-and-total", "simulate", edit=("0 <= ", ""))
    assert shown.explorers[0].view({}).caption.startswith("Wrong")
    assert shown.value == 32


def test_your_turn_passes_the_sample_and_its_one_bug_is_the_one_that_the_prose_names(monkeypatch):
    def printed(program, text):
        monkeypatch.setattr("sys.stdin", io.StringIO(text))
        with redirect_stdout(io.StringIO()) as output:
            exec(program, {})
        return int(output.getvalue())

    program = CHAPTER.cells[YOUR_TURN].split("\n", 1)[1]
    fixed = program.replace("6: (1, 1)", "6: (1, -1)")
    puzzle = random_puzzle(Random(1), 7, 50, 3, 7)
    assert printed(program, SAMPLES["tycoon"]) == 32
    assert printed(program, write(puzzle, "tycoon")) != nested_loops(*puzzle)
    assert printed(fixed, write(puzzle, "tycoon")) == nested_loops(*puzzle)


def test_the_assertion_catches_a_move_that_does_not_wrap():
    with pytest.raises(AssertionError, match="must wrap"):
        CHAPTER.run(MOVE, "assert-the-move", edit=(" % n", ""))


@pytest.mark.parametrize("direction", range(1, 9))
def test_the_plotted_lines_separate_in_year_2(direction):
    ax = Figure().add_subplot()
    CHAPTER.run("totals-by-direction").names["draw"](ax, direction)
    right, wrong = (list(line.get_ydata()) for line in ax.lines)
    assert right[:2] == wrong[:2]
    assert right[2] != wrong[2]


@pytest.mark.parametrize("row", range(6))
def test_each_edit_in_the_table_gives_its_total_in_the_chapter_s_own_code(row):
    rows = chapter.mistakes().data.splitlines()[2:]
    assert [line.endswith("| 32 |") for line in rows].count(True) == 2
    _, right, wrong, total = (part.strip(" `") for part in rows[row].strip("|").split("|"))
    cells = ["902ba3cd", MOVE, FEED, "diagonals", BOOST, CUT, "start-and-total", "simulate"]
    first = max(i for i, cell in enumerate(cells) if right in CHAPTER.cells[cell])
    assert CHAPTER.run(*cells[first:], edit=(right, wrong)).value == int(total)


def test_the_iceberg_melts_as_the_prose_says():
    assert CHAPTER.run("melt").text.splitlines()[1].split()[1] == "2"
    in_place = CHAPTER.run("melt", edit=("deepcopy(old)", "old"))
    assert in_place.text.splitlines()[1].split()[1] == "1"


def test_the_accounts_balance_and_cover_the_grid():
    rows = rows_of(CHAPTER.run("accounts"))
    assert rows[0] == [1, 4, 16, 221, -422]
    for _, fed, boosts, cuts, change in rows:
        assert (fed + cuts, fed + boosts - 2 * cuts) == (225, change)


def test_the_derived_gain_is_that_of_nested_loops():
    gain = CHAPTER.run("the-gain").names["gain"]
    assert str(gain) == "(n - 2)*(3*n - 2)"
    for n in range(2, 16):
        level = [[9] * n for _ in range(n)]
        assert gain.subs("n", n) == nested_loops(level, [(4, 1), (6, n)]) - 9 * n**2


@pytest.mark.parametrize("edit", [("loss=2", "loss=3"), ("(n - 2) ** 2 * 4", "(n - 2) ** 2 * 3")])
def test_a_changed_derivation_is_seen_to_disagree_with_the_solver(edit):
    cells = "two-tall-years", "the-gain", "gain-against-solver"
    assert all(formula == solver for _, formula, solver in rows_of(CHAPTER.run(*cells)))
    assert all(formula != solver for _, formula, solver in rows_of(CHAPTER.run(*cells, edit=edit)))


@pytest.mark.parametrize("size", [15, 7])
def test_the_prediction_follows_a_tall_forest_within_its_correction(size):
    cells = "yearly-totals", "two-tall-years", "the-gain", "solve-the-recurrence"
    names = CHAPTER.run(*cells, edit=("(15, 20, 30)", f"({size}, 90, 100)")).names
    for year, total in enumerate(names["tall_totals"]):
        assert abs(names["prediction"].subs("t", year) - total) <= 12 * (year // 2)


def test_the_numbers_that_the_prose_reads_from_the_formulas():
    prediction = CHAPTER.run("solve-the-recurrence").names["prediction"]
    t = sp.Symbol("t")
    assert prediction.coeff(t) == sp.Rational(559, 2)
    assert abs(prediction.coeff((-1) ** t) - 350) < 1
    assert CHAPTER.run("forty-inputs").names["error"] < 0.003
    limit = CHAPTER.run("break-even").names["limit"]
    assert limit.subs("n", 7) < 4 < limit.subs("n", 8)


def test_the_three_forests_reach_the_slope_of_the_formula():
    (figure,) = CHAPTER.run("three-forests").figures
    for line in figure.axes[0].lines:
        totals = line.get_ydata()
        assert (totals[60] - totals[50]) / 10 == pytest.approx(279.5, rel=0.03)


def test_what_the_chapter_prints_changes_if_total_height_is_off_by_one(monkeypatch):
    before = CHAPTER.run("forty-inputs").text
    right = tycoon.total_height
    monkeypatch.setattr(tycoon, "total_height", lambda *puzzle: right(*puzzle) + 1)
    assert CHAPTER.run("forty-inputs").text != before


def test_what_the_chapter_prints_changes_if_trace_is_off_by_one(monkeypatch):
    before = CHAPTER.run("yearly-totals").text
    right = tycoon.trace

    def one_too_high(heights, moves):
        for step in right(heights, moves):
            grid = [row[:] for row in step.forest.heights]
            grid[0][0] += 1
            yield replace(step, forest=replace(step.forest, heights=grid))

    monkeypatch.setattr(tycoon, "trace", one_too_high)
    assert CHAPTER.run("yearly-totals").text != before
