"""What one run shows about a program: the verdicts, and the record of a run that has one."""

import signal
from dataclasses import dataclass
from enum import Enum

from cellbycell.checker.comparing import Difference, same_output
from cellbycell.checker.runners.program import Run
from cellbycell.language import tr

_WINDOWS_CRASHES = {
    0xC0000005: "ACCESS_VIOLATION",
    0xC000001D: "ILLEGAL_INSTRUCTION",
    0xC0000094: "INTEGER_DIVIDE_BY_ZERO",
    0xC00000FD: "STACK_OVERFLOW",
    0xC0000135: "DLL_NOT_FOUND",
    0xC0000374: "HEAP_CORRUPTION",
    0xC0000409: "STACK_BUFFER_OVERRUN",
}


class Verdict(Enum):
    """The verdicts, from the worst to the best."""

    WRONG = "wrong"
    CRASH = "crash"
    FLOOD = "flood"  # too much output
    UNDEFINED = "undefined"  # right answers, but undefined behaviour in C or C++
    MEMORY = "memory"
    SLOW = "slow"
    EXTRA = "extra"  # right answers, among other output
    REFUSED = "refused"  # no one input is to blame, as when it does not compile
    UNJUDGED = "unjudged"  # the checker could not run it on some input
    ROUNDING = "rounding"  # only the last digits of some decimals differ
    PASSED = "passed"

    @property
    def rank(self) -> int:
        """0 for the worst verdict, and more for a better one."""
        return list(Verdict).index(self)

    @property
    def is_fault(self) -> bool:
        """Is the program to blame? UNJUDGED and ROUNDING are neither a fault nor a pass."""
        return self not in (Verdict.UNJUDGED, Verdict.ROUNDING, Verdict.PASSED)


@dataclass(frozen=True)
class Trial:
    """One run of the program on one input, with its verdict."""

    text: str  # the input
    expected: str
    actual: str  # the program's answers, without its other prints
    run: Run
    verdict: Verdict
    message: str = ""  # the verdict in a sentence, unless it passed
    difference: Difference | None = None

    @property
    def answered(self) -> bool:
        """Did the run end normally, so that its answers were compared?"""
        return self.verdict in (Verdict.PASSED, Verdict.ROUNDING, Verdict.WRONG)

    @property
    def is_right(self) -> bool:
        """Is there nothing wrong with it, apart perhaps from rounding?"""
        return self.verdict in (Verdict.PASSED, Verdict.ROUNDING)

    @property
    def has_extra_output(self) -> bool:
        """Did it print anything but its answers?"""
        return not same_output(self.actual, self.run.stdout)


@dataclass(frozen=True)
class BadEnding:
    verdict: Verdict
    message: str


def judge_ending(run: Run) -> BadEnding | None:
    """The verdict on a run that crashed or was stopped. None if it ended normally."""
    if run.page_limit:
        return BadEnding(Verdict.UNJUDGED, run.page_limit)
    if run.stopped == "time":
        return BadEnding(Verdict.SLOW, tr("Too slow: still running after {s:g} s.", s=run.seconds))
    if run.stopped == "output":
        return BadEnding(Verdict.FLOOD, tr("Too much output: it kept printing, and was stopped."))
    if run.stopped == "memory":
        message = tr("Over the memory limit: it kept taking more, and was stopped.")
        return BadEnding(Verdict.MEMORY, message)
    if run.status:
        return BadEnding(Verdict.CRASH, _describe_crash(run))
    return None


def _describe_crash(run: Run) -> str:
    cause = run.exception or _WINDOWS_CRASHES.get(run.status)
    if run.status < 0:
        signal_number = -run.status
        cause = f"{signal.strsignal(signal_number)} ({signal_number})"
    if not cause:
        return tr("Crash: it ended with exit status {status}.", status=run.status)
    if run.line:
        return tr("Crash at line {line}: {cause}", line=run.line, cause=cause)
    return tr("Crash: {cause}", cause=cause)
