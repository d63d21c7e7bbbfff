"""Shrink an input through its generator: lower or drop the random choices that made it.

Whatever a generator can print is a legal input, so this needs no validator.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cellbycell.checker.problem import Fails
from cellbycell.checker.shrinking.bisecting import lower_number

_POSSIBLE_COUNTS = 3  # how many of the first choices may decide how many others are made
_CHOICES_PER_ITEM = (1, 2)  # as for a list of numbers, and for a list of pairs


class Choice(NamedTuple):
    value: int
    bound: int  # the value is at least 0 and less than this
    is_fraction: bool  # it came from `random()`, as value / bound


class Replay(NamedTuple):
    """What a generator printed, and the choices that it made on the way."""

    text: str
    choices: list[Choice]


# Runs the generator with these values for its choices. None if it fails on them.
Rerun = Callable[[list[int]], Replay | None]


def shrink_choices(start: Replay, rerun: Rerun, fails: Fails) -> str:
    """Offer smaller inputs until a whole round changes nothing. Returns the last that failed."""
    search = _Search(start, rerun, fails)
    before = None
    while search.best.text != before:
        before = search.best.text
        place = 0
        while place < len(search.best.choices):  # the list gets shorter as we go
            search.lower_choice(place)
            if place < _POSSIBLE_COUNTS:
                search.drop_counted_items(place)
            place += 1
    return search.best.text


class _Search:
    def __init__(self, start: Replay, rerun: Rerun, fails: Fails) -> None:
        self.best = start
        self._rerun = rerun
        self._fails = fails

    def lower_choice(self, place: int) -> None:
        choice = self.best.choices[place]
        if not choice.is_fraction:
            lower_number(choice.value, partial(self._try_value, place))
        elif not self._try_value(place, 0):
            # In `if random() < 0.3`, either branch may be the one that prints less.
            self._try_value(place, choice.bound - 1)

    def drop_counted_items(self, place: int) -> None:
        """Suppose that this choice is a list's length, and try dropping each item of the list.

        To drop an item, lower the length by 1 and delete the choices that made the item.
        """
        total = len(self.best.choices)
        for length in _CHOICES_PER_ITEM:
            for start in range(place + 1, total):
                values = self._values()
                if place >= len(values) or values[place] == 0:  # no item is left
                    return
                values[place] -= 1
                del values[start : start + length]
                self._try_values(values)

    def _values(self) -> list[int]:
        return [choice.value for choice in self.best.choices]

    def _try_value(self, place: int, value: int) -> bool:
        values = self._values()
        values[place] = value
        return self._try_values(values)

    def _try_values(self, values: list[int]) -> bool:
        replay = self._rerun(values)
        if not (replay and self._fails(replay.text)):
            return False
        self.best = replay
        return True
