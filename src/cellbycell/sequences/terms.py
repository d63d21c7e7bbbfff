"""A reader's terms and arguments as exact integers, from a list or from pasted text."""

import re
import reprlib
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from operator import index
from typing import Any
from unicodedata import normalize

from cellbycell.errors import InputError
from cellbycell.inputs.numbers import MAX_DIGITS
from cellbycell.language import tr

MAX_TERMS = 2_000
MAX_MODULUS = 2**64
_LONGEST_TEXT = MAX_TERMS * (MAX_DIGITS + 20)  # with room for each term's sign, number and comma
_TOO_LARGE = 10**MAX_DIGITS
_LARGEST_SAFE_FLOAT = 2**53 - 1  # above this, neighbouring integers share one float

_DECORATION = re.compile(r"[\[\](){}'\"\ufeff\u200b]|\.{3,}|⋯")
_SEPARATORS = re.compile(r"[\s,;、]+")
_MINUS_SIGNS = str.maketrans("−–", "--")
_INTEGER = re.compile(r"([-+]?\d+)(?:\.0*)?")


def as_integer(value: Any, name: str) -> int:
    """The value as an int. A float is taken only if no other integer could have become it."""
    if isinstance(value, float) and value.is_integer():
        if abs(value) <= _LARGEST_SAFE_FLOAT:
            return int(value)
        message = tr(
            "{name} is the float {value}, which may have lost digits. "
            "Use integers: 10**18 in place of 1e18, and // in place of /.",
            name=name,
            value=value,
        )
        raise InputError(message)
    try:
        return int(index(value))
    except TypeError:
        shown = reprlib.repr(value)
        message = tr("{name} must be an integer, not {value}.", name=name, value=shown)
        raise InputError(message) from None


def as_modulus(value: Any) -> int | None:
    if value is None:
        return None
    modulus = as_integer(value, "modulus")
    if not 2 <= modulus <= MAX_MODULUS:
        raise InputError(tr("The modulus must be from 2 to 2**64."))
    return modulus


def as_term(value: Any, n: int) -> int:
    term = value if type(value) is int else as_integer(value, f"a({n})")
    if abs(term) >= _TOO_LARGE:
        raise _too_long(n)
    return term


def _too_long(n: int) -> InputError:
    message = tr(
        "a({n}) has over {most:,} digits. Give fewer terms, or remainders and their modulus.",
        n=n,
        most=MAX_DIGITS,
    )
    return InputError(message)


def _too_many() -> InputError:
    return InputError(tr("Give at most {most:,} terms.", most=MAX_TERMS))


def read_list(values: Any, first: int) -> list[int]:
    if isinstance(values, Mapping | Set | bytes) or not isinstance(values, Iterable):
        message = tr(
            "Give the terms as a list, as text or as a function of n, not as {kind}.",
            kind=type(values).__name__,
        )
        raise InputError(message)
    taken = list(islice(values, MAX_TERMS + 1))
    if len(taken) > MAX_TERMS:
        raise _too_many()
    return [as_term(value, n) for n, value in enumerate(taken, first)]


def read_text(text: str, first: int) -> list[int]:
    """Terms with commas or white space between them, or lines that each hold n and its term."""
    if len(text) > _LONGEST_TEXT:
        raise _too_many()
    if power := re.search(r"\d*[⁰¹²³⁴-⁹]+", text):  # the next line would make 10² into 102
        raise _not_a_number(power[0])
    # NFKC turns full-width digits, no-break spaces and "…" into their plain forms.
    text = _DECORATION.sub(" ", normalize("NFKC", text).translate(_MINUS_SIGNS))
    _refuse_grouped_digits(text)
    rows = [_words(line) for line in text.splitlines()]
    rows = [row for row in rows if row and not row[0].startswith("#")]
    if _is_numbered(rows):
        words = _drop_numbering(rows, first)
    else:
        words = [word for row in rows for word in row]
    if len(words) > MAX_TERMS:
        raise _too_many()
    return [_read_number(word, n) for n, word in enumerate(words, first)]


def _words(line: str) -> list[str]:
    return [word for word in _SEPARATORS.split(line) if word]


def _read_number(word: str, n: int) -> int:
    match = _INTEGER.fullmatch(word)
    if not match:
        raise _not_a_number(word)
    if len(match[1].lstrip("+-")) > MAX_DIGITS:
        raise _too_long(n)
    return int(match[1])


def _not_a_number(word: str) -> InputError:
    message = tr(
        "Cannot read {word}. Give only the terms, as integers with all their digits.",
        word=reprlib.repr(word),
    )
    return InputError(message)


def _refuse_grouped_digits(text: str) -> None:
    """In "100, 1,000" a comma with no space after it is probably inside a number."""
    tight_commas = re.findall(r"(?<=\d),(\d+)", text)
    also_spaced = re.search(r"\d,?\s+[-+]?\d", text)
    if tight_commas and also_spaced and all(len(digits) == 3 for digits in tight_commas):
        message = tr(
            "{text} could be one number or several. Remove the commas inside numbers, "
            "or put a space after each comma between them.",
            text=reprlib.repr(re.findall(r"\d+(?:,\d{3})+", text)[0]),
        )
        raise InputError(message)


def _is_numbered(rows: list[list[str]]) -> bool:
    """Does each line hold two numbers, the first of which counts up by one?"""
    if len(rows) < 3 or any(len(row) != 2 for row in rows):
        return False
    if not all(re.fullmatch(r"-?\d{1,30}[.:]?", label) for label, _ in rows):
        return False
    labels = [int(label.rstrip(".:")) for label, _ in rows]
    return labels == list(range(labels[0], labels[0] + len(rows)))


def _drop_numbering(rows: list[list[str]], first: int) -> list[str]:
    numbered_from = int(rows[0][0].rstrip(".:"))
    if numbered_from != first:
        message = tr(
            "These lines seem to be numbered from {n}. If so, pass first={n}. "
            "If they are all terms, put them on one line.",
            n=numbered_from,
        )
        raise InputError(message)
    return [term for _, term in rows]
