"""Find the first step at which two runs differ, if both programs print their grids to stderr.

No line is blamed. With no model of the problem, the lines that run before the first wrong grid
are most of the program.
"""

from dataclasses import dataclass
from itertools import zip_longest

from cellbycell.checker.folders.grids import Grid, Style, guess_style
from cellbycell.checker.judging import Trial
from cellbycell.checker.problem import Location
from cellbycell.checker.runners.program import Run
from cellbycell.checker.texts import make_printable
from cellbycell.display.steps import steps
from cellbycell.errors import InputError
from cellbycell.language import columns, msgid, tr

_STEPS_DRAWN_AFTER = 20  # after the first difference
_SKETCH_SIDE = 8  # rows and columns, in a terminal
_SKETCH_GAP = 3  # columns of the screen between its two grids

_PRINT_IN_BOTH = msgid("To see where the runs part, make both programs print grids to stderr.")
_NO_GRIDS = msgid(
    "No grid was found in what the programs print to stderr. "
    "Print rows of integers or of characters, with an empty line after each grid."
)

Cell = tuple[int, int]


@dataclass(frozen=True)
class _Printed:
    """The grids of one run."""

    grids: list[Grid]
    is_whole: bool  # False if it printed more than was kept


def locate_divergence(trial: Trial, trusted: Run) -> Location | None:
    """Compare the grids of a failing run with those of the trusted program on the same input."""
    style = guess_style(_kept_stderr(trusted), _kept_stderr(trial.run))
    if not style:
        return _advise_on_printing(trial, trusted)
    own = _read_grids(trial.run, style)
    right = _read_grids(trusted, style)
    if not own.grids:
        return Location(trial, "", advice=tr(_PRINT_IN_BOTH))

    # If a run's stderr was cut, only the steps before the cut can be compared. None means all.
    steps_before_cuts = [len(run.grids) for run in (own, right) if not run.is_whole]
    comparable = min(steps_before_cuts, default=None)
    pairs = zip_longest(own.grids[:comparable], right.grids[:comparable])
    for step, (own_grid, right_grid) in enumerate(pairs):
        if own_grid != right_grid:
            return _describe_step(trial, step, own.grids, right.grids)
    if comparable is None:
        return Location(trial, tr("The printed grids all agree, so look at what comes after."))
    message = tr(
        "The printed grids agree before step {step}. The rest is too long to compare.",
        step=comparable,
    )
    return Location(trial, message)


def _advise_on_printing(trial: Trial, trusted: Run) -> Location | None:
    """The trusted program prints no grid. Advise only if one of the programs seems meant to."""
    if trusted.stderr.strip():
        return Location(trial, "", advice=tr(_NO_GRIDS))
    if trial.answered and guess_style(_kept_stderr(trial.run)):
        return Location(trial, "", advice=tr(_PRINT_IN_BOTH))
    return None


def _kept_stderr(run: Run) -> str:
    """The start of stderr, up to any gap. Steps cannot be counted across a gap."""
    return run.stderr[: run.stderr_cut_at]


def _read_grids(run: Run, style: Style) -> _Printed:
    text = _kept_stderr(run)
    if run.stderr_cut_at is None:
        return _Printed(style.read(text), is_whole=True)
    whole_lines, _, _cut_line = text.rpartition("\n")
    return _Printed(style.read(whole_lines)[:-1], is_whole=False)  # the last grid may be cut too


def _describe_step(trial: Trial, step: int, own: list[Grid], right: list[Grid]) -> Location:
    own_grid = own[step] if step < len(own) else []
    right_grid = right[step] if step < len(right) else []
    sketch = []
    if cell := _first_different_cell(own_grid, right_grid):
        r, c = cell
        place = tr("First difference: step {step}, row {r}, column {c}.", step=step, r=r, c=c)
        values = tr(
            "Yours is {own}; it should be {right}.", own=own_grid[r][c], right=right_grid[r][c]
        )
        message = make_printable(f"{place} {values}")
        own_lines = _sketch_grid(tr("Yours"), own_grid, cell)
        right_lines = _sketch_grid(tr("Correct"), right_grid, cell)
        sketch = ["".join(side_by_side).rstrip() for side_by_side in zip(own_lines, right_lines)]
    else:
        message = tr("First difference: step {step} is missing, or of another size.", step=step)

    advice = tr("Each printed grid is a step. Steps, rows and columns count from 0.")
    end = step + _STEPS_DRAWN_AFTER
    try:
        picture = steps(own[:end], right[:end])
    except InputError:
        picture = None
        advice += " " + tr("There are too many grids to draw, or they are too large.")
    return Location(trial, message, advice=advice, picture=picture, sketch=sketch)


def _first_different_cell(own: Grid, right: Grid) -> Cell | None:
    """Where two unequal grids first differ, or None if their sizes differ."""
    if list(map(len, own)) != list(map(len, right)):
        return None
    cells = ((r, c) for r, row in enumerate(own) for c in range(len(row)))
    return next((r, c) for r, c in cells if own[r][c] != right[r][c])


def _sketch_grid(title: str, grid: Grid, marked: Cell) -> list[str]:
    """Lines of equal width that show the grid near the marked cell, which is in brackets."""
    row, column = marked
    rows = []
    for r in _window(row, len(grid)):
        texts = {c: make_printable(str(grid[r][c])) for c in _window(column, len(grid[r]))}
        rows.append([f"[{text}]" if (r, c) == marked else f" {text} " for c, text in texts.items()])
    cell_width = max(len(cell) for cells in rows for cell in cells)
    lines = [f" {title}"]
    lines += ["".join(cell.rjust(cell_width) for cell in cells) for cells in rows]
    width = max(map(columns, lines)) + _SKETCH_GAP
    return [line + " " * (width - columns(line)) for line in lines]


def _window(index: int, length: int) -> range:
    """The first `_SKETCH_SIDE` indices or, if this one comes later, those that end with it."""
    start = max(0, index - _SKETCH_SIDE + 1)
    return range(start, min(length, start + _SKETCH_SIDE))
