"""Put a problem together from its inputs, its trusted program and its way of comparing."""

from dataclasses import replace
from functools import partial

from cellbycell.checker.comparing import Comparison
from cellbycell.checker.experiments import Experiments
from cellbycell.checker.folders import decimals
from cellbycell.checker.folders.answers import Answers
from cellbycell.checker.folders.divergence import locate_divergence
from cellbycell.checker.folders.helpers import Helper, add_detail
from cellbycell.checker.folders.sources import Sources, Stored
from cellbycell.checker.judging import Trial
from cellbycell.checker.problem import Compare, HelperError, Input, Location, Problem
from cellbycell.checker.texts import trim_line_ends
from cellbycell.language import tr


def assemble(sources: Sources, trusted: Helper | None, compare: Compare | None = None) -> Problem:
    """By default, outputs are compared word by word, and rounding is no wrong answer."""
    answers = Answers(sources, trusted)
    problem = Problem(
        inputs=sources.fixed_inputs(),
        expected=answers.expected,
        compare=compare or Comparison(is_rounding=partial(_is_rounding, answers)),
        accept=sources.accept,
    )
    if not trusted:  # then no other input can be judged
        return problem

    fixed = [
        _tested_against(given.answer, plain, problem, trusted) if given.answer else plain
        for given, plain in zip(sources.fixed, problem.inputs)
    ]
    return replace(
        problem,
        inputs=fixed + sources.random_inputs(),
        confirm_inputs=sources.confirm_seeding,
        shrink=sources.shrink,
        locate=partial(_locate, trusted),
    )


def _is_rounding(answers: Answers, expected: str, actual: str) -> bool:
    if not decimals.differ_in_last_digits(expected, actual):
        return False
    return decimals.has_decimals(expected) or answers.are_decimals


def _tested_against(answer: Stored, given: Input, problem: Problem, trusted: Helper) -> Input:
    """The same input, which on its turn first tests the trusted program against the answer file."""

    def read_and_test() -> str:
        text = given.text()
        try:
            # As at testcase.ac, white space at the end of a line never matters here.
            printed = trim_line_ends(problem.expected(text))
            difference = problem.compare(text, trim_line_ends(answer.read()), printed)
            if difference and not difference.only_rounding:
                message = tr("{name} disagrees with {file}.", name=trusted.name, file=answer.name)
                raise HelperError(add_detail(message, difference.message))
        except HelperError as error:
            raise HelperError(f"{given.origin}: {error}") from None
        return text

    return given._replace(text=read_and_test)


def _locate(trusted: Helper, experiments: Experiments, failure: Trial) -> Location | None:
    return locate_divergence(failure, trusted.run(text=failure.text))
