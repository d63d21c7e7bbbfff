"""Words for the reader: their language, messages in it, and the room that text takes.

A message is a whole sentence with named fields. Babel finds those that are written as a literal
first argument of `tr`, `trn` or `msgid`. The page's scripts have a `tr` and a `trn` of their own.
"""

import gettext
import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from textwrap import wrap
from unicodedata import combining, east_asian_width

__all__ = ["use"]

LANGUAGES = ("en", "ko")
VARIABLE = "CELLBYCELL_LANG"
FOLDER = Path(__file__).with_name("locale")

_SPACE_IN_A_CELL = re.compile(r"(?P<row>\(-?\d+,) ")
# Unicode reserves these two for a program's own use, so no text has them.
_KEPT_SPACE = "\ufffe"
_PADDING = "\uffff"


def current() -> str:
    """The reader's language. It is kept in the environment, so that child processes share it."""
    chosen = os.environ.get(VARIABLE)
    return chosen if chosen in LANGUAGES else LANGUAGES[0]


def use(language: str) -> None:
    """Say everything in this language from now on, here and in any process started from here."""
    if language not in LANGUAGES:
        raise ValueError(f"the language must be one of {', '.join(LANGUAGES)}, not {language!r}")
    os.environ[VARIABLE] = language


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("cellbycell", FOLDER, [language], fallback=True)


def tr(message: str, /, **fields: object) -> str:
    """The message in the reader's language, with its fields filled in as by `str.format`."""
    return catalogue(current()).gettext(message).format(**fields)


def trn(one: str, many: str, count: int, /, **fields: object) -> str:
    """`tr` for a message whose wording depends on a number, which is the field `count`."""
    return catalogue(current()).ngettext(one, many, count).format(count=count, **fields)


def msgid(message: str) -> str:
    """Mark a message in a table that is built on import. It goes through `tr` when it is shown."""
    return message


def signed(value: int) -> str:
    """A number with a real minus sign."""
    return str(value).replace("-", "−")


def listed(values: Sequence[object], most: int = 16) -> str:
    """The values with commas between them, or the first `most` and "and so on"."""
    text = ", ".join(map(str, values[:most]))
    return tr("{values}, and so on", values=text) if len(values) > most else text


def columns(text: str) -> int:
    """The text's width on a screen, where a Hangul letter takes the room of two digits."""
    return sum(map(_measure_character, text))


def _measure_character(character: str) -> int:
    if east_asian_width(character) in ("W", "F"):  # wide, or full-width
        return 2
    return 0 if combining(character) else 1


def shortened(text: str, most: int) -> str:
    """The text, or its start and an ellipsis, in at most so many columns."""
    if columns(text) <= most:
        return text
    start = text[:most]
    while start and columns(start) >= most:
        start = start[:-1]
    return start + "…"


def wrapped(text: str, most: int) -> list[str]:
    """The text in lines of about so many columns. A cell such as (2, 0) stays on one line."""
    text = _SPACE_IN_A_CELL.sub(rf"\g<row>{_KEPT_SPACE}", text)
    # `textwrap` counts characters, not columns, so each wide one is padded until it has finished.
    padded = "".join(character.ljust(columns(character), _PADDING) for character in text)
    lines = wrap(padded, most, break_on_hyphens=False)
    return [line.replace(_PADDING, "").replace(_KEPT_SPACE, " ") for line in lines]
