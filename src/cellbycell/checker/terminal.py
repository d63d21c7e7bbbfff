"""`cellbycell check`: check files or a command, and print what was found."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from glob import glob
from pathlib import Path

from cellbycell.checker import showing
from cellbycell.checker.report import MAX_INPUT_LINES
from cellbycell.checker.runners.building import Source
from cellbycell.checker.session import Session, add_options, open_session
from cellbycell.checker.texts import make_printable
from cellbycell.errors import InputError, RequestError
from cellbycell.language import tr

_NOT_CHECKED = 2  # the exit status
_WIDEST_PROGRESS = 60  # columns
_ERASE_LINE = "\r" + " " * _WIDEST_PROGRESS + "\r"


class _ProgressLine:
    """Progress, on stderr. A terminal gets a line that changes; a log gets a line for each step."""

    def __init__(self, *, write_to_log: bool) -> None:
        self._write_to_log = write_to_log
        self._count = 0
        self._logged: set[str] = set()

    def show(self, activity: str) -> None:
        self._count += 1
        if sys.stderr.isatty():
            line = f"{tr(activity)} ({self._count})"
            print(f"{_ERASE_LINE}{line}\r", end="", file=sys.stderr, flush=True)
        elif self._write_to_log and activity not in self._logged:
            self._logged.add(activity)
            print(tr(activity), file=sys.stderr, flush=True)

    def erase(self) -> None:
        if sys.stderr.isatty():
            print(_ERASE_LINE, end="", file=sys.stderr, flush=True)


def check(parser: ArgumentParser, arguments: list[str], command: list[str]) -> int:
    """Run the subcommand, and return its exit status. `command` is whatever followed `--`."""
    options = _parse_options(parser, arguments)
    files = _expand_patterns(options.files)
    if bool(files) == bool(command):
        raise InputError(tr("give either a FILE, or -- and the command that runs your program"))
    one_line_each = len(files) > 1 or bool(options.reports)
    if one_line_each and (options.save or command):
        raise InputError(tr("--save is for one program, and --reports for a list of files"))

    report_paths = _choose_report_paths(options.reports, files) if options.reports else {}
    _refuse_to_overwrite([options.save] if options.save else report_paths.values())

    progress = _ProgressLine(write_to_log=not one_line_each)
    try:
        with open_session(
            options.problem, options.timeout, options.input, progress.show
        ) as session:
            if one_line_each:
                return _check_several(session, files, report_paths, progress)
            return _check_one(session, command or Path(files[0]), options.save, progress)
    except RequestError:
        progress.erase()  # or the message would be printed over it
        raise


def _parse_options(parser: ArgumentParser, arguments: list[str]) -> Namespace:
    parser.usage = "%(prog)s PROBLEM [OPTIONS] (FILE... | -- COMMAND...)"
    parser.epilog = tr("No program is sandboxed, yours or a folder's: check only code you trust.")
    add_options(parser)
    parser.add_argument("files", nargs="*", metavar="FILE", help="Python, C, C++, Java, JavaScript")
    parser.add_argument("--save", type=Path, metavar="FILE", help=tr("keep the failing input"))
    parser.add_argument("--reports", metavar="DIR", help=tr("write each file's full report there"))
    return parser.parse_intermixed_args(arguments)


def _expand_patterns(names: list[str]) -> list[str]:
    """Each file once. cmd and PowerShell leave a pattern such as `*.py` to the program."""
    files = []
    for name in names:
        matches = [] if os.path.lexists(name) else sorted(glob(name))
        files += matches or [name]
    return list(dict.fromkeys(map(os.path.normpath, files)))


def _choose_report_paths(folder: str, files: list[str]) -> dict[str, Path]:
    """For `class/kim/a.py` and `class/lee/a.py`, `kim/a.py.txt` and `lee/a.py.txt` in `folder`."""
    shared = os.path.commonpath([os.path.dirname(os.path.abspath(file)) for file in files])
    return {file: Path(folder, f"{os.path.relpath(file, shared)}.txt") for file in files}


def _refuse_to_overwrite(paths: Iterable[Path]) -> None:
    for path in paths:
        if os.path.lexists(path):
            message = tr("{name} exists already, and the checker never overwrites", name=path)
            raise InputError(message)


def _check_one(session: Session, source: Source, save: Path | None, progress: _ProgressLine) -> int:
    report = session.check(source)
    progress.erase()
    print(showing.text(report))
    if report.input is not None:
        if save:
            _write_new_file(save, report.input)
            print("\n" + tr("The input is saved in {file}.", file=save))
        elif report.input.count("\n") > MAX_INPUT_LINES:
            print("\n" + tr("To get the whole input, add --save FILE."))
    return report.exit_status


def _check_several(
    session: Session, files: list[str], report_paths: dict[str, Path], progress: _ProgressLine
) -> int:
    """Print a line for each file, and return the highest of their exit statuses."""
    statuses = []
    for file in files:
        try:
            report = session.check(Path(file))
        except (RequestError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else str(error)
            whole_text = tr("Not checked: {cause}", cause=cause)
            summary = whole_text.splitlines()[0]
            statuses.append(_NOT_CHECKED)
        else:
            whole_text = showing.text(report)
            summary = showing.summary(report)
            statuses.append(report.exit_status)
        progress.erase()
        print(f"{make_printable(file)}: {summary}", flush=True)
        if file in report_paths:
            _write_new_file(report_paths[file], whole_text + "\n")
    return max(statuses)


def _write_new_file(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8", newline="\n") as file:
        file.write(text)
