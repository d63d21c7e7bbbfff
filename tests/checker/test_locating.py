"""The first wrong moment and the lines behind it: traced in Python, and printed in any language.

test_locator_rules.py has an example of each rule. These are the harder cases.
"""

from dataclasses import replace
from pathlib import Path

import pytest

from cellbycell.checker import page, search
from cellbycell.checker.book_problems import load_problem
from cellbycell.checker.locator.printed import grids
from cellbycell.display.sheet import Shape, Sheet
from tests.checker.forest_program import (
    FEED,
    INPUT,
    SET_MARKS,
    USE_MARKS,
    WRAP_COLUMN,
    WRAP_ROW,
    edit,
)
from tests.checker.planting import PLANTED, list_faults, list_lines, locate
from tests.checker.styles import FAULTS, STYLES

BOOST = "                land[r][c] += 1"


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        (WRAP_COLUMN, "c + DC[d - 1] * p", 11, "(3, -1). That is off the grid."),
        (FEED, FEED.replace("1", "2"), 14, "Year 1, Feed: the height"),
        (BOOST, BOOST.replace("[r][c]", "[i][j]"), 20, "Year 1, Boost"),
        ("-= 2", "-= 1", 27, "Year 1, Cut: the height at (0, 1) should be 7. Yours is 8."),
    ],
)
def test_the_faulty_line_comes_first(right, wrong, line, message):
    code = edit((right, wrong))
    location = locate(code, only=INPUT) or locate(code)  # a fault may leave that total right
    assert message in location.message
    assert list_lines(location)[0] == line


def test_a_loop_that_is_a_year_short_is_shown_on_two_years():
    location = locate(edit(("range(m)", "range(1, m)")))
    assert location.message == "Years run by your program: 1, not 2."


def test_marks_that_are_never_cleared_are_blamed_on_where_they_are_made_and_set():
    location = locate(edit(*USE_MARKS, SET_MARKS))
    assert "still has it marked" in location.message
    assert set(list_lines(location)[:2]) == {6, 16}


def test_only_the_wrong_entry_of_a_long_table_is_named():
    ways = [(0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, 1), (1, 0), (1, 1)]
    table = "WAYS = {\n" + "".join(f"    {d}: {way},\n" for d, way in enumerate(ways, 1)) + "}\n"
    code = edit(("    fed = []", "    fed, (dr, dc) = [], WAYS[d]"), ("DC[d - 1]", "dc"))
    lines = list_lines(locate(table + code, only=INPUT))
    assert lines[:2] == [7, 21]
    assert min(lines[1:]) > 10


def test_a_crash_names_the_condition_that_let_it_happen():
    code = edit(("j < n and land[i][j] > 0:", "j <= n:\n" + " " * 14 + "if land[i][j]:"))
    assert list_lines(locate(code))[:2] == [20, 19]


def test_a_condition_shows_its_values():
    location = locate(edit((">= 2", "> 2")), only=INPUT)
    assert location.suspects[0].values == "r = 1, c = 2, land[r][c] = 2 → False"


def test_rows_that_are_one_list_are_suspected():
    code = edit(
        ("    fed = []", "    fed = []\n    mark = [[False] * n] * n"),
        SET_MARKS,
        ("(r, c) not in fed", "not mark[r][c]"),
    )
    assert list_lines(locate(code))[0] == 9


LOCAL_MARKS = """\
    def note():
        mark = [[False] * n for _ in range(n)]
        for r, c in fed: mark[r][c] = True
    note()"""
IN_PLACE = (
    ("    fed = []", "    flag = [[int((r, c) in food) for c in range(n)] for r in range(n)]"),
    ("in food:\n", "in sorted(food):\n        flag[r][c] = 0\n"),
    ("fed.append((row, column))", "flag[row][column] = 2"),
    ("for r, c in fed:\n", "for r, c in [divmod(i, n) for i in range(n * n)]:\n"),
    ("        land[r][c] += 1\n    pass  # Feed\n", "      if flag[r][c] == 2:\n#\n"),
    ("#\n    for r, c in [divmod(i, n) for i in range(n * n)]:", "        land[r][c] += 1"),
    ("(r, c) not in fed", "flag[r][c] != 2"),
)
DROPPED = """\
    def moved():
        return list(fed)
    moved()
    for r, c in food:
        land"""
