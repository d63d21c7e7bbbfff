"""Chapter 2 as a reader edits it."""

from math import isqrt

import pytest

from cellbycell import chocolate
from cellbycell.chocolate import flood_fill
from cellbycell.chocolate.chapter import mistakes
from cellbycell.chocolate.checking.mistakes import MISTAKES
from cellbycell.chocolate.maths.judge import SAMPLE
from tests.running import Chapter

pytestmark = pytest.mark.slow

DERIVATION = [
    "sum-the-lengths",
    "walk-in-threes",
    "three-cases",
    "complete-the-square",
    "prove-inverse",
]


@pytest.fixture(scope="module")
def chapter():
    return Chapter("02_mint_chocolate.ipynb")


def with_i(formula):
    """The edit that replaces sympy's i(k) with the reader's own."""
    return "= jump(k)", f"= {formula}, jump(k)[1]"


@pytest.mark.parametrize(
    ("cells", "edit"),
    [
        (["bd307a3e"], ("flood_fill(14)", "flood_fill(3)")),
        (["d435a6cd"], ("range(1, 61)", "range(30, 90)")),
        (["slow-mint", "differences", "block-rows"], ("(100)", "(20)")),
        (DERIVATION, with_i("k * (3 * k + 5) / 2 + 1")),
        (DERIVATION, with_i("k * (3 * k + 5) // 2 + 1")),
        (DERIVATION, with_i("sp.Rational(1, 2) * k * (3 * k + 5) + 1")),
        (DERIVATION, with_i("(sp.symbols('k', integer=True) + 1) * (3 * k + 2) / 2")),
        (DERIVATION, ('symbols("k")', 'symbols("k", integer=True)')),
        (DERIVATION[1:], ('symbols("k n")', 'symbols("k n", integer=True)')),
        (DERIVATION[2:], ('symbols("d k n")', 'symbols("d k n", integer=True)')),
        (DERIVATION[3:], ('symbols("k n")', 'symbols("k n", integer=True, nonnegative=True)')),
        (DERIVATION[3:], ('symbols("k n")', 'symbols("k n", positive=True)')),
        (["compare-solvers"], ("80_000_000", "0")),
    ],
)
def test_a_true_edit_is_accepted(chapter, cells, edit):
    shown = chapter.run(*cells, edit=edit)
    assert shown.displayed or shown.figures or shown.text


@pytest.mark.parametrize(
    ("cell", "edit", "said"),
    [
        ("902ba3cd", ("[(1, 2), (2, 1)", "[(1, 1), (2, 1)"), "not the problem's mints"),
        ("block-rows", ("(2, k + 2)", "(2, k + 3)"), "difference 5 is 4, but the table gives 3"),
        ("sum-the-lengths", ("(j, 0, k - 1)", "(j, 0, k)"), "k = 0 this gives 5, not 1"),
        ("sum-the-lengths", ("9 * j + 12", "9 * j + 9"), "k = 1 this gives 10, not 13"),
        ("sum-the-lengths", with_i("(1 / 2) * k * (3 * k + 5) + 1"), "Floats are not exact"),
        ("three-cases", ("d <= k + 1", "d <= k"), "n = 2 this gives 4, not 5"),
        ("three-cases", ("+ 1 - 1", "+ 1"), "n = 3 this gives 8, not 7"),
        ("complete-the-square", ("right + 25", "right"), r"f\(1\) should be 0"),
        ("complete-the-square", ("(sp.sqrt(right)", "(-sp.sqrt(right)"), r"f\(1\) should be 0"),
        ("f6e1126c", ("range(1, 52)", "range(1, 5000)"), "does not reach"),
        ("prove-inverse", ("k=j", "k=j + 1"), "could not reduce"),
        ("7719a1c7", ("1 <= d <= k + 1", "0 <= d <= k + 1"), "wrong at n = 1"),
        ("derive-another", ("(5, k + 1)", "(6, k + 1)"), "n = 2 this gives 7, not 6"),
        ("derive-another", ("rule(4, 22)", "rule(5, 22)"), "n = 2 this gives 6, not 9"),
        ("derive-another", ("rule(4, 22)", "rule(4, 10)"), "enough terms"),
        ("derive-another", ("rule(4, 22)", "rule(4, 22) + [1]"), "n = 67 this gives"),
        ("derive-another", ("rule(4, 22)", "rule(4, 22), (0, 0)"), "counted from 1"),
        ("derive-another", ("(5, k + 1)", "(5, k // 2 + 1)"), "not a quadratic"),
        ("block-by-search", ("(middle) <= n", "(middle) < n"), "wrong at n = 5"),
        ("block-by-search", ("10**8", "10**7"), "high is too small"),
        ("b4c96d80", ("isqrt(24 * n - 23)", "int(sqrt(24 * n - 23))"), "n = 3389428058466990"),
    ],
)
def test_a_false_formula_fails_in_its_own_cell(chapter, cell, edit, said):
    with pytest.raises(AssertionError, match=said):
        chapter.run(cell, edit=edit)


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (("(count - 1)\n    i =", "count\n    i ="), "n = 6 this gives 35, not 19"),
        (("(n - mint)", "(n - mint + 1)"), "n = 2 this gives 10, not 6"),
        (("d <= sp", "d < sp"), "n = 2 this gives 4, not 6"),
    ],
)
def test_a_mistake_inside_derive_fails_where_it_is_called(chapter, edit, said):
    with pytest.raises(AssertionError, match=said):
        chapter.run("derive-any-table", "derive-another", edit=edit)


