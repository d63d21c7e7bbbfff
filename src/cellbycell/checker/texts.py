"""Reading inputs and outputs that may be many megabytes long.

A list of all the words or lines of a text takes some thirty times the text's own memory, so
nothing here makes one.
"""

from collections.abc import Iterator

PIECE = 2**16  # characters
_WIDEST = 220  # characters of one line in a report


def pieces(text: str) -> Iterator[str]:
    """The text in pieces of about `PIECE` characters, each made of whole lines."""
    start = 0
    while start < len(text):
        newline = text.find("\n", start + PIECE)
        end = len(text) if newline < 0 else newline + 1
        yield text[start:end]
        start = end


def count_lines(text: str) -> int:
    """The number of lines, without the blank ones at the end."""
    content = text.rstrip()
    return content.count("\n") + 1 if content else 0


def estimate_words(text: str) -> int:
    """The number of words, if each is followed by one space or one newline."""
    return text.count(" ") + text.count("\n")


def line_number(text: str, position: int) -> int:
    """The line, counted from 1, that holds the character at this position."""
    return text.count("\n", 0, position) + 1


def select_lines(text: str, first: int, last: int) -> list[str]:
    """The lines from `first` to `last`, both included and counted from 1."""
    selected = []
    next_number = 1
    for piece in pieces(text):
        if next_number > last:
            break
        lines = piece.removesuffix("\n").split("\n")
        if next_number + len(lines) > first:
            numbered = enumerate(lines, next_number)
            selected += [line for number, line in numbered if first <= number <= last]
        next_number += len(lines)
    return selected


def trim_line_ends(text: str) -> str:
    """The text without the white space at the end of each line."""
    trimmed = ("\n".join(map(str.rstrip, piece.split("\n"))) for piece in pieces(text))
    return "".join(trimmed)


def make_printable(line: str) -> str:
    """A line that a program wrote, cut to length and with its control characters spelled out."""
    visible = ""
    for character in line[:_WIDEST].expandtabs():
        visible += character if character.isprintable() else repr(character).strip("'")
    return f"{visible}..." if len(line) > _WIDEST else visible
