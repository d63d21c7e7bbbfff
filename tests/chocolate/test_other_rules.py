"""The board for any m shows a formula that is right when it is worked as a reader would work it."""

import re
from math import isqrt

import pytest

from cellbycell.chocolate import chapter, flood_fill
from cellbycell.chocolate.maths.row_rule import mints_in_rows
from cellbycell.chocolate.maths.triangle import cell_number
from cellbycell.display.sheet import Label

EVERY_M = chapter.other_rules().controls[0].values({})


def by_trying_every_cell(m, rows):
    cells = [(row, column) for row in range(1, rows + 1) for column in range(1, row + 1)]
    return [number for number, cell in enumerate(cells, 1) if sum(cell) % m == 2 % m]


def as_python(text):
    text = text.replace("−", "-").replace("≤", "<=").replace("d = 0", "d == 0")
    return re.sub(r"(\d)([kn])", r"\1 * \2", text).replace("k(", "k * (")


def lines_of(panel):
    _heading, *lines = (mark.text for mark in panel.marks if isinstance(mark, Label))
    return [as_python(line) for line in lines]


def test_m_3_is_the_problem_itself():
    assert [cell_number(*cell) for cell in mints_in_rows(40, 3)] == flood_fill(40)


@pytest.mark.parametrize("m", EVERY_M)
def test_the_formula_on_the_board_gives_every_mint(m):
    *_, blocks, cases = chapter.other_rules().view({"m": m}).sheet.panels
    start, block, _ = (line.split(" = ")[1] for line in lines_of(blocks))
    conditions, values = lines_of(cases)[::2], lines_of(cases)[1::2]
    for n, cell in enumerate(by_trying_every_cell(m, 70), 1):
        names = {"isqrt": isqrt, "n": n}
        names["k"] = eval(block, names)
        names["d"] = n - eval(start, names)
        value = next(value for test, value in zip(conditions, values) if eval(test, names))
        assert eval(value.split(" = ")[1], names) == cell, n


@pytest.mark.parametrize("m", EVERY_M)
def test_the_caption_says_whether_the_sequence_drifts(m):
    mints = by_trying_every_cell(m, 200)
    stays_near = all(abs(cell - m * n) < 2 * m for n, cell in enumerate(mints, 1))
    assert stays_near == (m % 2 == 1)
    assert ("stays near" in chapter.other_rules().view({"m": m}).caption) == stays_near
