"""Put an outcome into words, as one report that the terminal, the notebook and the page show."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cellbycell.checker.catalogue import Section
from cellbycell.checker.diagnosis import Outcome
from cellbycell.checker.judging import Trial, Verdict
from cellbycell.checker.listings import Listing, make_listing
from cellbycell.checker.problem import Location, Problem, Suspect
from cellbycell.checker.runners.program import Program
from cellbycell.checker.texts import line_number, make_printable
from cellbycell.display.explorer import Explorer
from cellbycell.language import tr, trn

MAX_INPUT_LINES = 30  # an input up to this long is shown whole
_LONG_INPUT_LINES = 6  # how much is shown of a longer one
_STDERR_LINES = 20
_ERROR_LINES = 40
_QUICK = 0.5  # seconds; a shorter time is not given, so that the report is the same on every run
_SPACE_AT_LINE_END = re.compile(r"[ \t]$", re.MULTILINE)


@dataclass(frozen=True)
class Report:
    """The parts of a report. Whatever a program wrote has been through `make_printable`."""

    verdict: Verdict
    headline: str
    picture: Explorer | None = None
    listings: Sequence[Listing] = ()
    where: str = ""  # a sentence about the first step at which the run goes wrong
    sketch: Sequence[str] = ()  # for a terminal, in place of the picture
    suspects: Sequence[Suspect] = ()
    remarks: Sequence[str] = ()  # about this failure
    mistake: str = ""  # the name of the known mistake that it matches
    section: Section | None = None  # where the book explains that mistake
    notes: Sequence[str] = ()  # about the check as a whole
    input: str | None = None  # the failing input, whole

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASSED

    @property
    def exit_status(self) -> int:
        """0 for a pass, 1 if the program is at fault, and 2 if the checker cannot tell."""
        if self.passed:
            return 0
        return 1 if self.verdict.is_fault else 2

    @property
    def lines(self) -> list[int]:
        """The numbers of the suspect lines, the likeliest first."""
        return [suspect.line for suspect in self.suspects]


def refusal(cause: str, detail: str, verdict: Verdict = Verdict.REFUSED) -> Report:
    """The report on a program that could not be tried. `detail` is a compiler's output, say."""
    listings = [make_listing(tr("The error"), detail, _ERROR_LINES)] if detail.strip() else []
    return Report(verdict, make_printable(cause), listings=listings)


def build_report(problem: Problem, program: Program, outcome: Outcome) -> Report:
    trial = outcome.trial
    notes = _collect_notes(problem, program, outcome)
    if trial.verdict is Verdict.PASSED:
        headline = trn(
            "No fault found in {count} input.",
            "No fault found in {count} inputs.",
            outcome.right_count,
        )
        remark = tr("This is evidence, not a verdict: the judge has other inputs.")
        return Report(trial.verdict, headline, remarks=[remark], notes=notes)
    if trial.verdict is Verdict.UNJUDGED:
        headline = tr(
            "This page cannot run every input. Right so far: {count}.", count=outcome.right_count
        )
        return Report(trial.verdict, headline, remarks=[trial.message], notes=notes)
    if trial.verdict is Verdict.REFUSED:
        return Report(trial.verdict, trial.message, notes=notes)
    return replace(_report_on_input(problem, outcome), notes=notes)


def _report_on_input(problem: Problem, outcome: Outcome) -> Report:
    """The report on a verdict that one input shows."""
    trial = outcome.trial
    mistake = outcome.mistake
    location = outcome.location or Location(trial, message="")
    picture = location.picture
    if not picture and problem.picture and trial.verdict in (Verdict.WRONG, Verdict.CRASH):
        picture = problem.picture(trial)
    suspects = [
        Suspect(suspect.line, make_printable(suspect.code), make_printable(suspect.values))
        for suspect in location.suspects
    ]
    with_stderr = not location.sketch  # a sketch shows the grids better than debugging prints do
    return Report(
        trial.verdict,
        make_printable(trial.message),
        picture=picture,
        listings=_list_evidence(problem, trial, with_stderr),
        where=location.message,
        sketch=location.sketch,
        suspects=suspects,
        remarks=_collect_remarks(problem, outcome),
        mistake=tr(mistake.name) if mistake else "",
        section=mistake.section if mistake else None,
        input=trial.text,
    )


