"""Each of the locator's rules on an example program, and where a rule must say nothing."""

from textwrap import indent
from typing import NamedTuple

import pytest

from cellbycell.checker.locator import weights
from cellbycell.checker.locator.encoding import decode
from cellbycell.checker.locator.tracing import trace
from cellbycell.tycoon.checking import line_rules
from cellbycell.tycoon.checking.rules import order
from cellbycell.tycoon.checking.years import divide_into_years
from cellbycell.tycoon.maths.judge import parse
from tests.checker.forest_program import (
    CUT,
    FEED,
    INPUT,
    READ_MOVE,
    RIGHT,
    SET_MARKS,
    USE_MARKS,
    WRAP_COLUMN,
    WRAP_ROW,
    edit,
)
from tests.checker.planting import list_lines, locate


class Example(NamedTuple):
    code: str
    message: str  # part of what the report says
    first_line: str | None  # how the line that is named first begins; None if none is named
    text: str = INPUT


YEAR_LOOP = "for year in range(m):\n"
LATE_CUT = "    if year:\n" + indent(CUT, "    ")
ONE_LOOP = "    pass  # Feed\n    for r, c in fed:\n", ""
FRESH_MARKS = "    fed = []", "    fed = []\n    mark = [[False] * n for _ in range(n)]"
EXAMPLES = {
    "wrong_start": Example(
        edit(("(n - 1, 1)]", "(n - 1, 2)]")),
        "Yours are on (2, 0), (2, 1), (3, 0), (3, 2).",
        "food = [(n - 2, 0)",
    ),
    "used_nutrients_kept": Example(
        edit(("    food = []", "    food = fed[:]")),
        "Year 1, Cut: Feed used up the nutrients on (0, 0), (0, 3), (3, 0), (3, 3).",
        "food.append",
    ),
    "new_nutrients_dropped": Example(
        edit(("    food = []", "    cut = []"), ("food.append", "cut.append")),
        "Year 1, Cut: you find the right new nutrients, but the next Move does not use them.",
        "cut.append",
    ),
    "wrong_nutrients_left": Example(
        edit(("food.append((r, c))", "food.append((c, r))")),
        "Year 1, Cut: the nutrients that you leave are wrong at (0, 1), (0, 2), (1, 0), (1, 2)",
        "food.append((c, r))",
    ),
    "feed_misses_the_nutrients": Example(
        edit((FEED, FEED.replace("fed", "food"))),
        "Year 1, Feed: Move finds the right cells",
        "for r, c in food:",
    ),
    "move_of_another_year": Example(
        edit((f"{YEAR_LOOP}    {READ_MOVE}\n", f"{READ_MOVE}\n{YEAR_LOOP}")),
        "Year 2, Move: your nutrients make the move of year 1.",
        READ_MOVE,
    ),
    "wrong_landing": Example(
        edit(("-1, -1, 0, 1]", "-1, 1, 0, 1]")),
        "Year 1, Move: the nutrient from (2, 0) should land on (3, 3). Yours went to (3, 1).",
        "DC = ",
    ),
    "wrong_trees_fed": Example(
        edit(("        fed.append(", "        if column < c: fed.append(")),
        "Year 1, Move or Feed: the trees that you feed are wrong at (0, 3), (3, 3).",
        "if column < c",
    ),
    "phase_skipped": Example(
        edit(("pass  # Boost", "if year == m - 1: break")),
        "Year 2, Cut: the height at (0, 0) should be 0. Yours is 2. Your program changes no height",
        "if year == m - 1",
    ),
    "stale_marks": Example(
        edit(*USE_MARKS, SET_MARKS),
        "That tree was fed last year, and your program still has it marked.",
        "mark",
    ),
    "missing_marks": Example(
        edit(*USE_MARKS, FRESH_MARKS, SET_MARKS, ("mark[r][c] = True", "mark[r - 1][c] = True")),
        "Year 1, Cut: the height at (0, 0) should be 2. Yours is 0.",
        "mark[r - 1][c] = True",
    ),
    "boost_on_old_cells": Example(
        edit(("in fed:\n        for k", "in food:\n        for k")),
        "Year 1, Boost: the height at (2, 0) should be 3. Yours is 5.",
        "for r, c in food:",
    ),
    "feed_and_boost_in_one_loop": Example(
        edit(ONE_LOOP),
        "Year 1, Feed + Boost: the height at (2, 1) should be 2. Yours is 1.",
        "land[r][c] += 1",
        text="4 1\n0 0 0 9\n0 0 0 9\n0 0 0 0\n0 0 0 0\n1 1\n",
    ),
    "diagonal_miscounted": Example(
        edit(("0 <= j < n", "0 <= j < n - 2")),
        "Year 1, Boost: the height at (0, 3) should be 9. Yours is 8.",
        "if 0 <= i < n",
    ),
    "wrong_height": Example(
        edit((">= 2", "> 2")),
        "Year 1, Cut: the height at (1, 2) should be 0. Yours is 2.",
        "if (r, c) not in fed",
    ),
    "lands_off_the_grid": Example(
        edit((WRAP_ROW, "r + DR[d - 1] * p")),
        "from (3, 0) should land on (0, 3). Yours went to (4, 3). That is off the grid",
        "row = ",
    ),
    "unknown_name": Example(
        edit(("land[i][j] > 0", "lands[i][j] > 0")),
        "The name lands has no value when this line runs.",
        "if 0 <= i < n",
    ),
    "crash": Example(
        edit(("j < n", "j <= n")),
        "These lines led to the crash.",
        "if 0 <= i < n",
    ),
    "no_height_changed": Example(
        RIGHT[: RIGHT.index("for year")],
        "Your program changes no height, and prints nothing.",
        None,
    ),
    "wrong_number_of_years": Example(
        edit(("range(m)", "range(m - 1)")),
        "Years run by your program: 1, not 2.",
        "for year in",
    ),
    "nothing_printed": Example(
        edit(("print(sum(map(sum, land)))", "")),
        "The heights are right after the last year, but your program prints nothing.",
        None,
    ),
    "wrong_total": Example(
        edit(("sum, land", "sum, land[1:]")),
        "Look at how you add them up.",
        "print(",
    ),
}