@pytest.mark.parametrize("solver", ["nth_mint", "nth_mint_by_search"])
def test_the_chapter_fails_when_a_solver_is_off_by_one(chapter, solver, monkeypatch):
    chapter.run_all()
    right = getattr(chocolate, solver)
    monkeypatch.setattr(chocolate, solver, lambda n: right(n) + 1)
    with pytest.raises(AssertionError, match="disagrees"):
        chapter.run("compare-solvers")


@pytest.mark.parametrize("cell", DERIVATION[1:4])
def test_an_earlier_wrong_formula_changes_no_later_one(chapter, cell):
    wrong = f"i_of_k = v_of_k = -sp.Symbol('k')\n{chapter.cells[cell]}"
    assert chapter.run(cell, code=wrong).displayed == chapter.run(cell).displayed


def test_scratch_work_breaks_no_cell(chapter):
    scratch = " = ".join([*"acdhijkmnv", "mints", "gaps", "block", "starts", "right", "7\n"])
    for name, source in chapter.cells.items():
        if "assert" in source or "tested" in source:
            assert chapter.run(name, code=scratch + source).text == chapter.run(name).text


def connells_terms():
    return [2 * n - run for n, run in enumerate((r for r in range(1, 30) for _ in range(r)), 1)]


@pytest.mark.parametrize(
    ("table", "step", "terms", "start"),
    [
        ("block_rows(k)", 3, "known_mints", (1, 1)),
        ("rows_for_4(k)", 4, "mints_by_row_rule(4, 40)", (1, 1)),
        ("[(1, k + 2), (2, k + 2)]", 2, "mints_by_row_rule(2, 30)", (2, 3)),
        (
            "[(6, k), (7, k + 1), (3, k + 1), (4, k + 2), (5, k + 1)]",
            5,
            "mints_by_row_rule(5, 40)",
            (1, 1),
        ),
        (
            "[(6, k + 1), (7, k + 2), (3, k + 2), (4, k + 3), (5, k + 2)]",
            5,
            "mints_by_row_rule(5, 45)",
            (6, 26),
        ),
        ("rows_for_non_squares(k)", 1, [c for c in range(200) if isqrt(c) ** 2 != c], (2, 3)),
        ("[(1, k + 2)]", 2, connells_terms(), (1, 1)),
        (
            "[(2, 4 * k + 7)]",
            1,
            [c for c in range(1, 201) if isqrt(2 * c - 1) ** 2 != 2 * c - 1],
            (3, 4),
        ),
    ],
    ids=["m=3", "m=4", "m=2", "m=5", "m=5 from block 1", "non-squares", "exercise 4", "exercise 5"],
)
def test_the_derived_formula_holds_past_the_blocks_it_was_tested_on(
    chapter, table, step, terms, start
):
    call = f"derive(lambda k: {table}, {step}, terms[:60], {start})"
    shown = chapter.after(f"terms = {terms}\n{call}")
    i, block, cell = (line.rhs for line in shown.displayed if line.rel_op == "==")
    terms = shown.names["terms"]
    for n in range(len(terms) - 20, len(terms) + 1):
        k = block.subs("n", n)
        assert k > 3
        assert cell.subs({"n": n, "k": k, "d": n - i.subs("k", k)}) == terms[n - 1]


def test_every_mistake_leads_to_a_heading_and_the_table_keeps_to_its_section(chapter):
    headings = [cell.id for cell in chapter.notebook.cells if cell.source.startswith("#")]
    table = mistakes().data
    for mistake in MISTAKES:
        assert mistake.section.anchor in headings
        assert (mistake.name in table) == (mistake.section.anchor == "keep-integers-exact")


def test_every_folded_solution_is_right(chapter):
    assert [mark.status for shown in chapter.solutions for mark in shown.marks] == ["right"] * 5


def test_your_turn_passes_the_sample_and_one_sign_fixes_it(chapter):
    def answers(program, queries):
        code = f"input = iter({[len(queries), *queries]}).__next__\n{program}\ndel input"
        return list(map(int, chapter.run("761f22b2", code=code).text.split()))

    program, mints = chapter.cells["761f22b2"].partition("\n")[2], flood_fill(600)
    assert answers(program, SAMPLE) == [mints[n - 1] for n in SAMPLE]
    assert answers(program, [3]) != [mints[2]]
    assert answers(program.replace("d > k", "d >= k"), range(1, 500)) == mints[:499]
