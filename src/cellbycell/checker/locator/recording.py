"""The recorder, which the rewritten program calls as it runs.

It learns where a value came from in three ways. An integer carries the event that made it. A
variable is linked to the event that last assigned it. A container is linked to the events that
made and changed it.
"""

from dataclasses import dataclass, field
from functools import reduce
from numbers import Integral
from operator import getitem
from typing import Any

from cellbycell.checker.locator.following import Follower
from cellbycell.checker.locator.records import (
    Collection,
    Crash,
    Event,
    Grid,
    Kind,
    Site,
    Snapshot,
)
from cellbycell.checker.locator.values import TracedInt, read_cells, read_grid, read_position

MAX_EVENTS = 60_000
_LARGEST_VALUE = 10**18  # a longer number would not help a reader, and may be too long to print
_UNCHANGING = (int, str, bytes, float, range, type(None))


def _trace_int(value: int, maker: Event) -> TracedInt:
    traced = TracedInt(value)
    traced.maker = maker
    return traced


@dataclass(slots=True)
class _Variable:
    value: Any
    assignment: Event


@dataclass
class _History:
    """What has been done to one container."""

    container: Any  # kept alive, so that no other object gets its id
    writers: dict[Site, Event] = field(default_factory=dict)  # the latest event of each site
    # The items that were assigned an integer, by the `repr` of their keys, which may be unhashable.
    items: dict[str, _Variable] = field(default_factory=dict)

    def add(self, writer: Event) -> None:
        """Keep the writers in the order in which they last wrote."""
        self.writers.pop(writer.site, None)
        self.writers[writer.site] = writer


@dataclass(slots=True)
class Item:
    """`container[key][key]`. The program reads, assigns or deletes it as `value`."""

    recorder: "Recorder"
    event: Event
    container: Any
    keys: tuple[Any, ...]

    @property
    def value(self) -> Any:
        return self.recorder.read_item(self, reduce(getitem, self.keys, self.container))

    @value.setter
    def value(self, value: Any) -> None:
        if type(value) is int:
            value = _trace_int(value, self.event.statement)
        self._innermost()[self.keys[-1]] = value
        self.recorder.wrote_item(self, value)

    @value.deleter
    def value(self) -> None:
        del self._innermost()[self.keys[-1]]
        self.recorder.wrote_item(self, None)

    def _innermost(self) -> Any:
        return reduce(getitem, self.keys[:-1], self.container)


class Attributes:
    """Stands in for `owner` in `owner.name = value` and in `owner.name += value`."""

    def __init__(self, recorder: "Recorder", event: Event, owner: Any) -> None:
        # Every ordinary use of an attribute is passed on to the owner, so ours go through `object`.
        object.__setattr__(self, "fields", (recorder, event, owner))

    def __getattribute__(self, name: str) -> Any:
        recorder, event, owner = object.__getattribute__(self, "fields")
        return recorder.end(event, getattr(owner, name))

    def __setattr__(self, name: str, value: Any) -> None:
        recorder, event, owner = object.__getattribute__(self, "fields")
        setattr(owner, name, value)
        recorder.wrote_attribute(event, value)


