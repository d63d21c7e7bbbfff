"""Pictures of which cells are mint: the colouring rule, and the row rule that follows from it."""

from cellbycell.chocolate.maths.row_rule import mint_columns
from cellbycell.chocolate.maths.triangle import (
    STEPS,
    Cell,
    Route,
    all_cells,
    cell_number,
    find_mints,
    flood_fill,
    step_from,
)
from cellbycell.chocolate.pictures.honeycomb import MINT, Honeycomb, apex_to_last_row
from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, figure, rebuildable
from cellbycell.display.palette import GREEN, ORANGE, PAPER, RULE
from cellbycell.display.sheet import PANEL, Sheet
from cellbycell.inputs.numbers import whole
from cellbycell.language import listed, signed, tr

_FIRST_MOVE = ((1, 1), (2, 2), (3, 2))  # from cell 1, through cell 3, to cell 5


def triangle(rows: int = 9) -> Explorer:
    """The numbered hexagons, with the mint ones coloured."""
    rows = whole(rows, "rows", 1, 24)
    cell_width = 34 if rows <= 10 else 26  # past 13 rows, a phone scrolls

    def draw(sheet: Sheet) -> str:
        mints = find_mints(rows)
        panel = sheet.panel(rows * cell_width + 8)
        comb = Honeycomb(panel, (panel.width / 2, 24), cell_width)
        comb.draw_cells(rows, mints)
        comb.write_cell_numbers(rows, mints)
        if rows >= 3:
            comb.draw_route(_FIRST_MOVE)
        return tr("The mint cells, in bold, are {cells}.", cells=listed(flood_fill(rows)))

    return figure(tr("The chocolate triangle"), 48 + apex_to_last_row(rows, cell_width), draw)


@rebuildable
def rule() -> Explorer:
    """The flood fill, one new mint cell at a time."""
    rows = 8
    routes = list(find_mints(rows).values())

    def draw(sheet: Sheet, state: State) -> str:
        routes_so_far = routes[: state["move"] + 1]
        found = [route[-1] for route in routes_so_far]
        comb = Honeycomb(sheet.panel(), (PANEL / 2, 30), 42)
        comb.draw_cells(rows, found)
        comb.draw_hexagon(found[-1], edge=ORANGE, width=4)
        comb.write_cell_numbers(rows, found)
        comb.draw_route(routes_so_far[-1])
        if state["move"] == 0:
            return tr("At the start, only cell 1 is mint.")
        a, b, c = (cell_number(*cell) for cell in routes_so_far[-1])
        return tr("From cell {a}, step to {b}, turn and step to {c}: a new mint.", a=a, b=b, c=c)

    move = Slider(name="move", label=tr("move"), low=0, high=len(routes) - 1, start=1)
    return Explorer(tr("The colouring rule"), 314, draw, [move], timeline=["move"])


def moves() -> Explorer:
    """The six steps, and the six moves made of two of them, as changes of (row, column)."""
    six_moves = [step_from(step, direction + 1) for direction, step in enumerate(STEPS)]

    def draw(sheet: Sheet) -> str:
        comb = Honeycomb(sheet.panel(), (PANEL / 2, 178), 76)
        for down, across in (*STEPS, (0, 0), *six_moves):
            cell = (1 + down, 1 + across)  # the honeycomb's apex is in the middle of the picture
            is_mint = (down, across) not in STEPS
            if is_mint:
                comb.draw_hexagon(cell, MINT, GREEN)
            else:
                comb.draw_hexagon(cell, PAPER, RULE)
            comb.write(cell, f"({signed(down)}, {signed(across)})", bold=is_mint)
        comb.draw_route(_FIRST_MOVE)
        return tr("From the centre, six steps reach white cells, and six moves reach mints.")

    return figure(tr("Steps and moves"), 356, draw)


def _write_remainders(comb: Honeycomb, rows: int) -> None:
    for row, column in all_cells(rows):
        remainder = (row + column) % 3
        comb.write((row, column), str(remainder), bold=remainder == 2)


def remainders(rows: int = 9) -> Explorer:
    """Each cell's (row + column) mod 3."""
    rows = whole(rows, "rows", 1, 12)
    cell_width = min(28, 288 / rows)

    def draw(sheet: Sheet) -> str:
        comb = Honeycomb(sheet.panel(), (194, 36), cell_width)
        comb.write_row_numbers(rows)
        comb.draw_cells(rows, find_mints(rows))
        _write_remainders(comb, rows)
        return tr("Each cell shows (row + column) % 3. The mints show 2.")

    return figure(tr("Row plus column"), 58 + apex_to_last_row(rows, cell_width), draw)


def route_from_above(cell: Cell) -> Route:
    """A move that reaches this cell, in row 4 or lower: a step down, and then one sideways."""
    row, column = cell
    if column <= 2:
        return (row - 1, column + 1), (row, column + 1), cell
    return (row - 1, column - 2), (row, column - 1), cell


@rebuildable
def from_above() -> Explorer:
    """The induction for the row rule: the mints of each row colour those of the next."""
    rows = 8

    def draw(sheet: Sheet, state: State) -> str:
        row = state["row"]
        new_mints = [(row, column) for column in mint_columns(row, 3)]
        comb = Honeycomb(sheet.panel(), (190, 36), 39)
        comb.write_row_numbers(rows)
        comb.draw_cells(rows, [*find_mints(row - 1), *new_mints])
        for cell in new_mints:
            comb.draw_hexagon(cell, edge=ORANGE, width=3)
        for cell in new_mints:
            comb.draw_route(route_from_above(cell))
        _write_remainders(comb, rows)
        return tr(
            "Each 2 in row {row} is reached from a mint in row {above}, inside the triangle.",
            row=row,
            above=row - 1,
        )

    slider = Slider(name="row", label=tr("row"), low=4, high=rows, start=7)
    return Explorer(tr("Each row colours the next"), 300, draw, [slider], timeline=["row"])
