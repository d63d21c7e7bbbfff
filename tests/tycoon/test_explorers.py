import json
from itertools import product

import numpy as np
import pytest

from cellbycell.display.live import Live
from cellbycell.display.palette import BLUE, INK, RED
from cellbycell.display.sheet import Shape
from cellbycell.tycoon import Forest, boost, chapter, cut, feed, parse, trace
from cellbycell.tycoon.maths.judge import SAMPLES
from cellbycell.tycoon.maths.solvers import PHASES
from tests.baselines import COLUMN_STEPS, ROW_STEPS, nested_loops
from tests.book.test_sweep import assert_legible
from tests.sweeping import labels, touches

HEIGHTS = [[(3 * r + c * c) % 5 for c in range(6)] for r in range(6)]
MOVES = [(2, 3), (7, 1), (4, 5)]


def diamonds(view):
    """For each one on a 6×6 board, its cell and the diagonal neighbour that it is nearest to."""
    for mark in view.sheet.panels[0].marks:
        if isinstance(mark, Shape) and mark.kind == "polygon" and mark.style.fill == BLUE:
            x, y = (np.mean(mark.points, axis=0) - 23) / (325 / 6)
            r, c = int(y), int(x)
            yield (r, c), (r + np.sign(y - r - 0.5), c + np.sign(x - c - 0.5))


def written(panel):
    return [mark.text for mark in panel.marks if hasattr(mark, "text")]


@pytest.mark.parametrize("year", [1, 2, 3])
def test_the_stepper_states_the_real_total_and_the_final_answer(year):
    view = chapter.stepper(HEIGHTS, MOVES).view({"year": year, "phase": "Cut"})
    ending = ", the final answer." if year == 3 else "."
    assert f"The total is {nested_loops(HEIGHTS, MOVES[:year])}{ending}" in view.caption
    assert f"final answer {nested_loops(HEIGHTS, MOVES)}" in [m.text for m in labels(view)]


@pytest.mark.parametrize(("judge", "answer"), [("tycoon", 32), ("rain", 77)])
def test_a_sample_steps_from_the_start_to_its_answer(judge, answer):
    for explorer in (
        chapter.stepper(*parse(SAMPLES[judge], judge)),
        chapter.own_forest(SAMPLES[judge], judge),
    ):
        screen = explorer.respond({}, {})
        assert screen["caption"].startswith("Year 1, Move")
        while not screen["last"]:
            assert "final answer" not in screen["caption"]
            screen = explorer.respond(screen["state"], {"step": 1})
        assert f"The total is {answer}, the final answer." in screen["caption"]


@pytest.mark.parametrize(("n", "count"), [(15, 225), (16, 0)])
def test_heights_are_written_up_to_15_by_15(n, count):
    view = chapter.stepper([[177] * n] * n, MOVES).view({})
    assert written(view.sheet.panels[0]).count("177") == count


@pytest.mark.parametrize(("n", "height"), [(2, 9999), (8, 998), (10, 98), (15, 998), (60, 9999)])
def test_the_stepper_is_legible_at_any_size(n, height):
    explorer = chapter.stepper([[height] * n] * n, MOVES)
    for phase, corner in product(PHASES, (0, n - 1)):
        view = explorer.view({"year": 2, "phase": phase, "row": corner, "column": corner})
        for panel in view.sheet.panels:
            assert_legible(panel, phase)


@pytest.mark.parametrize("phase", PHASES)
def test_every_tree_gives_its_real_change_and_marks_what_counted(phase):
    explorer = chapter.stepper(HEIGHTS, MOVES)
    index = 4 + PHASES.index(phase)
    before, after = (step.forest for step in list(trace(HEIGHTS, MOVES))[index - 1 : index + 1])
    cells = list(product(range(6), repeat=2))
    for r, c in cells:
        view = explorer.view({"year": 2, "phase": phase, "row": r, "column": c})
        old, new = before.heights[r][c], after.heights[r][c]
        outcome = f"stays at {old}" if old == new else f"goes from {old} to {new}"
        assert f"Tree ({r}, {c}) {outcome}: " in view.caption
        around = {
            (i, j) for i, j in cells if abs(i - r) == abs(j - c) == 1 and before.heights[i][j]
        }
        counted = {other for tree, other in diamonds(view) if tree == (r, c)}
        assert counted == (around if phase == "Boost" and new > old else set())


@pytest.mark.parametrize(
    ("phase", "tree", "why"),
    [
        ("Move", (3, 3), "Move changes no height"),
        ("Feed", (3, 3), "a nutrient landed on it"),
        ("Feed", (3, 0), "no nutrient landed on it"),
        ("Boost", (3, 3), "it counts 3 of its diagonals"),
        ("Boost", (4, 3), "it counts 1 of its diagonals"),
        ("Boost", (2, 4), "no nutrient landed on it"),
        ("Cut", (3, 3), "it was fed, so Cut skips it"),
        ("Cut", (1, 0), "it was not fed, so it is cut"),
        ("Cut", (0, 0), "it is too low to cut"),
    ],
)
def test_the_reasons_in_the_sample(phase, tree, why):
    state = {"phase": phase, "row": tree[0], "column": tree[1]}
    assert chapter.stepper(*parse(SAMPLES["tycoon"])).view(state).caption.endswith(f": {why}.")


