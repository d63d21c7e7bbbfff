"""What is special about the n at which a program first goes wrong.

These are facts about n. They name no cause, since the same n can be wrong for many reasons.
"""

from cellbycell.chocolate.maths.solvers import nth_mint
from cellbycell.chocolate.maths.triangle import row_of
from cellbycell.language import tr

_BITS = (31, 32, 53)  # of an int, an unsigned int and a float
_A_FEW = 4  # a number that outgrows its type may still be right for a value or two


def _values_computed(n: int) -> dict[str, int]:
    """The numbers that a program is likely to compute on its way to a(n), by name."""
    return {"n": n, "a(n)": nth_mint(n), "3n": 3 * n, "6n": 6 * n, "24n": 24 * n}


def _describe_size(n: int) -> str:
    """A sentence about a power of 2 that was crossed just before this n, or ""."""
    earlier = _values_computed(max(1, n - _A_FEW))
    for name, value in _values_computed(n).items():
        for bits in _BITS:
            if earlier[name] < 2**bits <= value:
                return tr(
                    "There {value} has passed 2^{bits}, but only just.", value=name, bits=bits
                )
    return ""


def _describe_place(n: int) -> str:
    """A sentence saying that mint n is at an end of its row, or ""."""
    row = row_of(nth_mint(n))
    if row_of(nth_mint(n + 1)) > row:
        return tr("It is the last mint of row {row:,}.", row=row)
    if row_of(nth_mint(n - 1)) < row:  # n is not 1, which ends its row
        return tr("It is the first mint of row {row:,}.", row=row)
    return ""


def describe_landmarks(n: int) -> str:
    """The sentences that are true of this n, or "" if nothing is special about it."""
    return f"{_describe_size(n)} {_describe_place(n)}".strip()
