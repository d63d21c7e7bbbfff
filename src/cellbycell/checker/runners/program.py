"""What every way of running a program gives the checker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

LANGUAGES = ("py", "cpp", "c", "java", "js")
SUFFIXES = {
    ".py": "py",
    ".cpp": "cpp",
    ".cc": "cpp",
    ".cxx": "cpp",
    ".c": "c",
    ".java": "java",
    ".js": "js",
}
MAX_STDOUT = 8 * 2**20  # bytes; over four times the longest right answer to the book's problems
Limit = Literal["time", "output", "memory"]


@dataclass(frozen=True)
class Run:
    """What happened when a program ran on one input."""

    stdout: str
    stderr: str = ""
    status: int = 0  # the exit status, or minus the number of the signal that ended it
    seconds: float = 0  # of CPU time; for a run that was stopped for time, the timeout
    stopped: Limit | None = None  # the limit at which we stopped it
    read_input: bool = True  # False if it read nothing from standard input
    memory: int = 0  # its peak in bytes, or 0 if that is under 16 MiB or not known
    exception: str = ""  # what a crash raised, on one line
    line: int | None = None  # the program's own line at which it crashed
    # If it failed on a limit that the web page has and the judge does not, a sentence about that.
    page_limit: str = ""
    # If the middle of a long stderr was left out, the index in `stderr` at which the gap begins.
    stderr_cut_at: int | None = None


@dataclass(frozen=True)
class UndefinedBehaviour:
    """Something that a C or C++ program did, to which the language gives no meaning."""

    message: str  # a sentence for the reader
    line: int | None


@dataclass(frozen=True)
class Program:
    """A program that is ready to be checked."""

    # `run(text, timeout, *arguments)` runs it on an input. Several threads may call it at once.
    run: Callable[..., Run]
    source: str = ""
    language: str | None = None  # one of `LANGUAGES`; None for a command
    # For Python: `tracer(*arguments)` calls `locator.tracing.trace(source, *arguments)` under the
    # same limits as a run. The arguments and the result must be JSON data.
    tracer: Callable[..., Any] | None = None
    timed: bool = True  # False where its time says nothing about the judge's
    # For C and C++: `find_undefined(text, timeout)` runs it on an input under the sanitizers.
    find_undefined: Callable[[str, float], UndefinedBehaviour | None] | None = None
    notes: Sequence[str] = ()  # what to know before submitting it, whatever the verdict
    required_changes: Sequence[str] = ()  # without these the judge refuses it, though we can run it