class Recorder:
    """Makes the events of one run. `rewriting` shows where the program calls its methods."""

    def __init__(self, sites: list[Site], start: Grid) -> None:
        self.sites = sites
        self.follower = Follower(start)
        self.current = Event(0, sites[0], None, [])  # the innermost event that has not ended
        self.events = [self.current]
        self.snapshots: list[Snapshot] = []
        self.cut_short = False
        self._latest = {0: self.current}  # the latest event of each site, by the site's number
        self._variables: dict[str, _Variable] = {}  # by name, whatever their scope
        self._histories: dict[int, _History] = {}  # by the container's id
        self._last_item: Item | None = None
        self._written: Any = None  # the container that the current statement changed
        self._written_keys: tuple[Any, ...] = ()

    def begin(self, number: int) -> Event:
        """Start an event at this site."""
        time = len(self.events)
        if time > MAX_EVENTS:
            self.cut_short = True
            raise SystemExit  # which the program's own `except Exception` does not catch
        site = self.sites[number]
        parent = self.current if site.guard is None else self._latest[site.guard]
        event = self.current = self._latest[number] = Event(time, site, parent, [])
        self.events.append(event)
        if site.kind is Kind.RETURN:  # the call's value comes from this statement
            function_entry = next(event.ancestors(Kind.ENTRY))
            call = function_entry.parent  # the expression that called the function
            if call:
                call.used.append(event)
        return event

    def end(self, event: Event, value: Any) -> Any:
        """End an expression's event, and give back its value for the program to go on with."""
        variable = self._variables.get(event.site.name)
        # Variables are known only by name. If this one holds another value than was last assigned,
        # that assignment was in another scope, and is normally ignored. Lists are the exception: a
        # function that says `grid = ...` and forgets `global` is a common bug, and is to blame.
        if variable and (variable.value is value or isinstance(value, list)):
            event.used.append(variable.assignment)
        if event.parent:
            event.parent.used.append(event)
            self.current = event.parent
        if type(value) is TracedInt:
            event.used.append(value.maker)
        elif type(value) is not int:
            self._note_other_value(event, value)
            return value
        if -_LARGEST_VALUE < value < _LARGEST_VALUE:
            event.value = int(value)
        return _trace_int(value, event)

    def _note_other_value(self, event: Event, value: Any) -> None:
        if isinstance(value, bool):
            event.value = value
        elif history := self._histories.get(id(value)):
            event.used += history.writers.values()
        elif isinstance(value, Integral):  # one of NumPy's
            event.value = int(value)

    def begin_function(self, number: int, arguments: dict[str, Any]) -> None:
        entry = self.begin(number)
        self._assign(entry, arguments)

    def begin_turn(self, number: int, variables: dict[str, Any]) -> None:
        turn = self.begin(number)
        self._assign(turn, variables)
        numbers: list[Any] = []
        for value in variables.values():
            if isinstance(value, tuple | list):
                numbers += value[:2]  # of a cell such as (r, c, height), keep only r and c
            else:
                numbers.append(value)
        turn.loop_values = tuple(int(each) for each in numbers if isinstance(each, int))
        is_outermost = not any(turn.ancestors(Kind.TURN))
        if is_outermost:
            self._take_snapshot(turn.time)

    def finish(self, number: int, variables: dict[str, Any]) -> None:
        """End the statement at this site, which assigned these variables."""
        self._note_effects(self._latest[number], variables)

    def _note_effects(self, statement: Event, variables: dict[str, Any]) -> None:
        """Note what a statement assigned, and whether it changed the grid."""
        may_have_changed_grid = self._written is not None
        for name, value in variables.items():
            if not isinstance(value, _UNCHANGING):
                may_have_changed_grid = True
                self._history_of(value).add(statement)
                old = self._variables.get(name)
                self.follower.follow_if_equal(value)
                self.follower.follow_if_successor(value, old.value if old else None)
        self._assign(statement, variables)
        if may_have_changed_grid:
            self._look_at_grid(statement)

    def mutate(self, container: Any) -> Any:
        self._history_of(container).add(self.current)
        self._written = container
        self._written_keys = ()
        return container

    def item(self, event: Event, container: Any, *keys: Any) -> Item:
        self._last_item = Item(self, event, container, keys)
        return self._last_item

    def read_item(self, item: Item, value: Any) -> Any:
        """End the event of an item that was read.

        So far the event has used the container and then each key. The container leads back to
        every write to it, so it is left out when we know where this one value came from.
        """
        history = self._histories.get(id(item.container))
        assigned_items = history.items if history else {}
        assigned = assigned_items.get(repr(item.keys)) if assigned_items else None
        _container_event, *key_events = item.event.used
        if assigned and assigned.value is value:
            item.event.used = [assigned.assignment, *key_events]
        elif type(value) is TracedInt and not assigned_items:
            # No integer was ever assigned by index, as in a table of directions or a queue. So the
            # number is the one that was put in, and it still carries the event that made it.
            item.event.used = key_events
        return self.end(item.event, value)

    def wrote_item(self, item: Item, value: Any) -> None:
        statement = self.current = item.event.statement
        statement.used.append(item.event)
        history = self._history_of(item.container)
        history.add(statement)
        if isinstance(value, int):
            history.items[repr(item.keys)] = _Variable(value, statement)
        self._written = item.container
        self._written_keys = item.keys

    def attributes(self, event: Event, owner: Any) -> Attributes:
        return Attributes(self, event, owner)

    def wrote_attribute(self, event: Event, value: Any) -> None:
        """An attribute is recorded as a variable that is named by its text, such as "self.n"."""
        statement = self.current = event.statement
        statement.used.append(event)
        self._note_effects(statement, {event.site.name: value})

    def describe_crash(self) -> Crash:
        """Where the program was when it raised an exception."""
        item = self._last_item
        follower = self.follower
        if not item or item.event is not self.current:
            return Crash(self.current, None)
        if not read_grid(item.container, follower.n, follower.padding):
            return Crash(self.current, None)
        return Crash(self.current, read_position(item.keys, follower.padding))

    def _assign(self, event: Event, variables: dict[str, Any]) -> None:
        for name, value in variables.items():
            self._variables[name] = _Variable(value, event)

    def _history_of(self, container: Any) -> _History:
        if id(container) not in self._histories:
            self._histories[id(container)] = _History(container)
        return self._histories[id(container)]

    def _look_at_grid(self, statement: Event) -> None:
        """Note any change, and take a snapshot unless the same site made the change before it."""
        earlier_changes = self.follower.changes
        last_changed_by = earlier_changes[-1].statement.site if earlier_changes else None
        if self._written is not None:
            self.follower.follow_if_equal(self._written)
        position = read_position(self._written_keys, self.follower.padding)
        has_changed = self.follower.note_changes(statement, self._written, position)
        self._written = None
        self._written_keys = ()
        if has_changed and statement.site is not last_changed_by:
            self._take_snapshot(len(self.events) - 1)

    def _take_snapshot(self, time: int) -> None:
        collections = []
        for variable in self._variables.values():
            if positions := read_cells(variable.value, self.follower.padding):
                writers = self._history_of(variable.value).writers.values()
                collections.append(Collection(positions, list(writers)))
        self.snapshots.append(Snapshot(time, collections))
