"""A folder's validator and checker, which speak through their exit status as testlib's do."""

from pathlib import Path
from tempfile import TemporaryDirectory

from cellbycell.checker.comparing import Difference
from cellbycell.checker.folders.helpers import Helper, add_detail, describe_failure
from cellbycell.checker.problem import HelperError
from cellbycell.checker.texts import trim_line_ends
from cellbycell.errors import InputError
from cellbycell.language import tr

_NOT_LEGAL = (1, 3)  # 1 is what a failed `assert` gives in Python
_NOT_RIGHT = (1, 2, 4, 7, 8)  # 1 is a wrong answer, 7 is partly right, and the rest a wrong form


def validate(validator: Helper, text: str) -> None:
    """Raise InputError if the validator refuses the input."""
    run = validator.run(text=text, allowed=_NOT_LEGAL)
    if run.status:
        message = tr("{name} refuses the input.", name=validator.name)
        raise InputError(add_detail(message, run.stderr))


def ask_checker(checker: Helper, text: str, expected: str, actual: str) -> Difference | None:
    """As at testcase.ac, the checker gets outputs with no white space at the end of a line."""
    contents = {
        "input": text,
        "output": trim_line_ends(actual),
        "answer": trim_line_ends(expected),
    }
    with TemporaryDirectory(prefix="cellbycell-") as scratch:
        files = [Path(scratch, name) for name in contents]
        for file in files:
            file.write_text(contents[file.name], encoding="utf-8", newline="\n")
        run = checker.run(*map(str, files), allowed=_NOT_RIGHT)
    if run.exception:  # a crash in Python ends with status 1 too
        raise HelperError(describe_failure(checker.name, run.exception))
    if not run.status:
        return None
    cause, _, _details = (run.stderr or run.stdout).strip().partition("\n")
    return Difference(tr("Wrong answer, says {name}: {cause}", name=checker.name, cause=cause))
