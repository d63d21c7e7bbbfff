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
    compare = compare or Comparison(is_rounding=partial(_is_rounding, answers))
    inputs = []
    for fixed, given in zip(sources.fixed, sources.fixed_inputs()):
        if fixed.answer:
            read = partial(_read_and_confirm, given, fixed.answer, answers, compare)
            inputs.append(given._replace(text=read))
        else:
            inputs.append(given)

    problem = Problem(inputs, answers.expected, compare, accept=sources.accept)
    if not trusted:  # then no other input can be judged
        return problem
    return replace(
        problem,
        inputs=inputs + sources.random_inputs(),
        confirm_inputs=sources.confirm_seeding,
        shrink=sources.shrink,
        locate=partial(_locate, trusted),
    )


def _is_rounding(answers: Answers, expected: str, actual: str) -> bool:
    if not decimals.differ_in_last_digits(expected, actual):
        return False
    return decimals.has_decimals(expected) or answers.are_decimals


def _read_and_confirm(given: Input, answer: Stored, answers: Answers, compare: Compare) -> str:
    """The input's text. Raises HelperError if its answer file is not what the checker will expect.

    The expected output comes from the trusted program or, with none, from the answer file of the
    first input that has this text.
    """
    text = given.text()
    source = answers.source_name(text)
    if source == answer.name:
        return text
    try:
        # As at testcase.ac, white space at the end of a line never matters here.
        expected = trim_line_ends(answers.expected(text))
        difference = compare(text, trim_line_ends(answer.read()), expected)
        if difference and not difference.only_rounding:
            message = tr("{name} disagrees with {file}.", name=source, file=answer.name)
            raise HelperError(add_detail(message, difference.message))
    except HelperError as error:
        raise HelperError(f"{given.origin}: {error}") from None
    return text


def _locate(trusted: Helper, experiments: Experiments, failure: Trial) -> Location | None:
    return locate_divergence(failure, trusted.run(text=failure.text))
