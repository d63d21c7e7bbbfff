"""From a source file, pasted code or a command to a `Program` that can be run."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from cellbycell.checker.runners import java, native, node, python
from cellbycell.checker.runners.causes import describe_crash, diagnose_compile_error
from cellbycell.checker.runners.compiling import CompileError
from cellbycell.checker.runners.job import Job, Settings
from cellbycell.checker.runners.process import Runner
from cellbycell.checker.runners.program import Program, Run
from cellbycell.checker.runners.sources import SourceCode, read_file, read_pasted
from cellbycell.checker.runners.workspace import Workspace
from cellbycell.errors import InputError
from cellbycell.language import tr

# A file, pasted code with its language, or the words of a command.
Source = Path | tuple[str, str] | list[str]

_BUILDERS = {
    "py": python.build,
    "c": native.build,
    "cpp": native.build,
    "java": java.build,
    "js": node.build,
}
# What an interpreter says when the program itself is missing, and not something that it asks for.
_PROGRAM_NOT_FOUND = re.compile(
    r"Could not find or load main class.*"  # Java
    r"|(?<=: )can't open file '.*"  # Python
    r"|Cannot find module.*(?=\n(?!Require stack))"  # Node
)


def build_program(
    source: Source,
    *,
    memory: Mapping[str, int] | None = None,
    for_folder: bool = False,
    dialect: str = "",
) -> AbstractContextManager[Program]:
    """The reader's program, for the length of a `with` block. `Settings` explains the options.

    A file or pasted code runs alone, in a private folder. A command runs where it was typed.
    Raises `Rejected` if the program is at fault, and `SetupError` if this computer is.
    """
    if isinstance(source, list):
        # We know nothing about a command, so it gets the larger limits on output.
        return _prepare_command(source, Settings(memory or {}, for_folder=True))
    code = read_file(source) if isinstance(source, Path) else read_pasted(*source)
    return _build(code, Settings(memory or {}, for_folder, dialect))


def build_helper(
    file: Path, include: Sequence[Path], dialect: str = ""
) -> AbstractContextManager[Program]:
    """One of a folder's own programs. It may use the files in `include`, and installed packages."""
    return _build(read_file(file), Settings(for_folder=True, dialect=dialect, include=include))


@contextmanager
def _build(source: SourceCode, settings: Settings) -> Iterator[Program]:
    with closing(Workspace()) as workspace:
        job = Job(source, settings, workspace)
        try:
            program = _BUILDERS[source.language](job)
        except CompileError as error:
            raise diagnose_compile_error(source.text, job.restore_name(error.complaint)) from None
        yield program


@contextmanager
def _prepare_command(words: list[str], settings: Settings) -> Iterator[Program]:
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    environment.pop("FORCE_COLOR", None)  # Jupyter sets it, and tracebacks would obey
    with closing(Runner(words, None, environment, settings.limits)) as runner:

        def run_command(text: str, timeout: float) -> Run:
            run = runner.run(text, timeout)
            if run.status != 0 and (complaint := _PROGRAM_NOT_FOUND.search(run.stderr)):
                raise InputError(tr("cannot find your program: {said}", said=complaint[0]))
            return describe_crash(run, file_name="")

        yield Program(run_command)
