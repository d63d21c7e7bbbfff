"""The problem with any m in place of 3: a cell is mint when m divides row + column - 2.

Block k starts at the last mint of the first mk + 2 rows, and leads through the next m rows. Each
of those rows starts and ends like the row m above it, and has one more mint. So block 0 decides
the whole closed form.
"""

from dataclasses import dataclass

from cellbycell.chocolate.maths.triangle import Cell, cell_number

ROWS_BEFORE_BLOCK_0 = 2


@dataclass(frozen=True)
class Case:
    """One line of a `ClosedForm`. It applies if d <= slope·k + offset and no earlier line does."""

    slope: int
    offset: int
    shortfall: int  # m·n - a(n), in block 0


@dataclass(frozen=True)
class ClosedForm:
    """Mint n lies in block k, at d = n - i(k), where i(k) = k(m·k + linear) / 2 + first_start.

    Its cell is m·n - drift·k - shortfall, with the shortfall of the first case that holds.
    """

    m: int
    linear: int
    first_start: int
    drift: int
    cases: tuple[Case, ...]

    @property
    def square_constant(self) -> int:
        """The c for which i(k) <= n means (2m·k + linear)² <= 8m·n + c."""
        return self.linear**2 - 8 * self.m * self.first_start


def mint_columns(row: int, m: int) -> range:
    """The columns of this row's mints."""
    first = (1 - row) % m + 1  # the column from 1 to m for which m divides row + column - 2
    return range(first, row + 1, m)


def mints_in_rows(rows: int, m: int) -> list[Cell]:
    """The mints of the first rows, in order."""
    return [(row, column) for row in range(1, rows + 1) for column in mint_columns(row, m)]


def last_row_of_block(k: int, m: int) -> int:
    return ROWS_BEFORE_BLOCK_0 + m * (k + 1)


def _shortfall_in(row: int, m: int) -> int:
    """m·n - a(n), which is the same for all the mints of a row.

    A row that is too short to hold a mint is treated as if it went on to its first one.
    """
    n = len(mints_in_rows(row - 1, m)) + 1
    return m * n - cell_number(row, mint_columns(row, m).start)


def derive_closed_form(m: int) -> ClosedForm:
    """The closed form for this m, which is at least 2."""
    first_start = len(mints_in_rows(ROWS_BEFORE_BLOCK_0, m))
    cases = [Case(slope=0, offset=0, shortfall=_shortfall_in(ROWS_BEFORE_BLOCK_0, m))]
    length = 0  # the mints of block 0 so far
    # In block k each row has k more mints than in block 0, so a case's slope is its row count.
    for rows_passed in range(1, m + 1):
        row = ROWS_BEFORE_BLOCK_0 + rows_passed
        length += len(mint_columns(row, m))
        case = Case(slope=rows_passed, offset=length, shortfall=_shortfall_in(row, m))
        if case.shortfall == cases[-1].shortfall:
            cases.pop()  # the new case covers it
        cases.append(case)

    # Blocks 0 to k - 1 have length, length + m, ... mints: k(m·k + 2·length - m) / 2 in all.
    linear = 2 * length - m
    drift = cases[-1].shortfall - cases[0].shortfall
    return ClosedForm(m, linear, first_start, drift, tuple(cases))
