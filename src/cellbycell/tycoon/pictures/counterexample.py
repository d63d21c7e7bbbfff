"""The pictures of a case that the checker found."""

from dataclasses import dataclass, replace

from cellbycell.display.controls import State
from cellbycell.display.explorer import Explorer, figure
from cellbycell.display.palette import RED
from cellbycell.display.sheet import Sheet
from cellbycell.language import tr
from cellbycell.tycoon.maths.judge import Puzzle
from cellbycell.tycoon.maths.runs import differing
from cellbycell.tycoon.maths.solvers import Cell, Forest, move
from cellbycell.tycoon.pictures.board import ORIGIN, Board, side_by_side, step_towards
from cellbycell.tycoon.pictures.explorers import stepper
from cellbycell.tycoon.pictures.routes import list_cells

_DOT_RADIUS = 0.13  # as a part of the side of a cell
_LARGEST_SKETCH = 8  # two grids with a longer side would not fit across a terminal


def picture(puzzle: Puzzle) -> Explorer:
    """The right run, in the stepper."""
    run = stepper(*puzzle)

    def draw(sheet: Sheet, state: State) -> str:
        return f"{tr('This is the right run.')} {run.draw(sheet, state)}"

    return replace(run, draw=draw)


@dataclass(frozen=True)
class Route:
    """The move that one nutrient should make, and where the program sent it."""

    source: Cell
    direction: int
    distance: int
    own_landing: Cell  # which may be off the grid


@dataclass(frozen=True, kw_only=True)
class Difference:
    """The program's forest at its first wrong moment, and the right one."""

    before: Forest | None = None
    yours: Forest
    right: Forest
    route: Route | None = None

    def keep_only_route(self) -> "Difference":
        """The same, without any nutrient but the one whose route is drawn."""
        if not self.route or not self.before:
            return self
        before = replace(self.before, nutrients={self.route.source})
        right = move(before, self.route.direction, self.route.distance)
        yours = replace(right, nutrients={self.route.own_landing})
        return replace(self, before=before, yours=yours, right=right)

    def draw(self) -> Explorer:
        # Beside an arrow, another nutrient could be mistaken for the one that it follows.
        return figure(tr("The first difference"), 185, self.keep_only_route()._draw_boards)

    def sketch(self) -> list[str]:
        """Yours beside the right one, as lines of text for a terminal."""
        n = len(self.right.heights)
        if n > _LARGEST_SKETCH:
            return []
        lines = [tr("Left: yours. Right: as it should be. A star is a nutrient.")]
        for r in range(n):
            lines.append(f"{_sketch_row(self.yours, r)}  |{_sketch_row(self.right, r)}".rstrip())
        return lines

    def _draw_boards(self, sheet: Sheet) -> str:
        shown = [(tr("Yours"), self.yours, self.before), (tr("Should be"), self.right, self.before)]
        if self.before:
            shown.insert(0, (tr("Before"), self.before, None))
        *_, own_board, right_board = side_by_side(sheet, *shown)
        if self.route:
            return _draw_route(own_board, right_board, self.route)
        for board in own_board, right_board:
            board.frames(board.inside(differing(self.right, self.yours)), RED, 3)
        caption = tr("Dots are nutrients. Red frames mark differences.")
        if any(forest.fed for _, forest, _ in shown):
            caption += " " + tr("A blue frame is a fed tree.")
        return caption


def _draw_route(own_board: Board, right_board: Board, route: Route) -> str:
    """Follow one nutrient on both boards, and return the caption."""
    *_, goal = list_cells(route.source, route.direction, route.distance, right_board.rows)
    for board, landing in (own_board, route.own_landing), (right_board, goal):
        board.frames(board.inside([landing]), RED, 3)
        board.mark(ORIGIN, [route.source])
        if landing != route.source:
            _draw_straight_arrow(board, route.source, landing)
    return tr(
        "Only the nutrient from {cell} is shown. "
        "An arrow points straight to where it lands, even if it gets there by wrapping.",
        cell=route.source,
    )


def _draw_straight_arrow(board: Board, start: Cell, end: Cell) -> None:
    """It is straight because we saw where the program's nutrient ended, but not its route."""
    tail = board.centre(start[0] + board.spot, start[1] + board.spot)
    # An arrow to a cell that is off the grid stops at the edge.
    near_edge, far_edge = -0.5, board.rows - 0.5
    row, column = (min(max(index + board.spot, near_edge), far_edge) for index in end)
    tip = step_towards(board.centre(row, column), tail, _DOT_RADIUS * board.cell)
    board.panel.arrow(tail, tip, RED, 1.5)


def _sketch_row(forest: Forest, r: int) -> str:
    cells = []
    for c, height in enumerate(forest.heights[r]):
        star = "*" if (r, c) in forest.nutrients else " "
        cells.append(f"{height:>3}{star}")
    return "".join(cells)