@pytest.mark.parametrize(
    "explorer", [chapter.stepper(HEIGHTS, MOVES), chapter.own_forest(SAMPLES["rain"])]
)
def test_clicks_and_arrow_keys_move_the_chosen_tree_and_nothing_else(explorer):
    start = explorer.settle({"year": 2, "phase": "Boost", "row": 0, "column": 2})
    (lattice,) = (touch for touch in touches(explorer.view(start)) if touch.across)
    assert (lattice.down[0], lattice.across[0]) == ("row", "column")
    assert explorer.respond(start, {"set": {"row": 3}})["state"] == start | {"row": 3}
    assert explorer.respond(start, {"arrow": [1, 0]})["state"] == start | {"column": 3}
    assert explorer.respond(start, {"arrow": [0, -1]})["state"] == start


def test_a_stepper_of_arrays_and_generators_can_be_rebuilt():
    explorer = chapter.stepper(np.array(HEIGHTS), iter(MOVES))
    assert json.loads(json.dumps(explorer.recipe))[2]["grid"] == HEIGHTS


@pytest.mark.parametrize("name", ["one_loop", "short_modulus", "nutrients_kept", "cut_above_two"])
def test_two_runs_open_at_the_first_difference(name):
    explorer = chapter.two_runs(name, [[1, 0, 0], [0, 0, 0], [0, 0, 0]], [(1, 1), (1, 1)])
    opened = explorer.view({})
    assert "differ" in opened.caption
    for step in range(1, opened.state["step"]):
        assert "agree" in explorer.view({"step": step}).caption


def test_one_loop_opens_on_6_against_8():
    panels = chapter.one_loop().view({}).sheet.panels[:2]
    assert [written(panel)[0] for panel in panels] == ["Wrong: total 6", "Correct: total 8"]


def test_the_moving_nutrient_lands_where_single_steps_take_it():
    for d, p in product(range(1, 9), range(1, 6)):
        rows, columns = (
            np.roll(range(5), -p * steps[d]).tolist() for steps in (ROW_STEPS, COLUMN_STEPS)
        )
        view = chapter.moving().view({"direction": d, "distance": p})
        assert view.caption.endswith(f"to {rows[3], columns[1]}.")


@pytest.mark.parametrize(("judge", "name"), [("tycoon", "Tree Tycoon"), ("rain", "Baekjoon 21610")])
def test_the_picture_names_its_judge_from_the_cell_or_from_a_stored_choice(judge, name):
    text, last = SAMPLES["rain"].replace("\n", "\r\n"), {"year": 4, "phase": "Cut"}
    for view in (
        chapter.own_forest(text, judge).view(last),
        chapter.own_forest("").view(last | {"input": text, "forest": f"pasted from {name}"}),
    ):
        assert f"The total is {nested_loops(*parse(text, judge))}," in view.caption
        assert name in [label.text for label in labels(view)]


def test_jupyter_offers_no_control_for_the_input_or_its_judge_since_it_would_not_be_saved():
    assert list(Live(chapter.own_forest(SAMPLES["rain"])).inputs) == [
        "year",
        "phase",
        "row",
        "column",
    ]


def test_a_new_paste_opens_in_year_1():
    explorer = chapter.own_forest(SAMPLES["rain"], "rain")
    event = {"set": {"input": SAMPLES["rain"].replace("9", "7")}}
    assert explorer.respond(explorer.settle({"year": 3}), event)["state"]["year"] == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("2 1\n0 0\n0 x\n1 1", "line 3: 'x' is not a whole number"),
        ("1000 1", "from 2 to 60"),
        ("2 0\n0 0\n0 0", "1 to 200 years"),
    ],
)
def test_bad_input_becomes_the_caption(text, cause):
    for view in (
        chapter.own_forest(SAMPLES["tycoon"]).view({"input": text}),
        chapter.step_through("\n" + text).view({}),
        chapter.own_forest("\n" + text).view({}),
    ):
        assert view.state is None
        assert cause in view.caption


@pytest.mark.parametrize("arguments", [(SAMPLES["rain"], "baekjoon"), (HEIGHTS,)])
def test_own_forest_names_a_bad_argument(arguments):
    assert '"tycoon" or "rain"' in chapter.own_forest(*arguments).view({}).caption


@pytest.mark.parametrize(("rows", "columns"), [(3, 2), (2, 5), (1, 1), (1, 9), (12, 3), (15, 15)])
def test_before_after_takes_any_rectangle(rows, columns):
    before = Forest([[77] * columns for _ in range(rows)], {(rows - 1, 0)}, {(0, columns - 1)})
    after = Forest(np.array(before.heights))
    after.heights[-1, -1] = 75
    view = chapter.before_after(before, after).view({})
    assert written(view.sheet.panels[1]).count("75") == 1
    assert written(view.sheet.panels[0]).count("77") == rows * columns
    for panel in view.sheet.panels:
        assert_legible(panel, None)


