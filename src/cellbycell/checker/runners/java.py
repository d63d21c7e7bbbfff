"""Java programs.

A program that the judge would refuse for its form, such as the name of its class, is still run.
The report then lists what must be changed.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cellbycell.checker.runners.causes import Rejected
from cellbycell.checker.runners.compiling import (
    OUTPUT_FOLDER,
    CompileError,
    choose_option,
    find_tool,
    run_compiler,
)
from cellbycell.checker.runners.job import Job
from cellbycell.checker.runners.process import MIB
from cellbycell.checker.runners.program import Program, Run
from cellbycell.language import tr

_JAVAC_OPTIONS = (
    "-J-XX:TieredStopAtLevel=1",  # it starts faster
    "-J-XX:-UsePerfData",  # it leaves no file in /tmp
    "-J-Duser.language=en",  # we read its messages
    "-J-Dfile.encoding=UTF-8",
)
_JAVA_OPTIONS = (
    "-Xss512m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
)
# A small young generation keeps garbage out of the peak, whatever this machine's size.
_ROOMY_HEAP = ("-Xms128m", "-Xmn64m", "-Xmx2g")
_PUBLIC_CLASS_MISPLACED = re.compile(r"declared in a file named (?P<name>\w+)\.java")
# A class file that has a main method holds the method's name and its type, as these two constants.
# The three bytes before the name mean "a string, 4 bytes long", so "remain" does not match.
_MAIN_METHOD_CONSTANTS = (b"\x01\x00\x04main", b"([Ljava/lang/String;)V")


def build(job: Job) -> Program:
    _compile(job)
    main_class = _find_main_class(job.workspace.folder / OUTPUT_FOLDER)
    notes = []
    if not job.source.is_utf8:
        notes.append(tr("It is not saved as UTF-8, so paste it rather than upload it."))
    return Program(
        _make_run_function(job, main_class),
        job.source.text,
        "java",
        notes=notes,
        required_changes=_list_required_changes(job, main_class),
    )


def _compile(job: Job) -> None:
    javac = find_tool("javac")
    command = [javac, *_JAVAC_OPTIONS, "-d", OUTPUT_FOLDER]
    # In ISO-8859-1 any bytes are text, so comments in another encoding do no harm.
    command += ["-encoding", "UTF-8" if job.source.is_utf8 else "ISO-8859-1"]
    if not job.settings.for_folder:
        # Baekjoon has Java 11. An older JDK has no such option, and needs none.
        probe = [*_JAVAC_OPTIONS, "-version"]
        command += choose_option(job.workspace, javac, ["--release 11", ""], probe)

    first_copy = job.save_source("Main.java")
    try:
        run_compiler(job.workspace, [*command, job.file_name], cached=job.settings.is_helper)
    except CompileError as error:
        # A public class must be in a file of its own name, which the compiler has just told us.
        public_class = _PUBLIC_CLASS_MISPLACED.search(error.complaint)
        if not public_class:
            raise
        first_copy.unlink()
        job.save_source(f"{public_class['name']}.java")
        run_compiler(job.workspace, [*command, job.file_name], cached=job.settings.is_helper)


def _find_main_class(output_folder: Path) -> str:
    """The full name of a class that has a main method: Main, if that has one."""
    candidates = []
    for path in sorted(output_folder.rglob("*.class")):
        compiled = path.read_bytes()
        if all(constant in compiled for constant in _MAIN_METHOD_CONSTANTS):
            candidates.append(path)
    if not candidates:
        raise Rejected("no_main")
    chosen = next((path for path in candidates if path.stem == "Main"), candidates[0])
    return ".".join(chosen.relative_to(output_folder).with_suffix("").parts)


def _list_required_changes(job: Job, main_class: str) -> list[str]:
    package, _, name = main_class.rpartition(".")
    public_class = job.file_name.removesuffix(".java")
    changes = []
    if job.source.had_byte_order_mark:
        changes.append(
            tr("Save it as UTF-8 without a byte-order mark (BOM), which the judge cannot compile.")
        )
    if package:
        changes.append(tr("Delete the package line: with it, the judge cannot find your class."))
    if name != "Main":
        changes.append(tr("Rename the class {name} to Main: the judge runs only Main.", name=name))
    if public_class not in ("Main", name):
        changes.append(
            tr("Only Main may be public: delete that word from {name}.", name=public_class)
        )
    return changes


def _make_run_function(job: Job, main_class: str) -> Callable[..., Run]:
    java = [find_tool("java"), *_JAVA_OPTIONS, "-cp", OUTPUT_FOLDER]
    heap_mib = job.settings.memory.get("java", 0) // MIB
    if not job.settings.for_folder or heap_mib == 0:
        return job.make_run_function(*java, *_ROOMY_HEAP, main_class)

    # testcase.ac limits the heap, and does not count the virtual machine's own memory. One array
    # must fit in the old generation, so the young one is kept to a small part of the heap.
    young_mib = max(heap_mib // 16, 1)
    run_java = job.make_run_function(*java, f"-Xmx{heap_mib}m", f"-Xmn{young_mib}m", main_class)

    def run_in_limited_heap(text: str, timeout: float, *arguments: str) -> Run:
        run = run_java(text, timeout, *arguments)
        if run.exception.startswith("java.lang.OutOfMemoryError"):
            run = replace(run, stopped="memory")
        return replace(run, memory=0)

    return run_in_limited_heap
