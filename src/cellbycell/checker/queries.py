"""Problems whose input is a count and then that many values of n, with one answer for each."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from cellbycell.checker import integers
from cellbycell.checker.catalogue import Catalogue, Mistake, Section
from cellbycell.checker.experiments import answer_words
from cellbycell.checker.judging import Trial
from cellbycell.checker.problem import Ask, Problem
from cellbycell.display.explorer import Explorer
from cellbycell.inputs.numbers import lines
from cellbycell.language import tr

Queries = list[int]
Answers = Callable[[Queries], list[int]]

# If a query goes wrong only after this many others, an array is probably too small for them all.
_FEW_QUERIES = 4


def write(queries: Queries) -> str:
    return lines([len(queries), *queries])


def problem(
    catalogue: Catalogue[Queries],
    cases: Iterable[tuple[str, Queries]],
    answers: Answers,
    landmark: Callable[[int], str],
    picture: Callable[[Queries], Explorer],
) -> Problem:
    """Like `integers.problem`, with a clue and a picture about the first wrong query.

    `landmark` says what is special about an n, or returns "".
    """

    def wrong_place(trial: Trial) -> int:
        return _first_wrong_place(trial.expected.split(), answer_words(trial))

    def draw_wrong_query(trial: Trial) -> Explorer:
        queries = catalogue.read(trial.text)
        # A crash may lose the output so far. Once the input is shrunk, its last query is to blame.
        n = queries[wrong_place(trial)] if trial.answered else queries[-1]
        return picture([n])

    def query_line(trial: Trial) -> int:
        return wrong_place(trial) + 2  # places count from 0, and line 1 holds the count

    clue = partial(_find_clue, answers, landmark)
    general = integers.problem(catalogue, cases, answers, clue, picture)
    return replace(general, picture=draw_wrong_query, query_line=query_line)


def mistake(
    *,
    id: str,
    name: str,
    explanation: str,
    section: Section,
    n: int,
    solvers: Sequence[Callable[[int], int]] = (),
) -> Mistake[Queries]:
    """A mistake that shows at this n. Each solver is one way to make it, for a single query."""
    versions = [partial(_answer_each, solver) for solver in solvers]
    return Mistake(
        id=id, name=name, explanation=explanation, section=section, example=[n], versions=versions
    )


def tabulate(
    mistakes: Sequence[Mistake[Queries]], answer: Callable[[int], int]
) -> tuple[list[str], list[list[object]]]:
    """The header and rows of a table of the mistakes, each run on its example."""
    rows: list[list[object]] = []
    for mistake in mistakes:
        (n,) = mistake.example
        gives: object = tr("a wrong number")
        if mistake.versions:
            (gives,) = mistake.versions[0]([n])
        rows.append([tr(mistake.name), n, gives, answer(n)])
    return [tr("Mistake"), tr("Wrong at n"), tr("Gives"), tr("Right")], rows


def _answer_each(solver: Callable[[int], int], queries: Queries) -> list[int]:
    return [solver(n) for n in queries]


def _first_wrong_place(right: list[str], given: list[str]) -> int:
    """The index of the first answer that is wrong or missing or, if there is none, of the last."""
    for place, answer in enumerate(right):
        if place >= len(given) or given[place] != answer:
            return place
    return len(right) - 1


def _find_clue(
    answers: Answers, landmark: Callable[[int], str], queries: Queries, ask: Ask[Queries]
) -> str:
    """Say whether the first wrong answer depends on its n alone, or on the other queries."""

    def right_answers(some: Queries) -> list[str]:
        return [str(answer) for answer in answers(some)]

    place = _first_wrong_place(right_answers(queries), ask(queries) or [])
    n = queries[place]
    alone = ask([n])
    if alone is None:  # it crashed or was stopped, which says nothing about its answers
        return ""
    if alone == right_answers([n]):
        return _describe_interference(n, place)

    sentences = [tr("The first wrong n found is {n:,}.", n=n), landmark(n)]
    if n > 1 and ask([n - 1]) == right_answers([n - 1]):
        sentences.append(tr("Your answer for n = {n:,} is right.", n=n - 1))
    return " ".join(sentence for sentence in sentences if sentence)


def _describe_interference(n: int, place: int) -> str:
    seen = tr("Alone, n = {n:,} is right, but not as query {place:,}.", n=n, place=place + 1)
    if place >= _FEW_QUERIES:
        advice = tr("Look for an array or a buffer that is too small.")
    else:
        advice = tr("Look for something that one query leaves behind for another.")
    return f"{seen} {advice}"
