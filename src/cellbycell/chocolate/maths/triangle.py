"""The triangle of cells, and its colouring rule. Rows and columns count from 1."""

from collections import deque
from math import isqrt

from cellbycell.inputs.numbers import whole

Cell = tuple[int, int]  # (row, column)
Route = tuple[Cell, ...]

# The six neighbours as (change of row, change of column), clockwise from the east.
STEPS = ((0, 1), (1, 1), (1, 0), (0, -1), (-1, -1), (-1, 0))
MAX_ROWS = 2_000


def cell_number(row: int, column: int) -> int:
    """A cell's number: the cells in the rows above it, plus its column."""
    return row * (row - 1) // 2 + column


def row_of(number: int) -> int:
    """The row that holds the cell with this number."""
    return (1 + isqrt(8 * number - 7)) // 2


def cell_at(number: int) -> Cell:
    """The row and column of the cell with this number."""
    row = row_of(number)
    return row, number - cell_number(row, 0)


def all_cells(rows: int) -> list[Cell]:
    """The cells of the first rows, in the order of their numbers."""
    return [(row, column) for row in range(1, rows + 1) for column in range(1, row + 1)]


def step_from(cell: Cell, direction: int) -> Cell:
    """The neighbour in this direction, an index into STEPS that wraps round."""
    down, across = STEPS[direction % len(STEPS)]
    return cell[0] + down, cell[1] + across


def find_mints(rows: int) -> dict[Cell, Route]:
    """Every mint cell in the order found, with the step-turn-step route that found it."""

    def is_inside(cell: Cell) -> bool:
        row, column = cell
        return 1 <= column <= row <= rows

    apex = (1, 1)
    routes: dict[Cell, Route] = {apex: (apex,)}
    to_visit = deque([apex])
    while to_visit:
        start = to_visit.popleft()
        for direction in range(len(STEPS)):
            middle = step_from(start, direction)
            for turn in -1, 1:
                end = step_from(middle, direction + turn)
                if end not in routes and is_inside(middle) and is_inside(end):
                    routes[end] = (start, middle, end)
                    to_visit.append(end)
    return routes


def flood_fill(rows: int) -> list[int]:
    """The numbers of the mint cells in the first `rows` rows, from the colouring rule alone."""
    rows = whole(rows, "rows", 1, MAX_ROWS)
    return sorted(cell_number(row, column) for row, column in find_mints(rows))
