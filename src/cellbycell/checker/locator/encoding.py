"""A trace as JSON data and back, since the program is usually traced in another process.

In the data, an event is referred to by its time, and a site by its number.
"""

from typing import Any

from cellbycell.checker.locator.records import (
    Change,
    Collection,
    Crash,
    Event,
    Kind,
    Position,
    Site,
    Snapshot,
    Trace,
)

Data = dict[str, Any]


def encode(trace: Trace) -> Data:
    crash = trace.crash
    return {
        "sites": [vars(site) | {"kind": site.kind.name} for site in trace.sites],
        "events": [_encode_event(event) for event in trace.events],
        "padding": trace.padding,
        "changes": [_encode_change(change) for change in trace.changes],
        "snapshots": [_encode_snapshot(snapshot) for snapshot in trace.snapshots],
        "output": trace.output,
        "crash": [crash.event.time, _encode_position(crash.position)] if crash else None,
        "cut_short": trace.cut_short,
    }


def decode(data: Data) -> Trace:
    sites = [Site(**site | {"kind": Kind[site["kind"]]}) for site in data["sites"]]
    events = _decode_events(data["events"], sites)
    crash = None
    if data["crash"]:
        time, position = data["crash"]
        crash = Crash(events[time], _decode_position(position, events) if position else None)
    return Trace(
        sites=sites,
        events=events,
        padding=data["padding"],
        changes=[_decode_change(change, events) for change in data["changes"]],
        snapshots=[_decode_snapshot(snapshot, events) for snapshot in data["snapshots"]],
        output=data["output"],
        crash=crash,
        cut_short=data["cut_short"],
    )


def _time_of(event: Event | None) -> int | None:
    return event.time if event else None


def _event_at(time: int | None, events: list[Event]) -> Event | None:
    return None if time is None else events[time]


def _encode_event(event: Event) -> list[Any]:
    used = [other.time for other in event.used]
    return [event.site.number, _time_of(event.parent), used, event.value, event.loop_values]


def _decode_events(rows: list[list[Any]], sites: list[Site]) -> list[Event]:
    events: list[Event] = []
    for time, (site, parent, _, value, loop_values) in enumerate(rows):
        parent = _event_at(parent, events)
        events.append(Event(time, sites[site], parent, [], value, tuple(loop_values), end=time + 1))
    # `used` and `end` depend on later events. Going backwards, each `end` is final before it is
    # passed up to the parent.
    for event, (_, _, used, _, _) in zip(reversed(events), reversed(rows)):
        event.used = [events[time] for time in used]
        if event.parent and event.parent.end < event.end:
            event.parent.end = event.end
    return events


def _encode_position(position: Position | None) -> list[Any] | None:
    if not position:
        return None
    return [*position.cell, _time_of(position.row_maker), _time_of(position.column_maker)]


def _decode_position(data: list[Any], events: list[Event]) -> Position:
    row, column, row_maker, column_maker = data
    return Position((row, column), _event_at(row_maker, events), _event_at(column_maker, events))


def _encode_change(change: Change) -> Data:
    return {
        "statement": change.statement.time,
        "grid": [list(map(int, row)) for row in change.grid],
        "makers": [[*cell, maker.time] for cell, maker in change.makers.items()],
        "position": _encode_position(change.position),
    }


def _decode_change(data: Data, events: list[Event]) -> Change:
    return Change(
        statement=events[data["statement"]],
        grid=data["grid"],
        makers={(row, column): events[time] for row, column, time in data["makers"]},
        position=_decode_position(data["position"], events) if data["position"] else None,
    )


def _encode_snapshot(snapshot: Snapshot) -> Data:
    collections = [
        {
            "positions": [_encode_position(position) for position in collection.positions],
            "writers": [writer.time for writer in collection.writers],
        }
        for collection in snapshot.collections
    ]
    return {"time": snapshot.time, "collections": collections}


def _decode_snapshot(data: Data, events: list[Event]) -> Snapshot:
    collections = [
        Collection(
            positions=[_decode_position(position, events) for position in collection["positions"]],
            writers=[events[time] for time in collection["writers"]],
        )
        for collection in data["collections"]
    ]
    return Snapshot(data["time"], collections)
