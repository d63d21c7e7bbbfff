"""`cellbycell solve`, as a process."""

import os
import re
import subprocess
import sys
import tracemalloc
from random import Random

import pytest

from cellbycell import problems
from cellbycell.chocolate import nth_mint_by_search
from cellbycell.errors import InputError
from cellbycell.inputs.files import read_input
from cellbycell.polyomino import count
from tests.baselines import BINARY_SEARCH, nested_loops
from tests.command import assert_refused, cellbycell

SAMPLES = {
    "tycoon": ("5 1\n1 0 0 4 2\n2 1 3 2 1\n0 0 0 2 5\n1 0 0 0 3\n1 2 1 3 3\n1 3\n", "32\n"),
    "rain": (
        "5 4\n0 0 1 0 2\n2 3 2 1 0\n4 3 2 9 0\n1 0 2 9 0\n8 8 2 1 0\n1 3\n3 4\n8 1\n4 8\n",
        "77\n",
    ),
    "chocolate": ("6\n2\n7\n18\n281\n8284\n59045\n", "5\n20\n52\n841\n24850\n177133\n"),
    "polyomino": ("3\n2\n4\n92\n", "2\n19\n4841817\n"),
}
UNTIDY = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "tabs": lambda text: text.replace(" ", "\t").replace("\n", "\t\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").replace("\n", "\xa0\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "no final newline": str.rstrip,
    "one to a line": lambda text: "\n".join(text.split()),
    "first line, then one to a line": lambda text: (
        text.partition("\n")[0] + "\n" + "\n".join(text.partition("\n")[2].split())
    ),
    "first line, then one line": lambda text: text.replace("\n", "\r", 1).replace("\n", " "),
    "one line": lambda text: " ".join(text.split()),
}


def queries(values):
    return "\n".join(map(str, [len(values), *values]))


@pytest.mark.parametrize("problem", SAMPLES)
def test_the_sample_from_standard_input_and_from_an_untidy_file(problem, tmp_path):
    text, answer = SAMPLES[problem]
    file = tmp_path / "my input.txt"
    file.write_bytes(UNTIDY["CRLF"](UNTIDY["no-break spaces"](text)).encode("utf-8-sig"))
    for result in cellbycell("solve", problem, stdin=text), cellbycell("solve", problem, file):
        assert (result.returncode, result.stdout, result.stderr) == (0, answer, "")


@pytest.mark.parametrize("problem", SAMPLES)
@pytest.mark.parametrize("form", UNTIDY)
def test_untidy_text_gives_the_same_answer(problem, form):
    text, answer = SAMPLES[problem]
    assert problems.judge(problem).solve(UNTIDY[form](text)) == answer


@pytest.mark.parametrize(
    ("problem", "text", "causes"),
    [
        ("tycoon", "2 1\n0 0\n0 oak\n1 1", ("line 3", "'oak'")),
        ("tycoon", "3 1\n0 0 0\n0 0\n0 0 0\n1 1", ("line 3", "expected 3 in this row")),
        ("rain", "3 1\n\n0 0 0\n0 0 0 0\n0 0 0\n1 1", ("line 4", "but found 4")),
        ("tycoon", "3 1\n0 0 0 0 0 0 0 0\n1 1\n", ("line 3", "too few")),
        ("tycoon", "2 1\n0 0\n0 0\n1", ("line 4", "but found 1")),
        ("tycoon", "3 1\n1 2\n3 4 5 6\n7 8 9\n1 1", ("line 2", "expected 3 in this row")),
        ("tycoon", "3 1\n1 2 3 4\n5 6\n7 8 9\n1 1", ("line 2", "but found 4")),
        ("tycoon", "2 2\n0 0\n0 0\n1\n1 1 1", ("line 4", "but found 1")),
        ("tycoon", "4 1\n" + "1 1 1 1\n" * 3 + "1 1\n" * 3, ("line 5", "expected 4")),
        ("tycoon", SAMPLES["tycoon"][0][4:], ("line 1", "first line is missing")),
        ("rain", "\n3 1 4\n1 5 9\n2 6 5\n1 1\n2 2", ("line 2", "first line is missing")),
        ("tycoon", "2 1\n0 0\n0 0\n1 1\n\n1 1", ("line 6", "too many")),
        ("rain", "2 1\r\n0 0\r\n0 0\r\n9 1", ("line 4", "direction must be from 1 to 8")),
        ("tycoon", "2 1\n0 0\n0 0\n1 0", ("line 4", "distance")),
        ("tycoon", "2 1\n0 -1\n0 0\n1 1", ("line 2", "height")),
        ("tycoon", "1 1\n0\n1 1", ("line 1", "grid size")),
        ("tycoon", "1000000000 1", ("line 1", "from 2 to 2,000")),
        ("tycoon", "2000 100000", ("line 1", "n * n * m")),
        ("chocolate", "2\n1\n0", ("line 3", "n must be at least 1")),
        ("chocolate", "1\n1e16", ("line 2", "'1e16'")),
        ("chocolate", "1\n1_000", ("line 2", "'1_000'")),
        ("chocolate", "1\n" + "9" * 2001, ("line 2", "2,000 digits")),
        ("chocolate", "1\n" + "9" * 9000, ("line 2", "2,000 digits")),
        ("chocolate", "1000000000000", ("line 1", "2,000,000")),
        ("polyomino", " \n", ("empty",)),
        ("polyomino", b"1\n\xff\xfe", ("line 2", "not UTF-8")),
        ("polyomino", "1\n4".encode("utf-16"), ("not UTF-8",)),
    ],
    ids=lambda value: value[-1] if isinstance(value, tuple) else "",
)
def test_bad_input_gets_one_line_that_names_the_cause(problem, text, causes, tmp_path):
    (tmp_path / "input").write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(InputError) as refusal:
        problems.judge(problem).solve(read_input(tmp_path / "input"))
    (line,) = str(refusal.value).splitlines()
    assert [cause for cause in causes if cause not in line] == []


