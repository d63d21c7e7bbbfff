"""The part of `IPython.display` that cells use, for a page that has no IPython."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from cellbycell.display.markdown import Markdown

__all__ = ["HTML", "Latex", "Markdown", "Math", "display"]


@dataclass
class HTML:
    data: str

    def _repr_html_(self) -> str:
        return self.data


@dataclass
class Latex:
    data: str

    def _repr_latex_(self) -> str:
        return self.data


class Math(Latex):
    def _repr_latex_(self) -> str:
        return rf"$\displaystyle {self.data.strip('$')}$"


def display(*values: object, **options: Any) -> None:
    """Call the built-in `display`, which cell.py sets afresh for each run."""
    vars(builtins)["display"](*values)


@contextmanager
def standing_in() -> Iterator[None]:
    """Within this, importing `IPython.display` gives this module."""
    package = ModuleType("IPython")
    vars(package)["display"] = sys.modules[__name__]
    stand_ins = {"IPython": package, "IPython.display": sys.modules[__name__]}
    real = {name: sys.modules[name] for name in stand_ins if name in sys.modules}
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]
        sys.modules.update(real)
