"""The checker for a web page: programs run in this interpreter, which nothing can interrupt."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cellbycell import problems
from cellbycell.checker import search
from cellbycell.checker.experiments import Experiments, judged
from cellbycell.checker.folders.generated import REPLAY, Helper, Parts
from cellbycell.checker.judging import Verdict, tidy
from cellbycell.checker.locator.tracing import trace
from cellbycell.checker.problem import Problem
from cellbycell.checker.report import Report, refusal, written
from cellbycell.checker.runners.interpreter import FILE_NAME, execute
from cellbycell.checker.runners.program import Program, Rejected, Run, imports
from cellbycell.errors import InputError
from cellbycell.language import tr

# Is told of every run before it starts: its input, or after a NUL the helper that is running.
Starting = Callable[[str], None]


def program(code: str, starting: Starting = lambda text: None) -> Program:
    code = code.removeprefix("\ufeff")
    imports(code, FILE_NAME)  # refuses what does not compile

    def run(text: str, timeout: float) -> Run:
        starting(text)
        return execute(code, text)

    def tracer(*arguments: Any) -> Any:
        starting("\0")
        return trace(code, *arguments)

    return Program(run, code, "py", tracer, timed=False)


def _checked(problem: Problem, code: str, starting: Starting) -> Report:
    try:
        own = program(code, starting)
        return written(problem, own, search.check(problem, own))
    except Rejected as error:
        return refusal(str(error), error.detail)
    except InputError as error:  # from the trusted program or the generator
        said, _, detail = str(error).partition("\n")
        return refusal(said, detail, Verdict.UNJUDGED)


def check(problem: str, code: str, starting: Starting) -> Report:
    """Check a Python program on one of the book's problems."""
    return _checked(problems.problem(problem), code, starting)


def check_own(code: str, correct: str, generator: str, starting: Starting) -> Report:
    """Check it against the reader's own trusted program and generator."""

    def helper(name: str, source: str) -> Helper:
        def run(text: str, timeout: float, *arguments: str) -> Run:
            starting(f"\0{name}")
            return execute(source, text, arguments=arguments)

        return Helper(name, run, source)

    replay = helper(tr("The generator"), REPLAY.read_text(encoding="utf-8"))
    maker = helper(replay.name, generator)._replace(replay=replay.start)
    parts = Parts(helper(tr("The trusted program"), correct), [maker])
    return _checked(parts.problem(), code, starting)


def stopped(problem: str | None, text: str, seconds: float | None) -> Report:
    """The verdict on a run that was ended after `seconds` or, with None, killed the interpreter."""
    if text.startswith("\0"):
        name = text[1:] or tr("The search for the faulty line")
        return Report(Verdict.UNJUDGED, tr("{name}: stopped before it finished.", name=name))
    run = Run("", seconds=seconds or 0, stopped="time")
    if seconds is None:
        run = Run("", excused=tr("It crashed the page's Python, as deep recursion can."))
    known = problems.problem(problem) if problem else Problem((), str)
    return written(known, _gave(run), search.Outcome(judged(known, text, "", run)))


def _gave(run: Run) -> Program:
    return Program(lambda text, timeout: run, timed=False)


def compare(problem: str, outputs: Sequence[str]) -> Report:
    """Judge what a reader pasted for each input of the checklist. No pass until all are done."""
    known, trials = problems.problem(problem), []
    for (_, text), output in zip(known.checklist, outputs):
        if output.strip():
            own = _gave(Run("\n".join(map(str.strip, tidy(output).strip().splitlines()))))
            experiments = Experiments(known, own, 0, fixed=True)
            trials.append(experiments.attempt(text, ""))
            if trials[-1].verdict is not Verdict.PASSED:
                return written(known, own, search.explained(experiments, trials[-1]))
    done, count = len(trials), len(known.checklist)
    if done < count:
        return Report(Verdict.UNJUDGED, tr("Right so far: {done} of {n}.", done=done, n=count))
    trial = search.beyond_answers(experiments, max(trials, key=lambda trial: trial.extra))
    report = written(known, own, search.Outcome(trial, count))
    limits = tr(
        "These few inputs cannot show a slow program, an array too small for the longest input, "
        "or a rare fault. The checker in Jupyter or a terminal tries many more."
    )
    return replace(report, notes=[limits]) if report.passed else report
