"""A folder's limits and its way of comparing: its own, or those of testcase.ac."""

import pytest

from cellbycell.checker.folders import reading
from cellbycell.checker.judging import Verdict
from cellbycell.errors import SetupError
from tests.checker.own_problem import READ, RIGHT, TWO_FILES, check_folder, make_folder, words_of

MB = 2**20
LIMITS = "title: 연속합\ntimeLimitMs: 500\nmemoryLimitMb: 32\n"
BAEKJOON_LINK = "externalLink: https://www.acmicpc.net/problem/1912\n"
KOI_LINK = "externalLink: https://koi.or.kr/koi/2019/1/\n"
WITH_ALLOWANCES = {"cpp": (0.5, 32), "py": (3.5, 96), "java": (2, 80), "js": (3.5, 64)}
WITHOUT = dict.fromkeys(WITH_ALLOWANCES, (0.5, 32))


@pytest.mark.parametrize(
    ("place", "files", "limits"),
    [
        ("own", {"metadata.yaml": LIMITS}, WITH_ALLOWANCES),
        ("own", {"Metadata.yml": LIMITS.replace("Mb", "MB")}, WITH_ALLOWANCES),
        ("own", {"metadata.yaml": LIMITS.encode("utf-16")}, WITH_ALLOWANCES),
        ("testcase/boj/1912", {"metadata.yaml": LIMITS}, WITH_ALLOWANCES),
        ("testcase/koi/2019/1/elem/1", {"metadata.yaml": LIMITS}, WITHOUT),
        ("copied", {"metadata.yaml": LIMITS + KOI_LINK}, WITHOUT),
        ("testcase/boj/1912", {}, {"cpp": (2, 256), "py": (8, 544)}),
        ("boj/1912", {}, {}),
    ],
)
def test_each_language_has_its_limits(tmp_path, place, files, limits):
    with reading.problem(make_folder(tmp_path, TWO_FILES | files, place)) as problem:
        assert bool(problem.seconds) == bool(problem.memory) == bool(limits)
        for language, (seconds, megabytes) in limits.items():
            assert (problem.seconds[language], problem.memory[language]) == (
                seconds,
                megabytes * MB,
            )


def test_the_limits_decide_the_verdict(tmp_path):
    files = {"correct.py": RIGHT, "1.in": "1\n5\n", "metadata.yaml": LIMITS}
    folder = make_folder(tmp_path, files)
    assert "allows 3.5 s" in check_folder(folder, RIGHT + "held = b'x' * 64 * 2**20").notes[0]
    assert check_folder(folder, RIGHT + "held = b'x' * 100 * 2**20").verdict is Verdict.MEMORY


@pytest.mark.parametrize(
    ("metadata", "message"),
    [
        ("timeLimitMs: soon", "timeLimitMs must be a number"),
        ("timeLimitMs: 1,000", "timeLimitMs must be a number"),
        ("memoryLimitMb: -1", "memoryLimitMb must be a number"),
        ("tolerance: .nan", "tolerance must be a number"),
        ("isSpecialJudge: 'false'", "isSpecialJudge must be true or false"),
        ("codes: cpp14", "codes must give a language"),
        ("timeLimitMs=1000", "Write each setting like this"),
        ("title: [", "expected"),
    ],
)
def test_a_setting_that_cannot_be_read_is_named(tmp_path, metadata, message):
    with pytest.raises(SetupError, match=f"(?s)metadata.yaml cannot be read.*{message}"):
        check_folder(make_folder(tmp_path, TWO_FILES | {"metadata.yaml": metadata}), RIGHT)


def test_an_unknown_setting_is_named(tmp_path):
    files = {"1.in": "1\n5\n", "1.out": "5", "metadata.yaml": "title: a\ntimeLimit: 1"}
    report = check_folder(make_folder(tmp_path, files), RIGHT)
    assert "Unknown settings, which were ignored: timeLimit." in report.notes


