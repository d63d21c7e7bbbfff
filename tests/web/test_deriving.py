"""sympy in the small book's page, on a phone."""

from threading import Event

import pytest
from playwright.sync_api import expect

from cellbycell.sequences import guess
from tests.browser.chromium import watched_page
from tests.browser.hosting import Quiet, hosting
from tests.web.built import PHONE, box, open_on_a_phone, press, submit, type_in, wait_while
from tests.web.small import RIGHT, SUM

pytestmark = pytest.mark.slow

FIBONACCI = [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144]


class Host:
    """A server of the small book that can hold back a piece of sympy, or have none of it."""

    def __init__(self):
        self.pieces = []
        self.is_missing = False
        self.release = Event()
        self.release.set()


@pytest.fixture
def host(small_site):
    state = Host()

    class Handler(Quiet):
        def do_GET(self):
            if "/sympy-" in self.path:
                state.pieces.append(self.path)
                if state.is_missing:
                    return self.send_error(404)
                if len(state.pieces) == 3:
                    state.release.wait()
            super().do_GET()

    with hosting(small_site, Handler) as state.address:
        yield state
        state.release.set()


def formulas(result):
    return result.locator("math").evaluate_all("(all) => all.map((math) => math.outerHTML)")


def test_a_formula_is_edited_run_and_typeset_and_sympy_waits_until_then(page, host):
    open_on_a_phone(page, host.address)
    stored = formulas(box(page, "sum").locator("> .result"))
    expect(press(box(page, "term"))).to_have_text(str(10**36))
    press(box(page, "program"))
    press(box(page, "exercise"))
    assert host.pieces == []

    host.is_missing = True
    assert formulas(press(box(page, "sum"))) == stored
    expect(box(page, "sum")).to_contain_text("sympy could not be loaded")
    host.is_missing = False
    assert formulas(press(box(page, "sum"))) == stored != []
    expect(box(page, "sum")).not_to_contain_text("could not be loaded")
    expect(press(box(page, "test")).locator("mtable")).to_be_visible()

    expect(submit(box(page, "sum"), SUM.replace("2 * k", "7 * k"))).to_contain_text("7")
    expect(press(box(page, "test")).locator(".wrong")).to_contain_text("a false formula")
    result = submit(box(page, "any"), f"import sympy\n{RIGHT}")
    expect(result.locator(".unjudged").last).to_contain_text("cannot import sympy")


def test_a_readers_own_sequence_from_terms_to_a_copied_program(chromium, host):
    permissions = ["clipboard-read", "clipboard-write"]
    with watched_page(chromium, **PHONE, permissions=permissions) as watched:
        page = open_on_a_phone(watched.page, host.address)
        rule, expected = box(page, "rule"), guess(FIBONACCI)
        type_in(box(page, "squares"), f"squares = {FIBONACCI}")
        host.release.clear()
        run = rule.get_by_role("button", name="Run", exact=True)
        run.click()
        expect(rule.locator(".cellbycell-caption")).to_have_text(
            expected.picture().view({}).caption
        )
        expect(rule).to_contain_text("Loading sympy")
        expect(rule.locator("progress[value]:not([value='0'])")).to_be_visible()
        assert rule.locator("math").count() == 0
        host.release.set()
        wait_while(run, "aria-disabled")
        assert rule.locator("msqrt").count() > 0
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

        result = submit(box(page, "term"), "rule.term(10**18, 10**9 + 7)")
        expect(result).to_have_text("209783453")
        button = press(box(page, "program")).get_by_role("button")
        button.click()
        expect(button).to_have_text("Copied")
        copied = page.evaluate("navigator.clipboard.readText()")
        assert copied.strip() == expected.program("py").strip()
    assert watched.outside + watched.errors == []
