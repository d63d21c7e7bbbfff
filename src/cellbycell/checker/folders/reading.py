"""A problem's folder, in the format of testcase.ac. Nothing is ever written into it."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from cellbycell.checker.folders.generated import REPLAY, Helper, Parts, failure
from cellbycell.checker.judging import tidy
from cellbycell.checker.problem import Input, Problem
from cellbycell.checker.runners import building
from cellbycell.checker.runners.program import SUFFIXES, Rejected
from cellbycell.errors import InputError
from cellbycell.inputs.numbers import read_input
from cellbycell.language import msgid, tr

# Baekjoon's usual allowance for a limit of t seconds, as (factor, extra seconds).
_ALLOWANCE = {"c": (1, 0), "cpp": (1, 0), "java": (2, 1), "py": (3, 2), "js": (3, 2)}
_SEVERAL = msgid("This problem has several right answers, but the folder has no checker.")


def _programs(folder: Path, role: str) -> list[Path]:
    files = sorted(path for path in folder.glob(f"{role}*") if path.suffix != ".out")
    runnable = [file for file in files if file.suffix.lower() in SUFFIXES]
    if files and not runnable:
        raise InputError(tr("{name} is in a language that we cannot run.", name=files[0].name))
    return runnable


def _checked(checker: Helper, text: str, expected: str, actual: str) -> str:
    """In testlib, status 1 is a wrong answer, 2, 4 and 8 a wrong form, and 7 partly right."""
    with TemporaryDirectory(prefix="cellbycell-") as scratch:
        files = [Path(scratch, name) for name in ("input", "output", "answer")]
        for file, content in zip(files, (text, tidy(actual).rstrip(), tidy(expected).rstrip())):
            file.write_text(content, encoding="utf-8", newline="\n")
        run = checker.run(*map(str, files), fine=(1, 2, 4, 7, 8))
    if run.exception:
        raise failure(tr("{name} failed. {cause}", name=checker.name, cause=run.exception), "")
    cause = (run.stderr or run.stdout).strip().partition("\n")[0]
    said = tr("Wrong answer, says {name}: {cause}", name=checker.name, cause=cause)
    return said if run.status else ""


def _metadata(file: Path) -> dict[str, Any]:
    try:
        about = dict((yaml.safe_load(file.read_bytes()) if file.exists() else None) or {})
        return about | {key: int(about.get(key) or 0) for key in ("timeLimitMs", "memoryLimitMb")}
    except (yaml.YAMLError, TypeError, ValueError) as error:
        raise failure(tr("{name} cannot be read.", name=file.name), str(error)) from None


def _limits(about: dict[str, Any]) -> dict[str, Any]:
    """An interpreter or a virtual machine takes memory of its own, as well as time."""
    seconds, memory = about["timeLimitMs"] / 1000, about["memoryLimitMb"] * 2**20
    return {
        "seconds": {key: seconds * a + b for key, (a, b) in _ALLOWANCE.items() if seconds},
        "memory": {key: memory * min(a, 2) for key, (a, _) in _ALLOWANCE.items() if memory},
    }


@contextmanager
def problem(folder: Path) -> Iterator[Problem]:
    folder = folder.resolve()
    clones = (parent / "third_party" / "testlib" for parent in folder.parents)
    include = [folder, *filter(Path.is_dir, clones)]
    with ExitStack() as stack:

        def built(file: Path) -> Helper:
            try:
                program = stack.enter_context(building.built(file, modern=True, include=include))
                return Helper(file.name, program.run, program.source)
            except Rejected as error:
                said = tr("{name} failed. {cause}", name=file.name, cause=error)
                raise failure(said, error.detail) from None

        def first(role: str) -> Helper | None:
            return next(map(built, _programs(folder, role)), None)

        if not (reference := first("correct")):
            raise InputError(tr("The folder has no trusted program, such as correct.py."))
        fixed, answers = [], {}
        for file in sorted(filter(Path.is_file, folder.iterdir())):
            answer = file.name.replace(".in", ".out", 1)
            if file.name.startswith("singlegen") and file.suffix.lower() in SUFFIXES:
                answer = f"{file.name}.out"
                fixed.append(Input("fixed", partial(built(file).text, 1), file.name))
            elif re.search(r"\.in\b|^testcase(?!.*\.out)", file.name):
                fixed.append(Input("fixed", partial(read_input, str(file)), file.name))
            if answer != file.name and (folder / answer).is_file():
                answers[file.name] = folder / answer
        about = _metadata(folder / "metadata.yaml")
        if about.get("outputOnly"):
            fixed.append(Input("fixed", str))
        files, replay = _programs(folder, "generator"), {".py": built(REPLAY).start}
        generators = [built(file)._replace(replay=replay.get(file.suffix)) for file in files]
        parts = Parts(reference, generators, fixed, answers, first("validator."))
        notes = [tr("The folder's programs ran on this computer with no sandbox, as yours did.")]
        if checker := first("checker."):
            parts = replace(parts, compare=partial(_checked, checker))
        elif about.get("isSpecialJudge"):
            notes.append(tr(_SEVERAL))
        yield parts.problem(**_limits(about), workers=min(4, os.cpu_count() or 1), notes=notes)
