"""Turn the events that a search reaches into a short list of lines, with the values they had."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from cellbycell.checker.locator import weights
from cellbycell.checker.locator.records import Event, Kind, Site, Trace
from cellbycell.checker.locator.slicing import Reached, Starts, search_back

_ERROR_PRONE = (Kind.TEST, Kind.ARITHMETIC, Kind.UPDATE, Kind.NUMBER, Kind.JUMP, Kind.IF)
_MOST_VALUES = 6
_LONGEST_NAME = 24


@dataclass(frozen=True)
class RankedLine:
    number: int
    total: float
    values: str  # such as "r = 1, grid[r][c] = 2 → False", or ""


def rank_lines(
    trace: Trace, starts: Starts, well_until: int, line_costs: Mapping[int, float]
) -> list[RankedLine]:
    """The likeliest lines, best first.

    All was well up to the time `well_until`. `line_costs` has the lines whose text the problem's
    own rules could judge.
    """
    text_costs = _cost_lines_by_kind(trace) | dict(line_costs)
    # A line that looks wrong has a negative cost, and so may be named from further away.
    largest_discount = -min([0, *text_costs.values()])
    reached = search_back(starts, weights.HIGHEST_TOTAL + largest_discount)
    totals: dict[Event, float] = {}
    by_statement: dict[Site, list[Event]] = defaultdict(list)
    for event, route in reached.items():
        total = route.cost + text_costs.get(event.site.line, weights.ONLY_COPIES)
        is_blamed = route.cost <= weights.BLAMED
        if event.time < well_until and not is_blamed:
            total += weights.WHILE_ALL_WAS_WELL
        if total <= weights.HIGHEST_TOTAL and event.site.kind is not Kind.ENTRY:
            totals[event] = total
            by_statement[event.statement.site].append(event)

    # A statement that takes several lines, such as a table, is named by its likeliest line alone.
    lines: dict[int, RankedLine] = {}
    for events in by_statement.values():
        total = min(totals[event] for event in events)
        likeliest = [event for event in events if totals[event] == total]
        number = likeliest[0].site.line
        if number not in lines or total < lines[number].total:
            is_arbitrary = _is_only_the_latest_writer(trace, likeliest[0], reached)
            values = "" if is_arbitrary else _describe_if_alike(likeliest, reached)
            lines[number] = RankedLine(number, total, values)
    return sorted(lines.values(), key=lambda line: line.total)[: weights.MOST_LINES]


def _cost_lines_by_kind(trace: Trace) -> dict[int, float]:
    """A cost of 0 for each line with room for a slip. The others will cost `ONLY_COPIES`."""
    return {site.line: 0 for site in trace.sites if site.kind in _ERROR_PRONE}


def _is_only_the_latest_writer(
    trace: Trace, event: Event, reached: Mapping[Event, Reached]
) -> bool:
    """Did the search reach this event because it wrote to a container that was used whole?

    Only a site's latest write to a container is kept, so the faulty write may be an earlier one.
    """
    user = reached[event].user
    if user:
        reads_a_container = bool(user.site.name) and user.value is None
        return reads_a_container
    collections = (each for snapshot in trace.snapshots for each in snapshot.collections)
    return any(event in collection.writers for collection in collections)


def _describe_if_alike(events: list[Event], reached: Mapping[Event, Reached]) -> str:
    """The values on a line, unless it had different ones in runs that are equally suspect."""
    first_of_each_run: dict[Event, Event] = {}
    for event in events:
        first_of_each_run.setdefault(event.statement, event)
    first, *others = first_of_each_run.values()
    values = _describe(first, reached)
    return values if all(_describe(other, reached) == values for other in others) else ""


def _describe(event: Event, reached: Mapping[Event, Reached]) -> str:
    """The variables that an event read, and the result if it is a test or a calculation."""
    line = event.site.line
    numbers = [part for part in event.parts() if part.value is not None and part.site.line == line]
    variables = _list_variables(numbers)
    if not variables:
        return _describe_table_entry(event, reached)
    whole = numbers[0]
    if numbers[-1].time >= whole.end:  # the line has several values, and no one result
        return variables
    is_condition = whole.statement.site.kind in (Kind.IF, Kind.LOOP)
    if whole.site.kind is Kind.TEST and is_condition:
        return f"{variables} → {bool(whole.value)}"
    if whole.site.kind in (Kind.TEST, Kind.ARITHMETIC):  # a test such as `r % n or n` is a number
        return f"{variables} → {whole.value}"
    return variables


def _list_variables(events: list[Event]) -> str:
    """Such as "r = 1, c = 2". A name with several values, as in a comprehension, is left out."""
    named = [event for event in events if 0 < len(event.site.name) <= _LONGEST_NAME]
    pairs = list(dict.fromkeys((event.site.name, event.value) for event in named))
    counts = Counter(name for name, _ in pairs)
    settled = [f"{name} = {value}" for name, value in pairs if counts[name] == 1]
    return ", ".join(settled[:_MOST_VALUES])


def _describe_table_entry(event: Event, reached: Mapping[Event, Reached]) -> str:
    """A bare number is shown as the item that it was read as, such as "DR[d] = -1"."""
    # Follow the number forwards, through the events that passed it on unchanged.
    reader: Event | None = event
    while reader and reader.value is not None and reader.value == event.value:
        if reader.site.name.endswith("]"):
            return _list_variables([reader])
        reader = reached[reader].user
    return ""
