"""The whole book in Chromium: under `cellbycell lab`, in plain JupyterLab and in Notebook 7."""

import re
import shutil
from http.client import HTTPConnection
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from cellbycell.book.edition import sources
from cellbycell.display.controls import Choice, Slider
from cellbycell.notebook import steps
from cellbycell.web.formulas import typeset
from cellbycell.web.tex import symbols
from tests.browser.chromium import RAW_TEX, watched_page
from tests.browser.jupyter import KERNEL, Notebook, load_lab, plain_server, write_notebook
from tests.browser.widgets import Widgets
from tests.command import COMMAND
from tests.serving import server
from tests.sweeping import ends_and_middle
from tests.web.mathml import outline
from tests.web.tex_samples import FROM_SYMPY, WRITTEN

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("my book")


@pytest.fixture(scope="module")
def lab(chromium, folder, tmp_path_factory):
    """One page for all the chapters, with the side bar folded so that a phone has room."""
    home = tmp_path_factory.mktemp("home")
    with plain_server(folder, home) as about, watched_page(chromium) as watched:
        load_lab(watched.page, about)
        Notebook(watched.page).command("application:toggle-left-area")
        yield watched.page
    assert (watched.outside, watched.errors) == ([], [])


def test_it_opens_on_the_start_page_with_a_token_on_loopback_and_no_news(page, tmp_path):
    with server([*COMMAND, "lab", tmp_path / "my book"], tmp_path / "home") as about:
        assert (about["hostname"], about["port"]) == ("localhost", about["asked_port"])
        connection = HTTPConnection("127.0.0.1", about["port"])
        connection.request("GET", "/api/contents")
        assert connection.getresponse().status == 403
        page.goto(f"http://127.0.0.1:{about['port']}/?token={about['token']}")
        expect(page.get_by_role("heading", name="Cell by Cell")).to_be_visible()
        expect(page.locator(".jp-RenderedImage img").first).to_be_visible()
        expect(page.locator(".jp-CodeCell .cm-lineNumbers:visible").first).to_be_visible()
        page.locator(f'.jp-RenderedMarkdown a[href*="{sources()[1].name}"]').first.click()
        expect(page.get_by_role("tab", name=sources()[1].name)).to_be_visible()
        assert page.locator(".Toastify__toast, .jp-Dialog").count() == 0
        page.close()  # before its server goes


def test_a_reports_link_opens_the_chapter_at_its_section(lab, folder):
    for chapter in sources():
        shutil.copy(chapter, folder)
    program = Path(__file__).parents[1] / "checker/solutions/known/chocolate_every_third.py"
    cells = ["%load_ext cellbycell", f"%%check chocolate\n{program.read_text()}"]
    write_notebook(folder / "mine.ipynb", cells)
    book = Notebook(lab).open("mine.ipynb")
    book.run_all()
    book.save()
    book.stop_kernel()
    link = lab.locator(".cellbycell-report a")
    title = link.inner_text()
    link.click()
    expect(lab.get_by_role("heading", name=title)).to_be_in_viewport(timeout=60_000)
    book.wait_for_kernel()
    book.save()
    book.stop_kernel()
    book.command("application:close-all")
    expect(lab.locator(".jp-Notebook")).to_have_count(0)


def assert_reads_well_unrun(book, stored):
    for cell, shown in zip(stored.cells, book.survey(RAW_TEX), strict=True):
        kinds = [kind for output in cell.get("outputs", ()) for kind in output.get("data", ())]
        assert shown["pictures"] == kinds.count("image/png")
        if "text/latex" in kinds or (cell.cell_type == "markdown" and "$" in cell.source):
            assert shown["formulas"], cell.source
        assert not shown["faults"], cell.source
        assert not re.search("model not found|Loading widget", shown["text"])


def assert_fits_the_window(widgets):
    room = widgets.root.page.locator(".jp-WindowedPanel-outer").bounding_box()
    height = widgets.root.bounding_box()["height"]
    assert height <= room["height"], widgets.explorer.title
    assert widgets.picture.evaluate("node => node.scrollWidth <= node.clientWidth")


