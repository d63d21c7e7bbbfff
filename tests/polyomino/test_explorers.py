import re
from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest
import sympy as sp

from cellbycell.display.sheet import Label, Shape
from cellbycell.polyomino import chapter, shapes
from cellbycell.polyomino.maths.table import counts_of, make_table
from cellbycell.polyomino.pictures.figures import failing_query as picture
from tests.baselines import cubic_table
from tests.sweeping import touches


def labels(panel):
    return [mark.text for mark in panel.marks if isinstance(mark, Label)]


def test_rows_are_joined_exactly_at_the_offsets_that_the_chapter_derives():
    explorer = chapter.slide_rows()
    for first, second in product(range(1, 5), repeat=2):
        for offset in range(-second - 1, first + 2):
            view = explorer.view({"first": first, "second": second, "offset": offset})
            said = labels(view.sheet.panels[0])
            assert ("Joined" in said) == (-(second - 1) <= offset <= first - 1)
            assert view.caption.endswith(f": {second - 1} + {first} = {first + second - 1}.")


def test_the_table_draws_as_many_shapes_as_its_entry_counts():
    explorer, table = chapter.inside_table(), cubic_table(6)
    for n in range(1, 7):
        for first in range(1, n + 1):
            caption = explorer.view({"n": n, "first": first}).caption
            assert caption.endswith(f"= {table[n][first]}.")
    assert "poly(5, 2) = 2·3 + 3·2 + 4·1 = 16" in explorer.view({"n": 5, "first": 2}).caption


def after(explorer, state, event):
    return explorer.respond(state, event)["state"]


def test_every_listed_offset_takes_a_click():
    explorer = chapter.slide_rows()
    for first, second in product(range(1, 5), repeat=2):
        state = {"first": first, "second": second, "offset": first + 1}
        clicks = [touch for touch in touches(explorer.view(state)) if not touch.drag]
        screens = [explorer.respond(state, {"set": touch.sets}) for touch in clicks]
        assert [screen["state"]["offset"] for screen in screens] == list(range(1 - second, first))


def test_the_lower_row_moves_as_far_as_it_is_dragged():
    explorer = chapter.slide_rows()

    def handle(offset):
        marks = explorer.view({"offset": offset}).sheet.panels[0].marks
        (found,) = (mark for mark in marks if getattr(mark, "touch", None))
        return found.points[0][0], found.touch

    (left, touch), (right, _) = handle(-3), handle(2)
    assert (touch.drag, touch.sets) == (True, {"offset": -3})
    assert touch.across == ("offset", (right - left) / 5)


def test_the_arrow_keys_slide_the_row_and_stop_at_the_ends():
    explorer, state = chapter.slide_rows(), {"first": 2, "second": 3, "offset": 2}
    assert after(explorer, state, {"arrow": [-1, 0]}) == state | {"offset": 1}
    assert after(explorer, state, {"arrow": [0, -1]}) == state | {"second": 4}
    end = state | {"offset": 3}
    assert after(explorer, end, {"arrow": [1, 0]}) == end


def test_every_entry_is_reached_by_a_click_and_by_the_keys():
    explorer, start = chapter.inside_table(), {"n": 1, "first": 1}
    entries = [{"n": n, "first": first} for n in range(1, 7) for first in range(1, n + 1)]
    clicks = touches(explorer.view(start))
    assert [after(explorer, start, {"set": touch.sets}) for touch in clicks] == entries
    for entry in entries:
        state = start
        for arrow in [[0, 1]] * (entry["n"] - 1) + [[1, 0]] * (entry["first"] - 1):
            state = after(explorer, state, {"arrow": arrow})
        assert state == entry


def test_an_entry_shows_its_weights_and_whole_shapes_large_enough_to_see():
    explorer, table = chapter.inside_table(), cubic_table(6)
    for n in range(1, 7):
        for first in range(1, n + 1):
            entries, terms = explorer.view({"n": n, "first": first}).sheet.panels
            weights = [text for text in labels(entries) if text.endswith("×")]
            assert weights == [f"{weight}×" for weight in range(first, n)]
            squares = [mark.points for mark in terms.marks if isinstance(mark, Shape)]
            assert min(side for _, (side, _) in squares) >= 10
            assert max(y + side for (_, y), (side, _) in squares) <= terms.height
            hidden, said = 0, labels(terms)
            for term, note in pairwise(said):
                if note.endswith("shown"):
                    hidden += int(term.split()[-1]) - int(note.split()[0])
            assert len(squares) == len(set(squares)) == n * (table[n][first] - hidden)


