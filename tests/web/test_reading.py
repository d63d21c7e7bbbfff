"""Reading the web edition: on any screen, on paper, and with no Python in the page."""

import re
import subprocess
from shutil import which

import pytest
from matplotlib import style
from playwright.sync_api import expect

from cellbycell.book.edition import sources
from cellbycell.display.controls import Text
from cellbycell.polyomino.chapter import slide_rows
from cellbycell.problems import submission
from tests.browser.chromium import RAW_TEX, watched_page
from tests.browser.hosting import AXE
from tests.web.built import (
    BOARDS,
    CHAPTERS,
    EARLIER_EDITIONS,
    PAGES,
    PHONE,
    boards,
    box,
    each_chapter,
    expect_state,
    press,
    settle,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def opened(page, site, path):
    page.goto((site / PAGES[path.name]).as_uri())
    return page


def unfold(page):
    page.evaluate("document.querySelectorAll('main details').forEach((d) => { d.open = true; })")
    settle(page)


def test_the_site_is_small_names_no_folder_of_the_builder_and_carries_its_licences(site):
    assert sum(file.stat().st_size for file in site.rglob("*")) < 50_000_000  # half is Python
    for name in PAGES.values():
        assert site.parent.name not in (site / name).read_text(encoding="utf-8")
    notice = (site / "python" / "NOTICE.txt").read_text(encoding="utf-8")
    assert "Mozilla Public License" in notice
    for holder in "SymPy Development Team", "Fredrik Johansson", "ExecutableBookProject":
        assert holder in notice
    assert re.findall(r"(?m)=====\n\n*(=====|\Z)", notice) == []  # no licence is missing


def test_a_page_read_to_the_end_loads_under_500_kb_and_no_python(page, hosted, path):
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(f"{hosted}/{PAGES[path.name]}")
    for picture in page.locator("img.plot").all():
        assert picture.evaluate("async (img) => { await img.decode(); return img.naturalWidth }")
        assert len(picture.get_attribute("alt")) > 10
    page.locator("footer").scroll_into_view_if_needed()
    page.evaluate("document.fonts.ready")
    assert all(response.ok and response.url.startswith(hosted) for response in responses)
    assert sum(int(response.headers["content-length"]) for response in responses) < 500_000


def test_mathematics_is_typeset_and_set_up_and_plotting_are_folded(opened, notebook):
    text = opened.evaluate(
        """() => {
            const main = document.querySelector("main").cloneNode(true);
            main.querySelectorAll("code, pre, textarea, script").forEach((node) => node.remove());
            return main.textContent;
        }"""
    )
    assert RAW_TEX.findall(text) == []
    written = "".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert opened.locator("math").count() >= len(re.findall(r"\$\$[^$]+\$\$|\$[^$]+\$", written))
    assert opened.locator("main > details:not([class])").count() == written.count("<details")
    assert opened.locator("main details[open]").count() == 0
    for cell in notebook.cells:
        if {"setup", "plot", "folded"}.intersection(cell.metadata.get("tags", ())):
            assert cell.source not in opened.locator("main").inner_text()
            assert cell.source in opened.locator("main").text_content()


def test_every_internal_link_arrives(page, site):
    targets, places = set(), []
    for file in site.rglob("*.html"):
        page.goto(file.as_uri())
        links, ids = page.evaluate(
            """[
                [...document.links].filter((a) => !a.matches("[download]")).map((a) => a.href),
                [...document.querySelectorAll("[id]")].map((e) => `${location}#${encodeURI(e.id)}`),
            ]"""
        )
        targets.update(link for link in links if not link.startswith("https://"))
        places += [page.url] * page.locator("h1").count() + ids
    assert len(targets) > len(PAGES)
    assert [target for target in targets if places.count(target) != 1] == []


def test_every_anchor_of_an_earlier_edition_arrives_at_a_heading(page, site):
    anchors = [edition["anchors"] for edition in EARLIER_EDITIONS.values()]
    links = {(name, each) for pages in anchors for name in pages for each in pages[name]}
    lost = []
    for name, anchor in sorted(links):
        page.goto(f"{(site / name).as_uri()}#{anchor}")
        heading = page.locator(":is(h1, h2, h3):is(:target, :has(:target))")
        if not heading.count():
            settle(page)
        if not heading.count():
            lost.append(f"{name}#{anchor}")
        elif anchor.endswith("-your-turn"):
            expect(heading).to_have_id("your-turn")
    assert lost == []


def test_next_and_previous_walk_the_book_by_keyboard(page, hosted):
    names = list(PAGES.values())
    page.goto(f"{hosted}/")
    page.keyboard.press("Tab")
    expect(page.locator(".skip")).to_be_focused()
    expect(page.locator(".skip")).to_be_in_viewport()
    for direction, route in ("next", names[1:]), ("prev", names[-2::-1]):
        for name in route:
            page.locator(f"a[rel={direction}]").press("Enter")
            expect(page).to_have_url(f"{hosted}/{name}")
        assert page.locator(f"a[rel={direction}]").count() == 0


def test_the_notebooks_can_be_downloaded(page, hosted):
    page.goto(f"{hosted}/{CHAPTERS[0]}")
    for path in sources():
        with page.expect_download() as download:
            page.get_by_role("link", name=path.name).click()
        assert download.value.path().read_bytes() == path.read_bytes()


@pytest.fixture
def book_style():
    """A plot's ticks depend on the style, which a notebook sets only while it runs."""
    with style.context("cellbycell.book"):
        yield


@pytest.mark.usefixtures("book_style")
def test_from_a_folder_no_control_is_dead_and_each_shows_what_the_notebook_would(opened, ran):
    for figure, explorer in boards(opened, ran):
        assert expect_state(figure, explorer) == explorer.settle({})
        assert figure.get_by_role("application").count() == 0
        for control in explorer.controls:
            element = figure.locator(f'[name="{control.name}"]')
            if not element.is_visible():
                continue
            if isinstance(control, Text):
                element.fill("7654321")
                expect(figure).to_contain_text("Your own input needs Python")
                element.fill(control.examples[-1])
                expect_state(figure, explorer)
                continue
            pictures = set()
            for key in "Home", "End":
                element.press(key)
                expect_state(figure, explorer)
                pictures.add(figure.locator(".cellbycell-board").inner_html())
            assert len(pictures) == 2, (explorer.title, control.name)
        if explorer.recipe:
            expect(figure).to_contain_text("opened from a folder cannot load Python")


@each_chapter
def test_play_runs_to_the_end_starts_again_and_stops_for_the_reader(page, site, path, ran):
    page.add_init_script(
        "{ const real = setTimeout; setTimeout = (f, ms) => real(f, window.hurry ? 0 : 1e3 * ms); }"
    )
    page.goto((site / PAGES[path.name]).as_uri())
    for figure, explorer in boards(page, ran):
        buttons = figure.locator(".buttons button:visible").all()
        assert bool(buttons) == bool(explorer.timeline)
        if not buttons:
            continue
        back, play, step = buttons
        start = expect_state(figure, explorer)
        if following := explorer.step(start, 1):
            step.press("Enter")
            assert expect_state(figure, explorer) == following
            back.press("Enter")
            assert expect_state(figure, explorer) == start
        page.evaluate("window.hurry = true")
        play.click()
        expect(play).to_have_text("Play")
        assert explorer.step(expect_state(figure, explorer), 1) is None
        page.evaluate("window.hurry = false")
        play.click()
        rewound = explorer.rewind(start)
        for control in explorer.controls:  # without Python, a timeline starts at its first frame
            if control.name in explorer.timeline and isinstance(control.frames, tuple):
                rewound[control.name] = control.frames[0]
        assert expect_state(figure, explorer) == rewound
        expect(play).to_have_text("Pause")
        figure.locator(f'[name="{explorer.timeline[-1]}"]').press("End")
        expect(play).to_have_text("Play")


@pytest.mark.parametrize("path", sources()[1:2], ids=lambda path: path.stem)
def test_a_picture_and_its_caption_change_together_or_not_at_all(page, hosted, ran):
    held = []
    page.add_init_script("{ const real = setTimeout; setTimeout = (f) => real(f); }")
    page.route("**/python/**", lambda route: route.abort())
    page.route("**/frames/*.js", lambda route: held.append(route))
    page.goto(f"{hosted}/{CHAPTERS[0]}")
    figure, stepper = next(pair for pair in boards(page, ran) if "phase" in pair[1].timeline)
    board = figure.locator(".cellbycell-board")
    before = board.inner_html()
    for name in "Play", "Pause", "Play", "Pause":  # each Play asks for one step, and waits for it
        figure.get_by_role("button", name=name).click()
        settle(page)
    while not held:
        settle(page)
    assert (board.inner_html(), len(held)) == (before, 1)
    page.route("**/frames/*.js", lambda route: route.continue_())
    held[0].continue_()
    assert expect_state(figure, stepper)["phase"] == "Boost"
    expect(figure).to_contain_text("Python could not be loaded")


def test_after_back_the_controls_agree_with_the_picture(page, site):
    page.goto((site / "index.html").as_uri())
    figure = page.locator(BOARDS).first
    figure.locator("[name=first]").press("End")
    assert expect_state(figure, slide_rows())["first"] == 4
    page.locator("a[rel=next]").click()
    page.go_back()
    settle(page)
    expect_state(figure, slide_rows())


def test_a_vertical_swipe_on_a_slider_scrolls_and_a_sideways_one_slides(chromium, site):
    with watched_page(chromium, **PHONE, has_touch=True, is_mobile=True) as watched:
        page = watched.page
        page.goto((site / "index.html").as_uri())
        slider, session = page.locator("[name=first]"), page.context.new_cdp_session(page)

        def swipe(start, right, up):
            slider.scroll_into_view_if_needed()
            area = slider.bounding_box()
            x, y = area["x"] + start * area["width"], area["y"] + area["height"] / 2
            for kind, part in [("Start", 0), *(("Move", i / 8) for i in range(1, 9)), ("End", 1)]:
                points = [{"x": x + right * part, "y": y - up * part}] * (kind != "End")
                event = {"type": f"touch{kind}", "touchPoints": points}
                session.send("Input.dispatchTouchEvent", event)
                settle(page)

        figure = page.locator(BOARDS).first
        assert expect_state(figure, slide_rows())["first"] != 4
        swipe(0.7, 80, 0)
        expect(slider).to_have_value("4")
        slid, scrolled = expect_state(figure, slide_rows()), page.evaluate("scrollY")
        swipe(0.3, 3, 120)
        page.wait_for_function(f"scrollY > {scrolled}")
        expect_state(figure, slide_rows(), slid)
        slider.press("Home")
        assert expect_state(figure, slide_rows())["first"] == 1


CUT_OFF = """() => [...document.querySelectorAll("pre, .wide, .math.block, .cellbycell-picture")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1)
    .map((part) => [part.classList.contains("scrolls"), part.textContent.slice(0, 60)])"""
CRAMPED_LABELS = """() => [...document.querySelectorAll(".controls span")].filter((span) => {
    const words = document.createRange();
    words.selectNodeContents(span);
    return words.getClientRects().length > span.textContent.split(" ").length
        || span.scrollWidth > span.clientWidth + 1;
}).map((span) => span.textContent)"""
SMALLEST_LABEL = """() => Math.min(...[...document.querySelectorAll("svg text")].map(
    (label) => {
        const { a, b } = label.getScreenCTM();  // a label may be turned on its side
        return parseFloat(getComputedStyle(label).fontSize) * Math.hypot(a, b);
    }))"""


def test_nothing_is_cut_off_on_a_phone_zoomed_in_or_with_large_text(opened):
    opened.set_viewport_size(PHONE)
    unfold(opened)
    assert opened.evaluate(CUT_OFF) == []
    assert opened.evaluate(SMALLEST_LABEL) >= 10
    usual = opened.locator("main > p").first.evaluate("(p) => getComputedStyle(p).fontSize")
    for width, size in (390, 16), (260, 16), (853, 16), (390, 32):  # 150% of 390 and of 1280
        opened.set_viewport_size({"width": width, "height": 800})
        opened.context.new_cdp_session(opened).send(
            "Page.setFontSizes", {"fontSizes": {"standard": size}}
        )
        settle(opened)
        assert opened.evaluate("document.documentElement.scrollWidth") == width
        assert all(says_so for says_so, _ in opened.evaluate(CUT_OFF))
        assert opened.evaluate(CRAMPED_LABELS) == []
    large = opened.locator("main > p").first.evaluate("(p) => getComputedStyle(p).fontSize")
    assert float(large[:-2]) == 2 * float(usual[:-2])


def test_axe_finds_nothing_serious(opened, path):
    theme, width = [("light", 1366), ("dark", 390)][sources().index(path) % 2]
    opened.emulate_media(color_scheme=theme)
    opened.set_viewport_size({"width": width, "height": 800})
    unfold(opened)
    paper = opened.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (paper == "rgb(255, 255, 255)") == (theme == "light")
    opened.add_script_tag(path=AXE)
    found = opened.evaluate("axe.run({ resultTypes: ['violations'] }).then((r) => r.violations)")
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], v["nodes"][0]["html"][:200]) for v in serious] == []


