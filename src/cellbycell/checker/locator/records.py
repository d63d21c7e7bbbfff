"""The trace: all that was recorded about one run of a program."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

Cell = tuple[int, int]  # a row and a column, counted from 0 whatever padding the program has
Grid = list[list[int]]


class Kind(Enum):
    """The kinds of code that the locator tells apart."""

    NUMBER = auto()  # 2
    ARITHMETIC = auto()  # r + 1
    TEST = auto()  # a comparison, or an `and` or `or`
    CALL = auto()
    ASSIGNMENT = auto()  # x = 1
    UPDATE = auto()  # x += 1
    IF = auto()
    LOOP = auto()  # the whole of a `for` or a `while`
    TURN = auto()  # the body of a loop, which is run once on each turn
    ENTRY = auto()  # the body of a function, or the whole program
    RETURN = auto()
    JUMP = auto()  # break or continue
    NO_EFFECT = auto()  # a statement such as `x == 1` or `queue.clear`
    OTHER = auto()


@dataclass(frozen=True, eq=False)
class Site:
    """A statement or an expression in the program's text."""

    number: int
    line: int
    kind: Kind
    is_statement: bool = False
    guard: int | None = None  # the number of the site that decides whether this one runs
    name: str = ""  # for a variable or an item, its text: "n", "self.n" or "grid[r][c]"
    target: str = ""  # for an assignment, the text of what it assigns to


@dataclass(eq=False, slots=True, repr=False)
class Event:
    """One run of one site. A line inside a loop has one site and many events."""

    time: int  # events are numbered in the order in which they begin
    site: Site
    parent: "Event | None"  # the expression that it is part of, or the event that let it run
    used: "list[Event]"  # its own parts, and the events that made the values which it read
    value: int | None = None  # its result, if that is an integer or a bool
    loop_values: tuple[int, ...] = ()  # for a turn, the integers in the loop's variables
    end: int = 0  # the time at which it, and all that ran inside it, was over

    def ancestors(self, *kinds: Kind) -> "Iterator[Event]":
        """The events of these kinds that it ran inside, nearest first."""
        event = self.parent
        while event:
            if event.site.kind in kinds:
                yield event
            event = event.parent

    @property
    def statement(self) -> "Event":
        """This event if it is a statement, or else the statement that it is part of."""
        event = self
        while event.parent and not event.site.is_statement:
            event = event.parent
        return event

    def parts(self) -> "list[Event]":
        """This event and the expressions inside it, in the order in which they began."""
        parts = [self]
        for part in parts:  # the list grows as we go, so the parts of parts are visited too
            parts += {inner for inner in part.used if inner.parent is part}
        return sorted(parts, key=lambda part: part.time)


@dataclass(frozen=True)
class Position:
    """A row and a column that the program had, with the events that made the two numbers."""

    cell: Cell
    row_maker: Event | None = None
    column_maker: Event | None = None

    @property
    def makers(self) -> list[Event]:
        return [maker for maker in (self.row_maker, self.column_maker) if maker]


@dataclass(frozen=True)
class Change:
    """A statement that changed the grid, or wrote just outside it."""

    statement: Event
    grid: Grid  # afterwards
    makers: dict[Cell, Event]  # for each cell that changed, the event that made its new value
    position: Position | None  # where it wrote, if it gave a row and a column


@dataclass(frozen=True)
class Collection:
    """A variable that holds cells: as pairs, or as a grid of flags."""

    positions: list[Position]
    writers: list[Event]  # the latest event of each site that made or changed it, oldest first

    @property
    def cells(self) -> set[Cell]:
        return {position.cell for position in self.positions}


@dataclass(frozen=True)
class Snapshot:
    """Every collection of cells that the program held at one time."""

    time: int
    collections: list[Collection]


@dataclass(frozen=True)
class Crash:
    event: Event
    position: Position | None  # if it was a bad index into a grid, the row and the column


@dataclass(frozen=True)
class Trace:
    sites: list[Site]
    events: list[Event]  # an event's time is its index here
    padding: int | None  # how many rows come before the grid's first; None if no grid was found
    changes: list[Change] = field(default_factory=list)
    snapshots: list[Snapshot] = field(default_factory=list)
    output: str = ""
    crash: Crash | None = None
    cut_short: bool = False  # the run was too long to record whole

    def statements(self, begin: int, end: int) -> list[Event]:
        """The statements that began between two times."""
        return [event for event in self.events[begin:end] if event.site.is_statement]

    def turns(self, loop: Event) -> list[Event]:
        inside = self.events[loop.time : loop.end]
        return [event for event in inside if event.parent is loop and event.site.kind is Kind.TURN]

    def collections_at(self, time: int) -> list[Collection]:
        """What the program held in the first snapshot that was taken at this time or later."""
        for snapshot in self.snapshots:
            if snapshot.time >= time:
                return snapshot.collections
        return []

    def loop_cell(self, event: Event, since: int) -> Cell | None:
        """The cell that an event is about: the first two variables of the loops around it.

        Only turns that began after `since` count, which leaves out the program's main loop.
        """
        turns = [turn for turn in event.ancestors(Kind.TURN) if turn.time > since]
        numbers = [number for turn in reversed(turns) for number in turn.loop_values]
        return self.cell_at(numbers[0], numbers[1]) if len(numbers) >= 2 else None

    def cell_at(self, row: int, column: int) -> Cell:
        """The cell that has these indices in the program's own grid."""
        padding = self.padding or 0
        return row - padding, column - padding