EMPTIED = "for r, c in fed:\n        for k", "while fed:\n        r, c = fed.pop()\n        for k"
TABLE = "DR = [0, -1, -1, -1, 0, 1, 1, 1]"


@pytest.mark.parametrize(
    ("edits", "faulty"),
    [
        (
            [
                ("fed.append((row, column))", "fed.append((r, c)); land[row][column] += 1"),
                ("        land[r][c] += 1\n    pass", "        pass\n    pass"),
            ],
            12,
        ),
        ([*USE_MARKS, ("    pass  # Feed", LOCAL_MARKS)], 17),
        ([(TABLE, "DR = [0, +1, +1, +1, 0, -1, -1, -1]")], 3),
        (IN_PLACE, 10),
        ([("    for r, c in fed:\n        land", DROPPED)], 15),
        ([EMPTIED], 17),
        ([("    food = []", "    cut = []"), ("food.append", "cut.append")], 28),
    ],
    ids=[
        "move not kept",
        "local marks",
        "plus",
        "in place",
        "dropped",
        "marks emptied",
        "new nutrients unused",
    ],
)
def test_a_fault_away_from_the_wrong_write_is_among_the_first_three(edits, faulty):
    assert faulty in list_lines(locate(edit(*edits)))[:3]


def test_a_fault_that_needs_two_laps_is_traced_on_a_larger_forest():
    steps = "    d, p = map(int, input().split()); d = (5 - d) % 8 + 1"
    code = edit(
        ("    d, p = map(int, input().split())", steps),
        ("        fed.append(", "        if p == n or p % n: fed.append("),
    )
    assert 12 in list_lines(locate(code, "rain"))


def test_the_sketch_has_every_nutrient_and_the_picture_follows_one():
    location = locate(edit((WRAP_COLUMN, "c")), only=INPUT)
    assert " ".join(location.sketch[1].split()) == "0* 9* 1 7 | 0* 9 1 7*"
    assert "Only the nutrient from (2, 1)" in location.picture.view({}).caption


