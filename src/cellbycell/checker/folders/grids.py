"""Read the grids that a program printed to stderr, among its labels and other prints.

A grid is a run of lines with equally many cells. An empty line or a label ends it.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

Row = Sequence[int | str]
Grid = list[Row]

_OUTER_BRACKET = re.compile(r"(?:array\(\s*)?\[\s*(?=\[)|(?<=\])\s*\]")  # of a list of lists
_BETWEEN_LISTS = re.compile(r"\][ \t,]*(?=\[)")
_PUNCTUATION = re.compile(r"[][(){},|]")
_INTEGER = re.compile(r"-?[0-9]{1,100}")
_QUOTED_CHARACTER = re.compile(r"'(.)'")


def _read_integers(line: str) -> Row:
    """`3 0 12`, or `[3, 0, 12]`."""
    words = _PUNCTUATION.sub(" ", line).split()
    is_packed_digits = len(words) == 1 and re.match(r"0[0-9]", words[0])  # such as 0110
    if is_packed_digits or not all(_INTEGER.fullmatch(word) for word in words):
        return []
    return [int(word) for word in words]


def _read_spaced_characters(line: str) -> Row:
    """`# . #`, or `['#', '.', '#']`."""
    if line.lstrip().startswith("['"):
        return _QUOTED_CHARACTER.findall(line)
    words = line.split()
    return words if all(len(word) == 1 for word in words) else []


def _read_packed_characters(line: str) -> Row:
    """`#.#`."""
    words = line.split()
    return list(words[0]) if len(words) == 1 else []


_ROW_READERS = _read_integers, _read_spaced_characters, _read_packed_characters


@dataclass(frozen=True)
class Style:
    """How a program prints its grids."""

    read_row: Callable[[str], Row]  # returns no cells for a line that is not a row
    lone_words: bool  # is one word on a line a whole grid, rather than a label or a count?

    def read(self, text: str) -> list[Grid]:
        grids = []
        for width, group in groupby(_split_lines(text), lambda line: len(self.read_row(line))):
            lines = list(group)
            is_lone_word = len(lines) == 1 and len(lines[0].split()) == 1
            if width and (self.lone_words or not is_lone_word):
                grids.append([self.read_row(line) for line in lines])
        return grids


def guess_style(text: str) -> Style | None:
    """The style that finds the most rows in the text. None if no style finds any."""

    def count_rows(style: Style) -> int:
        return sum(len(grid) for grid in style.read(text))

    best = max((Style(read_row, lone_words=False) for read_row in _ROW_READERS), key=count_rows)
    # The grids may be 1×1, or one packed row. A number is likelier to be one than a word is.
    last_resorts = [Style(read_row, lone_words=True) for read_row in _ROW_READERS]
    return next((style for style in [best, *last_resorts] if count_rows(style)), None)


def _split_lines(text: str) -> list[str]:
    """The lines, with a list of lists laid out as one line for each inner list."""
    text = _OUTER_BRACKET.sub("\n\n", text)
    return _BETWEEN_LISTS.sub("]\n", text).splitlines()
