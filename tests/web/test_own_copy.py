"""`cellbycell site --notebooks`: a teacher's own notebooks."""

import json
import time
from base64 import b64encode
from io import BytesIO
from signal import SIG_DFL, SIGINT, signal
from subprocess import PIPE, Popen
from types import SimpleNamespace

import nbformat
import pytest
from babel.messages.extract import extract_from_file
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell
from PIL import Image
from playwright.sync_api import expect
from psutil import pid_exists

from cellbycell import language
from cellbycell.web import assets
from cellbycell.web.formulas import mathematics
from tests.book.test_edition_3 import COPIES
from tests.command import COMMAND, assert_refused, cellbycell


def written(path, *cells, **metadata):
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=list(cells), metadata=metadata), path)


def test_their_figures_sliders_html_and_raw_cells_come_out(tmp_path, page):
    folder, picture = tmp_path / "내 수업", BytesIO()
    Image.new("RGB", (7, 7)).save(picture, "PNG")
    pasted = {"a.png": {"image/png": b64encode(picture.getvalue()).decode()}}
    written(
        folder / "1 시작.ipynb",
        new_markdown_cell(
            "# 수업\n[on](<2 more.ipynb>) ![pasted](attachment:a.png) ![beside](b.png)"
            "\n\n<img width=50 src='c d.png'>\n\n## 2. 첫 예제",
            attachments=pasted,
        ),
        new_code_cell("import matplotlib.pyplot as plt\nplt.plot([1, 4, 9])\nplt.show()"),
        new_code_cell(
            "from cellbycell.notebook import explore\n"
            "explore(lambda ax, n: ax.plot(range(n)), n=range(2, 5))"
        ),
        new_code_cell("from IPython.display import HTML\nHTML('<em id=mine>hello</em>')"),
        new_code_cell("print(open('data.txt').read())"),
        new_raw_cell("<raw> & plain"),
        new_raw_cell("<hr id=rule>", metadata={"format": "text/html"}),
    )
    for name in "b.png", "c d.png":
        (folder / name).write_bytes(picture.getvalue())
    (folder / "data.txt").write_text("<beside the notebook>")
    start = json.loads(COPIES[0].read_text(encoding="utf-8"))["cells"]
    written(folder / "2 more.ipynb", *(new_code_cell(c["source"]) for c in start))  # no heading

    result = cellbycell("site", tmp_path / "site", "--notebooks", folder)
    assert (result.returncode, result.stderr) == (0, "")
    assert "without Python" in result.stdout
    page.goto((tmp_path / "site" / "index.html").as_uri())
    widths = page.locator("main img").evaluate_all("(all) => all.map((img) => img.naturalWidth)")
    assert widths[:3] == [7, 7, 7] and len(widths) == 5 and min(widths[3:]) > 400
    expect(page.locator("h2")).to_have_id("2-첫-예제")
    page.get_by_role("slider").press("End")
    expect(page.locator(".cellbycell-caption")).to_contain_text("n = 4")
    expect(page.locator("em#mine, hr#rule")).to_have_count(2)
    expect(page.locator("main")).to_contain_text("<raw> & plain")
    expect(page.locator("main")).to_contain_text("<beside the notebook>")
    page.get_by_role("link", name="on", exact=True).click()
    expect(page.locator("figure")).to_have_count(4)


@pytest.mark.slow
def test_only_what_this_build_ran_is_published_and_in_the_language_given(tmp_path):
    old = [new_output("stream", text="FORGOTTEN")]
    skipped = {"tags": ["skip-execution"]}
    cells = (
        new_code_cell(
            "from cellbycell import language\nprint('in', language.current())", outputs=old
        ),
        new_code_cell("1", outputs=old, metadata=skipped),
    )
    written(tmp_path / "mine" / "a.ipynb", *cells, widgets={"state": "FORGOTTEN"})
    site = tmp_path / "site"
    assert (
        cellbycell("site", site, "--notebooks", tmp_path / "mine", "--lang", "ko").returncode == 0
    )
    assert [p for p in site.rglob("*.*") if b"FORGOTTEN" in p.read_bytes()] == []
    assert nbformat.read(site / "download" / "a.ipynb", 4).cells[0].source == cells[0].source
    html = (site / "index.html").read_text(encoding="utf-8")
    assert '<html lang="ko">' in html and ">in ko<" in html and "hreflang" not in html


@pytest.mark.slow
def test_ctrl_c_leaves_no_traceback_kernel_or_site(tmp_path):
    code = "import os, time\nopen('pid', 'w').write(str(os.getpid()))\ntime.sleep(200)"
    written(tmp_path / "mine" / "a.ipynb", new_code_cell(code))
    command = [*COMMAND, "site", tmp_path / "site", "--notebooks", tmp_path / "mine"]
    pid = tmp_path / "mine" / "pid"
    with Popen(
        command, stdout=PIPE, stderr=PIPE, preexec_fn=lambda: signal(SIGINT, SIG_DFL)
    ) as build:
        while build.poll() is None and not (pid.exists() and pid.read_text()):
            time.sleep(0.1)
        build.send_signal(SIGINT)
        assert (build.communicate(timeout=60)[1], build.returncode) == (b"", 130)
    assert not pid_exists(int(pid.read_text())) and not (tmp_path / "site").exists()


def test_the_page_is_given_every_message_that_babel_finds_in_its_scripts(monkeypatch):
    found = {
        message
        for path in assets.FOLDER.glob("*.js")
        for _, message, _, _ in extract_from_file("javascript", path, {"tr": None})
    }
    monkeypatch.setattr(language, "catalogue", lambda _: SimpleNamespace(gettext=str.swapcase))
    assert len(found) > 30
    assert assets.messages() == {message: message.swapcase() for message in found}


@pytest.mark.slow
def test_a_failing_cell_is_named_and_the_old_site_stays_whole(tmp_path):
    def files():
        return {p: p.read_bytes() for p in (tmp_path / "site").rglob("*") if p.is_file()}

    arguments = "site", tmp_path / "site", "--notebooks", tmp_path / "mine"
    written(tmp_path / "mine" / "a.ipynb", new_markdown_cell("# A"))
    assert cellbycell(*arguments).returncode == 0
    before = files()
    written(tmp_path / "mine" / "b.ipynb", new_markdown_cell("# B"), new_code_cell("x = 1\nx / 0"))
    result = cellbycell(*arguments)
    assert result.returncode == 2
    assert "b.ipynb, cell 2, which starts 'x = 1', failed: ZeroDivisionError" in result.stderr
    assert files() == before


@pytest.mark.slow
def test_folders_that_cannot_be_used(tmp_path):
    site = tmp_path / "site"
    assert_refused(cellbycell("site", site, "--notebooks", tmp_path), "no notebook")
    assert_refused(cellbycell("site", site, "--pyodide", tmp_path), "unpacked npm package")
    (tmp_path / "cut.ipynb").write_text('{"cells": [')
    assert (
        "cut.ipynb' is not a notebook" in cellbycell("site", site, "--notebooks", tmp_path).stderr
    )
    assert not site.exists()


def test_a_functions_name_is_spaced_and_a_long_formula_can_break():
    assert "<mi>log</mi><mspace" in mathematics(r"O(\log n)", block=False)
    pieces = mathematics(r"a(n) = 5\,a(n-1) - 7\,a(n-2) + 4\,a(n-3)", block=True).split("</math>")
    assert [piece.count("&#x00028;") - piece.count("&#x00029;") for piece in pieces] == [0] * 5
