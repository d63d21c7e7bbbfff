"""`cellbycell check`, and the parts of it that `%%check` shares."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from glob import glob
from itertools import count
from pathlib import Path

from cellbycell import problems
from cellbycell.checker import search, showing
from cellbycell.checker.folders import reading
from cellbycell.checker.report import MAX_INPUT_LINES, Report, refusal, shown, written
from cellbycell.checker.runners.building import Source, built
from cellbycell.checker.runners.program import Rejected
from cellbycell.errors import InputError
from cellbycell.inputs.numbers import read_input
from cellbycell.language import msgid, tr
from cellbycell.signals import stop_on_signals

_runs = count(1)
_logged: set[str] = set()


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("problem", help=f"{', '.join(problems.FOLDERS)}, FOLDER")
    parser.add_argument("--input", metavar="FILE", help=tr("try this input alone"))
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help=tr("stop a longer run"))


@contextmanager
def session(
    options: Namespace, progress: Callable[[str], None]
) -> Iterator[Callable[[Source], Report]]:
    """Yields the function that checks one program."""
    name, timeout = options.problem, options.timeout
    own, folder = name not in problems.FOLDERS, Path(name).expanduser()
    if timeout is not None and not 0 < timeout <= 3600:
        raise InputError(tr("--timeout must be more than 0 and at most 3600"))
    if own and not folder.is_dir():
        raise InputError(problems.unknown(name))
    if own:
        progress(msgid("Building the folder's programs"))
    with reading.problem(folder) if own else nullcontext(problems.problem(name)) as problem:
        only = None if options.input is None else problem.accept(read_input(options.input))
        memory = max(problem.memory.values(), default=0)

        def check(source: Source) -> Report:
            try:
                with built(source, memory, modern=own) as program:
                    outcome = search.check(problem, program, timeout, progress, only)
                    return written(problem, program, outcome)
            except Rejected as error:
                return refusal(str(error), error.detail)

        yield check


def _progress(activity: str) -> None:
    """In a terminal, one line that updates, and is rubbed out by "". In a log, a line for each."""
    if sys.stderr.isatty():
        said = activity and f"{tr(activity)} ({next(_runs)})"
        print(f"\r{'':60}\r{said}\r", end="", file=sys.stderr, flush=True)
    elif activity and activity not in _logged:
        _logged.add(activity)
        print(tr(activity), file=sys.stderr, flush=True)


def _report_files(folder: str, files: list[str]) -> dict[str, Path]:
    """Where each report goes: under its program's path, less what all the paths share."""
    shared = os.path.commonpath([os.path.dirname(os.path.abspath(file)) for file in files])
    return {file: Path(folder, f"{os.path.relpath(file, shared)}.txt") for file in files}


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8", newline="\n") as file:
        file.write(text)


def _print_whole(report: Report, save: Path | None) -> int:
    _progress("")
    print(showing.text(report))
    if save and report.input is not None:
        _write(save, report.input)
        print("\n" + tr("The input is saved in {file}.", file=save))
    elif (report.input or "").count("\n") > MAX_INPUT_LINES:
        print("\n" + tr("To get the whole input, add --save FILE."))
    return int(not report.passed)


def check(parser: ArgumentParser, arguments: list[str]) -> int:
    """Check source files or a command, print the findings, and return the worst exit status."""
    parser.usage = "%(prog)s PROBLEM [OPTIONS] (FILE... | -- COMMAND...)"
    parser.epilog = tr("No program is sandboxed, yours or a folder's: check only code you trust.")
    add_options(parser)
    parser.add_argument("files", nargs="*", metavar="FILE", help="Python, C, C++, Java, JavaScript")
    parser.add_argument("--save", type=Path, metavar="FILE", help=tr("keep the failing input"))
    parser.add_argument("--reports", metavar="DIR", help=tr("write each file's full report there"))
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options, command = parser.parse_intermixed_args(arguments[:split]), arguments[split + 1 :]

    # cmd and PowerShell leave `*.py` to the program.
    found = ([n] if os.path.lexists(n) else sorted(glob(n)) or [n] for n in options.files)
    files = list(dict.fromkeys(os.path.normpath(file) for some in found for file in some))
    several, worst = len(files) > 1 or options.reports, 0
    if bool(files) == bool(command):
        raise InputError(tr("give either a FILE, or -- and the command that runs your program"))
    if several and (options.save or command):
        raise InputError(tr("--save is for one program, and --reports for a list of files"))
    reports = _report_files(options.reports, files) if options.reports else {}
    for path in filter(os.path.lexists, filter(None, [options.save, *reports.values()])):
        raise InputError(tr("{name} exists already, and the checker never overwrites", name=path))
    stop_on_signals()
    quiet = several and not sys.stderr.isatty()
    with session(options, (lambda activity: None) if quiet else _progress) as checked:
        if not several:
            return _print_whole(checked(command or Path(files[0])), options.save)
        for file in files:
            try:
                report = checked(Path(file))
                said, whole = showing.summary(report), showing.text(report)
                worst = max(worst, int(not report.passed))
            except (InputError, OSError) as error:
                whole = tr("Not checked: {cause}", cause=getattr(error, "strerror", None) or error)
                said, worst = whole.partition("\n")[0], 2
            _progress("")
            print(f"{shown(file)}: {said}", flush=True)
            if reports:
                _write(reports[file], whole + "\n")
    return worst
