"""Finding undefined behaviour in C and C++, with a second build that checks itself as it runs."""

import re
import sys
from collections.abc import Sequence
from threading import Lock

import psutil

from cellbycell.checker.runners.compiling import OUTPUT_FOLDER, CompileError, run_compiler
from cellbycell.checker.runners.job import Job
from cellbycell.checker.runners.program import UndefinedBehaviour
from cellbycell.language import msgid, tr

_BINARY = f"{OUTPUT_FOLDER}/sanitized.exe"
_COMPILER_OPTIONS = (
    "-O0",
    "-g1",  # line numbers
    "-w",
    "-D_GLIBCXX_ASSERTIONS",  # containers check their indices
    "-fno-sanitize=shift-base,vla-bound",  # GCC defines a shift into the sign bit, and int a[0]
    "-fno-sanitize-recover=all",  # stop at the first finding
)
_VARIABLES = {
    # Leaks, and a `delete` of the wrong form, are common in programs that the judge accepts.
    "ASAN_OPTIONS": (
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
        "handle_abort=1:allocator_may_return_null=1"
    ),
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
_MOST_HANGS = 2  # after this many runs that hang before they read their input, we give up

# The line on which a sanitizer, or a container's own check, says what it found.
_FINDING = re.compile(r"(:\d+: runtime error:|ERROR: AddressSanitizer:|/c\+\+/.*Assertion ').*")
_SOURCE_LINE = re.compile(r"\bsolution\.c(?:pp)?:(\d+)")
# The first pattern that a finding matches gives its message, and the groups fill in the fields.
# A stack overflow is not here, because this build needs more stack than the real one.
_MESSAGES = {
    r"index (?P<index>-?\d+) out of bounds for type '[^\[]*\[(?P<length>\d+)\]": msgid(
        "Index {index} is outside an array of length {length}."
    ),
    r"out of bounds|buffer-(over|under)flow|insufficient space|< this->size\(\)": msgid(
        "It reads or writes outside an array, a vector or a string."
    ),
    r"!.*empty\(\)": msgid("It takes an element from a container that is empty."),
    r"represented in type '(?P<type>[^']+)'": msgid("A result does not fit in the type {type}."),
    r"division by zero": msgid("It divides by zero."),
    r"shift exponent": msgid("It shifts by a negative number of bits, or by too many."),
    r"reached the end of a value-returning": msgid("A function ends without returning its value."),
    r"use-after|double-free|bad-free": msgid("It uses memory that it no longer has."),
    r"null pointer|SEGV": msgid("It follows a pointer or an index that leads nowhere."),
    r"runtime error|Assertion|param-overlap": msgid("It does what the language leaves undefined."),
}


class SanitizedBuild:
    """The second build, compiled on first use. If it cannot be run, it finds nothing."""

    def __init__(self, job: Job, compile_command: Sequence[str]) -> None:
        self._workspace = job.workspace
        self._compile_command = compile_command
        binary = job.workspace.folder / _BINARY
        self._runner = job.workspace.make_runner([binary], job.settings.limits, _VARIABLES)
        self._compiling = Lock()
        self._compiled: bool | None = None  # None until it has been tried
        self._hangs = 0

    def find_undefined(self, text: str, timeout: float) -> UndefinedBehaviour | None:
        with self._compiling:
            if self._compiled is None:
                self._compiled = self._compile()
        if not self._compiled or self._hangs >= _MOST_HANGS:
            return None
        run = self._runner.run(text, timeout)
        if run.stopped and not run.read_input:
            self._hangs += 1
        if run.stopped or run.status == 0:
            return None
        return _read_finding(run.stderr)

    def _compile(self) -> bool:
        command = [*self._compile_command, "-o", _BINARY]
        if sys.platform == "linux":
            # On some kernels AddressSanitizer hangs when the program lands at a random address.
            command.append("-no-pie")
        for sanitizers in _list_sanitizers_to_try():
            options = [f"-fsanitize={sanitizers}", *_COMPILER_OPTIONS]
            try:
                run_compiler(self._workspace, [*command, *options])
            except CompileError:
                continue
            return True
        return False


def _list_sanitizers_to_try() -> list[str]:
    if sys.platform == "linux":
        address_space, _ = psutil.Process().rlimit(psutil.RLIMIT_AS)
        if address_space != psutil.RLIM_INFINITY:  # AddressSanitizer cannot start under a cap
            return ["undefined"]
    return ["address,undefined", "undefined"]


def _read_finding(stderr: str) -> UndefinedBehaviour | None:
    finding = _FINDING.search(stderr)
    if not finding:
        return None
    # The program's line is named on the finding's own line, or in the stack trace below it.
    start_of_line = stderr.rfind("\n", 0, finding.start()) + 1
    source_line = _SOURCE_LINE.search(stderr, start_of_line)
    line = int(source_line[1]) if source_line else None
    if "SEGV" in finding[0] and line is None:  # the sanitizer itself may have crashed
        return None
    for pattern, message in _MESSAGES.items():
        if match := re.search(pattern, finding[0]):
            return UndefinedBehaviour(tr(message, **match.groupdict()), line)
    return None
