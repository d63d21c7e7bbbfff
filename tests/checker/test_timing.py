"""Verdicts on time. The programs here report a made-up time, so that no test is timed."""

import pytest

from cellbycell import problems
from cellbycell.checker import report, showing
from cellbycell.checker.book_problems import load_problem
from cellbycell.checker.judging import Verdict
from cellbycell.checker.runners.program import Program, Run
from cellbycell.checker.search import check


def checked(name, language, cost):
    """The outcome, its report, and the seconds that all the runs would have taken."""
    problem, spent = load_problem(name), []

    def run(text, timeout):
        seconds = cost(problem.catalogue.read(text))
        spent.append(min(seconds, timeout))
        if seconds > timeout:
            return Run("", seconds=timeout, stopped="time")
        return Run(problems.judge(name).solve(text), seconds=seconds)

    program = Program(run, language=language)
    outcome = check(problem, program)
    said = showing.text(report.build_report(problem, program, outcome))
    return outcome, " ".join(said.split()), sum(spent)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "opening", "limit"),
    [
        ("py", "No fault found", "allows 5 s"),
        (None, "No fault found", ""),
        ("java", "Right answers, but over the time limit", "allows 3 s"),
        ("cpp", "Right answers, but over the time limit", "allows 1 s"),
    ],
)
def test_each_language_has_the_judges_own_limit(language, opening, limit):
    outcome, said, _ = checked("chocolate", language, lambda queries: len(queries) * 4e-5)
    assert said.startswith(opening)
    assert limit in said
    assert "took 4.00 s of CPU time" in said
    assert outcome.trial.verdict is (Verdict.PASSED if "No fault" in said else Verdict.SLOW)


def test_right_answers_over_the_memory_limit_do_not_pass():
    problem = load_problem("rain")
    program = Program(
        lambda text, _: Run(problem.expected(text), memory=1100 * 2**20), language="c"
    )
    said = report.build_report(problem, program, check(problem, program))
    assert said.verdict is Verdict.MEMORY
    assert said.headline.startswith("Right answers, but over the memory limit of 1,024 MB")


@pytest.mark.slow
def test_moving_one_cell_at_a_time_is_timed_on_a_move_that_goes_somewhere():
    def cost(puzzle):
        n = len(puzzle[0])
        return n * n * sum(p % n for _, p in puzzle[1]) * 1.9 / (2500 * 4900)

    _, said, _ = checked("rain", "py", cost)
    assert said.startswith("Right answers, but over the time limit of 1 s.")
    assert "took 1.90 s" in said


@pytest.mark.parametrize(
    ("name", "cost"),
    [
        ("chocolate", lambda queries: sum(queries) * 1e-7),
        ("chocolate", lambda queries: len(queries) * 1e-3),
        ("chocolate", lambda queries: sum(n**0.5 for n in queries) * 3e-7),
        ("polyomino", lambda queries: 2.0 ** max(queries) * 1e-6),
    ],
)
def test_a_slow_verdict_comes_soon(name, cost):
    outcome, said, seconds = checked(name, "py", cost)
    assert outcome.trial.verdict is Verdict.SLOW
    assert seconds < 20
    assert len(said) < 1_000
