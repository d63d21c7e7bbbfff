"""Try cells as the page would run them, before they are published.

They run in a process of this Python that can import only what the page can. That finds a missing
package, name or file. It cannot find a cell that is too slow, or too large for 32 bits.
"""

import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from cellbycell import language
from cellbycell.errors import SetupError
from cellbycell.language import tr
from cellbycell.web.live_cells.packages import ARCHIVES

_NOT_IN_PYODIDE = {"curses", "dbm", "idlelib", "resource", "tkinter", "turtle", "venv"}
_IN_ARCHIVES = {package for packages in ARCHIVES.values() for package in packages}
_IN_THE_PAGE = (sys.stdlib_module_names - _NOT_IN_PYODIDE) | _IN_ARCHIVES | {"cellbycell"}
_SECONDS = 600  # for all the cells of one notebook


def try_cells(runs: Sequence[Mapping[str, Any]], notebook_name: str) -> dict[str, str]:
    """The error of each cell that fails, by its key. A run is what `Session.run` is given."""
    if not runs:
        return {}
    command = [sys.executable, "-P", "-m", __name__]  # -P: import nothing from the working folder
    given = json.dumps(runs).encode()
    try:
        result = subprocess.run(command, input=given, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise _describe_failure(notebook_name, str(error)) from None
    if result.returncode:
        last_line = result.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise _describe_failure(notebook_name, last_line or str(result.returncode))
    errors: dict[str, str] = json.loads(result.stdout.splitlines()[-1])
    return errors


def _describe_failure(notebook_name: str, cause: str) -> SetupError:
    message = tr(
        "{name}: trying its live cells as the page runs them did not finish: {cause}",
        name=notebook_name,
        cause=cause,
    )
    return SetupError(message)


class _PageFinder:
    """Refuses the modules that the page does not have."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        # This one is part of Python, but `sys.stdlib_module_names` does not list it.
        is_pythons_own = name.startswith("_sysconfigdata")
        if name.partition(".")[0] not in _IN_THE_PAGE and not is_pythons_own:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def _main() -> None:
    sys.meta_path.insert(0, _PageFinder())
    from cellbycell.web.requests import Session  # only now, so that its own imports are tried too

    session = Session(send=lambda message: None, download=lambda archive: "")
    errors = {}
    for run in json.load(sys.stdin):
        answer = json.loads(session.handle(json.dumps(["run", run, language.current()])))
        if "error" in answer:
            errors[run["key"]] = answer["error"].strip().splitlines()[-1]
    print(f"\n{json.dumps(errors)}")  # on a line of its own, whatever a cell wrote before it


if __name__ == "__main__":
    _main()
