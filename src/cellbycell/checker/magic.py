"""`%%check`: check the program in the rest of the cell."""

import os
import re
from argparse import ArgumentParser
from dataclasses import replace
from itertools import count
from typing import Any, NoReturn

import ipywidgets
from IPython.core.error import UsageError
from IPython.core.magic import no_var_expand
from IPython.display import display

from cellbycell.checker import showing
from cellbycell.checker.report import Report
from cellbycell.checker.runners.program import LANGUAGES, recognised
from cellbycell.checker.terminal import add_options, session
from cellbycell.display import frames, svg
from cellbycell.display.bundle import show
from cellbycell.errors import InputError
from cellbycell.language import tr

MIME = "application/vnd.cellbycell.report+json"
_USAGE = f"%%check PROBLEM [{'|'.join(LANGUAGES)}] [--timeout SECONDS] [--input FILE]"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}\nusage: {_USAGE}")


def _show(report: Report, for_page: bool) -> None:
    """An untrusted notebook loses the style, and still has the words."""
    style = f"<style>{svg.colours('.cellbycell-report')}{showing.style_sheet()}</style>"
    headline, _, detail = showing.text(report).partition("\n\n")
    html = style * (not for_page) + showing.verdict_html(report)
    verdict = {"text/html": html, "text/plain": headline}
    display(verdict | ({MIME: {"lines": report.lines}} if for_page else {}), raw=True)
    if report.picture:
        display(report.picture)
    if detail:
        display({"text/html": showing.detail_html(report), "text/plain": detail}, raw=True)


def _check(line: str, cell: str) -> None:
    """Try the program in this cell on many inputs, and show a small one that it gets wrong."""
    parser = _Parser(add_help=False)
    add_options(parser)
    parser.add_argument("language", nargs="?", choices=LANGUAGES, default="py")
    words = [word.strip("\"'") for word in re.findall(r""""[^"]*"|'[^']*'|\S+""", line)]
    options = parser.parse_intermixed_args(words)

    # Progress is a widget, so that it leaves no trace in the stored notebook.
    status, runs = ipywidgets.Label(), count(1)
    show({"text/plain": ""}, status)

    def progress(activity: str) -> None:
        status.value = f"{tr(activity)} ({next(runs)})"

    # A blank line stands for the %%check line, which the page does not show.
    for_page = frames.FOLDER_VARIABLE in os.environ
    source = cell if for_page else f"\n{cell}", options.language
    try:
        with session(options, progress) as check:
            report = check(source)
    except KeyboardInterrupt:
        print(tr("Interrupted before a verdict."))
    except (InputError, OSError) as error:
        raise UsageError(str(error)) from None
    else:
        if options.language == "py" and (language := recognised(cell)):
            first = f"%%check {options.problem} {language}"
            said = tr("Name the language in the first line: {line}", line=first)
            report = replace(report, remarks=[said])
        _show(report, for_page)
    finally:
        status.layout.display = "none"


def register(shell: Any) -> None:
    shell.register_magic_function(no_var_expand(_check), "cell", "check")
