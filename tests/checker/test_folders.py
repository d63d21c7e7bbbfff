"""A problem as a folder: its inputs, its own programs, and their failures."""

import tracemalloc
from dataclasses import replace
from shutil import which

import pytest

from cellbycell.checker import showing
from cellbycell.checker.folders import generators
from cellbycell.checker.folders.assembling import assemble
from cellbycell.checker.folders.generators import Generator
from cellbycell.checker.folders.helpers import Helper
from cellbycell.checker.folders.sources import FixedInput, Sources, Stored
from cellbycell.checker.judging import Verdict
from cellbycell.checker.report import build_report
from cellbycell.checker.runners.program import Program, Run
from cellbycell.checker.search import check
from cellbycell.errors import SetupError
from tests.checker.own_problem import (
    GENERATOR,
    NUMBERS,
    READ,
    RIGHT,
    SEEDED,
    TWO_FILES,
    VALIDATOR,
    WRONG,
    check_folder,
    make_folder,
    words_of,
)
from tests.command import cellbycell

ECHO = "import sys\nprint(repr(sys.stdin.buffer.read()))\n"


def test_two_files_are_enough_and_the_folder_is_left_alone(tmp_path):
    folder = make_folder(tmp_path, TWO_FILES)
    report = check_folder(folder, RIGHT)
    assert report.headline == "No fault found in 24 inputs."
    assert "Trusted program: correct.py. Inputs: generator.py." in report.notes
    assert "no sandbox" in report.notes[-1]
    assert {file.name for file in folder.iterdir()} == set(TWO_FILES)


@pytest.mark.parametrize(
    ("saved", "received"),
    [
        (b"a b \n", b"a b \n"),
        (b"  a\t\n\n\n", b"  a\t\n\n\n"),
        (b"\n", b"\n"),
        (b"no newline", b"no newline"),
        (b"a\x0cb\rc\n", b"a\x0cb\rc\n"),
        (b"\xef\xbb\xbfa \r\n\r\n", b"a \n\n"),
    ],
)
def test_a_file_reaches_both_programs_as_written_but_for_crlf(tmp_path, saved, received):
    files = {"correct.py": ECHO, "1.in": saved, "1.out": repr(received)}
    assert check_folder(make_folder(tmp_path, files), ECHO).passed


def test_a_generated_input_keeps_its_white_space_and_the_report_points_that_out(tmp_path):
    files = {
        "correct.py": "print(len(input().split()))",
        "generator.py": SEEDED + "print('a ' * random.randint(1, 5), end='\\r\\n\\r\\n')",
    }
    report = check_folder(make_folder(tmp_path, files), "print(input().count(' ') + 1)")
    assert (report.verdict, report.input) == (Verdict.WRONG, "a \n\n")
    assert report.remarks == [
        "Line 1 of the input ends with white space.",
        "The input ends with an empty line.",
    ]


def test_a_chosen_input_keeps_its_white_space(tmp_path):
    (tmp_path / "chosen.txt").write_bytes(b"a \r\n\r\n")
    folder = make_folder(tmp_path, {"correct.py": ECHO, "1.in": "1\n"})
    assert (
        check_folder(folder, "print()", input_file=str(tmp_path / "chosen.txt")).input == "a \n\n"
    )


def test_a_generators_choices_shrink_to_the_same_smallest_input_every_time(tmp_path):
    generator = GENERATOR.replace("(-90, 20)", "(0, 99) * -1").replace("(1, 9)", "(1, 60)")
    folder = make_folder(tmp_path, TWO_FILES | {"generator.py": generator})
    first, second = (check_folder(folder, WRONG) for _ in range(2))
    assert (first.verdict, first.input) == (Verdict.WRONG, "1\n-1\n")
    assert "It first failed on generator.py, seed " in words_of(first)
    assert showing.text(first) == showing.text(second)


def test_numbers_are_lowered_only_as_far_as_the_validator_allows(tmp_path):
    big = "\ufeff6 \r\n-70 -80 -15 -33 -9 -41 \r\n\r\n"
    files = {"correct.py": RIGHT, "validator.py": VALIDATOR, "big.in": big}
    assert check_folder(make_folder(tmp_path, files), WRONG).input.split() == ["2", "-1", "-1"]


def test_without_a_validator_no_input_is_made_up(tmp_path):
    folder = make_folder(tmp_path, {"correct.py": RIGHT, "big.in": "2\n-70 -80\n"})
    report = check_folder(folder, WRONG)
    assert report.input == "2\n-70 -80\n"
    assert "The input shown is from big.in." in report.notes


