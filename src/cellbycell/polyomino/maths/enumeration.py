"""The shapes themselves, found by brute force. Nothing here uses the recurrence."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from cellbycell.inputs.numbers import whole

Square = tuple[int, int]  # (row, column)
Shape = frozenset[Square]
Row = tuple[int, int]  # (leftmost column, width)

MAX_SQUARES = 11


def to_corner(squares: Collection[Square]) -> Shape:
    """Slide the squares up and left as far as they go, so that copies of a shape are equal."""
    top = min(r for r, _ in squares)
    left = min(c for _, c in squares)
    return frozenset((r - top, c - left) for r, c in squares)


def _grow(pieces: Iterable[Shape]) -> set[Shape]:
    """Every polyomino that is one of these with one more square."""
    larger = set()
    for piece in pieces:
        for r, c in piece:
            for neighbour in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if neighbour not in piece:
                    larger.add(to_corner(piece | {neighbour}))
    return larger


def all_polyominoes(n: int) -> list[Shape]:
    """Every polyomino of n squares, in order of the widths of its rows."""
    n = whole(n, "n", 1, MAX_SQUARES)
    pieces = {frozenset({(0, 0)})}
    for _ in range(n - 1):
        pieces = _grow(pieces)
    return sorted(pieces, key=lambda piece: (widths(piece), sorted(piece)))


def columns_by_row(shape: Collection[Square]) -> list[set[int]]:
    """For each row from the top, the set of its columns."""
    rows = defaultdict(set)
    for r, c in shape:
        rows[r].add(c)
    return [rows[r] for r in sorted(rows)]


def widths(shape: Collection[Square]) -> list[int]:
    """How many squares each row holds, from the top."""
    return [len(row) for row in columns_by_row(shape)]


def rows_unbroken(shape: Collection[Square]) -> bool:
    """Does every row hold all the columns from its first to its last?"""
    return all(len(row) == max(row) - min(row) + 1 for row in columns_by_row(shape))


def shapes(n: int) -> list[Shape]:
    """The shapes that the problem counts, each a set of (row, column) squares."""
    return [piece for piece in all_polyominoes(n) if rows_unbroken(piece)]


def from_rows(rows: Iterable[Row]) -> Shape:
    """The shape that has these rows, from the top."""
    squares = set()
    for r, (left, width) in enumerate(rows):
        for c in range(left, left + width):
            squares.add((r, c))
    return to_corner(squares)
