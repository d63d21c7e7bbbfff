"""The one picture of a forest that the whole chapter uses.

Green is height, orange a nutrient, blue a fed tree and what makes it grow, and red a mistake.
"""

from collections.abc import Collection, Iterable
from math import dist

from cellbycell.display.grid import Grid, shade
from cellbycell.display.palette import BLUE, INK, MUTED, ORANGE, RED, Colour
from cellbycell.display.sheet import PANEL, Panel, Point, Sheet
from cellbycell.language import msgid, signed, tr
from cellbycell.tycoon.maths.runs import living_diagonals
from cellbycell.tycoon.maths.solvers import Cell, Forest
from cellbycell.tycoon.pictures.routes import count_steps, list_cells, split_route
from cellbycell.tycoon.pictures.story import changes

# The marks that a board can carry. Each is named by its line in the key.
NUTRIENT = msgid("nutrient")
ORIGIN = msgid("nutrient before Move")
FED = msgid("fed this year")
DIFFERS = msgid("differs")
CHOSEN = msgid("chosen tree")
COUNTED = msgid("this diagonal counts")
_FRAME_COLOURS = {FED: BLUE, DIFFERS: RED, CHOSEN: INK}

_FEW_NUTRIENTS = 4  # if there are more, only the first gets an arrow
_ARROW_HEAD = 7  # its length, in pixels
LEAST_DARKEST_HEIGHT = 9  # no lower tree gets the darkest green, even in a forest of low trees

Shown = tuple[str, Forest, Forest | None]  # a title, a forest, and the forest before it


def _draw_symbol(panel: Panel, meaning: str, at: Point, radius: float = 5) -> None:
    x, y = at
    if meaning == NUTRIENT:
        panel.dot(at, radius, ORANGE, INK, 0.7)
    elif meaning == ORIGIN:  # a ring, wide enough to show round a nutrient that lands in it
        panel.dot(at, 1.25 * radius, edge=ORANGE, width=1.5)
    elif meaning == COUNTED:
        panel.polygon([(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)], BLUE)
    else:
        corner = x - radius, y - radius
        panel.box(corner, (2 * radius, 2 * radius), edge=_FRAME_COLOURS[meaning], width=2)


def draw_key(panel: Panel, at: Point, meanings: Iterable[str]) -> None:
    """Say what the marks mean, one under another."""
    left, top = at
    for line, meaning in enumerate(meanings):
        y = top + 20 * line
        _draw_symbol(panel, meaning, (left + 8, y))
        panel.text((left + 19, y), tr(meaning), 12, MUTED, "left")


def add_key_panel(sheet: Sheet, meanings: Collection[str]) -> None:
    draw_key(sheet.panel(165, 20 * len(meanings) + 4), (0, 12), meanings)


