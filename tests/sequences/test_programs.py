"""The programs compile, and print what `term` gives."""

import shutil
import subprocess
import sys
from functools import partial

import pytest

from cellbycell.errors import InputError
from cellbycell.sequences import guess
from tests.sequences.examples import catalan, fibonacci, guess_example

pytestmark = pytest.mark.slow

LARGE_PRIME = 2**62 - 57
# One example for each method, the modulus, and the values of n to try.
CASES = [
    ("falling", 2**62, [-3, 0, 10**18]),
    ("bags", None, [4, 7, 10**18 + 1]),
    ("mints", None, [1, 2, 14, 10**18]),
    ("cube roots", 1000, [2, 10**18 - 1, 10**18]),
    ("survivor", None, [2, 41, 10**18]),
    ("powers repeated", LARGE_PRIME, [3, 10**6]),
    ("late", None, [2, 4, 71]),
    ("coins", 2**62, [50, 10**18]),
    ("catalan", None, [0, 60]),
    ("motzkin", LARGE_PRIME, [1, 3000]),
]


def build(programs, language, folder):
    """The command that runs each program."""
    if language == "py":
        return [[sys.executable, "-I", "-S", "-c", program] for program in programs]
    if not shutil.which(compiler := {"cpp": "c++", "java": "javac"}[language]):
        pytest.skip(f"needs {compiler}")
    names = [f"Main{number}" for number in range(len(programs))]
    for name, program in zip(names, programs):
        (folder / f"{name}.{language}").write_text(program.replace("class Main", f"class {name}"))
    run = partial(subprocess.run, cwd=folder, check=True)
    if language == "java":
        run(["javac", "--release", "8", "-nowarn", *(f"{name}.java" for name in names)])
        return [["java", "-XX:TieredStopAtLevel=1", "-cp", folder, name] for name in names]
    for name in names:
        run(["c++", "-std=gnu++11", "-Wall", "-Werror", "-ftrapv", f"{name}.cpp", "-o", name])
    return [[folder / name] for name in names]


def run_on(command, n):
    return subprocess.run(command, input=f"{n}\n", capture_output=True, text=True)


@pytest.mark.parametrize("language", ["py", "cpp", "java"])
def test_each_method_agrees_with_term(language, tmp_path):
    rules = [guess_example(name) for name, _, _ in CASES]
    programs = [rule.program(language, case[1]) for rule, case in zip(rules, CASES)]
    commands = build(programs, language, tmp_path)
    for rule, command, (name, modulus, numbers) in zip(rules, commands, CASES):
        for n in numbers:
            assert run_on(command, n).stdout == f"{rule.term(n, modulus)}\n", (name, n)
    assert "before the first term" in run_on(commands[0], -4).stderr


def test_cpp_says_when_its_integers_cannot_hold_the_answer(tmp_path):
    program = guess_example("fibonacci").program("cpp")
    assert "38 digits" in program._repr_markdown_()
    (command,) = build([program], "cpp", tmp_path)
    assert run_on(command, 184).stdout == f"{fibonacci(184)}\n"
    overflowed = run_on(command, 185)
    assert (overflowed.returncode, overflowed.stdout) == (1, "")
    assert "do not fit in 128 bits" in overflowed.stderr


def test_a_modulus_that_forbids_a_division_is_taken_only_at_the_end(tmp_path):
    rule = guess_example("catalan")
    for language in "py", "java":
        (command,) = build([rule.program(language, 10**6)], language, tmp_path)
        assert run_on(command, 500).stdout == f"{catalan(500) % 10**6}\n"
    with pytest.raises(InputError, match="share a factor"):
        rule.program("cpp", 10**6)


def test_cpp_refuses_constants_that_it_cannot_write():
    rule = guess([10**30 + n for n in range(9)])
    with pytest.raises(InputError, match="too large for C"):
        rule.program("cpp")
    with pytest.raises(InputError, match=r"at most 2\*\*62"):
        rule.program("cpp", 2**64)
