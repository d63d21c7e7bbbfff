"""Runs of a command, contained in time, output and memory. It is no sandbox."""

import marshal
import os
import select
import signal
import subprocess
import sys
import time
import weakref
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NoReturn

import psutil

from cellbycell.checker.runners.program import MAX_STDOUT, Limit, Run
from cellbycell.errors import InputError
from cellbycell.language import VARIABLE, tr

LAUNCHER = str(Path(__file__).with_name("launcher.py"))
FORKS = hasattr(os, "fork")
MAX_MEMORY = 2 * 2**30
_MAX_STDERR = 64 * 2**20  # room for a program that logs as it goes
_STACK = 2**30  # where the judge's memory limit is not known
_LEAST_STACK = 2**27  # Node is told that it has half of this
_LEAST_PEAK = 2**24  # a smaller peak may be the warm parent's own
_STDERR_KEPT = 32_000  # bytes from each end
_KILLED = -9
# The stack is laid out when a process starts, so a shell raises it, as far as the system allows.
_LIMITS = 'ulimit -c 0; ulimit -S -s "$0" 2>/dev/null || ulimit -S -s "$(ulimit -H -s)"; exec "$@"'
_KEPT = f"""PATH PATHEXT SYSTEMROOT SYSTEMDRIVE COMSPEC LD_LIBRARY_PATH DYLD_LIBRARY_PATH PYTHONHOME
JAVA_HOME SDKROOT DEVELOPER_DIR {VARIABLE}"""
# Temporary files go where the program runs, by a path that has no user's name in it.
_FIXED = {"TMPDIR": ".", "TMP": ".", "TEMP": ".", "LC_ALL": "C.UTF-8", "PYTHONHASHSEED": "0"}


def overdue(elapsed: float, cpu: float, timeout: float) -> bool:
    """Past the timeout? A run that is at work on a busy machine still gets that much CPU time."""
    return elapsed > timeout and not elapsed / 10 < cpu <= timeout


class Runner:
    """Runs one command from any thread: in a private folder or, with none, as if typed here."""

    closed = False  # on the class, it closes every runner
    most_output = MAX_STDOUT

    def __init__(self, command: Sequence[str], folder: Path | None, memory: int = 0) -> None:
        self.command, self.folder, self.memory = command, folder, memory
        kept = {name: os.environ[name] for name in _KEPT.split() if name in os.environ}
        self.environment = kept | _FIXED if folder else os.environ | {"PYTHONIOENCODING": "utf-8"}
        self.environment.pop("FORCE_COLOR", None)  # Jupyter sets it, and tracebacks would obey
        self._idle: list[_Seat] = []
        self._seats: set[_Seat] = set()

    def close(self) -> None:
        """End every run in flight. They, and any later ones, raise KeyboardInterrupt."""
        self.closed = True
        for seat in self._seats.copy():
            seat.kill()

    def run(self, text: str, timeout: float, *arguments: str) -> Run:
        try:
            seat = self._idle.pop()
        except IndexError:
            self._seats.add(seat := _Seat())
        try:
            return seat.run(self, arguments, text, timeout)
        except OSError as error:
            said = tr("cannot run {name!r}: {why}", name=self.command[0], why=error.strerror)
            raise InputError(said) from None
        finally:
            if seat.clean and not self.closed:
                self._idle.append(seat)
            else:
                seat.kill()
                self._seats.discard(seat)


