"""The formula and the derivation of any pattern."""

from collections.abc import Sequence

from cellbycell.sequences.derivations import blocks, linear, periodic, varying
from cellbycell.sequences.derivations.algebra import Expression
from cellbycell.sequences.maths.blocks import GrowingBlocks
from cellbycell.sequences.maths.linear import LinearRecurrence
from cellbycell.sequences.maths.periodic import PeriodicPolynomial
from cellbycell.sequences.maths.search import Pattern
from cellbycell.sequences.maths.varying import VaryingRecurrence

# Each of these modules has formula(pattern) and steps(pattern, terms).
_MODULES = {
    PeriodicPolynomial: periodic,
    GrowingBlocks: blocks,
    LinearRecurrence: linear,
    VaryingRecurrence: varying,
}


def formula_of(pattern: Pattern) -> Expression:
    return _MODULES[type(pattern)].formula(pattern)


def derive(pattern: Pattern, terms: Sequence[int]) -> str:
    """Numbered steps, in Markdown."""
    paragraphs = []
    for number, step in enumerate(_MODULES[type(pattern)].steps(pattern, terms), 1):
        opening, *others = step.paragraphs
        paragraphs += [f"**{number}. {step.title}**\n\n{opening}", *others]
    return "\n\n".join(paragraphs)
