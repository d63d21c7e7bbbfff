"""The editor, and what becomes of the reader's text. None of this needs Python in the page."""

import pytest
from playwright.sync_api import expect

from tests.web.built import WITHOUT_PYTHON, box, text_of, type_in
from tests.web.small import EXERCISE, FOREST, RIGHT, WRONG

DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"

FILL_STORAGE = """() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.filler = filler + "x".repeat(size);
            filler = localStorage.filler;
        } catch {}
    }
}"""
# A transaction waits for those that the page has started before it.
WAIT_FOR_BACKUP = """() => new Promise((resolve) => {
    indexedDB.open("cellbycell").onsuccess = ({ target }) => {
        target.result.transaction("copies").objectStore("copies").count().onsuccess = resolve;
    };
})"""


@pytest.fixture
def page(page, small):
    page.context.route(*WITHOUT_PYTHON)
    page.goto(small)
    return page


def saved(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save all my work").click()
    return download.value.path().read_text(encoding="utf-8")


def clear_storage(context, small):
    """Clear it from a page that is not the book's, and return that page."""
    stranger = context.new_page()
    stranger.goto(f"{small}download/")
    stranger.evaluate("localStorage.clear()")
    return stranger


def test_nothing_typed_is_lost_by_a_reload_or_by_starting_again(page):
    program = box(page, "any")
    for text in "a first try", "a slip of the finger":
        type_in(program, text)
        page.get_by_role("button", name="Start again").click()
        expect(text_of(program)).to_have_value(WRONG)
    type_in(program, RIGHT)
    page.get_by_label("Problem").select_option("own")
    page.get_by_label("A program that you trust").fill("print('trusted')")
    page.reload()
    expect(page.get_by_label("A program that you trust")).to_be_visible()
    expect(page.get_by_label("A program that you trust")).to_have_value("print('trusted')")
    for text in RIGHT, "a slip of the finger", "a first try", RIGHT:
        expect(text_of(program)).to_have_value(text)
        page.get_by_role("button", name="Bring mine back").click()
    expect(page.locator(".leftovers")).to_be_hidden()


def test_a_text_that_was_typed_twice_comes_back_once_in_a_round(page):
    program = box(page, "any")
    for text in "twice", "once":
        type_in(program, text)
        page.get_by_role("button", name="Start again").click()
    type_in(program, "twice")
    for text in "once", "twice", "once", "twice":
        page.get_by_role("button", name="Bring mine back").click()
        expect(text_of(program)).to_have_value(text, timeout=5000)


def test_an_older_tab_follows_a_newer_one(page, small):
    newer = page.context.new_page()
    newer.goto(small)
    type_in(box(newer, "any"), "an hour of work")
    expect(text_of(box(page, "any"))).to_have_value("an hour of work")
    text_of(box(page, "any")).press("Control+End")
    page.keyboard.press("!")
    expect(text_of(box(newer, "any"))).to_have_value("an hour of work!")


@pytest.mark.parametrize("area", ["[data-key=any] textarea", "figure textarea"])
def test_a_tab_that_slept_through_the_change_overwrites_nothing(page, small, area):
    asleep = page.context.new_page()
    asleep.add_init_script(DEAF)
    asleep.goto(small)
    asleep.wait_for_function("localStorage['cellbycell:backup']")
    asleep.evaluate(WAIT_FOR_BACKUP)
    page.locator(area).first.fill("an hour of work")
    asleep.wait_for_function("JSON.stringify(localStorage).includes('an hour')")
    asleep.locator(area).first.press("1")
    expect(page.locator(".leftovers")).to_contain_text("an hour of work")


@pytest.mark.parametrize("other_tab", ["awake", "asleep"])
def test_another_tabs_change_of_judge_keeps_the_forest(page, small, other_tab):
    other = page.context.new_page()
    if other_tab == "asleep":
        other.add_init_script(DEAF)
    other.goto(small)
    page.locator("figure textarea").fill("my forest")
    other.wait_for_function("JSON.stringify(localStorage).includes('my forest')")
    other.locator("figure:has(textarea) select").first.select_option(index=1)
    expect(other.locator("figure textarea")).to_have_value("my forest")
    page.locator("figure textarea").scroll_into_view_if_needed()
    expect(page.locator("figure:has(textarea) select").first).to_have_js_property(
        "selectedIndex", 1
    )
    page.reload()
    expect(page.locator("figure textarea")).to_have_value("my forest")
    expect(page.locator(".leftovers")).to_be_hidden()


@pytest.mark.parametrize("book", ["open", "closed"])
def test_text_outlasts_another_page_that_clears_the_storage(page, small, book):
    type_in(box(page, "any"), "put aside")
    page.get_by_role("button", name="Start again").click()
    type_in(box(page, "any"), "an hour of work")
    page.locator("figure textarea").fill("my forest")
    page.wait_for_function("localStorage['cellbycell:backup']")
    page.evaluate(WAIT_FOR_BACKUP)
    if book == "closed":
        page.goto("about:blank")
    stranger = clear_storage(page.context, small)
    if book == "open":
        stranger.wait_for_function("localStorage['cellbycell:backup']")
        expect(text_of(box(page, "any"))).to_have_value("an hour of work")
    page.goto(small)
    expect(text_of(box(page, "any"))).to_have_value("an hour of work")
    expect(page.locator("figure textarea")).to_have_value("my forest")
    page.get_by_role("button", name="Bring mine back").click()
    expect(text_of(box(page, "any"))).to_have_value("put aside")


def test_a_page_that_back_returns_to_restores_the_newest_text_and_not_its_own(page, small):
    kept_for_back = page.context.new_page()
    kept_for_back.add_init_script(DEAF)
    kept_for_back.goto(small)
    type_in(box(kept_for_back, "any"), "a first try")
    kept_for_back.evaluate(WAIT_FOR_BACKUP)
    expect(text_of(box(page, "any"))).to_have_value("a first try")
    type_in(box(page, "any"), "an hour of work")
    page.evaluate(WAIT_FOR_BACKUP)
    page.goto("about:blank")
    clear_storage(page.context, small)
    kept_for_back.wait_for_function("localStorage.length === 0")
    kept_for_back.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(text_of(box(kept_for_back, "any"))).to_have_value("an hour of work")


def test_a_tab_that_once_saved_another_pages_text_does_not_restore_that_old_text(page, small):
    other_page = page.context.new_page()
    other_page.goto(small.replace("/book/", "/book//"))  # another path, and so other stored names
    type_in(box(other_page, "any"), "a first try")
    page.wait_for_function("JSON.stringify(localStorage).includes('a first try')")
    saved(page)  # to do so, it reads every stored value
    type_in(box(other_page, "any"), "an hour of work")
    other_page.evaluate(WAIT_FOR_BACKUP)
    other_page.close()
    page.wait_for_function("localStorage['cellbycell:backup']")
    clear_storage(page.context, small)
    page.wait_for_function("JSON.stringify(localStorage).includes('an hour')", timeout=10_000)


def test_a_value_that_is_not_json_does_not_hold_up_the_others(page, small):
    type_in(box(page, "any"), "an hour of work")
    page.wait_for_function("localStorage['cellbycell:backup']")
    page.evaluate("localStorage['cellbycell:0'] = '{'; delete localStorage['cellbycell:backup']")
    page.reload()
    page.wait_for_function("localStorage['cellbycell:backup']")
    page.evaluate(WAIT_FOR_BACKUP)
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(text_of(box(page, "any"))).to_have_value("an hour of work")


def test_with_full_storage_no_button_loses_text(page):
    program, first, second = box(page, "any"), "first " * 50, "second " * 50
    type_in(program, first)
    page.evaluate(FILL_STORAGE)
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    page.get_by_role("button", name="Start again").click()
    page.reload()
    expect(text_of(program)).to_have_value(first)
    assert "no room" in questions[0]

    page.evaluate("localStorage.removeItem('filler')")
    page.get_by_role("button", name="Start again").click()
    page.evaluate(FILL_STORAGE)
    page.get_by_role("button", name="Bring mine back").click()
    expect(text_of(program)).to_have_value(first)
    page.reload()
    assert first in saved(page)

    page.evaluate("localStorage.removeItem('filler')")
    type_in(program, second)
    page.evaluate(FILL_STORAGE)
    page.get_by_role("button", name="Bring mine back").click()
    page.reload()
    assert all(text in saved(page) for text in (first, second))


def test_with_full_storage_a_text_that_is_brought_back_keeps_its_only_copy(page):
    program, long = box(page, "any"), "long " * 50
    type_in(program, long)
    page.get_by_role("button", name="Start again").click()
    type_in(program, "short")
    page.evaluate(FILL_STORAGE)
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Bring mine back").click()
    expect(text_of(program)).to_have_value(long)
    page.reload()
    assert long in saved(page)


def test_a_boards_text_whose_control_has_gone_is_offered(page):
    page.evaluate(
        """localStorage[`cellbycell:2:${location.pathname}index.html:forest board`] =
            '{"renamed": "my forest"}'"""
    )
    for _ in range(2):
        page.reload()
        expect(page.locator(".leftovers pre")).to_have_text("my forest")


def test_text_whose_cell_has_gone_is_offered_until_it_is_deleted(page):
    page.evaluate(
        "localStorage[`cellbycell:2:${location.pathname}index.html:gone`] = '\"<b>mine</b>\"'"
    )
    page.reload()
    page.locator(".leftovers summary").click()
    expect(page.locator(".leftovers pre")).to_have_text("<b>mine</b>")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    page.reload()
    expect(page.locator(".leftovers")).to_be_hidden()


def test_the_saved_file_has_the_work_of_every_page_of_this_site_and_of_no_other(page):
    page.evaluate(
        """localStorage[`cellbycell:1:${location.pathname}more.html:exercise 1`] = '"unvisited"';
        localStorage["cellbycell:2:/another/index.html:x"] = '"another site"'"""
    )
    type_in(box(page, "exercise"), "put aside")
    page.get_by_role("button", name="Start again").click()
    type_in(box(page, "any"), "# 나무\nprint(1)")
    page.locator("figure textarea").fill(FOREST + " ")
    text = saved(page)
    assert all(part in text for part in ("unvisited", "put aside", "# 나무\nprint(1)", FOREST))
    assert "another site" not in text and EXERCISE not in text


def test_a_browser_that_stores_nothing_is_named_and_the_work_can_still_be_saved(page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    )
    page.reload()
    type_in(box(page, "any"), "an hour of work")
    expect(box(page, "any")).to_contain_text("will not keep your text")
    assert "an hour of work" in saved(page)


def test_the_languages_share_edits_and_keep_their_own_unedited_text(page):
    type_in(box(page, "terms"), "terms = []")
    page.get_by_role("button", name="Start again").click()
    type_in(box(page, "any"), "print(1)")
    page.locator("a[hreflang=ko]").click()
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    expect(text_of(box(page, "any"))).to_have_value("print(1)")
    expect(text_of(box(page, "terms"))).to_have_value("terms = [1, 2, 3]  # 수열의 항")
    type_in(box(page, "any"), "print(2)")
    page.locator("a[hreflang=en]").click()
    expect(text_of(box(page, "any"))).to_have_value("print(2)")


def test_tab_and_enter_indent_and_escape_lets_the_keyboard_out(page):
    area = text_of(box(page, "exercise"))
    for unit in "\t", "    ":
        area.fill(f"if a:\n{unit}if b:")
        for key, added in ("Enter", 2), ("Tab", 3), ("Shift+Tab", 2), ("Shift+Tab", 1):
            area.press(key)
            expect(area).to_have_value(f"if a:\n{unit}if b:\n{unit * added}")
    area.fill("a\n\n  b")
    for keys, text in (["Control+a", "Tab"], "    a\n\n      b"), (["Shift+Tab"] * 2, "a\n\nb"):
        for key in keys:
            area.press(key)
        expect(area).to_have_value(text)
    for way in "Tab", "Shift+Tab":
        area.press("Escape")
        area.press(way)
        expect(area).not_to_be_focused()
    expect(area).to_have_value("a\n\nb")


def test_one_press_repairs_a_paste_from_a_blog_and_undo_takes_it_back(page):
    area, pasted = text_of(box(page, "any")), "if x:\n\xa0\xa0print(“a”, ‘b’)\u200b"
    area.fill(pasted)
    page.get_by_role("button", name="curly quotes").click()
    page.keyboard.press("Control+z")
    expect(area).to_have_value(pasted)
    page.get_by_role("button", name="curly quotes").click()
    page.reload()
    expect(area).to_have_value("if x:\n  print(\"a\", 'b')")
    expect(page.get_by_role("button", name="curly quotes")).to_have_count(0)


def test_an_input_method_loses_no_syllable_and_runs_nothing(page):
    area, session = text_of(box(page, "exercise")), page.context.new_cdp_session(page)
    area.fill("# ")
    for stages in ("ㄴ", "나"), ("ㅁ", "무"), ("ㅆ", "쓰"):
        for text in stages:
            composing = {"text": text, "selectionStart": 1, "selectionEnd": 1}
            session.send("Input.imeSetComposition", composing)
        area.dispatch_event("keydown", {"key": "Enter", "shiftKey": True, "isComposing": True})
        session.send("Input.insertText", {"text": text})
        area.dispatch_event("keydown", {"key": "Enter", "shiftKey": True, "keyCode": 229})
    assert box(page, "exercise").get_by_role("status").all_inner_texts() == ["", ""]
    page.reload()
    expect(area).to_have_value("# 나무쓰")


def test_an_iphone_has_no_reason_to_zoom_or_correct(page, small_site):
    style = next(small_site.glob("book-*.css")).read_text(encoding="utf-8")
    as_on_ios = style.replace("(-webkit-touch-callout: none)", "(display: block)")
    page.route(
        "**/book-*.css", lambda route: route.fulfill(body=as_on_ios, content_type="text/css")
    )
    page.set_viewport_size({"width": 390, "height": 800})
    page.reload()
    fields = page.locator("textarea, select").evaluate_all(
        "(all) => all.map((f) => getComputedStyle(f).fontSize + f.getAttribute('autocorrect'))"
    )
    assert set(fields) == {"16pxoff"}
