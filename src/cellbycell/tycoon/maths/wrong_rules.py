"""The rules as people get them wrong. Each mistake replaces one phase of the simulation."""

from collections.abc import Callable, Set
from dataclasses import dataclass, replace
from itertools import product

from cellbycell.language import msgid, tr
from cellbycell.tycoon.maths.arguments import checked_moves
from cellbycell.tycoon.maths.judge import Puzzle, twin_direction
from cellbycell.tycoon.maths.runs import living_diagonals, total_under
from cellbycell.tycoon.maths.solvers import (
    DIAGONALS,
    DIRECTIONS,
    Cell,
    Forest,
    Grid,
    Rules,
    cut,
    move,
)

# Every mistake shows on this forest, given the right moves.
TINY_FOREST = [[1, 0, 0], [0, 0, 0], [0, 0, 0]]


@dataclass(frozen=True)
class WrongRule:
    name: str  # in English; `tr` translates it
    moves: list[tuple[int, int]]  # moves that show the mistake on the tiny forest
    versions: list[Rules]  # each known way to make it

    @property
    def example(self) -> Puzzle:
        return TINY_FOREST, self.moves

    @property
    def rules(self) -> Rules:
        """The first version that gets the example wrong."""
        right = total_under(Rules(), self.example)
        return next(rules for rules in self.versions if total_under(rules, self.example) != right)


def _swap_directions(taken: dict[int, int]) -> Rules:
    """A Move that goes in direction `taken[d]` when it is asked for direction d."""

    def wrong_move(forest: Forest, direction: int, distance: int) -> Forest:
        return move(forest, taken.get(direction, direction), distance)

    return Rules(move=wrong_move)


def _flip_each_sign() -> list[Rules]:
    """One Move for each sign that can be wrong in the direction table."""
    numbers = {step: direction for direction, step in DIRECTIONS.items()}
    versions = []
    for direction, (dr, dc) in DIRECTIONS.items():
        mirrored = {numbers[-dr, dc], numbers[dr, -dc]}
        mirrored.discard(direction)  # the sign of a 0 makes no difference
        versions += [_swap_directions({direction: taken}) for taken in sorted(mirrored)]
    return versions


def _wrap_with(wrap: Callable[[int, int], int]) -> Rules:
    """A Move that wraps an index with `wrap(index, n)`. What lands off the grid is lost."""

    def wrong_move(forest: Forest, direction: int, distance: int) -> Forest:
        n = len(forest.heights)
        dr, dc = DIRECTIONS[direction]
        landed = set()
        for r, c in forest.nutrients:
            row = wrap(r + dr * distance, n)
            column = wrap(c + dc * distance, n)
            if row < n and column < n:
                landed.add((row, column))
        return Forest(forest.heights, landed)

    return Rules(move=wrong_move)


def _add_n_if_negative(index: int, n: int) -> int:
    """`index < 0 ? n + index % n : index % n` in C++ or Java, which turns −n into n."""
    if index < 0 and index % n == 0:
        return n
    return index % n


def _boost_within(allowed: Callable[[int, int], bool]) -> Rules:
    """A Boost that checks a row or column with `allowed(index, n)`, and wraps what it allows."""

    def wrong_boost(forest: Forest) -> Forest:
        n = len(forest.heights)
        heights = [row[:] for row in forest.heights]
        for (r, c), (dr, dc) in product(forest.fed, DIAGONALS):
            i, j = r + dr, c + dc
            if allowed(i, n) and allowed(j, n) and forest.heights[i % n][j % n] >= 1:
                heights[r][c] += 1
        return replace(forest, heights=heights)

    return Rules(boost=wrong_boost)


def _boost_too_early(fed_in_time: Callable[[Cell, Cell], bool]) -> Rules:
    """A Boost that sees a fed neighbour's old height, unless `fed_in_time(tree, neighbour)`."""

    def wrong_boost(forest: Forest) -> Forest:
        heights = [row[:] for row in forest.heights]
        for r, c in forest.fed:
            for i, j in living_diagonals(forest, (r, c)):
                seen = forest.heights[i][j]
                if (i, j) in forest.fed and not fed_in_time((r, c), (i, j)):
                    seen -= 1
                if seen >= 1:
                    heights[r][c] += 1
        return replace(forest, heights=heights)

    return Rules(boost=wrong_boost)


def _boost_the_neighbours(forest: Forest) -> Forest:
    heights = [row[:] for row in forest.heights]
    for tree in forest.fed:
        for r, c in living_diagonals(forest, tree):
            heights[r][c] += 1
    return replace(forest, heights=heights)


