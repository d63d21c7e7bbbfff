"""Each language is run as the judge runs it, and what cannot be run has its cause named."""

import os
import re
import subprocess
import sys
from pathlib import Path
from shutil import which

import pytest

from cellbycell.checker.runners import building, cache, compiling, native
from cellbycell.checker.runners.causes import Rejected, reject_if_input_is_irrelevant
from cellbycell.checker.runners.program import SUFFIXES
from cellbycell.checker.runners.sources import guess_language
from cellbycell.errors import RequestError, SetupError

# Each program echoes the second line.
C = """#include <stdio.h>
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n = 0;  // 답
    scanf("%*d %d", &n);
    printf("%d\\n", n);
}
"""
JAVA = """public class Main {  // 답
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        in.next();
        if (System.getProperty("ONLINE_JUDGE") != null) System.out.println(in.next());
    }
}
"""
JS = "console.log(require('fs').readFileSync('/dev/stdin', 'utf8').split('\\n')[1]);"
JS_LINES = """const input = require('fs').createReadStream('/dev/stdin');
require('readline').createInterface({input}).on('line', (line) => line > 1 && console.log(line));"""
PYTHON = "input()\nprint(input())  # 답\n"


def short(value):
    return value if isinstance(value, str) and len(value) < 20 else ""


def output(program):
    run = program.run("1\n2\n", 30)
    if run.stdout != "2\n":
        reject_if_input_is_irrelevant(program, run)
    return run.stdout


@pytest.mark.parametrize(
    ("name", "code", "encoding"),
    [
        ("풀이.c", C, "cp949"),
        ("a.CC", C, "utf-8-sig"),
        ("풀이.java", JAVA, "utf-8"),
        ("a.js", JS, "utf-8-sig"),
        ("a.js", JS.replace("/dev", "./dev").replace(", 'utf8')", ").toString()"), "utf-8"),
        ("a.js", JS_LINES, "utf-8"),
        ("a.py", f"# coding: cp949\n{PYTHON}", "cp949"),
        ("random.py", f"import random, copy\nrandom.seed(copy.copy(1))\n{PYTHON}", "utf-8-sig"),
        ("a.py", f"try: import sympy\nexcept ImportError: pass\n{PYTHON}", "utf-8"),
    ],
    ids=short,
)
def test_it_runs_whatever_lies_beside_it(saved, built, name, code, encoding):
    saved("package.json", '{"type": "module"}')
    saved("copy.py", "print('a classmate')")
    program = built(name, code, encoding)
    assert (output(program), [*program.notes, *program.required_changes]) == ("2\n", [])


@pytest.mark.parametrize(
    ("name", "code", "encoding", "id"),
    [
        ("a.py", f"\n\n{PYTHON}", "cp949", "not_utf8"),
        ("a.py", PYTHON, "utf-16", "not_utf8"),
        ("a.cc", C, "utf-16", "not_utf8"),
        ("a.py", "print input()", "utf-8", "python_2"),
        ("a.py", "raw_input()", "utf-8", "python_2"),
        ("a.py", "long(input())", "utf-8", "python_2"),
        ("a.py", "print('\xa0' +)", "utf-8", "compile_error"),
        ("a.py", "import sys\ndef f(n):\n    return f(n - 1)", "utf-8", "never_called"),
        ("a.py", "class Solution:\n    def solve(self, n): pass", "utf-8", "never_called"),
        ("a.js", "function solution(n) { return n; }", "utf-8", "never_called"),
        ("a.c", "int solution(int n) { return n; }", "utf-8", "no_main_function"),
        ("a.java", JAVA.replace("main", "solve"), "utf-8", "no_main"),
        ("a.java", f"{JAVA}record Later(int than11) {{}}", "utf-8", "compile_error"),
        ("a.js", "console.log(", "utf-8", "compile_error"),
        ("a.c", C.replace("#ifndef", "//").replace("#endif", ""), "utf-8", "opens_file"),
        ("a.js", JS.replace("'/dev/stdin'", "__dirname + '/in.txt'"), "utf-8", "opens_file"),
        ("a.py", "open(__file__.rpartition('/')[0] + '/in.txt')", "utf-8", "opens_file"),
        ("a.py", f"import mine\n{PYTHON}", "utf-8", "imports"),
        ("a.py", "import sys\nsys.path.append(r'FOLDER')\nimport mine", "utf-8", "imports"),
        ("a.py", f"from cellbycell import polyomino\n{PYTHON}", "utf-8", "imports"),
        ("a.py", f"import numpy, sympy\n{PYTHON}", "utf-8", "imports"),
        ("a.js", f"require('./mine.js');{JS}", "utf-8", "imports"),
        ("a.c", f'#include "mine.h"\n{C}', "utf-8", "imports"),
    ],
    ids=short,
)
def test_the_cause_is_named(saved, built, name, code, encoding, id):
    folder = saved("in.txt", "1\n2\n").parent
    for beside in "mine.py", "mine.js", "mine.h":
        (folder / beside).touch()
    with pytest.raises(Rejected) as error:
        output(built(name, code.replace("FOLDER", str(folder)), encoding))
    assert error.value.id == id
    assert "cellbycell-" not in error.value.detail


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.c", C.replace("int n = 0;", 'int n = 0; return 3;  // freopen("in.txt", "r", stdin);')),
        (
            "a.c",
            '#include <stdio.h>\nint main() { FILE *f = fopen("in.txt", "r"); if (f) puts(""); }',
        ),
        ("a.c", '#include <stdio.h>\nint main(int n) { if (n > 1) freopen("in", "r", stdin); }'),
        ("a.py", "import os\nif os.path.exists('in.txt'):\n    open('in.txt')\nprint(total)"),
        ("a.py", "try: open('in.txt')\nexcept OSError: print(total)"),
        (
            "a.py",
            "import traceback\ntry: open('in.txt')\nexcept OSError: traceback.print_exc()\ninput()",
        ),
        ("a.py", "try: import fast\nexcept ImportError: print(total)"),
        ("a.py", "print(min(long, 3))"),
        ("a.py", "try: read = raw_input\nexcept NameError: read = inptu"),
        ("a.py", "def main(): pass\nif __name__ == 'main': main()"),
        ("a.py", "def unused(): pass\ndef main(): pass\nmain()"),
        ("a.js", "function main() {}\nmain();"),
    ],
    ids=short,
)
def test_no_cause_is_named_without_evidence(built, name, code):
    assert output(built(name, code)) == ""


