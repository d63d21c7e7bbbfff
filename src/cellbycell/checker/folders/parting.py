"""Where two runs part, if both programs print their grids to stderr.

No line is blamed. With no model of the problem, the lines that run before the first wrong grid
are most of the program.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest

from cellbycell.checker.experiments import Experiments
from cellbycell.checker.judging import Trial
from cellbycell.checker.locator.printed import grids
from cellbycell.checker.problem import Location
from cellbycell.display.steps import steps
from cellbycell.errors import InputError
from cellbycell.language import columns, tr

Grid = list[list[int]]
_AFTER, _WINDOW = 20, 8  # the steps to draw after it, and the rows and columns for a terminal


def _sketch(title: str, grid: Grid, r: int, c: int) -> list[str]:
    """The part of a grid round the cell (r, c), which is in brackets."""
    top, left = max(0, r - _WINDOW + 1), max(0, c - _WINDOW + 1)
    cells = [
        [f"[{v}]" if (i, j) == (r, c) else f" {v} " for j, v in enumerate(row)][left:][:_WINDOW]
        for i, row in enumerate(grid[: top + _WINDOW])
    ][top:]
    width = max(len(cell) for row in cells for cell in row)
    lines = [f" {title}", *("".join(cell.rjust(width) for cell in row) for row in cells)]
    return [line + " " * (max(map(columns, lines)) + 3 - columns(line)) for line in lines]


def locate(reference: Callable[[str], str], _: Experiments, trial: Trial) -> Location | None:
    """`reference` gives the trusted program's stderr on an input."""
    mine, right = grids(trial.run.stderr), grids(reference(trial.text))
    if not (mine and right):
        advice = tr("To see where the runs part, make both programs print grids to stderr.")
        return Location(trial, "", advice=advice) if mine or right else None
    step = next((i for i, pair in enumerate(zip_longest(mine, right)) if pair[0] != pair[1]), None)
    if step is None:
        return Location(trial, tr("The printed grids all agree, so look at what comes after."))
    labels, sketch = [tr("Yours"), tr("Correct")], []
    own, true = (run[step] if step < len(run) else [] for run in (mine, right))
    if list(map(len, own)) != list(map(len, true)):
        said = tr("First difference: step {step} is missing, or of another size.", step=step)
    else:
        r = next(r for r, row in enumerate(own) if row != true[r])
        c = next(c for c, value in enumerate(own[r]) if value != true[r][c])
        said = tr("First difference: step {step}, row {r}, column {c}.", step=step, r=r, c=c) + " "
        said += tr("Yours is {own}; it should be {right}.", own=own[r][c], right=true[r][c])
        halves = (_sketch(label, grid, r, c) for label, grid in zip(labels, (own, true)))
        sketch = ["".join(parts).rstrip() for parts in zip(*halves)]
    advice = tr("Each printed grid is a step. Steps, rows and columns count from 0.")
    picture = None
    with suppress(InputError):  # too many grids, or too large, to draw
        picture = steps(mine[: step + _AFTER], right[: step + _AFTER], labels)
    return Location(trial, said, (), advice, picture, sketch)
