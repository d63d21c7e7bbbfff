"""The page's requests to the checker. requests.py passes them on, and page/programs.js asks."""

from collections.abc import Callable, Sequence
from typing import Any

from cellbycell.checker import page, showing
from cellbycell.checker.report import Report
from cellbycell.checker.runners.sources import guess_language
from cellbycell.display.explorer import Explorer
from cellbycell.display.frames import describe_explorer

Answer = dict[str, Any]


class Checks:
    def __init__(self, tell: Callable[..., None], boards: dict[str, Explorer]) -> None:
        """`tell` sends the page its keyword arguments. A report's picture goes into `boards`."""
        self._tell = tell
        self._boards = boards

    def check(
        self, key: str, problem: str | None, code: str, correct: str = "", generator: str = ""
    ) -> Answer:
        """Check a program on one of the book's problems or, with None, on the reader's own."""
        if guess_language(code):
            return {"isNotPython": True}

        def announce(run: page.Started) -> None:
            self._tell(running=run._asdict())

        def keep(report: Report) -> None:
            self._tell(failureSoFar=self._show_report(key, report))

        if problem:
            report = page.check(problem, code, announce, keep)
        else:
            report = page.check_own(code, correct, generator, announce, keep)
        return self._show_report(key, report)

    def stopped(
        self, key: str, problem: str | None, running: dict[str, str], seconds: float | None
    ) -> Answer:
        """The report on a run that the page stopped by ending its Python. A new Python gives it."""
        return self._show_report(key, page.stopped(problem, page.Started(**running), seconds))

    def compare(self, key: str, problem: str, outputs: Sequence[str]) -> Answer:
        """Judge the outputs that the reader pasted into a checklist."""
        return self._show_report(key, page.compare(problem, outputs))

    def _show_report(self, key: str, report: Report) -> Answer:
        parts: list[Answer] = [{"html": showing.verdict_html(report)}]
        if report.picture:
            self._boards[key] = report.picture
            parts.append({"board": describe_explorer(report.picture), "key": key})
        parts.append({"html": showing.detail_html(report)})
        return {"parts": parts, "lines": report.lines}