def list_arrow_tips(location):
    """For each board, the cells in which an arrow ends. An arrow's head is the only triangle."""
    sheet = Sheet(location.picture.height)
    location.picture.draw(sheet, {})
    boards = []
    for panel in sheet.panels:
        tiles = panel.marks[1]
        (left, top), side = tiles.at, tiles.cell
        shapes = [mark for mark in panel.marks if isinstance(mark, Shape)]
        tips = [shape.points[0] for shape in shapes if shape.kind == "polygon"]
        boards.append([((y - top) // side, (x - left) // side) for x, y in tips])
    return boards


def test_a_wrong_landing_is_drawn_as_an_arrow_on_each_grid():
    location = locate(edit(("-1, -1, 0, 1]", "-1, 1, 0, 1]")), only=INPUT)
    assert "from (2, 0) should land on (3, 3). Yours went to (3, 1)." in location.message
    before, yours, right = list_arrow_tips(location)
    assert (before, yours, right) == ([], [(3, 1)], [(3, 3)])


def test_a_nutrient_that_crashes_the_program_is_drawn_alone_and_going_to_the_edge():
    location = locate(edit((WRAP_ROW, "r + DR[d - 1] * p")), only=INPUT)
    _, yours, right = list_arrow_tips(location)
    assert (yours, right) == ([(3, 3)], [(0, 3)])
    assert "".join(location.sketch[1:]).count("*") == 1


def test_nutrients_that_are_kept_are_blamed_on_the_line_that_adds_to_them():
    known = Path(__file__).with_name("solutions") / "known" / "tycoon_nutrients_kept.py"
    location = locate(known.read_text(encoding="utf-8"))
    assert "Yours are still there" in location.message
    assert location.suspects[0].code == "pills.append((x, y))"


@pytest.mark.parametrize(
    ("name", "right", "wrong", "message"),
    [
        ("rain_padded.py", "* s) % n + 1", "* s + 1) % n", "That is off the grid"),
        ("rain_buffers.py", "(j + dj[d - 1] * s)", "(j - dj[d - 1] * s)", "the nutrient from"),
    ],
)
def test_padding_and_a_grid_of_flags_are_seen_through(name, right, wrong, message):
    code = (PLANTED / "a" / name).read_text(encoding="utf-8")
    location = locate(edit((right, wrong), code=code), "rain")
    assert message in location.message
    assert any(wrong in suspect.code for suspect in location.suspects[:2])


@pytest.mark.parametrize("style", STYLES)
def test_any_kind_of_grid_is_followed(style):
    for phase, right, wrong in FAULTS:
        location = locate(edit((right, wrong), code=STYLES[style]), only=INPUT)
        assert phase in location.message
        assert any(wrong.strip() in suspect.code for suspect in location.suspects)


def test_a_sample_of_planted_faults_is_located():
    for problem, code, line in list(list_faults("a"))[::14]:
        assert line in list_lines(locate(code, problem))


@pytest.mark.slow
def test_a_run_too_long_to_see_whole_is_located_only_if_it_goes_wrong_early():
    long = "4 100\n" + INPUT.partition("\n")[2] + "3 1\n" * 98
    busy = "    fed = []\n", "    fed = [i for i in range(1000) if i < 0]\n"
    assert list_lines(locate(edit(busy, (">= 2", "> 2")), only=long))[0] == 26
    assert not list_lines(locate(edit(busy, ("sum, land", "sum, land[1:]")), only=long))


def test_no_line_is_named_on_a_grid_that_cannot_be_told_from_marks():
    zeros = "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n"
    assert not list_lines(locate(edit(("] += 1", "] += 2")), only=zeros))


PRINTS = {
    "rows": "print('year', year); [print(*row) for row in land]; print()",
    "lists on stderr": "[print(row, file=__import__('sys').stderr) for row in land]",
    "one line": "print('after phase 1:', land)",
}
SLIPS = {"Feed": (WRAP_COLUMN, "c"), "Boost": ("0 <= j", "1 < j"), "Cut": (">= 2", "> 2")}


def locate_untraced(statement, places, slip, only=INPUT):
    """As a program in another language is checked."""
    code = edit(slip, *((f"pass  # {place}", statement) for place in places))
    program = replace(page.program(code), tracer=None)
    return search.check(load_problem("tycoon"), program, only=only).location


@pytest.mark.parametrize(("form", "phase"), list(zip(PRINTS, SLIPS)))
def test_printed_grids_name_the_phase(form, phase):
    assert f", {phase}: " in locate_untraced(PRINTS[form], SLIPS, SLIPS[phase], only=None).message


@pytest.mark.parametrize("places", [["one tree", "Cut"], ["Boost", "Cut"], ["Feed", "Boost"]])
def test_other_prints_name_no_phase_and_are_told_why(places):
    location = locate_untraced(PRINTS["rows"], places, SLIPS["Boost"])
    assert not any(phase in location.message for phase in SLIPS)
    assert "It takes 6" in location.advice


def test_one_print_a_year_names_the_year():
    message = locate_untraced(PRINTS["rows"], ["Cut"], SLIPS["Boost"]).message
    assert message.startswith("Year 1, Feed + Boost + Cut: ")


def test_it_asks_for_prints_only_from_a_program_that_has_none():
    assert "print your grid" in locate_untraced("pass", [], SLIPS["Cut"]).advice
    padded = locate_untraced("[print(0, *row, 0) for row in land]", SLIPS, SLIPS["Cut"])
    assert "no padding" in padded.advice


def test_grids_of_any_size_are_read_from_among_other_output():
    text = "year 1\n1 2 3\n4 -5 6\n\n7 8 9\nafter: [[1, 2], [3, 4]]\n[[5 6]\n [7 8]]\n19\n"
    assert grids(text) == [[[1, 2, 3], [4, -5, 6]], [[7, 8, 9]], [[1, 2], [3, 4]], [[5, 6], [7, 8]]]