def work_every_control(widgets):
    explorer, keyboard = widgets.explorer, widgets.root.page.keyboard
    for name, control in widgets.controls.items():
        if not control.when(widgets.state):  # the first control decides which others apply
            first = explorer.controls[0]
            others = [v for v in first.values({}) if control.when({**widgets.state, first.name: v})]
            if not others:  # as with the years of a run that has only one
                continue
            widgets.enter(first.name, others[0])
        values = control.values(widgets.state)
        if isinstance(control, Slider) and len(values) > 1:
            widgets.input(name).focus()
            # Home and End in ipywidgets aim at the range that the slider was first shown with.
            opening = control.values(explorer.settle({}))
            for keys, place in (
                (["Home", *["ArrowDown"] * (opening[0] - values[0])], 0),
                (["ArrowUp"], 1),
                (["End", *["ArrowRight"] * (values[-1] - opening[-1])], -1),
                (["ArrowLeft"], -2),
            ):
                for key in keys:
                    keyboard.press(key)
                widgets.moved(**{name: values[place]})
            widgets.enter(name, values[len(values) // 2])
        elif isinstance(control, Choice):
            for value in ends_and_middle(values)[::-1]:
                widgets.enter(name, value)
            widgets.input(name).press("ArrowDown")
            widgets.moved(**{name: values[1]})
        else:
            for value in ends_and_middle(values):
                widgets.enter(name, value)
        assert_fits_the_window(widgets)


def play_to_the_end(widgets):
    """From two steps before the end, since Play takes its time."""
    explorer, end = widgets.explorer, widgets.state
    while following := explorer.step(end, 1):
        end = following
    for name in explorer.timeline:
        widgets.enter(name, end[name])
    for _ in range(2):
        widgets.button("Back").press("Enter")
        widgets.state = explorer.step(widgets.state, -1) or widgets.state
        widgets.check()
    widgets.button("Play").click()
    widgets.state = end
    widgets.check()
    expect(widgets.button("Play")).to_be_visible()


def smallest_label(output):
    """In pixels on the screen."""
    return output.evaluate(
        """node => Math.min(99, ...[...node.querySelectorAll("svg text")].map(
            (text) => parseFloat(getComputedStyle(text).fontSize)
                * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b)))"""
    )


@pytest.mark.parametrize("path", sources()[1:4], ids=lambda path: path.stem)
def test_a_reader_reads_runs_explores_saves_and_reopens(lab, folder, path, notebook, ran):
    copy = shutil.copy(path, folder / f"my {path.name}")
    lab.set_viewport_size(LAPTOP)
    book = Notebook(lab).open(copy.name)
    assert_reads_well_unrun(book, notebook)

    book.run_all()
    pictures = list(zip(book.pictures(), ran.explorers, strict=True))
    worked = set()
    for place, explorer in pictures:
        widgets = Widgets(book.show(*place), explorer)
        assert_fits_the_window(widgets)
        if (kind := (explorer.title, *widgets.controls)) not in worked:  # one stepper is enough
            worked.add(kind)
            work_every_control(widgets)
            if explorer.timeline:
                play_to_the_end(widgets)

    lab.set_viewport_size(PHONE)
    for place, explorer in pictures:
        output = book.show(*place)
        assert output.bounding_box()["width"] < PHONE["width"]
        assert smallest_label(output) >= 10, explorer.title
    lab.set_viewport_size(LAPTOP)
    book.save()
    book.stop_kernel()

    saved = nbformat.read(copy, as_version=4)
    outputs, stored = (
        [output for cell in version.cells for output in cell.get("outputs", ())]
        for version in (saved, notebook)
    )
    assert not [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"]
    assert (
        len({sum("image/png" in o.get("data", ()) for o in each) for each in (outputs, stored)})
        == 1
    )
    assert "vnd.jupyter.widget" not in copy.read_text(encoding="utf-8")
    assert saved.metadata.get("cellbycell") == notebook.metadata.get("cellbycell")
    assert_reads_well_unrun(book.open(copy.name), saved)
    book.stop_kernel()


def test_the_web_edition_reads_each_formula_as_jupyterlab_does(lab, folder):
    tables = symbols.LETTERS, symbols.SIGNS, symbols.SUMS, symbols.INTEGRALS, symbols.FUNCTIONS
    names = [name for table in tables for name in sorted(table) if name.startswith("\\")]
    samples = [*WRITTEN, *FROM_SYMPY, *map(" ".join, (names[n::12] for n in range(12)))]
    cell = nbformat.v4.new_markdown_cell("\n\n".join(f"$${tex}$$" for tex in samples))
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=KERNEL), folder / "tex.ipynb")
    book = Notebook(lab).open("tex.ipynb")
    shown = lab.locator("mjx-container math")  # what MathJax gives a screen reader
    expect(shown).to_have_count(len(samples))
    theirs = shown.evaluate_all("(all) => all.map((math) => math.outerHTML)")
    book.stop_kernel()
    assert [outline(typeset(tex, block=True)) for tex in samples] == list(map(outline, theirs))


def test_notebook_7_runs_an_explorer_and_reopens_it_as_a_still(chromium, tmp_path):
    pytest.importorskip("notebook")
    code = "from cellbycell.notebook import steps\nsteps([[[1]], [[2]], [[3]]])"
    write_notebook(tmp_path / "mine.ipynb", [code])
    with (
        plain_server(tmp_path, tmp_path / "home", "notebook") as about,
        watched_page(chromium) as watched,
    ):
        page, book = watched.page, Notebook(watched.page)
        page.goto(f"http://127.0.0.1:{about['port']}/notebooks/mine.ipynb?token={about['token']}")
        book.wait_for_kernel()
        book.run_all()
        widgets = Widgets(book.show(0), steps([[[1]], [[2]], [[3]]]))
        widgets.input("step").press("ArrowUp")
        widgets.moved(step=2)
        book.save()
        book.stop_kernel()
        page.reload()
        expect(page.locator(".jp-RenderedImage img")).to_be_visible()
        assert_reads_well_unrun(book, nbformat.read(tmp_path / "mine.ipynb", as_version=4))
