"""Rules for a year in which the program feeds the right trees, but a height goes wrong."""

from collections import defaultdict
from dataclasses import replace

from cellbycell.checker.locator import weights
from cellbycell.checker.locator.records import Event, Kind
from cellbycell.checker.locator.slicing import find_values_read, start_at
from cellbycell.language import tr
from cellbycell.tycoon.checking.landings import list_feedings
from cellbycell.tycoon.checking.moments import Moment, describe_wrong_height
from cellbycell.tycoon.checking.phases import WrongPhase
from cellbycell.tycoon.maths.runs import living_diagonals
from cellbycell.tycoon.maths.solvers import DIAGONALS, Cell


def phase_skipped(wrong: WrongPhase) -> Moment | None:
    """The heights are right up to some phase, and then the year changes no more of them.

    Example: `if year == m - 1: break` before Cut. Only code that could have kept the phase from
    doing its work is suspected, so a phase that was never written gets no line.
    """
    if wrong.passes:
        return None
    trace = wrong.year.trace
    starts = {}
    for event in trace.events[wrong.begins : wrong.ends]:
        kind = event.site.kind
        is_empty_loop = kind is Kind.LOOP and not trace.turns(event)
        if is_empty_loop or kind in (Kind.IF, Kind.TEST, Kind.JUMP, Kind.NO_EFFECT):
            is_about_another = trace.loop_cell(event, wrong.begins) not in (None, wrong.cell)
            starts[event] = weights.SAME_PHASE if is_about_another else weights.RELATED
    moment = describe_wrong_height(wrong.year.right, wrong.phases, wrong.heights)
    sentence = tr("Your program changes no height in this phase.")
    return replace(moment.add(starts, sentence), well_until=wrong.begins)


def stale_marks(wrong: WrongPhase) -> Moment | None:
    """A tree is treated as fed because the mark from last year was never cleared.

    Example: `fed = [[False] * n for _ in range(n)]` stands before the loop over the years.
    """
    year = wrong.year
    fed_last_year = year.right.start.fed
    if wrong.cell not in fed_last_year - year.right.fed:
        return None
    was_spared = wrong.phases[-1] == "Cut" and not wrong.writes
    was_boosted = wrong.phases[-1] == "Boost" and wrong.writes
    if not was_spared and not was_boosted:
        return None
    parts = [part for statement in wrong.statements_about_cell for part in statement.parts()]
    old_sites = {used.site for part in parts for used in part.used if used.time < year.begins}
    for marks in wrong.collections:
        was_read = any(writer.site in old_sites for writer in marks.writers)
        if was_read and wrong.cell in marks.cells and marks.cells <= _all_fed_so_far(wrong):
            sentence = tr("That tree was fed last year, and your program still has it marked.")
            return wrong_height(wrong).add(start_at(marks.writers, weights.BLAMED), sentence)
    return None


def missing_marks(wrong: WrongPhase) -> Moment | None:
    """Cut lowers a tree that was fed, because the marks that it reads do not show the fed trees.

    Example: `fed[c][r] = True`.
    """
    year = wrong.year
    if wrong.phases != ("Cut",) or wrong.cell not in year.right.fed:
        return None
    read_for_cell = find_values_read(wrong.statements_about_cell)
    # A marker is an assignment or a call, earlier in this year, whose result Cut read for the cell.
    from_this_year = {each for each in read_for_cell if year.begins < each.time < wrong.begins}
    markers = {each for each in from_this_year if each.site.kind in (Kind.ASSIGNMENT, Kind.CALL)}
    marker_sites = {marker.site for marker in markers}
    for marks in wrong.collections:
        writers = [writer for writer in marks.writers if writer.time < wrong.begins]
        was_read = writers and writers[-1].site in marker_sites
        if was_read and wrong.cell in marks.cells:  # so it is the test that is wrong
            return None
    in_order = sorted(markers, key=lambda marker: marker.time)
    return wrong_height(wrong).add(start_at(in_order, weights.BLAMED)) if markers else None


def boost_on_old_cells(wrong: WrongPhase) -> Moment | None:
    """Boost goes to the cells where the nutrients were before Move.

    Example: Feed loops over `moved`, but Boost over `food`.
    """
    year = wrong.year
    old_cells = year.right.start.nutrients
    boosted = {cell for each in wrong.passes for change in each.changes for cell in change.makers}
    if wrong.phases != ("Boost",) or not boosted <= old_cells or boosted <= year.right.fed:
        return None
    boost_loop = wrong.passes[0].event
    # Either it loops over the wrong list, or Move put the wrong cells in that list.
    return replace(wrong_height(wrong), starts={boost_loop: weights.BLAMED}, well_until=year.begins)