@pytest.mark.parametrize(
    ("name", "code", "message"),
    [
        ("a.py", "if 1:\n\xa0\xa0print(2)", "line 2 has a no-break or invisible space (U+00A0)"),
        ("a.py", "'\xa0'\nprint(2)\u200b", "line 2 has a no-break or invisible space (U+200B)"),
        ("a.py", "print(“2”)", "line 1 has the character “ (U+201C)"),
        ("a.py", "print(3 − 1)", "line 1 has the character − (U+2212)"),
        ("a.c", C.replace("    scanf", "\xa0 scanf"), "line 7 has a no-break"),
        ("a.cc", C.replace("    scanf", "\u3000scanf"), "line 7 has a no-break"),
        ("a.java", JAVA.replace("in.next();", "\xa0in.next();"), "line 4 has a no-break"),
        ("a.js", "\nconsole.log(‘2’)", "line 2 has the character ‘"),
    ],
    ids=short,
)
def test_a_character_that_came_with_pasted_code_is_named(built, name, code, message):
    with pytest.raises(Rejected, match=re.escape(message)):
        built(name, code)


def test_pasted_python_is_text_whatever_it_declares():
    with building.build_program(("\n# -*- coding: cp949 -*-\nprint(len('답안'))", "py")) as program:
        assert output(program) == "2\n"


def test_numpy_is_judged_with_a_note(built):
    program = built("a.py", "import numpy as np\nprint(np.random.default_rng().integers(2, 3))")
    assert output(program) == "2\n"
    assert "NumPy" in program.notes[0]


def test_numpy_is_imported_once_for_all_runs_and_each_draws_its_own_numbers(built):
    code = "import sys\nready = 'numpy' in sys.modules\nimport numpy\n"
    program = built("a.py", code + "print(ready, numpy.random.random())")
    first, second = (program.run("", 30).stdout for _ in range(2))
    assert first.startswith("True")
    assert first != second


@pytest.mark.slow
def test_for_a_folder_javas_limit_is_on_its_heap(built):
    code = """public class Main {
        public static void main(String[] args) {
            int mebibytes = new java.util.Scanner(System.in).nextInt();
            System.out.println(new byte[mebibytes << 20].length >> 20);
        }
    }"""
    program = built("a.java", code, memory={"java": 48 * 2**20}, for_folder=True)
    within, over = program.run("40", 60), program.run("50", 60)
    assert (within.stdout, within.stopped, within.memory) == ("40\n", None, 0)
    assert over.stopped == "memory"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "encoding", "changes", "notes"),
    [
        (f"package boj.poly;\n{JAVA}", "cp949", ["package line"], 1),
        (JAVA, "utf-8-sig", ["byte-order mark"], 0),
        (JAVA.replace("Main", "Solution") + "class Main {}", "utf-8", ["Solution to Main"], 0),
        (JAVA.replace("public class", "public class Io {}\nclass"), "utf-8", ["from Io"], 0),
    ],
    ids=short,
)
def test_java_is_judged_as_it_was_saved(built, code, encoding, changes, notes):
    program = built("a.java", code, encoding)
    assert (output(program), len(program.notes)) == ("2\n", notes)
    assert all(
        word in change for word, change in zip(changes, program.required_changes, strict=True)
    )


