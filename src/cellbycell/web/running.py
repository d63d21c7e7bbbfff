"""Run a notebook for its page: pictures become frames, and no unexpected failure is let through."""

from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from cellbycell.book.executing import cell_failure, read_notebook, run_cells
from cellbycell.web.boxes import is_check_box

_MAY_FAIL = "raises-exception"
# Runs in the kernel before the first cell. `!a` writes the folder as a Python string.
_PREAMBLE = (
    "from cellbycell.display.frames import show_as_frames; "
    "show_as_frames(get_ipython(), {folder!a}); del show_as_frames"
)


class _Error(NamedTuple):
    name: str
    message: str


def _find_error(cell: NotebookNode) -> _Error | None:
    for output in cell.outputs:
        if output.output_type == "error":
            return _Error(output.ename, output.evalue)
        # IPython only prints the error of a magic that is used wrongly.
        name, _, message = output.get("text", "").partition(": ")
        if output.get("name") == "stderr" and name == "UsageError":
            return _Error(name, message.strip())
    return None


def _prepare(cell: NotebookNode) -> None:
    """Change a cell of the copy that is about to be run."""
    if is_check_box(cell):
        # The page's box leaves out the %%check line, and --box numbers the report's lines to match.
        first_line, _, program = cell.source.partition("\n")
        cell.source = f"{first_line} --box\n{program}"
    tags = cell.metadata.get("tags", [])
    if _MAY_FAIL in tags and not _find_error(cell):  # it passed when saved, so it must pass now
        tags.remove(_MAY_FAIL)
    cell.outputs = []  # a cell that is skipped would keep its old ones


def run_for_page(path: Path, working_folder: Path, frames_folder: Path) -> NotebookNode:
    """The notebook with fresh outputs.

    A cell tagged `raises-exception` may fail only as it did when its author saved the notebook.
    """
    notebook = read_notebook(path)
    notebook.metadata.pop("widgets", None)
    running = deepcopy(notebook)
    code_cells = [index for index, cell in enumerate(notebook.cells) if cell.cell_type == "code"]
    for index in code_cells:
        _prepare(running.cells[index])
    preamble = _PREAMBLE.format(folder=str(frames_folder))
    run_cells(running, path.name, working_folder, preamble=preamble)

    for index in code_cells:
        stored = _find_error(notebook.cells[index])
        fresh = _find_error(running.cells[index])
        if stored and fresh and stored.name != fresh.name:
            raise cell_failure(notebook, path.name, index, f"{fresh.name}: {fresh.message}")
        notebook.cells[index].outputs = running.cells[index].outputs
    return notebook