def cut_all_but(spared: Callable[[Forest], Set[Cell]]) -> Rules:
    """A Cut that skips the trees in `spared(forest)`, in place of the fed ones."""

    def wrong_cut(forest: Forest) -> Forest:
        after = cut(replace(forest, fed=spared(forest)))
        return replace(after, fed=forest.fed)

    return Rules(cut=wrong_cut)


def _find_boosted(forest: Forest) -> set[Cell]:
    return {tree for tree in forest.fed if living_diagonals(forest, tree)}


def _find_fed_or_two_high(forest: Forest) -> set[Cell]:
    cells = product(range(len(forest.heights)), repeat=2)
    return {(r, c) for r, c in cells if (r, c) in forest.fed or forest.heights[r][c] == 2}


def _cut_and_keep_nutrients(forest: Forest) -> Forest:
    after = cut(forest)
    return replace(after, nutrients=after.nutrients | forest.fed)


WRONG_RULES = {
    "upside_down": WrongRule(
        msgid("Up and down are swapped"),
        moves=[(2, 1)],
        versions=[_swap_directions({2: 8, 3: 7, 4: 6, 6: 4, 7: 3, 8: 2})],
    ),
    "one_sign": WrongRule(
        msgid("One sign in the direction table"),
        moves=[(2, 1)],
        versions=_flip_each_sign(),
    ),
    "twin_directions": WrongRule(
        msgid("The twin's direction table is used"),
        moves=[(1, 1)],
        versions=[_swap_directions({d: twin_direction(d) for d in DIRECTIONS})],
    ),
    "short_modulus": WrongRule(
        msgid("Wraps with % (n − 1)"),
        moves=[(1, 1)],
        versions=[_wrap_with(lambda index, n: index % (n - 1))],
    ),
    "signed_remainder": WrongRule(
        msgid("Wraps a negative x with n + x % n"),
        moves=[(4, 3)],
        versions=[_wrap_with(_add_n_if_negative)],
    ),
    "negative_index": WrongRule(
        msgid("Boost forgets the top and left edges"),
        moves=[(4, 1)],
        versions=[_boost_within(lambda index, n: index < n)],
    ),
    "diagonals_wrap": WrongRule(
        msgid("Diagonals wrap"),
        moves=[(4, 1)],
        versions=[_boost_within(lambda index, n: True)],
    ),
    "one_loop": WrongRule(
        msgid("Feed and Boost share one loop"),
        moves=[(1, 1)],
        # The loop goes row by row, so it has fed only the cells that sort before this tree.
        versions=[_boost_too_early(lambda tree, neighbour: neighbour < tree)],
    ),
    "stale_heights": WrongRule(
        msgid("Boost reads the heights from before Feed"),
        moves=[(1, 1)],
        versions=[_boost_too_early(lambda tree, neighbour: False)],
    ),
    "boost_to_neighbours": WrongRule(
        msgid("Boost goes to the neighbours"),
        moves=[(1, 1)],
        versions=[Rules(boost=_boost_the_neighbours)],
    ),
    "fed_trees_cut": WrongRule(
        msgid("Trees just fed are cut"),
        moves=[(1, 1)],
        versions=[cut_all_but(lambda forest: set())],
    ),
    "unboosted_cut": WrongRule(
        msgid("A fed tree with no boost is cut"),
        moves=[(4, 1)],
        versions=[cut_all_but(_find_boosted)],
    ),
    "cut_above_two": WrongRule(
        msgid("Cuts at > 2"),
        moves=[(1, 1), (1, 1)],
        versions=[cut_all_but(_find_fed_or_two_high)],
    ),
    "nutrients_kept": WrongRule(
        msgid("Used nutrients are kept"),
        moves=[(1, 1), (1, 1)],
        versions=[Rules(cut=_cut_and_keep_nutrients)],
    ),
}


def find_wrong_rule(mistake: str) -> WrongRule:
    if mistake not in WRONG_RULES:
        raise ValueError(tr("Choose one of {names}.", names=", ".join(WRONG_RULES)))
    return WRONG_RULES[mistake]


def forest_program(mistake: str | None = None) -> Callable[[Grid, list[tuple[int, int]]], int]:
    """A function from heights and moves to the total. It makes the mistake with this id, if any."""
    rules = Rules() if mistake is None else find_wrong_rule(mistake).rules
    return lambda heights, moves: total_under(rules, (heights, list(checked_moves(moves))))
