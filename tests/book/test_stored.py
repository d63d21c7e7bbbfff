"""The notebooks as they are committed. Tests that run one do so in English only."""

import re
import sys
from base64 import b64decode
from io import BytesIO

import nbformat
import numpy as np
import pytest
from markdown_it import MarkdownIt
from PIL import Image

from cellbycell.book.edition import EDITION, sources
from cellbycell.display.live import render_still
from cellbycell.display.plots import Plot
from cellbycell.language import columns
from tests.book.revisions import stamp
from tests.running import stills, unedited

in_both_languages = pytest.mark.parametrize(
    "path", sources() + sources("ko"), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def prose(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


@in_both_languages
def test_it_is_valid_small_and_was_run_in_order(notebook, path):
    nbformat.validate(notebook)
    assert notebook.metadata.cellbycell.edition == EDITION
    assert path.stat().st_size < 2_000_000
    counts = [cell.execution_count for cell in code_cells(notebook)]
    assert counts == list(range(1, len(counts) + 1))


@in_both_languages
def test_its_revision_was_raised_when_its_cells_last_changed(notebook):
    assert notebook.metadata.cellbycell == stamp(notebook), "run `make notebooks`"


@in_both_languages
def test_it_holds_no_error_widget_path_or_cell_that_nbval_ignores(notebook, path):
    for cell in code_cells(notebook):
        for output in cell.outputs:
            assert output.output_type != "error"
            assert output.get("name") != "stderr"
    text = re.sub(r'"image/png": "[^"]*"', "", path.read_text(encoding="utf-8"))
    for unwanted in "vnd.jupyter.widget", sys.prefix, str(path.parent), "/tmp":
        assert unwanted not in text
    assert not re.search(r"(?i)nbval[-_]", text)


@in_both_languages
def test_every_picture_has_alt_text(notebook):
    outputs = [output for cell in code_cells(notebook) for output in cell.outputs]
    pictures = [output for output in outputs if "image/png" in output.get("data", ())]
    assert pictures
    for picture in pictures:
        alt = picture.metadata["image/png"]["alt"]
        assert columns(alt) > 20
        assert picture.data["text/plain"].startswith(alt)
    assert "![]" not in prose(notebook)


@in_both_languages
def test_links_and_section_numbers_lead_somewhere(notebook, path):
    text = prose(notebook)
    for name, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", text):
        assert (path.parent / name).is_file() or (anchor and not name)
    numbers = re.findall(r"(?m)^## (\d+)\. ", text)
    assert numbers == [str(number + 1) for number in range(len(numbers))]
    assert set(map("".join, re.findall(r"[Ss]ection (\d+)|(\d+)절", text))) <= set(numbers)


@in_both_languages
def test_a_heading_starts_its_cell_and_no_mark_is_left_raw(notebook):
    for cell in (cell for cell in notebook.cells if cell.cell_type == "markdown"):
        blocks = MarkdownIt().enable("table").parse(re.sub(r"\$+[^$]+\$+", "x", cell.source))
        assert all(b.map[0] == 0 for b in blocks if b.type == "heading_open"), cell.id
        words = [t.content for b in blocks for t in b.children or () if t.type == "text"]
        assert not re.search(r"\*\*|\$|~.*~", " ".join(words)), cell.id


@pytest.mark.slow
@in_both_languages
def test_every_exercise_has_a_hint_and_a_solution_that_is_right(notebook, path):
    asked = re.findall(
        r"chapter\.exercise\((\d+)", "\n".join(c.source for c in code_cells(notebook))
    )
    solved = re.findall(r"chapter\.exercise\((\d+)", prose(notebook))
    assert solved == asked
    assert prose(notebook).count("<summary>") >= 2 * len(asked)
    if asked:
        marks = [mark for shown in unedited(path).solutions for mark in shown.marks]
        assert [mark.status for mark in marks] == ["right"] * len(asked)


def stale_stills(notebook, ran):
    """The boards whose stored picture is not what the painter gives, beyond a font's edges."""

    def coarse(png):
        return np.asarray(Image.open(BytesIO(png)).convert("RGB").reduce(8), dtype=int)

    for explorer, output in zip(ran.explorers, stills(notebook), strict=True):
        if not isinstance(explorer, Plot):
            fresh = coarse(render_still(explorer, explorer.view({})))
            stored = coarse(b64decode(output.data["image/png"]))
            if fresh.shape != stored.shape or (abs(fresh - stored) > 32).mean() > 0.002:
                yield explorer.title


def test_every_stored_still_is_what_the_painter_gives(notebook, ran):
    assert list(stale_stills(notebook, ran)) == []
