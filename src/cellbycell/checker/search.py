"""Try a program on a problem's inputs, and find the failure that matters most."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from cellbycell.checker.diagnosis import Outcome, diagnose
from cellbycell.checker.experiments import Experiments, Progress, ignore_progress
from cellbycell.checker.judging import Trial, Verdict
from cellbycell.checker.parallel import map_in_order
from cellbycell.checker.problem import HelperError, Input, Problem
from cellbycell.checker.requirements import judge_cost, judge_form, judge_undefined
from cellbycell.checker.runners.causes import reject_if_input_is_irrelevant
from cellbycell.checker.runners.program import Program
from cellbycell.errors import SetupError
from cellbycell.language import msgid, tr

DEFAULT_TIMEOUT = 10.0  # seconds, as are the next two
_SLOW_RUN = 1.0  # after a run this long, the largest inputs come next
_TIME_FOR_RANDOM_INPUTS = 20.0  # of CPU time, over all runs
_CLEARLY_TOO_SLOW = 2  # a run that takes this many times the limit ends the search
_LARGE_TRIAL = 4_000_000  # characters of input and output; several at once take too much memory

_UNTIDY = msgid(
    "Right answers, but not when the input's lines end with a space, "
    "as the judge's may. Split on any white space."
)


def check(
    problem: Problem,
    program: Program,
    timeout: float | None = None,
    progress: Progress = ignore_progress,
    only: str | None = None,
    on_failure: Callable[[Outcome], object] = lambda outcome: None,
) -> Outcome:
    """Try the problem's inputs, or `only` the one given, and diagnose the worst failure.

    `on_failure` gets the failure as it was found, for a caller that may be killed during the
    diagnosis. Raises `Rejected` if the program would fail on any input, and `SetupError` if
    something else fails before a fault is found.
    """
    # A command has no language, and gets Python's limit, which is the most generous.
    time_limit = problem.seconds.get(program.language or "py", 0)
    experiments = Experiments(
        problem,
        program,
        timeout or max(DEFAULT_TIMEOUT, time_limit),
        progress,
        fixed=only is not None,
        keeps_trials=problem.catalogue is not None,
    )
    inputs = problem.inputs if only is None else [Input("chosen", lambda: only)]
    outcome = _Search(problem, experiments, inputs).run()
    if not outcome.trial.verdict.is_fault:
        if only is None:
            problem.confirm_inputs()
        return outcome
    on_failure(outcome)
    return diagnose(problem, experiments, outcome)


class _Search:
    """One pass over the inputs.

    A wrong answer, a crash or a run that is clearly over a limit ends it. After a lesser failure
    it goes on, since a wrong answer would matter more.
    """

    def __init__(self, problem: Problem, experiments: Experiments, inputs: Sequence[Input]) -> None:
        self._problem = problem
        self._experiments = experiments
        self._program = experiments.program
        self._waiting = list(inputs)
        self._examples: dict[Verdict, Outcome] = {}  # one run for each verdict so far
        self._right_inputs: set[int] = set()  # hashes, since inputs may be long
        self._seconds_used = 0.0
        self._left_out = 0
        self._latest_kind = ""  # of the input taken last
        self._small_kinds: set[str] = set()  # those whose last trial was under `_LARGE_TRIAL`

    def run(self) -> Outcome:
        workers = self._problem.workers
        results = map_in_order(self._try_input, self._take_inputs(), workers, self._may_be_large)
        try:
            with closing(results):
                for given, trial in results:
                    if _ends_search(trial):
                        return self._end_at(given, trial)
                    self._record(given, trial)
                    self._note_size(given, trial)
                    self._reschedule(trial.run.seconds)
        except SetupError as error:
            if not any(verdict.is_fault for verdict in self._examples):
                raise
            return self._worst_outcome().cut_short(error)
        return self._worst_outcome()

    def _take_inputs(self) -> Iterator[Input]:
        while self._waiting:  # `_reschedule` changes the list between one input and the next
            given = self._waiting.pop(0)
            self._latest_kind = given.kind
            yield given

    def _may_be_large(self) -> bool:
        """May the input just taken be large? If so, no other is started until it is done."""
        return self._latest_kind not in self._small_kinds

    def _try_input(self, given: Input) -> tuple[Input, Trial]:
        """Run and judge one input. Several threads may be doing this at once."""
        text = given.text()
        try:
            trial = self._experiments.attempt(text, msgid("Trying inputs"))
        except HelperError as error:
            if not given.origin:
                raise
            raise HelperError(f"{given.origin}: {error}") from None
        if Verdict.UNDEFINED not in self._examples:  # the sanitizers are slow, and one find will do
            trial = judge_undefined(self._experiments, trial)
        return given, judge_cost(self._problem, self._program, trial, _CLEARLY_TOO_SLOW)

    def _end_at(self, given: Input, trial: Trial) -> Outcome:
        # An untidy input repeats an earlier one, which passed, so only its spaces can be the cause.
        if given.kind == "untidy" and trial.verdict in (Verdict.WRONG, Verdict.CRASH):
            return Outcome(replace(trial, message=tr(_UNTIDY)), is_explained=True)
        reject_if_input_is_irrelevant(self._program, trial.run)
        return Outcome(trial, origin=given.origin)

    def _record(self, given: Input, trial: Trial) -> None:
        """Keep the first run with each verdict or, where time is the point, the slowest."""
        if trial.is_right:
            self._right_inputs.add(hash(trial.text))
        trial = judge_form(self._program, trial)
        trial = judge_cost(self._problem, self._program, trial)
        kept = self._examples.get(trial.verdict)
        time_matters = trial.verdict in (Verdict.PASSED, Verdict.SLOW)
        if not kept or (time_matters and trial.run.seconds > kept.trial.run.seconds):
            self._examples[trial.verdict] = Outcome(trial, origin=given.origin)

    def _note_size(self, given: Input, trial: Trial) -> None:
        if len(trial.text) + len(trial.expected) + len(trial.run.stdout) < _LARGE_TRIAL:
            self._small_kinds.add(given.kind)
        else:
            self._small_kinds.discard(given.kind)

    def _reschedule(self, seconds: float) -> None:
        """Spare a slow program a long wait, given the time that its last run took."""
        if seconds > _SLOW_RUN:
            extreme = [given for given in self._waiting if given.kind == "extreme"]
            others = [given for given in self._waiting if given.kind != "extreme"]
            self._waiting = extreme + others
        self._seconds_used += seconds
        if self._seconds_used > _TIME_FOR_RANDOM_INPUTS:
            remaining = [given for given in self._waiting if given.kind != "random"]
            self._left_out += len(self._waiting) - len(remaining)
            self._waiting = remaining

    def _worst_outcome(self) -> Outcome:
        worst = min(self._examples, key=lambda verdict: verdict.rank)
        return replace(
            self._examples[worst], right_count=len(self._right_inputs), left_out=self._left_out
        )


def _ends_search(trial: Trial) -> bool:
    return trial.verdict.is_fault and trial.verdict is not Verdict.UNDEFINED