def test_shrinking_keeps_the_crash_that_was_found(tmp_path):
    files = {"correct.py": RIGHT, "validator.py": VALIDATOR, "big.in": "4\n5 6 7 8\n"}
    two_faults = READ + "third = a[2]\nprint(1 // (max(a) < 8))\n"
    report = check_folder(make_folder(tmp_path, files), two_faults)
    assert report.headline.startswith("Crash at line 4: ZeroDivisionError")
    assert report.input == "3\n0 0 8\n"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"generator.py": GENERATOR + "assert sys.argv[1] != '7'"}, "seed 7: generator.py failed"),
        ({"generator.py": GENERATOR + "assert sys.argv[1] != '2'"}, "seed 2: generator.py failed"),
        ({"correct.py": "1 / 0"}, r"(?s)seed 1: correct.py failed.*ZeroDivisionError.*Input"),
        ({"correct.py": "print("}, "correct.py failed"),
        ({"correct.py": "def solve():\n    pass"}, "correct.py prints nothing on any input"),
        ({"correct.py": "", "1.in": "1\n5\n", "1.out": ""}, "correct.py prints nothing"),
        ({"correct.py": None, "1.in": "1\n5\n", "1.out": ""}, "Every answer file is empty"),
        ({"checker.py": "1 / 0"}, "seed 1: checker.py failed"),
        ({"checker.py": "exit(3)"}, "seed 1: checker.py failed"),
        ({"checker.rs": ""}, "checker.rs is in a language"),
        ({"validator.py": "exit(3)"}, "seed 1: validator.py refuses"),
        ({"generator.py": "print('1\\n5')"}, "ignores its seed.*same input for every seed"),
        ({"generator.py": f"import random\nn = 9\n{NUMBERS}"}, "ignores its seed.*two different"),
        ({"generator.py": None}, "no generator"),
        ({"generator.py": None, "gen.py": GENERATOR}, "no generator.*Not used: gen.py"),
        ({"correct.py": None}, "no trusted program"),
        ({"correct.py": None, "correct.rs": ""}, "correct.rs is in a language"),
        ({"a.in": "1\n5\n", "a.out": "6\n"}, "a.in: correct.py disagrees with a.out"),
        ({"a.in": "1\n5\n", "a.out": "5\r\n".encode("utf-16")}, "(?s)a.out cannot be.*UTF-8"),
        ({"metadata.yaml": "isSpecialJudge: true"}, "several right answers.*no checker"),
    ],
)
def test_a_fault_of_the_folder_is_never_the_readers(tmp_path, files, message):
    with pytest.raises(SetupError, match=message):
        check_folder(make_folder(tmp_path, TWO_FILES | files), RIGHT)


def test_a_generator_that_prints_nothing_is_named(tmp_path):
    folder = make_folder(tmp_path, {"correct.py": "print(0)", "generator.py": ""})
    with pytest.raises(SetupError, match=r"generator\.py printed nothing"):
        check_folder(folder, "print(input())")


def test_a_silent_trusted_program_does_not_pass_a_silent_one(tmp_path):
    with pytest.raises(SetupError, match="prints nothing on any input"):
        check_folder(make_folder(tmp_path, TWO_FILES | {"correct.py": ""}), "")


def test_an_empty_output_can_be_right(tmp_path):
    count_up = "print(*range(int(input())))"
    folder = make_folder(tmp_path, {"correct.py": count_up, "1.in": "0\n", "2.in": "1\n"})
    assert check_folder(folder, count_up).passed
    assert check_folder(folder, "print(0)").verdict is Verdict.WRONG


def imitated_problem(generate, source=""):
    """A problem whose answer is always 1. `generate` takes the seed, and returns a Run."""
    generator = Helper("generator.c", lambda text, timeout, seed: generate(int(seed)), source)
    trusted = Helper("correct.c", lambda text, timeout: Run("1"))
    return assemble(Sources(generators=[Generator(generator)]), trusted)


def answering(run):
    return Program(lambda text, timeout: run)


@pytest.mark.parametrize("seed_weight", [0, 1], ids=["time(0)", "time(0) + seed"])
@pytest.mark.parametrize("runs_per_second", [40, 10**6])
def test_a_generator_seeded_from_the_clock_gives_no_pass(monkeypatch, seed_weight, runs_per_second):
    clock = [0.0]

    def generate(seed):
        clock[0] += 1 / runs_per_second
        return Run(f"{int(clock[0]) + seed_weight * seed}\n")

    def sleep(seconds):
        clock[0] += seconds

    monkeypatch.setattr(generators, "monotonic", lambda: clock[0])
    monkeypatch.setattr(generators, "sleep", sleep)
    with pytest.raises(SetupError, match="when the clock is used as the seed"):
        check(imitated_problem(generate, "srand(time(0));"), answering(Run("1")))


def test_a_generator_that_loops_on_some_seeds_costs_one_timeout_and_no_failure():
    stopped_seeds = []

    def generate(seed):
        if seed % 5:
            return Run("7 " * (10 - seed % 5) + "end\n")
        stopped_seeds.append(seed)
        return Run("", seconds=10, stopped="time")

    with pytest.raises(SetupError, match=r"seed 5: generator\.c failed. Too slow"):
        check(imitated_problem(generate), answering(Run("1")))

    stopped_seeds.clear()
    problem = imitated_problem(generate)
    wrong = answering(Run("2"))
    report = build_report(problem, wrong, check(problem, wrong))
    assert (report.verdict, report.input) == (Verdict.WRONG, "7 7 7 7 7 7 end\n")
    assert stopped_seeds == [5]
    assert "could not be tried. generator.c, seed 5" in words_of(report)


