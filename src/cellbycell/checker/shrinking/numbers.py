"""Shrink an input by editing its text: drop rows and columns, and lower numbers.

The format is not known, so this guesses that one of the first numbers counts something:

    3            2
    5 6 7   →    5 7        if the 3 counts the next lines and their columns
    1 8 2        9 4
    9 9 4

A wrong guess gives an input that is not legal, which the problem then refuses.
"""

from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from cellbycell.checker.problem import Fails
from cellbycell.checker.shrinking.bisecting import drop_items, lower_number
from cellbycell.checker.shrinking.shrinker import NUMBER

Rows = list[list[str]]  # the words of each line


class _Place(NamedTuple):
    row: int
    column: int


class _Meaning(NamedTuple):
    """What a number may be the count of."""

    columns: bool  # does it count the words on each line below it?
    lines: Literal["next", "last"] | None  # the lines just below it, or those that end the input


_MEANINGS = (
    _Meaning(columns=True, lines="next"),  # the side of a square grid
    _Meaning(columns=True, lines=None),  # the length of a list, or the width of a grid
    _Meaning(columns=False, lines="next"),  # the height of a grid, or the number of queries
    _Meaning(columns=False, lines="last"),  # the number of moves that follow a grid
)
_POSSIBLE_COUNTS = 3  # how many of the input's first numbers may be counts


def shrink_numbers(text: str, fails: Fails) -> None:
    """Offer smaller inputs to `fails`, until a whole round of them changes nothing.

    Nothing is returned, since `fails` itself keeps the smallest input that it accepts.
    """
    table = _Table(text, fails)
    before = None
    while table.rows != before:
        before = table.rows
        for index in range(_POSSIBLE_COUNTS):
            for meaning in _MEANINGS:
                table.lower_count(index, meaning)
        table.lower_together(table.number_places())


@dataclass(frozen=True)
class _Count:
    """A guess that the number at `place` counts some of the lines or columns below it."""

    rows: Rows
    place: _Place
    meaning: _Meaning

    @property
    def value(self) -> int:
        return int(self.rows[self.place.row][self.place.column])

    def find_lines(self) -> range:
        """The indices of the lines that the count applies to."""
        next_line, end = self.place.row + 1, len(self.rows)
        if self.meaning.lines == "next":
            return range(next_line, next_line + self.value)
        if self.meaning.lines == "last":
            return range(end - self.value, end)
        return range(next_line, end)  # it counts only columns, which any line below may have

    def is_plausible(self) -> bool:
        """Does the input have as many columns and lines as this count would call for?"""
        below = self.rows[self.place.row + 1 :]
        # Two lines are looked at, since another count may stand before the list or the grid.
        widths = [len(row) for row in below[:2]]
        if self.meaning.columns and self.value not in widths:
            return False
        return not self.meaning.lines or self.value <= len(below)

    def keep(self, kept: list[int]) -> Rows:
        """The input with only these of the counted things, and with the count to match."""
        rows = [row.copy() for row in self.rows]
        rows[self.place.row][self.place.column] = str(len(kept))
        lines = self.find_lines()
        if self.meaning.columns:
            for index in lines:
                if len(rows[index]) == self.value:
                    rows[index] = [rows[index][column] for column in kept]
        if self.meaning.lines:
            rows[lines.start : lines.stop] = [rows[lines[position]] for position in kept]
        return rows


class _Table:
    """The smallest failing input so far, as rows of words.

    `rows` is never edited, only replaced by a new list, so an earlier value can be kept and used.
    """

    def __init__(self, text: str, fails: Fails) -> None:
        self.rows: Rows = [line.rstrip().split(" ") for line in text.splitlines()]
        self._fails = fails

    def number_places(self) -> list[_Place]:
        return [
            _Place(row, column)
            for row, words in enumerate(self.rows)
            for column, word in enumerate(words)
            if NUMBER.fullmatch(word)
        ]

    def lower_count(self, index: int, meaning: _Meaning) -> None:
        """Suppose that the number at this index is a count, and drop some of what it counts."""
        places = self.number_places()
        if index >= len(places):
            return
        count = _Count(self.rows, places[index], meaning)
        if count.is_plausible():
            # `kept` holds indices into the rows as they are now, which `count` goes on using.
            drop_items(count.value, lambda kept: self._try_rows(count.keep(kept)))

    def lower_together(self, places: list[_Place]) -> None:
        """Make these numbers as small as possible, while the program still fails.

        One number is lowered by binary search. Several are first tried all at 0, then capped at 1,
        and then the list is split in two and each part is treated in the same way.
        """
        if len(places) == 1:
            row, column = places[0]
            lower_number(abs(int(self.rows[row][column])), partial(self._try_cap, places))
        elif not self._try_cap(places, 0):
            self._try_cap(places, 1)
            middle = len(places) // 2
            self.lower_together(places[:middle])
            self.lower_together(places[middle:])

    def _try_cap(self, places: list[_Place], cap: int) -> bool:
        """Bring these numbers into the range from −cap to cap, if the program then still fails.

        Returns whether they are now in that range, which they may have been already.
        """
        rows = [row.copy() for row in self.rows]
        for row, column in places:
            value = int(rows[row][column])
            rows[row][column] = str(max(-cap, min(cap, value)))
        return rows == self.rows or self._try_rows(rows)

    def _try_rows(self, rows: Rows) -> bool:
        if not self._fails("".join(" ".join(row) + "\n" for row in rows)):
            return False
        self.rows = rows
        return True
