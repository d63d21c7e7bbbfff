"""Measuring a run while it goes on, and ending all the processes that it started."""

import sys
import time
from contextlib import suppress
from dataclasses import dataclass

import psutil

from cellbycell.errors import SetupError
from cellbycell.language import tr

# The machine is too busy if a run has gone on for this long, and has had under this share.
_BUSY_AFTER_SECONDS = 10
_LEAST_SHARE_OF_A_CORE = 0.1
_FULL_LOAD_PERCENT = 90
_KILLING_SECONDS = 2


@dataclass(frozen=True)
class Sample:
    """The state of a run at one moment."""

    cpu_seconds: float  # used so far
    memory: int  # resident now, in bytes
    is_asleep: bool  # it is neither running nor waiting for its turn on a core


class Stopwatch:
    """Times a run by what it would take on an idle machine: its CPU time and its time asleep.

    Time spent waiting for a core is not the program's fault, and so it does not count.
    """

    def __init__(self, timeout: float, now: float) -> None:
        self._timeout = timeout
        self._started = now
        self._last_sampled = now
        self._was_asleep = False
        self._seconds_asleep = 0.0
        self._cpu_seconds = 0.0

    def record(self, sample: Sample, now: float) -> None:
        if self._was_asleep and sample.is_asleep:
            self._seconds_asleep += now - self._last_sampled
        self._was_asleep = sample.is_asleep
        self._last_sampled = now
        self._cpu_seconds = max(self._cpu_seconds, sample.cpu_seconds)

    def has_run_out(self) -> bool:
        """Has the run used up its timeout? Raises `SetupError` if the machine is too busy."""
        elapsed = self._last_sampled - self._started
        used = self._cpu_seconds + self._seconds_asleep
        if elapsed <= self._timeout:
            return False
        if used > self._timeout:
            return True
        if elapsed > _BUSY_AFTER_SECONDS and used < elapsed * _LEAST_SHARE_OF_A_CORE:
            raise SetupError(
                tr(
                    "This computer is too busy to time a run: in {elapsed:.0f} s, the run got only "
                    "{cpu:.1f} s of CPU time. Close other programs, and check again.",
                    elapsed=elapsed,
                    cpu=self._cpu_seconds,
                )
            )
        return False


class ProcessTree:
    """The processes of one run: the descendants of `root`, and `root` unless it is a launcher."""

    def __init__(self, root: psutil.Process, *, root_is_launcher: bool) -> None:
        self._root = root
        # Windows forgets whose child a process was once its parent ends, so we remember.
        self._seen = set() if root_is_launcher else {root}

    def _find_living(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            self._seen.update(self._root.children(recursive=True))
        self._seen = set(filter(_is_alive, self._seen))
        return list(self._seen)

    def sample(self) -> Sample:
        living = self._find_living()
        cpu_seconds = 0.0
        memory = 0
        for process in living:
            with suppress(psutil.Error):
                times = process.cpu_times()
                cpu_seconds += times.user + times.system
                cpu_seconds += times.children_user + times.children_system
                memory += process.memory_info().rss
        # A launcher that is still starting the run keeps it from counting as asleep.
        return Sample(cpu_seconds, memory, _are_asleep({self._root, *living}))

    def kill(self) -> None:
        """Kill them, again and again for a while, since they may be starting more."""
        deadline = time.monotonic() + _KILLING_SECONDS
        while living := self._find_living():
            for process in living:
                with suppress(psutil.Error):
                    process.kill()
            if time.monotonic() > deadline:
                return
            time.sleep(0.005)


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _are_asleep(processes: set[psutil.Process]) -> bool:
    if sys.platform != "linux":
        # Only Linux tells us a thread's state. Elsewhere we go by the load: while a core is free,
        # the run cannot be waiting for one, so the time that passes counts as its own.
        return psutil.cpu_percent() < _FULL_LOAD_PERCENT
    return not any(map(_has_thread_awake, processes))


def _has_thread_awake(process: psutil.Process) -> bool:
    """Is one of its threads running, or waiting for a core or for the disk?"""
    awake = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    try:
        return any(psutil.Process(thread.id).status() in awake for thread in process.threads())
    except psutil.Error:  # it has just ended
        return False
