"""Re-run notebooks and store them in their normal form: `make notebooks`."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from cellbycell.book.edition import sources
from cellbycell.book.executing import read_notebook, run_cells
from cellbycell.book.saving import strip_own_widgets
from cellbycell.language import LANGUAGES, VARIABLE
from tests.book.revisions import stamp

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "file_extension": ".py", "mimetype": "text/x-python"},
}


def run_notebook(path: Path) -> nbformat.NotebookNode:
    """The notebook with fresh outputs. Whatever it writes goes into a temporary folder."""
    notebook = read_notebook(path)
    with TemporaryDirectory() as folder:
        for neighbour in path.parent.glob("*.ipynb"):  # a report links to a chapter beside it
            shutil.copy(neighbour, folder)
        run_cells(notebook, path.name, Path(folder), {VARIABLE: "en"})
    return notebook


def refresh(path: Path) -> None:
    """Nothing that varies from run to run or from machine to machine is kept."""
    notebook = run_notebook(path)
    strip_own_widgets(notebook)
    notebook.metadata = nbformat.from_dict({"cellbycell": stamp(notebook), **_METADATA})
    for cell in notebook.cells:
        kept = {key: cell.metadata[key] for key in ("tags", "cellbycell") if cell.metadata.get(key)}
        cell.metadata = nbformat.from_dict(kept)
        if {"setup", "folded"}.intersection(kept.get("tags", ())):
            cell.metadata["jupyter"] = {"source_hidden": True}
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    book = [path for language in LANGUAGES for path in sources(language)]
    for source in list(map(Path, sys.argv[1:])) or book:
        print(f"Running {source}", flush=True)
        refresh(source)
