"""From a source file, pasted code or a command to something that can be run."""

import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from importlib.util import decode_source
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cellbycell.checker.runners import compiling
from cellbycell.checker.runners.process import LAUNCHER, Runner
from cellbycell.checker.runners.program import SUFFIXES, Program, Rejected, Run, explained, imports
from cellbycell.errors import InputError
from cellbycell.language import msgid, tr

Source = Path | tuple[str, str] | list[str]  # a file, code with its language, or a command

_HERE = Path(__file__).parent
_TRACING, _TRACER = "cellbycell.checker.locator.tracing", _HERE.parent / "locator" / "tracing.py"
_FOLDER_STDOUT = 80 * 2**20  # as at testcase.ac
_NAMES = {"java": "Main.java", "js": "solution.cjs"}
# Modules that a warm parent may import once for all its runs. `random` reseeds itself in a fork.
_WARM = """array bisect collections copy dataclasses datetime decimal fractions functools heapq
itertools json math operator pprint queue random re statistics string typing"""
_NOT_FOUND = re.compile(  # the program itself, and not a file or module that it asks for
    r"Could not find or load main class.*|(?<=: )can't open file '.*"
    r"|Cannot find module.*(?=\n(?!Require stack))"
)


@contextmanager
def built(
    source: Source, memory: int = 0, modern: bool = False, include: Sequence[Path] = ()
) -> Iterator[Program]:
    """A file runs alone, in a private folder. A command runs where it was typed.

    Only a problem folder's own program has `include`. It may use those, and installed packages.
    """
    with ExitStack() as stack:
        if isinstance(source, list):
            runner = stack.enter_context(closing(Runner(source, None, memory)))
            runner.most_output = _FOLDER_STDOUT
            yield Program(partial(_as_typed, runner))
        else:
            yield _Build(stack, memory, modern, include).program(source)


def _as_typed(runner: Runner, text: str, timeout: float) -> Run:
    run = runner.run(text, timeout)
    if run.status and (lost := _NOT_FOUND.search(run.stderr)):
        raise InputError(tr("cannot find your program: {said}", said=lost[0]))
    return explained(run, "")


def _read(source: Path | tuple[str, str]) -> tuple[Path, str, bytes, str]:
    """Its name, language, bytes and text."""
    if isinstance(source, tuple):
        code, language = source
        code = re.sub(r"\A(\s*#.*)coding[:=]", r"\1", code)  # it is text, whatever it declares
        code = code.removeprefix("\ufeff")
        path = Path("Main.java" if language == "java" else f"solution.{language}")
        return path, language, code.encode(), code
    if not (known := SUFFIXES.get(source.suffix.lower())):
        said = msgid(
            "{name!r} does not end in {suffixes}; for any other language, give the command "
            "that runs it, as in: cellbycell check PROBLEM -- ruby a.rb"
        )
        raise InputError(tr(said, name=source.name, suffixes=", ".join(SUFFIXES)))
    data = source.read_bytes().removeprefix(b"\xef\xbb\xbf")
    with suppress(SyntaxError, UnicodeError, LookupError):
        if b"\0" not in data[:4]:  # a compiler passes over stray bytes, but not over UTF-16
            code = decode_source(data) if known == "py" else data.decode(errors="replace")
            return source, known, data, code
    raise Rejected("not_utf8")


@dataclass
class _Build:
    """A private folder, and the processes that work in it until `stack` is left."""

    stack: ExitStack
    memory: int
    modern: bool
    include: Sequence[Path]

    def program(self, source: Path | tuple[str, str]) -> Program:
        self.source, language, data, code = _read(source)
        private = TemporaryDirectory(prefix="cellbycell-", ignore_cleanup_errors=True)
        self.folder = Path(self.stack.enter_context(private)).resolve()
        self.name, self.cached = _NAMES.get(language, f"solution.{language}"), bool(self.include)
        (self.folder / self.name).write_bytes(data)
        build = {"py": self._python, "java": self._java, "js": self._node}
        try:
            return build.get(language, self._native)(Program(self._run, code, language))
        except Rejected as error:
            error.detail = self._renamed(error.detail)
            raise

    def _run(self, text: str, timeout: float, *arguments: str) -> Run:
        run = self.runner.run(text, timeout, *arguments)
        return explained(replace(run, stderr=self._renamed(run.stderr)), self.source.name)

    def _renamed(self, text: str) -> str:
        """With the reader's name for the file, and without the folder's, which always differs."""
        return text.replace(f"{self.folder}{os.sep}", "").replace(self.name, self.source.name)

    def _runner(self, *command: str | Path) -> Runner:
        runner = Runner(list(map(str, command)), self.folder, self.memory)
        runner.most_output = _FOLDER_STDOUT if self.modern else runner.most_output
        return self.stack.enter_context(closing(runner))

    def _python(self, program: Program) -> Program:
        imported = imports(program.source, self.name)
        warm = " ".join(sorted(imported.intersection(_WARM.split())))
        installed = [_HERE.parents[2], *filter(os.path.isabs, sys.path)]
        folders = "\n".join(map(str, [*self.include[:1], *installed]))
        python = partial(self._runner, sys.executable, "-SPB", "-Xutf8", "-Wignore", LAUNCHER)
        if self.include:
            self.name = str(self.source.resolve())
        packages = "" if self.include else "numpy"
        self.runner = python(self.folder / self.name, folders, packages, warm)
        tracer = python(_TRACER, folders, "cellbycell numpy", f"{_TRACING} {warm}")
        notes = [tr("It imports NumPy, which your judge may not have.")]

        def trace(*arguments: Any) -> Any:
            with suppress(ValueError):  # it ended the process, or wrote behind Python's back
                return json.loads(tracer.run(json.dumps([program.source, *arguments]), 30).stdout)

        return replace(program, tracer=trace, notes=notes if "numpy" in imported else [])

    def _node(self, program: Program) -> Program:
        node = compiling.tool("node", "nodejs")
        compiling.require([node, "--check", self.name], self.folder)
        self.runner = self._runner(node, "--stack-size=65536", "-r", _HERE / "judge.cjs", self.name)
        return program

    def _java(self, program: Program) -> Program:
        utf8 = program.source.encode() == (self.folder / self.name).read_bytes()
        command, self.name, changes = compiling.java(self.folder, utf8, self.modern, self.cached)
        self.runner = self._runner(*command)
        notes = [] if utf8 else [tr("It is not saved as UTF-8, so paste it rather than upload it.")]
        return replace(program, notes=notes, changes=changes)

    def _native(self, program: Program) -> Program:
        command = compiling.native(self.folder / self.name, self.include, self.modern)
        # Leaving out the parts of testlib that go unused takes most of the time off its build.
        testlib = (self.folder / "testlib.h").exists()
        speed = ["-O1", "-fwhole-program", "-w", "-DFOR_LINUX"] if testlib else ["-O2"]
        binary = "out/solution.exe"  # Windows needs the ending, and the others ignore it
        compiling.require([*command, *speed, "-o", binary], self.folder, self.cached)
        self.runner = self._runner(self.folder / binary)
        second = self._runner(self.folder / "out" / "sanitized.exe")
        return replace(program, sanitized=compiling.Sanitized(command, self.folder, second))
