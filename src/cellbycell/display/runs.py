"""Copy a reader's grids, whatever they hold, into lists of plain values that survive JSON."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Set, Sized
from decimal import Decimal
from itertools import islice
from math import isfinite
from numbers import Integral, Real
from typing import Any

from cellbycell.errors import InputError
from cellbycell.language import tr

MOST_GRIDS = 1_000
LONGEST_SIDE = 60
_LARGEST_PLAIN_INTEGER = 10**300  # a larger one could not become a float, to be shaded

Grids = Iterable[Iterable[Iterable[object]]]
Value = int | float | str
Table = list[list[Value]]
Run = list[Table]


def _simplify(item: Any) -> Value:
    """Equal contents give equal values, in a list or a tuple, and in a set of any order."""
    if hasattr(item, "tolist"):  # NumPy's
        item = item.tolist()
    if isinstance(item, Integral):
        number = int(item)
        if abs(number) < _LARGEST_PLAIN_INTEGER:
            return number
        return str(Decimal(number))  # `str` alone refuses an integer of thousands of digits
    if isinstance(item, Real) and isfinite(item):
        return float(item)
    if isinstance(item, Set | Mapping):
        members = item.items() if isinstance(item, Mapping) else item
        return "{" + ", ".join(sorted(str(_simplify(member)) for member in members)) + "}"
    if isinstance(item, Collection) and not isinstance(item, str):
        return "[" + ", ".join(str(_simplify(member)) for member in item) + "]"
    if str(item) == object.__repr__(item):  # only its address, which says nothing of what it holds
        return str(getattr(item, "__dict__", item))
    return str(item)


def _matrix_to_lists(things: Any, most_rows: int) -> Any:
    """A two-dimensional array as lists, cut off just past the limits. Anything else as it is.

    A loop over a NumPy or sympy matrix would give matrices, or single entries, in place of rows.
    """
    if hasattr(things, "tolist") and len(getattr(things, "shape", ())) == 2:
        return things[: most_rows + 1, : LONGEST_SIDE + 1].tolist()
    return things


def _iterate(things: Any, most: int) -> Iterator[Any]:
    """The first items, and one more than `most` if there are more. The rest is never read."""
    # A loop would give a dict's keys, and a set's items in no order.
    if isinstance(things, Set) or hasattr(things, "keys") or not isinstance(things, Iterable):
        kind = type(things).__name__
        raise TypeError(tr("Found type {kind}, not a list. For one grid: steps([grid])", kind=kind))
    return islice(_matrix_to_lists(things, most), most + 1)


def _copy_grid(grid: Any, step: int) -> Table:
    if isinstance(grid, str):
        raise TypeError(tr("A string is not a grid. For one grid, write steps([grid])."))
    rows = [list(_iterate(row, LONGEST_SIDE)) for row in _iterate(grid, LONGEST_SIDE)]
    if not (1 <= len(rows) <= LONGEST_SIDE and 1 <= len(rows[0]) <= LONGEST_SIDE):
        raise InputError(tr("Step {step} must have from 1 to 60 rows and columns.", step=step))
    for r, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise InputError(tr("Step {step}: rows 0 and {r} differ in length.", step=step, r=r))
    return [[_simplify(item) for item in row] for row in rows]


def copy_run(grids: Grids) -> Run:
    """Each grid is copied as it arrives, so a generator may yield one that it keeps changing."""
    refusal = InputError(tr("steps takes from 1 to 1,000 grids."))
    arriving = _iterate(grids, MOST_GRIDS)
    if isinstance(grids, Sized) and len(grids) > MOST_GRIDS:
        raise refusal
    run = [_copy_grid(grid, step) for step, grid in enumerate(arriving)]
    if not 1 <= len(run) <= MOST_GRIDS:
        raise refusal
    return run
