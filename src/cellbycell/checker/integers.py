"""Problems like the book's: the answers are whole numbers, and a solver of ours gives them."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

from cellbycell.checker import texts
from cellbycell.checker.catalogue import Case, Catalogue
from cellbycell.checker.problem import Ask, Input, Problem
from cellbycell.checker.shrinking.numbers import shrink_numbers
from cellbycell.display.explorer import Explorer
from cellbycell.inputs.numbers import lines

_NUMBER_ALONE = re.compile(r"\s*(-?[0-9]+)\s*")
# The same, perhaps after a label, as in "answer: 19" or "#1 19".
_NUMBER_AFTER_LABEL = re.compile(
    r"""
    (?:
        [^\d\s-]   # a label does not start as a number does,
        .{0,60}?   # is short,
        [\s:=]     # and is set off from the number
    )?
    \s* (-?[0-9]+) \s*
    """,
    re.VERBOSE,
)
_ANSWERS_CACHED = 512  # the same inputs come again with each program that is checked
_MOST_WORDS_SEARCHED = 1_000_000  # a longer output is judged as it stands, to save memory


def problem(
    catalogue: Catalogue[Case],
    cases: Iterable[tuple[str, Case]],
    answers: Callable[[Case], list[int]],
    clue: Callable[[Case, Ask[Case]], str],
    picture: Callable[[Case], Explorer],
) -> Problem:
    """Turn functions of a case into the functions of text that the checker needs.

    `cases` holds pairs of a kind, such as "sample", and a case.
    """
    read = catalogue.read
    write = catalogue.write

    @lru_cache(_ANSWERS_CACHED)
    def expected(text: str) -> str:
        return lines(answers(read(text)))

    def clue_from_text(text: str, ask: Ask[str]) -> str:
        return clue(read(text), lambda case: ask(write(case)))

    return Problem(
        inputs=[Input(kind, cache(partial(write, case))) for kind, case in cases],
        expected=expected,
        accept=lambda text: write(read(text)),
        answers_in=_pick_answers,
        shrink=shrink_numbers,
        catalogue=catalogue,
        clue=clue_from_text,
        picture=lambda trial: picture(read(trial.text)),
    )


def _pick_answers(expected: str, printed: str) -> str:
    """The numbers most likely to be the program's answers, among labels and debugging prints."""
    if texts.estimate_words(printed) > _MOST_WORDS_SEARCHED:
        return printed
    right = expected.split()
    if printed.split() == right:
        # Blank lines between right answers are extra output. They must not make the answers wrong.
        has_blank_lines = len(printed.strip().splitlines()) > len(right)
        return expected if has_blank_lines else printed

    def count_right(candidate: list[str]) -> int:
        return len([own for own, true in zip(candidate, right) if own == true])

    candidates = _candidate_answers(printed, len(right))
    if not candidates:
        return printed
    return "".join(f"{number}\n" for number in max(candidates, key=count_right))


def _candidate_answers(printed: str, count: int) -> list[list[str]]:
    """Ways to take `count` numbers from the lines: the last, evenly spaced ones, and the first."""
    candidates = []
    for pattern in _NUMBER_AFTER_LABEL, _NUMBER_ALONE:
        matches = map(pattern.fullmatch, printed.splitlines())
        numbers = [match.group(1) for match in matches if match]
        if len(numbers) >= count:
            candidates += [numbers[-count:], _take_evenly(numbers, count), numbers[:count]]
    return candidates


def _take_evenly(numbers: list[str], count: int) -> list[str]:
    """The answers, if each of `count` queries prints equally many numbers and its answer last."""
    per_query, before_first_query = divmod(len(numbers), count)
    first_answer = before_first_query + per_query - 1
    return numbers[first_answer::per_query]