def find_rule(code, text=INPUT):
    """The name of the rule that explains a run, or None."""
    puzzle = parse(text)
    recorded = decode(trace(code, text, puzzle[0]))
    run = divide_into_years(recorded, puzzle, recorded.output.strip())
    moment = order.find_first_wrong_moment(run)
    return moment.rule if moment else None


@pytest.mark.parametrize("rule", EXAMPLES)
def test_a_rule_explains_its_example(rule):
    code, message, first_line, text = EXAMPLES[rule]
    assert find_rule(code, text) == rule
    location = locate(code, only=text)
    assert message in location.message
    if first_line:
        assert location.suspects[0].code.startswith(first_line)
    else:
        assert not location.suspects


# The code, and the cost that the rule gives to its last line.
LINE_EXAMPLES = {
    line_rules.reads_the_input: (READ_MOVE, weights.ROUTINE),
    line_rules.reads_one_move: (
        f"n, m = map(int, input().split())\n{READ_MOVE}",
        weights.LOOKS_WRONG,
    ),
    line_rules.routine_line: ("land[r][c]-=2", weights.ROUTINE),
    line_rules.right_direction_table: ("DR = [0, 0, -1, -1, -1, 0, 1, 1, 1]", weights.ROUTINE),
    line_rules.wrong_direction_table: ("DR = [0, +1, +1, +1, 0, -1, -1, -1]", weights.LOOKS_WRONG),
    line_rules.other_judges_table: ("DC = [-1, -1, 0, 1, 1, 1, 0, -1]", weights.LOOKS_WRONG),
    line_rules.shared_rows: ("mark = [[False]*n]*n", weights.LOOKS_WRONG),
    line_rules.statement_without_effect: ("mark[r][c] == False", weights.LOOKS_WRONG),
    line_rules.result_thrown_away: ("def move(): return 1\nmove()", weights.LOOKS_WRONG),
}


@pytest.mark.parametrize("rule", LINE_EXAMPLES, ids=lambda rule: rule.__name__)
def test_a_line_rule_judges_its_example(rule):
    code, cost = LINE_EXAMPLES[rule]
    assert rule(line_rules.read_source(code, "tycoon")) == {code.count("\n") + 1: cost}


