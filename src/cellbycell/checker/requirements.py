"""What a judge requires beyond right answers: time, memory, defined behaviour and form."""

from collections.abc import Mapping
from dataclasses import replace

from cellbycell.checker.experiments import Experiments
from cellbycell.checker.judging import Trial, Verdict
from cellbycell.checker.problem import Problem
from cellbycell.checker.runners.program import Program
from cellbycell.language import tr


def _limit_for(program: Program, limits: Mapping[str, float]) -> float | None:
    """A command may be in any language, so it gets the widest of the judge's limits."""
    if program.language:
        return limits.get(program.language)
    return max(limits.values(), default=None)


def judge_cost(problem: Problem, program: Program, trial: Trial, time_factor: float = 1) -> Trial:
    """Fail a right answer that is over the memory limit, or `time_factor` times the time limit."""
    if not trial.is_right:
        return trial
    memory = _limit_for(program, problem.memory)
    if memory and trial.run.memory > memory:
        message = tr("Right answers, but over the memory limit of {mb:,g} MB.", mb=memory / 2**20)
        return replace(trial, verdict=Verdict.MEMORY, message=message)
    seconds = _limit_for(program, problem.seconds)
    if seconds and trial.run.seconds > time_factor * seconds:
        message = tr("Right answers, but over the time limit of {seconds:g} s.", seconds=seconds)
        return replace(trial, verdict=Verdict.SLOW, message=message)
    return trial


def judge_undefined(experiments: Experiments, trial: Trial) -> Trial:
    """Fail a right answer if the sanitizers find undefined behaviour on the same input."""
    find_undefined = experiments.program.find_undefined
    if trial.is_right and find_undefined and find_undefined(trial.text, experiments.timeout):
        message = tr("Right answers, but undefined behaviour: the judge's machine may give others.")
        return replace(trial, verdict=Verdict.UNDEFINED, message=message)
    return trial


def judge_form(program: Program, trial: Trial) -> Trial:
    """Fail a right answer that comes with other output, or from a file that the judge refuses."""
    if not trial.is_right:
        return trial
    if trial.has_extra_output:
        message = tr(
            "Right answers, but extra output: the judge would reject all else that it prints."
        )
        return replace(trial, verdict=Verdict.EXTRA, message=message)
    if program.required_changes:
        message = tr("Right answers, but the judge would not run the file as it is.")
        return replace(trial, verdict=Verdict.REFUSED, message=message)
    return trial
