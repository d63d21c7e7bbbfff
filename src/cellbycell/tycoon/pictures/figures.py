"""The pictures of the rules: one year, the directions, and the edge."""

from dataclasses import replace
from typing import cast

from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, figure, rebuildable
from cellbycell.display.palette import MUTED
from cellbycell.display.sheet import Panel, Sheet
from cellbycell.language import signed, tr
from cellbycell.marking import plain
from cellbycell.tycoon.maths.arguments import Rows
from cellbycell.tycoon.maths.judge import twin_direction
from cellbycell.tycoon.maths.solvers import DIRECTIONS, Forest, Grid, boost, planted, trace
from cellbycell.tycoon.pictures.board import (
    COUNTED,
    FED,
    NUTRIENT,
    ORIGIN,
    BareBoard,
    Shown,
    add_key_panel,
    side_by_side,
)
from cellbycell.tycoon.pictures.routes import list_cells
from cellbycell.tycoon.pictures.story import describe_move, phase_name


def year_strip(heights: Rows, direction: int, distance: int) -> Explorer:
    """The forest at the start, and after each phase of its first year."""
    start = planted(heights)
    steps = list(trace(start.heights, [(direction, distance)]))
    forests_before = [start, *(step.forest for step in steps)]
    shown: list[Shown] = [(tr("Start"), start, None)]
    for step, before in zip(steps, forests_before):
        shown.append((phase_name(step.phase), step.forest, before))

    def draw(sheet: Sheet) -> str:
        _, *boards = side_by_side(sheet, *shown, cell=40)
        meanings = []
        for board, step, before in zip(boards, steps, forests_before):
            meanings += board.explain(step.phase, before, (direction, distance))
        add_key_panel(sheet, dict.fromkeys(meanings))  # each meaning once
        sentences = [
            describe_move(direction, distance),
            tr("A +1 or −2 shows how a height has just changed."),
            tr("The total is {total:,}, the final answer.", total=steps[-1].forest.total),
        ]
        return " ".join(sentences)

    return figure(tr("One year, phase by phase"), 244, draw)


def _copy_with_plain_numbers(forest: Forest) -> Forest:
    heights = cast(Grid, plain(forest.heights))
    widths = {len(row) for row in heights}
    if len(widths) != 1 or 0 in widths:
        raise ValueError(tr("A forest must be rectangular, with at least one cell."))
    return replace(forest, heights=heights)


def before_after(before: Forest, after: Forest) -> Explorer:
    """Two rectangular forests side by side, with the changes from the first to the second."""
    old = _copy_with_plain_numbers(before)
    new = _copy_with_plain_numbers(after)

    def draw(sheet: Sheet) -> str:
        side_by_side(sheet, (tr("Before"), old, None), (tr("After"), new, old))
        add_key_panel(sheet, [NUTRIENT, FED])
        return tr("The total goes from {old:,} to {new:,}.", old=old.total, new=new.total)

    return figure(tr("Before and after"), 185, draw)


def _draw_compass(panel: Panel, title: str, twin: bool) -> None:
    panel.heading((150, 10), title, "centre")
    for direction, (dr, dc) in DIRECTIONS.items():
        number = twin_direction(direction) if twin else direction
        panel.arrow((150 + 9 * dc, 130 + 9 * dr), (150 + 62 * dc, 130 + 52 * dr), MUTED)
        panel.text((150 + 102 * dc, 121 + 78 * dr), str(number), 17, bold=True)
        panel.text((150 + 102 * dc, 140 + 78 * dr), f"({signed(dr)}, {signed(dc)})", 13, MUTED)


def compass(twin: bool = False) -> Explorer:
    """The direction table; with `twin`, Baekjoon 21610's stands beside it."""

    def draw(sheet: Sheet) -> str:
        _draw_compass(sheet.panel(300), tr("Tree Tycoon"), twin=False)
        if not twin:
            return tr("Each direction has its (dr, dc). For 2, 3 and 4, which go up, dr is −1.")
        _draw_compass(sheet.panel(300), tr("Baekjoon 21610"), twin=True)
        return tr("The two tables are mirror images: left and right are swapped.")

    return figure(tr("The eight directions"), 230, draw)


def _write_wrapping(panel: Panel, y: int, name: str, start: int, change: int, n: int) -> None:
    """One line such as "row  (3 − 4) % 5 = 4"."""
    sign = "−" if change < 0 else "+"
    panel.text((4, y), name, 14, MUTED, "left")
    working = f"({start} {sign} {abs(change)}) % {n} = {(start + change) % n}"
    panel.text((70, y), working, align="left")


@rebuildable
def moving() -> Explorer:
    """The path of one nutrient, and the sums that say where it lands."""
    n = 5
    start = (3, 1)

    def draw(sheet: Sheet, state: State) -> str:
        direction, distance = state["direction"], state["distance"]
        dr, dc = DIRECTIONS[direction]
        _, *visited = list_cells(start, direction, distance, n)
        board = BareBoard(sheet.panel(260), (23, 23), 46, n, n)
        board.lines()
        board.indices()
        board.mark(NUTRIENT, [visited[-1]])
        board.draw_move(start, direction, distance)
        for step, (r, c) in enumerate(visited, 1):
            # Number the steps in a corner that the arrow does not pass through.
            across = 0.3 if dr == dc else -0.3
            board.panel.text(board.centre(r - 0.28, c + across), str(step), 13, MUTED)

        sums = sheet.panel(270, 110)
        sums.heading((4, 30), f"(dr, dc) = ({signed(dr)}, {signed(dc)})")
        _write_wrapping(sums, 60, tr("row"), start[0], dr * distance, n)
        _write_wrapping(sums, 85, tr("column"), start[1], dc * distance, n)
        route = tr("The nutrient goes from {start} to {end}.", start=start, end=visited[-1])
        return f"{describe_move(direction, distance)} {route}"

    controls = [
        Slider(name="direction", label=tr("direction"), low=1, high=8, start=3),
        Slider(name="distance", label=tr("distance"), low=1, high=n, start=4),
    ]
    return Explorer(phase_name("Move"), 260, draw, controls)


def edges() -> Explorer:
    """The two rules for the edge, on the same corner cell."""
    before_boost = Forest([[1] * 3] * 3, fed={(0, 0)})

    def draw(sheet: Sheet) -> str:
        left = BareBoard(sheet.panel(165), (23, 42), 46, 3, 3)
        left.panel.heading((23, 10), tr("Move wraps"))
        left.lines()
        left.indices()
        left.mark(NUTRIENT, [(2, 2)])
        left.draw_move((0, 0), direction=4, distance=1)
        (right,) = side_by_side(sheet, (tr("Boost does not"), boost(before_boost), before_boost))
        right.explain_boost(before_boost)
        add_key_panel(sheet, [NUTRIENT, ORIGIN, FED, COUNTED])
        return tr(
            "A nutrient that goes up and left from (0, 0) lands on (2, 2). "
            "But a fed tree at (0, 0) does not count (2, 2). It counts only (1, 1)."
        )

    return figure(tr("Two rules for the edge"), 185, draw)
