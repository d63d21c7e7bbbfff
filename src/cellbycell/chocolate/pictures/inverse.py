"""Pictures of the two ways to find a mint's block: completing the square, and binary search."""

from cellbycell.chocolate.maths.solvers import block_start, search_for_block
from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, figure, rebuildable
from cellbycell.display.palette import INK, MUTED, ORANGE, PALE, PAPER
from cellbycell.display.sheet import Panel, Point, Sheet
from cellbycell.language import tr

_FIRST_HIGH = 16  # a power of 2, so that every search takes the same number of steps


def _draw_area(panel: Panel, at: Point, size: Point, area: str, *, is_corner: bool = False) -> None:
    panel.box(at, size, ORANGE if is_corner else PALE, MUTED)
    centre = (at[0] + size[0] / 2, at[1] + size[1] / 2)
    panel.text(centre, area, 15, bold=is_corner)


def square() -> Explorer:
    """36k² + 60k as a square that lacks its corner."""
    margin, long, short = 30, 140, 56  # in pixels; the long side stands for 6k, and the short for 5
    split = margin + long

    def draw(sheet: Sheet) -> str:
        panel = sheet.panel(240)
        for name, middle in ("6k", margin + long / 2), ("5", split + short / 2):
            panel.text((14, middle), name, 14)
            panel.text((middle, 16), name, 14)
        _draw_area(panel, (margin, margin), (long, long), "36k²")
        _draw_area(panel, (split, margin), (short, long), "30k")
        _draw_area(panel, (margin, split), (long, short), "30k")
        _draw_area(panel, (split, split), (short, short), "25", is_corner=True)
        return tr("The grey parts make 36k² + 60k. The corner completes a square of side 6k + 5.")

    return figure(tr("Completing the square"), 232, draw)


def _draw_interval(panel: Panel, low: int, middle: int, high: int) -> None:
    """The table of i(k), with the blocks that are still possible shaded."""
    panel.text((110, 12), "k", 12, MUTED)
    panel.text((154, 12), "i(k)", 12, MUTED)
    names = {middle: "middle", low: "low", high: "high"}  # at the end, low replaces middle
    for k in range(_FIRST_HIGH + 1):
        y = 34 + 19 * k
        fill = PALE if low <= k <= high else PAPER
        if k == middle:
            fill = ORANGE
        panel.box((130, y - 9), (48, 18), fill, MUTED, 0.6)
        panel.text((110, y), str(k), 12, MUTED)
        panel.text((154, y), str(block_start(k)), 12, bold=k in (low, high))
        if k in names:
            panel.text((186, y), f"← {names[k]}", 13, INK, "left")


@rebuildable
def binary_search() -> Explorer:
    """The shrinking interval, for a chosen n."""

    def draw(sheet: Sheet, state: State) -> str:
        n = state["n"]
        low, high = search_for_block(n, _FIRST_HIGH)[state["step"]]
        middle = (low + high) // 2
        _draw_interval(sheet.panel(), low, middle, high)
        if high - low == 1:
            return tr("low and high are neighbours, so mint {n} is in block {k}.", n=n, k=low)
        if block_start(middle) <= n:
            sign, side = "≤", "low"
        else:
            sign, side = ">", "high"
        test = f"i({middle}) = {block_start(middle)} {sign} {n}"
        return tr("{test}, so set {side} = {k}.", test=test, side=side, k=middle)

    last_step = len(search_for_block(1, _FIRST_HIGH)) - 1
    controls = (
        Slider(name="n", low=1, high=255, start=200, frames=(1, 7, 18, 91, 92, 200, 255)),
        Slider(name="step", label=tr("step"), low=0, high=last_step, start=0),
    )
    return Explorer(tr("Binary search"), 350, draw, controls, timeline=["step"])
