"""Group the changes to a grid into passes. A pass is one loop over the grid, or one statement."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

from cellbycell.checker.locator.records import Change, Event, Grid, Kind, Site, Trace


@dataclass(frozen=True)
class Pass:
    event: Event  # the loop or the statement
    changes: list[Change]

    @property
    def grid(self) -> Grid:
        """The grid that it left."""
        return self.changes[-1].grid


def find_outermost_loop(event: Event, ignoring: Event | None = None) -> Event | None:
    loops = [loop for loop in event.ancestors(Kind.LOOP) if loop is not ignoring]
    return loops[-1] if loops else None


def find_busiest_loop(trace: Trace) -> Event | None:
    """The outermost loop in which the greatest number of different statements change the grid."""
    sites: dict[Event, set[Site]] = defaultdict(set)
    for change in trace.changes:
        if loop := find_outermost_loop(change.statement):
            sites[loop].add(change.statement.site)
    return max(sites, key=lambda loop: len(sites[loop]), default=None)


def split_into_passes(trace: Trace, main_loop: Event | None) -> list[Pass]:
    """The passes in order. The program's main loop, which holds them all, is not one of them."""

    def find_pass(change: Change) -> Event:
        return find_outermost_loop(change.statement, ignoring=main_loop) or change.statement

    return [Pass(event, list(changes)) for event, changes in groupby(trace.changes, find_pass)]
