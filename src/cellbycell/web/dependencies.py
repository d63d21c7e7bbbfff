"""How a notebook's code cells depend on each other, and which of them the page can run."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from cellbycell.display import frames
from cellbycell.display.svg import digest
from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.web.live_cells.statements import Statement, parse_cell
from cellbycell.web.site import PICTURE_TYPES
from cellbycell.web.trial import try_cells


@dataclass
class CodeCell:
    node: NotebookNode
    number: int  # its place among all the notebook's cells, from 1
    key: str
    tags: set[str]
    python: str  # its source, with magics written as Python
    rests_on: set[str] = field(default_factory=set)  # its key, and those whose names it uses
    jupyter_names: list[str] = field(default_factory=list)  # made above by cells that are not run
    needs_matplotlib: bool = False
    is_redrawn: bool = False  # the page draws it again when a cell that it rests on is run

    @property
    def is_live(self) -> bool:
        return "live" in self.tags and not self.is_setup and not self.node.source.startswith("%%")

    @property
    def is_setup(self) -> bool:
        return "setup" in self.tags

    def has_output(self, kind: str) -> bool:
        return any(kind in output.get("data", ()) for output in self.node.outputs)


def _parse(cell: CodeCell) -> list[Statement]:
    try:
        return parse_cell(cell.python, "cell")
    except SyntaxError:  # in a cell that is meant to fail
        return []


def find_code_cells(notebook: NotebookNode) -> list[CodeCell]:
    cells = []
    for number, node in enumerate(notebook.cells, 1):
        if node.cell_type == "code":
            key = node.get("id") or digest(node.source)  # older notebooks have no ids
            tags = set(node.metadata.get("tags", ()))
            python = TransformerManager().transform_cell(node.source)
            cells.append(CodeCell(node, number, key, tags, python))
    _trace_origins(cells)
    _find_jupyter_names(cells)
    _find_matplotlib(cells)
    return cells


def _trace_origins(cells: Sequence[CodeCell]) -> None:
    origins: dict[str, set[str]] = {}  # for each name, the keys of the cells behind its value
    for cell in cells:
        cell.rests_on = {cell.key}
        for statement in _parse(cell):
            cell.rests_on = cell.rests_on.union(*(origins.get(n, ()) for n in statement.reads))
            origins |= dict.fromkeys(statement.binds | statement.changes, cell.rests_on)


def _find_jupyter_names(cells: Sequence[CodeCell]) -> None:
    names: set[str] = set()
    for cell in cells:
        cell.jupyter_names = sorted(names)
        bound = {name for statement in _parse(cell) for name in statement.binds}
        if cell.is_live or cell.is_setup:
            names -= bound
        else:
            names |= bound


def _find_matplotlib(cells: Sequence[CodeCell]) -> None:
    plotting_names = {"explore"}
    for cell in cells:
        cell.needs_matplotlib = any(map(cell.has_output, PICTURE_TYPES))
        for statement in _parse(cell):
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
    """Find the cells that the page can redraw. Raises InputError if it cannot run a live one."""
    live_keys = {cell.key for cell in cells if cell.is_live}
    candidates = [cell for cell in cells if _could_be_redrawn(cell, live_keys)]
    runs: list[dict[str, Any]] = []
    earlier: list[tuple[str, str]] = []
    for cell in cells:
        if cell.is_live or cell in candidates:
            runs.append({"key": cell.key, "code": cell.node.source, "earlier": list(earlier)})
        if cell.is_live or cell.is_setup:
            earlier.append((cell.key, cell.python))
    errors = try_cells(runs)
    for cell in cells:
        is_meant_to_fail = any(output.output_type == "error" for output in cell.node.outputs)
        if cell.is_live and cell.key in errors and not is_meant_to_fail:
            raise InputError(_describe_failure(cell, notebook_name, errors[cell.key]))
    for cell in candidates:
        cell.is_redrawn = cell.key not in errors


def _describe_failure(cell: CodeCell, notebook_name: str, error: str) -> str:
    return tr(
        "{name}, cell {n}, which starts {text!r}, is tagged live and cannot run in the page: "
        "{cause}. A live cell has the standard library, sympy, and the names from the setup cell "
        "and the live cells above it.",
        name=notebook_name,
        n=cell.number,
        text=cell.node.source.strip().partition("\n")[0][:60],
        cause=error.rstrip("."),
    )
