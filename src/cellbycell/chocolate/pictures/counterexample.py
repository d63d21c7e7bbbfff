"""The picture in the checker's report of a wrong answer."""

from cellbycell.chocolate.maths.row_rule import mint_columns
from cellbycell.chocolate.maths.solvers import nth_mint
from cellbycell.chocolate.maths.triangle import Cell, cell_at, cell_number
from cellbycell.chocolate.pictures.honeycomb import MINT, Honeycomb
from cellbycell.display.explorer import Explorer, figure
from cellbycell.display.palette import MUTED, ORANGE, PAPER
from cellbycell.display.sheet import PANEL, Sheet
from cellbycell.language import tr

# The cells that are drawn, counted from the answer: {rows down: columns across}.
_NEARBY = {-1: range(-3, 3), 0: range(-3, 4), 1: range(-2, 4)}


def _draw_cell(comb: Honeycomb, place: Cell, cell: Cell, answer: int) -> None:
    """Draw this cell of the triangle at that place in the honeycomb."""
    row, column = cell
    number = cell_number(row, column)
    is_mint = column in mint_columns(row, 3)
    fill = MINT if is_mint else PAPER
    if number == answer:
        fill = ORANGE
    comb.draw_hexagon(place, fill, MUTED)
    text = str(number) if number < 10**4 else f"…{number % 100:02}"
    comb.write(place, text, bold=is_mint)


def failing_query(queries: list[int]) -> Explorer:
    """The cells round the last query's answer."""
    n = queries[-1]
    answer = nth_mint(n)
    row, column = cell_at(answer)

    def draw(sheet: Sheet) -> str:
        comb = Honeycomb(sheet.panel(), (PANEL / 2, 68), 44)  # the answer takes the apex's place
        for down, offsets in _NEARBY.items():
            for across in offsets:
                if 1 <= column + across <= row + down:
                    _draw_cell(comb, (1 + down, 1 + across), (row + down, column + across), answer)
        return tr("Mint {n} is cell {cell}, in row {row}. It is orange.", n=n, cell=answer, row=row)

    return figure(tr("The failing query"), 136, draw)
