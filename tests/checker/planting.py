"""Right programs with one fault planted in each, and where its line comes among those named."""

import json
from pathlib import Path

from cellbycell.checker import page, search
from cellbycell.checker.book_problems import load_problem

PLANTED = Path(__file__).with_name("planted")


def list_faults(collection):
    """(problem, code, the faulty line) for each fault in one of the folders."""
    folder = PLANTED / collection
    for fault in json.loads((folder / "faults.json").read_text(encoding="utf-8"))["faults"]:
        name, line = fault["program"], fault["line"]
        lines = (folder / name).read_text(encoding="utf-8").split("\n")
        assert fault["right"] in lines[line - 1]
        lines[line - 1] = lines[line - 1].replace(fault["right"], fault["wrong"], 1)
        yield name.partition("_")[0], "\n".join(lines), line


def locate(code, problem="tycoon", only=None):
    return search.check(load_problem(problem), page.program(code), only=only).location


def list_lines(location):
    return [suspect.line for suspect in location.suspects] if location else []
