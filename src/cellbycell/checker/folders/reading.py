"""Make a problem from a folder. Nothing is ever written into the folder."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from cellbycell.checker.comparing import Comparison
from cellbycell.checker.folders import decimals, testlib
from cellbycell.checker.folders.assembling import assemble
from cellbycell.checker.folders.contents import Contents
from cellbycell.checker.folders.generators import REPLAY_PROGRAM, Generator
from cellbycell.checker.folders.helpers import Helper, add_detail, describe_failure, unreadable
from cellbycell.checker.folders.limits import compute_limits, find_collection
from cellbycell.checker.folders.metadata import Metadata, read_metadata
from cellbycell.checker.folders.names import is_runnable
from cellbycell.checker.folders.sources import FixedInput, Sources, Stored
from cellbycell.checker.problem import Compare, Problem
from cellbycell.checker.runners.building import build_helper
from cellbycell.checker.runners.causes import Rejected
from cellbycell.checker.texts import make_printable
from cellbycell.errors import InputError, SetupError
from cellbycell.inputs.files import read_input
from cellbycell.language import listed, msgid, tr

_MOST_WORKERS = 4
_MOST_INPUTS_NAMED = 8
_MOST_UNUSED_NAMED = 30
_SINGLEGEN_SEED = "1"  # it prints one fixed input, but may read an argument as a generator does

_NO_ANSWERS = msgid(
    "The folder has no trusted program, such as correct.py, "
    "and no input with its answer, such as 1.in and 1.out."
)
_NO_CHECKER = msgid(
    "This problem has several right answers, but the folder has no checker. "
    "Add one, or set a tolerance in metadata.yaml if the answers are decimals."
)
_NO_SANDBOX = msgid("The folder's programs ran on this computer with no sandbox, as yours did.")
_TOLERANCE_ADVICE = msgid(
    'If the problem allows an error, say so with a line such as "tolerance: 1e-6" '
    "in the folder's metadata.yaml. If it does not, the digits must match."
)


@contextmanager
def problem(folder: Path) -> Iterator[Problem]:
    """The folder's programs can be run until the block ends. Raises SetupError if it is unfit."""
    with ExitStack() as stack:
        yield _Reader(folder.resolve(), stack).read()


