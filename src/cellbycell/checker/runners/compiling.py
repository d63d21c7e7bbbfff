"""C, C++ and Java, compiled in a private folder by names that are all in ASCII."""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import psutil
from platformdirs import user_cache_path

from cellbycell.checker.runners.process import Runner
from cellbycell.checker.runners.program import Rejected, Run
from cellbycell.errors import InputError
from cellbycell.language import msgid, tr

_CACHE = "helpers-1"  # the number is the layout's version
_STANDARDS = {"c": "-std=gnu99", "c++": "-std=gnu++17"}  # Baekjoon's
_MODERN = {"c": "-std=gnu11", "c++": "-std=gnu++2b,-std=gnu++2a,-std=gnu++17"}  # a folder's
# These systems fix the stack when they link: 256 MiB.
_STACK = {"win32": "-Wl,--stack,0x10000000", "darwin": "-Wl,-stack_size,0x10000000"}
_JAVAC = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Duser.language=en -J-Dfile.encoding=UTF-8"
# A small young generation keeps garbage out of the peak, whatever this machine's size.
_JAVA = """-Xss512m -Xms128m -Xmn64m -Xmx2g -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8
-Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1"""
_INCLUDE = re.compile(rb'(?m)^([ \t]*#[ \t]*include[ \t]*)[<"]([^">\n]+)[">]')
# Apple's compiler has no bits/stdc++.h, so one that includes these is there to fall back on.
_HEADERS = """algorithm array bitset cassert cctype cfloat climits cmath complex cstdint cstdio
cstdlib cstring deque fstream functional iomanip iostream iterator limits list map memory numeric
optional queue random set sstream stack string tuple unordered_map unordered_set utility vector"""
# GCC gives a meaning to a shift into the sign bit and to an empty array, so they are let through.
_SANITIZING = """-O0 -g1 -w -D_GLIBCXX_ASSERTIONS -fno-sanitize=shift-base,vla-bound
-fno-sanitize-recover=all -o out/sanitized.exe"""
_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:allocator_may_return_null=1:"
    "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
_REPORT = re.compile(r"(:\d+: runtime error:|ERROR: AddressSanitizer:|/c\+\+/.*Assertion ').*")
_INDEX = r"index (?P<index>-?\d+) out of bounds for type '[^\[]*\[(?P<length>\d+)\]"
_OUTSIDE = r"out of bounds|buffer-(over|under)flow|insufficient space|< this->size\(\)"
_SAID = {  # the first that fits; a full stack is not here, as this build needs more of it
    _INDEX: msgid("Index {index} is outside an array of length {length}."),
    _OUTSIDE: msgid("It reads or writes outside an array, a vector or a string."),
    r"!.*empty\(\)": msgid("It takes an element from a container that is empty."),
    r"represented in type '(?P<type>[^']+)'": msgid("A result does not fit in the type {type}."),
    r"division by zero": msgid("It divides by zero."),
    r"shift exponent": msgid("It shifts by a negative number of bits, or by too many."),
    r"reached the end of a value-returning": msgid("A function ends without returning its value."),
    r"use-after|double-free|bad-free": msgid("It uses memory that it no longer has."),
    r"null pointer|SEGV": msgid("It follows a pointer or an index that leads nowhere."),
    r"runtime error|Assertion|param-overlap": msgid("It does what the language leaves undefined."),
}


def tool(*names: str) -> str:
    if path := next(filter(None, map(shutil.which, names)), None):
        return os.path.abspath(path)
    raise InputError(tr("no compiler found; tried {names}", names=", ".join(names)))


def _once(command: Sequence[str], folder: Path) -> Run:
    with closing(Runner(command, folder)) as runner:
        return runner.run("", timeout=120)


def require(command: Sequence[str], folder: Path, keep: bool = False) -> None:
    """Run a compiler. With `keep`, what it wrote in `out` is cached, by all that went into it."""
    out, kept = folder / "out", None
    if keep:
        files = [(path.name, path.read_bytes()) for path in sorted(folder.glob("*.*"))]
        key = repr((command, os.stat(command[0]).st_mtime_ns, files))
        kept = user_cache_path("cellbycell", False) / _CACHE / sha256(key.encode()).hexdigest()
        if any(kept.glob("*")):
            shutil.copytree(kept, out, dirs_exist_ok=True)
            return
    out.mkdir(exist_ok=True)
    run = _once(command, folder)
    if header := re.search(r"fatal error: '?(\S+?)(: No such|' file not)", run.stderr):
        raise Rejected("imports", run.stderr, header[1])
    if run.status or run.stopped:
        raise Rejected("compile_error", run.stderr or tr("The compiler did not finish."))
    if kept:
        with suppress(OSError):  # the cache is read-only, or another check was quicker
            kept.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=kept.parent) as staging:
                os.replace(shutil.copytree(out, Path(staging, "out")), kept)


@cache
def _first_known(compiler: str, options: str, probe: str) -> list[str]:
    """The first of these options, with commas between them, that the compiler has."""
    with TemporaryDirectory(prefix="cellbycell-") as folder:
        for option in options.split(","):
            if not (run := _once([compiler, *f"{option} {probe}".split()], Path(folder))).status:
                return option.split()
    raise InputError(tr("cannot run {name!r}: {why}", name=compiler, why=run.stderr.strip()))


