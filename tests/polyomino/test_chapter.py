"""The chapter's own cells, edited as a reader would edit them."""

import re

import pytest
import sympy as sp

from cellbycell import polyomino
from tests.polyomino.test_solvers import by_matrix
from tests.running import Chapter

pytestmark = pytest.mark.slow

WEIGHT = "derive-the-weight"
MEMOISED = "472b07b9"
JUMP = "jump-to-n"
MY_RULE = "my-rule"
LEFT = "offset + second - 1 >= 0"
RIGHT = "offset <= first - 1"
BOTH = "not_too_far_left, not_too_far_right"


@pytest.fixture(scope="module")
def page():
    return Chapter("03_polyominoes.ipynb")


def prose(page, cell_id):
    return next(cell.source for cell in page.notebook.cells if cell.id == cell_id)


@pytest.mark.parametrize(
    ("cell", "old", "new", "printed"),
    [
        (MEMOISED, "in [2, 4, 92]", "in [1, 100]", "1\n6803331\n"),
        (MEMOISED, "MODULUS = 10_000_000", "MODULUS = 1_000", "817\n"),
        (MY_RULE, "widest = 4", "widest = 1", "[1, 1, 1, 1, "),
        (MY_RULE, "widest = 4", "widest = 2", "[1, 2, 5, 12, 29, "),  # the Pell numbers
        (MY_RULE, "widest = 4", "widest = 5", "[1, 2, 6, 19, 61, 195, "),
    ],
)
def test_a_valid_edit_runs(page, cell, old, new, printed):
    assert printed in page.run(cell, edit=(old, new)).text


def test_other_widths_show_their_shapes(page):
    (gallery,) = page.run("same-widths", edit=("[1, 2, 1]", "[2, 3, 1]")).explorers
    assert gallery.view({}).caption.startswith("Shapes: 12.")


@pytest.mark.parametrize(
    ("old", "new", "weight"),
    [
        (LEFT, LEFT, "first + second - 1"),
        (LEFT, "offset + second > 0", "first + second - 1"),
        (LEFT, "1 - second <= offset", "first + second - 1"),
        (RIGHT, "offset < first", "first + second - 1"),
        (RIGHT, "first > offset", "first + second - 1"),
        (LEFT, "offset >= 0", "first"),
        (LEFT, "offset > 0", "first - 1"),
        (RIGHT, "offset <= 0", "second"),  # exercise 2
        (RIGHT, "offset <= first - 3", "Max(0, first + second - 3)"),
        (BOTH, "offset <= 0, offset + second >= first", "Max(0, -first + second + 1)"),  # and 3
    ],
)
def test_any_way_to_write_an_inequality_gives_its_own_weight(page, old, new, weight):
    assert str(page.run(WEIGHT, edit=(old, new)).value.rhs) == weight


@pytest.mark.parametrize(
    ("cells", "old", "new", "message"),
    [
        (["grow", "rows-of", "brute-force"], "(r - 1, c), (r + 1, c), ", "", "wrong for n = 2"),
        (["same-widths"], "[1, 2, 1]", "[5, 5, 5]", "from 1 to 10"),
        ([WEIGHT], '"highest"]))', '"highest"] - 1))', r"second - 2\)? is wrong"),
        ([WEIGHT], "one_for_each.doit()", "first * second", r"widths 2, 2 allow \[-1, 0, 1\]"),
        ([WEIGHT], RIGHT, "offset >= 0", "a limit on each side"),
        (["plain-poly", "table-lines"], "first + second - 1", "first", "brute force disagrees"),
        ([MEMOISED], "(first + second - 1)", "first * second", "wrong for 4"),
        (["next-totals"], "b + (b + a)", "(b + a)", r"a\(3\) is not 5"),
        (["next-totals"], "a + (d + c)", "a + d", r"a\(5\) is not 60"),
        (["derive-the-recurrence"], "matrix**power", "matrix", "do not add up"),
        (["derive-the-recurrence"], "n - 4 + power", "n - power", "fails"),
        ([JUMP], "matrix, n - 1", "matrix, n", "not the solver's 382907"),
        ([JUMP], "[1, 2, 1, 1]", "[1, 1, 1, 1]", "not the solver's 382907"),
        ([MY_RULE], "60, my_width)", "60)", "n = 5: brute force finds 60, the table 61"),
        (
            [MY_RULE],
            "width <= widest",
            "width < widest",
            "n = 4: brute force finds 19, the table 18",
        ),
        ([MY_RULE], "widest = 4", "widest = 100", "too few"),
    ],
)
def test_a_false_formula_is_stopped(page, cells, old, new, message):
    with pytest.raises(AssertionError, match=message):
        page.run(*cells, edit=(old, new))


