"""One program to build: what each language's module is given, and what they all share."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cellbycell.checker.runners.causes import describe_crash
from cellbycell.checker.runners.process import MIB, Limits, Runner
from cellbycell.checker.runners.program import Run
from cellbycell.checker.runners.sources import SourceCode
from cellbycell.checker.runners.workspace import Workspace

_FOLDER_STDOUT = 80 * MIB  # as at testcase.ac
_FOLDER_STDERR_KEPT = 4 * MIB  # the grids that two programs print there are compared


@dataclass(frozen=True)
class Settings:
    """What the problem asks of a build."""

    memory: Mapping[str, int] = field(default_factory=dict)  # the judge's limit for each language
    for_folder: bool = False  # follow testcase.ac, and not Baekjoon
    dialect: str = ""  # testcase.ac's name for the file's language, such as "cpp14"
    # Only a folder's own programs have this: its folder first, and then any others with headers.
    include: Sequence[Path] = ()

    @property
    def is_helper(self) -> bool:
        """Is it one of a folder's own programs, such as its generator?"""
        return bool(self.include)

    @property
    def limits(self) -> Limits:
        memory = max(self.memory.values(), default=0)
        if self.for_folder:
            return Limits(memory, _FOLDER_STDOUT, _FOLDER_STDERR_KEPT)
        return Limits(memory)


@dataclass
class Job:
    source: SourceCode
    settings: Settings
    workspace: Workspace
    file_name: str = ""  # the name by which compilers and tracebacks know the source

    def save_source(self, file_name: str) -> Path:
        """Put the source in the workspace. The name is ours, since MinGW fails on Hangul."""
        self.file_name = file_name
        path = self.workspace.folder / file_name
        path.write_bytes(self.source.data)
        return path

    def make_runner(self, *command: str | Path) -> Runner:
        return self.workspace.make_runner(command, self.settings.limits)

    def make_run_function(self, *command: str | Path) -> Callable[..., Run]:
        """A `Program.run` for this command, which describes a crash in the reader's terms."""
        runner = self.make_runner(*command)

        def run_program(text: str, timeout: float, *arguments: str) -> Run:
            run = self._restore_name_in_stderr(runner.run(text, timeout, *arguments))
            return describe_crash(run, self.source.path.name)

        return run_program

    def restore_name(self, message: str) -> str:
        """Give the file the reader's name again, and drop the workspace's, which always differs."""
        without_folder = message.replace(f"{self.workspace.folder}{os.sep}", "")
        return without_folder.replace(self.file_name, self.source.path.name)

    def _restore_name_in_stderr(self, run: Run) -> Run:
        cut_at = run.stderr_cut_at
        if cut_at is not None:
            cut_at = len(self.restore_name(run.stderr[:cut_at]))
        return replace(run, stderr=self.restore_name(run.stderr), stderr_cut_at=cut_at)