def test_a_refusal_is_all_that_the_command_prints():
    assert_refused(cellbycell("solve", "rain", stdin="2 1\n0 0\n0 oak\n1 1"), "line 3", "'oak'")


@pytest.mark.parametrize("problem", ["tycoon", "chocolate"])
@pytest.mark.parametrize("more", ["11 ", "11\n", "11 11\n", "x"])
def test_a_huge_wrong_input_is_refused_in_little_more_memory_than_its_text(problem, more):
    text = "2 1\n" + more * 2**20
    tracemalloc.start()
    try:
        with pytest.raises(InputError):
            problems.judge(problem).solve(text)
        assert tracemalloc.get_traced_memory()[1] < 4 * len(text)
    finally:
        tracemalloc.stop()


def test_trace_prints_each_phase_and_then_the_answer():
    result = cellbycell("solve", "tycoon", "--trace", stdin="3 1\n2 0 0\n0 0 0\n0 0 0\n1 1\n")
    assert result.stdout.split("\n\n") == [
        "Year 1, Move\n2  0  0\n0  0* 0*\n0  0* 0*",
        "Year 1, Feed\n2  0  0\n0  1  1\n0  1  1",
        "Year 1, Boost\n2  0  0\n0  3  2\n0  2  2",
        "Year 1, Cut\n0* 0  0\n0  3  2\n0  2  2",
        "9\n",
    ]
    assert_refused(cellbycell("solve", "chocolate", "--trace", stdin="1 1"), "has none")


def test_the_trace_is_in_the_readers_language():
    arguments = "solve", "tycoon", "--trace", "--lang", "ko"
    printed = cellbycell(*arguments, stdin="3 1\n2 0 0\n0 0 0\n0 0 0\n1 1\n").stdout
    assert printed.endswith("\n9\n")
    assert not re.search("[A-Za-z]", printed)


def test_files_that_cannot_be_used(tmp_path):
    assert_refused(cellbycell("solve", "rain", tmp_path / "lost.txt"), "lost.txt")
    assert_refused(cellbycell("solve", "rain", tmp_path), tmp_path.name)
    with (tmp_path / "huge.txt").open("wb") as huge:
        huge.truncate(65 * 2**20)
    assert_refused(cellbycell("solve", "rain", huge.name), "64 MiB")


def test_a_grid_of_1000_by_1000_for_100_years():
    """On a grid of zeros, a nutrient that goes a whole lap stays in its corner."""
    text = "1000 100\n" + ("0 " * 1000 + "\n") * 1000 + "8 1000\n" * 100
    expected = nested_loops([[0] * 10] * 10, [(8, 10)] * 100)
    assert cellbycell("solve", "tycoon", stdin=text).stdout == f"{expected}\n"


def test_tall_trees_and_long_moves():
    text = f"2 2\n{10**12} 0\n1 {10**12}\n2 {10**40 + 1}\n7 {10**18}"
    expected = nested_loops([[10**12, 0], [1, 10**12]], [(2, 10**40 + 1), (7, 10**18)])
    assert cellbycell("solve", "tycoon", stdin=text).stdout == f"{expected}\n"


@pytest.mark.parametrize(
    ("problem", "solver"),
    [("chocolate", nth_mint_by_search), ("polyomino", lambda n: count(n, 10**7))],
)
@pytest.mark.slow
def test_a_million_queries_and_n_of_1000_digits(problem, solver):
    values = [*range(10**16, 10**16 + 999_999), 10**999 + 7]
    answers = cellbycell("solve", problem, stdin=queries(values)).stdout.split()
    assert len(answers) == len(values)
    assert list(map(int, answers[::-9973])) == list(map(solver, values[::-9973]))


def test_chocolate_agrees_with_a_plain_search_and_imports_nothing_heavy():
    random = Random(0)
    text = queries([random.randint(1, 10**power) for power in range(17) for _ in range(50)])
    result = cellbycell(
        "solve", "chocolate", stdin=text, env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}
    )
    plain = subprocess.check_output([sys.executable, "-c", BINARY_SEARCH], input=text, text=True)
    assert result.stdout == plain
    imported = {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}
    assert "cellbycell" in imported
    assert not imported & {"numpy", "sympy", "matplotlib"}