@pytest.mark.parametrize("jump", range(2, 7))
def test_a_doubled_jump_lands_on_its_fibonacci_number(jump):
    view = chapter.doubling().view({"jump": jump})
    amounts = sp.fibonacci(2 * jump - 1), sp.fibonacci(2 * jump)
    assert labels(view.sheet.panels[0])[-2:] == list(map(str, amounts))
    assert view.caption == f"A jump of {2 * jump} is {list(amounts)}."


def test_a_counterexample_shows_the_shapes_or_else_every_digit_of_their_number():
    assert labels_of(picture([9, 4])).count("2 2") == 3
    for n, line in list(enumerate(cubic_table(100)))[6:]:
        assert "".join(labels_of(picture([n]))[1:]) == str(sum(line))


def labels_of(explorer):
    return [text for panel in explorer.view({}).sheet.panels for text in labels(panel)]


@pytest.mark.parametrize(
    ("given", "cause"),
    [([], "not 0"), (shapes(7), "not 629"), ([{(0, c) for c in range(21)}], "20 columns")],
    ids=["none", "too many", "too wide"],
)
def test_a_gallery_that_cannot_be_drawn_says_why(given, cause):
    view = chapter.gallery(given).view({})
    assert view.state is None
    assert cause in view.caption


def boxes(panel):
    return [mark for mark in panel.marks if isinstance(mark, Shape) and mark.kind == "box"]


@pytest.mark.parametrize("first", range(1, 5))
def test_widening_draws_both_entries_and_frames_one_new_shape_in_each_strip(first):
    table = cubic_table(5)
    old, new = table[4][first], table[5][first + 1]
    (panel,) = chapter.widening().view({"first": first}).sheet.panels
    squares = [box for box in boxes(panel) if box.points[1][0] == box.points[1][1]]
    assert len(squares) == 4 * old + 5 * new
    frames = [box for box in boxes(panel) if box.style.edge.role == "ink"]
    assert len({frame.points[0][1] for frame in frames}) == len(frames) == new - old


@pytest.mark.parametrize("n", range(1, 8))
def test_the_drawn_line_and_gains_add_up_to_the_next_and_the_totals_follow_the_proof(n):
    table = cubic_table(8)
    lines, totals = chapter.next_line().view({"n": n}).sheet.panels
    rows = {}
    for mark in lines.marks:
        if isinstance(mark, Label) and mark.text.isdigit():
            rows.setdefault(mark.at[1], []).append(int(mark.text))
    _, line, gains, next_line, next_gains = rows.values()
    assert (line, next_line) == (table[n][1 : n + 1], table[n + 1][1 : n + 2])
    assert next_line[1:] == [entry + gain for entry, gain in zip(line, gains)]
    a, b, c, d, *following = (int(text.split()[-1]) for text in labels(totals) if "=" in text)
    assert (a, b, c) == (sum(line), next_line[0], sum(gains))
    assert next_gains == [a, *gains]
    assert following == [a + b + c, a + 2 * b + c + d, a + c, a + c + d]


def growth_by_eigenvalue(widest):
    """A step lays one square. Its state is the row's width, and how many squares it has so far."""
    states = [(width, laid) for width in range(1, widest + 1) for laid in range(1, width + 1)]
    step = np.zeros((len(states), len(states)))
    for (i, (width, laid)), (j, following) in product(enumerate(states), repeat=2):
        if following == (width, laid + 1):
            step[i, j] = 1
        elif laid == width and following[1] == 1:
            step[i, j] = width + following[0] - 1
    return max(abs(np.linalg.eigvals(step)))


@pytest.fixture(scope="module")
def widest_rows():
    """For each size up to 9, the width of each shape's widest row."""
    return [[max(Counter(r for r, _ in s).values()) for s in shapes(n)] for n in range(1, 10)]


@pytest.mark.parametrize("widest", range(2, 9))
def test_a_limit_on_the_width_shows_true_counts_recurrence_and_growth(widest, widest_rows):
    view = chapter.narrow_rows().view({"widest": widest})
    counts = [sum(1 for width in line if width <= widest) for line in widest_rows]
    assert f"start {', '.join(map(str, counts))}." in view.caption
    assert f"about {growth_by_eigenvalue(widest):.4f}." in view.caption

    written = " ".join(labels(view.sheet.panels[1]))
    multiples = re.findall(r"(\d*)a\(n−(\d+)\)", written)
    assert len(multiples) == (2 if widest == 2 else 2 * widest - 1)
    terms = [None, *counts_of(make_table(widest=widest), 80)]
    start = int(re.search(r"from n = (\d+)", written)[1])
    for n in range(start, 81):
        assert terms[n] == sum(int(times or 1) * terms[n - int(back)] for times, back in multiples)
