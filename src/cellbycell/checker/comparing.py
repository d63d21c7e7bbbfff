"""Compare a program's output with the expected one, and say where they first differ."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import zip_longest

from cellbycell.checker import texts
from cellbycell.language import tr

_WORD = re.compile(r"\S+")
_LINE = re.compile(r"^.*$", re.MULTILINE)
_WIDEST_QUOTE = 60  # of a longer line, only the wrong word is quoted

Word = re.Match[str]  # a word, with the text that it stands in and its position there
WordTest = Callable[[str, str], bool]  # its arguments are the expected word and the program's word


@dataclass(frozen=True)
class Difference:
    """What is wrong with an output."""

    message: str
    expected_line: int | None = None  # where it shows in each output, counted from 1
    actual_line: int | None = None
    only_rounding: bool = False  # every difference is in the last digits of a decimal


def _never(expected: str, actual: str) -> bool:
    return False


@dataclass(frozen=True)
class Comparison:
    """The rules for comparing outputs. By default they must have the same words."""

    strict_spacing: bool = False  # testcase.ac's rule for white space, in place of ours
    is_tolerated: WordTest = _never  # two different words that count as the same
    is_rounding: WordTest = _never  # two decimals that differ only in their last digits

    def __call__(self, text: str, expected: str, actual: str) -> Difference | None:
        """The first real difference or, failing that, the first that is only rounding.

        `text`, the input, is not needed here. A folder's own checker is called in the same way.
        """
        same = same_at_testcase_ac if self.strict_spacing else same_output
        if same(expected, actual):
            return None
        if not actual or actual.isspace():
            return Difference(tr("Wrong answer: it printed nothing."))

        first_rounding = None
        some_tolerated = False
        for right, own in _different_words(expected, actual):
            if not (right and own):
                return _describe_length(expected, actual, right, own)
            if self.is_tolerated(right.group(), own.group()):
                some_tolerated = True
            elif self.is_rounding(right.group(), own.group()):
                first_rounding = first_rounding or _describe_rounding(right, own)
            else:
                return _describe_wrong_word(right, own)
        if first_rounding:
            return first_rounding
        if some_tolerated:
            return None
        return _describe_spacing(expected, actual)  # the texts differ, though no word does


def same_output(expected: str, actual: str) -> bool:
    """Our rule: a space and a newline are alike, and white space at a line's end is ignored."""

    def flatten(piece: str) -> str:
        return texts.trim_line_ends(piece).replace("\n", " ")

    return _equal_after(flatten, expected.removeprefix("\ufeff"), actual.removeprefix("\ufeff"))


def same_at_testcase_ac(expected: str, actual: str) -> bool:
    """Either a space and a newline are alike, or one space at a line's end is ignored: not both."""
    if _equal_after(lambda piece: piece.replace("\n", " "), expected, actual):
        return True
    return _equal_after(lambda piece: piece.replace(" \n", "\n"), expected, actual)


def _equal_after(normalise: Callable[[str], str], expected: str, actual: str) -> bool:
    """Are the texts equal once normalised? Digests stand in for the copies, to save memory."""

    def digest(text: str) -> bytes:
        total = sha256()
        for piece in texts.pieces(text):
            total.update(normalise(piece).encode(errors="replace"))
        return total.digest()

    return expected == actual or digest(expected) == digest(actual)


def _different_words(expected: str, actual: str) -> Iterator[tuple[Word | None, Word | None]]:
    """Each pair of words that differ. None stands for a word of the output that has ended."""
    start = _skip_shared_start(expected, actual)
    for right, own in zip_longest(_WORD.finditer(expected, start), _WORD.finditer(actual, start)):
        if not (right and own) or right.group() != own.group():
            yield right, own


def _skip_shared_start(expected: str, actual: str) -> int:
    """A position between words, up to which the two texts are the same.

    Comparing large pieces up to there is much faster than comparing word by word.
    """
    shared = 0
    while shared < len(expected):
        piece = expected[shared : shared + texts.PIECE]
        if not actual.startswith(piece, shared):
            break
        shared += texts.PIECE
    last_separator = max(expected.rfind(" ", 0, shared), expected.rfind("\n", 0, shared))
    return last_separator + 1


def _line_of(word: Word) -> int:
    return texts.line_number(word.string, word.start())


def _describe_length(
    expected: str, actual: str, missing: Word | None, surplus: Word | None
) -> Difference:
    if missing:
        line = _line_of(missing)
        message = tr("Wrong answer: its output stops before line {line} is done.", line=line)
        return Difference(message, line, texts.count_lines(actual))
    assert surplus, "one of the outputs must have a word left"
    line = _line_of(surplus)
    message = tr("Wrong answer: it goes on after the answer, on line {line}.", line=line)
    return Difference(message, texts.count_lines(expected), line)


def _describe_rounding(right: Word, own: Word) -> Difference:
    message = tr(
        "Only the last digits differ: it printed {own}, and {right} was expected.",
        own=own.group()[:_WIDEST_QUOTE],
        right=right.group()[:_WIDEST_QUOTE],
    )
    return Difference(message, _line_of(right), _line_of(own), only_rounding=True)


def _describe_wrong_word(right: Word, own: Word) -> Difference:
    expected_count = texts.count_lines(right.string)
    actual_count = texts.count_lines(own.string)
    expected_line = _line_of(right)
    actual_line = _line_of(own)

    # Whole lines say more than single words, if they are short and correspond to each other.
    right_quote = texts.select_lines(right.string, expected_line, expected_line)[0]
    own_quote = texts.select_lines(own.string, actual_line, actual_line)[0]
    if expected_count != actual_count or max(len(right_quote), len(own_quote)) > _WIDEST_QUOTE:
        right_quote = right.group()[:_WIDEST_QUOTE]
        own_quote = own.group()[:_WIDEST_QUOTE]

    quotes = {"own": own_quote.strip(), "right": right_quote.strip()}
    if expected_count == actual_count == 1:
        message = tr("Wrong answer: it printed {own}, not {right}.", **quotes)
    else:
        message = tr("Wrong answer: line {n} has {own}, not {right}.", n=actual_line, **quotes)
    return Difference(message, expected_line, actual_line)


def _describe_spacing(expected: str, actual: str) -> Difference:
    """For outputs with the same words: the first line whose white space differs."""
    line = _first_different_line(expected, actual, str.rstrip)
    if line:
        message = tr(
            "Wrong answer: the words are right, but not the spacing of line {line}.", line=line
        )
        return Difference(message, line, line)
    # Only the ends of lines differ. One space there is the least likely to be the cause.
    line = _first_different_line(expected, actual, lambda text: text.removesuffix(" ")) or 1
    message = tr(
        "Wrong answer: the words are right, but not the white space at the end of line {line}.",
        line=line,
    )
    return Difference(message, line, line)


def _first_different_line(expected: str, actual: str, trim: Callable[[str], str]) -> int | None:
    def lines(text: str) -> Iterator[str]:
        return (trim(line.group()) for line in _LINE.finditer(text))

    pairs = zip_longest(lines(expected), lines(actual), fillvalue="")
    for number, (right, own) in enumerate(pairs, 1):
        if right != own:
            return number
    return None
