"""A stepper for the reader's own simulation: one run of grids, or two side by side."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from decimal import Decimal
from itertools import chain, cycle, islice
from math import isfinite
from numbers import Integral, Real
from typing import Any

from cellbycell.display.controls import Slider, State
from cellbycell.display.explorer import Explorer, rebuildable
from cellbycell.display.grid import Cell, Grid, cell_arrows, cell_sliders, shade
from cellbycell.display.palette import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, RED, Colour, tint
from cellbycell.display.sheet import PANEL, Sheet
from cellbycell.errors import InputError
from cellbycell.language import shortened, tr

Grids = Iterable[Iterable[Iterable[object]]]
Value = int | float | str  # which survive JSON
Run = list[list[list[Value]]]
Cells = dict[Cell, Value]


def steps(
    grids: Grids, right: Grids | None = None, labels: Sequence[str] | None = None
) -> Explorer:
    """Step through up to 1,000 grids, with the cells that changed marked.

    Given a second run, show both under their `labels`, and open at their first difference.
    """
    runs = [_copied(run) for run in (grids, right) if run is not None]
    if labels is None:
        labels = [] if right is None else [tr("Yours"), tr("Correct")]
    elif isinstance(labels, str) or len(labels) != len(runs):
        raise TypeError(tr("labels must be a list with one name for each run."))
    return _stepper(runs, list(map(str, labels)))


def _value(item: Any) -> Value:
    """Equal contents give equal values, in a list or a tuple, and in a set of any order."""
    item = item.tolist() if hasattr(item, "tolist") else item
    if isinstance(item, Integral):  # `str` refuses the longest
        return int(item) if abs(int(item)) < 10**300 else str(Decimal(int(item)))
    if isinstance(item, Real) and isfinite(item):
        return float(item)
    if isinstance(item, Set | Mapping):
        members = item.items() if isinstance(item, Mapping) else item
        return f"{{{', '.join(sorted(str(_value(member)) for member in members))}}}"
    if isinstance(item, Collection) and not isinstance(item, str):
        return f"[{', '.join(str(_value(member)) for member in item)}]"
    # An object's default text is its address, which says nothing of what it holds.
    return str(getattr(item, "__dict__", item) if str(item) == object.__repr__(item) else item)


def _items(things: Any, most: int) -> Iterable[Any]:
    """A loop would give a dict's keys, a set in no order, and a matrix's rows as matrices."""
    if isinstance(things, Set) or hasattr(things, "keys") or not isinstance(things, Iterable):
        kind = type(things).__name__
        raise TypeError(tr("Found type {kind}, not a list. For one grid: steps([grid])", kind=kind))
    return islice(things.tolist() if hasattr(things, "tolist") else things, most + 1)


def _copied(grids: Grids) -> Run:
    """Each grid is copied as it arrives, so a generator may yield one that it keeps changing."""
    run = []
    for step, grid in enumerate(_items(grids, 1_000)):
        if isinstance(grid, str):
            raise TypeError(tr("A string is not a grid. For one grid, write steps([grid])."))
        run.append(rows := [list(map(_value, _items(row, 60))) for row in _items(grid, 60)])
        if not (1 <= len(rows) <= 60 and 1 <= len(rows[0]) <= 60):
            raise InputError(tr("Step {step} must have from 1 to 60 rows and columns.", step=step))
        if r := next((r for r, row in enumerate(rows) if len(row) != len(rows[0])), 0):
            raise InputError(tr("Step {step}: rows 0 and {r} differ in length.", step=step, r=r))
    if not 1 <= len(run) <= 1_000:
        raise InputError(tr("steps takes from 1 to 1,000 grids."))
    return run


def _colours(runs: list[Run]) -> dict[Value, Colour]:
    """Numbers are shaded by size. Of other values, the commonest is left blank."""
    values = Counter(value for run in runs for table in run for row in table for value in row)
    numbers = [value for value in values if not isinstance(value, str)]
    words = [value for value, _ in values.most_common() if isinstance(value, str)]
    hues = cycle(tint(colour, 0.35) for colour in (GREEN, ORANGE, RED, MUTED))
    colours: dict[Value, Colour] = dict(zip(words, hues if numbers else chain([PAPER], hues)))
    largest = max(numbers, default=0)
    return colours | {n: tint(RED, 0.25) if n < 0 else shade(n, largest) for n in numbers}


def _written(value: Value, room: int) -> str:
    text = f"{value:.4g}" if isinstance(value, float) else str(value)
    return shortened(text.replace(", ", ","), room)


def _cells(run: Run, step: int) -> Cells:
    table = run[step] if step < len(run) else []
    return {(r, c): value for r, row in enumerate(table) for c, value in enumerate(row)}


def _differing(a: Cells, b: Cells) -> set[Cell]:
    return {cell for cell, _ in a.items() ^ b.items()}


def _summary(step: int, a: Cells, b: Cells, paired: bool) -> str:
    """How two grids compare: those of two runs, or one run's before and after."""
    if a.keys() != b.keys():
        return tr("Step {step}: the grids differ in size.", step=step)
    if paired and a == b:
        return tr("Step {step}: the grids agree.", step=step)
    if a == b:
        return tr("Step {step}: nothing changed.", step=step) if step else tr("The first grid.")
    framed = len(_differing(a, b))
    if paired:
        return tr("Step {step}. Differences have red frames ({n:,} in all).", step=step, n=framed)
    return tr("Step {step}. Changes have blue frames ({n:,} in all).", step=step, n=framed)


