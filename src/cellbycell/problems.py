"""The table of problems: the only shared code that names one.

A problem's folder is imported when it is asked for, so that no command pays for another's NumPy.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import NamedTuple

from cellbycell.language import tr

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


def package_of(name: str) -> str:
    if name not in FOLDERS:
        raise ValueError(unknown(name))
    return f"cellbycell.{FOLDERS[name]}"


def judge(name: str) -> Judge:
    judges: dict[str, Judge] = import_module(f"{package_of(name)}.maths.judge").JUDGES
    return judges[name]


def submission(name: str, language: str = "py") -> str:
    """The program to paste into the judge."""
    from importlib.resources import files  # it is slow to import, and only this needs it

    if language not in SUBMISSION_LANGUAGES:
        message = tr("there is no submission in {name!r}; choose py, cpp or java", name=language)
        raise ValueError(message)
    file = files(f"{package_of(name)}.maths") / f"submission.{language}"
    program = file.read_text(encoding="utf-8")
    # The forest's programs serve two judges, and their constant JUDGE says which.
    return program.replace(f'JUDGE = "{FOLDERS[name]}"', f'JUDGE = "{name}"')
