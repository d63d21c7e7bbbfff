"""Divide a traced run into years, and put each beside the same year of the right run."""

from collections.abc import Set
from dataclasses import dataclass, replace
from itertools import pairwise

from cellbycell.checker.locator.passes import (
    Pass,
    find_busiest_loop,
    find_outermost_loop,
    split_into_passes,
)
from cellbycell.checker.locator.records import Collection, Event, Trace
from cellbycell.tycoon.maths.judge import Puzzle
from cellbycell.tycoon.maths.solvers import Cell, Forest, Grid, boost, cut, feed, move, planted

HEIGHT_PHASES = ("Feed", "Boost", "Cut")  # Move changes no height


@dataclass(frozen=True)
class RightYear:
    """One year as it should go."""

    number: int  # from 1
    direction: int
    distance: int
    start: Forest
    after: dict[str, Forest]  # the forest after each phase, by the phase's name

    @property
    def fed(self) -> Set[Cell]:
        return self.after["Feed"].fed

    def before(self, phase: str) -> Forest:
        return self.after[{"Feed": "Move", "Boost": "Feed", "Cut": "Boost"}[phase]]

    def move(self, cells: Set[Cell]) -> Set[Cell]:
        """Where this year's move takes nutrients that are on these cells."""
        return move(replace(self.start, nutrients=cells), self.direction, self.distance).nutrients


@dataclass(frozen=True)
class Year:
    """One year of the program's run."""

    trace: Trace
    right: RightYear
    begins: int  # a time in the trace
    ends: int
    passes: list[Pass]
    previous: "Year | None"

    @property
    def feed_begins(self) -> int:
        return self.passes[0].event.time if self.passes else self.ends

    @property
    def collections(self) -> list[Collection]:
        """The collections of cells that the program held as the year began."""
        return self.trace.collections_at(self.begins)

    @property
    def ends_right(self) -> bool:
        """Supposing that it began with the right heights, does it end with them?"""
        heights = self.passes[-1].grid if self.passes else self.right.start.heights
        return heights == self.right.after["Cut"].heights


@dataclass(frozen=True)
class Run:
    """The program's whole run, beside the right one."""

    trace: Trace
    right: list[RightYear]
    years: list[Year]  # there are never more of these than of the right ones
    year_count: int  # how many years the program ran, which may be too many
    main_loop: Event | None  # its loop over the years
    answer: str  # what it printed as its answer

    @property
    def last_heights(self) -> Grid:
        changes = self.trace.changes
        return changes[-1].grid if changes else self.right[0].start.heights

    @property
    def may_have_unseen_changes(self) -> bool:
        """Does the answer differ from our grid's total? Then the program may use another grid."""
        return self.answer not in ("", str(Forest(self.last_heights).total))

    @property
    def first_wrong_year(self) -> Year | None:
        return next((year for year in self.years if not year.ends_right), None)


@dataclass
class _Span:
    """A part of the trace that is taken to be one year."""

    begins: int
    ends: int
    passes: list[Pass]


def simulate_years(puzzle: Puzzle) -> list[RightYear]:
    heights, moves = puzzle
    start = planted(heights)
    years = []
    for number, (direction, distance) in enumerate(moves, 1):
        after = {"Move": move(start, direction, distance)}
        after["Feed"] = feed(after["Move"])
        after["Boost"] = boost(after["Feed"])
        after["Cut"] = cut(after["Boost"])
        years.append(RightYear(number, direction, distance, start, after))
        start = after["Cut"]
    return years


def divide_into_years(trace: Trace, puzzle: Puzzle, answer: str) -> Run:
    right = simulate_years(puzzle)
    main_loop = _find_main_loop(trace, len(right))
    passes = split_into_passes(trace, main_loop)
    spans = (
        _split_by_turns(trace.turns(main_loop), passes) if main_loop else _split_at_repeats(passes)
    )
    _bring_back_late_cuts(spans, right)
    if trace.cut_short:  # the last one was not seen whole
        spans = spans[:-1]
    years: list[Year] = []
    for right_year, span in zip(right, spans):
        previous = years[-1] if years else None
        years.append(Year(trace, right_year, span.begins, span.ends, span.passes, previous))
    return Run(trace, right, years, len(spans), main_loop, answer)


def _find_main_loop(trace: Trace, year_count: int) -> Event | None:
    """The loop over the years. A recursive program has none, and its loops are over cells."""
    loop = find_busiest_loop(trace)
    if not loop and trace.crash:
        loop = find_outermost_loop(trace.crash.event)
    if not loop or not trace.turns(loop):
        return None
    loops = {find_outermost_loop(change.statement) for change in trace.changes}
    if any(other and other is not loop and other.site is loop.site for other in loops):
        return None  # this loop was started more than once, so it is not the loop over the years
    if len(trace.turns(loop)) <= year_count:
        return loop
    # It has more turns than there are years. Either the program runs too many years, or this is
    # Feed's loop over the nutrients. Only a loop over the years would ever lower a tree.
    totals = [Forest(change.grid).total for change in trace.changes]
    cuts = any(later < earlier for earlier, later in pairwise(totals))
    return loop if cuts and loops == {loop} else None


def _split_by_turns(turns: list[Event], passes: list[Pass]) -> list[_Span]:
    """A year for each turn. A pass outside the loop joins the nearest year."""
    spans = [_Span(turn.time, turn.end, []) for turn in turns]
    for each in passes:
        begun = [span for span in spans if span.begins < each.event.time]
        span = begun[-1] if begun else spans[0]
        span.passes.append(each)
        span.ends = max(span.ends, each.event.end)
    return spans


def _split_at_repeats(passes: list[Pass]) -> list[_Span]:
    """A new year begins whenever the program makes a pass that it has already made in this one."""
    spans: list[_Span] = []
    for each in passes:
        if not spans:
            spans.append(_Span(begins=0, ends=0, passes=[]))
        elif any(done.event.site is each.event.site for done in spans[-1].passes):
            spans.append(_Span(begins=spans[-1].ends, ends=0, passes=[]))
        spans[-1].passes.append(each)
        spans[-1].ends = each.event.end
    return spans


def _bring_back_late_cuts(spans: list[_Span], right: list[RightYear]) -> None:
    """If the program leaves a Cut until the top of its next turn, give that pass to its year."""
    for (span, following), right_year in zip(pairwise(spans), right):
        goal = right_year.after["Cut"].heights
        is_unfinished = span.passes and span.passes[-1].grid != goal
        if is_unfinished and following.passes and following.passes[0].grid == goal:
            late_cut = following.passes.pop(0)
            span.passes.append(late_cut)
            span.ends = following.begins = late_cut.event.end
