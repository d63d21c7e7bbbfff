"""The checker for a web page: programs run in this interpreter, which nothing can interrupt.

So the page is told of each run before it starts. If the run goes on too long, the page ends the
whole interpreter, starts another, and asks `stopped` for the report.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cellbycell.checker import search
from cellbycell.checker.book_problems import load_problem
from cellbycell.checker.diagnosis import Outcome
from cellbycell.checker.folders import pasted
from cellbycell.checker.judging import Verdict
from cellbycell.checker.locator.tracing import trace
from cellbycell.checker.problem import Problem
from cellbycell.checker.report import Report, build_report, refusal
from cellbycell.checker.runners.causes import Rejected
from cellbycell.checker.runners.interpreter import FILE_NAME, execute
from cellbycell.checker.runners.program import Program, Run
from cellbycell.checker.runners.sources import check_python
from cellbycell.errors import RequestError
from cellbycell.language import tr, trn


class Started(NamedTuple):
    """A run that is about to start: the reader's program on an input, or a helper by its name."""

    text: str = ""
    helper: str = ""


Announce = Callable[[Started], object]
Keep = Callable[[Report], object]  # gets the report on the first failure, before it is shrunk


def _ignore(value: object) -> None:
    pass


def program(code: str, announce: Announce = _ignore) -> Program:
    """The code as a program that runs in this interpreter. Raises `Rejected` if it cannot."""
    code = code.removeprefix("\ufeff")
    check_python(code, FILE_NAME)

    def run(text: str, timeout: float) -> Run:
        announce(Started(text))
        return execute(code, text)

    def tracer(*arguments: Any) -> Any:
        announce(Started(helper=tr("The search for the faulty line")))
        return trace(code, *arguments)

    return Program(run, code, "py", tracer, timed=False)


def check(problem: str, code: str, announce: Announce, keep: Keep = _ignore) -> Report:
    """Check a Python program on one of the book's problems."""
    return _check(load_problem(problem), code, announce, keep)


def check_own(
    code: str, correct: str, generator: str, announce: Announce, keep: Keep = _ignore
) -> Report:
    """Check it against the reader's own trusted program and generator."""

    def run_helper(name: str, source: str, text: str, arguments: Sequence[str]) -> Run:
        announce(Started(helper=name))
        return execute(source.removeprefix("\ufeff"), text, arguments)

    return _check(pasted.problem(correct, generator, run_helper), code, announce, keep)


def _check(problem: Problem, code: str, announce: Announce, keep: Keep) -> Report:
    try:
        own = program(code, announce)
        outcome = search.check(
            problem, own, on_failure=lambda found: keep(build_report(problem, own, found))
        )
    except Rejected as error:
        return refusal(str(error), error.detail)
    except RequestError as error:  # from the trusted program or the generator
        cause, _, detail = str(error).partition("\n")
        return refusal(cause, detail, Verdict.UNJUDGED)
    return build_report(problem, own, outcome)


def stopped(problem: str | None, started: Started, seconds: float | None) -> Report:
    """The report on a run that the page ended after `seconds`.

    `seconds` is None if the run itself crashed the interpreter. `problem` is None for the reader's
    own problem.
    """
    if started.helper:
        headline = tr("{name}: stopped before it finished.", name=started.helper)
        return Report(Verdict.UNJUDGED, headline)
    if seconds is None:
        run = Run("", page_limit=tr("It crashed the page's Python, as deep recursion can."))
    else:
        run = Run("", seconds=seconds, stopped="time")
    # A run that did not finish is judged without an expected output, so an empty problem will do.
    known = load_problem(problem) if problem else Problem(inputs=(), expected=lambda text: "")
    trial = known.judge(started.text, expected="", run=run)
    return build_report(known, _program_that_gave(run), Outcome(trial))


def compare(problem: str, outputs: Sequence[str]) -> Report:
    """Judge what a reader pasted for each input of the checklist. No pass until all are done."""
    known = load_problem(problem)
    pairs = zip(known.checklist, outputs, strict=True)
    reports = [_judge_pasted(known, text, output) for (_, text), output in pairs if output.strip()]
    failures = [report for report in reports if not report.passed]
    if failures:
        return min(failures, key=lambda report: report.verdict.rank)  # the worst
    count = len(known.checklist)
    if len(reports) < count:
        headline = tr("Right so far: {done} of {n}.", done=len(reports), n=count)
        return Report(Verdict.UNJUDGED, headline)
    limits = tr(
        "These few inputs cannot show a slow program, an array too small for the longest input, "
        "or a rare fault. The checker in Jupyter or a terminal tries many more."
    )
    headline = trn("No fault found in {count} input.", "No fault found in {count} inputs.", count)
    return replace(reports[0], headline=headline, notes=[limits])


def _judge_pasted(problem: Problem, text: str, output: str) -> Report:
    # Copying from a console adds white space round the lines, which is not the program's.
    lines = [line.strip() for line in output.removeprefix("\ufeff").strip().splitlines()]
    own = _program_that_gave(Run("\n".join(lines)))
    return build_report(problem, own, search.check(problem, own, only=text))


def _program_that_gave(run: Run) -> Program:
    return Program(lambda text, timeout: run, timed=False)
