"""How a notebook's code cells depend on each other, and which of them the page can run."""

from collections.abc import Sequence
from typing import Any

from nbformat import NotebookNode

from cellbycell.display import frames
from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.web.code_cells import CodeCell
from cellbycell.web.site import PICTURE_TYPES
from cellbycell.web.trial import try_cells

_MOST_QUOTED = 60  # characters of a cell's first line, in an error message


def find_code_cells(notebook: NotebookNode) -> list[CodeCell]:
    numbered = enumerate(notebook.cells, 1)
    cells = [CodeCell(node, number) for number, node in numbered if node.cell_type == "code"]
    _trace_origins(cells)
    _find_jupyter_names(cells)
    _find_matplotlib(cells)
    return cells


def _trace_origins(cells: Sequence[CodeCell]) -> None:
    origins: dict[str, set[str]] = {}  # for each name, the keys of the cells behind its value
    for cell in cells:
        cell.rests_on = {cell.key}
        for statement in cell.statements:
            for name in statement.reads:
                cell.rests_on |= origins.get(name, set())
            origins |= dict.fromkeys(statement.binds | statement.changes, cell.rests_on)


def _find_jupyter_names(cells: Sequence[CodeCell]) -> None:
    names: set[str] = set()
    for cell in cells:
        cell.jupyter_names = sorted(names)
        bound = {name for statement in cell.statements for name in statement.binds}
        if cell.is_live or cell.is_setup:
            names -= bound
        else:
            names |= bound


def _find_matplotlib(cells: Sequence[CodeCell]) -> None:
    plotting_names = {"explore"}  # and, as they come, those that are imported from matplotlib
    for cell in cells:
        cell.needs_matplotlib = any(map(cell.has_output, PICTURE_TYPES))
        for statement in cell.statements:
            if "matplotlib" in statement.imports:
                plotting_names |= statement.binds
            if "matplotlib" in statement.imports or statement.reads & plotting_names:
                cell.needs_matplotlib = True


def _could_be_redrawn(cell: CodeCell, live_keys: set[str]) -> bool:
    """Does it show only boards, made from the names of a cell that the reader can edit?"""
    outputs = cell.node.outputs
    shows_boards = outputs and all(frames.MIME in output.get("data", ()) for output in outputs)
    follows_an_edit = (cell.rests_on - {cell.key}) & live_keys
    return bool(shows_boards and follows_an_edit) and not cell.needs_matplotlib


def try_in_the_page(cells: Sequence[CodeCell], notebook_name: str) -> None:
    """Try the cells as the page runs them, and set `is_redrawn` on those that it can redraw.

    Raises InputError if the page cannot run a cell that is tagged `live`.
    """
    live_keys = {cell.key for cell in cells if cell.is_live}
    candidates = [cell for cell in cells if _could_be_redrawn(cell, live_keys)]
    runs: list[dict[str, Any]] = []
    earlier: list[tuple[str, str]] = []  # the key and the code of each cell that is replayed
    for cell in cells:
        if cell.is_live or cell in candidates:
            runs.append({"key": cell.key, "code": cell.node.source, "earlier": list(earlier)})
        if cell.is_live or cell.is_setup:
            earlier.append((cell.key, cell.python))
    errors = try_cells(runs, notebook_name)
    for cell in cells:
        is_meant_to_fail = any(output.output_type == "error" for output in cell.node.outputs)
        if cell.is_live and cell.key in errors and not is_meant_to_fail:
            raise InputError(_describe_failure(cell, notebook_name, errors[cell.key]))
    for cell in candidates:
        cell.is_redrawn = cell.key not in errors


def _describe_failure(cell: CodeCell, notebook_name: str, error: str) -> str:
    first_line, _, _ = cell.node.source.strip().partition("\n")
    return tr(
        "{name}, cell {n}, which starts {text!r}, is tagged live and cannot run in the page: "
        "{cause}. A live cell has the standard library, sympy, and the names from the setup cell "
        "and the live cells above it.",
        name=notebook_name,
        n=cell.number,
        text=first_line[:_MOST_QUOTED],
        cause=error.rstrip("."),
    )
