"""Search back from some events to all that they depend on. This is known as dynamic slicing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from cellbycell.checker.locator import weights
from cellbycell.checker.locator.records import Event, Kind

Starts = dict[Event, float]  # the events to search back from, each with its cost

_CONTROLLING = (Kind.IF, Kind.TURN, Kind.LOOP, Kind.ENTRY, Kind.CALL)


@dataclass(slots=True)
class Reached:
    """How the search came to an event."""

    cost: float
    user: Event | None  # the event that depends on it; None if the search started here


def start_at(events: Iterable[Event], cost: float) -> Starts:
    return dict.fromkeys(events, cost)


def search_back(starts: Starts, highest_cost: float) -> dict[Event, Reached]:
    """Each event that the starts depend on, by its cheapest route (Dijkstra's algorithm).

    The cheapest events come first, and of equally cheap ones the latest.
    """
    best = {event: Reached(cost, None) for event, cost in starts.items()}
    waiting = [(cost, -event.time, event) for event, cost in starts.items()]
    heapify(waiting)
    found: dict[Event, Reached] = {}
    while waiting:
        cost, _, event = heappop(waiting)
        if event in found:
            continue
        found[event] = best[event]
        for earlier, step in _dependencies(event):
            total = max(cost, weights.DIRECT) + step  # a BLAMED event's discount is not passed on
            if total <= highest_cost and (earlier not in best or total < best[earlier].cost):
                best[earlier] = Reached(total, event)
                heappush(waiting, (total, -earlier.time, earlier))
    return found


def _dependencies(event: Event) -> Iterator[tuple[Event, float]]:
    """The events that this one used, and the one that let it run, each with the step's cost."""
    line = event.site.line
    for used in event.used:
        yield used, 0 if used.site.line == line else weights.TO_VALUE
    control = next(event.ancestors(*_CONTROLLING), None)
    if control and control.parent:  # the program as a whole has no parent, and no line
        # The `if` above `return True` is where that value really comes from.
        gives_value = control.site.line == line or event.site.kind is Kind.RETURN
        yield control, weights.TO_VALUE if gives_value else weights.TO_CONDITION


def find_values_read(events: Iterable[Event]) -> list[Event]:
    """These events, their parts, and what made the values that they read: one step back."""
    return list(search_back(start_at(events, 0), weights.TO_VALUE))


def find_operands(numbers: Iterable[Event]) -> set[Event]:
    """These events, and every number from which they were calculated or copied."""
    found = set(numbers)
    waiting = list(found)
    while waiting:
        for used in waiting.pop().used:
            is_number = used.value is not None or used.site.kind is Kind.UPDATE
            if is_number and used not in found:
                found.add(used)
                waiting.append(used)
    return found