def test_a_limit_put_in_the_weight_alone_is_caught_on_the_single_row(page):
    code = page.cells[MY_RULE].replace("return width <= widest", "return True")
    code = code.replace("second - 1", "second - 1 if max(first, second) <= widest else 0")
    with pytest.raises(AssertionError, match="n = 5: brute force finds 60, the table 61"):
        page.run(MY_RULE, code=code)


def test_rows_of_at_most_four_are_counted_at_a_huge_n(page):
    assert page.run(MY_RULE, "my-jump").text.endswith("= 2054037\n")


def test_the_jump_names_the_term_that_was_asked_for(page):
    assert "a(6) % 100 = 85" in page.run("my-jump", edit=("10**18, 10**7", "6, 100")).text


def with_two_columns(page):
    """The cell for the reader's rule, with the folded rule for two columns pasted into it."""
    listing = re.search(r"(?s)```python\n(.*?)```", prose(page, "any-dp"))[1]
    return page.cells[MY_RULE].replace("my_counts =", f"{listing}\nmy_counts =")


def test_the_rule_for_two_columns_passes_and_needs_its_exception(page):
    code = with_two_columns(page)
    assert "If the guess is right" in page.run(MY_RULE, "my-jump", code=code).text
    with pytest.raises(AssertionError, match="brute force finds"):
        page.run(MY_RULE, code=code.replace("first == 1 or second == 1", "False"))


def test_counts_with_no_recurrence_get_no_answer(page):
    no_overhang = "my_counts = counts_for(lambda f, s: max(0, s - f + 1), 60)"
    shown = page.after(f"{no_overhang}\n{page.cells['my-jump']}")
    assert "If the guess is right" not in shown.text


def test_sympy_derives_the_recurrence_that_was_guessed(page):
    a, n = sp.Function("a"), sp.Symbol("n")
    published = 5 * a(n - 1) - 7 * a(n - 2) + 4 * a(n - 3)
    assert page.run("derive-the-recurrence").value.rhs == published
    assert str(page.run("guess-the-rule").value.rhs) == str(published)


@pytest.mark.parametrize(
    ("n", "modulus"), [(1, 1), (1, 7), (2, 2), (3, 100), (10**100, 10**7), (10**18, 998_244_353)]
)
def test_the_jump_takes_any_n_and_modulus(page, n, modulus):
    expected = by_matrix(n, modulus) if n >= 4 else [1, 2, 6][n - 1] % modulus
    assert page.run(JUMP, edit=("10**18, 10**7", f"{n}, {modulus}")).value == expected


@pytest.mark.parametrize("cell", ["brute-force", MEMOISED, "next-totals", JUMP])
def test_a_solver_that_is_off_by_one_stops_the_chapter(page, cell, monkeypatch):
    page.run_all()
    count = polyomino.count
    monkeypatch.setattr(polyomino, "count", lambda *arguments: count(*arguments) + 1)
    with pytest.raises(AssertionError):
        page.run(cell)


def test_scratch_work_breaks_no_cell(page):
    names = [*"abcdfkmnrsx", "first", "second", "poly", "count", "line", "shapes", "step", "terms"]
    for cell, source in page.cells.items():
        if not source.startswith("%"):
            scratch = page.run(cell, code=f"{' = '.join(names)} = 7\n{source}").text
            assert scratch == page.run(cell).text


def test_the_four_equations_hold_for_the_totals_as_the_proof_defines_them(page):
    names = page.after().names
    poly = names["plain_poly"]
    lines = {n: [poly(n, f) for f in range(1, n + 1)] for n in range(1, 12)}
    gains = {n: [sum(lines.get(n - f, ())) for f in range(1, n + 1)] for n in lines}

    def totals(n):
        for numbers in lines[n], gains[n]:
            yield sum(numbers)
            yield sum(f * number for f, number in enumerate(numbers, 1))

    assert [*totals(4)] == [19, 33, 9, 13]
    for n in range(1, 11):
        assert [*totals(n + 1)] == names["next_totals"](*totals(n))


def test_exercise_5_has_the_coefficients_that_its_solution_gives(page):
    terms = page.after().names["counts_for"](lambda f, s: 2 if min(f, s) > 1 else f + s - 1, 40)
    written = re.search(r"coefficients (.*?)\.", prose(page, "e1822db4"))[1]
    coefficients = [int(word) for word in written.replace("−", "-").split(",")]
    assert terms[4] == 53
    for n in range(len(coefficients), 40):
        assert terms[n] == sum(c * terms[n - back] for back, c in enumerate(coefficients, 1))
