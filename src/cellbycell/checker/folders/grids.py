"""Read the grids that a program printed to stderr, among its labels and other prints.

A grid is a run of lines with equally many cells. An empty line or a label ends it.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

Row = Sequence[int | str]
Grid = list[Row]

_OUTER_BRACKET = re.compile(
    r"""
    (?: array\( \s* )? \[ \s* (?= \[ )  # the first bracket of [[1, 2], [3, 4]] or of NumPy's array
  | (?<= \] ) \s* \]                    # and the last
    """,
    re.VERBOSE,
)
_BETWEEN_LISTS = re.compile(r"\][ \t,]*(?=\[)")  # the "], " of [1, 2], [3, 4]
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

    def count_rows(self, text: str) -> int:
        return sum(len(grid) for grid in self.read(text))


def guess_style(text: str, other_text: str = "") -> Style | None:
    """The style that finds the most rows in the text. None if no style finds any.

    `other_text`, from the other program, breaks a tie: `110` may be a number or three cells, but
    `010` is three cells.
    """
    styles = [Style(read_row, lone_words=False) for read_row in _ROW_READERS]
    best = max(styles, key=lambda style: (style.count_rows(text), style.count_rows(other_text)))
    if best.count_rows(text):
        return best

    # Each grid may be one word: a 1×1 grid, or a single packed row. Integers are tried first,
    # since the other readers would take a label for a grid.
    for read_row in _ROW_READERS:
        style = Style(read_row, lone_words=True)
        if style.count_rows(text):
            return style
    return None


def _split_lines(text: str) -> list[str]:
    """The lines, with a list of lists laid out as one line for each inner list."""
    text = _OUTER_BRACKET.sub("\n\n", text)
    return _BETWEEN_LISTS.sub("]\n", text).splitlines()