def _gathered(data: bytes, folder: Path, include: Sequence[Path], names: dict[Path, str]) -> bytes:
    """The source, with each header that it takes from `include` copied into `folder`."""

    def copied(line: re.Match[bytes]) -> bytes:
        paths = (place / line[2].decode(errors="replace") for place in include)
        if not (path := next((path.resolve() for path in paths if os.path.isfile(path)), None)):
            return line[0]
        if path not in names:
            plain = path.suffix and path.name.isascii() and path.name not in names.values()
            names[path] = path.name if plain else f"header{len(names)}.h"
            header = _gathered(path.read_bytes(), folder, [path.parent, *include], names)
            (folder / names[path]).write_bytes(header)
        return line[1] + f'"{names[path]}"'.encode()

    return _INCLUDE.sub(copied, data)


def native(source: Path, include: Sequence[Path], modern: bool) -> list[str]:
    """Lay out a C or C++ program. Returns the command that compiles it, but for `-O` and `-o`."""
    folder, language = source.parent, source.suffix[1:].replace("p", "+")
    compiler = tool("cc", "gcc", "clang") if language == "c" else tool("c++", "g++", "clang++")
    source.write_bytes(_gathered(source.read_bytes(), folder, include, {}))
    (bits := folder / "fallback" / "bits").mkdir(parents=True)
    (bits / "stdc++.h").write_text("".join(f"#include <{name}>\n" for name in _HEADERS.split()))
    standards = _MODERN if modern else _STANDARDS
    standard = _first_known(compiler, standards[language], f"-E -x {language} -")
    flags = "-Wall -DONLINE_JUDGE -DBOJ -idirafter fallback " + _STACK.get(sys.platform, "")
    return [compiler, *standard, *flags.split(), source.name, "-lm"]


def java(folder: Path, utf8: bool, modern: bool, keep: bool) -> tuple[list[str], str, list[str]]:
    """The command that runs it, the name that its source was given, and what to change."""
    javac, name = tool("javac"), "Main"
    release = [] if modern else _first_known(javac, "--release 11,", f"{_JAVAC} -version")
    encoding = "UTF-8" if utf8 else "ISO-8859-1"  # in which any bytes are text
    command = [javac, *_JAVAC.split(), *release, "-encoding", encoding, "-d", "out"]
    try:
        require([*command, "Main.java"], folder, keep)
    except Rejected as error:
        if not (public := re.search(r"declared in a file named (\w+)\.java", error.detail)):
            raise
        name = public[1]
        (folder / "Main.java").rename(folder / f"{name}.java")
        require([*command, f"{name}.java"], folder, keep)
    classes = sorted((folder / "out").rglob("*.class"), key=lambda c: (c.stem != "Main", c))
    marks = b"\x01\x00\x04main", b"([Ljava/lang/String;)V"  # its name and type, as constants
    if not (start := next((c for c in classes if all(m in c.read_bytes() for m in marks)), None)):
        raise Rejected("no_main")
    *package, main = start.relative_to(folder / "out").with_suffix("").parts
    changes = []
    if package:
        changes.append(tr("Delete the package line: with it, the judge cannot find your class."))
    if main != "Main":
        changes.append(tr("Rename the class {name} to Main: the judge runs only Main.", name=main))
    if name not in ("Main", main):
        changes.append(tr("Only Main may be public: delete that word from {name}.", name=name))
    run = [tool("java"), *_JAVA.split(), "-cp", "out", ".".join([*package, main])]
    return run, f"{name}.java", changes


class Sanitized:
    """`Program.sanitized`: a second build, made on first use, and dropped if it twice hangs."""

    def __init__(self, command: Sequence[str], folder: Path, runner: Runner) -> None:
        self._command, self._folder, self._runner = command, folder, runner
        self._lock, self._chances, self._built = Lock(), 2, cache(self._build)
        runner.environment |= _OPTIONS

    def _build(self) -> bool:
        # On some kernels AddressSanitizer hangs when the program lands at a random address.
        fixed = ["-no-pie"] if sys.platform == "linux" else []
        # Nor can it start under a cap on address space.
        capped = sys.platform == "linux" and psutil.Process().rlimit(psutil.RLIMIT_AS)[0] >= 0
        for kinds in ["undefined"] if capped else ["address,undefined", "undefined"]:
            with suppress(Rejected):
                flags = [f"-fsanitize={kinds}", *fixed, *_SANITIZING.split()]
                require([*self._command, *flags], self._folder)
                return True
        return False

    def __call__(self, text: str, timeout: float) -> Run | None:
        with self._lock:
            if not self._built() or self._chances <= 0:
                return None
        run = self._runner.run(text, timeout)
        self._chances -= bool(run.stopped and not run.read_input)
        if run.stopped or not run.status or not (report := _REPORT.search(run.stderr)):
            return None
        onward = run.stderr[run.stderr.rfind("\n", 0, report.start()) + 1 :]
        line = re.search(r"\bsolution\.c(?:pp)?:(\d+)", onward)
        for sign, said in _SAID.items():
            # With no line of the program's, a SEGV may be the sanitizer's own.
            if (seen := re.search(sign, report[0])) and (line or seen[0] != "SEGV"):
                return Run("", exception=tr(said, **seen.groupdict()), line=line and int(line[1]))
        return None
