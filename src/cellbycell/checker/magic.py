"""`%%check`: check the program in the rest of a notebook's cell."""

import re
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NoReturn

import ipywidgets
from IPython.core.error import UsageError
from IPython.core.magic import no_var_expand
from IPython.display import display

from cellbycell.checker import showing
from cellbycell.checker.report import Report
from cellbycell.checker.runners.program import LANGUAGES
from cellbycell.checker.runners.sources import guess_language
from cellbycell.checker.session import add_options, open_session
from cellbycell.display import svg
from cellbycell.display.bundle import show
from cellbycell.errors import RequestError
from cellbycell.language import tr

# With `--box`, the verdict's output has this type too. It tells the page which lines to mark.
MIME = "application/vnd.cellbycell.report+json"
_USAGE = f"%%check PROBLEM [{'|'.join(LANGUAGES)}] [--timeout SECONDS] [--input FILE]"
# Text in quotes, or else a run without spaces. A backslash is plain, as in a Windows path.
_WORD = re.compile(r""" "[^"]*" | '[^']*' | \S+ """, re.VERBOSE)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}\nusage: {_USAGE}")


def register(shell: Any) -> None:
    shell.register_magic_function(no_var_expand(_check), "cell", "check")
    if _mend_first_line not in shell.input_transformers_cleanup:
        shell.input_transformers_cleanup.append(_mend_first_line)


def _mend_first_line(lines: list[str]) -> list[str]:
    """IPython ends a magic's name only at a plain space, and a pasted one may be no-break."""
    if not lines:
        return lines
    return [re.sub(r"^%%check[^\S\r\n]", "%%check ", lines[0]), *lines[1:]]


def _check(line: str, cell: str) -> None:
    """Try the program in this cell on many inputs, and show a small one that it gets wrong."""
    options = _parse_options(line)
    # A blank line stands for the %%check line, so that a report's line numbers are the cell's.
    code = cell if options.box else f"\n{cell}"
    try:
        report = _check_with_progress(code, options)
    except KeyboardInterrupt:
        print(tr("Interrupted before a verdict."))
        return
    except (RequestError, OSError) as error:
        raise UsageError(str(error)) from None

    if options.language == "py" and (language := guess_language(cell)):
        first_line = f"%%check {options.problem} {language}"
        hint = tr("Name the language in the first line: {line}", line=first_line)
        report = replace(report, remarks=[hint])
    _show(report, in_box=options.box)


def _parse_options(line: str) -> Namespace:
    parser = _Parser(add_help=False)
    add_options(parser)
    parser.add_argument("language", nargs="?", choices=LANGUAGES, default="py")
    # The site builder adds --box where the web page shows only the program, in a box for code.
    parser.add_argument("--box", action="store_true")
    words = [word.strip("\"'") for word in _WORD.findall(line)]
    return parser.parse_intermixed_args(words)


def _check_with_progress(code: str, options: Namespace) -> Report:
    # Progress is a widget, so that it leaves no trace in the stored notebook.
    label = ipywidgets.Label()
    show({"text/plain": ""}, label)
    steps = count(1)

    def show_progress(activity: str) -> None:
        label.value = f"{tr(activity)} ({next(steps)})"

    try:
        with open_session(
            options.problem, options.timeout, options.input, show_progress
        ) as session:
            return session.check((code, options.language))
    finally:
        label.layout.display = "none"


def _show(report: Report, *, in_box: bool) -> None:
    """Display the verdict, the picture and the detail, as three outputs."""
    headline, _, detail = showing.text(report).partition("\n\n")
    verdict: dict[str, Any] = {"text/html": showing.verdict_html(report), "text/plain": headline}
    if in_box:  # the page has its own style sheet, and makes its own links to the chapters
        verdict[MIME] = {"lines": report.lines}
        detail_html = showing.detail_html(report)
    else:
        style = svg.colours(".cellbycell-report") + showing.style_sheet()
        verdict["text/html"] = f"<style>{style}</style>{verdict['text/html']}"
        detail_html = showing.detail_html(report, notebooks=Path.cwd())

    display(verdict, raw=True)
    if report.picture:
        display(report.picture)
    if detail:
        display({"text/html": detail_html, "text/plain": detail}, raw=True)
