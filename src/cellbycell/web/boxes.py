"""What the page's script needs in order to turn a cell into a box that the reader can edit."""

import re
from typing import Any

from nbformat import NotebookNode

from cellbycell.checker import magic
from cellbycell.checker.book_problems import load_problem
from cellbycell.display.svg import digest
from cellbycell.problems import FOLDERS
from cellbycell.web.code_cells import CHECK_LINE, EXERCISE_CALL, CodeCell

# The first line of a cell that saves a folder's trusted program or its generator.
_HELPER_LINE = re.compile(r"%%writefile +(?P<folder>[^/\s]+)/(?P<role>correct|generator)\.py *\n")

# What the two other boxes of "My own" hold at first.
_OWN_EXAMPLE = {
    "correct": """\
n = int(input())
numbers = list(map(int, input().split()))
print(max(numbers))""",
    "generator": """\
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 5)
print(n)
print(*[random.randint(-9, 9) for _ in range(n)])""",
}


def is_check_box(cell: NotebookNode) -> bool:
    """Does this cell become the box "Your program"?"""
    return cell.cell_type == "code" and CHECK_LINE.match(cell.source) is not None


def describe_box(cell: CodeCell, notebook: NotebookNode) -> dict[str, Any] | None:
    """The data for page/programs.js or page/cells.js, or None if the cell cannot be edited."""
    if check_line := CHECK_LINE.match(cell.node.source):
        return _describe_program_box(cell, check_line, notebook)
    if not cell.is_live:
        return None
    call = EXERCISE_CALL.search(cell.node.source)
    exercise = {"number": call["number"], "markingLine": call[0]} if call else None
    return {"code": cell.node.source, "formerKey": cell.former_key, "exercise": exercise}


def _describe_program_box(
    cell: CodeCell, check_line: re.Match[str], notebook: NotebookNode
) -> dict[str, Any]:
    problem = check_line["problem"]
    offers_any = "any-problem" in cell.tags
    others = [name for name in FOLDERS if name != problem]
    if not offers_any:  # a chapter's box offers only the problems of that chapter
        others = [name for name in others if FOLDERS[name] == FOLDERS[problem]]
    blamed_lines = []
    for output in cell.node.outputs:
        if report := output.get("data", {}).get(magic.MIME):
            blamed_lines = report["lines"]
    return {
        "code": cell.node.source[check_line.end() :],
        "formerKey": cell.former_key,
        "problems": [_describe_problem(name) for name in (problem, *others)],
        "folders": _find_folders(notebook) if offers_any else [],
        "offersOwn": offers_any,
        "ownExample": _OWN_EXAMPLE if offers_any else None,
        "blamedLines": blamed_lines,
    }


def _describe_problem(name: str) -> dict[str, Any]:
    problem = load_problem(name)
    checklist = [
        {"label": label, "text": text, "digest": digest(text)} for label, text in problem.checklist
    ]
    return {"name": name, "title": problem.title, "checklist": checklist}


def _find_folders(notebook: NotebookNode) -> list[dict[str, str]]:
    """The problems that the notebook writes as folders: each one's name and its two programs."""
    folders: dict[str, dict[str, str]] = {}
    for cell in notebook.cells:
        if cell.cell_type == "code" and (line := _HELPER_LINE.match(cell.source)):
            folder = folders.setdefault(line["folder"], {"name": line["folder"]})
            folder[line["role"]] = cell.source[line.end() :]
    return [folder for folder in folders.values() if {"correct", "generator"} <= folder.keys()]
