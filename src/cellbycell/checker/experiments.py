"""A program under test: a way to run it on any input, and the runs that it has made so far."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from cellbycell.checker.judging import Trial
from cellbycell.checker.runners.program import Program
from cellbycell.language import msgid

_MOST_STOPPED_RUNS = 2  # each one is a wait of a whole timeout

# It is called before each step of a check, with an untranslated message that names the step.
Progress = Callable[[str], None]


def ignore_progress(activity: str) -> None:
    pass


class Examiner(Protocol):
    """Whatever can run a program on an input and judge the result. A `Problem` can."""

    def run_trial(self, program: Program, text: str, timeout: float) -> Trial: ...


@dataclass(frozen=True)
class Experiments:
    examiner: Examiner
    program: Program
    timeout: float
    progress: Progress = ignore_progress
    fixed: bool = False  # the reader chose the input, so no other may be tried
    keeps_trials: bool = False  # not for a folder, whose inputs and outputs may be huge
    trials: dict[str, Trial] = field(default_factory=dict)  # by their input

    def attempt(self, text: str, activity: str) -> Trial:
        """Run the program on this input, unless the result is known. `progress` gets `activity`."""
        if text in self.trials:
            return self.trials[text]
        self.progress(activity)
        trial = self.examiner.run_trial(self.program, text, self.timeout)
        if self.keeps_trials:
            self.trials[text] = trial
        return trial

    def ask(self, text: str) -> list[str] | None:
        """The program's answers on this input, as words. None if it did not run to its end.

        A program that has been stopped twice is not run again.
        """
        stopped = [trial for trial in self.trials.values() if trial.run.stopped]
        if len(stopped) >= _MOST_STOPPED_RUNS:
            return None
        trial = self.attempt(text, msgid("Looking for clues"))
        return answer_words(trial) if trial.answered else None


def answer_words(trial: Trial) -> list[str]:
    """The program's answers. Whatever follows the expected number of words stays in one string."""
    return trial.actual.split(maxsplit=len(trial.expected.split()))
