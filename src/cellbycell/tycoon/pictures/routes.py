"""The path of one nutrient in Move, as straight pieces that break where it crosses an edge."""

from itertools import pairwise

from cellbycell.tycoon.maths.solvers import DIRECTIONS, Cell

Place = tuple[float, float]  # a row and a column; whole numbers are the centre of a cell
SPOT = 0.3  # a nutrient is drawn this far below, and right of, the centre of its cell


def list_cells(start: Cell, direction: int, distance: int, n: int) -> list[Cell]:
    """The cells that a nutrient visits, first and last included. Extra laps are left out."""
    dr, dc = DIRECTIONS[direction]
    r, c = start
    steps = (distance - 1) % n + 1
    return [((r + dr * step) % n, (c + dc * step) % n) for step in range(steps + 1)]


def _find_spot(cell: Cell) -> Place:
    return cell[0] + SPOT, cell[1] + SPOT


def _reach_edge(cell: Cell, dr: int, dc: int, n: int) -> Place:
    """Where a line from the cell's nutrient, going this way, leaves the grid."""
    r, c = _find_spot(cell)
    gaps = []
    for place, change in (r, dr), (c, dc):
        if change > 0:
            gaps.append(n - 0.5 - place)
        elif change < 0:
            gaps.append(place + 0.5)
    return r + dr * min(gaps), c + dc * min(gaps)


def split_route(start: Cell, direction: int, distance: int, n: int) -> list[tuple[Place, Place]]:
    """The two ends of each straight piece of the path, in the order of travel."""
    dr, dc = DIRECTIONS[direction]
    cells = list_cells(start, direction, distance, n)
    pieces = []
    beginning = _find_spot(start)
    for (r, c), following in pairwise(cells):
        if following != (r + dr, c + dc):  # this step wraps
            pieces.append((beginning, _reach_edge((r, c), dr, dc, n)))
            beginning = _reach_edge(following, -dr, -dc, n)
    pieces.append((beginning, _find_spot(cells[-1])))
    return pieces
