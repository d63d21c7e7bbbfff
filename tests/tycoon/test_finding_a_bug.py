"""The chapter on finding a bug: what its prose claims, and what a reader's edits do."""

from itertools import product

import numpy as np
import pytest
from matplotlib.figure import Figure

from tests.running import Chapter

CHAPTER = Chapter("04_your_own_problem.ipynb")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    """The setup cell makes a folder."""
    monkeypatch.chdir(tmp_path)


def caption(shown):
    return shown.value.view({}).caption


@pytest.mark.parametrize("values", range(1, 8))
def test_the_chance_of_the_bug_is_that_of_counting_every_block(values):
    names = CHAPTER.run("chance-of-a-tie").names
    blocks = list(product(range(values), repeat=4))
    wrong = [block for block in blocks if names["second_largest"](block) != sorted(block)[2]]
    assert names["chance"].subs("v", values) * len(blocks) == len(wrong)
    assert wrong == [block for block in blocks if block.count(max(block)) in (2, 3)]


def test_the_two_lines_part_only_at_the_tie_for_the_top():
    draw = CHAPTER.run("draw-the-tie").names["draw"]
    apart = []
    for fourth in range(11):
        ax = Figure().add_subplot()
        draw(ax, fourth)
        trusted, ours = (line.get_segments()[0][0][1] for line in ax.collections)
        if trusted != ours:
            apart.append(fourth)
    assert apart == [5]


def test_nothing_is_found_once_the_bug_is_fixed():
    cells = "second-largest", "by-sorting", "stress", "wide-and-narrow", "chance-of-a-tie"
    fixed = "def second_largest(block):\n    return sorted(block, reverse=True)[1]"
    text = CHAPTER.run(*cells, "how-often", code=fixed).text
    assert text.count("None") == 2
    assert "Wrong on 0 of" in text


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_which_generator_catches_which_bug_does_not_depend_on_the_seed(seed):
    cells = "stress", "small-forest", "who-catches-what"
    rows = CHAPTER.run(*cells, edit=("Random(1)", f"Random({seed})")).names["rows"]
    assert [row[2:] for row in rows] == [
        ["missed", "missed", "caught"],
        ["caught", "missed", "missed"],
        ["caught", "caught", "missed"],
        ["caught", "caught", "caught"],
    ]


def test_another_mistake_gets_its_own_picture_and_an_unknown_one_the_list():
    shown = CHAPTER.run("stress-the-keeping", edit=("nutrients_kept", "one_loop"))
    assert "Boost. The two forests differ." in caption(shown)
    with pytest.raises(ValueError, match="one_loop"):
        CHAPTER.run("stress-the-keeping", edit=("nutrients_kept", "kept"))


def test_stress_does_not_pass_functions_that_return_nothing():
    with pytest.raises(AssertionError, match="returns nothing"):
        CHAPTER.after("stress(list.sort, list.sort, narrow_block)")


def test_the_file_for_the_terminal_is_the_program_that_passed():
    saving, saved = CHAPTER.cells["save-mine"].split("\n", 1)
    _, checked = CHAPTER.cells["fixed"].split("\n", 1)
    assert saved == checked
    (prose,) = (cell.source for cell in CHAPTER.notebook.cells if cell.id == "terminal")
    assert f"cellbycell check pooling {saving.split()[1]}\n" in prose


def test_the_two_runs_part_in_cut_and_their_totals_two_steps_later():
    runs = CHAPTER.run("stress-the-keeping").value
    first = runs.view({})
    assert first.caption.startswith("Year 1, Cut. The two forests differ.")
    gaps = []
    for step in range(3):
        panels = runs.view({"step": first.state["step"] + step}).sheet.panels[:2]
        wrong, right = (int(panel.marks[0].text.split()[-1]) for panel in panels)
        gaps.append(wrong - right)
    assert gaps == [0, 0, 4]


@pytest.mark.parametrize(
    "wrap", [lambda a: a, lambda a: (a, 1), list], ids=["grid", "pair", "rows"]
)
def test_stress_compares_numpy_grids(wrap):
    stress = CHAPTER.run("stress").names["stress"]

    def grids(random):
        return [np.array([[random.randint(0, 2) for _ in range(4)] for _ in range(3)])]

    assert stress(lambda a: wrap(a + a), lambda a: wrap(2 * a), grids) is None
    (found,) = stress(lambda a: wrap(a * a), lambda a: wrap(2 * a), grids)
    assert 1 in found


def test_spot_the_bug_opens_on_the_mistake_that_its_answer_names():
    assert caption(CHAPTER.run("one-wrong-run")).startswith("Year 1, Cut. The two forests differ.")
    wrong, right = CHAPTER.run("one-wrong-run").value.view({}).sheet.panels[:2]
    assert int(wrong.marks[0].text.split()[-1]) - int(right.marks[0].text.split()[-1]) == 2
