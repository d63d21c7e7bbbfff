"""The results of slow statements, kept so that replaying the cells above stays quick.

A result is the values of the names that the statement reads and binds, once it has run. They are
kept pickled, so that each replay gets copies that no other run has changed.
"""

import pickle
import random
import sys
import time
from contextlib import suppress
from io import BytesIO
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from cellbycell.web.live_cells.planning import Step

_SLOW = 0.02  # seconds
_MOST_RESULTS = 100
_MOST_BYTES = 2**20  # for one result


class _Result(NamedTuple):
    pickled: bytes
    shared: list[object]  # the parts that are not copied; the pickle has their places in this list


def _is_shared(value: object) -> bool:
    """Should a result hold this very object, and not a copy of it?"""
    if isinstance(value, ModuleType):
        return True
    if isinstance(value, FunctionType):
        # The reader's own function is pickled by name, which gives the next run's definition of it.
        return value.__module__ != "__main__"
    # A sympy expression never changes, and unpickling would multiply out a product like 2*(k + 1).
    sympy = sys.modules.get("sympy")
    return sympy is not None and isinstance(value, sympy.Basic)


def _freeze(values: dict[str, Any]) -> _Result:
    file = BytesIO()
    shared: list[object] = []

    class Pickler(pickle.Pickler):
        def persistent_id(self, value: object) -> int | None:
            """pickle asks this of every object, and stores any answer but None in its place."""
            if file.tell() > _MOST_BYTES:
                raise pickle.PicklingError("too large to keep")
            if not _is_shared(value):
                return None
            shared.append(value)
            return len(shared) - 1

    Pickler(file).dump(values)
    return _Result(file.getvalue(), shared)


def _thaw(result: _Result) -> Any:
    class Unpickler(pickle.Unpickler):
        def persistent_load(self, place: int) -> object:
            return result.shared[place]

    return Unpickler(BytesIO(result.pickled)).load()


class Results:
    """A result's key stands for the text of its statement and of all the statements above it."""

    def __init__(self) -> None:
        self._kept: dict[str, _Result] = {}

    def run(self, step: Step, key: str, names: dict[str, Any]) -> object:
        """Run the step, and keep its result if it is slow. Returns an expression's value."""
        statement = step.statement
        random_state = random.getstate()
        start = time.perf_counter()
        value = eval(statement.code, names)
        is_slow = time.perf_counter() - start > _SLOW
        # Names alone would not bring back a definition, an import, or a random draw.
        is_plain = not (statement.defines_function or statement.imports)
        if is_slow and is_plain and random.getstate() == random_state:
            used = step.reads | step.changes | statement.binds
            self._keep(key, {name: names[name] for name in used & names.keys()})
        return value

    def replay(self, step: Step, key: str, names: dict[str, Any]) -> None:
        """Bring back the step's result, or run the step if that cannot be done."""
        if key in self._kept:
            with suppress(Exception):  # unpickling can run the reader's code, which may fail
                names.update(_thaw(self._kept[key]))
                return
        self.run(step, key, names)

    def _keep(self, key: str, values: dict[str, Any]) -> None:
        with suppress(Exception):  # a generator, for one, cannot be pickled
            self._kept[key] = _freeze(values)
        if len(self._kept) > _MOST_RESULTS:
            oldest = next(iter(self._kept))
            del self._kept[oldest]
