"""Run a Python program inside this interpreter, as nearly as can be as a process would."""

import linecache
import re
import sys
import traceback
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from types import CodeType
from typing import Any

from cellbycell.checker.runners.causes import describe_crash
from cellbycell.checker.runners.isolation import fresh_modules, run_and_undo
from cellbycell.checker.runners.program import Run
from cellbycell.checker.runners.stand_ins import MAX_DEPTH, Process, TooMuchOutput
from cellbycell.language import tr

FILE_NAME = "solution.py"
_IS_32_BIT = sys.maxsize < 2**32  # as in a browser


def execute(code: str, text: str, arguments: Sequence[str] = ()) -> Run:
    """One run on the input `text`, with nothing left from another. No endless loop is stopped."""

    def run_program(names: dict[str, Any]) -> None:
        with fresh_modules():
            exec(_compile(code), names)

    return contained(run_program, code, text, arguments)


@lru_cache(maxsize=4)
def _compile(code: str) -> CodeType:
    return compile(code, FILE_NAME, "exec", dont_inherit=True)


def contained(
    action: Callable[[dict[str, Any]], None],
    code: str,
    text: str = "",
    arguments: Sequence[str] = (),
) -> Run:
    """Call `action`, which runs `code`, with streams and a `__main__` of its own."""
    process = Process(text, [FILE_NAME, *arguments])

    def run_to_the_end(names: dict[str, Any]) -> None:
        names["__file__"] = FILE_NAME
        try:
            action(names)
        finally:
            process.finish()

    ending = Run("")
    try:
        with warnings.catch_warnings(action="ignore"), process.standing_in():
            run_and_undo(run_to_the_end)
    except BaseException as error:
        program_may_have_raised_it = "KeyboardInterrupt" in code
        if isinstance(error, KeyboardInterrupt) and not program_may_have_raised_it:
            raise  # the reader pressed Ctrl+C
        ending = _describe_ending(error, code)
    stderr = process.stderr.text()
    run = replace(
        ending,
        stdout=process.stdout.text(),
        stderr=stderr + ending.stderr,
        stderr_cut_at=len(stderr) if process.stderr.overflowed else None,
        stopped="output" if process.stdout.overflowed else None,
        read_input=process.stdin.tell() > 0,
    )
    return describe_crash(run, FILE_NAME)


def _describe_ending(error: BaseException, code: str) -> Run:
    """The exit status, and the message on stderr, of a process that this exception ends."""
    if isinstance(error, TooMuchOutput):
        return Run("", status=1)
    if not isinstance(error, SystemExit):
        message = format_traceback(error, code, FILE_NAME)
        return Run("", message, status=1, page_limit=_find_page_limit(error))
    if error.code is None:
        return Run("")
    if isinstance(error.code, int):
        return Run("", status=error.code % 256)  # an exit status is one byte
    return Run("", str(error.code), status=1)


def format_traceback(error: BaseException, code: str, file_name: str) -> str:
    """The traceback, with only the frames of `code`, which was compiled under this name."""
    # There is no such file, so give `traceback` its size, time of change, lines and name.
    linecache.cache[file_name] = (len(code), None, code.splitlines(keepends=True), file_name)
    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:] = [frame for frame in summary.stack if frame.filename == file_name]
    return "".join(summary.format())


def _find_page_limit(error: BaseException) -> str:
    """A sentence if the error may come only from a limit of the web page, and otherwise ""."""
    if isinstance(error, RecursionError):
        return tr(
            "This page cannot run calls over {depth} deep, "
            "so it cannot tell whether this recursion is only deep or never ends.",
            depth=MAX_DEPTH,
        )
    if isinstance(error, ModuleNotFoundError) and error.name != "cellbycell":
        return tr("This page cannot import {name}, and your judge may not either.", name=error.name)
    return explain_32_bit_limit(error)


def explain_32_bit_limit(error: BaseException) -> str:
    """A sentence if the error may come only from this Python's being 32-bit, and otherwise ""."""
    # As in "cannot fit 'int' into an index-sized integer" and "too large to convert to C long".
    is_about_size = re.search("index-sized|C (ssize|long)", str(error))
    is_too_long = isinstance(error, OverflowError) and is_about_size
    if _IS_32_BIT and (is_too_long or isinstance(error, MemoryError)):
        return tr("This page has a 32-bit Python, which cannot run a range or a list this long.")
    return ""
