"""Clicks, drags, keys and themes, on boards in plain JupyterLab. One kernel serves them all."""

from io import BytesIO
from pathlib import Path

import nbformat
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from cellbycell.display.hangul import find_hangul_fonts
from tests.browser.chromium import watched_page
from tests.browser.jupyter import VIEW, Notebook, load_lab, plain_server, write_notebook
from tests.browser.widgets import Widgets

SET_UP = Path(__file__).with_name("boards.py").read_text(encoding="utf-8")
SET_UP += """
import ipywidgets
from cellbycell.notebook import explore, steps

def draw(ax, n, power):
    ax.plot([k**power for k in range(n + 1)])
    return f"It ends at {ax.lines[0].get_ydata()[-1]}."
"""
CELLS = {
    "trees": "steps([[[0, 0, 5], [0, 0, 0], [0, 7, n]] for n in (1, 2, 3, 4)])",
    "square": "draggable()",
    "form": "form()",
    "hangul": "steps([[['나무', '숲']], [['숲', '나무']]])",
    "plot": "explore(draw, n=range(1, 10), power=[2, 3])",
    "titles": "explore(lambda ax, word: ax.set_title(word), word=['나무', '바다'])",
    "theirs": "ipywidgets.IntSlider(description='mine')",
}
PLACES = {name: index for index, name in enumerate(CELLS, 1)}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("book")


@pytest.fixture(scope="module")
def book(chromium, folder, tmp_path_factory):
    write_notebook(folder / "boards.ipynb", [SET_UP, *CELLS.values()])
    home = tmp_path_factory.mktemp("home")
    with plain_server(folder, home) as about, watched_page(chromium, 1366, 768) as watched:
        load_lab(watched.page, about)
        book = Notebook(watched.page).open("boards.ipynb")
        book.run_all()
        yield book
    assert (watched.outside, watched.errors) == ([], [])


@pytest.fixture
def fresh(book):
    """Runs one of the cells again, and returns its explorer."""
    names = {}
    exec(SET_UP, names)

    def run(name):
        book.run_cell(PLACES[name])
        return Widgets(book.show(PLACES[name]), eval(CELLS[name], names))

    return run


def label(widgets, text):
    return widgets.picture.locator("svg").first.locator(f'text:text-is("{text}")')


def centre(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click(element):
    """Where the reader sees it, whatever shape is there to take the click."""
    element.page.mouse.click(*centre(element))


def tab_to_the_picture(widgets):
    widgets.input(list(widgets.controls)[-1]).press("Tab")
    while not widgets.picture.evaluate("node => node === document.activeElement"):
        assert widgets.root.evaluate("node => node.contains(document.activeElement)")
        widgets.root.page.keyboard.press("Tab")
    return widgets.root.page.keyboard


def pixels(element):
    return np.asarray(Image.open(BytesIO(element.screenshot())).convert("L"))


def test_a_click_and_the_arrow_keys_choose_a_cell(fresh):
    trees = fresh("trees")
    click(label(trees, 5))
    trees.moved(row=0, column=2)
    keyboard = tab_to_the_picture(trees)
    for key, row, column in ("Down", 1, 2), ("Down", 2, 2), ("Left", 2, 1), ("Up", 1, 1):
        keyboard.press(f"Arrow{key}")
        trees.moved(row=row, column=column)


def test_a_shape_follows_a_drag(fresh):
    square = fresh("square")
    mouse, handle = square.root.page.mouse, square.picture.locator("[data-drag]")
    (x, y), side = centre(handle), handle.bounding_box()["width"]
    mouse.move(x, y)
    mouse.down()
    for squares in 1, 3, -1:
        mouse.move(x + squares * side, y + 5, steps=3)
        square.moved(x=3 + squares)
    mouse.up()
    mouse.move(x + 2 * side, y)  # once let go, it stays
    tab_to_the_picture(square).press("ArrowRight")
    square.moved(x=3)


def test_letters_typed_in_an_explorer_change_no_cell(book, fresh):
    form = fresh("form")
    before = [(cell["id"], cell["cell_type"]) for cell in book.cells()]
    for key, phase in ("b", "Boost"), ("m", "Move"):
        form.input("phase").blur()  # or the two letters would be taken as one word
        form.input("phase").press(key)
        form.moved(phase=phase)
    for element in form.input("year"), form.button("Step"):
        for key in "mbddx":
            element.press(key)
    assert [(cell["id"], cell["cell_type"]) for cell in book.cells()] == before

    count = book.cells()[PLACES["form"]]["execution_count"]
    form.input("phase").press("ControlOrMeta+Enter")  # Jupyter's other shortcuts still work
    Widgets(book.show(PLACES["form"]), form.explorer)
    assert book.cells()[PLACES["form"]]["execution_count"] != count


def test_an_input_method_loses_no_syllable_and_runs_no_cell(book, fresh):
    form = fresh("form")
    count = book.cells()[PLACES["form"]]["execution_count"]
    form.enter("words", "")
    method, typed = book.page.context.new_cdp_session(book.page), ""
    for stages in "ㄴ나", "ㅁ무", "ㅅ수숲":
        for text in stages:  # the kernel answers while the syllable is still open
            method.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
            )
            form.moved(words=typed + text)
        book.page.keyboard.press("Shift+Enter")
        method.send("Input.insertText", {"text": text})
        typed += text
    form.moved(words="나무숲")
    book.wait_for_kernel()
    assert book.cells()[PLACES["form"]]["execution_count"] == count