def test_codes_gives_a_file_its_dialect(tmp_path):
    folder = make_folder(tmp_path, TWO_FILES | {"metadata.yaml": "codes:\n  old.cpp: cpp14"})
    with reading.problem(folder) as problem:
        assert problem.dialects == {folder.resolve() / "old.cpp": "cpp14"}


def test_a_problem_with_no_input_is_run_once(tmp_path):
    files = {"correct.py": "print('Hello')", "metadata.yaml": "outputOnly: true"}
    folder = make_folder(tmp_path, files)
    assert check_folder(folder, "print('Hello')").headline == "No fault found in 1 input."
    assert check_folder(folder, "print('hello')").verdict is Verdict.WRONG


@pytest.mark.parametrize(
    ("place", "metadata", "passes"),
    [("own", "", True), ("testcase/boj/2438", "", False), ("copied", BAEKJOON_LINK, False)],
)
def test_a_padded_picture_fails_only_by_testcase_acs_rule(tmp_path, place, metadata, passes):
    files = {"correct.py": "print('*\\n**\\n***')", "1.in": "3\n", "metadata.yaml": metadata}
    report = check_folder(make_folder(tmp_path, files, place), "print('*  \\n** \\n***')")
    assert report.passed == passes
    assert ("white space at the end of line 1" in report.headline) != passes
    assert ("those of testcase.ac" in words_of(report)) != passes


def test_an_answer_file_need_not_have_the_trusted_programs_padding(tmp_path):
    padded = "print('*  \\n** \\n***')"
    files = {"correct.py": padded, "1.in": "3\n", "1.out": "*\n**\n***\n"}
    assert check_folder(make_folder(tmp_path, files, "testcase/boj/2438"), padded).passed


MEAN = READ + "print(sum(a) / n)"
MEAN_IN_ANOTHER_ORDER = READ + "print(sum(x / n for x in a))"


def test_last_digits_alone_are_no_wrong_answer_and_no_pass(tmp_path):
    folder = make_folder(tmp_path, TWO_FILES | {"correct.py": MEAN})
    report = check_folder(folder, MEAN_IN_ANOTHER_ORDER)
    assert report.headline.startswith("Only the last digits differ")
    assert report.exit_status == 2
    assert "No other difference was found in 24 inputs." in report.remarks
    assert '"tolerance: 1e-6"' in words_of(report)

    (folder / "metadata.yaml").write_text("tolerance: 1e-6\nisSpecialJudge: true")
    assert check_folder(folder, MEAN_IN_ANOTHER_ORDER).passed
    assert check_folder(folder, MEAN.replace("/ n", "/ n + 1e-3")).verdict is Verdict.WRONG


def test_the_search_goes_on_past_last_digits_to_a_real_difference(tmp_path):
    files = {"correct.py": MEAN, "1.in": "3\n0 0 1\n", "2.in": "2\n-1 -2\n"}
    report = check_folder(make_folder(tmp_path, files), READ + "print(f'{abs(sum(a)) / n:.9f}')")
    assert report.headline == "Wrong answer: it printed 1.500000000, not -1.5."


@pytest.mark.parametrize(
    ("others", "verdict"), [({}, Verdict.WRONG), ({"2.in": "2\n1 2\n"}, Verdict.ROUNDING)]
)
def test_a_point_and_a_zero_are_wrong_where_answers_are_integers(tmp_path, others, verdict):
    files = {"correct.py": READ + "print(f'{sum(a) / n:g}')", "1.in": "2\n1 3\n"} | others
    assert check_folder(make_folder(tmp_path, files), MEAN).verdict is verdict


def test_testcase_ac_wants_every_digit_unless_its_folder_has_a_checker(tmp_path):
    folder = make_folder(tmp_path, TWO_FILES | {"correct.py": MEAN}, "testcase/boj/1")
    assert check_folder(folder, MEAN_IN_ANOTHER_ORDER).verdict is Verdict.WRONG
