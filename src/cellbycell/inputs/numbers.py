"""Whole numbers, as a solver's arguments and as a judge's input and output."""

import re
import reprlib
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import islice
from numbers import Integral

from cellbycell.errors import InputError
from cellbycell.inputs.files import error_at_line
from cellbycell.language import tr

MAX_DIGITS = 2_000
_LARGEST_IN_FULL = 10**30  # in a message, a larger number is rounded, as in 1e+40
_WORD = re.compile(r"\S+")
_NONBLANK_LINE = re.compile(r"\S[^\r\n]*")
_TWO_WORDS_ON_A_LINE = re.compile(r"\S[^\S\r\n]+\S")
_INTEGER = re.compile(r"[-+]?\d+")  # int() would also read 1_000, which no judge does


def whole(value: object, name: str, low: int, high: int | None = None) -> int:
    """`value` as a Python int, which cannot overflow, if it is an integer in range."""
    if isinstance(value, bool) or not isinstance(value, int | Integral):
        kind = type(value).__name__
        raise TypeError(tr("{name} must be an integer, not {kind}", name=name, kind=kind))
    number = int(value)
    if not _is_in_range(number, low, high):
        raise ValueError(_describe_out_of_range(number, name, low, high))
    return number


def _is_in_range(number: int, low: int, high: int | None) -> bool:
    return low <= number and (high is None or number <= high)


def _describe_out_of_range(number: int, name: str, low: int, high: int | None) -> str:
    value = f"{number:,}" if abs(number) < _LARGEST_IN_FULL else f"{Decimal(number):.0e}"
    fields = {"name": name, "low": low, "high": high, "value": value}
    if high is None:
        return tr("{name} must be at least {low:,}, not {value}", **fields)
    return tr("{name} must be from {low:,} to {high:,}, not {value}", **fields)


class Numbers:
    """A judge's input: a header, and then a body whose size the header gives.

    A number's position counts from 0 through the whole input. Every error names a line. No more
    words are split off than are wanted, so a huge wrong input is cheap to refuse.
    """

    def __init__(self, text: str, count: int) -> None:
        """Read only the header, of `count` numbers, so that a size can be refused at once."""
        self._text = text.lstrip("\ufeff")
        self._values: list[int] = []
        self._append([word[0] for word in islice(_WORD.finditer(self._text), count)])
        if not self._values:
            raise InputError(tr("the input is empty"))
        if len(self._values) < count:
            raise self.error(0, tr("too few numbers: the first line needs {count}", count=count))

    def read_body(self, count: int, rows: Sequence[int] = ()) -> None:
        """Read the rest: exactly `count` numbers, perhaps in `rows` of these lengths."""
        header_length = len(self._values)
        total = header_length + count
        wanted = total + 1  # one more than there should be, to notice if there are too many
        words = self._text.split(maxsplit=wanted)
        self._append(words[header_length:wanted])
        if rows:
            self._check_rows(header_length, rows)

        last = len(self._values) - 1
        if len(self._values) < total:
            cause = tr("too few numbers: the first line calls for {count:,} more", count=count)
            raise self.error(last, cause)
        if len(self._values) > total:
            cause = tr("too many numbers: the first line calls for {count:,} more", count=count)
            raise self.error(last, cause)

    def require(self, name: str, low: int, high: int | None, positions: slice) -> list[int]:
        """The numbers at these positions. The first that is out of range is refused."""
        values = self._values[positions]
        extremes = (min(values), max(values)) if values else ()  # faster than testing every value
        if all(_is_in_range(extreme, low, high) for extreme in extremes):
            return values
        every_position = range(len(self._values))
        position, value = next(
            (position, value)
            for position, value in zip(every_position[positions], values)
            if not _is_in_range(value, low, high)
        )
        raise self.error(position, _describe_out_of_range(value, name, low, high))

    def error(self, position: int, cause: str) -> InputError:
        """An error that names the line of the word at this position."""
        index = self._find_word(position)
        # A line may end in \n, in \r, or in both, which must not count twice.
        endings = self._text.count("\n", 0, index) + self._text.count("\r", 0, index)
        endings -= self._text.count("\r\n", 0, index)
        return error_at_line(endings + 1, cause)

    def widths(self, most: int) -> Iterator[int]:
        """How many words each line has, up to `most` + 1. Blank lines are passed over."""
        for line in _NONBLANK_LINE.finditer(self._text):
            yield len(line[0].split(maxsplit=most))

    def _find_word(self, position: int) -> int:
        """The index in the text at which the word at this position starts."""
        words_from_there = islice(_WORD.finditer(self._text), position, None)
        return next(words_from_there).start()

    def _check_rows(self, header_length: int, rows: Sequence[int]) -> None:
        """Refuse a line that ends in the middle of a row, unless each number has its own line."""
        end_of_header = self._find_word(header_length - 1)
        if not _TWO_WORDS_ON_A_LINE.search(self._text, end_of_header):
            return

        # The positions at which a line may start, and the length of the row that starts there.
        row_lengths = {1: header_length - 1}  # the header may be split after its first number
        total = 0
        for length in (header_length, *rows):
            row_lengths[total] = length
            total += length
        row_lengths[total] = 0  # the last line ends here

        position = 0
        for found in self.widths(total):
            if position + found not in row_lengths:
                expected = row_lengths[position]
                # In these two cases, the message that `read_body` gives for the count says more.
                runs_past_end = position + found > total
                holds_several_rows = found >= 2 * expected
                if runs_past_end or (holds_several_rows and len(self._values) != total):
                    return
                cause = tr("expected {row:,} in this row, but found {n:,}", row=expected, n=found)
                raise self.error(position, cause)
            position += found

    def _append(self, words: list[str]) -> None:
        # Testing them all together is much faster, and most inputs have only digits.
        all_plain = "".join(words).isdecimal() and max(map(len, words)) <= MAX_DIGITS
        if not all_plain:
            for position, word in enumerate(words, start=len(self._values)):
                self._check_word(position, word)
        self._values += map(int, words)

    def _check_word(self, position: int, word: str) -> None:
        if not _INTEGER.fullmatch(word):
            raise self.error(position, tr("{text} is not a whole number", text=reprlib.repr(word)))
        if len(word) > MAX_DIGITS:
            raise self.error(position, tr("a number has over 2,000 digits"))


def read_queries(text: str, most: int = 2_000_000, largest: int | None = None) -> list[int]:
    """The values in the common format of a count followed by that many positive n."""
    numbers = Numbers(text, 1)
    (count,) = numbers.require(tr("the number of queries"), 1, most, slice(0, 1))
    numbers.read_body(count)
    return numbers.require("n", 1, largest, slice(1, None))


def lines(values: list[int]) -> str:
    """Numbers as judges want them: one to a line."""
    template = "%d\n" * len(values)  # filling it in at one go is faster than joining
    return template % tuple(values)
