"""How fast a forest grows, when Cut takes `loss` from each unfed tree that has that much.

A forest is tall while every neighbour counts in Boost, and Cut takes every unfed tree.
"""

from functools import partial

from cellbycell.tycoon.maths.judge import Puzzle
from cellbycell.tycoon.maths.runs import steps_under
from cellbycell.tycoon.maths.solvers import Forest, Rules, cut, planted


def two_year_gain(n: int, loss: int = 2) -> int:
    """What a tall forest gains in two years, if the second move is a whole lap.

    Each tree is fed once, boosted once by all its diagonal neighbours, and cut once.
    """
    feeds = n**2
    boosts = 4 * (n - 1) ** 2
    cuts = n**2
    return feeds + boosts - loss * cuts


def run_years(puzzle: Puzzle, loss: int = 2) -> list[Forest]:
    """The forest at the start, and at the end of each year."""
    heights, _ = puzzle
    steps = steps_under(Rules(cut=partial(cut, loss=loss)), puzzle)
    return [planted(heights), *(step.forest for step in steps if step.phase == "Cut")]


def was_tall(forest: Forest) -> bool:
    """Whether, in the year that ended with this forest, Cut took every unfed tree.

    Then every neighbour counted in Boost too, since each was fed or high enough to cut.
    """
    return len(forest.fed) + len(forest.nutrients) == len(forest.heights) ** 2


def is_frozen(forest: Forest, loss: int = 2) -> bool:
    """Whether nothing can change again: there is no nutrient, and no tree to cut for one."""
    return not forest.nutrients and max(map(max, forest.heights)) < loss