class _Reader:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self._folder = folder
        self._stack = stack  # it owns the programs that are built
        self._has_programs = False
        self._contents = Contents(folder)
        self._metadata = Metadata()
        if file := self._contents.find("metadata.yaml", "metadata.yml"):
            self._contents.mark_used(file)
            self._metadata = read_metadata(file)
        self._collection = find_collection(folder, self._metadata)

    def read(self) -> Problem:
        compare = self._read_comparison()
        trusted_files = list(filter(is_runnable, self._contents.programs("correct")))
        trusted = self._build(trusted_files[0]) if trusted_files else None
        sources = self._read_sources() if trusted else self._read_pairs()
        limits = compute_limits(self._metadata, self._collection)
        return replace(
            assemble(sources, trusted, compare),
            seconds=limits.seconds,
            memory=limits.memory,
            dialects={self._folder / name: code for name, code in self._metadata.codes.items()},
            workers=min(_MOST_WORKERS, os.cpu_count() or 1),
            rounding_advice=tr(_TOLERANCE_ADVICE),
            notes=self._write_notes(sources, trusted),
        )

    def _read_comparison(self) -> Compare | None:
        """None if the folder says nothing about how to compare."""
        if checker := self._build_one("checker"):
            return partial(testlib.ask_checker, checker)
        if self._metadata.tolerance:
            return Comparison(is_tolerated=partial(decimals.within, self._metadata.tolerance))
        if self._metadata.is_special_judge:
            raise SetupError(tr(_NO_CHECKER))
        if self._collection:
            return Comparison(strict_spacing=True)
        return None

    def _read_sources(self) -> Sources:
        """The inputs of a folder that has a trusted program."""
        if self._metadata.output_only:
            return Sources([FixedInput(Stored(tr("the empty input"), lambda: ""))])
        singlegens = filter(is_runnable, self._contents.programs("singlegen"))
        fixed = [self._fixed_input(file) for file in [*self._contents.inputs(), *singlegens]]
        generator_files = _keep_runnable(self._contents.programs("generator"))
        generators = [self._build_generator(file) for file in generator_files]
        if not (fixed or generators):
            message = tr("The folder has no generator, such as generator.py, and no input.")
            raise self._incomplete(message)
        return Sources(fixed, generators, self._build_one("validator"))

    def _read_pairs(self) -> Sources:
        """The inputs of a folder that has no trusted program: those with an answer file."""
        answered = [file for file in self._contents.inputs() if self._contents.answer_to(file)]
        if not answered:
            _keep_runnable(self._contents.programs("correct"))  # raises for another language
            raise self._incomplete(tr(_NO_ANSWERS))
        return Sources([self._fixed_input(file) for file in answered])

    def _incomplete(self, message: str) -> SetupError:
        """What is missing may be there under another name, so list the files that are left."""
        return SetupError(" ".join([message, *self._name_unused()]))

    def _fixed_input(self, file: Path) -> FixedInput:
        """The input that a file holds or, if it is a program, prints."""
        if is_runnable(file):
            singlegen = self._build(file)
            text = Stored(singlegen.name, lambda: singlegen.run(_SINGLEGEN_SEED).stdout)
        else:
            text = self._stored(file)
        answer = self._contents.answer_to(file)
        return FixedInput(text, self._stored(answer) if answer else None)

    def _stored(self, file: Path) -> Stored:
        self._contents.mark_used(file)
        name = self._contents.name(file)
        return Stored(name, partial(_read_text, file, name))

    def _build_one(self, role: str) -> Helper | None:
        """The program whose name is just the role, such as checker.py."""
        files = [file for file in self._contents.programs(role) if file.stem.lower() == role]
        runnable = _keep_runnable(files)
        return self._build(runnable[0]) if runnable else None

    def _build_generator(self, file: Path) -> Generator:
        is_python = file.suffix.lower() == ".py"
        return Generator(self._build(file), self._build(REPLAY_PROGRAM) if is_python else None)

    def _build(self, file: Path) -> Helper:
        self._contents.mark_used(file)
        self._has_programs = True
        # A clone of testcase.ac keeps testlib.h here, at its root.
        testlib_folders = [parent / "third_party" / "testlib" for parent in self._folder.parents]
        include = [self._folder, *filter(Path.is_dir, testlib_folders)]
        dialect = self._metadata.codes.get(file.name, "")
        try:
            program = self._stack.enter_context(build_helper(file, include, dialect))
        except Rejected as error:
            cause = str(error)
            if error.id == "imports":  # its own message speaks of the judge, as to a student
                cause = tr("A header that it includes is missing. Put it in the problem's folder.")
            message = describe_failure(file.name, cause)
            raise SetupError(add_detail(message, error.detail)) from None
        return Helper(file.name, program.run, program.source)

    def _write_notes(self, sources: Sources, trusted: Helper | None) -> list[str]:
        """Say what was trusted, what was tried, and what was left alone."""
        if trusted:
            sentences = [tr("Trusted program: {name}.", name=trusted.name)]
        else:
            sentences = [tr("There is no trusted program, so the answer files were trusted.")]
        names = [generator.name for generator in sources.generators]
        names += [given.text.name for given in sources.fixed]
        sentences.append(tr("Inputs: {names}.", names=_join(names, _MOST_INPUTS_NAMED)))
        if self._collection:
            sentences.append(tr("The limits and the comparison are those of testcase.ac."))

        notes = [" ".join(sentences), *self._name_unused()]
        if self._metadata.unknown_keys:
            keys = listed(self._metadata.unknown_keys)
            notes.append(tr("Unknown settings, which were ignored: {keys}.", keys=keys))
        if self._has_programs:
            notes.append(tr(_NO_SANDBOX))
        return notes

    def _name_unused(self) -> list[str]:
        """A sentence that names the unused files, in a list that is empty if there are none."""
        names = self._contents.unused()
        return [tr("Not used: {names}.", names=_join(names, _MOST_UNUSED_NAMED))] if names else []


def _keep_runnable(files: list[Path]) -> list[Path]:
    """Raises SetupError if there are programs, but none in a language that can be run."""
    runnable = list(filter(is_runnable, files))
    if files and not runnable:
        raise SetupError(tr("{name} is in a language that we cannot run.", name=files[0].name))
    return runnable


def _join(names: Sequence[str], most: int) -> str:
    return listed([make_printable(name) for name in names], most)


def _read_text(file: Path, name: str) -> str:
    """The file's text as it was written, apart from a byte-order mark and CRLF."""
    try:
        return read_input(str(file)).replace("\r\n", "\n")
    except InputError as error:  # it is too long, or it is not UTF-8
        raise unreadable(name, str(error)) from None
    except OSError as error:
        raise unreadable(name, error.strerror or "") from None
