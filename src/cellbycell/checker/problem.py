"""What the checker needs to know about a problem: its inputs, and the expected output of each.

Both are text. Everything else is optional, and makes the check stricter or the report fuller.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cellbycell.checker.catalogue import Case, Catalogue
from cellbycell.checker.comparing import Comparison, Difference
from cellbycell.checker.experiments import Experiments
from cellbycell.checker.judging import Trial, Verdict, judge_ending
from cellbycell.checker.runners.program import Program, Run
from cellbycell.errors import SetupError

if TYPE_CHECKING:
    from cellbycell.display.explorer import Explorer

# Offered a smaller input. True if it is legal and the program still fails on it.
Fails = Callable[[str], bool]
# Runs the program on a case, and returns its answers as words, or None if it did not finish.
Ask = Callable[[Case], list[str] | None]
# Given the input, the expected output and the program's, says what is wrong, if anything.
Compare = Callable[[str, str, str], Difference | None]

_THREAD_CRASH = "Exception in thread"  # what Python and Java write to stderr


class Input(NamedTuple):
    # Such as "sample". Three kinds mean something to the search. For a slow program, it drops the
    # "random" inputs and tries the "extreme" ones sooner. An "untidy" input repeats an earlier one,
    # with spaces at the ends of its lines.
    kind: str
    text: Callable[[], str]  # called when its turn comes, so that no input has to be kept
    origin: str = ""  # such as a file's name, or a generator and a seed


class Suspect(NamedTuple):
    """A line of the program that may be at fault."""

    line: int
    code: str
    values: str = ""  # what its variables held


@dataclass(frozen=True)
class Location:
    """Where a run first goes wrong."""

    trial: Trial  # the failure to show, which may tell more than the smallest one
    message: str
    suspects: Sequence[Suspect] = ()  # the likeliest first
    advice: str = ""
    picture: "Explorer | None" = None
    sketch: Sequence[str] = ()  # the picture as lines of text, for a terminal


class HelperError(SetupError):
    """One of the problem's own programs failed, such as its generator."""

    def __init__(self, message: str, was_stopped: bool = False) -> None:
        super().__init__(message)
        self.was_stopped = was_stopped  # it ran until a limit, so trying again would be slow


@dataclass(frozen=True, eq=False)
class Problem:
    inputs: Sequence[Input]  # legal ones, always the same, the cheap ones first
    expected: Callable[[str], str]  # from an input to its right output
    compare: Compare = field(default_factory=Comparison)
    # Returns an input in the form that programs get. Raises InputError if it is not legal.
    accept: Callable[[str], str] = lambda text: text
    # Given the expected output and all that a program printed, picks out its answers.
    answers_in: Callable[[str, str], str] = lambda expected, printed: printed
    # Called before a pass. Raises SetupError if the inputs were unfit, such as all being the same.
    confirm_inputs: Callable[[], None] = lambda: None

    # How programs are run.
    seconds: Mapping[str, float] = field(default_factory=dict)  # the limit for each language
    memory: Mapping[str, int] = field(default_factory=dict)  # the same, in bytes
    dialects: Mapping[Path, str] = field(default_factory=dict)  # such as "cpp14", by file
    workers: int = 1  # how many inputs to try at once

    # What can be learned from a failure.
    shrink: Callable[[str, Fails], None] | None = None  # offers smaller forms of a failing input
    catalogue: Catalogue[Any] | None = None
    locate: Callable[[Experiments, Trial], Location | None] | None = None
    clue: Callable[[str, Ask[str]], str] | None = None  # a remark, from tries of similar inputs

    # What a report shows.
    title: str = ""
    picture: "Callable[[Trial], Explorer] | None" = None
    query_line: Callable[[Trial], int] | None = None  # the input's line that was answered wrongly
    rounding_advice: str = ""  # what to do when only the last digits differ
    notes: Sequence[str] = ()  # for the end of every report
    checklist: Sequence[tuple[str, str]] = ()  # (label, input), for a reader to run by hand

    def run_trial(self, program: Program, text: str, timeout: float) -> Trial:
        """Run the program on one input, and judge it."""
        expected = self.expected(text)
        return self.judge(text, expected, program.run(text, timeout))

    def judge(self, text: str, expected: str, run: Run) -> Trial:
        """Judge how a run ended and what it answered, but not its time or memory."""
        if ending := judge_ending(run):
            return Trial(text, expected, run.stdout, run, ending.verdict, ending.message)
        actual = self.answers_in(expected, run.stdout)
        difference = self.compare(text, expected, actual)
        if not difference:
            return Trial(text, expected, actual, run, Verdict.PASSED)
        if _THREAD_CRASH in run.stderr:  # a crash in a thread leaves the exit status at 0
            crash = replace(run, status=1, exception=run.exception or _THREAD_CRASH)
            return self.judge(text, expected, crash)
        verdict = Verdict.ROUNDING if difference.only_rounding else Verdict.WRONG
        return Trial(text, expected, actual, run, verdict, difference.message, difference)
