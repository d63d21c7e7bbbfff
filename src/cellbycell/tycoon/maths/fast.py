"""The same simulation on whole arrays, for when only the total matters.

A year lowers a tree by at most 2 and raises it by at most 5, and the rules never ask
more of a height than whether it reaches 2. So for the next 36 years a tree of 72 acts
like any taller one and stays under 256. Each batch of 36 years therefore runs in single
bytes, on heights clipped to 72, and its changes are then added to the real heights.
"""

from itertools import islice
from typing import TYPE_CHECKING

from cellbycell.tycoon.maths.arguments import Moves, Rows, checked_moves
from cellbycell.tycoon.maths.solvers import DIRECTIONS, planted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_BATCH_YEARS = 36
_CLIPPED_HEIGHT = 2 * _BATCH_YEARS


def _boost(grid: "NDArray[np.uint8]", fed: "NDArray[np.uint8]") -> None:
    """Boost in place. Both arrays have a border of zeros, so no diagonal needs a bounds check.

    With the rows laid end to end, the diagonals of cell i are i ± width ± 1: plain slices.
    """
    width = len(grid)
    cells = grid.ravel()
    living = (cells > 0).view("uint8")
    left_and_right = living[:-2] + living[2:]  # each cell's living neighbours in its own row
    from_row_above = left_and_right[: -2 * width]
    from_row_below = left_and_right[2 * width :]
    diagonals = from_row_above + from_row_below
    inside = slice(width + 1, -width - 1)  # from the first tree to the last
    cells[inside] += diagonals * fed.ravel()[inside]


def total_height(heights: Rows, moves: Moves) -> int:
    """The total height after one year for each `(direction, distance)` in `moves`."""
    import numpy as np  # here, so that the package imports without it

    forest = planted(heights)
    n = len(forest.heights)
    total = forest.total
    fits_64_bits = total < 2**62  # with room to grow
    real = np.array(forest.heights, dtype=np.int64 if fits_64_bits else object)
    # These two have a border of zeros, so the forest is their [1:-1, 1:-1].
    grid = np.zeros((n + 2, n + 2), dtype=np.uint8)
    fed = np.zeros((n + 2, n + 2), dtype=np.uint8)
    # The nutrients are kept in 2×2 copies of the grid, so any move is an n×n window on them.
    tiled = np.zeros((2 * n, 2 * n), dtype=bool)
    copies = tiled.reshape(2, n, 2, n)  # the same memory, as [copy down, row, copy across, column]
    for r, c in forest.nutrients:
        copies[:, r, :, c] = True

    remaining = checked_moves(moves)
    while batch := list(islice(remaining, _BATCH_YEARS)):
        clipped = np.minimum(real, _CLIPPED_HEIGHT).astype(np.int16)
        grid[1:-1, 1:-1] = clipped
        for direction, distance in batch:
            dr, dc = DIRECTIONS[direction]
            top = -dr * distance % n
            left = -dc * distance % n
            fed[1:-1, 1:-1] = tiled[top : top + n, left : left + n]  # Move
            grid += fed  # Feed
            _boost(grid, fed)
            cut = (grid >= 2) & ~fed.view(bool)
            grid -= 2 * cut.view(np.uint8)
            copies[:] = cut[1:-1, np.newaxis, 1:-1]  # the new nutrients, into all four copies
        change = grid[1:-1, 1:-1] - clipped
        real += change
        total += int(change.sum(dtype=np.int64))
    return total
