"""`cellbycell check`, as a process."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from shutil import which

import psutil
import pytest

from cellbycell.problems import submission
from cellbycell.tycoon.maths.judge import SAMPLES
from tests.command import COMMAND, assert_refused, cellbycell

KEPT = Path(__file__).with_name("solutions") / "known/tycoon_nutrients_kept.py"


@pytest.fixture
def check(tmp_path):
    def checking(code, *options, name="my answer.py"):
        (tmp_path / name).write_bytes(code.encode())
        return cellbycell("check", "polyomino", name, *options, cwd=tmp_path)

    return checking


def with_a_stray_child(record, then):
    """A program that starts a child in a session of its own, and records both process ids."""
    return f"""
import os, subprocess, sys
sleep = [sys.executable, "-c", "import time; time.sleep(120)"]
child = subprocess.Popen(sleep, start_new_session=True, env={{}})
with open({str(record)!r}, "a") as file:
    print(os.getpid(), child.pid, file=file)
{then}
"""


def assert_all_gone(record):
    pids = list(map(int, record.read_text().split()))
    living = {p.pid for p in psutil.process_iter(["status"]) if p.info["status"] != "zombie"}
    assert pids
    assert not living.intersection(pids)


@pytest.mark.slow
def test_a_pass_says_what_was_tried_however_the_file_was_saved(check):
    result = check("\ufeff" + submission("polyomino").replace("\n", "\r\n"))
    said = " ".join(result.stdout.split())
    assert result.returncode == 0
    for words in "No fault found", "evidence, not a verdict", "s of CPU time":
        assert words in said
    assert "Trying inputs" in result.stderr


@pytest.mark.slow
def test_a_command_is_run_as_given_and_trailing_white_space_is_ignored():
    code = "import builtins\nprint = lambda n: builtins.print(n, end=' \\t\\r\\n')\n"
    printed = cellbycell("submission", "polyomino").stdout
    result = cellbycell("check", "polyomino", "--", sys.executable, "-c", code + printed)
    assert result.returncode == 0


@pytest.mark.slow
def test_a_failure_is_shown_named_and_saved_but_never_over_a_file(tmp_path):
    saved = tmp_path / "case.txt"
    result = cellbycell("check", "tycoon", KEPT, "--save", saved)
    assert result.returncode == 1
    assert "Wrong answer" in result.stdout
    assert "known mistake: Used nutrients are kept" in " ".join(result.stdout.split())
    assert "in 01_tree_tycoon.ipynb" in result.stdout
    assert f"Expected:\n    {cellbycell('solve', 'tycoon', saved).stdout}" in result.stdout
    saved.write_text("mine")
    assert_refused(cellbycell("check", "tycoon", KEPT, "--save", saved), "never overwrites")
    assert saved.read_text() == "mine"


@pytest.mark.parametrize(
    ("code", "verdict", "detail"),
    [
        ("print(1 // 0)", "Crash", "ZeroDivisionError"),
        ("while True: input()", "Crash", "EOFError"),
        ("print(", "Compile error", "SyntaxError"),
        ("import threading\nthreading.Thread(target=lambda: [][0]).start()", "Crash", "IndexError"),
        ("import sys\nprint('my note', file=sys.stderr)\nprint(7)", "Wrong answer", "my note"),
        ("print 'one'", "Python 2", "line 1"),
        ("n = raw_input()", "Python 2", "raw_input"),
        ("import sys\nsys.stdin = open('input.txt')", "Opens a file", "standard input"),
        ("", "Wrong answer", "printed nothing"),
        ("def solution(n):\n    return n", "Defines solution and never calls it", "standard input"),
        ("print(long)", "Crash at line 1", "NameError"),
        ("if False: open('input.txt')\nprint(answer)", "Crash at line 2", "NameError"),
        ("print('\\x1b[2Janswer')", "Wrong answer", "\\x1b[2Janswer"),
        ("import sys; sys.stdout.buffer.write(b'\\xff')", "Wrong answer", "\ufffd"),
        ("while True: print('1' * 999)", "Too much output", "was stopped"),
    ],
)
def test_the_kind_of_failure_is_named(check, code, verdict, detail):
    result = check(code)
    assert result.returncode == 1
    assert result.stdout.startswith(verdict)
    assert detail in result.stdout
    assert "\x1b" not in result.stdout
    assert "known mistake" not in result.stdout


@pytest.mark.skipif(not which("c++"), reason="no c++ on PATH")
def test_a_compile_error_is_the_solutions_fault(check):
    result = check("int main() { return undeclared; }", name="main.cpp")
    assert result.returncode == 1
    assert "undeclared" in result.stdout


def test_a_missing_compiler_is_not(tmp_path):
    (tmp_path / "main.c").write_text("int main() {}")
    result = cellbycell("check", "rain", tmp_path / "main.c", env={**os.environ, "PATH": ""})
    assert_refused(result, "no compiler")


@pytest.mark.slow
@pytest.mark.skipif(not which("javac"), reason="no javac on PATH")
def test_right_java_with_a_byte_order_mark_does_not_pass(check, tmp_path):
    (tmp_path / "one.txt").write_text("1 4")
    code = "\ufeff" + submission("polyomino", "java")
    result = check(code, "--input", "one.txt", name="Main.java")
    assert result.returncode == 1
    assert "byte-order mark" in " ".join(result.stdout.split())


@pytest.mark.skipif(not which("cc"), reason="no C compiler on PATH")
def test_a_checked_file_in_a_folder_gets_the_language_that_codes_gives_it(tmp_path):
    files = {
        "correct.py": "print(199901)",
        "1.in": "1",
        "metadata.yaml": "codes:\n  old.c: c99",
        "old.c": '#include <stdio.h>\nint main() { printf("%ld", __STDC_VERSION__); }',
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert cellbycell("check", ".", "old.c", cwd=tmp_path).returncode == 0
    (tmp_path / "metadata.yaml").unlink()
    assert "201112" in cellbycell("check", ".", "old.c", cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rain"], "either a FILE"),
        (["rain", "lost.py"], "lost.py"),
        (["rain", "README.md"], "-- ruby"),
        (["rain", "--", sys.executable, "lost.py"], "cannot find your program"),
        (["rain", KEPT, __file__, "--save", "case.txt"], "one program"),
        (["rain", KEPT, "--input", KEPT], "line 1"),
        (["rain", "--", "./no-such-program"], "cannot run"),
        (["rain", KEPT, "--timeout", "0"], "more than 0"),
        (["snow", KEPT], "no problem or folder"),
    ],
)
def test_usage_errors(arguments, cause):
    result = cellbycell("check", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.slow
def test_an_endless_loop_is_too_slow_whatever_it_printed(check, tmp_path):
    record = tmp_path / "pids"
    code = with_a_stray_child(record, "print(7, flush=True)\nwhile True: pass")
    assert check(code, "--timeout", "1").stdout.startswith("Too slow")
    assert_all_gone(record)


def test_the_children_of_a_program_that_ends_are_ended(check, tmp_path):
    assert check(with_a_stray_child(tmp_path / "pids", "print(7)")).returncode == 1
    assert_all_gone(tmp_path / "pids")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can hand us a command's orphans")
def test_a_commands_child_that_clears_its_environment_is_ended(tmp_path):
    (tmp_path / "one.txt").write_text("1 1")
    code = with_a_stray_child(tmp_path / "pids", "print(1, flush=True)\nos._exit(0)")
    arguments = "check", "polyomino", "--input", "one.txt", "--", sys.executable, "-c", code
    assert cellbycell(*arguments, cwd=tmp_path).returncode == 0
    assert_all_gone(tmp_path / "pids")


def test_one_chosen_input_is_checked_as_saved_and_within_the_limits(tmp_path):
    chosen = tmp_path / "in.txt"
    chosen.write_bytes(SAMPLES["tycoon"].replace("\n", " \r\n").encode("utf-8-sig"))
    result = cellbycell("check", "tycoon", KEPT, "--input", chosen)
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, "No fault found in 1 input.")
    chosen.write_text(SAMPLES["tycoon"].replace("5 1", "5 2", 1) + "2 4\n")
    result = cellbycell("check", "tycoon", KEPT, "--input", chosen)
    assert result.returncode == 1
    assert ", not 51." in result.stdout
    assert "Line " in result.stdout
    chosen.write_text("1\n101\n")
    assert_refused(cellbycell("check", "polyomino", KEPT, "--input", chosen), "line 2", "1 to 100")


@pytest.mark.slow
def test_a_class_gets_a_line_each_and_one_bad_file_stops_nothing(tmp_path):
    work = {"a.py": b"print(", "b.py": "# 답\n".encode("cp949"), "c.txt": b"", "e.py": b"print(1)"}
    for name, data in (work | {"f.py": submission("polyomino").encode()}).items():
        (tmp_path / name).write_bytes(data)
    names = ["a.py", "b.py", "c.txt", "d.py", "e.py", "f.py"]
    result = cellbycell("check", "polyomino", *names, cwd=tmp_path)
    verdicts = (
        "Compile error",
        "Not UTF-8",
        "Not checked",
        "Not checked",
        "Wrong answer",
        "No fault",
    )
    for line, name, verdict in zip(result.stdout.splitlines(), names, verdicts, strict=True):
        assert line.startswith(f"{name}: {verdict}")
    assert (result.returncode, result.stderr) == (2, "")
    assert cellbycell("check", "polyomino", "a.py", "e.py", cwd=tmp_path).returncode == 1


def test_a_class_is_found_by_a_pattern_and_gets_its_reports(tmp_path):
    for student, code in ("김", "print(1 // 0)"), ("lee", "print(7)"):
        (tmp_path / student).mkdir()
        (tmp_path / student / "main.py").write_text(code)
    arguments = "check", "polyomino", "*/*.py", "--reports", "out"
    result = cellbycell(*arguments, cwd=tmp_path)
    assert result.returncode == 1
    assert "main.py: Crash at line 1: ZeroDivisionError" in result.stdout
    assert "Your output:\n    7" in (tmp_path / "out/lee/main.py.txt").read_text(encoding="utf-8")
    assert (tmp_path / "out/김/main.py.txt").read_text(encoding="utf-8").startswith("Crash")
    assert_refused(cellbycell(*arguments, cwd=tmp_path), "never overwrites")


@pytest.mark.slow
def test_a_korean_console_gets_a_plain_minus_sign():
    program = KEPT.with_name("polyomino_weight_sum.py")
    korean = {**os.environ, "PYTHONIOENCODING": "cp949"}
    assert "second - 1" in cellbycell("check", "polyomino", program, env=korean).stdout


def test_files_that_the_program_writes_do_not_land_among_the_readers(check, tmp_path):
    (tmp_path / "output.txt").write_text("mine")
    check("open('output.txt', 'w').write('7')")
    assert (tmp_path / "output.txt").read_text() == "mine"


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these to one process")
@pytest.mark.parametrize(
    ("name", "problem"), [("SIGINT", "rain"), ("SIGTERM", "folder"), ("SIGHUP", "folder")]
)
def test_nothing_is_left_after_a_signal(tmp_path, name, problem):
    """A folder's inputs are tried on several threads, which have to be stopped too."""
    record, program, temporary = tmp_path / "pids", tmp_path / "loop.py", tmp_path / "temporary"
    program.write_text(with_a_stray_child(record, "while True: pass"))
    temporary.mkdir()
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder" / "correct.py").write_text("print(input())")
    (tmp_path / "folder" / "generator.py").write_text("import sys\nprint(sys.argv[1])")
    number = getattr(signal, name)
    with subprocess.Popen(
        [*COMMAND, "check", problem, program, "--timeout", "600"],
        cwd=tmp_path,
        env={**os.environ, "TMPDIR": str(temporary)},
        stderr=subprocess.PIPE,
        # A background job inherits signals that are ignored.
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as checker:
        while checker.poll() is None and not (record.exists() and record.read_text()):
            time.sleep(0.05)
        checker.send_signal(number)
        assert b"Traceback" not in checker.communicate()[1]
    assert checker.returncode == 130
    assert_all_gone(record)
    assert list(temporary.iterdir()) == []
