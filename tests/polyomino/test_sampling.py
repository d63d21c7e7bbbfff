from collections import Counter

import pytest

from cellbycell.polyomino import count, rows_unbroken, shapes
from cellbycell.polyomino.maths.sampling import random_shape, shape_at
from cellbycell.polyomino.maths.table import line_of, make_table


def rows(shape):
    return len({row for row, _ in shape})


@pytest.mark.parametrize("n", range(1, 9))
def test_the_indices_give_each_shape_exactly_once(n):
    assert Counter(shape_at(n, index) for index in range(count(n))) == Counter(shapes(n))


@pytest.mark.parametrize("widest", range(1, 7))
def test_a_table_with_a_limit_gives_each_narrow_shape_exactly_once(widest):
    table = make_table(widest=widest)
    narrow = [s for s in shapes(6) if max(Counter(row for row, _ in s).values()) <= widest]
    found = [shape_at(6, index, table) for index in range(sum(line_of(table, 6)))]
    assert Counter(found) == Counter(narrow)


def test_seeds_draw_from_all_the_shapes():
    assert {random_shape(4, seed) for seed in range(300)} == set(shapes(4))


def test_a_large_shape_is_valid():
    shape = random_shape(400, seed=1)
    assert len(shape) == 400
    assert rows_unbroken(shape)
    assert {r for r, c in shape if (r + 1, c) in shape} == set(range(rows(shape) - 1))
