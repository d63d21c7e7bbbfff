"""The names that chapter 1, and the chapter on finding a bug, may call."""

from cellbycell.marking import marker, plain
from cellbycell.tycoon.checking.exercises import EXERCISES
from cellbycell.tycoon.maths.wrong_rules import forest_program
from cellbycell.tycoon.pictures.explorers import own_forest, step_through, stepper
from cellbycell.tycoon.pictures.figures import before_after, compass, edges, moving, year_strip
from cellbycell.tycoon.pictures.growth import changing_the_cut, growing_forest
from cellbycell.tycoon.pictures.mistakes_table import mistakes
from cellbycell.tycoon.pictures.proofs import buffer_proof, two_years
from cellbycell.tycoon.pictures.try_phase import try_phase
from cellbycell.tycoon.pictures.two_runs import one_loop, spot_the_bug, two_runs

__all__ = [
    "before_after",
    "buffer_proof",
    "changing_the_cut",
    "compass",
    "edges",
    "exercise",
    "forest_program",
    "growing_forest",
    "mistakes",
    "moving",
    "one_loop",
    "own_forest",
    "same",
    "spot_the_bug",
    "step_through",
    "stepper",
    "try_phase",
    "two_runs",
    "two_years",
    "year_strip",
]

exercise = marker(EXERCISES)


def same(result: object, expected: object) -> bool:
    """`==`, with NumPy arrays and tuples taken as lists."""
    return bool(plain(result) == plain(expected))
