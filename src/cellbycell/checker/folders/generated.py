"""TRANSITION: the old names, until the page has switched to `pasted.py`."""

from typing import Any, NamedTuple

from cellbycell.checker.folders import helpers
from cellbycell.checker.folders.assembling import assemble
from cellbycell.checker.folders.generators import REPLAY_PROGRAM as REPLAY
from cellbycell.checker.folders.generators import Generator
from cellbycell.checker.folders.sources import Sources

__all__ = ["REPLAY", "Helper", "Parts"]


class Helper(NamedTuple):
    name: str
    start: Any
    source: str = ""
    replay: Any = None


class Parts(NamedTuple):
    reference: Helper
    generators: list[Helper]

    def problem(self) -> Any:
        (maker,) = self.generators
        generator = Generator(helpers.Helper(*maker[:3]), helpers.Helper(maker.name, maker.replay))
        return assemble(Sources(generators=[generator]), helpers.Helper(*self.reference[:3]))
