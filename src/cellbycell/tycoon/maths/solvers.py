"""The simulation as the chapter teaches it: one small function for each phase."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass

from cellbycell.language import msgid
from cellbycell.tycoon.maths.arguments import Moves, Rows, checked_grid, checked_moves

Cell = tuple[int, int]
Grid = list[list[int]]

# Direction number: (change of row, change of column). Row 0 is at the top.
DIRECTIONS = {
    1: (0, 1),
    2: (-1, 1),
    3: (-1, 0),
    4: (-1, -1),
    5: (0, -1),
    6: (1, -1),
    7: (1, 0),
    8: (1, 1),
}
DIAGONALS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
PHASES = (msgid("Move"), msgid("Feed"), msgid("Boost"), msgid("Cut"))


@dataclass(frozen=True)
class Forest:
    """Everything there is to know about the forest at one moment."""

    heights: Grid  # heights[row][column]
    nutrients: Set[Cell] = frozenset()  # the (row, column) of each nutrient
    fed: Set[Cell] = frozenset()  # the trees that were fed this year

    @property
    def total(self) -> int:
        return sum(map(sum, self.heights))


def move(forest: Forest, direction: int, distance: int) -> Forest:
    """Every nutrient travels the same way, wrapping round the edges."""
    n = len(forest.heights)
    dr, dc = DIRECTIONS[direction]
    moved = {((r + dr * distance) % n, (c + dc * distance) % n) for r, c in forest.nutrients}
    return Forest([row[:] for row in forest.heights], nutrients=moved)


def feed(forest: Forest) -> Forest:
    """Each tree under a nutrient grows by 1, and the nutrient is used up."""
    heights = [row[:] for row in forest.heights]
    for r, c in forest.nutrients:
        heights[r][c] += 1
    return Forest(heights, nutrients=set(), fed=forest.nutrients)


def boost(forest: Forest) -> Forest:
    """Each tree just fed grows by 1 for each diagonal neighbour of height 1 or more."""
    heights = [row[:] for row in forest.heights]
    n = len(heights)
    for r, c in forest.fed:
        for dr, dc in DIAGONALS:
            if 0 <= r + dr < n and 0 <= c + dc < n and heights[r + dr][c + dc] >= 1:
                heights[r][c] += 1
    return Forest(heights, forest.nutrients, forest.fed)


def cut(forest: Forest, loss: int = 2) -> Forest:
    """Each tree not fed this year, if `loss` or more high, loses that and gets a nutrient."""
    heights = [row[:] for row in forest.heights]
    nutrients = set()
    for r, row in enumerate(heights):
        for c, height in enumerate(row):
            if height >= loss and (r, c) not in forest.fed:
                row[c] -= loss
                nutrients.add((r, c))
    return Forest(heights, nutrients, forest.fed)


@dataclass(frozen=True)
class Step:
    """The forest just after one phase of one year. Years count from 1."""

    year: int
    phase: str
    forest: Forest


@dataclass(frozen=True)
class Rules:
    """The four phases. A mistake is this with one of them replaced."""

    move: Callable[[Forest, int, int], Forest] = move
    feed: Callable[[Forest], Forest] = feed
    boost: Callable[[Forest], Forest] = boost
    cut: Callable[[Forest], Forest] = cut


def planted(heights: Rows) -> Forest:
    """The forest before year 1: four nutrients on the bottom-left 2×2 block."""
    grid = checked_grid(heights)
    n = len(grid)
    return Forest(grid, {(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)})


def simulate(forest: Forest, moves: Iterator[tuple[int, int]], rules: Rules) -> Iterator[Step]:
    """Apply the four phases in order, once for each move."""
    for year, (direction, distance) in enumerate(moves, 1):
        moved = rules.move(forest, direction, distance)
        fed = rules.feed(moved)
        boosted = rules.boost(fed)
        forest = rules.cut(boosted)
        for phase, result in zip(PHASES, (moved, fed, boosted, forest)):
            yield Step(year, phase, result)


def trace(heights: Rows, moves: Moves) -> Iterator[Step]:
    """The state after every phase of every year. It is lazy, so `moves` may be endless."""
    return simulate(planted(heights), checked_moves(moves), Rules())
