"""The table of problems: the only shared code that names one.

A problem's folder is imported when it is asked for, so that no command pays for another's NumPy.
"""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from cellbycell.language import current, tr

if TYPE_CHECKING:
    from cellbycell.checker.problem import Problem

# The name a reader types, and the folder that holds the problem.
FOLDERS = {"tycoon": "tycoon", "rain": "tycoon", "chocolate": "chocolate", "polyomino": "polyomino"}
SUBMISSION_LANGUAGES = ("py", "cpp", "java")


class Judge(NamedTuple):
    """What `cellbycell solve` needs. Each function takes an input in the judge's format."""

    solve: Callable[[str], str]  # returns the judge's output
    trace: Callable[[str], Iterable[str]] | None = None  # yields the grids on the way


def unknown(name: str) -> str:
    """The message for a name that is not in `FOLDERS`."""
    names = ", ".join(FOLDERS)
    return tr(
        "there is no problem or folder {name!r}; the book has {names}", name=name, names=names
    )


def _package(name: str) -> str:
    if name not in FOLDERS:
        raise ValueError(unknown(name))
    return f"cellbycell.{FOLDERS[name]}"


def judge(name: str) -> Judge:
    judges: dict[str, Judge] = import_module(f"{_package(name)}.maths.judge").JUDGES
    return judges[name]


def problem(name: str) -> "Problem":
    """What the checker needs to know about one of the book's problems."""
    return _build_problem(name, current())


@cache
def _build_problem(name: str, language: str) -> "Problem":
    """A problem holds translated words, so the language is part of the cache's key."""
    build: Callable[[str], Problem] = import_module(f"{_package(name)}.checking.cases").problem
    return build(name)


def submission(name: str, language: str = "py") -> str:
    """The program to paste into the judge."""
    from importlib.resources import files  # it is slow to import, and only this needs it

    if language not in SUBMISSION_LANGUAGES:
        message = tr("there is no submission in {name!r}; choose py, cpp or java", name=language)
        raise ValueError(message)
    file = files(f"{_package(name)}.maths") / f"submission.{language}"
    program = file.read_text(encoding="utf-8")
    # The forest's programs serve two judges, and their constant JUDGE says which.
    return program.replace(f'JUDGE = "{FOLDERS[name]}"', f'JUDGE = "{name}"')
