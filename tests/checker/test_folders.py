"""A problem as a folder. The problem here is the largest sum of a run of neighbouring numbers."""

import tracemalloc
from argparse import Namespace
from shutil import which

import pytest

from cellbycell.checker import showing, shrinking
from cellbycell.checker.folders import generated
from cellbycell.checker.judging import Verdict
from cellbycell.checker.problem import Input
from cellbycell.checker.runners.program import Program, Run
from cellbycell.checker.search import check
from cellbycell.checker.terminal import session
from cellbycell.errors import InputError
from tests.command import cellbycell

READ = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = READ + "print(max(sum(a[i:j + 1]) for j in range(n) for i in range(j + 1)))\n"
WRONG = RIGHT.replace("range(j + 1)", "range(j + 2)")  # the empty run counts
SEEDED = "import random, sys\nrandom.seed(sys.argv[1])\n"
NUMBERS = "print(n)\nprint(*[random.randint(-90, 20) for _ in range(n)])\n"
GENERATOR = f"{SEEDED}n = random.randint(1, 9)\n{NUMBERS}"
VALIDATOR = READ + "exit(0 if 2 <= n == len(a) and min(a) >= -90 else 3)\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(generated, "SEEDS", 24)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def making(**files):
        (path := tmp_path / "문제 1").mkdir()
        for name, text in ({"correct_py": RIGHT, "generator_py": GENERATOR} | files).items():
            if text is not None:
                (path / ".".join(name.rsplit("_", 1))).write_bytes(text.encode())
        return path

    return making


def checked(path, code):
    with session(Namespace(problem=str(path), input=None, timeout=None), len) as checking:
        return checking((code, "py"))


def test_two_files_are_enough_and_the_folder_is_left_alone(folder):
    path = folder()
    report = checked(path, RIGHT)
    assert report.headline == "No fault found in 24 inputs."
    assert "no sandbox" in report.notes[-1]
    assert {file.name for file in path.iterdir()} == {"correct.py", "generator.py"}


def test_a_generators_choices_shrink_to_the_same_smallest_input_every_time(folder):
    path = folder(
        generator_py=GENERATOR.replace("(-90, 20)", "(0, 99) * -1").replace("(1, 9)", "(1, 60)")
    )
    first, second = (checked(path, WRONG) for _ in range(2))
    assert (first.verdict, first.input) == (Verdict.WRONG, "1\n-1\n")
    assert showing.text(first) == showing.text(second)


def test_numbers_are_lowered_only_as_far_as_the_validator_allows(folder):
    big = "\ufeff6 \r\n-70 -80 -15 -33 -9 -41 \r\n\r\n"
    path = folder(generator_py=None, validator_py=VALIDATOR, big_in=big)
    assert checked(path, WRONG).input == "2\n-1 -1\n"


def test_a_number_that_cannot_reach_0_does_not_keep_the_others_at_1(folder):
    validator = READ + "exit(0 if n == len(a) == 4 else 3)"
    path = folder(generator_py=None, validator_py=validator, big_in="4\n5 6 7 8\n")
    assert checked(path, READ + "print(max(a))").input == "4\n0 0 1 1\n"


def test_without_a_validator_no_input_is_made_up(folder):
    assert checked(folder(generator_py=None, big_in="2\n-70 -80\n"), WRONG).input == "2\n-70 -80\n"


@pytest.mark.parametrize(
    ("start", "small"),
    [
        ("3 4 9\n5 6 7 8\n1 2 77 4\n9 9 9 9\n", "1 1 0\n50\n"),
        ("3\n5 6 7\n1 77 2\n9 9 9\n", "1\n50\n"),
    ],
)
def test_a_grid_loses_rows_and_columns(start, small):
    found = [start]

    def fails(text):
        head, *rows = (list(map(int, line.split())) for line in text.splitlines())
        width = head[1] if len(head) > 1 else head[0]
        legal = head[0] == len(rows) and {len(row) for row in rows} == {width}
        found.extend(
            [text]
            if (
                failed := legal
                and shrinking.size(text) < shrinking.size(found[-1])
                and max(map(max, rows)) >= 50
            )
            else []
        )
        return failed

    shrinking.by_numbers(start, fails)
    assert found[-1] == small


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"generator_py": GENERATOR + "assert sys.argv[1] != '7'"}, "seed 7: generator.py failed"),
        ({"correct_py": "1 / 0"}, r"(?s)seed 1: correct.py failed.*ZeroDivisionError.*Input"),
        ({"correct_py": "print("}, "correct.py failed"),
        ({"checker_py": "1 / 0"}, "seed 1: checker.py failed"),
        ({"checker_py": "exit(3)"}, "seed 1: checker.py failed"),
        ({"validator_py": "exit(3)"}, "seed 1: validator.py refuses"),
        ({"generator_py": "print('1\\n5')"}, "generator.py ignores its seed"),
        ({"generator_py": f"import random\nn = 9\n{NUMBERS}"}, "generator.py ignores its seed"),
        ({"generator_py": ""}, "printed nothing"),
        ({"generator_py": None}, "no generator"),
        ({"correct_py": None}, "no trusted program"),
        ({"correct_py": None, "correct_rs": ""}, "correct.rs is in a language"),
        ({"a_in": "1\n5\n", "a_out": "6\n"}, "a.in: correct.py disagrees with a.out"),
        ({"metadata_yaml": "timeLimitMs: soon"}, "metadata.yaml cannot be read"),
    ],
)
def test_a_fault_of_the_folder_is_never_the_readers(folder, files, said):
    with pytest.raises(InputError, match=said):
        checked(folder(**files), RIGHT)


