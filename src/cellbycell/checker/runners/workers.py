"""Starting a command's runs. A worker has one run going at a time.

Where `fork` exists, a worker keeps a `launcher.py` alive and asks it for each run, which is fast.
On Windows it starts a new process for each.
"""

import marshal
import os
import select
import signal
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import psutil

from cellbycell.checker.runners.watching import ProcessTree

LAUNCHER = str(Path(__file__).with_name("launcher.py"))
CAN_FORK = hasattr(os, "fork")
KILLED = -9  # the status of a run that SIGKILL ended

# A stack's size is fixed when its process starts, so a shell sets it first: to $0 KiB, or to as
# much as the system allows. The shell also turns off core dumps, and then becomes the command.
_SET_STACK_AND_RUN = """
ulimit -c 0
ulimit -S -s "$0" 2>/dev/null || ulimit -S -s "$(ulimit -H -s)"
exec "$@"
"""


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    folder: Path | None  # the private folder that it runs in; None for the current one
    environment: Mapping[str, str]
    stack_bytes: int

    @property
    def is_launcher(self) -> bool:
        """Is it a Python program that `launcher.py` runs?"""
        return LAUNCHER in self.words


@dataclass(frozen=True)
class Exit:
    """How a run ended. A measure that is not known is 0."""

    status: int
    cpu_seconds: float = 0
    peak_memory: int = 0
    worker_is_reusable: bool = False  # True only if we know that the run left no process behind


class Worker(ABC):
    """A run's standard streams, and its processes."""

    def __init__(self, command: Command) -> None:
        self._command = command
        self._open_files = ExitStack()
        # Files, unlike pipes, cannot fill up and block, nor be held open by a stray child.
        self.stdin = self._open_temporary_file()
        self.stdout = self._open_temporary_file()
        self.stderr = self._open_temporary_file()
        self._process: subprocess.Popen[bytes] | None = None
        self.tree: ProcessTree  # set, with `_process`, by the first run

    def _open_temporary_file(self) -> IO[bytes]:
        return self._open_files.enter_context(TemporaryFile(buffering=0))

    def start_run(self, text: str, arguments: Sequence[str]) -> None:
        _overwrite(self.stdin, text.encode())
        _overwrite(self.stdout, b"")
        _overwrite(self.stderr, b"")
        self._start(arguments)

    @abstractmethod
    def _start(self, arguments: Sequence[str]) -> None: ...

    @abstractmethod
    def wait_briefly(self) -> Exit | None:
        """Wait a moment for the run to end. Return None if it is still going."""

    def _spawn(self, words: Sequence[str], pipes: Sequence[int] = ()) -> None:
        """Start our own child process. One that is given `pipes` is a serving launcher."""
        process = subprocess.Popen(
            words,
            stdin=self.stdin,
            stdout=self.stdout,
            stderr=self.stderr,
            cwd=self._command.folder,
            env=self._command.environment,
            pass_fds=pipes,
            start_new_session=True,
        )
        self.tree = ProcessTree(psutil.Process(process.pid), root_is_launcher=bool(pipes))
        self._process = process

    def close(self) -> None:
        """End every process, and delete the streams."""
        if self._process:
            self.tree.kill()
            if self._process.returncode is None and hasattr(os, "killpg"):
                with suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        self._open_files.close()


def _overwrite(file: IO[bytes], data: bytes) -> None:
    file.seek(0)
    file.truncate()
    file.write(data)
    file.seek(0)


class _DirectWorker(Worker):
    """Starts the command itself, for a single run."""

    def _start(self, arguments: Sequence[str]) -> None:
        separator = ["--"] if self._command.is_launcher else []
        self._spawn([*self._command.words, *separator, *arguments])

    def wait_briefly(self) -> Exit | None:
        assert self._process
        try:
            # The run's time and memory are known only from samples, so these must be frequent.
            return Exit(self._process.wait(timeout=0.01))
        except subprocess.TimeoutExpired:
            return None


class _LauncherWorker(Worker):
    """Sends each run to a launcher, which it starts on first use."""

    def _start(self, arguments: Sequence[str]) -> None:
        if not self._process:
            self._start_launcher()
        if self._command.is_launcher:
            request = list(arguments)
        else:
            request = [*self._command.words, *arguments]
        marshal.dump(request, self._requests)

    def _start_launcher(self) -> None:
        read_requests, write_requests = os.pipe()
        read_replies, write_replies = os.pipe()
        requests = os.fdopen(write_requests, "wb", buffering=0)
        self._requests = self._open_files.enter_context(requests)
        self._replies = self._open_files.enter_context(os.fdopen(read_replies, "rb"))

        command = self._command
        shell = ["/bin/sh", "-c", _SET_STACK_AND_RUN, str(command.stack_bytes // 1024)]
        bare_launcher = [sys.executable, "-I", "-S", "-B", LAUNCHER]
        launcher = command.words if command.is_launcher else bare_launcher
        settings = [
            f"requests={read_requests}",
            f"replies={write_replies}",
            f"workspace={command.folder or ''}",
        ]
        try:
            self._spawn([*shell, *launcher, *settings], pipes=(read_requests, write_replies))
        finally:  # the launcher has its own copies of these two ends
            os.close(read_requests)
            os.close(write_replies)

    def wait_briefly(self) -> Exit | None:
        readable, _, _ = select.select([self._replies], [], [], 0.05)
        if not readable:
            return None
        try:
            reply = marshal.load(self._replies)
        except EOFError:  # the launcher itself was killed
            return Exit(KILLED)
        if "errno" in reply:
            raise OSError(reply["errno"], os.strerror(reply["errno"]))
        return Exit(**reply)


def make_worker(command: Command) -> Worker:
    return _LauncherWorker(command) if CAN_FORK else _DirectWorker(command)
