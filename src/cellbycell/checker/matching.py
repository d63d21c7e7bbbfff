"""Find the known mistake, if any, that accounts for a program's wrong answers."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cellbycell.checker.catalogue import Catalogue, Mistake
from cellbycell.checker.experiments import Experiments, answer_words
from cellbycell.checker.judging import Trial, Verdict
from cellbycell.checker.shrinking.shrinker import size
from cellbycell.language import msgid

_ACTIVITY = msgid("Comparing with known mistakes")
_LEAST_EVIDENCE = 3  # wrong answers that a mistake must predict before it is named


class _Candidate(NamedTuple):
    """One version of one mistake."""

    mistake: Mistake[Any]
    answers: Callable[[Any], list[int]]


def identify_mistake(
    catalogue: Catalogue[Any], experiments: Experiments, failure: Trial
) -> Mistake[Any] | None:
    """The mistake that predicts every answer that the program gave, if exactly one does."""
    candidates = [
        _Candidate(mistake, version)
        for mistake in catalogue.mistakes
        for version in mistake.versions
    ]
    candidates = _keep_fitting(catalogue, candidates, failure)
    for probe in catalogue.probes:
        if not candidates:
            return None
        trial = experiments.attempt(catalogue.write(probe), _ACTIVITY)
        if trial.run.stopped:  # the later probes are larger, and would be stopped too
            break
        if trial.answered:
            candidates = _keep_fitting(catalogue, candidates, trial)

    # The runs of the search and of shrinking are evidence too.
    answered = [trial for trial in experiments.trials.values() if trial.answered]
    for trial in answered:
        candidates = _keep_fitting(catalogue, candidates, trial)
    ids = {candidate.mistake.id for candidate in candidates}
    wrong = [trial for trial in answered if trial.verdict is Verdict.WRONG]
    if len(ids) == 1 and len(wrong) >= _LEAST_EVIDENCE:
        return candidates[0].mistake
    return None


def choose_example(
    catalogue: Catalogue[Any], experiments: Experiments, mistake: Mistake[Any], failure: Trial
) -> Trial:
    """The run on the mistake's own example, if that fails and is smaller than `failure`."""
    example = experiments.attempt(catalogue.write(mistake.example), _ACTIVITY)
    if example.verdict is Verdict.WRONG and size(example.text) < size(failure.text):
        return example
    return failure


def _keep_fitting(
    catalogue: Catalogue[Any], candidates: Sequence[_Candidate], trial: Trial
) -> list[_Candidate]:
    """The candidates that give the same answers as the program did in this trial."""
    case = catalogue.read(trial.text)
    given = answer_words(trial)
    return [
        candidate for candidate in candidates if list(map(str, candidate.answers(case))) == given
    ]
