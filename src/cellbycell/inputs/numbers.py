"""Whole numbers: a solver's arguments, judge input, and one as people type it."""

import re
import reprlib
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate, islice
from numbers import Integral
from unicodedata import normalize

from cellbycell.errors import InputError
from cellbycell.language import tr

MAX_BYTES, MAX_DIGITS = 64 * 2**20, 2_000
_WORD, _LINE = re.compile(r"\S+"), re.compile(r"\S[^\r\n]*")
_TWO_ON_A_LINE = re.compile(r"\S[^\S\r\n]+\S")
_TYPED = re.compile(
    r"""(?: (?P<grouped> \d{1,3} (?: [,_\s] \d{3} )+ )
          | (?P<digits> \d+ (?: \.\d+ )? ) (?: [eE] \+? (?P<exponent> \d{1,3} ) )?
          | (?: (?P<factor> \d+ (?: \.\d+ )? ) \s* [*x×·⋅] \s* )?
            (?P<base> \d+ ) \s* (?: \^ | \*\* ) \s* (?P<power> \d{1,3} )
            (?: \s* //? \s* (?P<divisor> [1-9] \d* ) )? )
        (?: \s* (?P<sign> [-+−] ) \s* (?P<offset> \d+ ) )?""",
    re.VERBOSE,
)


def whole(value: object, name: str, low: int, high: int | None = None) -> int:
    """`value` as a Python int, which cannot overflow, if it is an integer in range."""
    if isinstance(value, bool) or not isinstance(value, int | Integral):
        kind = type(value).__name__
        raise TypeError(tr("{name} must be an integer, not {kind}", name=name, kind=kind))
    if (number := int(value)) < low or (high is not None and number > high):
        shown = f"{number:,}" if abs(number) < 10**30 else f"{Decimal(number):.0e}"
        fields = {"name": name, "low": low, "high": high, "value": shown}
        if high is None:
            raise ValueError(tr("{name} must be at least {low:,}, not {value}", **fields))
        raise ValueError(tr("{name} must be from {low:,} to {high:,}, not {value}", **fields))
    return number


def _at(line: int, cause: str) -> InputError:
    return InputError(tr("line {line}: {cause}", line=line, cause=cause))


def read_input(name: str) -> str:
    """A file's text; `-` is standard input."""
    with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(tr("the input is over the limit of {most} MiB", most=MAX_BYTES >> 20))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise _at(line, tr("the input is not UTF-8 text; save it as UTF-8")) from None


class Numbers:
    """Reads a header and then a body, and knows which line each number came from.

    It never splits off more words than it wants, so a huge wrong input is cheap to refuse.
    """

    def __init__(self, text: str, count: int) -> None:
        """Read the first `count` numbers alone, so that a size can be refused before the rest."""
        self._text = text.lstrip("\ufeff")
        self._values: list[int] = []
        self._take([word[0] for word in islice(_WORD.finditer(self._text), count)])
        if not self._values:
            raise InputError(tr("the input is empty"))
        if len(self._values) < count:
            raise self.error(0, tr("too few numbers: the first line needs {count}", count=count))

    def read_body(self, count: int, rows: Sequence[int] = ()) -> None:
        """Read the rest: exactly `count` numbers, perhaps in `rows` of these lengths."""
        header, total = len(self._values), len(self._values) + count
        self._take(self._text.split(maxsplit=total + 1)[header : total + 1])
        if rows:
            self._check_rows([header, *rows], complete=len(self._values) == total)
        if len(self._values) != total:
            cause = tr("too few numbers: the first line calls for {count:,} more", count=count)
            if len(self._values) > total:
                cause = tr("too many numbers: the first line calls for {count:,} more", count=count)
            raise self.error(len(self._values) - 1, cause)

    def require(self, name: str, low: int, high: int | None, places: slice) -> list[int]:
        """The input's numbers in these places, counted from 0, if all are in range."""
        values = self._values[places]
        if values and (min(values) < low or (high is not None and max(values) > high)):
            for place in range(len(self._values))[places]:
                try:
                    whole(self._values[place], name, low, high)
                except ValueError as error:
                    raise self.error(place, str(error)) from None
        return values

    def error(self, position: int, cause: str) -> InputError:
        """An error that names the line of the input's `position`-th word, from 0."""
        at = self._start(position)
        lf, cr, crlf = (self._text.count(ending, 0, at) for ending in ("\n", "\r", "\r\n"))
        return _at(1 + lf + cr - crlf, cause)

    def widths(self, most: int) -> Iterator[int]:
        """How many words each line has, up to `most` + 1. Blank lines are passed over."""
        return (len(line[0].split(maxsplit=most)) for line in _LINE.finditer(self._text))

    def _start(self, position: int) -> int:
        return next(islice(_WORD.finditer(self._text), position, None)).start()

    def _check_rows(self, rows: list[int], complete: bool) -> None:
        """A line holds whole rows, unless the body is one number to a line."""
        if not _TWO_ON_A_LINE.search(self._text, self._start(rows[0] - 1)):
            return
        total, start = sum(rows), 0
        # How long the row is that starts at each position. The header may take two lines.
        row_at = dict(zip(accumulate(rows, initial=0), [*rows, 0])) | {1: rows[0] - 1}
        for found in self.widths(total):
            if start + found not in row_at:
                row = row_at[start]
                if start + found > total or (not complete and found >= 2 * row):
                    return  # the count of the whole says more
                cause = tr("expected {row:,} in this row, but found {n:,}", row=row, n=found)
                raise self.error(start, cause)
            start += found

    def _take(self, words: list[str]) -> None:
        if not "".join(words).isdecimal() or max(map(len, words)) > MAX_DIGITS:
            for place, word in enumerate(words, len(self._values)):
                if not re.fullmatch(r"[-+]?\d+", word):  # int() would read 1_000; no judge does
                    shown = reprlib.repr(word)
                    raise self.error(place, tr("{text} is not a whole number", text=shown))
                if len(word) > MAX_DIGITS:
                    raise self.error(place, tr("a number has over 2,000 digits"))
        self._values += map(int, words)


def read_queries(text: str, most: int = 2_000_000, largest: int | None = None) -> list[int]:
    """The values in the common format of a count followed by that many positive n."""
    numbers = Numbers(text, 1)
    (count,) = numbers.require(tr("the number of queries"), 1, most, slice(1))
    numbers.read_body(count)
    return numbers.require("n", 1, largest, slice(1, None))


def lines(values: list[int]) -> str:
    """Numbers as judges want them: one a line."""
    return ("%d\n" * len(values)) % tuple(values)


def typed_number(text: str, max_power: int) -> int:
    """A number up to 10**max_power, such as `1,234`, `1e16`, `3.1*10¹⁵ + 1` or `2^53/3`."""
    # NFKC turns raised and full-width digits into plain ones.
    plain = normalize("NFKC", re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", text.strip()))
    if len(plain) > 100 or not (match := _TYPED.fullmatch(plain)):
        raise InputError(tr("Type digits, as in 12345, or a power, as in 10^16."))
    grouped = re.sub(r"\D", "", match["grouped"] or "")
    value = Fraction(grouped or match["digits"] or match["factor"] or 1)
    value *= int(match["base"] or 10) ** int(match["exponent"] or match["power"] or 0)
    if match["divisor"]:
        value = Fraction(value // int(match["divisor"]))
    value += int(match["offset"] or 0) * (1 if match["sign"] == "+" else -1)
    if value.denominator != 1 or not 1 <= value <= 10**max_power:
        raise InputError(tr("n must be a whole number from 1 to 10^{power}.", power=max_power))
    return int(value)