@pytest.mark.skipif(not which("node"), reason="no node on PATH")
def test_node_reads_standard_input_on_a_system_that_is_not_linux(saved):
    """Windows is imitated by its name, and by a pipe that /dev/stdin is never opened for."""
    windows = """Object.defineProperty(process, 'platform', {value: 'win32'});
    const fs = require('fs'), real = fs.readFileSync;
    fs.readFileSync = (path, how) => real(path === '/dev/stdin' ? 'C:/dev/stdin' : path, how);"""
    choosing = JS.replace("'/dev/stdin'", "process.platform === 'linux' ? '/dev/stdin' : 'in.txt'")
    judge = Path(building.__file__).with_name("judge.cjs")
    command = ["node", "-r", saved("windows.cjs", windows), "-r", judge, saved("a.js", choosing)]
    assert subprocess.check_output(command, input="1\n2\n", text=True) == "2\n"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.c", 'int main() { volatile char a[200 << 20]; a[0] = 2; printf("%d\\n", a[0]); }'),
        ("a.js", "const f = (n) => n ? f(n - 1) + 0 : 2; console.log(f(300000))"),
        (
            "a.py",
            "import functools, sys\nsys.setrecursionlimit(10**6)\n"
            "f = functools.cache(lambda n: f(n - 1) if n else 2)\nprint(f(100000))",
        ),
    ],
    ids=short,
)
def test_the_stack_is_as_large_as_the_memory_limit(built, name, code):
    header = "#include <stdio.h>\n" if name == "a.c" else ""
    assert output(built(name, header + code, memory={"c": 256 * 2**20})) == "2\n"


@pytest.mark.parametrize(
    ("name", "code", "exception"),
    [
        (
            "내 풀이.py",
            "import json\ndef f():\n json.loads('')\nf()",
            "json.decoder.JSONDecodeError: E",
        ),
        ("a.py", "try: 1 / 0\nexcept Exception:\n [][1]", "IndexError: list index out of range"),
        (
            "a.py",
            "import threading\ndef f():\n int('x')\nthreading.Thread(target=f).start()",
            "Val",
        ),
        ("a.js", "function f(a) {\n\n return a[0][0] }\nf([])", "TypeError: Cannot read"),
        ("a.java", JAVA.replace("System.in", '""').replace(";\n", ";", 1), "java.util.NoSuchEl"),
        ("a.c", "#include <assert.h>\nint main() {\nassert(1 > 2); }", "Assertion `1 > 2' failed"),
    ],
    ids=short,
)
def test_a_crash_has_its_exception_and_line(built, name, code, exception):
    run = built(name, code).run("", 30)
    assert run.exception.startswith(exception)
    assert run.line == 3
    assert name in run.stderr
    assert "launcher" not in run.stderr


@pytest.mark.parametrize(
    "command",
    [["lost-tool"], [sys.executable, "lost.py"], ["node", "lost.js"], ["java", "Lost"]],
    ids=lambda command: command[-1],
)
def test_a_commands_missing_program_is_no_crash(typed, command):
    with pytest.raises(RequestError, match=r"[Ll]ost" if which(command[0]) else "cannot run"):
        typed(command).run("", 30)


def test_a_program_that_misses_something_is_not_missing(saved, typed):
    program = typed(["node", str(saved("a.js", "require('lost')"))])
    assert program.run("", 30).status == 1


@pytest.mark.slow
def test_the_stand_in_for_bits_stdc_compiles(built, monkeypatch):
    """Apple's compiler would use it. Here it is put ahead of GCC's own."""

    def first(workspace, command, **options):
        assert all(word.isascii() for word in command[1:])
        command = [word.replace("-idirafter", "-I") for word in command]
        compiling.run_compiler(workspace, command, **options)

    monkeypatch.setattr(native, "run_compiler", first)
    code = """#include <bits/stdc++.h>
    #ifdef _GLIBCXX_REGEX
    #error this is GCC's own
    #endif
    int main() { std::map<int, std::vector<int>> a; std::cout << std::gcd(4, 6) << '\\n'; }"""
    assert output(built("풀이.cc", code)) == "2\n"


