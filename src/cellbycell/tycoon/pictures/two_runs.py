"""A run under a wrong rule beside the right run, opened where they first differ."""

from collections.abc import Callable

from cellbycell.display.controls import Choice, Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import RED
from cellbycell.display.sheet import Sheet
from cellbycell.language import tr
from cellbycell.tycoon.maths.arguments import Moves, Rows
from cellbycell.tycoon.maths.judge import Puzzle
from cellbycell.tycoon.maths.runs import differing, steps_under
from cellbycell.tycoon.maths.solvers import Rules, Step, planted
from cellbycell.tycoon.maths.wrong_rules import WRONG_RULES, find_wrong_rule
from cellbycell.tycoon.pictures.board import DIFFERS, FED, NUTRIENT, add_key_panel, side_by_side
from cellbycell.tycoon.pictures.explorers import check_drawable
from cellbycell.tycoon.pictures.story import describe_move, describe_time

Pairs = list[tuple[Step, Step]]  # the wrong run and the right run, step by step


def _run_both(mistake: str, puzzle: Puzzle) -> Pairs:
    heights, _ = puzzle
    start = Step(year=0, phase="", forest=planted(heights))
    wrong = steps_under(WRONG_RULES[mistake].rules, puzzle)
    right = steps_under(Rules(), puzzle)
    return [(start, start), *zip(wrong, right)]


def _find_first_difference(pairs: Pairs) -> int:
    """The first step at which a height or a nutrient differs, or 0 if there is none."""
    for step, (wrong, right) in enumerate(pairs):
        if differing(right.forest, wrong.forest):
            return step
    return 0


def _draw_step(sheet: Sheet, mistake: str, puzzle: Puzzle, step: int) -> str:
    pairs = _run_both(mistake, puzzle)
    wrong, right = pairs[step]
    wrong_board, right_board = side_by_side(
        sheet,
        (tr("Wrong: total {total:,}", total=wrong.forest.total), wrong.forest, None),
        (tr("Correct: total {total:,}", total=right.forest.total), right.forest, None),
    )
    cells = differing(right.forest, wrong.forest)
    wrong_board.frames(cells, RED, 3)
    meanings = [NUTRIENT, FED]
    sentences = [describe_time(right)] if step > 0 else []
    sentences.append(tr("The two forests differ.") if cells else tr("The two forests agree."))
    if right.phase == "Move":
        _, moves = puzzle
        _, before = pairs[step - 1]
        meanings = right_board.explain("Move", before.forest, moves[right.year - 1])
        sentences.append(describe_move(*moves[right.year - 1]))
    add_key_panel(sheet, [*meanings, DIFFERS])
    return " ".join(sentences)


def _build_explorer(
    title: str, choose_run: Callable[[State], tuple[str, Puzzle]], *choices: Choice
) -> Explorer:
    """`choose_run` gives the mistake and the input that the reader's choices stand for."""
    step = Slider(
        name="step",
        label=tr("step"),
        low=0,
        high=lambda state: len(_run_both(*choose_run(state))) - 1,
        start=lambda state: _find_first_difference(_run_both(*choose_run(state))),
    )

    def draw(sheet: Sheet, state: State) -> str:
        return _draw_step(sheet, *choose_run(state), state["step"])

    return Explorer(title, 185, draw, [*choices, step], timeline=["step"])


def two_runs(mistake: str, heights: Rows, moves: Moves) -> Explorer:
    """A run under the wrong rule with this id, and the right run."""
    find_wrong_rule(mistake)  # an unknown id is refused now, not when the picture is drawn
    return _two_runs(mistake, check_drawable(heights, moves))


@rebuildable
def _two_runs(mistake: str, puzzle: Puzzle) -> Explorer:
    return _build_explorer(tr("Two runs"), lambda state: (mistake, puzzle))


def one_loop() -> Explorer:
    """Feed and Boost in one loop, and in two, on a grid of zeros."""
    return two_runs("one_loop", [[0] * 3] * 3, [(1, 1)] * 2)


@rebuildable
def spot_the_bug() -> Explorer:
    """The two runs for each wrong rule. The first is not named, for the reader to work out."""
    names = {"unnamed": "?"}
    runs = {"unnamed": ("cut_above_two", ([[2, 0, 3], [0, 0, 0], [0, 0, 0]], [(1, 1)]))}
    for mistake, wrong in WRONG_RULES.items():
        names[mistake] = tr(wrong.name)
        runs[mistake] = mistake, wrong.example
    choice = Choice(name="mistake", label=tr("mistake"), options=names)
    return _build_explorer(tr("Spot the bug"), lambda state: runs[state["mistake"]], choice)
