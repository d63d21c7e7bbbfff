import re
from itertools import pairwise

import pytest

from cellbycell.chocolate import chapter, flood_fill
from cellbycell.chocolate.maths.triangle import STEPS
from cellbycell.chocolate.pictures.colouring import route_from_above
from cellbycell.chocolate.pictures.counterexample import failing_query
from cellbycell.display.palette import BLUE
from cellbycell.display.sheet import Label, Shape

MINTS = flood_fill(45)
STARTS = [n for n in range(1, len(MINTS)) if MINTS[n] - MINTS[n - 1] == 4]


def marks(view, kind):
    return [m for panel in view.sheet.panels for m in panel.marks if isinstance(m, kind)]


def test_linked_views_name_the_flood_fills_cell():
    explorer = chapter.linked_views()
    for n in explorer.controls[0].values({}):
        view = explorer.view({"n": n})
        assert f"Mint {n} is cell {MINTS[n - 1]}," in view.caption
        formulas = [m.text for m in marks(view, Label) if m.text.startswith(f"a({n}) =")]
        assert [text.split()[-1] for text in formulas] == [str(MINTS[n - 1])]


def test_a_click_on_any_hexagon_chooses_the_mint_among_its_three_cells():
    explorer = chapter.linked_views()
    opening = explorer.view({})
    numbers = {label.at: label.text for label in marks(opening, Label)}
    clicked = set()
    for shape in filter(lambda shape: shape.touch, marks(opening, Shape)):
        centre = [sum(axis) / 6 for axis in zip(*shape.points)]
        under = min(numbers, key=lambda at: abs(at[0] - centre[0]) + abs(at[1] - centre[1]))
        cell = int(numbers[under])
        said = explorer.view(shape.touch.sets).caption
        mint = int(re.search(r"is cell (\d+)", said)[1])
        assert mint in MINTS
        assert (mint - 1) // 3 == (cell - 1) // 3
        clicked.add(cell)
    assert clicked == set(range(1, 106))


@pytest.mark.parametrize(
    ("start", "arrow", "end"),
    [(14, (1, 0), 15), (14, (0, -1), 13), (1, (-1, 0), 1), (35, (0, 1), 35)],
)
def test_the_arrow_keys_move_from_mint_to_mint(start, arrow, end):
    answer = chapter.linked_views().respond({"n": start}, {"arrow": arrow})
    assert answer["caption"].startswith(f"Mint {end} is")


def test_one_block_adds_up_to_the_flood_fills_cell():
    for n in range(STARTS[2], STARTS[3]):
        said = chapter.one_block().view({"n": n}).caption
        d, total = re.fullmatch(r".* d = (\d+), so its cell is (.*)\.", said).groups()
        assert int(d) == n - STARTS[2]
        assert {eval(side) for side in total.split("=")} == {MINTS[n - 1]}


def test_the_search_ends_on_the_block_of_the_last_4():
    explorer = chapter.binary_search()
    for n in explorer.controls[0].values({}):
        k = sum(start <= n for start in STARTS) - 1
        assert explorer.view({"n": n, "step": 99}).caption.endswith(f"block {k}.")


@pytest.mark.parametrize("n", [1, 35, 36, 300])
def test_the_failing_query_is_drawn_where_the_flood_fill_has_it(n):
    view = failing_query([2, n]).view({})
    assert f"Mint {n} is cell {MINTS[n - 1]}," in view.caption
    bold = {int(label.text) for label in marks(view, Label) if label.style.bold}
    assert MINTS[n - 1] in bold <= set(MINTS)


@pytest.mark.parametrize("text", ["10**16", "10^16", "1e16", "10,000,000,000,000,000", "10¹⁶"])
def test_the_cliff_shows_both_answers(text):
    view = chapter.float_cliff().view({"n": text})
    assert "is 29999999999999999. Floats give 30000000000000001" in view.caption


@pytest.mark.parametrize(
    ("terms", "blocks", "said"),
    [
        ([1, 1, 2, 1], [[0, 1], [-1, 1, 1], [-2]], "The differences are 0, 1, −1."),
        ([1, 2, 3], [[1, 1]], "The differences are 1, 1."),
        ([5, 3], None, "The differences are −2."),
        ([5], None, "from 2 to 2,000 terms"),
        ([0.5, 1.0], None, "must be an integer"),
    ],
)
def test_the_differences_are_listed_or_refused(terms, blocks, said):
    assert said in chapter.differences(terms, blocks).view({}).caption


def test_the_differences_need_no_matplotlib_and_mark_each_block():
    view = chapter.differences([1, 5, 7, 10, 13, 17], [[4, 2, 3, 3], [4]]).view({})
    bars = [shape for shape in marks(view, Shape) if shape.kind == "box"]
    heights = [bar.points[1][1] for bar in bars]
    assert [round(4 * height / max(heights)) for height in heights[:5]] == [4, 2, 3, 3, 4]
    marked = [bar.points for bar in bars if bar.style.fill == BLUE]
    assert marked == [bars[0].points, bars[4].points]


@pytest.mark.parametrize("row", range(4, 30))
def test_the_move_of_the_induction_is_legal_and_stays_inside_the_triangle(row):
    for column in range(1, row + 1):
        start, middle, end = route = route_from_above((row, column))
        assert (start[0], end) == (row - 1, (row, column))
        assert all(1 <= c <= r for r, c in route)
        first = STEPS.index((middle[0] - start[0], middle[1] - start[1]))
        second = STEPS.index((end[0] - middle[0], end[1] - middle[1]))
        assert (second - first) % 6 in (1, 5)


@pytest.mark.parametrize("k", range(3))
def test_the_marked_block_has_the_flood_fills_differences(k):
    cells = MINTS[STARTS[k] - 1 : STARTS[k + 1]]
    differences = [after - before for before, after in pairwise(cells)]
    view = chapter.fours_and_twos().view({"block": k})
    assert f"from cell {cells[0]} to cell {cells[-1]}," in view.caption
    labels = [mark.text for mark in view.sheet.panels[1].marks if isinstance(mark, Label)]
    assert [int(text) for text in labels if text.startswith("+")] == differences
