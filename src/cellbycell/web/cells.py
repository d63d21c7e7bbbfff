"""A notebook's cells as HTML. A code cell also carries the data that page/cells.js needs."""

import re
from collections.abc import Iterator
from html import escape
from typing import Any

from nbformat import NotebookNode

from cellbycell.language import tr
from cellbycell.problems import FOLDERS, submission
from cellbycell.web.boxes import describe_box, is_check_box
from cellbycell.web.code_cells import CodeCell
from cellbycell.web.dependencies import find_code_cells, try_in_the_page
from cellbycell.web.formulas import Macros
from cellbycell.web.outputs import render_data, render_note, render_output
from cellbycell.web.prose import render_cell, render_code
from cellbycell.web.site import Site

_SHOWING_CALL = re.compile(r"(\w*chapter\.\w+|source|submission)\(.*\)", re.DOTALL)


def render_cells(notebook: NotebookNode, name: str, site: Site, has_python: bool) -> Iterator[str]:
    """The HTML of each cell. `name` is the notebook's file name, for error messages."""
    code_cells = find_code_cells(notebook)
    if has_python:
        try_in_the_page(code_cells, name)
    by_number = {cell.number: cell for cell in code_cells}
    macros: Macros = {}
    for number, node in enumerate(notebook.cells, 1):
        if node.cell_type == "code":
            outputs = "\n".join(render_output(output, site, macros) for output in node.outputs)
            yield _render_code_cell(by_number[number], outputs, notebook, has_python)
        elif node.cell_type == "markdown":
            yield site.relink(render_cell(node, site.is_book, macros), node.get("attachments"))
        elif "text/html" in (node.metadata.get("format"), node.metadata.get("raw_mimetype")):
            yield site.relink(node.source)
        else:
            yield f'<pre class="raw">{escape(node.source)}</pre>'


def _render_code_cell(
    cell: CodeCell, outputs: str, notebook: NotebookNode, has_python: bool
) -> str:
    if "submission" in cell.tags:
        return _render_submission(cell.node.source, outputs)
    box = describe_box(cell, notebook)
    listing = _render_listing(cell, box)
    if is_check_box(cell.node):  # the report gives away the fault that the reader is asked to find
        outputs = _fold(tr("The checker's report on this program"), outputs)
    note = ""
    if has_python and listing and cell.needs_matplotlib and not (box or cell.is_setup):
        note = render_note(tr("This cell needs matplotlib, so it runs in Jupyter and not here."))
    data = render_data(_describe_cell(cell, box))
    content = f'{listing}{note}<div class="result">{outputs}</div>{data}'
    return f'<div class="cell" data-key="{escape(cell.key)}">{content}</div>'


def _describe_cell(cell: CodeCell, box: dict[str, Any] | None) -> dict[str, Any]:
    data: dict[str, Any] = {"restsOn": sorted(cell.rests_on)}
    if cell.is_setup:
        data["setup"] = cell.python
    elif box:
        data["box"] = box
        data["jupyterNames"] = cell.jupyter_names
    if cell.is_redrawn:
        data["redrawnCode"] = cell.node.source
    return data


def _render_listing(cell: CodeCell, box: dict[str, Any] | None) -> str:
    """The cell's code: plain, folded, or left out."""
    listing = render_code(box["code"] if box else cell.node.source)
    if cell.is_setup:
        return _fold(tr("Setup"), listing)
    if cell.tags & {"plot", "folded"}:
        return _fold(tr("Code"), listing)
    if not box and (_only_shows(cell) or not cell.node.source.strip()):
        return ""
    return listing


def _only_shows(cell: CodeCell) -> bool:
    """Is the cell just a call that shows a picture or a listing? Its output is then enough."""
    return bool(_SHOWING_CALL.fullmatch(cell.node.source)) and len(cell.statements) == 1


def _render_submission(code: str, outputs: str) -> str:
    """The Python program and, folded, the same in the other languages that `submission` has."""
    html = f'<div class="submission">{outputs}</div>'
    for problem in FOLDERS:
        if code == f'submission("{problem}")':
            for language, summary in ("cpp", tr("In C++")), ("java", tr("In Java")):
                listing = render_code(submission(problem, language), language)
                html += _fold(summary, f'<div class="submission">{listing}</div>')
    return html


def _fold(summary: str, content: str) -> str:
    return f'<details class="folded"><summary>{escape(summary)}</summary>{content}</details>'
