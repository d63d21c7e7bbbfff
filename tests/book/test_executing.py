"""What a cell shows in a real kernel."""

import nbformat
import pytest

from tests.book.refresh import run_notebook

pytestmark = pytest.mark.slow


def write_notebook(path, *sources):
    cells = list(map(nbformat.v4.new_code_cell, sources))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return path


def test_a_refusal_is_one_sentence_and_setup_is_silent_the_second_time(tmp_path):
    path = write_notebook(
        tmp_path / "mine.ipynb",
        *["%load_ext cellbycell"] * 3,
        "from cellbycell.display.explorer import refusal\nrefusal('Row 2 is short.')",
        "from cellbycell import tycoon\ntry: tycoon.parse('oak')\n"
        "except ValueError: get_ipython().showtraceback()",
    )
    notebook = nbformat.read(path, 4)
    notebook.cells[-1].metadata.tags = ["raises-exception"]
    nbformat.write(notebook, path)
    *loads, (refusal,), (error,) = (cell.outputs for cell in run_notebook(path).cells)
    assert loads == [[], [], []]
    assert refusal.text == "Row 2 is short.\n"
    assert error.traceback == ["line 1: 'oak' is not a whole number"]
