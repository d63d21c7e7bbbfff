"""What the page's Python does with a cell. No browser is needed: see asking.py."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest
import sympy

import cellbycell
from tests.web.leaks import LEAKS

pytestmark = pytest.mark.slow

SETUP = """import matplotlib.pyplot as plt
import sympy as sp
from cellbycell.chocolate import chapter
from cellbycell.notebook import explore, table
from cellbycell.sequences import guess
plt.style.use("cellbycell.book")"""
TERMS = "terms = [1, 4, 9, 16, 25, 36, 49]"
SUM = "k, n = sp.symbols('k n')\ntotal = sp.factor(sp.summation(2 * k, (k, 0, n)))"


class Ran(NamedTuple):
    answer: dict
    messages: list

    @property
    def parts(self):
        return [message["part"] for message in self.messages if "part" in message]

    @property
    def text(self):
        assert "error" not in self.answer, self.answer["error"]
        return "".join(part["text"] for part in self.parts).strip()

    @property
    def downloads(self):
        return [message["download"] for message in self.messages if "download" in message]


@contextmanager
def session():
    script = Path(__file__).with_name("asking.py")
    command = [sys.executable, "-S", "-P", script, Path(sympy.__file__).parents[1]]
    environment = {"PYTHONPATH": str(Path(cellbycell.__file__).parents[1])}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as python:

        def run(*cells, **more):
            """Run the last of these cells, below the setup and the others."""
            earlier = [[f"cell {at}", code] for at, code in enumerate([SETUP, *cells[:-1]])]
            given = {"key": "last", "code": cells[-1], "earlier": earlier, **more}
            print(json.dumps(["run", given, "en"]), file=python.stdin, flush=True)
            return Ran(*json.loads(python.stdout.readline()))

        yield run


@pytest.fixture(scope="module")
def run():
    with session() as run:
        yield run


def test_sympy_is_downloaded_only_for_a_cell_that_uses_it_and_after_the_rule_is_shown():
    hidden = "rule = guess(terms)\nformula = rule.formula\nlonger = formula + 1\nrule.formula"
    helper = "def check(formula):\n    return sp.expand(formula)\ncheck(sp.Integer(terms[0]))"
    above = [TERMS, SUM, hidden, helper, "from sympy import *\nsp.interpolate(terms, n)"]
    with session() as run:
        for code, shown in {
            "sum(terms)": "140",
            "rule.term(10)": "100",
            "for k in range(2):\n    print(k)": "0\n1",
            "n = 3\nprint([n * k for k in range(2)])": "[0, 3]",
        }.items():
            ran = run(*above, code)
            assert (ran.text, ran.downloads, ran.answer["failedCells"]) == (shown, [], [])
        ran = run(*above, "rule")
        order = [
            next(iter(each.get("part", each))) for each in ran.messages if "running" not in each
        ]
        assert (order[:2], order[-1], ran.downloads[0]) == (["board", "download"], "html", "sympy")
        assert run(*above, "print(longer)").text == "n**2 + 1"


@pytest.mark.parametrize(
    "cells",
    [
        [SUM, "print(total)"],
        [
            "values = []",
            SUM,
            "for i in range(3):\n    values.append(total.subs(n, i))",
            "print(values)",
        ],
        ["table = {}", SUM, "table[0] = total", "print(table)"],
        ["def fill(row):\n    row.append(sp.sqrt(8))", "row = []", "fill(row)", "print(row)"],
        ["row = []\ndef fill():\n    row.append(sp.sqrt(8))", "fill()", "print(row)"],
        ["def set_x():\n    global x\n    x = sp.sqrt(8)", "x = 1\nset_x()", "print(x)"],
        ["def twice():\n    return 2 * total", SUM, "print(twice())"],
        [SUM, "total += 1", "total = total + 1\nprint(total)"],
        ["M = sp.eye(2)", "M[0, 1] = 5\nM.row_swap(0, 1)", "print(M)"],
        ["from sympy import *", "print(sqrt(8))"],
        ["from mpmath import mp, sqrt\nmp.dps = 30", "print(sqrt(2))"],
        ["a = [1]\nb = a", "b.append(2)", "print(a)"],
        ["import random\nrandom.seed(3)", "random.random()", "print(random.random())"],
        ["import decimal\ndecimal.getcontext().prec = 3", "print(decimal.Decimal(1) / 3)"],
    ],
    ids=lambda cells: cells[-2][-30:],
)
def test_a_cell_prints_what_it_would_after_all_the_cells_above(run, cells, capsys):
    from cellbycell.checker.runners.isolation import run_and_undo

    run_and_undo(lambda names: exec("\n".join(["import sympy as sp", *cells]), names))
    assert run(*cells).text == capsys.readouterr().out.strip()


def test_a_sympy_step_that_the_cell_does_not_need_is_not_run(run):
    endless = "while sp.true: pass"
    changing = "def first(row):\n    row.sort()\n    return row[0]\nwhile first([sp.true]): pass"
    assert run(endless, changing, SUM, endless, "print(total)").text == "n*(n + 1)"


def test_a_slow_step_runs_once_until_it_or_text_above_it_changes(run, tmp_path):
    log = tmp_path / "log"
    slow = f"""import time
