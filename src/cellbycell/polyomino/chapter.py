"""What chapter 3 shows."""

from functools import partial

from cellbycell.checker import queries
from cellbycell.marking import marker
from cellbycell.notebook import table
from cellbycell.polyomino.checking.exercises import EXERCISES
from cellbycell.polyomino.checking.mistakes import TABLE_MISTAKES
from cellbycell.polyomino.maths.judge import MODULUS
from cellbycell.polyomino.maths.solvers import count
from cellbycell.polyomino.pictures.doubling import doubling
from cellbycell.polyomino.pictures.figures import gallery, peeling, random_shapes, what_counts
from cellbycell.polyomino.pictures.narrow import narrow_rows
from cellbycell.polyomino.pictures.sliding import slide_rows
from cellbycell.polyomino.pictures.table import inside_table
from cellbycell.polyomino.pictures.totals import next_line
from cellbycell.polyomino.pictures.widening import widening

__all__ = [
    "doubling",
    "exercise",
    "gallery",
    "inside_table",
    "mistakes",
    "narrow_rows",
    "next_line",
    "peeling",
    "random_shapes",
    "slide_rows",
    "what_counts",
    "widening",
]

exercise = marker(EXERCISES)


def mistakes() -> object:
    """The mistakes in filling the table, each run on the first n that it gets wrong."""
    right_answer = partial(count, modulus=MODULUS)
    header, rows = queries.tabulate(TABLE_MISTAKES, right_answer)
    return table(header, rows)
