"""A clue about the first wrong n says only what is true of that n."""

import pytest

from cellbycell.checker import page, search
from cellbycell.checker.book_problems import load_problem
from cellbycell.chocolate import flood_fill
from cellbycell.chocolate.checking.landmarks import describe_landmarks

SEARCH_FOR_THE_BLOCK = """
for n in map(int, [*open(0)][1:]):
    low, high = 0, {high}
    while high - low > 1:
        middle = (low + high) // 2
        if middle * (3 * middle + 5) // 2 + 1 <= n:
            low = middle
        else:
            high = middle
    d = n - (low * (3 * low + 5) // 2 + 1)
    print(3 * n - 1 if 1 <= d <= low + 1 else 3 * n - 2)
"""


@pytest.mark.slow
def test_a_binary_search_in_integers_gets_no_clue_about_floats():
    program = page.program(SEARCH_FOR_THE_BLOCK.format(high=50_000_000))
    clue = search.check(load_problem("chocolate"), program).clue
    assert "The first wrong n" in clue
    assert "float" not in clue
    assert "2^" not in clue


@pytest.mark.parametrize(
    ("n", "said"),
    [
        (2**31, "n has passed 2^31"),
        (715_827_884, "a(n) has passed 2^31"),
        (2**32 // 24 + 1, "24n has passed 2^32"),
        (2**53 + 1, "n has passed 2^53"),
    ],
)
def test_a_power_of_two_is_named_only_where_it_is_crossed(n, said):
    assert f"There {said}" in describe_landmarks(n)
    assert "2^" not in describe_landmarks(n - 10)
    assert "2^" not in describe_landmarks(n + 10)


def test_the_ends_of_rows_are_named_as_the_flood_fill_has_them():
    mints = flood_fill(20)
    for row in range(6, 20):
        cells = range(row * (row - 1) // 2 + 1, row * (row + 1) // 2 + 1)
        first, *inner, last = (n for n, cell in enumerate(mints, 1) if cell in cells)
        assert describe_landmarks(first) == f"It is the first mint of row {row}."
        assert describe_landmarks(last) == f"It is the last mint of row {row}."
        assert not any(map(describe_landmarks, inner))
    assert describe_landmarks(1) == "It is the last mint of row 1."
