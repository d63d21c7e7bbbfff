"""The input format that Tree Tycoon and its twin share."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from cellbycell.inputs.numbers import Numbers, lines
from cellbycell.language import tr
from cellbycell.problems import Judge
from cellbycell.tycoon.maths.fast import total_height
from cellbycell.tycoon.maths.solvers import Grid, trace

MAX_SIZE = 2_000
MAX_YEARS = 100_000
MAX_CELL_YEARS = 4 * 10**9  # the most that n * n * m may be

Puzzle = tuple[Grid, list[tuple[int, int]]]  # the heights, and a (direction, distance) a year

SAMPLES = {
    "tycoon": "5 1\n1 0 0 4 2\n2 1 3 2 1\n0 0 0 2 5\n1 0 0 0 3\n1 2 1 3 3\n1 3\n",
    "rain": "5 4\n0 0 1 0 2\n2 3 2 1 0\n4 3 2 9 0\n1 0 2 9 0\n8 8 2 1 0\n1 3\n3 4\n8 1\n4 8\n",
}


def twin_direction(direction: int) -> int:
    """The other judge's number for the same direction; it converts either way."""
    return (5 - direction) % 8 + 1  # mirrors left and right: 1 ↔ 5, 2 ↔ 4 and 6 ↔ 8


def _renumber(moves: list[tuple[int, int]], judge: str) -> list[tuple[int, int]]:
    """The moves converted between this judge's directions and Tree Tycoon's, either way."""
    if judge not in SAMPLES:
        raise ValueError(tr("judge must be 'tycoon' or 'rain', not {judge!r}", judge=judge))
    return [(twin_direction(d), p) for d, p in moves] if judge == "rain" else moves


def parse(text: str, judge: str = "tycoon") -> Puzzle:
    """Judge input as `(heights, moves)`, with directions in Tree Tycoon's numbering."""
    if not isinstance(text, str):
        raise TypeError(tr("text must be a str, not {kind}", kind=type(text).__name__))
    return read(text, judge, MAX_SIZE, MAX_YEARS)


def _lacks_first_line(numbers: Numbers) -> bool:
    """Whether the text starts with a square grid, as if it was copied from its second line."""
    width = next(numbers.widths(MAX_SIZE))
    if width <= 2:  # a proper first line has two numbers
        return False
    grid_lines = [width] * width
    opening_lines = list(islice(numbers.widths(width), width + 1))
    return opening_lines in (grid_lines, [*grid_lines, 2])  # alone, or followed by a move


def read(text: str, judge: str, size: int, years: int, tallest: int | None = None) -> Puzzle:
    """`parse`, with the caller's own limits on the size, the years and the heights."""
    numbers = Numbers(text, count=2)
    if _lacks_first_line(numbers):
        raise numbers.error(0, tr("the first line is missing: it gives the size and the years"))
    (n,) = numbers.require(tr("the grid size n"), 2, size, slice(0, 1))
    (m,) = numbers.require(tr("the number of years m"), 0, years, slice(1, 2))
    if n * n * m > MAX_CELL_YEARS:
        raise numbers.error(1, tr("n * n * m must be at most {most:,}", most=MAX_CELL_YEARS))
    numbers_per_line = (n,) * n + (2,) * m  # the grid, and then the moves
    numbers.read_body(n * n + 2 * m, rows=numbers_per_line)
    first_move = 2 + n * n  # its place among all the numbers
    cells = numbers.require(tr("a height"), 0, tallest, slice(2, first_move))
    directions = numbers.require(tr("a direction"), 1, 8, slice(first_move, None, 2))
    distances = numbers.require(tr("a distance"), 1, None, slice(first_move + 1, None, 2))
    heights = [cells[start : start + n] for start in range(0, n * n, n)]
    return heights, _renumber(list(zip(directions, distances)), judge)


def write(puzzle: Puzzle, judge: str) -> str:
    """The judge input that `parse` reads back as `puzzle`."""
    heights, moves = puzzle
    rows = [(len(heights), len(moves)), *heights, *_renumber(moves, judge)]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def solve(text: str, judge: str) -> str:
    """The judge's output for the judge's input."""
    return lines([total_height(*parse(text, judge))])


def write_trace(text: str, judge: str) -> Iterator[str]:
    """The lines that show the grid after each phase, with a star on each nutrient."""
    for step in trace(*parse(text, judge)):
        forest = step.forest
        width = len(str(max(map(max, forest.heights))))
        yield tr("Year {year}, {phase}", year=step.year, phase=tr(step.phase)) + "\n"
        for r, row in enumerate(forest.heights):
            cells = []
            for c, height in enumerate(row):
                star = "*" if (r, c) in forest.nutrients else " "
                cells.append(f"{height:>{width}}{star}")
            yield " ".join(cells).rstrip() + "\n"
        yield "\n"


JUDGES = {
    name: Judge(partial(solve, judge=name), partial(write_trace, judge=name)) for name in SAMPLES
}
