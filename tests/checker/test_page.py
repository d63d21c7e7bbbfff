"""The checker as the web page uses it."""

import subprocess
import sys
from pathlib import Path

import pytest

import cellbycell
from cellbycell import problems
from cellbycell.checker import page, showing
from cellbycell.checker.book_problems import load_problem
from cellbycell.checker.judging import Verdict
from cellbycell.checker.report import build_report
from cellbycell.checker.runners.program import Program, Run
from cellbycell.checker.search import check
from cellbycell.problems import FOLDERS, submission
from tests.checker.limits import assert_within_limits

RIGHT = "input()\nprint(max(map(int, input().split())))"
WRONG = "input()\nprint(max(0, *map(int, input().split())))"
GENERATOR = """import random, sys
random.seed(sys.argv[1])
n = random.randint(1, 5)
print(n)
print(*[random.randint(-9, 9) for _ in range(n)])"""


@pytest.mark.parametrize(
    ("code", "verdict", "detail"),
    [
        ("while True: print(1000 * '1')", Verdict.FLOOD, "was stopped"),
        ("def f(): f()\nf()", Verdict.UNJUDGED, "400"),
        ("import not_here", Verdict.UNJUDGED, "not_here"),
        ("print 1", Verdict.REFUSED, "Python 2"),
        ("\n1 / 0", Verdict.CRASH, "Crash at line 2: ZeroDivisionError"),
    ],
)
def test_trouble_gets_a_verdict(code, verdict, detail):
    report = page.check("polyomino", code, len)
    assert report.verdict is verdict
    assert detail in showing.text(report)


def test_what_the_page_can_run_is_judged_and_the_rest_is_no_pass():
    problem = load_problem("polyomino")

    def report(answer):
        def run(text, timeout):
            return Run("", page_limit="Too wide.") if "92" in text else Run(answer(text))

        program = Program(run, timed=False)
        return build_report(problem, program, check(problem, program))

    right = report(problem.expected)
    assert (right.verdict, right.remarks) == (Verdict.UNJUDGED, ["Too wide."])
    assert right.headline.startswith("This page cannot run every input. Right so far: 2")
    late = report(lambda text: "0" if text == "1\n100\n" else problem.expected(text))
    assert late.verdict is Verdict.WRONG


def test_a_pass_says_nothing_of_time_and_every_run_is_announced():
    announced = []
    report = page.check("polyomino", submission("polyomino"), announced.append)
    assert (report.passed, report.picture, report.notes) == (True, None, [])
    assert f"in {len(announced)} inputs" in report.headline


def test_a_mistake_comes_with_its_section_and_picture_and_no_clue():
    report = page.check("chocolate", "for n in [*open(0)][1:]: print(3 * int(n) - 2)", len)
    assert report.section.notebook == "02_mint_chocolate.ipynb"
    assert "cell 5" in report.picture.view({}).caption
    assert "Clue" not in showing.text(report)


def test_a_run_that_the_page_ended():
    assert page.stopped("chocolate", page.Started("1\n5\n"), 4).verdict is Verdict.SLOW
    assert page.stopped(None, page.Started("1\n5\n"), 4).verdict is Verdict.SLOW
    assert page.stopped("chocolate", page.Started("1\n5\n"), None).verdict is Verdict.UNJUDGED


def test_my_own_problem():
    assert page.check_own(RIGHT, RIGHT, GENERATOR, len).passed
    assert page.check_own(WRONG, RIGHT, GENERATOR, len).input.split()[0] == "1"
    started = []
    broken = page.check_own(RIGHT, "1 / 0", GENERATOR, started.append)
    assert broken.verdict is Verdict.UNJUDGED
    assert "seed 1: The trusted program failed" in broken.headline
    assert page.stopped(None, started[-1], 10).headline.startswith("The trusted program")


def test_my_own_inputs_reach_the_programs_as_the_generator_wrote_them():
    generator = "import sys\nprint(sys.argv[1] + ' ')\nprint()"
    trusted = "line = input()\ninput()\nprint(len(line))"
    assert page.check_own(trusted, trusted, generator, len).passed
    trimming = trusted.replace("len(line)", "len(line.strip())")
    assert page.check_own(trimming, trusted, generator, len).verdict is Verdict.WRONG


def test_what_the_trusted_program_sets_does_not_make_a_wrong_program_right():
    dividing = "from decimal import *\n{}\nprint(Decimal(10**40 + int(input())) * 3)"
    trusted = dividing.format("getcontext().prec = 50")
    report = page.check_own(dividing.format(""), trusted, "import sys\nprint(sys.argv[1])", len)
    assert not report.passed


def test_a_failure_is_handed_over_before_it_is_shrunk():
    events = []
    page.check_own(WRONG, RIGHT, GENERATOR, events.append, events.append)
    (place,) = (at for at, event in enumerate(events) if not isinstance(event, page.Started))
    assert events[place].verdict is Verdict.WRONG
    assert events[place + 1 :]


def test_the_checklist_shows_and_draws_the_query_that_failed():
    ((_, text),) = load_problem("chocolate").checklist
    queries = text.split()[1:]
    answers = problems.judge("chocolate").solve(text).split()
    place = queries.index("9999")
    report = page.compare(
        "chocolate", ["\n".join([*answers[:place], "777", *answers[place + 1 :]])]
    )
    for (_, lines), shown in zip(report.listings, ("9999", answers[place], "777"), strict=True):
        assert any(shown in line for line in lines)
    assert "9,999" in report.picture.view({}).caption.replace("9999", "9,999")


@pytest.mark.parametrize("name", FOLDERS)
def test_the_checklist_passes_only_when_all_of_it_is_done(name):
    texts = [text for _, text in load_problem(name).checklist]
    for text in texts:
        assert_within_limits(name, text)
    right = [" " + problems.judge(name).solve(text).replace("\n", " \r\n") for text in texts]
    assert page.compare(name, right).passed
    assert page.compare(name, ["", *right[1:]]).verdict is Verdict.UNJUDGED
    assert page.compare(name, [*right[:-1], f"debug\n{right[-1]}"]).verdict is Verdict.EXTRA
    wrong = page.compare(name, [*right[:-1], "-1"])
    assert wrong.verdict is Verdict.WRONG
    assert wrong.picture.view({}).state is not None


@pytest.mark.slow
def test_it_needs_only_the_standard_library():
    code = (
        "from cellbycell.checker import showing, page\n"
        f"for name in {list(FOLDERS)}: page.check(name, 'print(1)', len).picture.view({{}})"
    )
    source = Path(cellbycell.__file__).parents[1]
    subprocess.run([sys.executable, "-S", "-E", "-c", code], cwd=source, check=True)
