"""Programs that run inside this interpreter, as they do in the page."""

import decimal
import math
import sys

import pytest

from cellbycell.checker.runners import interpreter
from cellbycell.checker.runners.interpreter import contained, execute
from cellbycell.checker.runners.program import MAX_STDOUT
from tests.web.leaks import LEAKS

LONG = "import bisect\nbisect.bisect(range(2**70), 5)"  # as 2**40 is in a browser


@pytest.mark.parametrize(("change", "look"), LEAKS.values(), ids=LEAKS)
def test_a_program_finds_nothing_that_another_changed(change, look):
    before = execute(look, "")
    assert (before.status, before.stderr) == (0, "")
    assert execute(f"{change}\n{look}", "").stdout != before.stdout
    assert execute(look, "").stdout == before.stdout


def test_a_seed_does_not_outlast_its_program():
    def draw_after_a_seed():
        execute("import random\nrandom.seed(1)", "")
        return execute("import random\nprint(random.random())", "").stdout

    assert draw_after_a_seed() != draw_after_a_seed()


def test_a_traced_program_leaves_the_checkers_own_modules_as_they_were():
    code = "import decimal, math\ndecimal.getcontext().prec = 3\nmath.pi = 3"
    assert contained(lambda names: exec(code, names), code).status == 0
    assert (decimal.getcontext().prec, round(math.pi, 2)) == (28, 3.14)


@pytest.mark.parametrize(
    ("code", "limit"),
    [
        (LONG, "32-bit"),
        ("\n[0] * 2**70", "32-bit"),
        ("def f():\n f()\nf()", "never ends"),
        ("\nimport not_here", "cannot import not_here"),
        ("\nimport sympy", "cannot import sympy"),
        ("import importlib\nimportlib.import_module('mpmath.libmp')", "cannot import mpmath"),
        ("\n2.0 ** 9999", ""),
        ("\n1 / 0", ""),
    ],
)
def test_a_limit_of_the_pages_is_told_apart_from_a_crash(monkeypatch, code, limit):
    pytest.importorskip("sympy")  # a cell may have imported it already
    monkeypatch.setattr(interpreter, "_IS_32_BIT", True)
    run = execute(code, "")
    assert (run.status, run.line, bool(run.page_limit)) == (1, 2, bool(limit))
    assert limit in run.page_limit
    assert "Error" in run.exception


def test_a_64_bit_python_has_no_such_limit():
    assert not execute(LONG, "").page_limit


def test_infinity_is_as_large_as_at_the_judge(monkeypatch):
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    assert execute("from sys import maxsize\nprint(maxsize > 10**18)", "").stdout == "True\n"


def test_the_book_cannot_be_imported_and_that_is_the_programs_fault():
    run = execute("def f():\n from cellbycell.polyomino import solve\nf()", "")
    assert (run.exception, run.page_limit) == (
        "ModuleNotFoundError: No module named 'cellbycell'",
        "",
    )


def test_a_generator_gets_its_seed():
    assert execute("import sys\nprint(sys.argv[1:])", "", arguments=["7"]).stdout == "['7']\n"


def test_output_has_the_same_limit_as_in_a_terminal():
    print_lines = "for _ in range({}): print('x' * 1023)"
    under = execute(print_lines.format(MAX_STDOUT // 1024), "")
    assert (len(under.stdout), under.stopped, under.status) == (MAX_STDOUT, None, 0)
    assert execute(print_lines.format(10**9), "").stopped == "output"


def test_no_amount_of_stderr_stops_a_program():
    code = "import sys\nfor _ in range(10_000): print('x' * 1023, file=sys.stderr)\nprint(7)"
    run = execute(code, "")
    assert (run.stdout, run.stopped, run.stderr_cut_at) == ("7\n", None, len(run.stderr))
