"""A problem whose trusted program and generator were typed into the web page, in Python."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cellbycell.checker.folders.assembling import assemble
from cellbycell.checker.folders.generators import REPLAY_PROGRAM, Generator
from cellbycell.checker.folders.helpers import Helper
from cellbycell.checker.folders.sources import Sources
from cellbycell.checker.problem import Problem
from cellbycell.checker.runners.program import Run
from cellbycell.language import tr

# Runs a program, given its name, its source, its input and its arguments.
Execute = Callable[[str, str, str, Sequence[str]], Run]


def problem(correct: str, generator: str, execute: Execute) -> Problem:
    """`correct` and `generator` are the sources of the two programs."""

    def make_helper(name: str, source: str) -> Helper:
        def start(text: str, timeout: float, *arguments: str) -> Run:
            return execute(name, source, text, arguments)

        return Helper(name, start, source)

    name = tr("Generator")
    replayer = make_helper(name, REPLAY_PROGRAM.read_text(encoding="utf-8"))
    sources = Sources(generators=[Generator(make_helper(name, generator), replayer)])
    trusted = make_helper(tr("The trusted program"), correct)
    advice = tr(
        "If the problem allows a small error, this does not matter. "
        "To allow one here, make both programs round their answers to fewer places."
    )
    return replace(assemble(sources, trusted), rounding_advice=advice)
