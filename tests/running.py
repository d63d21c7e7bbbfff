"""Run a notebook's cells in this process, as a reader would, and collect what they show.

    chapter = Chapter("01_tree_tycoon.ipynb")
    chapter.run("boost", "try-boost", edit=(">= 1", ">= 2")).text

Cells are chosen by id. No kernel is started and no picture is painted. Magics are passed over.
"""

import ast
import re
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import cache, cached_property
from io import StringIO
from os import environ
from unittest.mock import patch

import matplotlib.pyplot as plt
import nbformat

from cellbycell import language
from cellbycell.book.edition import sources
from cellbycell.display.bundle import OWN
from cellbycell.display.explorer import Explorer
from cellbycell.marking import MarkedExercise


@dataclass
class Shown:
    text: str = ""  # what was printed, with each exercise's mark
    value: object = None  # the last cell's last expression
    # Every cell's value, and what `display` got. One with `_display_parts_` gives its parts.
    displayed: list = field(default_factory=list)
    figures: list = field(default_factory=list)  # the matplotlib figures that pyplot made
    marks: list = field(default_factory=list)  # a `MarkedExercise` for each exercise
    names: dict = field(default_factory=dict)  # good until the chapter's next run

    @property
    def explorers(self):
        return [thing for thing in self.displayed if isinstance(thing, Explorer)]

    @property
    def with_controls(self):
        return [explorer for explorer in self.explorers if explorer.controls]


class Chapter:
    def __init__(self, name):
        """`name` is an English notebook's file name, or the whole path of any notebook."""
        self.notebook = nbformat.read(sources()[0].parent / name, as_version=4)
        self.cells = {c.id: c.source for c in self.notebook.cells if c.cell_type == "code"}
        # One namespace for good, since it is the globals of every function that a cell defines.
        self._names, self._style, self._language = {}, {}, "en"
        self._before = [{"__name__": "__main__"}]  # the names as each cell finds them
        self._first_run = Shown()

    def run(self, *ids, edit=None, code=None):
        """Run these cells, with the names that the cells above the first of them left.

        In the first, `edit=(old, new)` replaces text, and `code` replaces it all. Names are put
        back before each run, but an object that a cell changes in place stays changed.
        """
        first, *others = (self.cells[name] for name in ids)
        if edit:
            assert edit[0] in first, f"cell {ids[0]} does not hold {edit[0]!r}"
            first = first.replace(*edit)
        self._go_to(list(self.cells).index(ids[0]))
        return self._run([first if code is None else code, *others], Shown())

    def after(self, code=""):
        """Run this code in a new cell, after Run All."""
        self._go_to(len(self.cells))
        return self._run([code], Shown())

    def run_all(self):
        """All that the unedited notebook shows."""
        self._go_to(len(self.cells))
        return self._first_run

    @cached_property
    def solutions(self):
        """What each folded listing that ends by marking an exercise shows, run in order."""
        prose = "\n".join(c.source for c in self.notebook.cells if c.cell_type == "markdown")
        listings = re.findall(r"(?s)```python\n(.*?)```", prose)
        self._go_to(len(self.cells))
        return [self._run([code], Shown()) for code in listings if "chapter.exercise(" in code]

    def _go_to(self, place):
        for source in list(self.cells.values())[len(self._before) - 1 : place]:
            self._restore(self._before[-1])
            self._run([source], self._first_run)
            self._before.append(dict(self._names))
        self._restore(self._before[place])

    def _restore(self, names):
        self._names.clear()
        self._names.update(names)

    @contextmanager
    def _settings(self):
        """The notebook's plot style and language last from cell to cell, and leak nowhere."""
        plt.switch_backend("agg")
        with plt.rc_context(self._style), patch.dict(environ, {language.VARIABLE: self._language}):
            yield
            self._style, self._language = plt.rcParams.copy(), language.current()

    def _run(self, cells, shown):
        def show():
            shown.figures += map(plt.figure, plt.get_fignums())
            plt.close("all")

        def display(*things):
            for thing in things:
                if isinstance(thing, MarkedExercise):
                    shown.marks.append(thing)
                    print(thing)
                elif hasattr(type(thing), "_display_parts_"):
                    display(*thing._display_parts_())
                else:
                    shown.displayed.append(thing)

        shown.names = self._names
        with (
            self._settings(),
            patch.object(plt, "show", show),
            patch("IPython.display.display", display),
            patch("builtins.display", display, create=True),
            redirect_stdout(StringIO()) as printed,
        ):
            for source in (source for source in cells if not source.startswith("%%")):
                try:
                    shown.value = _evaluated(re.sub(r"(?m)^%.*", "", source), self._names)
                finally:
                    show()
                if shown.value is not None:
                    display(shown.value)
        shown.text += printed.getvalue()
        return shown


def _evaluated(source, names):
    tree = ast.parse(source)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "cell", "exec"), names)
    return last and eval(compile(ast.Expression(last.value), "cell", "eval"), names)


def stills(notebook):
    """The stored outputs of the explorers that `run_all` finds."""
    cells = [cell for cell in notebook.cells if not cell.source.startswith("%%")]
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    return [o for o in outputs if "image/png" in o.get("data", ()) and OWN in o.metadata]


@cache
def unedited(path):
    """A notebook for the tests that only look at it, which share one run."""
    return Chapter(path)