def test_running_a_cell_again_closes_its_old_widgets(book, fresh):
    def alive():
        return int(book.ask("len(ipywidgets.widgets.widget._instances)"))

    before = alive()
    fresh("trees").button("Play").click()
    trees = fresh("trees")
    assert alive() == before > 0
    trees.button("Step").click()
    trees.moved(step=2)


def test_a_readers_own_plot_follows_its_controls(fresh):
    plot = fresh("plot")
    before = pixels(plot.picture)
    plot.enter("n", 9)
    plot.enter("power", "3")
    expect(plot.caption).to_have_text("It ends at 729.")
    assert (pixels(plot.picture) != before).any()


@pytest.mark.skipif(not find_hangul_fonts(), reason="no font with Hangul is installed")
def test_hangul_is_drawn_as_letters(book, fresh):
    grid = fresh("hangul")
    assert (
        label(grid, "나무").bounding_box()["width"]
        > 1.5 * label(grid, "숲").bounding_box()["width"]
    )

    titles = fresh("titles")
    first = pixels(titles.picture)
    titles.enter("word", "바다")
    assert (pixels(titles.picture) != first).any()  # a missing letter is always the same box
    for name in "hangul", "titles":
        (output,) = book.cells()[PLACES[name]]["outputs"]
        assert output["output_type"] == "display_data"


@pytest.mark.parametrize("name", ["trees", "plot"])
def test_a_picture_follows_the_theme(book, fresh, name):
    widgets = fresh(name)
    light = pixels(widgets.picture)
    try:
        set_theme(book, "Dark")
        dark, words = pixels(widgets.picture), pixels(widgets.caption)
    finally:
        set_theme(book, "Light")
    assert np.median(light) > 200 and light.min() < 60
    assert np.median(dark) < 60 and dark.max() > 200
    assert np.median(words) < 60 and words.max() > 200


def set_theme(book, theme):
    book.command("apputils:change-theme", theme=f"JupyterLab {theme}")
    book.page.locator(f'body[data-jp-theme-name="JupyterLab {theme}"]').wait_for(state="attached")
    book.page.locator("#jupyterlab-splash").wait_for(state="detached")


def test_typed_text_keeps_its_digits_and_stays_text(book, fresh):
    form = fresh("form")
    form.input("words").press("End")
    form.input("words").press_sequentially("12345678901112131")
    form.moved(words="712345678901112131")
    form.input("words").fill("<b>$x$</b>")
    expect(form.caption).to_contain_text("<b>$x$</b>")
    expect(form.input("words")).to_have_value("<b>$x$</b>")
    book.page.wait_for_timeout(500)  # JupyterLab typesets a moment after it shows
    assert form.root.locator("b, mjx-container").count() == 0


def test_saving_keeps_only_the_readers_own_widget(book, folder):
    book.save()
    saved = nbformat.read(folder / "boards.ipynb", as_version=4)
    kept = [name for name, index in PLACES.items() if VIEW in saved.cells[index].outputs[0].data]
    assert kept == ["theirs"]


def test_after_a_restart_an_explorer_says_why_it_does_not_move(book, fresh):
    form = fresh("form")
    notice = form.root.get_by_role("status")
    assert form.root.locator(".cellbycell-notice").text_content() == ""

    book.restart_kernel()
    expect(notice).to_contain_text("Run All Cells")
    book.run_all()
    fresh("form").enter("top", 3)
