"""The errors that reach the reader as one sentence, with no traceback."""


class RequestError(Exception):
    """What the reader asked for cannot be done. A command prints the message and exits with 2."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback."""
        return [str(self)]


class InputError(RequestError, ValueError):
    """Something the reader typed, pasted or saved cannot be used. The message says why."""


class SetupError(RequestError):
    """The fault is not in the reader's work: a tool is missing, or a helper program failed."""
