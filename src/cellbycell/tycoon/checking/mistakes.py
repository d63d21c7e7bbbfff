"""The checker's catalogue of mistakes: what each is called, and where the chapter explains it."""

from functools import partial

from cellbycell.checker.catalogue import Mistake, Section
from cellbycell.language import msgid
from cellbycell.tycoon.maths.judge import Puzzle, twin_direction
from cellbycell.tycoon.maths.runs import total_under
from cellbycell.tycoon.maths.solvers import Cell, Forest, Rules
from cellbycell.tycoon.maths.wrong_rules import TINY_FOREST, WRONG_RULES, cut_all_but

_CHAPTER = "01_tree_tycoon.ipynb"
_DIRECTIONS = Section(_CHAPTER, "state-and-directions", msgid("State and directions"))
_PHASES = Section(_CHAPTER, "four-small-functions", msgid("Four small functions"))
_EDGES = Section(_CHAPTER, "two-rules-for-the-edge", msgid("Two rules for the edge"))
_TIMING = Section(_CHAPTER, "what-happens-at-the-same-time", msgid("What happens at the same time"))
_SAMPLE = Section(
    _CHAPTER, "wrong-but-it-passes-the-sample", msgid("Wrong, but it passes the sample")
)
_TWIN = Section(_CHAPTER, "the-twin-problem", msgid("The twin problem"))

# For each wrong rule, the section that explains it and one sentence of advice.
_ADVICE = {
    "upside_down": (_DIRECTIONS, msgid("Row 0 is the top row, so going up lowers the row number.")),
    "one_sign": (_DIRECTIONS, msgid("One direction has the wrong sign for its row or its column.")),
    "twin_directions": (_TWIN, msgid("Direction 1 is right in Tree Tycoon, but left in its twin.")),
    "short_modulus": (_EDGES, msgid("The grid has n rows and n columns, so wrap with % n.")),
    "signed_remainder": (
        _EDGES,
        msgid("In C++ and Java that turns −n into n. Use (x % n + n) % n."),
    ),
    "negative_index": (_EDGES, msgid("In Python, index −1 is the last item. Check 0 <= i too.")),
    "diagonals_wrap": (_EDGES, msgid("Only Move wraps. A diagonal off the grid does not count.")),
    "one_loop": (
        _TIMING,
        msgid("Feed every tree before you boost any, or a neighbour may still be 0."),
    ),
    "stale_heights": (_TIMING, msgid("A neighbour that has just been fed from 0 to 1 counts.")),
    "boost_to_neighbours": (_PHASES, msgid("Only the fed tree grows. Its neighbours are counted.")),
    "fed_trees_cut": (_PHASES, msgid("Cut must skip every tree that was fed this year.")),
    "unboosted_cut": (
        _PHASES,
        msgid("Cut must skip a fed tree even if it gained nothing in Boost."),
    ),
    "cut_above_two": (_PHASES, msgid("A tree of height exactly 2 is cut too.")),
    "nutrients_kept": (_SAMPLE, msgid("Feed uses up the old nutrients, so Cut starts with none.")),
}


def _answer_under(rules: Rules, puzzle: Puzzle) -> list[int]:
    return [total_under(rules, puzzle)]


def _answer_repeating(move: tuple[int, int], puzzle: Puzzle) -> list[int]:
    """The answer of a program that makes this move every year."""
    heights, moves = puzzle
    return _answer_under(Rules(), (heights, [move] * len(moves)))


def _answer_repeating_first_move(puzzle: Puzzle) -> list[int]:
    _, moves = puzzle
    return _answer_repeating(moves[0], puzzle)


def _answer_never_clearing(puzzle: Puzzle) -> list[int]:
    """The answer of a program that marks each fed tree, and never removes a mark."""
    marked: set[Cell] = set()

    def mark_fed_trees(forest: Forest) -> set[Cell]:
        marked.update(forest.fed)
        return marked

    return _answer_under(cut_all_but(mark_fed_trees), puzzle)


def _describe_wrong_rule(key: str) -> Mistake[Puzzle]:
    wrong = WRONG_RULES[key]
    section, explanation = _ADVICE[key]
    return Mistake(
        id=key,
        section=section,
        example=wrong.example,
        versions=[partial(_answer_under, rules) for rules in wrong.versions],
        name=wrong.name,
        explanation=explanation,
    )


MISTAKES = (
    *map(_describe_wrong_rule, WRONG_RULES),
    # The rest are faults of the loop over the years, and not of any one phase.
    Mistake(
        id="fed_not_cleared",
        section=_SAMPLE,
        example=(TINY_FOREST, [(1, 1), (1, 1)]),
        versions=[_answer_never_clearing],
        name=msgid("Fed marks are never cleared"),
        explanation=msgid("Cut skips only this year's fed trees, so forget last year's."),
    ),
    Mistake(
        id="first_move_repeated",
        section=_SAMPLE,
        example=(TINY_FOREST, [(1, 1), (1, 1), (3, 1)]),
        versions=[_answer_repeating_first_move],
        name=msgid("The first move is repeated"),
        explanation=msgid("Each year has a move of its own."),
    ),
    Mistake(
        id="sample_move",
        section=_SAMPLE,
        example=(TINY_FOREST, [(4, 1)]),
        versions=[  # the sample's move, as each judge numbers its direction
            partial(_answer_repeating, (1, 3)),
            partial(_answer_repeating, (twin_direction(1), 3)),
        ],
        name=msgid("The sample's move is built in"),
        explanation=msgid("Every year goes 3 cells in direction 1, whatever the input."),
    ),
)
