"""Pictures of the blocks of differences, and of the extra 1 that they leave."""

from itertools import pairwise

from cellbycell.chocolate.maths.row_rule import last_row_of_block, mint_columns
from cellbycell.chocolate.maths.solvers import block_start, nth_mint
from cellbycell.chocolate.maths.triangle import (
    all_cells,
    cell_at,
    cell_number,
    find_mints,
    flood_fill,
)
from cellbycell.chocolate.pictures.honeycomb import MINT, Honeycomb, apex_to_last_row
from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, figure, rebuildable
from cellbycell.display.palette import BLUE, GREEN, INK, MUTED, ORANGE, PALE, PAPER, RULE, tint
from cellbycell.display.sheet import PANEL, Panel, Sheet
from cellbycell.inputs.numbers import whole
from cellbycell.language import tr

_BLOCKS = 3  # as many as fit on the triangle
_ROWS = last_row_of_block(_BLOCKS - 1, 3)
_BAND_OVERHANG = 0.46  # in rows; just under a half, to leave a gap between two bands
_UNUSUAL_COLOURS = {4: BLUE, 2: INK}  # of the differences that are not 3


def _rows_of_block(k: int) -> range:
    return range(3 * k + 3, 3 * k + 6)


def _differences_into(rows: int) -> dict[int, int]:
    """For each mint's number after the first, the difference that leads to it."""
    return {after: after - before for before, after in pairwise(flood_fill(rows))}


def _draw_bands(comb: Honeycomb, chosen: int) -> None:
    """A named band behind the three rows of each block."""
    for k in range(_BLOCKS):
        first, middle, last = _rows_of_block(k)
        _, top = comb.centre(first - _BAND_OVERHANG, 1)
        _, bottom = comb.centre(last + _BAND_OVERHANG, 1)
        _, name_y = comb.centre(middle, 1)
        colour = tint(ORANGE, 0.25) if k == chosen else PALE
        comb.panel.box((0, top), (PANEL, bottom - top), colour)
        name = tr("block {k}", k=k)
        comb.panel.text((PANEL - 4, name_y), name, 12, INK, "right", bold=k == chosen)


def _outline_skipped_cells(comb: Honeycomb) -> None:
    """Outline the white cells that each 4 and each 2 passes over, and write the difference."""
    for mint, difference in _differences_into(_ROWS).items():
        if difference not in _UNUSUAL_COLOURS:
            continue
        colour = _UNUSUAL_COLOURS[difference]
        for skipped in range(mint - difference + 1, mint):
            comb.draw_hexagon(cell_at(skipped), edge=colour, width=2.5)
        # The label goes just outside the triangle, beside the last cell skipped. For a 4 that
        # cell starts a row, and for a 2 it ends a row.
        row, column = cell_at(mint - 1)
        outside = column - 1.1 if difference == 4 else column + 1.1
        comb.panel.text(comb.centre(row, outside), f"+{difference}", 13, colour, bold=True)


def _draw_straight_row(panel: Panel, row: int, top: float) -> None:
    """One row as a line of squares, with the difference that leads to each mint under it."""
    left, side = 58, 26
    differences = _differences_into(row)
    panel.text((2, top + side / 2), tr("row {row}", row=row), 12, MUTED, "left")
    for column in range(1, row + 1):
        x = left + (column - 1) * side
        number = cell_number(row, column)
        centre = (x + side / 2, top + side / 2)
        if column in mint_columns(row, 3):
            panel.box((x, top), (side, side), MINT, GREEN)
            panel.text(centre, str(number), 12, bold=True)
            difference = differences[number]
            colour = _UNUSUAL_COLOURS.get(difference, MUTED)
            under = (x + side / 2, top + side + 13)
            panel.text(under, f"+{difference}", 13, colour, bold=difference != 3)
        else:
            panel.box((x, top), (side, side), PAPER, RULE)
            panel.text(centre, str(number), 12, MUTED)
    if row not in _rows_of_block(0):  # frame the three cells that it has over the block before
        panel.box((left + (row - 3) * side, top), (3 * side, side), edge=ORANGE, width=3)


@rebuildable
def fours_and_twos() -> Explorer:
    """The blocks on the triangle, beside the three rows of one of them."""

    def draw(sheet: Sheet, state: State) -> str:
        k = state["block"]
        mints = find_mints(_ROWS)
        comb = Honeycomb(sheet.panel(), (168, 34), 24)
        _draw_bands(comb, k)
        comb.write_row_numbers(_ROWS)
        comb.draw_cells(_ROWS, mints)
        _outline_skipped_cells(comb)
        comb.write_cell_numbers(_ROWS, mints)

        panel = sheet.panel()
        panel.heading((2, 14), tr("The rows of block {k}", k=k))
        for place, row in enumerate(_rows_of_block(k)):
            _draw_straight_row(panel, row, top=40 + 66 * place)
        if k > 0:
            note = tr("Framed: the cells added since block {k}", k=k - 1)
            panel.text((2, 244), note, 12, MUTED, "left")

        cells = [nth_mint(n) for n in range(block_start(k), block_start(k + 1) + 1)]
        differences = " ".join(str(after - before) for before, after in pairwise(cells))
        return tr(
            "Block {k} leads from cell {first} to cell {last}, by the differences {differences}.",
            k=k,
            first=cells[0],
            last=cells[-1],
            differences=differences,
        )

    slider = Slider(name="block", label=tr("block"), low=0, high=_BLOCKS - 1, start=1)
    return Explorer(tr("The 4s and 2s on the triangle"), 260, draw, [slider], timeline=["block"])


