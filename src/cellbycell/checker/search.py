"""Find an input that a program gets wrong, make it small, and learn what can be learned from it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from cellbycell.checker.experiments import Experiments
from cellbycell.checker.judging import Trial, Verdict
from cellbycell.checker.problem import Input, Location, Mistake, Problem, Suspect
from cellbycell.checker.runners.program import Program, rule_out
from cellbycell.checker.shrinking import size
from cellbycell.errors import InputError
from cellbycell.language import msgid, tr

DEFAULT_TIMEOUT = 10.0
# Shrinking is limited by counting, not by the clock, so that it always ends in the same place.
_BUDGET, _RUN_COST, _STOPPED_COST, _CHARACTERS_PER_UNIT = 2_000, 6, 1_000, 10_000
_SLUGGISH, _PATIENCE = 1.0, 20.0  # seconds, for one run and for all; then no more random inputs
_EXTRA = msgid("Right answers, but extra output: the judge would reject all else that it prints.")
_UNTIDY = msgid(
    "Right answers, but not when the input's lines end with a space, "
    "as the judge's may. Split on any white space."
)


@dataclass(frozen=True)
class Outcome:
    trial: Trial  # the failure to show or, if there is none, the slowest run
    passed: int = 0  # how many different inputs
    mistake: Mistake[Any] | None = None
    clue: str = ""
    location: Location | None = None


class _BudgetSpent(Exception):
    pass


def _each(
    work: Callable[[str], Trial], inputs: Iterable[Input], workers: int
) -> Iterator[tuple[Input, Trial]]:
    """The results in the inputs' order, whichever ends first, with only a few in hand at once."""

    def one(given: Input) -> tuple[Input, Trial]:
        try:
            return given, work(given.text())
        except InputError as error:  # the problem's own programs have failed
            raise InputError(f"{given.origin}: {error}" if given.origin else error) from None

    if workers == 1:  # as in the page, which has no threads
        yield from map(one, inputs)
        return
    pool, pending = futures.ThreadPoolExecutor(workers), deque[futures.Future[Any]]()
    try:
        for given in inputs:
            pending.append(pool.submit(one, given))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _attempt(experiments: Experiments, text: str, activity: str, sanitize: bool) -> Trial:
    trial, sanitized = experiments.attempt(text, activity), experiments.program.sanitized
    right = trial.verdict is Verdict.PASSED
    if right and sanitize and sanitized and sanitized(text, experiments.timeout):
        said = tr("Right answers, but undefined behaviour: the judge's machine may give others.")
        return replace(trial, verdict=Verdict.UNDEFINED, said=said)
    return trial


def _shrunk(experiments: Experiments, best: Trial) -> Trial:
    problem, budget, sanitize = experiments.problem, _BUDGET, best.verdict is Verdict.UNDEFINED
    seen: set[int] = set()

    def fails(text: str) -> bool:
        nonlocal budget, best
        budget -= (hash(text) not in seen) + len(text) // _CHARACTERS_PER_UNIT
        if budget <= 0:
            raise _BudgetSpent
        if not text or hash(text) in seen:
            return False
        seen.add(hash(text))
        with suppress(InputError):  # it is not legal, or the reference cannot answer it
            if size(text) < size(best.text):
                activity = msgid("Shrinking the failing input")
                trial = _attempt(experiments, problem.accept(text), activity, sanitize)
                budget -= _STOPPED_COST if trial.run.stopped else _RUN_COST
                best = trial if trial.verdict is best.verdict else best
                return best is trial
        return False

    with suppress(_BudgetSpent):
        if problem.shrink and not experiments.fixed:
            problem.shrink(best.text, fails)
    return best


def _located(experiments: Experiments, trial: Trial) -> Location | None:
    program, locate = experiments.program, experiments.problem.locate
    if found := program.sanitized and program.sanitized(trial.text, experiments.timeout):
        lines = enumerate(program.source.split("\n"), 1)
        suspects = [Suspect(line, code.strip()) for line, code in lines if line == found.line]
        return Location(trial, found.exception, suspects)
    return locate(experiments, trial) if locate else None


def explained(experiments: Experiments, trial: Trial) -> Outcome:
    """All that the problem's optional parts can say about a failure."""
    problem, mistake, clue = experiments.problem, None, ""
    if trial.verdict not in (Verdict.WRONG, Verdict.CRASH, Verdict.UNDEFINED):
        return Outcome(trial)
    trial = _shrunk(experiments, trial)
    if problem.catalogue and trial.verdict is Verdict.WRONG and not experiments.fixed:
        mistake, trial = experiments.named(problem.catalogue, trial)
    location = _located(experiments, trial)
    if problem.clue and not (experiments.fixed or mistake or (location and location.suspects)):
        clue = problem.clue(trial.text, experiments.ask)
    return Outcome(location.trial if location else trial, 0, mistake, clue, location)


def beyond_answers(experiments: Experiments, trial: Trial) -> Trial:
    """What else the judge would refuse in a run whose answers are right."""
    if trial.extra:
        return replace(trial, verdict=Verdict.EXTRA, said=tr(_EXTRA))
    if experiments.program.changes:
        said = tr("Right answers, but the judge would not run the file as it is.")
        return replace(trial, verdict=Verdict.REFUSED, said=said)
    return experiments.costly(trial, 1)


def check(
    problem: Problem,
    program: Program,
    timeout: float | None = None,
    progress: Callable[[str], None] = lambda activity: None,
    only: str | None = None,
) -> Outcome:
    """Try the problem's inputs in order, or `only` the one given, up to the first wrong answer."""
    timeout = timeout or max(DEFAULT_TIMEOUT, problem.seconds.get(program.language or "py", 0))
    experiments = Experiments(problem, program, timeout, progress, fixed=only is not None)
    waiting = list(problem.inputs) if only is None else [Input("chosen", lambda: only)]
    passed: set[int] = set()
    # A wrong answer matters more, so the first of each lesser verdict waits until the end.
    held: dict[Verdict, Trial] = {}
    spent = 0.0

    def attempt(text: str) -> Trial:
        trial = _attempt(experiments, text, msgid("Trying inputs"), Verdict.UNDEFINED not in held)
        return experiments.costly(trial, 2)

    turns = (waiting.pop(0) for _ in range(len(waiting)) if waiting)  # it changes as we go
    for given, trial in _each(attempt, turns, problem.workers):
        if trial.verdict is Verdict.PASSED:
            passed.add(hash(trial.text))
            trial = beyond_answers(experiments, trial)
        elif given.kind == "untidy" and trial.verdict in (Verdict.WRONG, Verdict.CRASH):
            return Outcome(replace(trial, said=tr(_UNTIDY)))
        elif trial.verdict not in (Verdict.UNJUDGED, Verdict.UNDEFINED):
            rule_out(program.source, trial.run)
            return explained(experiments, trial)
        old = held.setdefault(trial.verdict, trial)
        if trial.verdict in (Verdict.PASSED, Verdict.SLOW) and trial.run.seconds > old.run.seconds:
            held[trial.verdict] = trial
        if trial.run.seconds > _SLUGGISH:  # if it is too slow, find out without a long climb
            waiting.sort(key=lambda given: given.kind != "extreme")
        if (spent := spent + trial.run.seconds) > _PATIENCE:
            waiting[:] = [given for given in waiting if given.kind != "random"]
    worst = next(held[verdict] for verdict in Verdict if verdict in held)
    return replace(explained(experiments, worst), passed=len(passed))