@each_chapter
@pytest.mark.skipif(not which("pdftotext"), reason="no pdftotext on PATH")
def test_paper_has_every_digit_and_only_the_hints_that_the_reader_opened(opened):
    numbers = re.findall("[0-9]{12,}", " ".join(opened.locator("td").all_inner_texts()))
    count = opened.locator("main > details:not([class])").evaluate_all(
        """(all) => all.map((hint, i) => {
            hint.open = i % 3 === 0;
            hint.append(`SECRET${i}X`);
        }).length"""
    )
    pdf = opened.pdf(format="A4")
    text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True).stdout.decode()
    assert count >= 5
    assert list(map(int, re.findall(r"SECRET(\d+)X", text))) == list(range(0, count, 3))
    assert set(numbers) <= set(re.findall("[0-9]+", text))
    opened.emulate_media(media="print")
    assert opened.locator(".box .cellbycell-report:visible, .blamed").count() == 0
    assert opened.locator(":is(button, input, select, textarea):visible").count() == 0


def test_from_a_folder_your_turns_report_waits_until_it_is_asked_for(page, small_site):
    page.goto((small_site / "index.html").as_uri())
    assert page.locator(".cellbycell-report:visible, .blamed").count() == 0
    page.get_by_text("The checker's report").click()
    expect(page.locator(".verdict")).to_contain_text("Wrong answer")
    expect(page.locator(".blamed", has_text="-= 1")).to_have_count(1)


def test_from_a_folder_a_run_does_not_advise_a_reload_that_cannot_help(page, small_site):
    page.goto((small_site / "index.html").as_uri())
    press(box(page, "total"))
    said = box(page, "total").inner_text()
    assert "needs a web server" in said and "Jupyter" in said and "Reload" not in said


def test_copy_gives_the_judges_program(chromium, hosted):
    with watched_page(chromium, permissions=["clipboard-read", "clipboard-write"]) as watched:
        watched.page.goto(f"{hosted}/{CHAPTERS[0]}")
        button = watched.page.locator("main > .submission button")
        button.press("Enter")
        expect(button).to_have_text("Copied")
        assert watched.page.evaluate("navigator.clipboard.readText()") == submission("tycoon")