@pytest.mark.parametrize(
    ("first_run", "verdict"),
    [(Run("2"), Verdict.WRONG), (Run("1", seconds=1.5), Verdict.SLOW)],
)
def test_a_failure_already_found_outlasts_a_busy_machine(first_run, verdict):
    runs = [first_run]

    def run(text, timeout):
        if not runs:
            raise SetupError("The machine is too busy.")
        return runs.pop()

    problem = imitated_problem(lambda seed: Run(f"{1000 - seed}\n"))
    outcome = check(replace(problem, seconds={"c": 1}), Program(run, language="c"))
    assert (outcome.trial.verdict, outcome.trial.text) == (verdict, "999\n")
    assert outcome.obstacles == ["The machine is too busy."]


def test_the_caller_hears_of_a_failure_before_it_is_shrunk():
    heard = []
    problem = imitated_problem(lambda seed: Run(f"{1000 - seed}\n"))
    outcome = check(problem, answering(Run("2")), on_failure=heard.append)
    assert [first.trial.text for first in heard] == ["999\n"]
    assert outcome.trial.text == "700\n"


def test_a_checker_decides_among_several_right_answers(tmp_path):
    checker = "import sys\nown, right = (float(open(f).read()) for f in sys.argv[2:])\n"
    checker += "if abs(own - right) > 0.1: sys.exit('too far')"
    folder = make_folder(tmp_path, TWO_FILES | {"checker.py": checker})
    assert check_folder(folder, RIGHT.replace("print(", "print(0.01 + ")).passed
    assert check_folder(folder, WRONG).headline == "Wrong answer, says checker.py: too far"


def test_a_strict_checker_never_sees_white_space_at_the_end_of_a_line(tmp_path):
    checker = "import sys\nexit(0 if all(open(f).read()[-1] > ' ' for f in sys.argv[2:]) else 2)"
    folder = make_folder(tmp_path, TWO_FILES | {"checker.py": checker})
    assert check_folder(folder, RIGHT + "\nprint(' ')").passed


def test_a_slow_program_is_told_that_it_was_not_given_every_random_input():
    problem = imitated_problem(lambda seed: Run(f"{seed}\n"))
    slow = answering(Run("1", seconds=2))
    report = build_report(problem, slow, check(problem, slow))
    assert report.headline == "No fault found in 11 inputs."
    assert "Random inputs left out to save time: 289." in report.notes


def test_memory_does_not_grow_with_the_number_of_inputs():
    def peak(count):
        texts = [Stored("", lambda i=i: f"{i}\n" + "7" * 100_000) for i in range(count)]
        trusted = Helper("correct", lambda text, timeout: Run("1"))
        problem = assemble(Sources([FixedInput(text) for text in texts]), trusted)
        tracemalloc.start()
        outcome = check(problem, answering(Run("1")))
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert outcome.right_count == count
        return most

    assert peak(200) < 2 * peak(10)


@pytest.mark.slow
def test_the_command_saves_takes_one_input_and_exits_2_for_the_folders_fault(tmp_path):
    folder = make_folder(tmp_path, TWO_FILES)
    (tmp_path / "mine.py").write_text(WRONG)
    arguments = "check", folder, "mine.py"
    assert cellbycell(*arguments, "--save", "in.txt", cwd=tmp_path).returncode == 1
    again = cellbycell(*arguments, "--input", "in.txt", cwd=tmp_path)
    assert again.stdout.startswith("Wrong answer: it printed 0, not -")
    (folder / "correct.py").write_text("1 / 0")
    broken = cellbycell(*arguments, cwd=tmp_path)
    assert (broken.returncode, broken.stdout) == (2, "")
    assert "seed 1: correct.py failed" in broken.stderr


@pytest.mark.slow
@pytest.mark.skipif(not which("c++"), reason="no c++ on PATH")
def test_a_clones_header_is_found_and_its_programs_are_cached(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    header = {"testlib.h": "#include <cstdio>\n#include <cstdlib>\n"}
    make_folder(tmp_path, header, "third_party/testlib")
    source = (
        '#include "testlib.h"\nint main(int, char** v) { printf("1\\n%d\\n", 3 - atoi(v[1])); }'
    )
    folder = make_folder(tmp_path, {"correct.py": RIGHT, "generator.cpp": source})
    assert check_folder(folder, WRONG).input == "1\n-1\n"
    assert any(file.is_file() for file in (tmp_path / "cache").rglob("*"))
    assert len(list(folder.iterdir())) == 2


@pytest.mark.skipif(not which("c++"), reason="no c++ on PATH")
def test_a_header_that_the_folder_lacks_is_not_put_down_to_the_judge(tmp_path):
    folder = make_folder(tmp_path, {"correct.py": RIGHT, "generator.cpp": '#include "testlib.h"'})
    with pytest.raises(SetupError, match=r"(?s)in the problem's folder.*testlib\.h") as raised:
        check_folder(folder, RIGHT)
    assert "judge" not in str(raised.value).splitlines()[0]