def test_a_folders_program_may_use_newer_cpp(built):
    code = C.replace("int main", "consteval int f() { return 0; }\nint main")
    assert output(built("a.cpp", code, for_folder=True)) == "2\n"
    with pytest.raises(Rejected):
        built("a.cpp", code)


@pytest.mark.parametrize(
    ("name", "dialect", "version"),
    [("a.cpp", "cpp14", "201402"), ("a.c", "c99", "199901"), ("a.c", "unheard-of", "201112")],
)
def test_a_file_is_compiled_in_the_dialect_that_its_folder_names(built, name, dialect, version):
    macro = "__cplusplus" if name == "a.cpp" else "__STDC_VERSION__"
    code = f'#include <stdio.h>\nint main() {{ printf("%ld", {macro}); }}'
    assert built(name, code, for_folder=True, dialect=dialect).run("", 30).stdout == version


def test_boost_is_used_where_it_is_installed_and_its_absence_is_no_fault(saved, built, monkeypatch):
    code = "#include <boost/made_up.hpp>\nint main() { return STATUS; }"
    with pytest.raises(SetupError, match="Install Boost"):
        built("a.cpp", code, for_folder=True)
    header = saved("headers/boost/made_up.hpp", "#define STATUS 7")
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(header.parents[1]))
    assert built("a.cpp", code, for_folder=True).run("", 30).status == 7


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for a compiler is a shell script")
def test_a_full_disk_is_no_compile_error(saved, built, monkeypatch):
    script = '#!/bin/sh\n[ "$2" = -E ] && exit\necho "fatal: No space left on device" >&2; exit 1'
    compiler = saved("bin/cc", script)
    compiler.chmod(0o700)
    monkeypatch.setenv("PATH", str(compiler.parent))
    with pytest.raises(SetupError, match="No space left"):
        built("a.c", C)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"ELF", b"elf"),
    ],
    ids=["emptied", "cut short", "changed"],
)
def test_a_damaged_cached_helper_is_built_again(saved, tmp_path, monkeypatch, damage):
    source = saved("correct.c", C)

    def run_helper():
        with building.build_helper(source, [source.parent]) as helper:
            return output(helper)

    run_helper()
    (entry,) = filter(Path.is_file, (tmp_path / "cache").rglob("*"))
    entry.write_bytes(damage(entry.read_bytes()))
    assert run_helper() == "2\n"
    monkeypatch.setattr(compiling, "_run_once", None)  # it is in the cache again
    assert run_helper() == "2\n"


@pytest.mark.slow
def test_a_helper_is_compiled_once_for_each_content(saved, tmp_path, monkeypatch):
    header = saved("공용/답.h", "#define N 1")
    code = (
        '#include <stdio.h>\n#include "답.h"\nint main(int, char**v) { printf("%d%s", N, v[1]); }'
    )
    source = saved("generator.cpp", code)
    before = sorted(source.parent.rglob("*"))

    def generated():
        with building.build_helper(source, [source.parent, header.parent]) as generator:
            return generator.run("", 30, "7").stdout

    assert generated() == "17"
    with monkeypatch.context() as patch:
        patch.setattr(compiling, "_run_once", None)
        assert generated() == "17"
    header.write_text("#define N 2")
    assert generated() == "27"
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: header)  # not a folder
    assert generated() == "27"
    assert sorted(source.parent.rglob("*")) == before


def test_a_python_helper_may_use_its_folder(saved):
    saved("common.py", "N = 5")
    saved("random.py", "print('a classmate')")
    source = saved(
        "generator.py", "import common, random, sys, yaml\nprint(common.N, sys.argv[1:])"
    )
    with building.build_helper(source, [source.parent]) as generator:
        assert generator.run("", 30, "1", "a b").stdout == "5 ['1', 'a b']\n"
    assert len(list(source.parent.iterdir())) == 3


def test_real_programs_have_their_language_guessed():
    for path in (Path(__file__).parents[1] / "solutions").rglob("*.*"):
        if language := SUFFIXES.get(path.suffix):
            code = path.read_text("utf-8", errors="replace")
            assert guess_language(code) == (None if language == "py" else language), path


@pytest.mark.parametrize(
    ("code", "language"),
    [
        (C, "c"),
        ("#include<bits/stdc++.h>\nint main(){}", "cpp"),
        ("class Main{static public void main(String...a){}}", "java"),
        (JS_LINES, "js"),
        ("#include <stdio.h>\nprint('console.log')", None),
        ("#include the last row\ndef f(n):\nreturn n", None),
        ("# like console.log\nprint 1", None),
    ],
)
def test_pasted_code_has_its_language_guessed(code, language):
    assert guess_language(code) == language
