"""How a jump along the Fibonacci numbers is doubled, set out like a long multiplication."""

from collections.abc import Sequence

from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.palette import INK, MUTED, PALE
from cellbycell.display.sheet import Panel, Sheet
from cellbycell.language import tr

_TERMS = ("F(m)", "F(m+1)", "F(m+2)")
_COLUMN_MIDDLES = (152, 230, 308)


def _fibonacci_jump(jump: int) -> tuple[int, int]:
    """The p and q for which F(m + jump) = p·F(m) + q·F(m + 1)."""
    p, q = 1, 0
    for _ in range(jump):
        p, q = q, p + q
    return p, q


def _draw_line(panel: Panel, y: int, label: str, amounts: Sequence[object]) -> None:
    """Draw a label, and a box under each term. An amount of None leaves its place empty."""
    panel.text((24, y), label, 14, INK, "left")
    for x, amount in zip(_COLUMN_MIDDLES, amounts):
        if amount is not None:
            panel.box((x - 37, y - 15), (74, 30), PALE)
            panel.text((x, y), str(amount), 14)


def _draw(sheet: Sheet, state: State) -> str:
    jump = state["jump"]
    p, q = _fibonacci_jump(jump)
    squared = [p * p, 2 * p * q, q * q]
    last = squared[2]  # F(m + 2) is F(m) + F(m + 1), so its coefficient is added to theirs
    doubled = [squared[0] + last, squared[1] + last]

    panel = sheet.panel()
    panel.heading((2, 12), tr("A jump of {jump} is {mix}.", jump=jump, mix=[p, q]))
    for x, term in zip(_COLUMN_MIDDLES, _TERMS):
        panel.text((x, 46), term, 14)
    times_p = [f"{p}·{p} = {p * p}", f"{p}·{q} = {p * q}"]
    times_q = [f"{q}·{p} = {q * p}", f"{q}·{q} = {q * q}"]
    _draw_line(panel, 78, f"{p}F(m+{jump})", times_p)
    _draw_line(panel, 112, f"{q}F(m+{jump + 1})", [None, *times_q])
    panel.line([(24, 133), (345, 133)], MUTED)
    _draw_line(panel, 154, tr("Add"), squared)
    _draw_line(panel, 190, tr("Shorten"), [f"+{last}", f"+{last}"])
    panel.line([(308, 171), (308, 190)], MUTED, 1.5)
    panel.arrow((308, 190), (270, 190), MUTED, 1.5)
    panel.line([(24, 211), (345, 211)], MUTED)
    _draw_line(panel, 232, f"F(m+{2 * jump})", doubled)
    return tr("A jump of {jump} is {mix}.", jump=2 * jump, mix=doubled)


@rebuildable
def doubling() -> Explorer:
    """A jump's two coefficients are squared as a polynomial, and then shortened to two again."""
    jump = Slider(name="jump", label=tr("jump"), low=2, high=6, start=4)
    return Explorer(tr("Square, then shorten"), 252, _draw, [jump])