def work(row):
    time.sleep(0.03)
    open({str(log)!r}, "a").write("x")
    row.append(sp.factor(2 * sp.Symbol("k") + 2))
    return [len(row)]"""

    def runs_after(start, last="print(row, size)\nrow.clear()\nsize.clear()"):
        ran = run(slow, f"row = {start}", "size = work(row)", last)
        return ran.text, len(log.read_text())

    assert runs_after([7]) == ("[7, 2*(k + 1)] [2]", 1)
    assert runs_after([7]) == ("[7, 2*(k + 1)] [2]", 1)
    assert runs_after([7], "print(size)") == ("[2]", 1)
    assert runs_after([]) == ("[2*(k + 1)] [1]", 2)


@pytest.mark.parametrize(("change", "look"), LEAKS.values(), ids=LEAKS)
def test_a_cell_finds_nothing_that_an_earlier_run_changed(run, change, look):
    before = run(look).text
    assert run(change, look).text != before
    assert run(look).text == before


def test_outputs_come_in_order_and_a_mark_need_not_be_last(run):
    code = """from IPython.display import Markdown, Math, display
print("first")
chapter.exercise(1, -1)
display(Math("x^2"), Markdown("**bold**"), {3, 10, 200}, table(["<i>"], [[1]]))
print("last")
sp.sqrt(8)"""
    first, mark, math, bold, numbers, table, last, root = run(code).parts
    assert (first, last) == ({"text": "first\n"}, {"text": "last\n"})
    assert (mark["status"], mark["text"][:10]) == ("wrong", "Exercise 1")
    assert "<msup>" in math["html"] and "<msqrt>" in root["html"]
    assert "<strong>" in bold["html"] and "&lt;i&gt;" in table["html"]
    assert numbers == {"text": "{3, 10, 200}"}
    assert run("1 + 1;").parts == []


def test_a_formula_that_cannot_be_typeset_is_shown_as_text(run):
    code = r"""class Odd:
    def _repr_latex_(self): return r"$\nosuchcommand{x}$"
    def __repr__(self): return "odd"
Odd()"""
    assert run(code).text == "odd"


@pytest.mark.parametrize(
    ("code", "note"),
    [
        ("plt.plot([1])", "does not have matplotlib"),
        ("import numpy.linalg", "does not have numpy"),
        ("explore(print, n=range(3))", "runs in Jupyter"),
        ("gaps", "The name gaps comes from a cell that runs only in Jupyter"),
        ("misspelt", ""),
        ("\n1 / 0", ""),
    ],
)
def test_an_error_says_if_jupyter_would_not_have_it(run, code, note):
    answer = run(code, jupyter_names=["gaps"]).answer
    assert f'"cell", line {code.count(chr(10)) + 1}' in answer["error"]
    assert note in answer["note"] and bool(note) == bool(answer["note"])


@pytest.mark.parametrize("call", ["print('x' * 999)", "display(1)"])
def test_a_cell_that_shows_things_for_ever_is_stopped(run, call):
    ran = run(f"while True: {call}")
    assert "stopped it" in ran.answer["note"]
    assert len(ran.text) < 20_000


def test_the_books_own_refusal_is_one_sentence_as_in_jupyter(run):
    error = run("guess([1, 2, 4, 8, 16, 32]).term(10**18)").answer["error"]
    assert error.startswith("That term has over") and "\n" not in error


def test_a_missing_name_leads_to_the_cell_that_failed_to_make_it(run):
    above = ["size = 0", "share = 1 / size", "other = 1 / size"]
    assert run(*above, "share").answer["failedSource"] == {"cell": "cell 2", "name": "share"}
    assert "failedSource" not in run(*above, "misspelt").answer
