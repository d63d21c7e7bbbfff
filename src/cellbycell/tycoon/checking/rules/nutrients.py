"""Rules for a year in which the program feeds the wrong trees."""

from collections.abc import Set
from dataclasses import replace

from cellbycell.checker.locator import weights
from cellbycell.checker.locator.records import Event, Kind
from cellbycell.checker.locator.slicing import start_at
from cellbycell.language import listed, tr
from cellbycell.tycoon.checking import line_rules
from cellbycell.tycoon.checking.landings import Landings
from cellbycell.tycoon.checking.moments import Moment
from cellbycell.tycoon.checking.years import Year
from cellbycell.tycoon.maths.solvers import Cell
from cellbycell.tycoon.pictures.counterexample import Difference, Route

_MOST_CELLS = 4  # listed in a message


def wrong_start(landings: Landings) -> Moment | None:
    """The first nutrients are on the wrong cells.

    Example: `food = [(0, 0), (0, 1), (1, 0), (1, 1)]`.
    """
    year, origin = landings.year, landings.wrong_origin
    if year.previous or not origin:
        return None
    right = year.right.start.nutrients
    message = tr(
        "At the start, the nutrients should be on {right}. Yours are on {yours}.",
        right=_list_cells(right),
        yours=_list_cells(origin.cells),
    )
    strays = [position for position in origin.positions if position.cell not in right]
    makers = [maker for position in strays for maker in position.makers]
    starts = start_at(origin.writers, weights.RELATED) | start_at(makers, weights.DIRECT)
    return Moment(message, _compare_starts(year, origin.cells), starts)


def used_nutrients_kept(landings: Landings) -> Moment | None:
    """Last year's nutrients are still there, beside the new ones.

    Example: Cut appends to `food` without emptying it first.
    """
    year = landings.year
    used_up = year.right.start.fed
    own = year.right.start.nutrients | used_up
    if not year.previous or not used_up or not landings.come_from(own):
        return None
    message = tr(
        "Year {year}, Cut: Feed used up the nutrients on {cells}. Yours are still there.",
        year=year.previous.right.number,
        cells=_list_cells(used_up),
    )
    return _blame_last_cut(landings, year.previous, message, own)


def new_nutrients_dropped(landings: Landings) -> Moment | None:
    """Cut finds the right cells, but Move goes on with others.

    Example: Cut fills `new_food`, and `food = new_food` is missing.
    """
    year, origin = landings.year, landings.wrong_origin
    unused = [each for each in year.collections if each.cells == year.right.start.nutrients]
    if not year.previous or not origin or not unused:
        return None
    message = tr(
        "Year {year}, Cut: you find the right new nutrients, but the next Move does not use them.",
        year=year.previous.right.number,
    )
    moment = _blame_last_cut(landings, year.previous, message, origin.cells)
    last_writer = unused[0].writers[-1:]
    return moment.add(start_at(last_writer, weights.BLAMED))


def wrong_nutrients_left(landings: Landings) -> Moment | None:
    """Cut lowers the right trees, but leaves nutrients on the wrong cells.

    Example: `food.append((c, r))`.
    """
    year, origin = landings.year, landings.wrong_origin
    if not year.previous or not origin:
        return None
    message = tr(
        "Year {year}, Cut: the nutrients that you leave are wrong at {cells}.",
        year=year.previous.right.number,
        cells=_list_cells(origin.cells ^ year.right.start.nutrients),
    )
    return _blame_last_cut(landings, year.previous, message, origin.cells)


def feed_misses_the_nutrients(landings: Landings) -> Moment | None:
    """The program has the right landing cells in a variable, but feeds other trees.

    Example: `land[c][r] += 1`.
    """
    year = landings.year
    right = year.right
    snapshots = [each for each in year.trace.snapshots if year.feed_begins <= each.time < year.ends]
    held = [collection.cells for snapshot in snapshots for collection in snapshot.collections]
    if right.fed not in held or right.fed == right.start.nutrients:
        return None
    message = tr(
        "Year {year}, Feed: Move finds the right cells, but the trees that grow differ at {cells}.",
        year=right.number,
        cells=_list_cells(right.fed ^ landings.cells),
    )
    starts = landings.starts | start_at(_list_feed_events(landings), weights.BLAMED)
    return Moment(message, _compare_landings(landings), starts, year.feed_begins)


