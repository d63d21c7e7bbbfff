"""The known mistakes at a problem, which its chapter explains and the checker can name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Case = TypeVar("Case")  # one input, in whatever form suits the problem


@dataclass(frozen=True)
class Section:
    """A section of the book. A test holds each one to the heading in its notebook."""

    notebook: str  # the file's name
    anchor: str  # the id of the cell that the heading starts
    title: str  # the heading without its number, marked with `msgid`


@dataclass(frozen=True, kw_only=True)
class Mistake(Generic[Case]):
    id: str
    name: str  # marked with `msgid`, as the explanation is
    explanation: str
    section: Section  # where the book explains it
    example: Case  # a small input on which it goes wrong
    # For each known way to make the mistake, a function that gives its answers. A mistake with no
    # one defined output, such as an overflow in C, has none, and the checker never names it.
    versions: Sequence[Callable[[Case], list[int]]] = ()


@dataclass(frozen=True)
class Catalogue(Generic[Case]):
    mistakes: Sequence[Mistake[Case]]
    probes: Sequence[Case]  # cases that tell all the mistakes apart, from the smallest up
    read: Callable[[str], Case]  # raises InputError outside the judge's limits
    write: Callable[[Case], str]
