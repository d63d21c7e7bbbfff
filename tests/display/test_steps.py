import tracemalloc
from itertools import repeat

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cellbycell.display.palette import BLUE, RED
from cellbycell.notebook import steps
from tests.sweeping import labels, marks


@given(st.integers(1, 5), st.integers(1, 7), st.randoms())
def test_exactly_the_cells_that_changed_are_framed(rows, columns, random):
    grids = np.array([random.randint(0, 2) for _ in range(2 * rows * columns)])
    grids = grids.reshape(2, rows, columns)
    view = steps(grids).view({"step": 1})
    written = [label for label in labels(view) if label.style.size > 12]
    assert [int(label.text) for label in written] == list(grids[1].ravel())
    frames = [m.points for m in marks(view) if getattr(m.style, "edge", None) == BLUE]
    framed = [
        any(x < label.at[0] < x + w and y < label.at[1] < y + h for (x, y), (w, h) in frames)
        for label in written
    ]
    assert framed == list((grids[0] != grids[1]).ravel())


def test_a_generator_may_keep_changing_one_grid():
    def growing():
        grid = [[0, 0]]
        for _ in range(3):
            yield grid
            grid[0][1] += 1

    assert "(0, 1): Before = 1, Now = 2" in steps(growing()).view({"step": 2, "column": 1}).caption


@pytest.mark.parametrize(
    ("grids", "said"),
    [
        ([["#.", ".."], ["..", ".#"]], "blue frames (2 in all)"),
        ([np.eye(2, dtype=bool), np.ones((2, 2), dtype=bool)], "blue frames (2 in all)"),
        ([[[0.5, -1]], [[float("nan"), -1]]], "Before = 0.5, Now = nan"),
        ([[[10**400, None]], [[1, None]]], "blue frames (1 in all)"),
        ([[[1, 2, 3]], [[1], [2], [3]]], "differ in size"),
        ([[[0]]], "The first grid"),
        ([[[1, 2]], [[1]]], "differ in size"),
        ([[[10**5000]], [[10**5000 + 1]]], "blue frames (1 in all)"),
        ([np.eye(2).view(np.matrix), np.ones((2, 2)).view(np.matrix)], "blue frames (2 in all)"),
        ([[[{0, 8}, (1, 2)]], [[{8, 0}, np.array([1, 2])]]], "nothing changed"),
    ],
)
def test_any_values_and_shapes(grids, said):
    assert said in steps(grids).view({}).caption


@pytest.mark.parametrize(
    ("grids", "cause"),
    [
        ([], "from 1 to 1,000 grids"),
        (repeat([[0]]), "from 1 to 1,000 grids"),
        ([[1, 2], [3, 4]], r"steps\(\[grid\]\)"),
        (["#.", ".."], r"steps\(\[grid\]\)"),
        ([[[1, 2], [3]]], "rows 0 and 1 differ"),
        ([[[0] * 61]], "from 1 to 60"),
        ([{(0, 0): 1}, {(0, 0): 2}], "type dict"),
        ([{(0, 0), (0, 1)}], "type set"),
        ([[{0: 5}, {0: 6}]], "type dict"),
        ({"first": [[1]]}, "type dict"),
        (np.eye(2).view(np.matrix), r"steps\(\[grid\]\)"),
    ],
)
def test_anything_else_is_refused_with_its_cause(grids, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        steps(grids)


def test_an_object_in_a_cell_is_read_by_what_it_holds():
    class Shark:
        size = 0

    def run(shark):
        for shark.size in 1, 2:
            yield [[shark]]

    assert "blue frames (1 in all)" in steps(run(Shark())).view({}).caption


@pytest.mark.parametrize("side", [2, 6, 12, 20])
@pytest.mark.parametrize("value", [123456789012, -0.000123456, [1, 2, 3] * 9, "상어 두 마리"])
def test_a_long_value_is_shortened_and_the_others_stay(side, value):
    grid = [[7] * side for _ in range(side)]
    grid[0][0] = value
    view = steps([grid]).view({})
    texts = [label.text for label in labels(view)][-side * side :]
    assert texts[0] and texts[1:] == ["7"] * (side * side - 1)
    assert str(value) in view.caption


RUNS = st.lists(
    st.integers(1, 2).flatmap(
        lambda n: st.lists(
            st.lists(st.integers(0, 1), min_size=n, max_size=n), min_size=1, max_size=2
        )
    ),
    min_size=1,
    max_size=3,
)


@given(RUNS, RUNS, RUNS)
def test_two_runs_open_at_their_first_difference(start, mine, right):
    def at(run, step, r, c):
        try:
            return run[step][r][c]
        except IndexError:
            return None

    mine, right = start + mine[1:], start + right[1:]
    places = [place for place in np.ndindex(6, 2, 2) if at(mine, *place) != at(right, *place)]
    explorer = steps(mine, right)
    assert tuple(explorer.settle({}).values()) == min(places, default=(0, 0, 0))
    for step in range(max(len(mine), len(right))):
        view = explorer.view({"step": step})
        assert len(view.sheet.panels) == 2
        assert ("grids agree" in view.caption) == all(place[0] != step for place in places)


def test_two_runs_are_named_and_their_differences_framed_in_both():
    view = steps([[[1, 2, 3]]], [[[1, 5, 6]]], labels=["Mina", "Jun"]).view({})
    assert "Mina = 2, Jun = 5." in view.caption
    assert sum(getattr(mark.style, "edge", None) == RED for mark in marks(view)) == 4
    with pytest.raises(TypeError, match="one name for each run"):
        steps([[[1]]], [[[1]]], labels="ab")


@pytest.mark.parametrize(
    "shape", [(1, 2000, 2000), (2000, 40, 40), (1, 1, 4_000_000), (2000, 2000), (4_000_000,)]
)
def test_a_huge_array_is_refused_before_it_is_copied(shape):
    huge = np.broadcast_to(0.5, shape)
    tracemalloc.start()
    try:
        with pytest.raises((TypeError, ValueError)):
            steps(huge)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5_000_000
