"""The formula, the derivation and the picture of a rule."""

from dataclasses import replace

import pytest
import sympy as sp

from cellbycell import language, polyomino
from cellbycell.sequences import guess
from cellbycell.web.prose import render_markdown
from tests.sequences.examples import EXAMPLES, PRIME, catalan, fibonacci, guess_example, listed

n, k, d = sp.symbols("n k d")
a = sp.Function("a")


def derivation_of(rule):
    _, derivation = rule._display_parts_()
    return derivation.data


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_formula_is_true_of_the_sequence(name):
    function, first, _, kind = EXAMPLES[name]
    formula = guess_example(name).formula
    if kind == "PeriodicPolynomial":
        assert listed(lambda m: formula.subs(n, m), 60, first) == listed(function, 60, first)
        return
    for values in {n: 50, k: 5, d: 0}, {n: 51, k: 6, d: 3}, {n: 52, k: 7, d: 6}:
        sides = [side.subs(values).replace(a, lambda m: function(int(m))) for side in formula.args]
        assert sides[0] == sides[1]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("cubes", r"a(n) = \frac{n^{2} \left(n + 1\right)^{2}}{4}"),
        ("mints", r"\frac{\sqrt{24 n + 1} - 5}{6}"),
        ("cube roots", "binary search"),
        ("fibonacci", "about 1.618."),
        ("doubling", r"a(n) = 19 \cdot 2^{n} - 3 n^{2} - 12 n - 18"),
        ("late", "It cannot start earlier"),
        ("coins", "The fewest that work is 41."),
        ("catalan", r"\frac{2 \left(2 n - 1\right)}{n + 1}"),
    ],
)
def test_the_derivation_reaches_the_known_result(name, expected):
    assert expected in derivation_of(guess_example(name))


def test_the_polyominoes_start_late_and_have_no_simple_closed_form():
    derivation = derivation_of(guess(listed(polyomino.count, 15)))
    assert r"5 \cdot 6 - 7 \cdot 2 + 4 \cdot 1 = 20" in derivation
    assert "about 3.2056." in derivation
    assert "closed form" not in derivation


@pytest.mark.slow
@pytest.mark.parametrize("spoken", language.LANGUAGES)
def test_every_derivation_can_be_typeset_and_calls_itself_a_guess(spoken):
    language.use(spoken)
    rules = [guess_example(name) for name in EXAMPLES]
    rules.append(guess([term % 1000 for term in listed(fibonacci, 40)], modulus=1000))
    rules.append(guess([term % PRIME for term in listed(catalan, 40)], modulus=PRIME))
    for rule in rules:
        derivation = derivation_of(rule)
        assert {"en": "a guess, not a proof", "ko": "추측"}[spoken] in derivation
        assert "**" not in render_markdown(derivation)


@pytest.mark.parametrize("name", ["mints", "fibonacci", "catalan"])
def test_a_step_that_is_false_is_never_shown(name):
    rule = guess_example(name)
    with pytest.raises(ArithmeticError):
        derivation_of(replace(rule, terms=tuple(term + 1 for term in rule.terms)))


@pytest.mark.parametrize(
    "terms",
    [
        [7],
        [0] * 30,
        [10**1999, -(10**1999), 1],
        [(-9) ** (90 * n) for n in range(20)],
        [1, 0] * 999,
    ],
    ids=["one", "zeros", "huge", "steep", "many"],
)
def test_the_picture_stays_within_its_panels(terms):
    picture = guess(terms).picture()
    for last in 1, 2, 200:
        for panel in picture.view({"n": last}).sheet.panels:
            points = [
                mark.at if hasattr(mark, "at") else mark.points[0]
                for mark in panel.marks
                if getattr(mark, "points", True)
            ]
            assert all(0 <= x <= panel.width and 0 <= y <= panel.height for x, y in points)


def test_the_caption_follows_the_slider():
    picture = guess_example("fibonacci").picture()
    assert picture.view({"n": 3}).caption.endswith("Your a(3) = 2 was used to fit it.")
    assert picture.view({"n": 4}).caption.endswith("Your a(4) = 3 tested it, and agrees.")
    assert picture.view({"n": 12}).caption.endswith("It predicts a(12) = 144.")
