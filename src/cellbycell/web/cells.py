"""A notebook's cells as HTML. Those that the page can run carry what its scripts need for it."""

import re
from collections.abc import Iterator
from html import escape
from symtable import SymbolTable, symtable
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from cellbycell import problems
from cellbycell.checker import magic
from cellbycell.display.svg import digest
from cellbycell.language import tr
from cellbycell.problems import FOLDERS, submission
from cellbycell.web.outputs import Site, data_script, output_html
from cellbycell.web.prose import listing, prose

# A cell that only calls for a picture or a listing says nothing that its output does not.
_ONE_CALL = re.compile(r'(\w*chapter\.\w+|source|submission)\(((?s:""".*""")|\n |.)*\n?\)')
_CHECK = re.compile(rf"%%check +({'|'.join(FOLDERS)})(?: +py)? *\n")


def is_check_box(cell: NotebookNode) -> bool:
    """Does this cell become the box "Your program"?"""
    return cell.cell_type == "code" and _CHECK.match(cell.source) is not None


def _folded(summary: str, content: str, kind: str = "folded") -> str:
    return f'<details class="{kind}"><summary>{escape(summary)}</summary>{content}</details>'


def _judge(name: str) -> dict[str, object]:
    inputs = [(label, text, digest(text)) for label, text in problems.problem(name).checklist]
    return {"name": name, "title": problems.problem(name).title, "inputs": inputs}


def _translations(code: str) -> str:
    """The same program in the languages that a notebook's reader would ask `submission` for."""
    return "".join(
        _folded(name, f'<div class="submission">{listing(submission(problem, kind), kind)}</div>')
        for problem in FOLDERS
        if code == f'submission("{problem}")'
        for kind, name in (("cpp", tr("In C++")), ("java", tr("In Java")))
    )


def _box(cell: NotebookNode, tags: set[str]) -> dict[str, Any] | None:
    """What the page needs if the reader can edit the cell. `former` was its key in format 1."""
    code = cell.source
    if check := _CHECK.match(code):
        own = "any-problem" in tags
        offered = [name for name in FOLDERS if own or FOLDERS[name] == FOLDERS[check[1]]]
        reports = (output.get("data", {}).get(magic.MIME) for output in cell.outputs)
        return {
            "former": f"check {check[1]}",
            "code": code[check.end() :],
            "judges": list(map(_judge, dict.fromkeys([check[1], *offered]))),
            "own": own,
            "lines": next(filter(None, reports), {"lines": []})["lines"],
        }
    if "live" in tags and not code.startswith("%%"):
        exercise = re.search(r"chapter\.exercise\((\d+)", code)
        former = f"exercise {exercise[1]}" if exercise else f"cell {digest(code)}"
        return {"former": former, "code": code, "exercise": exercise and exercise[1]}
    return None


def _globals_read(table: SymbolTable) -> set[str]:
    own = {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return own.union(*map(_globals_read, table.get_children()))


def _rests_on(key: str, code: str, origins: dict[str, set[str]]) -> set[str]:
    """This cell and those whose names it uses. `origins` has that for each name bound so far."""
    try:
        table = symtable(code, "cell", "exec")
    except SyntaxError:  # in a cell that is meant to fail
        return {key}
    cells = {key}.union(*(origins.get(name, ()) for name in _globals_read(table)))
    bound = (s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported())
    origins.update(dict.fromkeys(bound, cells))
    return cells


def _code(cell: NotebookNode, site: Site, origins: dict[str, set[str]]) -> str:
    tags, code = set(cell.metadata.get("tags", ())), cell.source
    outputs = "\n".join(output_html(output, site) for output in cell.outputs)
    if "submission" in tags:
        return f'<div class="submission">{outputs}</div>{_translations(code)}'
    box, python = _box(cell, tags), TransformerManager().transform_cell(code)
    key = cell.get("id") or (box["former"] if box else digest(code))  # older notebooks have no ids
    data = {"key": key, "after": sorted(_rests_on(key, python, origins)), "box": box}
    shown = listing(box["code"] if box else code)
    if "setup" in tags:
        shown, data = _folded(tr("Setup"), shown), {**data, "box": None, "setup": python}
    elif tags & {"plot", "folded"}:
        shown = _folded(tr("Code"), shown)
    elif not box and (_ONE_CALL.fullmatch(code) or not code.strip()):
        shown = ""
    return f'<div class="cell">{shown}<div class="result">{outputs}</div>{data_script(data)}</div>'


def cells_html(notebook: NotebookNode, site: Site) -> Iterator[str]:
    origins: dict[str, set[str]] = {}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            yield _code(cell, site, origins)
        elif cell.cell_type == "markdown":
            yield site.relinked(prose(cell, site.is_book), cell.get("attachments", {}))
        elif "text/html" in (cell.metadata.get("format"), cell.metadata.get("raw_mimetype")):
            yield site.relinked(cell.source)
        else:
            yield f'<pre class="raw">{escape(cell.source)}</pre>'
