"""Tree Tycoon (CodeTree) and its twin, Baekjoon 21610: a grid simulation."""

from cellbycell.tycoon.maths.fast import total_height
from cellbycell.tycoon.maths.judge import parse
from cellbycell.tycoon.maths.solvers import DIRECTIONS, Forest, Step, boost, cut, feed, move, trace

__all__ = [
    "DIRECTIONS",
    "Forest",
    "Step",
    "boost",
    "cut",
    "feed",
    "move",
    "parse",
    "total_height",
    "trace",
]