@pytest.mark.parametrize("heights", [[], [[]], [[1, 2], [3]]])
def test_before_after_refuses_what_is_no_rectangle(heights):
    with pytest.raises(ValueError, match="rectangular"):
        chapter.before_after(Forest(heights), Forest(heights))


@pytest.mark.parametrize(
    ("wrap", "verdict"),
    [
        (lambda x, n: x % n, "Correct"),
        (lambda x, n: x, "Wrong"),
        (lambda x, n: x + n if x < 0 else x % n, "Wrong"),
        (lambda x, n: x % 3, "Wrong"),
    ],
)
def test_try_phase_takes_a_list_and_draws_nutrients_that_left_the_grid(wrap, verdict):
    def move(nutrients, d, p, n):
        return [
            [wrap(r + ROW_STEPS[d] * p, n), wrap(c + COLUMN_STEPS[d] * p, n)] for r, c in nutrients
        ]

    view = chapter.try_phase("Move", move).view({})
    assert view.caption.startswith(verdict)
    for panel in view.sheet.panels:
        assert_legible(panel, None)


@pytest.mark.parametrize(
    ("phase", "function", "cause"),
    [
        ("Cut", lambda grid, fed: None, "must return the nutrients"),
        ("Move", lambda nutrients, d, p, n: [1, 2], "must return the nutrients"),
        ("Move", lambda nutrients, d, p, n: {(0.5, 1)}, "must return the nutrients"),
        ("Move", lambda nutrients: nutrients, "cannot take"),
        ("Feed", lambda grid, fed: grid.pop(), "keep its size"),
        ("Feed", lambda grid, fed: grid[0].__setitem__(0, "x"), "whole numbers"),
        ("Boost", lambda grid, fed: grid[9], "IndexError"),
        ("cut", print, "Move, Feed, Boost, Cut"),
    ],
)
def test_try_phase_says_in_a_sentence_why_it_cannot_draw(phase, function, cause):
    view = chapter.try_phase(phase, function).view({})
    assert view.state is None
    assert cause in view.caption


def on_a_copy(rule, grid, **cells):
    return rule(Forest([row[:] for row in grid], **cells))


@pytest.mark.parametrize("form", [list, np.array, lambda rows: tuple(map(tuple, rows))])
def test_try_phase_takes_a_phase_that_returns_a_new_grid(form):
    def cutting(grid, fed):
        after = on_a_copy(cut, grid, fed=fed)
        return form(after.heights), after.nutrients

    for phase, function in [
        ("Feed", lambda grid, fed: form(on_a_copy(feed, grid, nutrients=fed).heights)),
        ("Boost", lambda grid, fed: form(on_a_copy(boost, grid, fed=fed).heights)),
        ("Cut", cutting),
        ("Cut", lambda grid, fed: cutting(grid, fed)[::-1]),
    ]:
        said = chapter.try_phase(phase, function).view({}).caption
        assert said.startswith("Correct")
        assert "returns a new grid" in said
    assert chapter.try_phase("Boost", lambda grid, fed: form(grid)).view({}).caption[:5] == "Wrong"


def test_cross_hairs_meet_on_the_chosen_tree_of_a_large_forest():
    view = chapter.stepper([[1] * 50] * 50, MOVES).view({"row": 10, "column": 40})
    shapes = [m for m in view.sheet.panels[0].marks if isinstance(m, Shape) and m.style.edge == INK]
    across, down, frame = shapes
    (left, top), (side, _) = frame.points
    assert [y for _, y in across.points] == pytest.approx([top + side / 2] * 2)
    assert [x for x, _ in down.points] == pytest.approx([left + side / 2] * 2)


@pytest.mark.parametrize(("n", "height"), [(2, 9999), (5, 99), (5, 998), (8, 99), (15, 100)])
def test_the_year_strip_writes_every_height_up_to_15_by_15(n, height):
    panels = chapter.year_strip(np.full((n, n), height), 2, 3).view({}).sheet.panels
    assert written(panels[0]).count(str(height)) == n * n
    for panel in panels:
        assert_legible(panel, None)


def test_before_after_keeps_the_values_of_numpy_numbers():
    before = Forest(np.array([[3, 1]], np.uint8))
    after = Forest([[np.uint8(1), np.float64(1.5)]], {(np.int64(0), np.int64(0))})
    view = chapter.before_after(before, after).view({})
    assert {"−2", "+0.5"} <= set(written(view.sheet.panels[1]))


@pytest.mark.parametrize("mistake", chapter.spot_the_bug().controls[0].options)
def test_spot_the_bug_opens_every_mistake_on_a_visible_difference(mistake):
    view = chapter.spot_the_bug().view({"mistake": mistake})
    assert "The two forests differ." in view.caption
    frames = [mark for mark in view.sheet.panels[0].marks if isinstance(mark, Shape)]
    assert RED in [frame.style.edge for frame in frames]
