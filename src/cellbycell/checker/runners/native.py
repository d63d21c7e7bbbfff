"""C and C++ programs."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from cellbycell.checker.runners.compiling import (
    OUTPUT_FOLDER,
    CompileError,
    choose_option,
    find_tool,
    run_compiler,
)
from cellbycell.checker.runners.job import Job
from cellbycell.checker.runners.program import Program
from cellbycell.checker.runners.sanitizers import SanitizedBuild
from cellbycell.errors import SetupError
from cellbycell.language import tr

_BINARY = f"{OUTPUT_FOLDER}/solution.exe"  # Windows needs the ending, and the others ignore it
_COMPILERS = {"c": ("cc", "gcc", "clang"), "cpp": ("c++", "g++", "clang++")}
# The options for each language and dialect, under testcase.ac's names for the dialects. The first
# option that the compiler knows is used.
_STANDARDS = {
    "c": {"c99": ["-std=gnu99"], "c11": ["-std=gnu11"]},
    "cpp": {
        "cpp14": ["-std=gnu++14"],
        "cpp17": ["-std=gnu++17"],
        "cpp20": ["-std=gnu++2a", "-std=gnu++17"],
        "cpp23": ["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"],
    },
}
_BAEKJOON_DIALECTS = {"c": "c99", "cpp": "cpp17"}
_FOLDER_DIALECTS = {"c": "c11", "cpp": "cpp23"}
# On these systems the linker fixes the stack's size. We ask for 256 MiB.
_STACK_OPTIONS = {"win32": ["-Wl,--stack,0x10000000"], "darwin": ["-Wl,-stack_size,0x10000000"]}
# Leaving out the parts of testlib that go unused takes most of the time off its build.
_TESTLIB_OPTIONS = ["-O1", "-fwhole-program", "-w", "-DFOR_LINUX"]
_MISSING_BOOST = re.compile(r"fatal error: '?boost/")
_INCLUDE = re.compile(rb'(?m)^(?P<directive>[ \t]*#[ \t]*include[ \t]*)[<"](?P<name>[^">\n]+)[">]')
# Apple's compiler has no bits/stdc++.h, so one that includes these is there to fall back on.
_FALLBACK_FOLDER = "fallback"
_COMMON_HEADERS = """
    algorithm array bitset cassert cctype cfloat climits cmath complex cstdint cstdio cstdlib
    cstring deque fstream functional iomanip iostream iterator limits list map memory numeric
    optional queue random set sstream stack string tuple unordered_map unordered_set utility vector
"""


def build(job: Job) -> Program:
    folder = job.workspace.folder
    source = job.save_source(f"solution.{job.source.language}")
    source.write_bytes(_HeaderCopier(folder).copy_headers(job.source.data, job.settings.include))
    _write_fallback_header(folder)

    command = _make_compile_command(job)
    optimisation = _TESTLIB_OPTIONS if (folder / "testlib.h").exists() else ["-O2"]
    try:
        whole_command = [*command, *optimisation, "-o", _BINARY]
        run_compiler(job.workspace, whole_command, cached=job.settings.is_helper)
    except CompileError as error:
        if job.settings.for_folder and _MISSING_BOOST.search(error.complaint):
            raise SetupError(
                tr(
                    "{name} includes Boost, which testcase.ac has and this computer lacks. Install "
                    "Boost, or name the folder that holds its headers in CPLUS_INCLUDE_PATH.",
                    name=job.source.path.name,
                )
            ) from None
        raise
    return Program(
        job.make_run_function(folder / _BINARY),
        job.source.text,
        job.source.language,
        find_undefined=SanitizedBuild(job, command).find_undefined,
    )


def _make_compile_command(job: Job) -> list[str]:
    """All of the command but the optimisation and the output file."""
    language = job.source.language
    compiler = find_tool(*_COMPILERS[language])
    dialect = job.settings.dialect
    if dialect not in _STANDARDS[language]:
        defaults = _FOLDER_DIALECTS if job.settings.for_folder else _BAEKJOON_DIALECTS
        dialect = defaults[language]
    preprocess_nothing = ["-E", "-x", "c" if language == "c" else "c++", "-"]
    standards = _STANDARDS[language][dialect]
    return [
        compiler,
        *choose_option(job.workspace, compiler, standards, preprocess_nothing),
        "-Wall",
        "-DONLINE_JUDGE",
        "-DBOJ",
        "-idirafter",
        _FALLBACK_FOLDER,
        *_STACK_OPTIONS.get(sys.platform, []),
        job.file_name,
        "-lm",
    ]


def _write_fallback_header(folder: Path) -> None:
    header = folder / _FALLBACK_FOLDER / "bits" / "stdc++.h"
    header.parent.mkdir(parents=True)
    header.write_text("".join(f"#include <{name}>\n" for name in _COMMON_HEADERS.split()))


class _HeaderCopier:
    """Copies a helper's own headers into its workspace, under names that are all ASCII.

    MinGW then never meets a path with Hangul in it, and the cache sees all that went into a build.
    """

    def __init__(self, destination: Path) -> None:
        self._destination = destination
        self._new_names: dict[Path, str] = {}

    def copy_headers(self, code: bytes, folders: Sequence[Path]) -> bytes:
        """Copy the headers that `code` takes from these folders. Return it with their new names."""

        def rewrite(include: re.Match[bytes]) -> bytes:
            for folder in folders:
                header = folder / include["name"].decode(errors="replace")
                if os.path.isfile(header):
                    new_name = self._copy(header.resolve(), folders)
                    return include["directive"] + f'"{new_name}"'.encode()
            return include[0]  # one of the compiler's own

        return _INCLUDE.sub(rewrite, code)

    def _copy(self, header: Path, folders: Sequence[Path]) -> str:
        if header not in self._new_names:
            # The name is recorded first, since two headers may include each other.
            self._new_names[header] = self._choose_name(header)
            code = self.copy_headers(header.read_bytes(), [header.parent, *folders])
            (self._destination / self._new_names[header]).write_bytes(code)
        return self._new_names[header]

    def _choose_name(self, header: Path) -> str:
        is_taken = header.name in self._new_names.values()
        if header.suffix and header.name.isascii() and not is_taken:
            return header.name
        return f"header{len(self._new_names)}.h"