def feed_and_boost_in_one_loop(wrong: WrongPhase) -> Moment | None:
    """A tree is boosted before its diagonals are fed, so those of height 0 are not counted.

    Example: one loop both feeds a tree and counts its diagonals.
    """
    right = wrong.year.right
    feedings = list_feedings(wrong.year)
    if wrong.phases != ("Feed", "Boost") or wrong.cell not in feedings:
        return None
    write = feedings[wrong.cell].write
    fed_too_late = [
        (r, c)
        for r, c in _list_diagonals(wrong.cell) & feedings.keys()
        if right.start.heights[r][c] == 0 and feedings[r, c].write.time > write.time
    ]
    r, c = wrong.cell
    shortfall = right.after["Boost"].heights[r][c] - wrong.heights[r][c]
    if not fed_too_late or shortfall != len(fed_too_late):
        return None
    return wrong_height(wrong).add({write: weights.BLAMED})


def diagonal_miscounted(wrong: WrongPhase) -> Moment | None:
    """Boost has a turn for each diagonal, and in one of them it decides wrongly.

    Example: `0 < c < n`, which leaves out column 0. The report shows the values of that turn.
    """
    right = wrong.year.right
    if wrong.phases[-1] != "Boost" or wrong.cell not in right.fed:
        return None
    turns: dict[Event, list[Event]] = defaultdict(list)
    for statement in wrong.statements_about_cell:
        turns[next(statement.ancestors(Kind.TURN))].append(statement)
    living = living_diagonals(right.after["Feed"], wrong.cell)
    for statements in turns.values():
        diagonal = _find_diagonal(wrong, statements)
        has_condition = any(statement.site.kind is Kind.IF for statement in statements)
        was_counted = any(statement.site.kind is Kind.UPDATE for statement in statements)
        if diagonal and has_condition and was_counted != (diagonal in living):
            return wrong_height(wrong).add(start_at(statements, weights.DIRECT))
    return None


def wrong_height(wrong: WrongPhase) -> Moment:
    """A phase leaves a wrong height. The lines that ran for that cell are suspected most.

    Example: `land[r][c] > 2` in Cut.
    """
    year = wrong.year
    loops = [statement for statement in wrong.statements if statement.site.kind is Kind.LOOP]
    starts = start_at(wrong.statements, weights.SAME_PHASE)
    # If no loop ever came to the cell, the loops themselves may stop short.
    starts |= start_at(wrong.statements_about_cell or loops, weights.RELATED)
    for change in wrong.writes:
        starts[change.makers[wrong.cell]] = weights.RELATED
        starts[change.statement] = weights.BLAMED if _is_write_wrong(wrong) else weights.RELATED
    moment = describe_wrong_height(year.right, wrong.phases, wrong.heights)
    # A Feed that writes to the right cells, one by one, shows that Move was right as well.
    move_was_right = wrong.phases[0] == "Feed" and wrong.passes[0].changes[0].position
    well_until = year.feed_begins if move_was_right else wrong.begins
    return replace(moment, starts=starts, well_until=well_until)


def _is_write_wrong(wrong: WrongPhase) -> bool:
    """Is the fault in the write to the wrong cell, and not in the test that let it run?"""
    right = wrong.year.right
    r, c = wrong.cell
    gain = wrong.heights[r][c] - right.before(wrong.phases[-1]).heights[r][c]
    if wrong.phases[-1] == "Boost":  # miscounting gives only a fed tree a gain, and of at most 4
        return wrong.cell not in right.fed or not 0 <= gain <= len(DIAGONALS)
    if wrong.phases[-1] == "Cut":  # if the amount is right, it is the choice of tree that is wrong
        return gain != -2
    return True  # the right trees were fed, so Feed's amount is wrong


def _all_fed_so_far(wrong: WrongPhase) -> set[Cell]:
    cells = set(wrong.year.right.fed)
    year = wrong.year.previous
    while year:
        cells |= year.right.fed
        year = year.previous
    return cells


def _list_diagonals(cell: Cell) -> set[Cell]:
    """The four cells at its corners, whether or not they are on the grid."""
    r, c = cell
    return {(r + dr, c + dc) for dr, dc in DIAGONALS}


def _find_diagonal(wrong: WrongPhase, statements: list[Event]) -> Cell | None:
    """The diagonal that a turn is about: its first two sums, such as `r + dr` and `c + dc`."""
    sums: list[Event] = []
    for part in (part for statement in statements for part in statement.parts()):
        is_inside_last_sum = sums and part.time < sums[-1].end
        if part.site.kind is Kind.ARITHMETIC and not is_inside_last_sum:
            sums.append(part)
    numbers = [each.value for each in sums if each.value is not None]
    if len(numbers) < 2:
        return None
    cell = wrong.year.trace.cell_at(numbers[0], numbers[1])
    return cell if cell in _list_diagonals(wrong.cell) else None
