"""The book's own chapters with Python in the page, and readers of earlier editions coming back."""

import json
import re

import pytest
from playwright.sync_api import expect

from cellbycell.book.edition import sources
from cellbycell.display.controls import Slider
from cellbycell.web.boxes import is_check_box
from tests.web.built import (
    CHAPTERS,
    EARLIER_EDITIONS,
    PAGES,
    WITHOUT_PYTHON,
    boards,
    box,
    each_chapter,
    expect_state,
    on_screen,
    open_on_a_phone,
    press,
    submit,
    text_of,
    wake,
)

pytestmark = pytest.mark.slow


# An output's words, its formulas as MathML, and the labels of its pictures.
READ_OUTPUT = """(result) => [
    result.innerText.split(/\\s+/).filter(Boolean),
    [...result.querySelectorAll("math")].map((formula) => formula.outerHTML),
    [...result.querySelectorAll("svg text")].map((label) => label.textContent),
]"""


@pytest.mark.parametrize("path", sources()[1:], ids=lambda path: path.stem)
def test_every_live_cell_gives_its_stored_output_and_solutions_are_marked_right(
    page, hosted, path, notebook
):
    open_on_a_phone(page, f"{hosted}/{PAGES[path.name]}")
    page.set_viewport_size({"width": 1280, "height": 800})  # where no table is stacked
    live = [cell for cell in notebook.cells if "live" in cell.metadata.get("tags", ())]
    assert live
    for cell in live:
        stored = box(page, cell.id).locator("> .result").evaluate(READ_OUTPUT)
        result = press(box(page, cell.id))
        assert result.evaluate(READ_OUTPUT) == stored, cell.id
        assert "Reload" not in box(page, cell.id).inner_text(), cell.id  # it did run

    written = "".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    listings = re.findall(r"(?s)```python\n(.*?)```", written)
    solutions = [code for code in listings if "chapter.exercise(" in code]
    exercises = [cell for cell in live if "chapter.exercise(" in cell.source]
    for cell, solution in zip(exercises, solutions, strict=True):
        result = submit(box(page, cell.id), solution)
        assert result.locator(".right").count() == 1, result.inner_text()

    for cell in filter(is_check_box, notebook.cells):
        verdict = press(box(page, cell.id)).locator(".verdict").inner_text()
        assert any(
            verdict in output.get("data", {}).get("text/plain", "") for output in cell.outputs
        )


def test_a_report_leads_to_the_section_of_another_page(page, hosted):
    open_on_a_phone(page, f"{hosted}/04_your_own_problem.html")
    box(page, "any-problem").locator("> label select").select_option("chocolate")
    every_third = "for _ in range(int(input())):\n    print(3 * int(input()) - 2)"
    link = submit(box(page, "any-problem"), every_third).get_by_role("link")
    title = link.inner_text()
    link.click()
    expect(page).to_have_url(re.compile(CHAPTERS[1]))
    expect(page.locator(":target")).to_contain_text(title)


@each_chapter
def test_every_board_has_its_full_range_its_keys_and_its_dragging(page, hosted, path, ran):
    open_on_a_phone(page, f"{hosted}/{PAGES[path.name]}")
    for figure, explorer in boards(page, ran):
        if not explorer.recipe:
            continue
        wake(figure)
        if figure.locator("[data-drag]").count():
            drag_there_and_back(figure)
        state = explorer.settle({})
        for control in explorer.controls:
            if isinstance(control, Slider) and control.when(state) and control.values(state)[1:]:
                value = control.values(state)[-2]
                figure.locator(f'[name="{control.name}"]').fill(str(value))
                state = expect_state(figure, explorer, explorer.move(state, {control.name: value}))
        if explorer.arrows:
            figure.get_by_role("application").press("ArrowLeft")
            expect_state(figure, explorer, explorer.respond(state, {"arrow": [-1, 0]})["state"])


def drag_there_and_back(figure):
    session = figure.page.context.new_cdp_session(figure.page)
    row, before = figure.locator("[data-drag]").first, on_screen(figure)
    for squares in 1, -1:
        row.scroll_into_view_if_needed()
        place = row.bounding_box()
        x, y = place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
        for kind, part in ("Start", 0), ("Move", 0.7), ("Move", 1), ("End", 1):
            points = [{"x": x + squares * part * place["height"], "y": y}] * (kind != "End")
            event = {"type": f"touch{kind}", "touchPoints": points}
            session.send("Input.dispatchTouchEvent", event)
        assert (on_screen(figure) == before) == (squares == -1)


# Every text that the reader can get at: in a box, behind "Bring mine back", or at the page's top.
COLLECT_TEXTS = """() => {
    const texts = [...document.querySelectorAll(".leftovers pre")].map((pre) => pre.textContent);
    const readBoxes = () => document.querySelectorAll("textarea, figure input:not([type])")
        .forEach((field) => texts.push(field.value));
    readBoxes();
    [...document.querySelectorAll("button")]
        .filter((button) => button.textContent === "Bring mine back" && !button.hidden)
        .forEach((button) => button.click());
    readBoxes();
    return texts;
}"""


def return_with_storage(page, hosted, name, edition):
    """Open a page in a browser that holds all that was typed into an earlier edition's."""
    stored = EARLIER_EDITIONS[edition]["storage"]
    moved = {key.replace(":/", ":/my%20course/book/"): stored[key] for key in stored if name in key}
    page.route(*WITHOUT_PYTHON)
    page.goto(f"{hosted}/download/")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", moved)
    page.goto(f"{hosted}/{name}")
    page.reload()
    return {key.partition(".html:")[2]: json.loads(value) for key, value in moved.items()}


def list_typed(stored):
    """The reader's own texts among the stored values: not their choices from a menu."""
    for key, value in stored.items():
        if isinstance(value, dict):
            yield from (value[name] for name in value.keys() & {"input", "n"})
        elif not key.endswith(" judge"):
            yield from value if isinstance(value, list) else [value]


PAGES_WITH_BOXES = [
    (number, name)
    for number, edition in EARLIER_EDITIONS.items()
    for name in edition["anchors"]
    if any(name in key for key in edition["storage"])
]


@pytest.mark.parametrize(("edition", "name"), PAGES_WITH_BOXES)
def test_all_that_an_earlier_edition_stored_opens_whole(page, hosted, edition, name):
    stored = return_with_storage(page, hosted, name, edition)
    keys = page.locator(".box").evaluate_all("(all) => all.map((box) => box.dataset.key)")
    in_boxes = {key: text_of(box(page, key)).input_value() for key in keys}
    if edition == 3:
        kept = stored.keys() & in_boxes.keys()
        assert kept and all(in_boxes[key] == stored[key] for key in kept)
    else:  # format 1 knew an exercise by its number, and a program by its problem
        assert stored["exercise 2"] in in_boxes.values()
        assert all(
            stored[key] in in_boxes.values() for key in stored if re.fullmatch(r"check \w+", key)
        )
    typed = set(list_typed(stored))
    assert len(typed) > 5
    assert typed - set(page.evaluate(COLLECT_TEXTS)) == set()
