"""Finding a compiler, and running it in a workspace."""

import os
import re
import shutil
from collections.abc import Sequence
from contextlib import closing

from cellbycell.checker.runners import cache
from cellbycell.checker.runners.process import Limits
from cellbycell.checker.runners.program import Run
from cellbycell.checker.runners.workspace import Workspace
from cellbycell.errors import SetupError
from cellbycell.language import tr

OUTPUT_FOLDER = "out"  # where, inside a workspace, a compiler is to write
_TIMEOUT = 120
# A compiler that says one of these has been let down by this computer, and not by the program.
_COMPUTER_AT_FAULT = re.compile(
    r"No space left on device"
    r"|Disk quota exceeded"
    r"|Cannot allocate memory"
    r"|Killed signal terminated program"
    r"|Error occurred during initialization of VM"
    r"|Unable to locate a Java Runtime"
)

# What `choose_option` has chosen, by the compiler and the choices, so that it probes only once.
_chosen_options: dict[tuple[str, ...], str] = {}


class CompileError(Exception):
    """The compiler refused the program."""

    def __init__(self, complaint: str) -> None:
        super().__init__(complaint)
        self.complaint = complaint


def find_tool(*names: str) -> str:
    """The path of the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name):
            return os.path.abspath(path)
    raise SetupError(tr("no compiler found; tried {names}", names=", ".join(names)))


def choose_option(
    workspace: Workspace, compiler: str, choices: Sequence[str], probe: Sequence[str]
) -> list[str]:
    """The words of the first choice that the compiler accepts.

    `probe` is the rest of a command that does no work, such as one that asks for the version.
    """
    key = (compiler, *choices)
    if key in _chosen_options:
        return _chosen_options[key].split()
    for choice in choices:
        run = _run_once(workspace, [compiler, *choice.split(), *probe])
        if run.status == 0:
            _chosen_options[key] = choice
            return choice.split()
    raise SetupError(tr("cannot run {name!r}: {why}", name=compiler, why=run.stderr.strip()))


def run_compiler(workspace: Workspace, command: Sequence[str], *, cached: bool = False) -> None:
    """Fill the output folder, or raise `CompileError`. If `cached`, reuse an earlier result."""
    output_folder = workspace.folder / OUTPUT_FOLDER
    output_folder.mkdir(exist_ok=True)
    entry = cache.locate_entry(command, workspace.folder) if cached else None
    if entry and cache.restore(entry, output_folder):
        return
    run = _run_once(workspace, command)
    if run.status != 0 or run.stopped:
        if trouble := _COMPUTER_AT_FAULT.search(run.stderr):
            raise SetupError(tr("cannot run {name!r}: {why}", name=command[0], why=trouble[0]))
        raise CompileError(run.stderr or tr("The compiler did not finish."))
    if entry:
        cache.store(entry, output_folder)


def _run_once(workspace: Workspace, command: Sequence[str]) -> Run:
    with closing(workspace.make_runner(command, Limits())) as runner:
        return runner.run("", _TIMEOUT)
