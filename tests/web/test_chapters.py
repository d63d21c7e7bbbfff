"""The book's own chapters with Python in the page, and a second-edition reader coming back."""

import json
import re

import pytest
from playwright.sync_api import expect

from cellbycell.book.edition import sources
from cellbycell.display.controls import Slider
from tests.web.built import (
    CHAPTERS,
    EDITION_2,
    PAGES,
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


@pytest.mark.parametrize("path", sources()[1:], ids=lambda path: path.stem)
def test_cells_give_what_the_notebook_did_and_solutions_are_marked_right(
    page, hosted, path, notebook
):
    open_on_a_phone(page, f"{hosted}/{PAGES[path.name]}")
    written = "".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    listings = re.findall(r"(?s)```python\n(.*?)```", written)
    solutions = (code for code in listings if "chapter.exercise(" in code)
    for cell in notebook.cells:
        if "chapter.exercise(" in cell.source and cell.cell_type == "code":
            result = submit(box(page, cell.id), next(solutions))
            assert result.locator(".right").count() == 1, result.inner_text()
        elif "live" in cell.metadata.get("tags", ()):
            stored = box(page, cell.id).locator("> .result").inner_text()
            assert press(box(page, cell.id)).inner_text().split() == stored.split()
        elif cell.source.startswith("%%check") and box(page, cell.id).count():
            assert "Wrong answer" in press(box(page, cell.id)).inner_text()
    assert next(solutions, None) is None


def test_a_report_leads_to_the_section_of_another_page(page, hosted):
    open_on_a_phone(page, f"{hosted}/{list(PAGES.values())[-1]}")
    page.get_by_label("Problem").select_option("chocolate")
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
        state = explorer.settled({})
        for control in explorer.controls:
            if isinstance(control, Slider) and control.when(state) and control.values(state)[1:]:
                value = control.values(state)[-2]
                figure.locator(f'[name="{control.name}"]').fill(str(value))
                state = expect_state(figure, explorer, explorer.moved(state, {control.name: value}))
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


@each_chapter
def test_all_that_format_1_stored_is_in_its_cell_or_offered(page, hosted, path, notebook):
    name, here = PAGES[path.name], ":/my%20course/book/"
    stored = {k.replace(":/", here): v for k, v in EDITION_2["storage"].items() if name in k}
    page.route("**/python/**", lambda route: route.abort())
    page.goto(hosted)
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    page.goto(f"{hosted}/{name}")
    page.reload()

    # Each edit names the first line of the cell that it was typed in.
    pinned = path.parents[1] / "tests" / "book" / "edition_3" / f"{path.stem}.json"
    ids, placed = {cell.id for cell in notebook.cells}, 0
    for cell in json.loads(pinned.read_bytes())["cells"]:
        if "live" in cell["tags"] or cell["source"].startswith("%%check"):
            first = re.sub("^%%.*\n", "", cell["source"]).partition("\n")[0]
            edit = f"# edited: {first[:30]}"
            if cell["id"] in ids and box(page, cell["id"]).count():
                assert text_of(box(page, cell["id"])).input_value() == edit
                placed += 1
            else:
                assert edit in page.locator(".leftovers pre").all_text_contents()
    assert placed > 5
    assert f"{name[1]}234" in page.locator(".leftovers pre").all_text_contents()  # a pasted output

    for area in page.get_by_label("Your program"), page.get_by_label("Your answer to exercise 2"):
        page.locator(".box", has=area).get_by_role("button", name="Bring mine back").click()
        expect(area).to_have_value(re.compile("^# put aside"))
    if name == CHAPTERS[0]:
        expect(page.locator(".box > label select")).to_have_value("rain")
        page.locator("[name=input]").scroll_into_view_if_needed()
        expect(page.locator("[name=input]")).to_have_value(re.compile("1 44 0"))
        expect(page.locator("[name=forest]")).to_have_value(re.compile("21610"))
    if name == CHAPTERS[1]:
        expect(page.locator("figure input:not([type])")).to_have_value("12345678901112131")
