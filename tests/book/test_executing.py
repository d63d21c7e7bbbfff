"""What a cell shows in a real kernel."""

import os
import tempfile

import nbformat
import pytest

from tests.book.refresh import run_notebook
from tests.command import cellbycell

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


def run_one_cell(source, folder):
    (cell,) = run_notebook(write_notebook(folder / "mine.ipynb", source)).cells
    return cell.outputs


@pytest.mark.skipif(os.name == "nt", reason="Windows has only ports")
def test_the_kernel_needs_no_port_that_another_process_could_take_first(tmp_path):
    source = "import ipykernel\nprint(ipykernel.get_connection_info(unpack=True)['transport'])"
    (output,) = run_one_cell(source, tmp_path)
    assert output.text == "ipc\n"


def test_a_long_temporary_path_does_no_harm_and_the_kernels_log_is_not_shown(
    tmp_path, monkeypatch, capfd
):
    temporary = tmp_path / ("long" * 30)
    temporary.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    outputs = run_one_cell("import os\nos.write(2, b'logged')", tmp_path)
    assert outputs[0].data["text/plain"] == "6"
    assert capfd.readouterr().err == ""


def test_a_kernel_that_cannot_start_is_one_sentence_with_the_cause(tmp_path):
    (tmp_path / "ipykernel_launcher.py").write_text("raise ImportError('a damaged package')")
    (tmp_path / "mine").mkdir()
    write_notebook(tmp_path / "mine" / "a.ipynb", "1")
    arguments = "site", tmp_path / "site", "--notebooks", tmp_path / "mine"
    result = cellbycell(*arguments, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    (sentence,) = result.stderr.splitlines()
    assert result.returncode == 2
    assert sentence.endswith("kernel did not start: ImportError: a damaged package")
