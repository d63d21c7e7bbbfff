"""Markdown for a notebook or the web page to typeset, made without IPython."""

from dataclasses import dataclass

_ESCAPES = {ord(mark): f"&#{ord(mark)};" for mark in "\\`*_[]<>|&~"}
_ESCAPES[ord("$")] = "<span>&#36;</span>"  # on its own in an element, it cannot start mathematics


@dataclass(frozen=True)
class Markdown:
    data: str

    def _repr_markdown_(self) -> str:
        return self.data

    def __repr__(self) -> str:
        return self.data


def escape_markdown(text: str) -> str:
    """The reader's text on one line, such that it shows as it is."""
    return " ".join(text.splitlines()).translate(_ESCAPES)