def test_every_rule_has_an_example():
    rules = [
        *order.CRASH_RULES,
        *order.UNCHANGED_RULES,
        *order.NUTRIENT_RULES,
        *order.HEIGHT_RULES,
        *order.ENDING_RULES,
    ]
    assert {rule.__name__ for rule in rules} == EXAMPLES.keys()
    assert {
        *line_rules.LINE_RULES,
        line_rules.reads_one_move,
        line_rules.other_judges_table,
    } == LINE_EXAMPLES.keys()
    assert all("Example: " in rule.__doc__ for rule in [*rules, *LINE_EXAMPLES])


@pytest.mark.parametrize(
    ("judge", "table"),
    [
        ("tycoon", "[(0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1)]"),
        ("tycoon", "[(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)]"),
        ("tycoon", "[0, -1, -1, -1, 0, 1, 1, 1], [1, 1, 0, -1, -1, -1, 0, 1]"),
        ("tycoon", "np.array([1, 1, 1, 0, -1, -1, -1, 0])"),
        ("rain", "{1: -1, 2: -1, 3: 0, 4: 1, 5: 1, 6: 1, 7: 0, 8: -1}"),
    ],
    ids=["pairs", "x first", "two lists", "direction 8 first", "dict"],
)
def test_a_table_is_right_in_any_layout_but_only_for_its_own_judge(judge, table):
    other_judge = "rain" if judge == "tycoon" else "tycoon"
    assert line_rules.cost_lines(f"ways = {table}", judge, ()) == {1: weights.ROUTINE}
    assert line_rules.cost_lines(f"ways = {table}", other_judge, ()) == {}


@pytest.mark.parametrize(
    ("table", "cost"),
    [
        ("[(1, 1), (-1, 1), (1, -1), (-1, -1)]", weights.ROUTINE),
        ("[-1, -1, 1, 1], [-1, 1, -1, 1]", weights.ROUTINE),
        ("[1, -1, -1, 1]", weights.ROUTINE),
        ("[(1, 1), (-1, 1), (-1, 1), (-1, -1)]", weights.LOOKS_WRONG),
        ("[-1, 1, 1, 1]", weights.LOOKS_WRONG),
    ],
)
def test_a_table_of_diagonals_is_right_in_any_order(table, cost):
    assert line_rules.cost_lines(f"corners = {table}", "tycoon", ()) == {1: cost}


def test_a_function_that_returns_its_own_argument_may_be_called_for_its_effect():
    code = "def feed(land):\n    land[0][0] += 1\n    return land\nfeed(land)"
    assert line_rules.result_thrown_away(line_rules.read_source(code, "tycoon")) == {}


# A report says only what it saw.


def test_a_program_that_prints_the_total_that_it_read_gets_no_line():
    location = locate(RIGHT[: RIGHT.index("for year")] + "print(sum(map(sum, land)))")
    assert "changes no height: it prints the total that it began with" in location.message
    assert not location.suspects


def test_a_grid_that_is_changed_where_we_cannot_see_is_not_called_unchanged():
    hidden = "class Row(list): pass\nland = list(map(Row, land))\nDR ="
    location = locate(edit(("DR =", hidden), (">= 2", "> 2")), only=INPUT)
    assert not location.message
    assert not location.suspects


@pytest.mark.parametrize(
    ("code", "year"),
    [
        (edit((CUT, "")), 1),
        (edit((CUT, "    for r, c in fed: food.append((r, c))\n")), 1),
        (edit((CUT, ""), (YEAR_LOOP, YEAR_LOOP + LATE_CUT)), 2),
    ],
    ids=["not written", "half written", "left for the next year"],
)
def test_a_last_cut_that_is_never_run_gets_no_line(code, year):
    location = locate(code, only=INPUT)
    assert location.message.startswith(f"Year {year}, Cut: ")
    assert location.message.endswith("Your program changes no height in this phase.")
    assert not location.suspects


def test_a_pass_that_lowers_no_tree_is_not_called_cut():
    nothing_to_cut = "4 1\n0 0 0 0\n0 0 0 0\n0 9 9 0\n0 9 9 0\n1 1\n"
    location = locate(edit(("land[i][j] > 0", "land[i][j] >= 0")), only=nothing_to_cut)
    assert location.message.startswith("Year 1, Boost: ")


