"""What the web edition's pages ask of Python. It runs in the browser, on the standard library.

A request and its answer are JSON. page/answers.js shows the answer to a cell or a program.
"""

import ast
import builtins
import json
from functools import cache, partial
from importlib import import_module
from typing import Any

from cellbycell import language
from cellbycell.checker import page, showing
from cellbycell.checker.page import Starting
from cellbycell.checker.report import Report
from cellbycell.checker.runners.interpreter import FILE_NAME, contained
from cellbycell.checker.runners.program import recognised
from cellbycell.display.explorer import Event, Explorer
from cellbycell.display.frames import about
from cellbycell.language import tr
from cellbycell.marking import MarkedExercise

_MOST_TEXT = 10_000
_explorers: dict[str, Explorer] = {}  # the picture under each box


@cache
def _rebuilt(recipe: str) -> Explorer:
    module, name, arguments = json.loads(recipe)
    explorer: Explorer = getattr(import_module(module), name)(**arguments)
    return explorer


def _respond(recipe: str | None, key: str, state: dict[str, Any], event: Event) -> object:
    if not recipe and key not in _explorers:
        return {"lost": tr("Python was restarted. Run the code above again to move this picture.")}
    return (_rebuilt(recipe) if recipe else _explorers[key]).respond(state, event)


def _board(key: str, explorer: object) -> object:
    if not isinstance(explorer, Explorer):
        return None
    _explorers[key] = explorer
    return about(explorer)


def _replay(code: str, names: dict[str, Any], failures: list[Exception], _: object) -> None:
    """Run an earlier cell for its names: past a line that fails, and without tests or pictures."""
    for statement in ast.parse(code).body:
        if not ast.unparse(statement).startswith(("assert ", "chapter.")):
            try:
                exec(compile(ast.Module([statement], []), "<an earlier cell>", "exec"), names)
            except Exception as error:
                failures.append(error)


def _run(key: str, code: str, earlier: list[tuple[str, str]], starting: Starting) -> object:
    """Run a cell after the earlier ones, each a (key, code). Nothing is left from another run."""
    names: dict[str, Any] = {"__name__": "__main__"}
    failing, value = [], None
    for other, source in earlier:
        starting(other)  # each cell has its own time
        failures: list[Exception] = []
        if contained(partial(_replay, source, names, failures), source).status or failures:
            failing.append(other)
    starting(key)

    def cell(_: object) -> None:
        nonlocal value
        vars(builtins)["display"] = display
        tree = ast.parse(code, FILE_NAME)
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, FILE_NAME, "exec"), names)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), FILE_NAME, "eval"), names)
        if value is not None and not isinstance(value, Explorer):
            print(repr(value))

    statuses = [""]

    def display(thing: object) -> None:
        if isinstance(thing, MarkedExercise):
            statuses.append(thing.status)
        print(thing)

    result = contained(cell, code)
    cut = tr("It printed too much to show.") if len(result.stdout) > _MOST_TEXT else ""
    parts = result.stdout[:_MOST_TEXT], cut, result.stderr[-_MOST_TEXT:], result.excused
    text = "\n".join(part.rstrip() for part in parts if part).replace(FILE_NAME, "cell")
    status = "wrong" if result.status else statuses[-1]
    return {"text": text, "board": _board(key, value), "status": status, "failing": failing}


def _report(action: str, given: dict[str, Any], starting: Starting) -> Report:
    if action == "stopped":
        return page.stopped(given["problem"], given["text"], given["seconds"])
    if action == "compare":
        return page.compare(given["problem"], given["outputs"])
    if given["problem"]:
        return page.check(given["problem"], given["code"], starting)
    return page.check_own(given["code"], given["correct"], given["generator"], starting)


def handle(request: str, starting: Starting) -> str:
    """`starting` tells the page of each run before it starts: which cell, or what input."""
    action, given, spoken = json.loads(request)
    language.use(spoken)
    if action == "respond":
        return json.dumps(_respond(**given))
    if action == "run":
        return json.dumps(_run(**given, starting=starting))
    if action == "check" and recognised(given["code"]):
        return json.dumps({"foreign": True})
    report = _report(action, given, starting)
    html = {"verdict": showing.verdict_html(report), "detail": showing.detail_html(report)}
    return json.dumps(html | {"board": _board(given["key"], report.picture), "lines": report.lines})
