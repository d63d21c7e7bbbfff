"""What a program that runs inside this interpreter finds in place of a process of its own."""

import atexit
import builtins
import io
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from types import SimpleNamespace
from typing import Any

from cellbycell.checker.runners.program import MAX_STDOUT

MAX_DEPTH = 400  # calls; much deeper, and a browser's stack overflows before Python notices
_MAX_STDERR = 4 * 2**20
# Added to a stream's descriptor. If those were 0 and 1, input() might use the real terminal.
_DESCRIPTOR_OFFSET = 1_000


class TooMuchOutput(BaseException):
    """Stops a program that keeps printing. `except Exception` does not catch it."""


class Stream(io.BytesIO):
    """A standard stream, held in memory. What was written to it outlives its being closed."""

    def __init__(self, name: str, number: int, content: bytes = b"") -> None:
        super().__init__(content)
        # Programs look at a file's `mode`. Type checkers hold it read-only, hence `vars`.
        vars(self)["mode"] = "rb" if name == "stdin" else "wb"
        self.stream_name = name
        self.number = number
        self.wrappers: list[io.TextIOWrapper] = []
        self.overflowed = False

    def fileno(self) -> int:
        return _DESCRIPTOR_OFFSET + self.number

    def close(self) -> None:
        pass

    def open(self, mode: str = "r", *_: Any, **__: Any) -> Any:
        """What the built-in `open` gives for this stream."""
        if "b" in mode:
            return self
        wrapper = io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n")
        vars(wrapper)["mode"] = self.mode.removesuffix("b")
        self.wrappers.append(wrapper)
        return wrapper

    def stat(self) -> SimpleNamespace:
        """As much of `os.fstat` as contest programs use, to read all of their input at once."""
        return SimpleNamespace(st_size=len(self.getvalue()))

    def text(self) -> str:
        return self.getvalue().decode(errors="replace")


class _Stdout(Stream):
    def write(self, data: Any) -> int:
        if self.tell() > MAX_STDOUT:
            self.overflowed = True
            raise TooMuchOutput
        return super().write(data)


class _Stderr(Stream):
    def write(self, data: Any) -> int:
        """A judge ignores stderr, so too much of it is dropped and stops nothing."""
        if self.tell() > _MAX_STDERR:
            self.overflowed = True
            return len(data)
        return super().write(data)


class Process:
    """One run's streams and arguments, and the functions that it wants called when it ends."""

    def __init__(self, text: str, arguments: Sequence[str]) -> None:
        self.stdin = Stream("stdin", 0, text.encode())
        self.stdout = _Stdout("stdout", 1)
        self.stderr = _Stderr("stderr", 2)
        self.arguments = list(arguments)
        self.at_exit: list[Callable[[], object]] = []

    def finish(self) -> None:
        """Do what Python does as a process ends."""
        for function in reversed(self.at_exit):
            function()
        for file in sys.stdout, *self.stdout.wrappers, *self.stderr.wrappers:
            with suppress(ValueError, AttributeError, TooMuchOutput):  # it may be closed or gone
                file.flush()

    @contextmanager
    def standing_in(self) -> Iterator[None]:
        """Within this, the parts of Python that would reach outside the program are replaced."""
        replacements = self._list_replacements()
        originals = [(owner, name, getattr(owner, name, None)) for owner, name, _ in replacements]
        real_limit = sys.getrecursionlimit()
        depth_so_far = len(list(traceback.walk_stack(None)))
        try:
            sys.setrecursionlimit(depth_so_far + MAX_DEPTH)
            for owner, name, replacement in replacements:
                setattr(owner, name, replacement)
            yield
        finally:
            for owner, name, original in originals:
                setattr(owner, name, original)
            sys.setrecursionlimit(real_limit)

    def _list_replacements(self) -> list[tuple[Any, str, Any]]:
        """Each is (a module or class, the name of its attribute, what the program finds there)."""
        stdin, stdout, stderr = self.stdin.open(), self.stdout.open(), self.stderr.open()
        open_file = self._divert(open, Stream.open)
        return [
            (sys, "stdin", stdin),
            (sys, "stdout", stdout),
            (sys, "stderr", stderr),
            (sys, "__stdin__", stdin),
            (sys, "__stdout__", stdout),
            (sys, "__stderr__", stderr),
            (sys, "argv", self.arguments),
            (sys, "setrecursionlimit", lambda limit: None),
            (sys, "maxsize", 2**63 - 1),  # programs use it for infinity, and a browser's is 32-bit
            (builtins, "open", open_file),
            (builtins, "exit", sys.exit),
            (builtins, "quit", sys.exit),
            (io, "open", open_file),
            (os, "read", self._divert(os.read, Stream.read)),
            (os, "write", self._divert(os.write, lambda stream, data: stream.write(data))),
            (os, "fstat", self._divert(os.fstat, Stream.stat)),
            (os, "_exit", sys.exit),
            (atexit, "register", self._register_at_exit),
            # A browser has no threads. Programs start one only to get a larger stack.
            (threading, "stack_size", lambda size=0: 0),
            (threading.Thread, "start", lambda thread: thread.run()),
            (threading.Thread, "join", lambda thread, timeout=None: None),
        ]

    def _divert(self, real: Callable[..., Any], own: Callable[..., Any]) -> Callable[..., Any]:
        """Wrap `real`, whose first argument is a file, so that a standard stream goes to `own`."""

        def diverted(file: Any, *rest: Any, **named: Any) -> Any:
            for stream in self.stdin, self.stdout, self.stderr:
                if file in (stream.number, stream.fileno(), f"/dev/{stream.stream_name}"):
                    return own(stream, *rest, **named)
            return real(file, *rest, **named)

        return diverted

    def _register_at_exit(self, function: Callable[..., object], *arguments: Any) -> object:
        self.at_exit.append(partial(function, *arguments))
        return function
