"""Undefined behaviour gets a plain sentence and the reader's line. Nothing else is blamed."""

import subprocess
import sys
from shutil import which

import pytest

from cellbycell.checker.runners import building, sanitizers

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not which("c++"), reason="no c++ on PATH")]

CASES = {
    "return table[one - 2][0];": "Index -1 is outside an array of length 100.",
    "return table[0][99 + one];": "Index 100 is outside an array of length 100.",
    "return std::vector<int>(1)[one];": "outside an array, a vector",
    "return (new int[1])[one];": "outside an array, a vector",
    "return std::vector<int>().back();": "is empty",
    "return 2147483647 + one;": "the type int",
    "return 5 / (one - 1);": "divides by zero",
    "return 1 << (39 + one);": "shifts",
    "{ int *p = new int; delete p; return *p; }": "no longer has",
    "return *(int *)(long)(one - 1);": "leads nowhere",
    "return [](int n) -> int { if (!n) return 0; }(one);": "without returning",
    "return !new int[100];": None,  # a leak
    "return (one << 31) + (-one << 1 < 0) > 0;": None,
    "assert(!one);": None,
    "return std::vector<int>().at(one);": None,
    "{ volatile char big[50 << 20]; return big[0] = 0; }": None,
}
START = """#include <cassert>
#include <cstdio>
#include <vector>
int table[100][100], one = 1;
int main() { int n; scanf("%d", &n); switch (n) {
"""
PROGRAM = START + "".join(f"case {n}: {case}\n" for n, case in enumerate(CASES, 6)) + "}}"
SMALL = "int a[3], n = 3;\nint main() { a[n] = 1; }"


@pytest.fixture(scope="module")
def program():
    with building.build_program((PROGRAM, "cpp")) as program:
        yield program


@pytest.mark.parametrize(("line", "case"), list(enumerate(CASES, 6)))
def test_what_is_seen(program, line, case):
    seen = program.find_undefined(str(line), 30)
    if CASES[case] is None:
        assert seen is None
    else:
        assert (CASES[case] in seen.message, seen.line) == (True, line)


def test_a_compiler_without_sanitizers_blames_nobody(built, monkeypatch):
    monkeypatch.setattr(sanitizers, "_COMPILER_OPTIONS", ["-fsanitize=unheard-of"])
    assert built("a.c", SMALL).find_undefined("", 30) is None


@pytest.mark.parametrize(
    "start",
    ["echo '==1==ERROR: AddressSanitizer: SEGV on unknown address' >&2; exit 1", "exec sleep 60"],
)
def test_a_sanitizer_that_cannot_start_blames_nobody(built, monkeypatch, start):
    def broken(workspace, command):
        binary = workspace.folder / command[command.index("-o") + 1]
        binary.write_text(f"#!/bin/sh\n{start}")
        binary.chmod(0o700)

    program = built("a.c", SMALL)
    monkeypatch.setattr(sanitizers, "run_compiler", broken)
    assert [program.find_undefined("", timeout) for timeout in (0.3, 0.3, 3600)] == [None] * 3


def test_under_a_cap_on_address_space_what_can_be_seen_is():
    code = """import resource, sys
from cellbycell.checker.runners import building
resource.setrlimit(resource.RLIMIT_AS, (2**33, 2**33))
with building.build_program((sys.argv[1], 'c')) as program:
    print(program.find_undefined('', 30).line)"""
    assert subprocess.check_output([sys.executable, "-c", code, SMALL], text=True) == "2\n"
