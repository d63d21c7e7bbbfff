"""The path of one nutrient in Move, as straight pieces that break where it crosses an edge."""

from cellbycell.tycoon.maths.solvers import DIRECTIONS, Cell

Place = tuple[float, float]  # a row and a column; whole numbers are the centre of a cell


def count_steps(distance: int, n: int) -> int:
    """The distance without its extra laps: from 1 to n."""
    return (distance - 1) % n + 1


def list_cells(start: Cell, direction: int, distance: int, n: int) -> list[Cell]:
    """The cells that a nutrient visits, first and last included. Extra laps are left out."""
    dr, dc = DIRECTIONS[direction]
    r, c = start
    steps = count_steps(distance, n)
    return [((r + dr * step) % n, (c + dc * step) % n) for step in range(steps + 1)]


def _wrap(place: float, n: int) -> float:
    """Bring a row or column that is one step off the grid back onto it."""
    if place < -0.5:
        return place + n
    if place > n - 0.5:
        return place - n
    return place


def _reach_edge(start: Place, dr: int, dc: int, n: int) -> Place:
    """Where a line from `start`, going this way, leaves the grid."""
    r, c = start
    gaps = []
    for place, change in (r, dr), (c, dc):
        if change > 0:
            gaps.append(n - 0.5 - place)
        elif change < 0:
            gaps.append(place + 0.5)
    return r + dr * min(gaps), c + dc * min(gaps)


def split_route(start: Place, direction: int, steps: int, n: int) -> list[tuple[Place, Place]]:
    """The two ends of each straight piece of the path, in the order of travel."""
    dr, dc = DIRECTIONS[direction]
    pieces = []
    beginning = here = start
    for _ in range(steps):
        r, c = here[0] + dr, here[1] + dc
        following = _wrap(r, n), _wrap(c, n)
        if following != (r, c):
            pieces.append((beginning, _reach_edge(here, dr, dc, n)))
            beginning = _reach_edge(following, -dr, -dc, n)
        here = following
    pieces.append((beginning, here))
    return pieces
