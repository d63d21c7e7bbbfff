"""The problem's own programs, and messages about its own faults, which are never the reader's."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from cellbycell.checker.judging import judge_ending
from cellbycell.checker.listings import make_listing
from cellbycell.checker.problem import HelperError
from cellbycell.checker.runners.program import Run
from cellbycell.checker.texts import make_printable
from cellbycell.errors import SetupError
from cellbycell.language import tr

_TIMEOUT = 30.0  # seconds; a trusted program may be a slow brute force


@dataclass(frozen=True)
class Helper:
    name: str
    start: Callable[..., Run]  # like `Program.run`: given the input, a timeout and any arguments
    source: str = ""
    timeout: float = _TIMEOUT

    def run(self, *arguments: str, text: str = "", allowed: Collection[int] = ()) -> Run:
        """Run it on this input. Raises HelperError if it crashes or has to be stopped.

        `allowed` are the exit statuses, besides 0, that are an answer and not a failure.
        """
        run = self.start(text, self.timeout, *arguments)
        ending = judge_ending(run)
        was_stopped = run.stopped is not None
        if not ending or (run.status in allowed and not was_stopped):
            return run
        message = describe_failure(self.name, ending.message)
        # The message already quotes an exception. Without one, stderr may be all there is to say.
        raise HelperError(add_detail(message, "" if run.exception else run.stderr), was_stopped)


def describe_failure(name: str, cause: str) -> str:
    return tr("{name} failed. {cause}", name=name, cause=make_printable(cause))


def unreadable(name: str, cause: str) -> SetupError:
    """The error for one of the folder's files."""
    return SetupError(add_detail(tr("{name} cannot be read.", name=name), cause))


def add_detail(message: str, detail: str) -> str:
    """The message, with an indented excerpt of the detail under it."""
    if not detail.strip():
        return message
    return "\n    ".join([message, *make_listing("", detail).lines])
