"""Learn what can be learned from a failure: a smaller input, a known mistake, a line, a clue."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cellbycell.checker.catalogue import Mistake
from cellbycell.checker.experiments import Experiments
from cellbycell.checker.judging import Trial, Verdict
from cellbycell.checker.matching import choose_example, identify_mistake
from cellbycell.checker.problem import Location, Problem, Suspect
from cellbycell.checker.requirements import judge_undefined
from cellbycell.checker.shrinking.shrinker import Shrinker
from cellbycell.errors import SetupError
from cellbycell.language import msgid, tr

_DIAGNOSABLE = (Verdict.WRONG, Verdict.CRASH, Verdict.UNDEFINED)
_MAYBE_THE_CAUSE = msgid(
    "That is the first undefined behaviour on this input. "
    "Fix it first, though the failure may have another cause."
)


@dataclass(frozen=True)
class Outcome:
    """All that a check found."""

    trial: Trial  # the failure to show or, if there is none, the slowest run
    right_count: int = 0  # on how many different inputs the answers were right
    left_out: int = 0  # how many random inputs were skipped, because the program is slow
    origin: str = ""  # where the input came from, before any shrinking
    is_shrunk: bool = False
    is_explained: bool = False  # the trial's own message says all that there is to say
    mistake: Mistake[Any] | None = None
    location: Location | None = None
    clue: str = ""
    obstacles: Sequence[str] = ()  # failures that were not the program's, and ended some step

    def cut_short(self, error: SetupError) -> "Outcome":
        """The same outcome, with a record that this error kept the checker from learning more."""
        cause, _, _details = str(error).partition("\n")
        return replace(self, obstacles=[*self.obstacles, cause])


def diagnose(problem: Problem, experiments: Experiments, outcome: Outcome) -> Outcome:
    """Add what each step can say. If one of the problem's own programs fails, stop there."""
    if outcome.is_explained or outcome.trial.verdict not in _DIAGNOSABLE:
        return outcome
    for step in _shrink, _name_mistake, _locate, _look_for_clue:
        try:
            outcome = step(problem, experiments, outcome)
        except SetupError as error:
            return outcome.cut_short(error)
    return outcome


def _shrink(problem: Problem, experiments: Experiments, outcome: Outcome) -> Outcome:
    if experiments.fixed or not problem.shrink:
        return outcome

    def attempt(text: str) -> Trial:
        trial = experiments.attempt(problem.accept(text), msgid("Shrinking the failing input"))
        if outcome.trial.verdict is Verdict.UNDEFINED:
            return judge_undefined(experiments, trial)
        return trial

    shrinker = Shrinker(outcome.trial, attempt)
    try:
        shrinker.shrink(problem.shrink)
    except SetupError as error:  # what has been gained so far is kept
        outcome = outcome.cut_short(error)
    is_shrunk = shrinker.smallest is not outcome.trial
    return replace(outcome, trial=shrinker.smallest, is_shrunk=is_shrunk)


def _name_mistake(problem: Problem, experiments: Experiments, outcome: Outcome) -> Outcome:
    if experiments.fixed or not problem.catalogue or outcome.trial.verdict is not Verdict.WRONG:
        return outcome
    mistake = identify_mistake(problem.catalogue, experiments, outcome.trial)
    if not mistake:
        return outcome
    example = choose_example(problem.catalogue, experiments, mistake, outcome.trial)
    return replace(outcome, trial=example, mistake=mistake)


def _locate(problem: Problem, experiments: Experiments, outcome: Outcome) -> Outcome:
    location = _locate_undefined(experiments, outcome.trial)
    if not location and problem.locate:
        location = problem.locate(experiments, outcome.trial)
    if not location:
        return outcome
    return replace(outcome, trial=location.trial, location=location)


def _locate_undefined(experiments: Experiments, trial: Trial) -> Location | None:
    """The line of a C or C++ program at which the sanitizers stop it, if they do."""
    program = experiments.program
    if not program.find_undefined:
        return None
    found = program.find_undefined(trial.text, experiments.timeout)
    if not found:
        return None
    lines = enumerate(program.source.split("\n"), 1)
    suspects = [Suspect(number, code.strip()) for number, code in lines if number == found.line]
    advice = "" if trial.verdict is Verdict.UNDEFINED else tr(_MAYBE_THE_CAUSE)
    return Location(trial, found.message, suspects, advice)


def _look_for_clue(problem: Problem, experiments: Experiments, outcome: Outcome) -> Outcome:
    """A clue is the last resort, and is about wrong answers: a crash or silence gives none."""
    trial = outcome.trial
    gave_wrong_answer = trial.verdict is Verdict.WRONG and bool(trial.actual.strip())
    if experiments.fixed or not problem.clue or not gave_wrong_answer:
        return outcome
    if outcome.mistake:
        return outcome
    # A location says enough if it names a line, or if it comes from tracing the program.
    location = outcome.location
    if location and (location.suspects or experiments.program.tracer):
        return outcome
    return replace(outcome, clue=problem.clue(trial.text, experiments.ask))
