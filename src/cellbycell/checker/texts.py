"""Reading inputs and outputs that may be many megabytes long.

A list of all the words or lines of a text takes some thirty times the text's own memory. So
nothing here makes such a list, or even a whole copy that it does not return.
"""

import re
from collections.abc import Iterator

PIECE = 2**16  # how many characters are worked on at a time
_WIDEST_SELECTED = 1_000  # characters; no caller shows more of a line, so no more is copied
_WIDEST_PRINTED = 220  # characters of one line in a report
_NOT_SPACE = re.compile(r"\S")


def pieces(text: str) -> Iterator[str]:
    """The text without its final white space, in pieces of about `PIECE` characters.

    No piece ends with white space, so no run of white space is cut in two.
    """
    content_end = _find_content_end(text)
    start = 0
    while start < content_end:
        last = _NOT_SPACE.search(text, start + PIECE)
        end = last.end() if last else content_end
        yield text[start:end]
        start = end


def count_lines(text: str) -> int:
    """The number of lines, without the blank ones at the end."""
    content_end = _find_content_end(text)
    return line_number(text, content_end) if content_end else 0


def estimate_words(text: str) -> int:
    """The number of words, if each is followed by one space or one newline."""
    return text.count(" ") + text.count("\n")


def line_number(text: str, position: int) -> int:
    """The line, counted from 1, that holds the character at this position."""
    return text.count("\n", 0, position) + 1


def select_lines(text: str, first: int, last: int) -> list[str]:
    """The lines from `first` to `last`, both included and counted from 1. A huge one is cut."""
    lines = []
    start = _find_line_start(text, first)
    for _ in range(first, last + 1):
        newline = text.find("\n", start)
        end = len(text) if newline < 0 else newline
        lines.append(text[start : min(end, start + _WIDEST_SELECTED)])
        start = end + 1
    return lines


def trim_line_ends(text: str) -> str:
    """The text without the white space at the end of each line, and at its own end."""
    trimmed = ("\n".join(map(str.rstrip, piece.split("\n"))) for piece in pieces(text))
    return "".join(trimmed)


def make_printable(line: str) -> str:
    """A line that a program wrote, cut to length and with its control characters spelled out."""
    visible = ""
    for character in line[:_WIDEST_PRINTED].expandtabs():
        visible += character if character.isprintable() else repr(character).strip("'")
    return f"{visible}..." if len(line) > _WIDEST_PRINTED else visible


def _find_content_end(text: str) -> int:
    """The length that the text would have after `rstrip`."""
    end = len(text)
    while end and text[end - 1].isspace():
        end -= 1
    return end


def _find_line_start(text: str, number: int) -> int:
    """The position at which this line starts. Whole pieces are skipped first, for speed."""
    position = 0
    newlines_left = number - 1
    while position < len(text):
        in_piece = text.count("\n", position, position + PIECE)
        if in_piece >= newlines_left:
            break
        newlines_left -= in_piece
        position += PIECE
    for _ in range(newlines_left):
        position = text.index("\n", position) + 1
    return position