def test_a_checker_decides_among_several_right_answers(folder):
    checker = "import sys\nown, right = (float(open(f).read()) for f in sys.argv[2:])\n"
    path = folder(checker_py=checker + "if abs(own - right) > 0.1: sys.exit('too far')")
    assert checked(path, RIGHT.replace("print(", "print(0.01 + ")).passed
    assert checked(path, WRONG).headline == "Wrong answer, says checker.py: too far"


def test_a_strict_checker_never_sees_white_space_at_the_end_of_a_line(folder):
    checker = (
        "import sys\nexit(0 if all(open(f).read()[-1].isdigit() for f in sys.argv[2:]) else 2)"
    )
    path = folder(checker_py=checker)
    assert checked(path, RIGHT + "\nprint(' ')").passed


def test_the_limits_are_those_of_the_metadata(folder):
    path = folder(metadata_yaml="title: 연속합\ntimeLimitMs: 500\nmemoryLimitMb: 32\n")
    assert "allows 3.5 s" in checked(path, RIGHT).notes[0]
    assert checked(path, RIGHT + "held = b'x' * 80 * 2**20").verdict is Verdict.MEMORY


def test_printed_grids_show_where_the_runs_part(folder):
    prints = "import sys\nfor k in range(3):\n    print(k, 0, f'\\n0 {%s}\\n', file=sys.stderr)\n"
    path = folder(correct_py=RIGHT + prints % "k")
    report = checked(path, WRONG + prints % "min(k, 1) * 7")
    assert report.where == "First difference: step 1, row 1, column 1. Yours is 7; it should be 1."
    assert report.sketch[2].split() == ["0", "[7]", "0", "[1]"]
    assert report.picture.view({}).state["step"] == 1
    assert report.suspects == []
    assert "both programs" in checked(path, WRONG).remarks[0]


def test_a_slow_program_is_not_given_every_random_input():
    inputs = [Input("random", lambda i=i: f"{i}\n") for i in range(300)]
    parts = generated.Parts(generated.Helper("correct", lambda *_: Run("1")), [], inputs)
    outcome = check(parts.problem(), Program(lambda text, timeout: Run("1", seconds=2)))
    assert (outcome.trial.verdict, outcome.passed) == (Verdict.PASSED, 11)


def test_memory_does_not_grow_with_the_number_of_inputs():
    def peak(count):
        def helper(text, timeout):
            return Run("1")

        inputs = [Input("fixed", lambda i=i: f"{i}\n" + "7" * 100_000) for i in range(count)]
        parts = generated.Parts(generated.Helper("correct", helper), [], inputs)
        tracemalloc.start()
        outcome = check(parts.problem(), Program(lambda text, timeout: Run("1")))
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert outcome.passed == count
        return most

    assert peak(200) < 2 * peak(10)


@pytest.mark.slow
def test_the_command_saves_takes_one_input_and_exits_2_for_the_folders_fault(folder, tmp_path):
    path = folder()
    (tmp_path / "mine.py").write_text(WRONG)
    arguments = "check", path, "mine.py"
    assert cellbycell(*arguments, "--save", "in.txt", cwd=tmp_path).returncode == 1
    again = cellbycell(*arguments, "--input", "in.txt", cwd=tmp_path)
    assert again.stdout.startswith("Wrong answer: it printed 0, not -")
    (path / "correct.py").write_text("1 / 0")
    broken = cellbycell(*arguments, cwd=tmp_path)
    assert (broken.returncode, broken.stdout) == (2, "")
    assert "seed 1: correct.py failed" in broken.stderr


@pytest.mark.slow
@pytest.mark.skipif(not which("c++"), reason="no c++ on PATH")
def test_a_clones_header_is_found_and_its_programs_are_cached(folder, tmp_path):
    (header := tmp_path / "third_party" / "testlib").mkdir(parents=True)
    (header / "testlib.h").write_text("#include <cstdio>\n#include <cstdlib>\n")
    source = (
        '#include "testlib.h"\nint main(int, char** v) { printf("1\\n%d\\n", 3 - atoi(v[1])); }'
    )
    path = folder(generator_py=None, generator_cpp=source)
    assert checked(path, WRONG).input == "1\n-1\n"
    assert any(file.is_file() for file in (tmp_path / "cache").rglob("*"))
    assert len(list(path.iterdir())) == 2
