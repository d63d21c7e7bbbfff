"""Runs of a command, with limits on their time, output and memory. This is no sandbox."""

import os
import time
from collections.abc import Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Condition
from typing import IO

from cellbycell.checker.runners.program import MAX_STDOUT, Limit, Run
from cellbycell.checker.runners.watching import Stopwatch
from cellbycell.checker.runners.workers import KILLED, Command, Exit, Worker, make_worker
from cellbycell.errors import SetupError
from cellbycell.language import tr

MIB = 2**20
MAX_MEMORY = 2048 * MIB  # a run is stopped here, unless the judge allows more
_MAX_STDERR = 64 * MIB  # room for a program that logs as it goes
_STDERR_END_KEPT = 32_000  # bytes; enough for a traceback
_DEFAULT_STACK = 1024 * MIB
_LEAST_STACK = 128 * MIB  # Node is told that it has half of this
_LEAST_PEAK = 16 * MIB  # a smaller peak of memory may be the launcher's, and is not reported
_CLOSING_SECONDS = 10  # the longest that `close` waits for other threads' runs to be killed


@dataclass(frozen=True)
class Limits:
    """What a run may use, in bytes."""

    memory: int = 0  # the judge's limit, or 0 if that is not known
    stdout: int = MAX_STDOUT
    stderr_start_kept: int = 32_000  # of a long stderr, only its start and its end are kept

    @property
    def stack(self) -> int:
        """At a judge, the stack may take all the memory that is allowed."""
        return max(self.memory or _DEFAULT_STACK, _LEAST_STACK)


class Runner:
    """Runs one command again and again. Several threads may call `run` at once."""

    def __init__(
        self, words: Sequence[str], folder: Path | None, environment: dict[str, str], limits: Limits
    ) -> None:
        self._command = Command(words, folder, environment, limits.stack)
        self._limits = limits
        self._state_changed = Condition()  # guards the three below
        self._idle_workers: list[Worker] = []
        self._runs_in_progress = 0
        self._closed = False

    def run(self, text: str, timeout: float, *arguments: str) -> Run:
        """Run the command with `text` as its standard input."""
        worker = self._take_worker()
        reusable = False
        try:
            worker.start_run(text, arguments)
            ending, stopped = self._watch(worker, timeout)
            run = self._collect(worker, ending, stopped)
            reusable = ending.worker_is_reusable
            return run
        except OSError as error:
            name = self._command.words[0]
            message = tr("cannot run {name!r}: {why}", name=name, why=error.strerror)
            raise SetupError(message) from None
        finally:
            self._give_back(worker, reusable)

    def close(self) -> None:
        """End every process. Runs in progress, and any later ones, raise `CancelledError`."""
        with self._state_changed:
            self._closed = True
            self._state_changed.wait_for(lambda: self._runs_in_progress == 0, _CLOSING_SECONDS)
            while self._idle_workers:
                self._idle_workers.pop().close()

    def _take_worker(self) -> Worker:
        with self._state_changed:
            if self._closed:
                raise CancelledError
            worker = self._idle_workers.pop() if self._idle_workers else make_worker(self._command)
            self._runs_in_progress += 1
            return worker

    def _give_back(self, worker: Worker, reusable: bool) -> None:
        if not reusable:
            worker.close()
        with self._state_changed:
            if reusable:
                self._idle_workers.append(worker)
            self._runs_in_progress -= 1
            self._state_changed.notify_all()

    def _watch(self, worker: Worker, timeout: float) -> tuple[Exit, Limit | None]:
        """Wait until the run ends or passes a limit. Return how it ended, and any such limit."""
        stopwatch = Stopwatch(timeout, time.monotonic())
        cpu_seconds = 0.0
        peak_memory = 0
        while not (ending := worker.wait_briefly()):
            if self._closed:
                raise CancelledError
            sample = worker.tree.sample()
            stopwatch.record(sample, time.monotonic())
            cpu_seconds = max(cpu_seconds, sample.cpu_seconds)
            peak_memory = max(peak_memory, sample.memory)
            if limit := self._find_passed_limit(worker, peak_memory):
                return Exit(KILLED, cpu_seconds, peak_memory), limit
            if stopwatch.has_run_out():
                return Exit(KILLED, timeout, peak_memory), "time"

        # The system's own figures are exact, but Windows gives none, and they omit any orphans.
        cpu_seconds = max(cpu_seconds, ending.cpu_seconds)
        peak_memory = max(peak_memory, ending.peak_memory)
        ending = replace(ending, cpu_seconds=cpu_seconds, peak_memory=peak_memory)
        return ending, self._find_passed_limit(worker, peak_memory)

    def _find_passed_limit(self, worker: Worker, peak_memory: int) -> Limit | None:
        if _size(worker.stdout) > self._limits.stdout or _size(worker.stderr) > _MAX_STDERR:
            return "output"
        if peak_memory > max(self._limits.memory, MAX_MEMORY):
            return "memory"
        return None

    def _collect(self, worker: Worker, ending: Exit, stopped: Limit | None) -> Run:
        stderr, stderr_cut_at = _read_both_ends(worker.stderr, self._limits.stderr_start_kept)
        return Run(
            stdout=_read_text(worker.stdout, 0, self._limits.stdout),
            stderr=stderr,
            stderr_cut_at=stderr_cut_at,
            status=ending.status,
            seconds=ending.cpu_seconds,
            stopped=stopped,
            read_input=worker.stdin.tell() > 0,  # the run shares this file's position with us
            memory=ending.peak_memory if ending.peak_memory > _LEAST_PEAK else 0,
        )


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _read_text(file: IO[bytes], start: int, most_bytes: int) -> str:
    file.seek(start)
    data = file.read(min(most_bytes, _size(file)))
    return data.decode(errors="replace").replace("\r\n", "\n")


def _read_both_ends(file: IO[bytes], start_kept: int) -> tuple[str, int | None]:
    """The text, and the index at which its middle is left out if it is too long to keep."""
    size = _size(file)
    if size <= start_kept + _STDERR_END_KEPT:
        return _read_text(file, 0, size), None
    start = _read_text(file, 0, start_kept)
    end = _read_text(file, size - _STDERR_END_KEPT, _STDERR_END_KEPT)
    return f"{start}\n...\n{end}", len(start)