def _x_of(place: float) -> float:
    """Where `one_block` draws the mint that is this many places into the block."""
    return 52 + 28 * place


def _draw_mints_of_block(panel: Panel, first: int, cells: list[int], d: int) -> None:
    """A line of mints from mint `first`, with the one after d differences outlined."""
    panel.text((2, 62), tr("mint"), 12, MUTED, "left")
    panel.text((2, 88), tr("cell"), 12, MUTED, "left")
    for place, cell in enumerate(cells):
        x = _x_of(place)
        is_an_end_of_the_walk = place in (0, d)
        panel.text((x, 62), str(first + place), 13, bold=is_an_end_of_the_walk)
        if place == d:
            panel.box((x - 12, 76), (24, 24), MINT, ORANGE, 3)
        else:
            panel.box((x - 12, 76), (24, 24), MINT, MUTED, 1)
        panel.text((x, 88), str(cell), 13, bold=is_an_end_of_the_walk)
    panel.text((_x_of(len(cells)), 88), "…", 13, MUTED)


def _draw_walk(panel: Panel, differences: list[int], d: int) -> None:
    """A hop for each difference, in bold for the first d, and a bracket under those."""
    for place, difference in enumerate(differences):
        is_walked = place < d
        colour = INK if is_walked else MUTED
        if difference == 4:
            colour = BLUE
        hop = [(_x_of(place + 0.25), 104), (_x_of(place + 0.5), 112), (_x_of(place + 0.85), 104)]
        panel.line(hop, colour, 2 if is_walked else 0.8)
        panel.text((_x_of(place + 0.5), 123), f"+{difference}", 12, colour, bold=is_walked)
    left, right = _x_of(0), _x_of(d)
    panel.line([(left, 135), (left, 142), (right, 142), (right, 135)], ORANGE, 2.5)
    panel.text((_x_of(max(1, d / 2)), 156), f"d = {d}", 14, bold=True)


@rebuildable
def one_block() -> Explorer:
    """Block 2, with i(k), v(k) and d marked on it."""
    first, end = block_start(2), block_start(3)
    cells = [nth_mint(n) for n in range(first, end)]
    differences = [nth_mint(n + 1) - nth_mint(n) for n in range(first, end)]

    def draw(sheet: Sheet, state: State) -> str:
        d = state["n"] - first
        panel = sheet.panel()
        _draw_mints_of_block(panel, first, cells, d)
        _draw_walk(panel, differences, d)
        x = _x_of(0) - 5
        panel.text((x - 11, 16), f"i(2) = {first}", 14, BLUE, "left", bold=True)
        panel.arrow((x, 28), (x, 51), BLUE, 1.5)
        panel.text((x - 11, 190), f"v(2) = {cells[0]}", 14, BLUE, "left", bold=True)
        panel.arrow((x, 178), (x, 104), BLUE, 1.5)

        total = " + ".join(map(str, [cells[0], *differences[:d]]))
        if d > 0:
            total += f" = {cells[d]}"
        return tr("Mint {n} has d = {d}, so its cell is {total}.", n=first + d, d=d, total=total)

    slider = Slider(name="n", low=first, high=end - 1, start=18)
    return Explorer(tr("One block"), 204, draw, [slider])


def triples(rows: int = 9) -> Explorer:
    """Cells 3n − 2, each the first of three cells that hold one mint."""
    rows = whole(rows, "rows", 2, 12)
    cell_width = min(28, 288 / rows)

    def draw(sheet: Sheet) -> str:
        mints = find_mints(rows)
        comb = Honeycomb(sheet.panel(), (178, 36), cell_width)
        comb.write_row_numbers(rows)
        comb.draw_cells(rows, mints)
        for cell in all_cells(rows)[::3]:
            comb.draw_hexagon(cell, edge=ORANGE, width=3)
        comb.write_cell_numbers(rows, mints)
        for row in range(3, rows + 1, 3):
            x, y = comb.centre(row, row + 0.5)
            comb.panel.text((x + 4, y), "+1", 13, BLUE, "left", bold=True)
        return tr("Cells 3n − 2 are outlined. In rows 3, 6, 9, …, the mint is one cell later.")

    height = 58 + apex_to_last_row(rows, cell_width)
    return figure(tr("One mint in each group of three"), height, draw)
