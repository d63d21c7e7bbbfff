"""What chapter 2 shows."""

from cellbycell.checker import queries
from cellbycell.chocolate.checking.exercises import EXERCISES
from cellbycell.chocolate.checking.mistakes import EXACT_INTEGERS, MISTAKES
from cellbycell.chocolate.maths.solvers import nth_mint
from cellbycell.chocolate.pictures.blocks import fours_and_twos, one_block, triples
from cellbycell.chocolate.pictures.colouring import from_above, moves, remainders, rule, triangle
from cellbycell.chocolate.pictures.differences import differences
from cellbycell.chocolate.pictures.floats import float_cliff
from cellbycell.chocolate.pictures.inverse import binary_search, square
from cellbycell.chocolate.pictures.linked import linked_views
from cellbycell.chocolate.pictures.other_rules import other_rules
from cellbycell.marking import marker
from cellbycell.notebook import table

__all__ = [
    "binary_search",
    "differences",
    "exercise",
    "float_cliff",
    "fours_and_twos",
    "from_above",
    "linked_views",
    "mistakes",
    "moves",
    "one_block",
    "other_rules",
    "remainders",
    "rule",
    "square",
    "triangle",
    "triples",
]

exercise = marker(EXERCISES)


def mistakes() -> object:
    """A table of the mistakes with large numbers, each run on its example."""
    with_large_numbers = [mistake for mistake in MISTAKES if mistake.section == EXACT_INTEGERS]
    return table(*queries.tabulate(with_large_numbers, nth_mint))