def test_a_last_cut_that_is_jumped_over_gets_only_the_jump():
    assert list_lines(locate(EXAMPLES["phase_skipped"].code)) == [22]


def test_a_grid_that_is_rebuilt_is_followed_however_much_it_changes():
    capped = "land = [[h % 64 for h in row] for row in land]"
    text = "4 2\n0 0 0 0\n0 0 0 0\n63 1 0 0\n0 1 0 0\n1 4\n1 4\n"
    location = locate(edit(("pass  # Boost", capped)), only=text)
    assert location.message == "Year 1, Cut: the height at (2, 0) should be 65. Yours is 1."
    assert location.suspects[0].code == capped


def test_marks_that_are_made_afresh_are_not_called_stale():
    spares_a_corner = "land[r][c] >= 2", "land[r][c] >= 2 and (year, r, c) != (1, 3, 3)"
    code = edit(*USE_MARKS, SET_MARKS, FRESH_MARKS, spares_a_corner)
    assert find_rule(code) == "wrong_height"
    assert "(3, 3)" in locate(code, only=INPUT).message  # which was fed in year 1


def test_a_skipped_diagonal_is_shown_with_the_values_that_skipped_it():
    suspect = locate(edit(("0 <= j", "0 < j"))).suspects[0]
    assert suspect.line == 19
    assert suspect.values.endswith("j = 0 → False")


def test_a_line_that_fills_a_list_does_not_show_the_values_of_its_last_turn():
    suspect = locate(EXAMPLES["used_nutrients_kept"].code, only=INPUT).suspects[0]
    assert (suspect.code, suspect.values) == ("food.append((r, c))", "")


def test_a_wrong_table_is_shown_with_the_entry_that_was_read():
    suspect = locate(EXAMPLES["wrong_landing"].code, only=INPUT).suspects[0]
    assert suspect.values == "DC[d - 1] = 1"


def test_a_line_that_ran_several_times_for_the_cell_shows_no_one_runs_values():
    hidden = "r + DR[k], c + DC[k]", "map(sum, [(r, DR[k]), (c, DC[k])])"
    location = locate(edit(hidden, ("0 <= j", "0 < j")))
    assert {suspect.line: suspect.values for suspect in location.suspects}[19] == ""


@pytest.mark.parametrize(
    "other_fault",
    [(WRAP_COLUMN, "c"), (FEED, FEED.replace("1", "2")), ("(n - 1, 1)]", "(n - 1, 2)]")],
    ids=["Move", "Feed", "start"],
)
def test_a_crash_is_not_explained_by_a_different_fault(other_fault):
    location = locate(edit(other_fault, ("print(sum", "print(n // 0, sum")))
    assert location.message == "These lines led to the crash."
    assert list_lines(location)[0] == 30
    assert not location.picture


def test_a_crash_that_the_trace_places_on_another_line_is_not_explained():
    code = "try:\n    print(1 // 0)\nfinally:\n    done = True\n"
    assert locate(code, only=INPUT) is None


def test_an_unknown_name_gets_its_own_line_alone():
    assert list_lines(locate(EXAMPLES["unknown_name"].code)) == [19]


def test_a_diagonal_off_the_grid_is_not_taken_for_a_nutrient():
    assert find_rule(edit(ONE_LOOP, ("0 <= i < n and ", ""))) == "crash"


def test_a_cut_that_has_nothing_to_do_is_not_blamed_for_boost():
    nothing_to_cut = "4 1\n0 0 0 0\n0 0 0 0\n0 9 9 0\n0 9 9 0\n1 1\n"
    location = locate(edit(("land[i][j] > 0", "land[i][j] >= 0")), only=nothing_to_cut)
    last_line_of_boost = 21
    assert max(list_lines(location)) <= last_line_of_boost


def test_an_or_that_chooses_a_number_is_shown_with_that_number():
    location = locate(edit((WRAP_ROW, "(r - DR[d - 1] * p) % n or 0")), only=INPUT)
    assert location.suspects[0].values.endswith("n = 4 → 1")