def _list_evidence(problem: Problem, trial: Trial, with_stderr: bool) -> list[Listing]:
    listings = [_list_input(problem, trial)]
    if trial.verdict not in (Verdict.SLOW, Verdict.MEMORY, Verdict.UNDEFINED):
        output = trial.run.stdout if trial.verdict is Verdict.EXTRA else trial.actual
        difference = trial.difference
        expected_line = difference.expected_line if difference else None
        actual_line = difference.actual_line if difference else None
        listings.append(make_listing(tr("Expected"), trial.expected, focus=expected_line))
        listings.append(make_listing(tr("Your output"), output, focus=actual_line))
    if with_stderr and trial.run.stderr.strip():
        listings.append(make_listing(tr("Your program's stderr"), trial.run.stderr, _STDERR_LINES))
    return listings


def _list_input(problem: Problem, trial: Trial) -> Listing:
    if trial.text.count("\n") <= MAX_INPUT_LINES:
        return make_listing(tr("Input"), trial.text, MAX_INPUT_LINES)
    focus = None
    if problem.query_line and trial.verdict is Verdict.WRONG:
        focus = problem.query_line(trial)
    return make_listing(tr("Input"), trial.text, _LONG_INPUT_LINES, focus)


def _collect_remarks(problem: Problem, outcome: Outcome) -> list[str]:
    trial = outcome.trial
    if trial.verdict is Verdict.ROUNDING:
        searched = trn(
            "No other difference was found in {count} input.",
            "No other difference was found in {count} inputs.",
            outcome.right_count,
        )
        return [searched, problem.rounding_advice]

    remarks = []
    if trial.verdict in (Verdict.WRONG, Verdict.CRASH) and not outcome.is_explained:
        remarks += _describe_unseen_space(trial.text)
    if outcome.location and outcome.location.advice:
        remarks.append(outcome.location.advice)
    if trial.verdict is Verdict.WRONG and trial.has_extra_output:
        remarks.append(tr("It printed more than its answer, which the judge would reject too."))
    if outcome.clue:
        remarks.append(tr("Clue: {clue}", clue=outcome.clue))
    if outcome.mistake:
        naming = tr("This matches a known mistake: {name}.", name=tr(outcome.mistake.name))
        remarks.append(f"{naming} {tr(outcome.mistake.explanation)}")
    return remarks


def _describe_unseen_space(text: str) -> list[str]:
    """Point out the white space in an input that its listing cannot show."""
    remarks = []
    if space := _SPACE_AT_LINE_END.search(text):
        line = line_number(text, space.start())
        remarks.append(tr("Line {line} of the input ends with white space.", line=line))
    if text == "\n" or text.endswith("\n\n"):
        remarks.append(tr("The input ends with an empty line."))
    return remarks


def _collect_notes(problem: Problem, program: Program, outcome: Outcome) -> list[str]:
    notes = []
    if program.timed and outcome.trial.verdict in (Verdict.PASSED, Verdict.SLOW):
        notes.append(_describe_time(problem, program, outcome.trial))
    if outcome.left_out:
        notes.append(tr("Random inputs left out to save time: {count}.", count=outcome.left_out))
    if outcome.origin and outcome.trial.verdict not in (Verdict.PASSED, Verdict.REFUSED):
        notes.append(_describe_origin(outcome))
    for cause in outcome.obstacles:
        notes.append(tr("Some inputs could not be tried. {cause}", cause=cause))
    notes += [*program.required_changes, *program.notes, *problem.notes]
    return [note for note in notes if note]


def _describe_time(problem: Problem, program: Program, trial: Trial) -> str:
    sentences = []
    if not trial.run.stopped:  # the headline has the time of a run that was stopped
        seconds = trial.run.seconds
        if seconds < _QUICK:
            sentences.append(tr("No run took over {seconds:g} s of CPU time.", seconds=_QUICK))
        else:
            slowest = tr("The slowest run took {seconds:.2f} s of CPU time.", seconds=seconds)
            sentences.append(slowest)
    if limit := problem.seconds.get(program.language or ""):
        sentences.append(tr("The judge allows {limit:g} s in this language.", limit=limit))
    if trial.verdict is Verdict.SLOW:
        sentences.append(tr("The judge's machine may be faster, and so may PyPy for Python."))
    return " ".join(sentences)


def _describe_origin(outcome: Outcome) -> str:
    origin = make_printable(outcome.origin)
    if outcome.is_shrunk:
        return tr("It first failed on {origin}. The input shown is a smaller one.", origin=origin)
    return tr("The input shown is from {origin}.", origin=origin)
