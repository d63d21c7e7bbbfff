"""Read the grids of integers that a program printed among its other output."""

import re
from itertools import groupby

_MOST_CHARACTERS = 1_000_000  # the rest of a longer output is not read
_OUTER_BRACKET = re.compile(
    r"""
    (?:array\(\s*)? \[ \s* (?=\[)    # the first [ of [[1, 2], [3, 4]], with NumPy's "array("
    | (?<=\]) \s* \]                 # or the last ]
    """,
    re.VERBOSE,
)
_BETWEEN_ROWS = re.compile(r"\][ \t,]*(?=\[)")
_PUNCTUATION = re.compile(r"[][(){},|]")
_INTEGER = re.compile(r"-?[0-9]{1,100}")  # bounded, since `int` refuses thousands of digits


def _split_into_lines(text: str) -> list[str]:
    """Put each row of a list of lists on a line of its own, and take out the punctuation."""
    text = _OUTER_BRACKET.sub("\n\n", text)
    text = _BETWEEN_ROWS.sub("]\n", text)
    return _PUNCTUATION.sub(" ", text).splitlines()


def _read_row(line: str) -> list[int]:
    """The integers on a line, or none if it holds anything else."""
    words = line.split()
    return list(map(int, words)) if all(map(_INTEGER.fullmatch, words)) else []


def grids(text: str) -> list[list[list[int]]]:
    """Each series of rows of one length. An empty line or a label ends it.

    A lone number is not a grid, since it is most likely the answer.
    """
    rows = map(_read_row, _split_into_lines(text[:_MOST_CHARACTERS]))
    found = [list(series) for width, series in groupby(rows, len) if width > 0]
    return [grid for grid in found if len(grid) > 1 or len(grid[0]) > 1]