@rebuildable
def _stepper(runs: list[Run], names: list[str]) -> Explorer:
    shapes = [(len(table), len(table[0])) for run in runs for table in run]
    (rows, columns), length = map(max, zip(*shapes)), max(map(len, runs))
    side, colours = min(52, (PANEL - 24) / max(rows, columns)), _colours(runs)
    top, width = (46, max(160, 24 + columns * side)) if names else (22, 24 + columns * side)
    paired, opening, ringed, verdict = len(runs) == 2, 1, (0, 0), []
    if paired and runs[0] == runs[1]:
        opening, verdict = 0, [tr("The runs agree at every step.")]
    elif paired:
        opening = next(s for s in range(length) if runs[0][s : s + 1] != runs[1][s : s + 1])
        ringed = min(_differing(*(_cells(run, opening) for run in runs)))
        verdict = [tr("The runs first differ at step {step}.", step=opening)]

    def draw(sheet: Sheet, state: State) -> str:
        step, cell = state["step"], (state["row"], state["column"])
        a, b = _cells(runs[0], step if paired else max(0, step - 1)), _cells(runs[-1], step)
        framed = _differing(a, b) if a and b else set()
        for run, name in zip(runs, names or [""]):
            panel, cells = sheet.panel(width), _cells(run, step).keys()
            panel.heading((4, 11), shortened(name, int(width / 10)))
            if not cells:
                panel.text((4, top), tr("This run has ended."), 13, MUTED, "left")
                continue
            table = run[step]
            grid = Grid(panel, (22, top), side, len(table), len(table[0]))
            grid.fill([[colours[value] for value in row] for row in table])
            grid.lines()
            grid.indices()
            grid.frames(cells & framed, RED if paired else BLUE, min(3, side / 8))
            grid.labels([[_written(value, grid.room) for value in row] for row in table])
            grid.touchable(tr("A cell: click to see its value"))
            panel.dot(grid.centre(*cell), max(4, side * 0.38), edge=INK)
        sides = zip(names if paired else [tr("Before"), tr("Now")], (a, b))
        values = [f"{name} = {shortened(str(at[cell]), 200)}" for name, at in sides if cell in at]
        held = ", ".join(values if paired or cell in framed else values[-1:])
        ring = held and tr("In the ringed cell {cell}: {values}.", cell=cell, values=held)
        return " ".join(filter(None, [_summary(step, a, b, paired), ring, *verdict]))

    slider = Slider(name="step", label=tr("step"), low=0, high=length - 1, start=opening)
    title = tr("Two runs, step by step") if paired else tr("A grid, step by step")
    controls, height = [slider, *cell_sliders(rows, columns, ringed)], round(top + 3 + rows * side)
    return Explorer(title, height, draw, controls, ["step"], arrows=cell_arrows)
