"""Python programs, which `launcher.py` runs with the checker's own interpreter."""

import ast
import json
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import cellbycell
from cellbycell.checker.runners.job import Job
from cellbycell.checker.runners.program import Program
from cellbycell.checker.runners.sources import check_python
from cellbycell.checker.runners.workers import LAUNCHER
from cellbycell.language import tr

_PACKAGE = Path(cellbycell.__file__).parent
_TRACER_MODULE = "cellbycell.checker.locator.tracing"
_TRACER_SCRIPT = _PACKAGE / "checker" / "locator" / "tracing.py"
_TRACER_TIMEOUT = 30
_OPTIONS = (
    "-S",  # no installed packages, but for those that the launcher allows
    "-P",  # nothing is imported from the launcher's own folder
    "-B",  # no __pycache__ is written
    "-Xutf8",
    "-Wignore",
)
# If a program imports one of these, the launcher imports it once for all the runs. A run cannot
# tell the difference, and importing NumPy takes far longer than most runs do.
_SAFE_TO_PRELOAD = {
    "array",
    "bisect",
    "collections",
    "copy",
    "dataclasses",
    "datetime",
    "decimal",
    "fractions",
    "functools",
    "heapq",
    "itertools",
    "json",
    "math",
    "numpy",
    "operator",
    "pprint",
    "queue",
    "random",
    "re",
    "statistics",
    "string",
    "typing",
}


def build(job: Job) -> Program:
    code = job.source.text
    script = job.save_source("solution.py")
    check_python(code, job.source.path.name)
    imported = _list_imported_packages(code)
    preload = sorted(imported & _SAFE_TO_PRELOAD)

    if job.settings.is_helper:
        # It runs from where it is, and may import its neighbours and any installed package.
        script = job.source.path.resolve()
        job.file_name = str(script)
        problem_folder = job.settings.include[0]
        command = _make_command(script, preload, own_folders=[problem_folder])
    else:
        command = _make_command(script, preload, only_packages=["numpy"])

    notes = []
    if "numpy" in imported:
        notes.append(tr("It imports NumPy, which your judge may not have."))
    tracer = _make_tracer(job, preload)
    return Program(job.make_run_function(*command), code, "py", tracer, notes=notes)


def _list_imported_packages(code: str) -> set[str]:
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(code)
    modules = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.append(node.module)
    return {module.partition(".")[0] for module in modules}


def _make_command(
    script: Path,
    preload: Iterable[str],
    own_folders: Sequence[Path] = (),
    only_packages: Sequence[str] = (),
) -> list[str]:
    """The command that runs a script. `launcher.py` explains the settings."""
    installed_folders = [folder for folder in sys.path if os.path.isabs(folder)]
    folders = [*own_folders, _PACKAGE.parent, *installed_folders]
    return [
        sys.executable,
        *_OPTIONS,
        LAUNCHER,
        f"script={script}",
        "folders=" + "\n".join(map(str, folders)),
        "packages=" + " ".join(only_packages),
        "preload=" + " ".join(preload),
    ]


def _make_tracer(job: Job, preload: Sequence[str]) -> Callable[..., Any]:
    """`Program.tracer`, which runs the locator's tracer in a process of its own."""
    command = _make_command(
        _TRACER_SCRIPT, [_TRACER_MODULE, *preload], only_packages=["cellbycell", "numpy"]
    )
    runner = job.make_runner(*command)

    def trace(*arguments: Any) -> Any:
        run = runner.run(json.dumps([job.source.text, *arguments]), _TRACER_TIMEOUT)
        try:
            return json.loads(run.stdout)
        except ValueError:  # the program ended the process, or wrote straight to its stdout
            return None

    return trace
