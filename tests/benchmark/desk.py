"""A notebook in JupyterLab, with a last cell in which each explorer races its baselines."""

from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from random import uniform
from statistics import mean
from time import sleep

import nbformat
from playwright.sync_api import expect

from cellbycell.display.controls import Slider, Text
from tests.benchmark.heaviest import heaviest
from tests.benchmark.reporting import timed
from tests.browser.jupyter import PANEL, Notebook
from tests.browser.widgets import Widgets

FLOOR, OURS, USUAL = range(3)  # the outputs of the last cell
HANDLE = ".noUi-handle"
_RECORD = f"""import sys
sys.path.append({str(Path(__file__).parents[2])!r})
from tests.benchmark import rivals
rivals.record()"""


def list_keys(control, states):
    """The key presses that go through these states and back again."""
    first, second = (state[control.name] for state in states[:2])
    if isinstance(control, Text):
        return ["Backspace", first[-1]]
    values = control.values(states[0])
    # Up raises a slider, but goes back in a list.
    goes_on = values.index(second) > values.index(first)
    starts_up = goes_on if isinstance(control, Slider) else not goes_on
    keys = ["ArrowUp", "ArrowDown"] if starts_up else ["ArrowDown", "ArrowUp"]
    return [key for key in keys for _ in states[1:]]


def _watch(page, inputs, pictures):
    for picture in pictures:
        expect(picture).to_be_in_viewport(ratio=0.9)  # or it would not be painted
    script = Path(__file__).with_name("watch.js").read_text(encoding="utf-8")
    page.evaluate(script, [picture.element_handle() for picture in pictures])
    page.evaluate("all => { watch.inputs = all; }", [each.element_handle() for each in inputs])


def _middle(times):
    """The mean of the middle half, since the browser rounds a frame's time to 4 ms."""
    return mean(sorted(times)[len(times) // 4 : len(times) - len(times) // 4])


class Desk:
    def __init__(self, window, path):
        self.window = window
        notebook = nbformat.read(path, as_version=4)
        folded = {"jupyter": {"source_hidden": True}}
        notebook.cells.insert(0, nbformat.v4.new_code_cell(_RECORD))
        notebook.cells.append(nbformat.v4.new_code_cell(metadata=folded))
        path = path.with_stem(f"{path.stem} raced")
        nbformat.write(notebook, path)
        self._last = len(notebook.cells) - 1
        with self.book() as book:
            self.run_all_seconds, _ = timed(book.open(path.name).run_all)

    @contextmanager
    def book(self):
        with self.window.driven() as page:
            yield Notebook(page)

    def line_up(self, number, explorer):
        """Set the notebook's explorer of that number at its heaviest, between its baselines."""
        control, states = heaviest(explorer)
        with self.book() as book:
            book.page.evaluate(
                f"code => {PANEL}.model.cells.get({self._last}).sharedModel.setSource(code)",
                f"rivals.line_up({number}, {states!r})",
            )
            book.run_cell(self._last)
            floor, usual, ours = (book.show(self._last, place) for place in (FLOOR, USUAL, OURS))
            widgets = Widgets(ours, explorer)
            for name, each in widgets.controls.items():
                if each.when(states[0]):
                    widgets.enter(name, states[0][name])
            usual.locator("img").wait_for()
            floor.evaluate("node => node.scrollIntoView()")
            inputs = floor.locator(HANDLE), widgets.input(control.name), usual.locator(HANDLE)
            pictures = floor.locator(".floor"), usual.locator(".widget-output")
            _watch(book.page, inputs, [*pictures, ours.locator(".cellbycell-board")])
        theirs = ["ArrowUp"] * (len(states) - 1) + ["ArrowDown"] * (len(states) - 1)
        self._keys = cycle(theirs), cycle(list_keys(control, states)), cycle(theirs)
        sleep(0.5)

    def press(self, which, pause=True):
        """The seconds from the next key press on that output until its new picture is shown."""
        self.window.evaluate(f"watch.inputs[{which}].focus({{ preventScroll: true }})")
        if pause:
            sleep(uniform(0.06, 0.1))  # uneven, so as not to keep time with the frames
        self.window.press(next(self._keys[which]))
        return self.window.evaluate("watch.latency()") / 1000

    def race(self, rounds):
        """The floor's, the explorer's and `interact`'s times. They take turns, to drift alike."""
        times = [], [], []
        for which in [*[FLOOR, OURS] * 4, USUAL] * rounds:
            times[which].append(self.press(which))
        return tuple(map(_middle, times))

    def drag(self, steps):
        """Pull the explorer's first slider: pictures before and after letting go, and the wait."""
        with self.book() as book:
            output, mouse = book.show(self._last, OURS), book.page.mouse
            track = output.locator(".noUi-base").first.bounding_box()
            mouse.click(track["x"] + 1, track["y"] + track["height"] / 2)
            sleep(1.5)
            output.locator(HANDLE).first.hover()
            book.page.evaluate("watch.shown = []")
            mouse.down()
            for step in range(1, steps + 1):
                mouse.move(track["x"] + track["width"] * step / steps, track["y"])
                sleep(0.015)
            mouse.up()
            quiet = "performance.now() - Math.max(watch.released, ...watch.shown) > 2000"
            book.page.wait_for_function(quiet, polling=200)
            shown, released = book.page.evaluate("[watch.shown, watch.released]")
        during = sum(time <= released for time in shown)
        return during, len(shown) - during, max(0, shown[-1] - released) / 1000

    def close(self):
        with self.book() as book:
            book.save()
            book.stop_kernel()
