"""Checking programs as processes: the part that `cellbycell check` and `%%check` share."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from cellbycell import problems
from cellbycell.checker import search
from cellbycell.checker.book_problems import load_problem
from cellbycell.checker.experiments import Progress, ignore_progress
from cellbycell.checker.folders import reading
from cellbycell.checker.problem import Problem
from cellbycell.checker.report import Report, build_report, refusal
from cellbycell.checker.runners.building import Source, build_program
from cellbycell.checker.runners.causes import Rejected
from cellbycell.errors import InputError
from cellbycell.inputs.files import read_input
from cellbycell.language import msgid, tr

_MAX_TIMEOUT = 3600  # seconds


def add_options(parser: ArgumentParser) -> None:
    """Add the arguments that `open_session` needs."""
    parser.add_argument("problem", help=f"{', '.join(problems.FOLDERS)}, FOLDER")
    parser.add_argument("--input", metavar="FILE", help=tr("try this input alone"))
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help=tr("stop a longer run"))


@dataclass(frozen=True)
class Session:
    """One problem, ready for any number of programs to be checked on it."""

    problem: Problem
    is_folder: bool
    timeout: float | None
    chosen_input: str | None  # if the reader gave one, no other is tried
    progress: Progress

    def check(self, source: Source) -> Report:
        problem = self.problem
        # If the file lies in the problem's folder, metadata.yaml may give its dialect.
        dialect = problem.dialects.get(source.resolve(), "") if isinstance(source, Path) else ""
        try:
            with build_program(
                source, memory=problem.memory, for_folder=self.is_folder, dialect=dialect
            ) as program:
                outcome = search.check(
                    problem, program, self.timeout, self.progress, only=self.chosen_input
                )
                return build_report(problem, program, outcome)
        except Rejected as error:
            return refusal(str(error), error.detail)


@contextmanager
def open_session(
    problem_name: str,
    timeout: float | None = None,
    input_file: str | None = None,
    progress: Progress = ignore_progress,
) -> Iterator[Session]:
    """`problem_name` is one of the book's problems or, failing that, the path of a folder."""
    if timeout is not None and not 0 < timeout <= _MAX_TIMEOUT:
        raise InputError(tr("--timeout must be more than 0 and at most 3600"))
    is_folder = problem_name not in problems.FOLDERS
    with _open_problem(problem_name, progress) as problem:
        chosen_input = None if input_file is None else problem.accept(read_input(input_file))
        yield Session(problem, is_folder, timeout, chosen_input, progress)


def _open_problem(name: str, progress: Progress) -> AbstractContextManager[Problem]:
    if name in problems.FOLDERS:
        return nullcontext(load_problem(name))
    folder = Path(name).expanduser()
    if not folder.is_dir():
        raise InputError(problems.unknown(name))
    progress(msgid("Building the folder's programs"))
    return reading.problem(folder)