class Board(Grid):
    """A grid for a forest. The smaller its cells, the less it says in each."""

    # A nutrient is drawn this far below, and right of, the centre of its cell, clear of the height.
    spot = 0.3

    @property
    def has_room_for_marks(self) -> bool:
        return self.cell >= 32

    @property
    def has_room_for_heights(self) -> bool:
        return max(self.rows, self.columns) <= 15

    @property
    def _symbol_radius(self) -> float:
        return min(6, 0.13 * self.cell)

    def inside(self, cells: Iterable[Cell]) -> list[Cell]:
        """Those of the cells that are on the grid."""
        return [(r, c) for r, c in cells if 0 <= r < self.rows and 0 <= c < self.columns]

    def draw_forest(self, forest: Forest, before: Forest | None, tallest: int) -> None:
        """Heights, nutrients and fed trees, and each change of height since `before`."""
        self.fill(self._choose_colours(forest, tallest))
        self.lines()
        if not self.has_room_for_heights:
            return
        if self.has_room_for_marks:
            self.frames(self.inside(forest.fed), BLUE, 2)
            self.mark(NUTRIENT, forest.nutrients)
            self.labels(forest.heights, down=0.08)
            if before:
                self._write_changes(before, forest)
        else:
            self.frames(self.inside(forest.fed), BLUE, 1)
            centres = [self.centre(r, c) for r, c in sorted(self.inside(forest.nutrients))]
            self.panel.spots(centres, 0.45 * self.cell, ORANGE)
            self.labels(forest.heights)

    def _choose_colours(self, forest: Forest, tallest: int) -> list[list[Colour]]:
        """Each cell's shade of green. In a large forest, colour also stands in for the marks."""
        shades = {height: shade(height, tallest) for height in set().union(*forest.heights)}
        colours = [[shades[height] for height in row] for row in forest.heights]
        if not self.has_room_for_heights:
            for r, c in self.inside(forest.fed):
                colours[r][c] = BLUE
            for r, c in self.inside(forest.nutrients):
                colours[r][c] = ORANGE
        return colours

    def _write_changes(self, before: Forest, after: Forest) -> None:
        size = min(14, round(4.4 + 0.2 * self.cell))  # 11 in the smallest cell that has marks
        for (r, c), change in changes(before, after).items():
            at = self.centre(r - 0.26, c)
            if change > 0:
                self.panel.text(at, f"+{change}", size, BLUE, bold=True)
            else:
                self.panel.text(at, signed(change), size, INK, bold=True)

    def mark(self, meaning: str, cells: Iterable[Cell]) -> None:
        """A symbol at the nutrient's spot in each of these cells."""
        for r, c in sorted(self.inside(cells)):
            at = self.centre(r + self.spot, c + self.spot)
            _draw_symbol(self.panel, meaning, at, self._symbol_radius)

    def point_at(self, r: int, c: int) -> None:
        """Frame a tree. In a large forest, also draw lines along its row and its column."""
        if not self.has_room_for_heights:
            self.panel.line([self.centre(r, -0.5), self.centre(r, self.columns - 0.5)])
            self.panel.line([self.centre(-0.5, c), self.centre(self.rows - 0.5, c)])
        self.panel.box(self.centre(r - 0.5, c - 0.5), (self.cell, self.cell), edge=INK, width=2)

    def draw_move(self, start: Cell, direction: int, distance: int, colour: Colour = INK) -> None:
        """A ring on `start`, and an arrow to where its nutrient lands. It breaks at each edge."""
        self.mark(ORIGIN, [start])
        self.draw_route(start, direction, distance, colour)

    def draw_route(self, start: Cell, direction: int, distance: int, colour: Colour = INK) -> None:
        """The arrow of `draw_move` alone."""
        place = start[0] + self.spot, start[1] + self.spot
        pieces = split_route(place, direction, count_steps(distance, self.rows), self.rows)
        for number, (beginning, end) in enumerate(pieces, 1):
            tail, tip = self.centre(*beginning), self.centre(*end)
            if number == len(pieces):
                # Stop short of the dot, as far as that leaves room for the arrow's head.
                spare = max(0, dist(tail, tip) - _ARROW_HEAD)
                tip = step_towards(tip, tail, min(self._symbol_radius, spare))
            self.panel.arrow(tail, tip, colour, 1.5)

    def explain_move(self, before: Forest, direction: int, distance: int) -> None:
        """A ring on each cell that a nutrient left, and a few arrows that share no cell."""
        self.mark(ORIGIN, before.nutrients)
        crossed: set[Cell] = set()
        starts = sorted(before.nutrients)
        if len(starts) > _FEW_NUTRIENTS:
            starts = starts[:1]
        for start in starts:
            route = list_cells(start, direction, distance, self.rows)
            if crossed.isdisjoint(route):
                self.draw_route(start, direction, distance)
                crossed.update(route)

    def explain_boost(self, before: Forest) -> None:
        """In each fed tree, a diamond in the corner of each diagonal that counts."""
        for r, c in sorted(before.fed):
            for i, j in living_diagonals(before, (r, c)):
                corner = self.centre(r + 0.35 * (i - r), c + 0.35 * (j - c))
                _draw_symbol(self.panel, COUNTED, corner, 0.65 * self._symbol_radius)

    def explain(self, phase: str, before: Forest, move: tuple[int, int]) -> list[str]:
        """Add the marks that explain a phase, and return all the marks that the key must list."""
        if self.has_room_for_marks and phase == "Move":
            self.explain_move(before, *move)
            return [NUTRIENT, ORIGIN]
        if self.has_room_for_marks and phase == "Boost":
            self.explain_boost(before)
            return [FED, COUNTED]
        return [NUTRIENT, FED]


class BareBoard(Board):
    """A board with no heights on it, so that nutrients can stand in the middle of their cells."""

    spot = 0


def step_towards(start: Point, goal: Point, pixels: float) -> Point:
    """The point that lies so many pixels from `start`, on the way to `goal`."""
    share = pixels / dist(start, goal)
    return start[0] + share * (goal[0] - start[0]), start[1] + share * (goal[1] - start[1])


def side_by_side(sheet: Sheet, *shown: Shown, cell: float = 46) -> list[Board]:
    """A panel for each forest, with cells of at most this size. Small ones pair up on a phone."""
    grids = [forest.heights for _, forest, _ in shown]
    rows = max(len(grid) for grid in grids)
    columns = max(len(grid[0]) for grid in grids)
    tallest = max(LEAST_DARKEST_HEIGHT, *(max(row) for grid in grids for row in grid))
    cell = min(cell, (PANEL - 25) / max(rows, columns))
    width = max(165, round(25 + columns * cell))
    height = round(46 + rows * cell)
    boards = []
    for title, forest, before in shown:
        panel = sheet.panel(width, height)
        panel.heading((23, 10), title)
        board = Board(panel, (23, 42), cell, len(forest.heights), len(forest.heights[0]))
        board.draw_forest(forest, before, tallest)
        board.indices()
        boards.append(board)
    return boards
