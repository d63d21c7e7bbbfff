"""Run one cell, after replaying the cells above it."""

import builtins
import io
import sys
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from cellbycell.checker.runners.interpreter import explain_32_bit_limit, format_traceback
from cellbycell.checker.runners.isolation import run_and_undo
from cellbycell.errors import RequestError
from cellbycell.language import tr
from cellbycell.web.live_cells import ipython
from cellbycell.web.live_cells.packages import NotWorthDownloading, Packages
from cellbycell.web.live_cells.planning import Step, plan_run
from cellbycell.web.live_cells.results import Results
from cellbycell.web.live_cells.showing import Screen, TooMuchToShow, shorten
from cellbycell.web.live_cells.statements import Statement, parse_cell

_FILE_NAME = "cell"
_EARLIER_FILE_NAME = "<a cell above>"
_NOT_REPLAYED = ("assert ", "chapter.")  # tests and pictures make no names


class _Nowhere(io.TextIOBase):
    """Takes what the cells above print."""

    def write(self, text: str) -> int:
        return len(text)


@dataclass
class CellRun:
    key: str  # the cell's
    code: str
    earlier: Sequence[tuple[str, str]]  # the key and the code of each cell above that can be run
    jupyter_names: Sequence[str]  # the names made by the cells above that only Jupyter can run
    screen: Screen
    announce: Callable[[str], None]  # gets each cell's key as it starts, for the page's time limit
    packages: Packages
    results: Results

    _failed_cells: list[str] = field(default_factory=list)  # keys of cells above that had an error
    # For each name that a statement with an error would have bound, the key of its cell.
    _failed_names: dict[str, str] = field(default_factory=dict)
    _skipped: set[Step] = field(default_factory=set)  # given up, for want of a package
    # For each name that such a step would have bound, the missing module: {"plt": "matplotlib"}.
    _missing_modules: dict[str, str] = field(default_factory=dict)
    _digest_so_far: Any = field(default_factory=sha256)  # of the text of the steps up to now

    def run(self) -> dict[str, Any]:
        """Show its outputs on the screen, and return the rest of the page's answer."""
        answer: dict[str, Any] = {}
        try:
            with warnings.catch_warnings(action="ignore"), ipython.standing_in():
                run_and_undo(self._run_all)
        except TooMuchToShow:
            answer["note"] = tr("It kept printing, so this page stopped it.")
        except SystemExit:
            pass
        except RequestError as error:  # the book's own refusal needs no traceback
            answer["error"] = shorten(str(error))
        except BaseException as error:
            answer["error"] = shorten(format_traceback(error, self.code, _FILE_NAME))
            answer["note"] = self._find_page_limit(error)
            if isinstance(error, NameError) and error.name in self._failed_names:
                answer["failedSource"] = {
                    "cell": self._failed_names[error.name],
                    "name": error.name,
                }
        self.screen.send_printed()
        return answer | {"failedCells": self._failed_cells}

    def _run_all(self, names: dict[str, Any]) -> None:
        own = parse_cell(self.code, _FILE_NAME)
        earlier = self._parse_earlier()
        earlier_steps, own_steps = plan_run([statement for _, statement in earlier], own)
        sys.stdin = io.StringIO()
        vars(builtins)["display"] = lambda *values, **options: None
        with redirect_stdout(_Nowhere()), redirect_stderr(_Nowhere()):
            self._replay([key for key, _ in earlier], earlier_steps, names)
        self.announce(self.key)
        vars(builtins)["display"] = self.screen.display
        with redirect_stdout(self.screen), redirect_stderr(self.screen):
            self._run_own(own_steps, names)

    def _parse_earlier(self) -> list[tuple[str, Statement]]:
        """The statements to replay, each as (the key of its cell, the statement)."""
        found = []
        for key, code in self.earlier:
            try:
                statements = parse_cell(code, _EARLIER_FILE_NAME)
            except (SyntaxError, ValueError):
                self._failed_cells.append(key)
                continue
            found += [(key, each) for each in statements if _is_replayed(each)]
        return found

    def _replay(self, keys: Sequence[str], steps: Sequence[Step], names: dict[str, Any]) -> None:
        """Run the steps of the cells above. `keys` has the key of each step's cell.

        Go on past a step that fails, since the reader's cell may not need it.
        """
        running = None
        for key, step in zip(keys, steps, strict=True):
            result_key = self._make_result_key(step)
            rests_on_skipped = bool(step.rests_on & self._skipped)
            if not step.is_needed and (step.uses_sympy or rests_on_skipped):
                continue
            if key != running:
                self.announce(key)
                running = key
            try:
                with self.packages.downloading_only_if(step.is_needed):
                    self.results.replay(step, result_key, names)
            except NotWorthDownloading:  # a call in it imports sympy, as `rule.formula` does
                self._skipped.add(step)
            except ModuleNotFoundError as error:
                self._missing_modules |= dict.fromkeys(step.statement.binds, str(error.name))
                self._skipped.add(step)
            except (Exception, SystemExit):
                self._failed_cells.append(key)
                self._failed_names |= dict.fromkeys(step.statement.binds, key)

    def _run_own(self, steps: Sequence[Step], names: dict[str, Any]) -> None:
        value = None
        for step in steps:
            if _is_replayed(step.statement):  # a cell below will replay it, so keep its result
                value = self.results.run(step, self._make_result_key(step), names)
            else:
                value = eval(step.statement.code, names)
        is_hidden = self.code.rstrip().endswith(";")  # as in Jupyter
        if value is not None and not is_hidden:
            self.screen.display(value)

    def _make_result_key(self, step: Step) -> str:
        """A digest of this step and all before it. Call it once for each step, in order."""
        self._digest_so_far.update(f"{step.statement.text}\0".encode(errors="replace"))
        return str(self._digest_so_far.hexdigest())

    def _find_page_limit(self, error: BaseException) -> str:
        """A sentence if the cell failed for something that Jupyter has and the page has not."""
        if isinstance(error, ModuleNotFoundError):
            return _explain_missing_module(str(error.name))
        if isinstance(error, NameError):
            return _explain_missing_name(str(error.name), self._missing_modules, self.jupyter_names)
        return explain_32_bit_limit(error)


def _is_replayed(statement: Statement) -> bool:
    return not statement.text.startswith(_NOT_REPLAYED)


def _explain_missing_module(module: str) -> str:
    return tr(
        "This page does not have {package}. Code that needs it runs in Jupyter: "
        "the notebook is at the foot of the page.",
        package=module.partition(".")[0],
    )


def _explain_missing_name(
    name: str, missing_modules: Mapping[str, str], jupyter_names: Sequence[str]
) -> str:
    if name in missing_modules:
        return _explain_missing_module(missing_modules[name])
    if name in jupyter_names:
        return tr(
            "The name {name} comes from a cell that runs only in Jupyter: "
            "the notebook is at the foot of the page.",
            name=name,
        )
    return ""
