"""A private folder in which one program is built and run, with every process that works there."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from cellbycell import language
from cellbycell.checker.runners.process import Limits, Runner

# The only variables that a program inherits, so that it sees none of the user's tokens.
_INHERITED_VARIABLES = (
    "PATH",
    "PATHEXT",
    "SYSTEMROOT",
    "SYSTEMDRIVE",
    "COMSPEC",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "PYTHONHOME",
    "JAVA_HOME",
    "SDKROOT",
    "DEVELOPER_DIR",
    "CPLUS_INCLUDE_PATH",
    language.VARIABLE,
)
_FIXED_VARIABLES = {
    # Temporary files go in the workspace, by a path that has no user's name in it.
    "TMPDIR": ".",
    "TMP": ".",
    "TEMP": ".",
    "LC_ALL": "C.UTF-8",
    "PYTHONHASHSEED": "0",
    # NumPy would start a thread for each core, and they would all count towards the CPU time.
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
}


class Workspace:
    def __init__(self) -> None:
        self._temporary = TemporaryDirectory(prefix="cellbycell-", ignore_cleanup_errors=True)
        self.folder = Path(self._temporary.name).resolve()
        self._lock = Lock()  # guards the two below
        self._runners: list[Runner] = []
        self._closed = False

    def make_runner(
        self,
        command: Sequence[str | Path],
        limits: Limits,
        variables: Mapping[str, str] | None = None,
    ) -> Runner:
        """A runner that works in this folder, and is closed with it."""
        inherited = {name: os.environ[name] for name in _INHERITED_VARIABLES if name in os.environ}
        environment = {**inherited, **_FIXED_VARIABLES, **(variables or {})}
        runner = Runner([str(word) for word in command], self.folder, environment, limits)
        with self._lock:
            if self._closed:
                raise CancelledError
            self._runners.append(runner)
        return runner

    def close(self) -> None:
        """End every process, and then delete the folder."""
        with self._lock:
            self._closed = True
        for runner in self._runners:
            runner.close()
        self._temporary.cleanup()
