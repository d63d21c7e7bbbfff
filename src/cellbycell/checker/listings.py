"""Excerpts of inputs and outputs, short enough for a report."""

from collections.abc import Sequence
from typing import NamedTuple

from cellbycell.checker import texts
from cellbycell.language import tr


class Listing(NamedTuple):
    title: str
    lines: Sequence[str]


def make_listing(title: str, text: str, most: int = 12, focus: int | None = None) -> Listing:
    """Up to `most` lines of the text: its two ends or, if they miss line `focus`, those near it."""
    count = texts.count_lines(text)
    if count == 0:
        return Listing(title, [tr("(nothing)")])
    half = most // 2
    if count <= most:  # a span is its first and last line, counted from 1
        spans = [(1, count)]
    elif focus is None or focus <= half or focus > count - half:
        spans = [(1, half), (count - half + 1, count)]
    else:
        spans = [(focus - half + 1, focus + half)]

    lines = []
    last_shown = 0
    for first, last in spans:
        lines += _mark_gap(first - last_shown - 1)
        lines += texts.select_lines(text, first, last)
        last_shown = last
    lines += _mark_gap(count - last_shown)
    return Listing(title, [texts.make_printable(line) for line in lines])


def _mark_gap(count: int) -> list[str]:
    return [tr("... {count:,} more lines ...", count=count)] if count else []
