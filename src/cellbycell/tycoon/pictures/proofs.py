"""The pictures of the chapter's two proofs: the boosts of two years, and Boost with no buffer."""

from collections.abc import Set
from dataclasses import replace
from itertools import product

from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import BLUE, GREEN, INK, MUTED, PAPER, RED, tint
from cellbycell.display.sheet import Panel, Sheet
from cellbycell.language import tr
from cellbycell.tycoon.maths.runs import differing, living_diagonals
from cellbycell.tycoon.maths.solvers import Cell, Forest, move
from cellbycell.tycoon.pictures.board import Board, side_by_side

_N = 6
_TALL = Forest([[1] * _N] * _N)  # every neighbour counts
_CELLS = set(product(range(_N), range(_N)))
_FIRST_FED = {(2, 1), (2, 2), (3, 1), (3, 2)}
_RIGHT = 1  # the number of the direction →


def _count_boosts(cells: Set[Cell]) -> int:
    return sum(len(living_diagonals(_TALL, cell)) for cell in cells)


def _draw_boosts(panel: Panel, title: str, fed: Set[Cell]) -> Board:
    """Write in each cell the boost that it would get, and colour the cells that do get it."""
    panel.heading((4, 10), title)
    board = Board(panel, (4, 26), 44, _N, _N)
    board.fill(
        [[tint(BLUE, 0.25) if (r, c) in fed else PAPER for c in range(_N)] for r in range(_N)]
    )
    board.lines()
    for r, c in sorted(_CELLS):
        boost = _count_boosts({(r, c)})
        if (r, c) in fed:
            panel.text(board.centre(r, c), f"+{boost}", 15, INK, bold=True)
        else:
            panel.text(board.centre(r, c), str(boost), 13, MUTED)
    return board


@rebuildable
def two_years() -> Explorer:
    """The trees that a tall forest feeds in two years running, with a slider for the move."""

    def draw(sheet: Sheet, state: State) -> str:
        # The trees that were fed get no nutrient, and that hole moves with the nutrients.
        hole = move(replace(_TALL, nutrients=_FIRST_FED), _RIGHT, state["distance"]).nutrients
        first = _count_boosts(_FIRST_FED)
        missed = _count_boosts(hole)
        whole = _count_boosts(_CELLS)
        _draw_boosts(sheet.panel(272), tr("Year 1 boosts: {first}", first=first), _FIRST_FED)
        title = tr("Year 2 boosts: {whole} − {missed}", whole=whole, missed=missed)
        board = _draw_boosts(sheet.panel(272), title, _CELLS - hole)
        board.draw_route(min(_FIRST_FED), _RIGHT, state["distance"])
        return tr(
            "Blue trees are fed. Year 2 feeds all but a hole, which has moved {distance} to the "
            "right. The two years' boosts are {first} + {whole} − {missed} = {both}.",
            distance=state["distance"],
            first=first,
            whole=whole,
            missed=missed,
            both=first + whole - missed,
        )

    distance = Slider(name="distance", label=tr("distance"), low=1, high=_N, start=2)
    return Explorer(tr("The boosts of two years"), 294, draw, [distance])


def _boost_from(threshold: int, before: Forest, *, in_place: bool) -> Forest:
    """A Boost that counts neighbours of height `threshold` or more, top row first."""
    heights = [row[:] for row in before.heights]
    seen = heights if in_place else before.heights
    for r, c in sorted(before.fed):
        for i, j in living_diagonals(before, (r, c)):
            if seen[i][j] >= threshold:
                heights[r][c] += 1
    return replace(before, heights=heights)


def _draw_number_line(panel: Panel, threshold: int) -> None:
    """Where a neighbour's height can be during Boost, and the line past which it counts."""

    def x_of(height: float) -> float:
        return 120 + 62 * height

    unfed_y, fed_y, axis_y = 74, 118, 152
    line_x = x_of(threshold - 0.5)
    panel.heading((4, 10), tr("A neighbour's height during Boost"))
    panel.box((line_x, 28), (346 - line_x, 112), tint(GREEN, 0.14))
    panel.line([(line_x, 28), (line_x, 140)], INK, 1.5, dashed=True)
    panel.text((line_x - 8, 41), tr("does not count"), 12, MUTED, "right")
    panel.text((line_x + 8, 41), tr("counts"), 12, MUTED, "left")
    panel.text((4, unfed_y), tr("not fed: stays"), 13, INK, "left")
    panel.text((4, fed_y), tr("fed: may grow"), 13, BLUE, "left")
    for height in range(4):
        panel.dot((x_of(height), unfed_y), 5, INK)
        panel.text((x_of(height), axis_y), str(height), 13, MUTED)
    for height in range(1, 4):
        crosses_line = height + 1 == threshold
        panel.dot((x_of(height), fed_y), 5, BLUE)
        tip = min(x_of(height + 1) - 8, 342)
        panel.arrow((x_of(height) + 7, fed_y), (tip, fed_y), RED if crosses_line else BLUE)


@rebuildable
def buffer_proof() -> Explorer:
    """Boost in place and with a buffer, with a slider for the height at which a tree counts."""
    before = Forest([[2, 0, 0], [0, 1, 0], [0, 0, 1]], fed={(1, 1), (2, 2)})

    def draw(sheet: Sheet, state: State) -> str:
        threshold = state["threshold"]
        _draw_number_line(sheet.panel(), threshold)
        in_place = _boost_from(threshold, before, in_place=True)
        buffered = _boost_from(threshold, before, in_place=False)
        board, _ = side_by_side(
            sheet, (tr("In place"), in_place, before), (tr("With a buffer"), buffered, before)
        )
        cells = differing(buffered, in_place)
        board.frames(cells, RED, 3)
        if not cells:
            return tr("No height can cross the dashed line, so the two grids agree.")
        return tr(
            "A fed tree can cross the dashed line. The middle tree does, "
            "so in place the tree at {cell} counts it, and grows by mistake.",
            cell=cells[0],
        )

    slider = Slider(name="threshold", label=tr("counts from"), low=1, high=2, start=1)
    return Explorer(tr("Boost needs no buffer"), 187, draw, [slider])
