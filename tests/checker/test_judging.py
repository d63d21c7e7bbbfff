"""Verdicts on text, for a problem that supplies nothing but inputs and their outputs."""

from shutil import which

import pytest

from cellbycell.checker import page, queries, showing
from cellbycell.checker.book_problems import load_problem
from cellbycell.checker.catalogue import Section
from cellbycell.checker.judging import Verdict
from cellbycell.checker.problem import Input, Problem
from cellbycell.checker.report import Report, build_report
from cellbycell.checker.runners.building import build_program
from cellbycell.checker.runners.program import Program, Run, UndefinedBehaviour
from cellbycell.checker.search import check
from cellbycell.problems import submission


def report_on(expected, printed):
    problem = Problem([Input("fixed", lambda: "1\n")], lambda text: expected)
    program = Program(lambda text, timeout: Run(printed))
    return build_report(problem, program, check(problem, program))


@pytest.mark.parametrize(
    ("expected", "printed"),
    [
        ("YES\n", "YES"),
        ("", ""),
        ("", "\n"),
        ("1 2\n3\n", "1\n2 3 \r\n\r\n"),
        (" *\n**\n", " * \n**"),
    ],
)
def test_any_text_can_be_right(expected, printed):
    assert report_on(expected, printed).passed


@pytest.mark.parametrize(
    ("expected", "printed", "message"),
    [
        ("YES\n", "Yes\n", "it printed Yes, not YES."),
        ("", "0\n", "it goes on after the answer, on line 1."),
        ("1 2\n3 4\n", "1 2\n3 5\n", "line 2 has 3 5, not 3 4."),
        ("1\n2\n3\n", "1 2 4\n", "line 1 has 4, not 3."),
        ("1\n2\n3\n", "1\n2\n", "stops before line 3"),
        ("7 " * 50 + "8\n", "7 " * 50 + "9\n", "it printed 9, not 8."),
        (" *\n**\n", "*\n**\n", "not the spacing of line 1."),
        ("1\n", "", "it printed nothing."),
    ],
)
def test_the_first_difference_is_named(expected, printed, message):
    report = report_on(expected, printed)
    assert report.verdict is Verdict.WRONG
    assert message in report.headline


def test_what_a_program_prints_stays_text():
    report = report_on("1\n", "<script>x</script>\x1b[2J")
    html = showing.verdict_html(report) + showing.detail_html(report)
    assert "&lt;script&gt;" in html
    assert "<script" not in html
    assert "\x1b" not in html + showing.text(report)


@pytest.mark.parametrize(
    ("printed", "answer"),
    [("answer: 19", "19"), ("정답 = 19", "19"), ("#1 19", "19"), ("year 1\n0 1 2\n19\n", "19")],
)
def test_the_number_behind_a_label_is_judged(printed, answer):
    problem = load_problem("polyomino")
    assert problem.judge("", "19\n", Run(printed)).verdict is Verdict.PASSED
    assert problem.judge("", "20\n", Run(printed)).message == "Wrong answer: it printed 19, not 20."


@pytest.mark.parametrize(
    ("printing", "verdict"),
    [("print('answer:', ", Verdict.EXTRA), ("print(end=' ', *[", Verdict.PASSED)],
)
def test_a_label_is_no_pass_and_answers_on_one_line_are(printing, verdict):
    code = submission("polyomino").replace("print(", printing)
    code = code.replace("% MODULUS)\n\n", "% MODULUS])\n\n") if "[" in printing else code
    assert page.check("polyomino", code, len).verdict is verdict


def test_the_query_that_failed_is_drawn_and_listed_wherever_it_stands():
    problem = load_problem("chocolate")
    text = queries.write(list(range(1001, 1061)))
    answers = problem.expected(text).split()
    answers[29] = "777777"
    program = Program(lambda text, timeout: Run("\n".join(answers)))
    report = build_report(problem, program, check(problem, program, only=text))
    given, expected, printed = (listing.lines for listing in report.listings)
    right = problem.expected(queries.write([1030])).strip()
    assert ("1030" in given, right in expected, "777777" in printed) == (True, True, True)
    assert right in report.picture.view({}).caption.replace(",", "")


@pytest.mark.parametrize("run", [Run(""), Run("", status=3)], ids=["silence", "a crash"])
def test_only_a_wrong_answer_gets_a_clue(run):
    outcome = check(load_problem("polyomino"), Program(lambda text, timeout: run))
    assert outcome.trial.verdict.is_fault
    assert outcome.clue == ""


def test_undefined_behaviour_is_not_claimed_as_the_cause_of_a_crash():
    problem = Problem([Input("fixed", lambda: "1\n")], lambda text: "1\n")
    program = Program(
        lambda text, timeout: Run("", status=3),
        source="hash *= 31;\nexit(3);",
        find_undefined=lambda text, timeout: UndefinedBehaviour("It overflows.", 1),
    )
    report = build_report(problem, program, check(problem, program))
    assert (report.where, report.lines) == ("It overflows.", [1])
    assert "may have another cause" in report.remarks[0]


def test_in_jupyter_a_section_is_linked_if_its_notebook_is_there(tmp_path):
    section = Section("02_mint.ipynb", "take-differences", "Take differences")
    report = Report(Verdict.WRONG, "Wrong answer", remarks=["A known mistake."], section=section)
    assert "<a " not in showing.detail_html(report, tmp_path)
    assert "in 02_mint.ipynb" in showing.detail_html(report, tmp_path)
    (tmp_path / "02_mint.ipynb").touch()
    link = '<a href="02_mint.ipynb#cell-id=take-differences">Take differences</a>'
    assert link in showing.detail_html(report, tmp_path)


def test_a_windows_crash_is_named():
    trial = load_problem("polyomino").judge("", "1\n", Run("", "", 0xC00000FD))
    assert trial.message == "Crash: STACK_OVERFLOW"


def test_a_program_that_splits_on_one_space_is_told_that_its_answers_were_right():
    code = submission("tycoon").replace(
        "read().split()", "read().strip().replace('\\n', ' ').split(' ')"
    )
    report = page.check("tycoon", code, len)
    assert not report.passed
    assert report.headline.startswith(
        "Right answers, but not when the input's lines end with a space"
    )
    assert " \n" in report.input


@pytest.mark.slow
@pytest.mark.skipif(not which("c++"), reason="no c++ on PATH")
def test_undefined_behaviour_behind_right_answers_is_a_fault_with_its_line_and_a_small_input():
    code = """#include <cstdio>
    int a[99] = {0, 1, 2, 6, 19}, spare[9];
    int main() {
        long long b[101] = {0, 1, 2, 6, 19};
        for (int i = 5; i <= 100; i++) b[i] = (5 * b[i-1] - 7 * b[i-2] + 4 * b[i-3] + 70000000) % 10000000;
        int count, n;
        scanf("%d", &count);
        while (count-- && scanf("%d", &n)) {
            a[n] = 1;
            printf("%lld\\n", b[n]);
        }
    }"""  # noqa: E501
    problem = load_problem("polyomino")
    with build_program((code, "cpp")) as program:
        report = build_report(problem, program, check(problem, program))
    assert (report.verdict, report.lines, report.input) == (Verdict.UNDEFINED, [9], "1\n99\n")
