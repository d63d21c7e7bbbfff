from math import isqrt
from random import Random

import pytest

from cellbycell.checker import page
from cellbycell.checker.book_problems import load_problem
from cellbycell.chocolate import nth_mint
from cellbycell.chocolate.checking.mistakes import MISTAKES
from cellbycell.chocolate.maths.wrong_rules import float_walk

CATALOGUE = {mistake.id: mistake for mistake in MISTAKES}


def answer(name, n):
    return CATALOGUE[name].versions[0]([n])[0]


@pytest.mark.parametrize(
    ("name", "n", "gives", "right"),
    [
        ("every_third", 2, 4, 5),
        ("periodic", 7, 19, 20),
        ("narrow_answer", 715_827_884, 2**31 + 2 - 2**32, 2**31 + 2),
    ],
)
def test_first_wrong_answer(name, n, gives, right):
    assert (answer(name, n), nth_mint(n)) == (gives, right)
    assert all(answer(name, m) == nth_mint(m) for m in range(max(1, n - 1000), n))


def test_the_float_formula_passes_the_sample_and_fails_half_the_range():
    name, random = "float_half", Random(0)
    assert all(answer(name, n) == nth_mint(n) for n in (2, 7, 18, 281, 8284, 59045))
    assert answer(name, 10**16) == 30000000000000001
    queries = [random.randint(1, 10**16) for _ in range(4000)]
    wrong = [n for n in queries if answer(name, n) != nth_mint(n)]
    assert 0.4 < len(wrong) / len(queries) < 0.6
    assert min(wrong) > 2**53 / 3


@pytest.mark.parametrize("n", [18, 4 * 10**15, 7 * 10**15 + 3, 10**16])
def test_the_picture_shows_the_float_program_that_the_chapter_gives(n):
    k = (isqrt(24 * n + 1) - 5) // 6
    i, v = int(k * (3 * k + 5) / 2 + 1), int(3 * k * (3 * k + 5) / 2 + 1)
    assert float_walk(n) == v + 3 * (n - i) + (1 <= n - i <= k + 1)


@pytest.mark.parametrize("name", [name for name in CATALOGUE if "float" in name])
def test_the_float_examples_are_wrong_and_the_n_before_is_right(name):
    (n,) = CATALOGUE[name].example
    assert answer(name, n) != nth_mint(n)
    assert answer(name, n - 1) == nth_mint(n - 1)


def test_the_checklist_draws_the_n_that_failed():
    ((_, text),) = load_problem("chocolate").checklist
    _, *queries = map(int, text.split())
    answers = [nth_mint(n) + 1 if n == 40 else nth_mint(n) for n in queries]
    report = page.compare("chocolate", ["\n".join(map(str, answers))])
    assert report.picture.view({}).caption.startswith("Mint 40 is cell 119,")
