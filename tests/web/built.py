"""The web edition, built once by an installed wheel; a small one; and what their tests share."""

import json
import os
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cellbycell.book.edition import sources
from cellbycell.web.pages import file_names
from tests.book.installing import install_wheel
from tests.browser import hosting
from tests.command import cellbycell
from tests.web import small

PAGES = file_names(sources())
CHAPTERS = list(PAGES.values())[1:4]
EARLIER_EDITIONS = {
    number: json.loads(Path(__file__).with_name(f"edition_{number}.json").read_bytes())
    for number in (2, 3)
}
PHONE = {"width": 390, "height": 800}
# Answers no request for Python, for a test that needs none.
WITHOUT_PYTHON = "**/python/**", lambda route: route.abort()
BOARDS = "main figure:has(.cellbycell-board)"
each_chapter = pytest.mark.parametrize("path", sources()[1:4], ids=lambda path: path.stem)


def _once(tmp_path_factory, name, make):
    """Of pytest's workers, the first to come makes the folder and the others wait."""
    if not hosting.PYODIDE.is_dir():
        pytest.skip(hosting.MISSING)
    base = tmp_path_factory.getbasetemp()
    home = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    try:
        home.mkdir()
    except FileExistsError:
        while not (home / "finished").exists():
            time.sleep(0.5)
    else:
        try:
            make(home)
        finally:
            (home / "finished").touch()
    assert (home / "my course" / "book").is_dir(), "the build failed"
    return home / "my course" / "book"


def built_once(tmp_path_factory):
    def make(home):
        arguments = "site", "my course/book", "--pyodide", hosting.PYODIDE
        result = cellbycell(*arguments, cwd=home, env=os.environ | install_wheel(home))
        assert (result.returncode, result.stderr) == (0, ""), result.stderr
        assert all(name in result.stdout for name in PAGES)

    return _once(tmp_path_factory, "web reader", make)


def small_once(tmp_path_factory):
    return _once(tmp_path_factory, "small book", small.build)


# A run's 10 s are up when a test calls `timeUp`, and never because the machine is busy.
OWN_CLOCK = """{
    const set = setTimeout, clear = clearTimeout;
    setTimeout = (f, ms, ...rest) =>
        ms === 10000 ? (window.timeUp = () => f(...rest)) : set(f, ms, ...rest);
    clearTimeout = (timer) => (timer === window.timeUp ? delete window.timeUp : clear(timer));
}"""


def open_on_a_phone(page, address):
    page.set_viewport_size(PHONE)
    page.add_init_script(OWN_CLOCK)
    page.goto(address)
    return page


def box(page, cell):
    return page.locator(f".box:has(#cell-{cell})")


def text_of(box):
    return box.locator("textarea").first


def type_in(box, code):
    if not text_of(box).is_visible():
        box.locator("> .buttons > button:last-child").click()
    text_of(box).fill(code)


def press(box, endless=False):
    """Press Run, Check or Compare, and give the answer. An endless run is timed out."""
    go = box.locator("> .buttons").last.locator("button").first
    if not go.is_visible():
        box.locator("> .buttons > button:last-child").click()
    go.click()
    if endless:
        box.page.wait_for_function(STUCK, polling=700, timeout=180_000)
        box.page.evaluate("timeUp()")
    wait_while(go, "aria-disabled")
    return box.locator("> .result")


STUCK = "() => window.timeUp && window.last === (window.last = window.timeUp)"


def submit(box, code, endless=False):
    type_in(box, code)
    return press(box, endless)


def result_of(page, cell):
    """The outputs of any code cell, by its id."""
    return page.locator(f'.cell[data-key="{cell}"] > .result')


def settle(page):
    page.evaluate(
        "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"
    )


def wake(figure):
    """Have the page's boards answered by Python."""
    figure.locator("[name]").first.dispatch_event("input")
    expect(figure.get_by_role("progressbar")).to_have_count(0)
    wait_while(figure, "aria-busy")


def boards(page, ran):
    """Each board with controls, and its explorer. A report's picture comes from no plain cell."""
    figures = page.locator("figure.cellbycell-explorer:not(.wide:has(.cellbycell-report) ~ *)")
    return zip(figures.all(), ran.with_controls, strict=True)


def wait_while(element, attribute):
    """The page sets these attributes as it takes an event, so there is no moment to miss."""
    gone = "([element, name]) => !element.hasAttribute(name)"
    element.page.wait_for_function(gone, arg=[element.element_handle(), attribute], timeout=180_000)


def on_screen(figure):
    """The caption, the labels and the controls' values, once every event has been answered."""
    wait_while(figure, "aria-busy")
    return figure.evaluate(
        """(figure) => [
            figure.querySelector(".cellbycell-caption").textContent,
            [...figure.querySelectorAll("svg text")].map((label) => label.textContent),
            Object.fromEntries([...figure.querySelectorAll("[name]")].map(
                (input) => [input.name, input.type === "range" ? +input.value : input.value])),
        ]"""
    )


LABELS_OF_PANELS = """(figure, panels) => {
    const picture = new DOMParser().parseFromString(panels.join(""), "text/html");
    return [...picture.querySelectorAll("svg text")].map((label) => label.textContent);
}"""


def expect_state(figure, explorer, state=None):
    """All that is on screen is the notebook's for `state`, or else for what the controls show."""
    caption, texts, values = on_screen(figure)
    view = explorer.view(values if state is None else state)
    assert caption == view.caption, (caption, view.caption)
    panels = explorer.respond(view.state, {}).get("panels", [])
    assert texts == figure.evaluate(LABELS_OF_PANELS, panels), caption
    assert values == view.state, (values, view.state)
    return view.state
