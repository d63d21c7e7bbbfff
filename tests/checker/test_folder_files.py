"""Folders as people make them: every file is used, named, or plainly of no concern."""

import pytest

from cellbycell.checker.judging import Verdict
from cellbycell.errors import SetupError
from tests.checker.own_problem import GENERATOR, RIGHT, WRONG, check_folder, make_folder, words_of

EASY = {"correct.py": RIGHT, "easy.in": "1\n5\n"}  # WRONG is right on this input
HARD = "1\n-5\n"


@pytest.mark.parametrize(
    "name",
    [
        "BIG.IN",
        "testcases/2.in",
        "Tests/secret/group1/2.in",
        "input1.txt",
        "in_2.txt",
        "input/3.txt",
        "2.in.txt",
        "testcase_big.txt",
    ],
)
def test_an_input_is_found_under_its_usual_names(tmp_path, name):
    report = check_folder(make_folder(tmp_path, EASY | {name: HARD}), WRONG)
    assert report.input == HARD
    assert f"The input shown is from {name}." in report.notes


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Generator.py", GENERATOR),
        ("GENERATOR_2.PY", GENERATOR),
        ("SingleGen.py", "print('1\\n-5')"),
    ],
)
def test_a_programs_name_may_have_capitals(tmp_path, name, code):
    assert check_folder(make_folder(tmp_path, EASY | {name: code}), WRONG).verdict is Verdict.WRONG


PAIRS = [
    ("1.in", "1.out"),
    ("1.in", "1.ans"),
    ("A.IN", "a.Out"),
    ("a.int.in", "a.int.out"),
    ("test/sample-1.in", "test/sample-1.out"),
    ("input1.txt", "output1.txt"),
    ("in/1.txt", "out/1.txt"),
    ("in/1.in", "out/1.out"),
    ("input/input01.txt", "output/output01.txt"),
    ("testcase1", "testcase1.ans"),
    ("testcase_1.in.txt", "testcase_1.out.txt"),
]


@pytest.mark.parametrize(("given", "answer"), PAIRS)
def test_an_input_and_its_answer_need_no_trusted_program(tmp_path, given, answer):
    report = check_folder(make_folder(tmp_path, {given: HARD, answer: "-5\n"}), WRONG)
    assert report.headline == "Wrong answer: it printed 0, not -5."
    assert f"the answer files were trusted. Inputs: {given}." in words_of(report)
    assert "Not used" not in words_of(report)


def test_names_that_differ_only_in_case_keep_their_own_answers(tmp_path):
    files = {"A.in": HARD, "A.out": "-5", "a.in": "1\n5\n", "a.out": "5"}
    assert check_folder(make_folder(tmp_path, files), RIGHT).passed


def test_two_answers_to_one_input_must_agree(tmp_path):
    folder = make_folder(tmp_path, {"1.in": HARD, "1.out": "-5", "2.in": HARD, "2.out": "-5\n"})
    assert check_folder(folder, RIGHT).passed
    (folder / "2.out").write_text("0")
    with pytest.raises(SetupError, match=r"1\.out disagrees with 2\.out"):
        check_folder(folder, RIGHT)


def test_an_input_that_is_a_broken_link_is_named(tmp_path):
    folder = make_folder(tmp_path, EASY)
    (folder / "2.in").symlink_to("moved.in")
    with pytest.raises(SetupError, match=r"2\.in cannot be read"):
        check_folder(folder, RIGHT)


def test_a_singlegens_answer_tests_the_trusted_program(tmp_path):
    files = EASY | {"singlegen.py": "print('1\\n7')", "singlegen.py.out": "8"}
    with pytest.raises(SetupError, match=r"disagrees with singlegen\.py\.out"):
        check_folder(make_folder(tmp_path, files), RIGHT)


def test_without_a_trusted_program_what_cannot_be_judged_is_named(tmp_path):
    files = {"1.in": HARD, "1.out": "-5", "2.in": "1\n3\n", "generator.py": GENERATOR}
    folder = make_folder(tmp_path, files)
    report = check_folder(folder, RIGHT)
    assert report.headline == "No fault found in 1 input."
    assert "Not used: 2.in, generator.py." in report.notes
    with pytest.raises(SetupError, match="no answer to this input"):
        check_folder(folder, RIGHT, input_file=str(folder / "2.in"))


@pytest.mark.parametrize(
    "name",
    [
        "._1.in",
        ".1.in.swp",
        "1.in~",
        "#1.in#",
        "1.in.bak",
        "1.in\uf03aZone.Identifier",  # how Windows itself writes the colon
        "generator.h",
        "generator.exe",
        "a.out",
        "correct",
        "description.md",
        "mine.py",
        "rejected_1.py",
        ".ipynb_checkpoints/1-checkpoint.in",
        "__MACOSX/._1.in",
        "tests/.DS_Store",
    ],
)
def test_litter_is_neither_read_nor_named(tmp_path, name):
    report = check_folder(make_folder(tmp_path, EASY | {name: b"\x00\xff"}), RIGHT)
    assert report.headline == "No fault found in 1 input."
    assert "Not used" not in words_of(report)


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("gen.py", "gen.py"),
        ("random_gen.cpp", "random_gen.cpp"),
        ("checker_old.py", "checker_old.py"),
        ("singlegen.rs", "singlegen.rs"),
        ("big.txt", "big.txt"),
        ("lonely.out", "lonely.out"),
        ("testcase1.ans", "testcase1.ans"),
        ("metadata.json", "metadata.json"),
        ("make_input.py", "make_input.py"),
        ("random_tests.py", "random_tests.py"),
        ("old/1.in", "old/"),
        ("more/group1/1.in", "more/"),
        ("tools/generator.py", "tools/"),
    ],
)
def test_what_may_have_been_meant_for_the_checker_is_named(tmp_path, name, named):
    report = check_folder(make_folder(tmp_path, EASY | {name: "?"}), RIGHT)
    assert report.headline == "No fault found in 1 input."
    assert f"Not used: {named}." in report.notes


@pytest.mark.parametrize(
    ("real", "spare"),
    [
        ("correct.py", "correct-Copy1.py"),
        ("correct.py", "correct (1).py"),
        ("correct.py", "correct - 복사본.py"),
        ("correct_9.py", "correct_9-Copy1.py"),
        ("correct_9.py", "correct.rs"),
    ],
)
def test_a_spare_copy_is_not_trusted(tmp_path, real, spare):
    report = check_folder(make_folder(tmp_path, {real: RIGHT, spare: WRONG, "1.in": HARD}), RIGHT)
    assert report.passed
    assert f"Trusted program: {real}. Inputs: 1.in. Not used: {spare}." in words_of(report)
