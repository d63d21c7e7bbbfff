"""What further inputs show about a wrong forest, when no line can be named."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from random import Random

from cellbycell.checker.problem import Ask
from cellbycell.language import listed, tr
from cellbycell.tycoon.maths.judge import Puzzle, twin_direction
from cellbycell.tycoon.maths.runs import total_under
from cellbycell.tycoon.maths.solvers import DIRECTIONS, Grid, Rules

Move = tuple[int, int]  # a direction and a distance

_SIDE = 6  # of the grids that are tried
# Heights on both sides of every rule's threshold, and some too tall to be taken for marks.
_VARIED_HEIGHTS = (0, 0, 0, 1, 1, 2, 2, 3, 7, 8, 9)
_SINGLE_MOVES = list(product(DIRECTIONS, (1, 3, 5)))
# Right, up and between them, from the bottom left corner, and too short to reach an edge.
_MOVES_INSIDE = list(product((1, 2, 3), (1, 2, 3, 4)))


def make_varied_grid(random: Random, n: int) -> Grid:
    return [[random.choice(_VARIED_HEIGHTS) for _ in range(n)] for _ in range(n)]


@dataclass(frozen=True)
class _Tester:
    """Tries the program on new grids."""

    ask: Ask[Puzzle]
    random: Random = field(default_factory=lambda: Random(3))

    def fails(self, moves: Sequence[Move]) -> bool:
        puzzle = make_varied_grid(self.random, _SIDE), list(moves)
        return self.ask(puzzle) != [str(total_under(Rules(), puzzle))]

    def passes_without(self, directions: set[int]) -> bool:
        """Is it right on four long runs that use every other direction?"""
        moves = [move for move in product(DIRECTIONS, (1, 2, 5)) if move[0] not in directions]
        return not any(self.fails(self.random.sample(moves, len(moves))) for _ in range(4))


def find_clue(judge: str, failure: Puzzle, ask: Ask[Puzzle]) -> str:
    """A sentence about what the failing inputs have in common, or "" if nothing stands out."""
    _, failing_moves = failure
    tester = _Tester(ask)
    failed = [move for move in _SINGLE_MOVES if tester.fails([move])]
    if not failed and len(failing_moves) > 1:
        return tr(
            "It was right on 24 inputs of one year. Look at what each year leaves for the next."
        )
    directions = {direction for direction, _ in failed}
    if 1 <= len(directions) <= 2 and tester.passes_without(directions):
        numbers = map(twin_direction, directions) if judge == "rain" else directions
        return tr("Only these directions failed: {numbers}.", numbers=listed(sorted(numbers)))
    is_common = len(failed) > 3  # fewer failures could all cross an edge by chance
    if is_common and not any(move in failed or tester.fails([move]) for move in _MOVES_INSIDE):
        return tr("In one year, it failed only when a nutrient wrapped round an edge.")
    return ""