class _Seat:
    """Room for one run at a time: its streams and, where `fork` exists, its warm parent."""

    def __init__(self) -> None:
        # Files, unlike pipes, cannot fill up and block, nor be held open by a stray child.
        self._files: list[IO[bytes]] = [TemporaryFile(buffering=0) for _ in range(3)]  # noqa: SIM115
        weakref.finalize(self, lambda files: [file.close() for file in files], self._files)
        self._process: subprocess.Popen[Any] | None = None
        self._seen: dict[psutil.Process, float] = {}  # the run's processes, and their CPU time
        self.clean = False  # the last run ended by itself, and left no process

    def run(self, runner: Runner, arguments: Sequence[str], text: str, timeout: float) -> Run:
        stdin, stdout, stderr = self._files[:3]
        for file, content in (stdin, text), (stdout, ""), (stderr, ""):
            file.seek(0)
            file.truncate(file.write(content.encode()))
            file.seek(0)
        self._seen, self.clean, started = {}, False, time.monotonic()
        self._start(runner, arguments)
        status, seconds, peak = None, 0.0, 0
        stopped: Limit | None = None
        while status is None and not stopped:
            status, used, held = self._waited()
            seconds, peak = max(seconds, used), max(peak, held)
            if runner.closed:
                raise KeyboardInterrupt
            if _size(stdout) > runner.most_output or _size(stderr) > _MAX_STDERR:
                stopped = "output"
            elif peak > max(runner.memory, MAX_MEMORY):
                stopped = "memory"
            elif status is None and overdue(time.monotonic() - started, seconds, timeout):
                stopped, seconds = "time", timeout
        said = _text(stderr, 0, 2 * _STDERR_KEPT)
        if (size := _size(stderr)) > 2 * _STDERR_KEPT:
            said = f"{said[:_STDERR_KEPT]}\n...\n{_text(stderr, size - _STDERR_KEPT, size)}"
        status, peak = _KILLED if status is None else status, peak if peak > _LEAST_PEAK else 0
        printed = _text(stdout, 0, runner.most_output)
        return Run(printed, said, status, seconds, stopped, stdin.tell() > 0, peak)

    def _start(self, runner: Runner, arguments: Sequence[str]) -> None:
        stdin, stdout, stderr = self._files[:3]
        start = partial(subprocess.Popen, stdin=stdin, stdout=stdout, stderr=stderr)
        start = partial(start, cwd=runner.folder, start_new_session=True)
        env, python = runner.environment, LAUNCHER in runner.command
        if not FORKS:
            self._process = start([*runner.command, *arguments], env=env)
            return
        if not self._process:
            (asked, ask), (hear, answer) = os.pipe(), os.pipe()
            self._files += open(ask, "wb", 0), open(hear, "rb")  # noqa: SIM115
            stack = max(runner.memory or _STACK, _LEAST_STACK)
            parent = runner.command if python else [sys.executable, "-ISB", LAUNCHER]
            command = ["/bin/sh", "-c", _LIMITS, str(stack // 1024), *parent]
            serve = {"CELLBYCELL_SERVE": f"{asked} {answer} {runner.folder or ''}"}
            with open(asked), open(answer, "w"):  # the parent's ends
                self._process = start(command, env=env | serve, pass_fds=(asked, answer))
        marshal.dump([*([] if python else runner.command), *arguments], self._files[3])

    def _waited(self) -> tuple[int | None, float, int]:
        """After a moment at most: the run's status if it has ended, its CPU time and its memory."""
        if self._process and not FORKS:
            with suppress(subprocess.TimeoutExpired):
                return self._process.wait(0.01), 0, 0
        elif select.select([self._files[4]], [], [], 0.05)[0]:
            try:
                reply = marshal.load(self._files[4])
            except EOFError:  # the warm parent was killed
                return _KILLED, 0, 0
            if isinstance(reply, int):
                raise OSError(reply, os.strerror(reply))
            status, seconds, peak, self.clean = reply
            return status, seconds, peak
        held = sum(self._living().values())
        return None, sum(self._seen.values()), held

    def _living(self) -> dict[psutil.Process, int]:
        """Sample the run's processes, and give each one's memory. Windows keeps no other record."""
        if self._process and self._process.returncode is None:
            with suppress(psutil.Error):
                root = psutil.Process(self._process.pid)
                family = [*([] if FORKS else [root]), *root.children(recursive=True)]
                self._seen = dict.fromkeys(family, 0.0) | self._seen
        living = {}
        for process in list(self._seen):
            with suppress(psutil.Error):
                if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                    self._seen[process] = sum(process.cpu_times()[:2])
                    living[process] = process.memory_info().rss
        return living

    def kill(self) -> None:
        deadline = time.monotonic() + 2
        while (living := self._living()) and time.monotonic() < deadline:  # they may start more
            for process in living:
                with suppress(psutil.Error):
                    process.kill()
            time.sleep(0.005)
        if self._process and self._process.returncode is None:
            with suppress(OSError, AttributeError):  # Windows has no process groups
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()


def stop_on_signals() -> None:
    """Take a hang-up or a request to end as Ctrl-C, and let nothing interrupt the tidying up."""
    numbers = [n for n in signal.Signals if n.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]

    def stop(*_: object) -> NoReturn:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)
        Runner.closed = True
        raise KeyboardInterrupt

    for number in numbers:
        if signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
            signal.signal(number, stop)


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _text(file: IO[bytes], start: int, most: int) -> str:
    file.seek(start)
    return file.read(min(most, _size(file))).decode(errors="replace").replace(os.linesep, "\n")
