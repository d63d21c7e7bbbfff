"""Each exercise against a right answer that shares no code with it, and plausible wrong ones."""

from functools import partial

import pytest

from cellbycell.tycoon import chapter
from tests.baselines import COLUMN_STEPS, ROW_STEPS

DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def run(heights, moves, around=DIAGONALS, low=0, wraps=False, keeps=False, one_loop=False):
    """The final total, and the cells cut in each year."""
    n, cuts = len(heights), []
    nutrients = {(n - 1 - up, right) for up in (0, 1) for right in (0, 1)}
    for d, p in moves:
        fed = {((r + ROW_STEPS[d] * p) % n, (c + COLUMN_STEPS[d] * p) % n) for r, c in nutrients}
        for r, c in fed:
            heights[r][c] += not one_loop
        for r, c in sorted(fed):
            heights[r][c] += one_loop
            for i, j in ((r + dr, c + dc) for dr, dc in around):
                if wraps or (low <= i < n and low <= j < n):
                    heights[r][c] += heights[i % n][j % n] > 0
        cuts.append({(r, c) for r in range(n) for c in range(n) if heights[r][c] > 1} - fed)
        for r, c in cuts[-1]:
            heights[r][c] -= 2
        nutrients = cuts[-1] | fed if keeps else cuts[-1]
    return sum(map(sum, heights)), cuts


def total(heights, moves, **rules):
    return run(heights, moves, **rules)[0]


def spread(old, around=SIDES, low=0, in_place=False, leaks=False, share=lambda dust: dust // 5):
    new = old if in_place else [row[:] for row in old]
    for r, row in enumerate(old):
        for c, dust in enumerate(row):
            for dr, dc in around:
                inside = low <= r + dr < len(old) and low <= c + dc < len(row)
                if inside:
                    new[r + dr][c + dc] += share(dust)
                if inside or leaks:
                    new[r][c] -= share(dust)
    return new


def opposite(direction):
    return direction + 4 if direction <= 4 else direction - 4


RIGHT = [
    (1, 16),
    (2, lambda d, p, n: (opposite(d), p % n or n)),
    (2, lambda d, p, n: [opposite(d), p % n or n]),
    (3, lambda *puzzle: sum(map(len, run(*puzzle)[1]))),
    (4, partial(total, around=SIDES)),
    (5, spread),
    (6, lambda n: n * (3 * n - 4)),
]
WRONG = {
    "no cut": (1, 18),
    "up is down": (1, total([[2, 0, 1], [0, 0, 3], [0, 1, 0]], [(7, 1)])),
    "the diagonals wrap": (1, total([[2, 0, 1], [0, 0, 3], [0, 1, 0]], [(3, 1)], wraps=True)),
    "0 for two laps": (2, lambda d, p, n: (opposite(d), p % n if p > n else p)),
    "0 for one lap": (2, lambda d, p, n: (opposite(d), p % n)),
    "one lap taken off": (2, lambda d, p, n: (opposite(d), p - n if p > n else p)),
    "the rest of the lap": (2, lambda d, p, n: (opposite(d), n - p % n)),
    "the same distance": (2, lambda d, p, n: (opposite(d), p)),
    "direction 0": (2, lambda d, p, n: ((d + 4) % 8, p % n or n)),
    "the last year's cuts": (3, lambda *puzzle: len(run(*puzzle)[1][-1])),
    "each tree once": (3, lambda *puzzle: len(set().union(*run(*puzzle)[1]))),
    "the feeds": (3, lambda *puzzle: 4 + sum(map(len, run(*puzzle)[1][:-1]))),
    "cuts with kept nutrients": (3, lambda *puzzle: sum(map(len, run(*puzzle, keeps=True)[1]))),
    "still diagonal": (4, total),
    "all eight": (4, partial(total, around=SIDES + DIAGONALS)),
    "the sides wrap": (4, partial(total, around=SIDES, wraps=True)),
    "index -1": (4, partial(total, around=SIDES, low=-1)),
    "one loop": (4, partial(total, around=SIDES, one_loop=True)),
    "the gain with diagonals": (6, lambda n: (n - 2) * (3 * n - 2)),
    "the boosts alone": (6, lambda n: 4 * n * (n - 1)),
    "dust in place": (5, partial(spread, in_place=True)),
    "dust leaves the grid": (5, partial(spread, leaks=True)),
    "dust at index -1": (5, partial(spread, low=-1)),
    "dust to all eight": (5, partial(spread, around=SIDES + DIAGONALS)),
    "dust rounded to nearest": (5, partial(spread, share=lambda dust: round(dust / 5))),
}


@pytest.mark.parametrize(("number", "answer"), RIGHT)
def test_a_right_answer_is_marked_right(number, answer, capsys):
    chapter.exercise(number, answer)
    assert capsys.readouterr().out.startswith(f"Exercise {number}: right")


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_answer_is_marked_wrong(name, capsys):
    chapter.exercise(*WRONG[name])
    said = capsys.readouterr().out
    assert "is not it" in said or ") gives " in said