def move_of_another_year(landings: Landings) -> Moment | None:
    """The nutrients go in the direction, and as far, as they should in some other year.

    Example: `d, p = map(int, input().split())` stands before the loop over the years.
    """
    year = landings.year
    for other in landings.run.right:
        if landings.cells == other.move(year.right.start.nutrients):
            message = tr(
                "Year {year}, Move: your nutrients make the move of year {other}.",
                year=year.right.number,
                other=other.number,
            )
            difference = _compare_landings(landings)
            return Moment(
                message, difference, landings.starts, year.begins, [line_rules.reads_one_move]
            )
    return None


def wrong_landing(landings: Landings) -> Moment | None:
    """A nutrient sets out from the right cell, and lands on the wrong one.

    Example: one sign is wrong in the table of directions.
    """
    year, stray = landings.year, landings.stray
    source = landings.find_source(stray) if stray else None
    if not stray or not source:
        return None
    (goal,) = year.right.move({source})
    message = tr(
        "Year {year}, Move: the nutrient from {a} should land on {b}. Yours went to {c}.",
        year=year.right.number,
        a=source,
        b=goal,
        c=stray.cell,
    )
    starts = dict(landings.starts)
    for maker, own_index, right_index in zip(stray.indices, stray.cell, goal):
        if own_index == right_index:  # only the other index is wrong
            starts[maker] = weights.SAME_PHASE
    route = Route(source, year.right.direction, year.right.distance, stray.cell)
    difference = replace(_compare_landings(landings), route=route)
    moment = Moment(message, difference, starts, year.begins, [line_rules.other_judges_table])
    n = len(year.right.start.heights)
    if all(0 <= index < n for index in stray.cell):
        return moment
    return moment.add({}, tr("That is off the grid."))


def wrong_trees_fed(landings: Landings) -> Moment:
    """The wrong trees grow, and the trace does not show whether Move or Feed chose them.

    Example: Move leaves out the nutrients that cross an edge.
    """
    year = landings.year
    message = tr(
        "Year {year}, Move or Feed: the trees that you feed are wrong at {cells}.",
        year=year.right.number,
        cells=_list_cells(year.right.fed ^ landings.cells),
    )
    starts = landings.starts | start_at(_list_feed_events(landings), weights.DIRECT)
    began_right = any(each.cells == year.right.start.nutrients for each in year.collections)
    well_until = year.begins if began_right or year.previous else 0
    difference = _compare_landings(landings)
    return Moment(message, difference, starts, well_until, [line_rules.other_judges_table])


def _list_cells(cells: Set[Cell]) -> str:
    return listed(sorted(cells), _MOST_CELLS)


def _list_feed_events(landings: Landings) -> list[Event]:
    """Feed's loop, and one of its writes."""
    return [landings.year.passes[0].event, landings.write]


def _compare_starts(year: Year, own: Set[Cell]) -> Difference:
    start = year.right.start
    return Difference(yours=replace(start, nutrients=own), right=start)


def _compare_landings(landings: Landings) -> Difference:
    right = landings.year.right
    moved = right.after["Move"]
    return Difference(
        before=right.start, yours=replace(moved, nutrients=landings.cells), right=moved
    )


def _blame_last_cut(landings: Landings, last_year: Year, message: str, own: Set[Cell]) -> Moment:
    """The program began this year with nutrients on `own`, so look at the end of last year."""
    year = landings.year
    before_cut = last_year.passes[:-1]  # the last pass is taken to be Cut
    cut_begins = before_cut[-1].event.end if before_cut else last_year.begins
    statements = year.trace.statements(cut_begins, year.begins)
    starts = start_at(statements, weights.SAME_PHASE)
    if not landings.wrong_origin:  # we cannot see the nutrients, so any variable may hold them
        assignments = [each for each in statements if each.site.kind is Kind.ASSIGNMENT]
        starts |= start_at(assignments, weights.RELATED)
    for writer in landings.wrong_origin.writers if landings.wrong_origin else []:
        starts[writer] = weights.BLAMED if writer.time >= cut_begins else weights.RELATED
    return Moment(message, _compare_starts(year, own), starts, cut_begins)
