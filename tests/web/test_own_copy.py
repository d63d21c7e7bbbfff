"""`cellbycell site --notebooks`: a teacher's own notebooks."""

import json
import os
import time
from base64 import b64encode
from io import BytesIO
from signal import SIG_DFL, SIGHUP, SIGINT, SIGKILL, SIGTERM, signal
from subprocess import PIPE, Popen

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell
from PIL import Image
from playwright.sync_api import expect

from cellbycell.errors import InputError
from cellbycell.web.working_copy import copy_folder
from tests.book.test_edition_3 import COPIES
from tests.command import COMMAND, assert_refused, cellbycell


def write_notebook(path, *cells, **metadata):
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=list(cells), metadata=metadata), path)


def test_their_figures_sliders_html_and_raw_cells_come_out(tmp_path, page):
    folder, picture = tmp_path / "내 수업", BytesIO()
    Image.new("RGB", (7, 7)).save(picture, "PNG")
    pasted = {"a.png": {"image/png": b64encode(picture.getvalue()).decode()}}
    write_notebook(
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
    write_notebook(
        folder / "2 more.ipynb", *(new_code_cell(c["source"]) for c in start)
    )  # no heading

    result = cellbycell("site", tmp_path / "site", "--notebooks", folder)
    assert (result.returncode, result.stderr) == (0, "")
    assert "without Python" in result.stdout
    page.goto((tmp_path / "site" / "index.html").as_uri())
    widths = page.locator("main img").evaluate_all("(all) => all.map((img) => img.naturalWidth)")
    assert widths[:3] == [7, 7, 7] and len(widths) == 4 and widths[3] > 400
    expect(page.locator("svg.cellbycell-plot")).to_be_visible()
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
    write_notebook(tmp_path / "mine" / "a.ipynb", *cells, widgets={"state": "FORGOTTEN"})
    site = tmp_path / "site"
    assert (
        cellbycell("site", site, "--notebooks", tmp_path / "mine", "--lang", "ko").returncode == 0
    )
    assert [p for p in site.rglob("*.*") if b"FORGOTTEN" in p.read_bytes()] == []
    assert nbformat.read(site / "download" / "a.ipynb", 4).cells[0].source == cells[0].source
    html = (site / "index.html").read_text(encoding="utf-8")
    assert '<html lang="ko">' in html and ">in ko<" in html and "hreflang" not in html


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_the_authors_files_stay_as_they_are_and_what_a_notebook_writes_is_published(tmp_path):
    mine = tmp_path / "mine"
    write_notebook(
        mine / "a.ipynb",
        new_code_cell("%%writefile pooling/correct.py\nprint('from the notebook')"),
        new_code_cell("file = open('linked.txt', 'w')\nfile.write('made by the notebook')"),
        new_markdown_cell("[result](linked.txt)"),
    )
    (mine / "pooling").mkdir()
    (mine / "pooling" / "correct.py").write_text("print('edited')")
    (mine / "pooling" / "back up").symlink_to(mine)
    (mine / "linked.txt").symlink_to(mine / "pooling" / "correct.py")
    before = files_in(mine)
    assert cellbycell("site", tmp_path / "site", "--notebooks", mine).returncode == 0
    assert files_in(mine) == before
    assert b"made by the notebook" in files_in(tmp_path / "site").values()


def test_a_huge_folder_is_refused_before_anything_is_copied(tmp_path):
    (tmp_path / "mine").mkdir()
    with open(tmp_path / "mine" / "film", "wb") as film:
        film.truncate(3 * 10**9)
    with pytest.raises(InputError, match="over 2 GB"):
        copy_folder(tmp_path / "mine", tmp_path / "copy")
    assert not (tmp_path / "copy").exists()


@pytest.mark.slow
@pytest.mark.parametrize(("stored", "status"), [(None, 2), ("KeyError", 2), ("NameError", 0)])
def test_a_cell_may_fail_only_as_it_did_when_it_was_saved(tmp_path, stored, status):
    outputs = [new_output("error", ename=stored, evalue="", traceback=[])] if stored else []
    cell = new_code_cell("missing", outputs=outputs, metadata={"tags": ["raises-exception"]})
    write_notebook(tmp_path / "mine" / "a.ipynb", cell)
    result = cellbycell("site", tmp_path / "site", "--notebooks", tmp_path / "mine")
    assert result.returncode == status
    if status:
        assert "a.ipynb, cell 1, which starts 'missing', failed: NameError" in result.stderr
    else:
        assert b"NameError" in (tmp_path / "site" / "index.html").read_bytes()


LINGERING = """import os, subprocess, tempfile, time
tempfile.mkdtemp()
apart = subprocess.Popen(["sleep", "200"], start_new_session=True)
orphan = subprocess.getoutput("sleep 200 > /dev/null 2>&1 & echo $!")
print(os.getpid(), apart.pid, orphan, file=open({note!r}, "w"), flush=True)
time.sleep(200)"""


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.slow
@pytest.mark.parametrize("ending", [SIGINT, SIGTERM, SIGHUP])
def test_a_build_that_is_stopped_leaves_no_traceback_process_or_file(tmp_path, ending):
    note, temporary = tmp_path / "pids", tmp_path / "temporary"
    temporary.mkdir()
    write_notebook(tmp_path / "mine" / "a.ipynb", new_code_cell(LINGERING.format(note=str(note))))
    with Popen(
        [*COMMAND, "site", tmp_path / "site", "--notebooks", tmp_path / "mine"],
        stdout=PIPE,
        stderr=PIPE,
        env={**os.environ, "TMPDIR": str(temporary)},
        preexec_fn=lambda: signal(ending, SIG_DFL),
    ) as build:
        while build.poll() is None and not (note.exists() and note.read_text()):
            time.sleep(0.1)
        build.send_signal(ending)
        build.wait(timeout=60)
        left_running = [pid for pid in map(int, note.read_text().split()) if is_running(pid)]
        for pid in left_running:
            os.kill(pid, SIGKILL)
        assert left_running == []
        assert build.stderr.read() == b""
    assert build.returncode in (130, 128 + ending)
    assert list(temporary.iterdir()) == []
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_a_failing_cell_is_named_and_the_old_site_stays_whole(tmp_path):
    arguments = "site", tmp_path / "site", "--notebooks", tmp_path / "mine"
    write_notebook(tmp_path / "mine" / "a.ipynb", new_markdown_cell("# A"))
    assert cellbycell(*arguments).returncode == 0
    before = files_in(tmp_path / "site")
    write_notebook(
        tmp_path / "mine" / "b.ipynb", new_markdown_cell("# B"), new_code_cell("x = 1\nx / 0")
    )
    result = cellbycell(*arguments)
    assert result.returncode == 2
    assert "b.ipynb, cell 2, which starts 'x = 1', failed: ZeroDivisionError" in result.stderr
    assert files_in(tmp_path / "site") == before


@pytest.mark.slow
def test_a_formula_that_cannot_be_typeset_stops_the_build(tmp_path):
    defining, using = r"$\newcommand{\water}{H_2O}$", r"So $2\water$."
    write_notebook(tmp_path / "mine" / "a.ipynb", *map(new_markdown_cell, [defining, using]))
    write_notebook(tmp_path / "mine" / "b.ipynb", new_markdown_cell(using))
    result = cellbycell("site", tmp_path / "site", "--notebooks", tmp_path / "mine")
    assert result.returncode == 2
    assert r"b.ipynb: The formula $2\water$ cannot be typeset" in result.stderr
    assert not (tmp_path / "site").exists()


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
