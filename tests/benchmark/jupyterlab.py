"""The figures that need the real JupyterLab."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from cellbycell.book.edition import sources
from cellbycell.display.plots import Plot
from tests.benchmark.desk import OURS, Desk
from tests.benchmark.heaviest import can_be_raced
from tests.benchmark.reporting import duration, heading, line, speed_up
from tests.benchmark.solvers import forest
from tests.benchmark.window import window
from tests.browser import chromium
from tests.browser.jupyter import load_lab, plain_server, write_notebook
from tests.running import unedited

# The largest stepper of all, and the largest with numbers.
_STEPPERS = {f"{n}×{n} for 200 years": f"stepper(*{forest(n, 200)})" for n in (60, 15)}
_PLOTS = {
    "two lines and a legend": "explore(draw_lines, n=range(10, 90))",
    "a scatter of 20,000 points": "explore(draw_scatter, seed=range(80))",
}
# Placing so many points is most of the work for both, so there `explore` has only to keep up.
_LEAST_GAINS = {"a scatter of 20,000 points": 1}
_SET_UP = """import matplotlib.pyplot as plt
import numpy as np
from cellbycell.notebook import explore
from cellbycell.tycoon.chapter import stepper
plt.style.use("cellbycell.book")

def draw_lines(ax, n):
    ax.plot([k * k for k in range(n)], "o-", label="squares")
    ax.plot([k * n for k in range(n)], label="a chord")
    ax.set(title=f"The first {n} squares", xlabel="k", ylabel="value")
    ax.legend()

def draw_scatter(ax, seed):
    ax.scatter(*np.random.default_rng(seed).normal(size=(2, 20_000)), s=2)
"""


def _race(desk, name, number, explorer, rounds):
    desk.line_up(number, explorer)
    floor, ours, usual = desk.race(rounds)
    ratio = ours / floor
    is_plot = isinstance(explorer, Plot)
    goal = () if is_plot else ("≤ 2×, aiming at 1.3×", ratio <= 2)
    line(f"{name}, against the floor", duration(ours), duration(floor), f"{ratio:.2f}×", *goal)
    speed_up("  against interact", ours, usual, floor=_LEAST_GAINS.get(name, 2) if is_plot else 0)


def _memory(desk, about, moves):
    (kernel,) = psutil.Process(about["pid"]).children()

    def held_after(presses):
        for _ in range(presses):
            desk.press(OURS, pause=False)
        return kernel.memory_info().rss, desk.window.memory()

    warm, later = held_after(moves // 2), held_after(moves)
    heading(f"Memory after {moves} more moves, against before")
    for name, after, before in zip(("the kernel", "the browser"), later, warm):
        sizes, ratio = (f"{size / 1e6:.0f} MB" for size in (after, before)), after / before
        line(name, *sizes, f"{ratio:.2f}×", "< 1.1×", ratio < 1.1)


def _write_extremes(path):
    """A notebook of plots, and then the largest steppers."""
    write_notebook(path, [_SET_UP, *_PLOTS.values(), *_STEPPERS.values()])
    return path


def _extremes(desk, path, about, smoke):
    heading("Plots and the largest steppers: key press to picture shown")
    explorers = unedited(path).run_all().with_controls
    for number, (name, explorer) in enumerate(zip(_PLOTS | _STEPPERS, explorers, strict=True)):
        if not smoke or number in (0, len(explorers) - 1):
            _race(desk, name, number, explorer, 1 if smoke else 8)
    _memory(desk, about, 4 if smoke else 400)
    steps = 5 if smoke else 60
    during, after, wait = desk.drag(steps)
    heading(f"A drag of {steps} steps on the 15×15 stepper")
    line("pictures while the handle moves", str(during))
    line("pictures after it stops", str(after), goal="≤ 3", met=after <= 3)
    line("wait for the last picture", duration(wait))


def _chapter(desk, path, smoke):
    heading(path.name)
    seconds, size = desk.run_all_seconds, path.stat().st_size / 1e6
    line("Run All", duration(seconds), goal="< 15 s", met=seconds < 15)
    line("the stored file", f"{size:.2f} MB", goal="< 2 MB", met=size < 2)
    for number, explorer in enumerate(unedited(path).run_all().with_controls):
        if smoke and number > 0:
            return
        if can_be_raced(explorer):
            _race(desk, explorer.title, number, explorer, rounds=1 if smoke else 4)


def measure(smoke):
    if not chromium.EXECUTABLE:
        raise SystemExit(f"Cannot measure JupyterLab: {chromium.MISSING}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        extremes = _write_extremes(folder / "extremes.ipynb")
        with (
            plain_server(folder, folder / ".home") as about,
            window(folder / ".profile") as browser,
        ):
            print(f"\nChromium {browser.version}")
            with browser.driven() as page:
                load_lab(page, about)
            with closing(Desk(browser, extremes)) as desk:
                _extremes(desk, extremes, about, smoke)
            # A smoke run takes one explorer of one chapter. tests/book/test_sweep.py tries the
            # choice of a move on all of them.
            for path in sources()[1:2] if smoke else sources()[1:]:
                with closing(Desk(browser, Path(shutil.copy(path, folder)))) as desk:
                    _chapter(desk, path, smoke)
