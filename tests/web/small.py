"""A book of one short page in two languages, so that tests need not rest on the chapters' words."""

from unittest.mock import patch

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from cellbycell.problems import submission
from cellbycell.web import building
from tests.browser.hosting import PYODIDE

RIGHT = submission("tycoon")
WRONG = RIGHT.replace("-= 2", "-= 1")
WRONG_LINE = 1 + RIGHT[: RIGHT.index("-= 2")].count("\n")
FOREST = "3 2\n0 0 0\n0 1 0\n0 0 2\n1 1\n3 1"
EXERCISE = "def mints_up_to(c): ...\n\n\nchapter.exercise(2, mints_up_to)"
SETUP = """%load_ext cellbycell
import matplotlib.pyplot as plt
import sympy as sp
from cellbycell import language
from cellbycell.chocolate import chapter
from cellbycell.sequences import guess
from cellbycell.tycoon import chapter as forests
"""
SUM = 'k, n = sp.symbols("k n")\nformula = sp.factor(sp.summation(2 * k, (k, 0, n)))\nformula'
TEST = 'assert formula.subs(n, 3) == 12, "a false formula"\nsp.Matrix([[formula, 1]])'
SQUARES = "squares = [1, 4, 9, 16, 25, 36, 49]"
# A problem that the book writes as a folder: twice the number that is read.
TRUSTED = "%%writefile twice/correct.py\nprint(2 * int(input()))"
GENERATOR = "%%writefile twice/generator.py\nimport sys\nprint(int(sys.argv[1]) % 9)"


def _notebook(language, remark):
    def code(name, source, *tags):
        return new_code_cell(source, id=name, metadata={"tags": list(tags)})

    cells = [
        new_markdown_cell("# Small", id="small"),
        code("setup", f"{SETUP}language.use({language!r})", "setup"),
        code("terms", f"terms = [1, 2, 3]  # {remark}", "live"),
        code("double", "def double(n):\n    return 2 * n", "live"),
        code("total", "total = double(sum(terms))\ntotal", "live"),
        code("stored", "print('stored', total)", "plot"),
        code("apart", "print('apart', double(5))"),
        code("sum", SUM, "live"),
        code("test", TEST, "live"),
        code("squares", SQUARES, "live"),
        code("gaps", "chapter.differences(squares)"),
        code("plot", "heights = squares[:3]\nplt.plot(heights)\nplt.show()"),
        code("rule", "rule = guess(squares)\nrule", "live"),
        code("term", "rule.term(10**18)", "live"),
        code("program", 'rule.program("py")', "live"),
        code("exercise", EXERCISE, "live"),
        code("forest", f'forests.own_forest("""\n{FOREST}""")'),
        code("any", f"%%check tycoon\n{WRONG}", "any-problem"),
        code("folder", "import os\nos.mkdir('twice')"),
        code("trusted", TRUSTED),
        code("generator", GENERATOR),
    ]
    return new_notebook(cells=cells)


def build(home):
    for language, remark in ("en", "some terms"), ("ko", "수열의 항"):
        (home / language).mkdir()
        nbformat.write(_notebook(language, remark), home / language / "00_small.ipynb")
    with patch.object(building, "sources", lambda language: sorted((home / language).iterdir())):
        building.build(home / "my course" / "book", pyodide=PYODIDE)
