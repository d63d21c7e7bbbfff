"""Keep the smallest failure among the inputs on offer, for as long as a budget lasts."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from cellbycell.checker.judging import Trial, Verdict
from cellbycell.checker.problem import Fails, HelperError
from cellbycell.checker.texts import estimate_words
from cellbycell.errors import InputError

# An integer as `str` writes it. A word such as 007, or a very long one, is more likely a string.
NUMBER = re.compile(r"0|-?[1-9][0-9]{0,30}")
_LONGEST_SUMMED = 100_000  # characters; adding up the numbers of a longer input takes too long

# The budget counts work and not time, so that shrinking always ends at the same input. Only a run
# of a second or more is also charged for its time, since hundreds of those would take minutes.
_BUDGET = 2_000
_OFFER_COST = 1  # for each input not offered before
_CHARACTERS_PER_UNIT = 10_000  # a long input costs 1 more for each this many characters
_RUN_COST = 6
_WHOLE_SECOND_COST = 100
_STOPPED_RUN_COST = 1_000  # it waits for a whole timeout, so two of them spend the budget


class Size(NamedTuple):
    """Sizes are compared field by field, in this order."""

    words: int
    characters: int
    sum_of_numbers: int  # without their signs


def size(text: str) -> Size:
    total = 0
    if len(text) <= _LONGEST_SUMMED:
        total = sum(abs(int(word)) for word in text.split() if NUMBER.fullmatch(word))
    return Size(estimate_words(text), len(text), total)


def is_same_failure(first: Trial, second: Trial) -> bool:
    """Two crashes are the same only if one line raised one kind of error in both."""
    if first.verdict is not second.verdict:
        return False
    return first.verdict is not Verdict.CRASH or _crash_site(first) == _crash_site(second)


def _crash_site(trial: Trial) -> tuple[int, int | None, str]:
    kind, _, _details = trial.run.exception.partition(":")
    return trial.run.status, trial.run.line, kind


def _cost_of_run(was_stopped: bool, seconds: float = 0) -> int:
    if was_stopped:
        return _STOPPED_RUN_COST
    return _RUN_COST + _WHOLE_SECOND_COST * int(seconds)


class _BudgetSpent(Exception):
    pass


class Shrinker:
    def __init__(self, failure: Trial, attempt: Callable[[str], Trial]) -> None:
        """`attempt` runs the program on an input, or raises InputError if that is not legal."""
        self.smallest = failure
        self._attempt = attempt
        self._budget = _BUDGET
        self._offered: set[int] = set()  # hashes, since inputs may be long

    def shrink(self, offer_inputs: Callable[[str, Fails], None]) -> None:
        """Let `offer_inputs` work until it is done or the budget is spent."""
        with suppress(_BudgetSpent):
            offer_inputs(self.smallest.text, self._fails)

    def _fails(self, text: str) -> bool:
        """Take this input as the smallest, if it is smaller and fails in the same way."""
        is_new = hash(text) not in self._offered
        self._offered.add(hash(text))
        self._budget -= len(text) // _CHARACTERS_PER_UNIT
        if is_new:
            self._budget -= _OFFER_COST
        if self._budget <= 0:
            raise _BudgetSpent
        if not is_new or size(text) >= size(self.smallest.text):
            return False

        trial = self._run(text)
        if trial and is_same_failure(trial, self.smallest):
            self.smallest = trial
            return True
        return False

    def _run(self, text: str) -> Trial | None:
        """None if the input is not legal, or if the problem's own programs fail on it."""
        try:
            trial = self._attempt(text)
        except InputError:
            return None
        except HelperError as error:
            self._budget -= _cost_of_run(error.was_stopped)
            return None
        self._budget -= _cost_of_run(
            was_stopped=trial.run.stopped is not None, seconds=trial.run.seconds
        )
        return trial
