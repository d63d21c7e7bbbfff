"""The one way that chapter 3 draws a shape, and the colours of its rows."""

from collections.abc import Sequence, Set

from cellbycell.display.palette import BLUE, GREEN, ORANGE, Colour, tint
from cellbycell.display.sheet import Panel, Point
from cellbycell.polyomino.maths.enumeration import Square

TOP_ROW = ORANGE
SECOND_ROW = tint(BLUE, 0.75)
OTHER_ROWS = tint(GREEN, 0.7)
TOP_TWO_ROWS = (TOP_ROW, SECOND_ROW)

FILLED = 0.94  # how much of its column a square covers; the rest is the gap between squares


def count_rows(shape: Set[Square]) -> int:
    """The height of a shape whose top row is row 0."""
    return 1 + max(r for r, _ in shape)


def count_columns(shape: Set[Square]) -> int:
    """The width of a shape whose leftmost column is column 0."""
    return 1 + max(c for _, c in shape)


def square_corner(top_middle: Point, shape: Set[Square], size: float, square: Square) -> Point:
    """Where `draw_shape` puts the top left corner of one square."""
    middle, top = top_middle
    left = middle - count_columns(shape) * size / 2
    r, c = square
    return left + c * size, top + r * size


def draw_shape(
    panel: Panel,
    top_middle: Point,
    shape: Set[Square],
    size: float,
    row_colours: Sequence[Colour] = (),
) -> None:
    """Draw squares of `size` pixels. The rows take these colours from the top, and then green."""
    left, top = square_corner(top_middle, shape, size, (0, 0))
    side = size * FILLED
    for r, c in sorted(shape):
        colour = row_colours[r] if r < len(row_colours) else OTHER_ROWS
        panel.box((left + c * size, top + r * size), (side, side), colour)
