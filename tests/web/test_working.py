"""Working in the small book, on a phone, with Python in the page."""

import re
import subprocess
from queue import Queue
from shutil import which
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from cellbycell import language, problems
from cellbycell.checker import page as checking
from cellbycell.problems import submission
from cellbycell.tycoon.chapter import own_forest
from tests.baselines import nested_loops
from tests.browser.chromium import watched_page
from tests.browser.hosting import Quiet, hosting
from tests.web.built import (
    PHONE,
    WITHOUT_PYTHON,
    box,
    expect_state,
    open_on_a_phone,
    press,
    result_of,
    submit,
    text_of,
    type_in,
    wait_while,
)
from tests.web.leaks import LEAKS
from tests.web.small import EXERCISE, FOREST, GENERATOR, RIGHT, TRUSTED, WRONG, WRONG_LINE

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def shared(chromium, small):
    """Python is slow to load, so the page stays open, with a record of what it did wrong."""
    with watched_page(chromium) as watched:
        open_on_a_phone(watched.page, small)
        yield watched


@pytest.fixture
def phone(shared):
    yield shared.page
    while (again := shared.page.get_by_role("button", name="Start again")).count():
        again.first.click()
    shared.page.get_by_label("Problem").select_option("tycoon")
    assert shared.outside + shared.errors == []


def test_the_code_on_the_screen_is_the_code_that_runs_even_after_a_reload(page, small):
    open_on_a_phone(page, small)
    type_in(box(page, "double"), "def double(n):\n    return 3 * n\nterms.append(4)\nextra = 1")
    page.reload()
    for _ in range(2):
        expect(press(box(page, "total"))).to_have_text("30")
    box(page, "double").get_by_role("button", name="Start again").click()
    expect(press(box(page, "total"))).to_have_text("12")
    expect(submit(box(page, "total"), "extra")).to_contain_text("NameError")


def test_an_output_that_is_not_from_the_text_above_it_says_so(page, small):
    def doubted():
        return page.locator(".stale:not(:empty) + .result").all_inner_texts()

    page.route(*WITHOUT_PYTHON)
    page.goto(small)
    assert doubted() == []
    type_in(box(page, "terms"), "terms = [5]")
    assert doubted() == ["12", "stored 12"]
    page.reload()
    assert doubted() == ["12", "stored 12"]
    page.get_by_role("button", name="Start again").click()
    assert doubted() == []


def test_an_answer_is_for_the_text_on_the_screen_or_says_that_it_is_not(phone):
    cell = box(phone, "total")
    result, doubt = submit(cell, "print(terms)"), cell.locator("> .stale")
    expect(doubt).to_be_empty()
    type_in(box(phone, "terms"), "terms = 5")
    expect(doubt).to_contain_text("before your last change")
    cell.get_by_role("button", name="Run", exact=True).evaluate(
        "(go, area) => { go.click(); area.value = 'print(3)'; go.click(); }",
        text_of(cell).element_handle(),
    )
    expect(result).to_have_text("3")
    expect(doubt).to_be_empty()


def test_a_cell_above_that_fails_or_never_ends_is_pointed_at(phone):
    for code, said in ("terms = (", "has an error"), ("while True: pass", "did not finish"):
        type_in(box(phone, "terms"), code)
        link = press(box(phone, "total"), endless="while" in code).get_by_role("link")
        expect(link).to_contain_text(said)
        expect(link).to_have_attribute("href", "#cell-terms")


def test_an_unedited_cell_that_an_edit_breaks_is_pointed_at(phone):
    type_in(box(phone, "squares"), "squares = None")
    link = press(box(phone, "term")).get_by_role("link")
    expect(link).to_have_text("The cell above that sets rule has an error.", timeout=5000)
    expect(link).to_have_attribute("href", "#cell-rule")


def test_the_copy_button_covers_none_of_the_program(phone):
    covered = """(holder) => {
        const button = holder.querySelector("button").getBoundingClientRect();
        const texts = document.createTreeWalker(holder.querySelector("pre"), NodeFilter.SHOW_TEXT);
        const range = new Range();
        while (texts.nextNode()) {
            range.selectNode(texts.currentNode);
            for (const { top, right } of range.getClientRects())
                if (top < button.bottom && right > button.left) return texts.currentNode.data;
        }
        return "";
    }"""
    assert result_of(phone, "program").locator(".copyable").evaluate(covered) == ""


def test_only_a_right_answer_is_green(phone):
    def colour(body):
        result = submit(box(phone, "exercise"), EXERCISE.replace("...", body))
        return result.locator("pre").evaluate("(pre) => getComputedStyle(pre).borderLeftColor")

    by_search = "return sum(nth_mint(n) <= c for n in range(max(1, c // 3 - 3), c // 3 + 4))"
    right = f"\n    from cellbycell.chocolate import nth_mint\n    {by_search} + max(0, c // 3 - 4)"
    assert len({colour("..."), colour("return 1"), colour(right)}) == 3
    expect(box(phone, "exercise").locator(".right")).to_contain_text("right on all")
    result = submit(box(phone, "exercise"), EXERCISE.replace("...", right) + "\nprint('after')")
    assert result.locator("pre").all_inner_texts()[1:] == ["after"]
    expect(result.locator(".right")).to_contain_text("right on all")
    submit(box(phone, "exercise"), "print(1)")
    expect(box(phone, "exercise")).to_contain_text("this line: chapter.exercise(2, mints_up_to)")


def test_a_reader_pastes_a_wrong_program_is_shown_the_line_fixes_it_and_passes(phone):
    program = box(phone, "any")
    phone.get_by_label("Problem").select_option("rain")
    pasted = f"%%check tycoon\n# 나무\n{WRONG}".replace("    ", "\t").replace("\n", "\r\n")
    result = submit(program, pasted)
    expect(phone.get_by_label("Problem")).to_have_value("tycoon")
    expect(result).to_contain_text(f"Line {WRONG_LINE + 2}")
    expect(phone.locator(".blamed", has_text="-= 1")).to_have_count(1)
    parts = result.locator("> *").evaluate_all("(all) => all.map((part) => part.tagName)")
    assert parts == ["DIV", "FIGURE", "DIV"]
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    expect(submit(program, RIGHT).locator(".passed .verdict")).to_be_visible()
    expect(phone.locator(".blamed")).to_have_count(0)


def test_my_own_problem_is_three_boxes(phone):
    phone.get_by_label("Problem").select_option("own")
    largest = (
        "input()\nbest = {}\nfor x in input().split():\n    best = max(best, int(x))\nprint(best)"
    )
    expect(submit(box(phone, "any"), largest.format(0))).to_contain_text("Wrong answer")
    expect(
        submit(box(phone, "any"), largest.format(-9)).locator(".passed .verdict")
    ).to_be_visible()
    phone.get_by_label("A generator").fill("1 / 0")
    expect(press(box(phone, "any")).locator(".unjudged .verdict")).to_contain_text("Generator")


def test_the_notebooks_own_cells_can_be_pasted_whole(phone):
    program, problem = box(phone, "any"), phone.get_by_label("Problem")
    squaring = "%%check twice\nprint(int(input()) ** 2)"
    expect(submit(program, squaring)).to_contain_text("Wrong answer")
    expect(problem).to_have_value("twice")

    submit(program, squaring.replace("twice", "elsewhere/"))
    expect(program).to_contain_text("To check it on elsewhere, paste")
    phone.get_by_label("A program that you trust").fill(TRUSTED.replace("2 *", "3 *"))
    phone.get_by_label("A generator").fill(GENERATOR)
    for first_line in "%%check twice", "%%writefile mine.py":
        result = submit(program, f"{first_line}\nprint(3 * int(input()))")
        expect(result.locator(".passed .verdict")).to_be_visible()
        expect(problem).to_have_value("own")


def test_a_failure_is_kept_when_the_generator_later_never_ends(phone):
    phone.get_by_label("Problem").select_option("own")
    phone.get_by_label("A program that you trust").fill(TRUSTED)
    phone.get_by_label("A generator").fill(f"{GENERATOR}\nwhile sys.argv[1] == '20': pass")
    expect(submit(box(phone, "any"), "print(-1)", endless=True)).to_contain_text("Wrong answer")


def test_in_the_browser_too_every_run_starts_clean(phone):
    change, look = ("\n".join(parts) for parts in zip(*LEAKS.values()))
    phone.get_by_label("Problem").select_option("own")
    phone.get_by_label("A generator").fill("import sys\nprint(sys.argv[1])")
    phone.get_by_label("A program that you trust").fill(f"input()\n{look}\n{change}")
    before = submit(box(phone, "total"), look).inner_text()
    assert submit(box(phone, "total"), f"{change}\n{look}").inner_text() != before
    result = submit(box(phone, "any"), f"input()\nprint({before!r})")
    assert result.locator(".passed .verdict").count() == 1, result.inner_text()
    assert submit(box(phone, "total"), look).inner_text() == before


def test_a_picture_of_the_readers_terms_follows_their_edit(phone):
    picture = result_of(phone, "gaps")
    expect(picture).not_to_contain_text("777")
    type_in(box(phone, "squares"), "squares = [0, 777, 779, 790]")
    expect(phone.get_by_role("button", name="Redraw")).to_be_visible()
    press(box(phone, "squares"))
    expect(picture).to_contain_text("777")
    expect(phone.get_by_role("button", name="Redraw")).to_be_hidden()
    phone.reload()
    picture.scroll_into_view_if_needed()
    expect(picture).to_contain_text("777")


def test_what_needs_matplotlib_says_that_it_runs_in_jupyter(phone):
    notes = phone.locator(".cell:has(> .note:text('runs in Jupyter'))")
    assert notes.evaluate_all("(all) => all.map((cell) => cell.dataset.key)") == ["plot"]
    for code, note in ("plt.show()", "does not have matplotlib"), ("heights", "only in Jupyter"):
        expect(submit(box(phone, "term"), code)).to_contain_text("NameError")
        expect(box(phone, "term")).to_contain_text(note)


def test_the_pages_own_limits_are_not_called_the_readers_fault(phone):
    phone.get_by_label("Problem").select_option("chocolate")
    right = submission("chocolate")
    for start in (
        "import numpy",
        "import sympy",
        "import bisect\nbisect.bisect(range(10**17), 5)",
        "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\nf(50000)",
        "import os; os.abort()",
    ):
        expect(submit(box(phone, "any"), f"{start}\n{right}").locator(".verdict")).to_be_visible()
        assert box(phone, "any").locator(".unjudged .verdict").count() == 1, start


def test_a_program_that_runs_away_gets_a_verdict_and_the_next_check_works(phone):
    program = box(phone, "any")
    expect(submit(program, "while True: pass", endless=True)).to_contain_text("Too slow")
    result = submit(program, "print('<img src=x><i>mine</i>')")
    expect(result).to_contain_text("<img src=x><i>mine</i>")
    assert result.locator("img, i").count() == 0
    expect(submit(program, " \n")).to_be_empty()
    expect(program).to_contain_text("The box is empty")


def test_another_language_passes_only_when_its_whole_checklist_is_right(phone):
    program = box(phone, "any")
    phone.get_by_label("Problem").select_option("rain")
    node = "const input = require('fs').readFileSync(0, 'utf8');\nconsole.log(input);"
    for code in submission("rain", "cpp"), submission("rain", "java"), node:
        expect(submit(program, code)).to_be_empty()
        expect(program).to_contain_text("Python only")
    checklist = program.locator("details[open]")
    texts = checklist.locator(".copyable pre").all_text_contents()
    answers = [problems.judge("rain").solve(text) for text in texts]
    assert len(answers) > 1
    for area, answer in zip(checklist.locator("textarea").all(), answers, strict=True):
        assert press(checklist).locator(".passed").count() == 0
        area.fill(answer.replace("\n", " \r\n"))
    expect(press(checklist).locator(".passed .verdict")).to_be_visible()
    expect(submit(checklist, "1" + answers[0])).to_contain_text("Wrong answer")


def test_all_that_is_done_while_python_loads_is_answered_and_a_forest_is_kept(page, small):
    held = []
    page.route("**/worker-*.js", lambda route: held.append(route), times=1)
    figure = open_on_a_phone(page, small).locator("figure:has(textarea)")
    figure.locator("[name=column]").fill("2")
    expect(figure.get_by_role("progressbar")).to_be_visible()
    figure.get_by_role("application").press("ArrowLeft")
    wait_while(figure, "aria-busy")
    held[0].continue_()
    expect(figure.get_by_role("progressbar")).to_have_count(0)
    assert expect_state(figure, own_forest(FOREST))["column"] == 1

    heights, moves = [[9, 0, 3], [1, 44, 0], [2, 2, 7]], [(2, 1), (7, 2), (4, 3)]
    text = "\n".join(" ".join(map(str, row)) for row in [(3, 3), *heights, *moves])
    figure.locator("textarea").fill("<b>3</b> 3")
    expect(figure).to_contain_text("'<b>3</b>'")
    figure.locator("textarea").fill(text)
    page.reload()
    figure.scroll_into_view_if_needed()
    expect(figure).to_contain_text(re.compile(rf"nswer\D*{nested_loops(heights, moves)}"))
    expect(figure.locator("textarea")).to_have_value(text)


@pytest.mark.parametrize("file", ["/worker-", "pyodide.asm.wasm", "/cellbycell-"])
def test_if_python_fails_to_load_the_page_says_so_and_tries_again(page, small_site, file):
    missing = [file]

    class Patchy(Quiet):
        def do_GET(self):
            self.send_error(404) if any(part in self.path for part in missing) else super().do_GET()

    with hosting(small_site, Patchy) as address:
        figure = open_on_a_phone(page, address).locator("figure:has(textarea)")
        figure.get_by_role("button", name="Step").click()
        expect(figure).to_contain_text("Python could not be loaded")
        expect(figure.locator("[name=row]")).to_be_hidden()
        if file == "/worker-":
            press(box(page, "exercise"))
            expect(box(page, "exercise")).to_contain_text("Python could not be loaded")
            missing.clear()
            figure.get_by_role("button", name="Try again").click()
            figure.locator("[name=row]").fill("2")
            expect(figure.get_by_role("progressbar")).to_have_count(0)
            assert expect_state(figure, own_forest(FOREST))["row"] == 2


def test_a_korean_page_speaks_korean_through_the_one_python(page, small, monkeypatch):
    monkeypatch.setenv(language.VARIABLE, "ko")
    open_on_a_phone(page, f"{small}ko/")
    assert page.locator("h1").evaluate("(h) => getComputedStyle(h).wordBreak") == "keep-all"
    expect(box(page, "exercise").get_by_role("button").first).to_have_text(language.tr("Check"))
    report = checking.check("tycoon", "print(-1)", lambda text: None)
    expect(submit(box(page, "any"), "print(-1)").locator(".verdict")).to_have_text(report.headline)
    figure = page.locator("figure:has(textarea)")
    figure.get_by_role("button", name=language.tr("Step"), exact=True).click()
    expect_state(figure, own_forest(FOREST))


FIREFOX = which("firefox-esr") or which("firefox")
IN_FIREFOX = """<iframe src="/index.html" width="390" height="800"></iframe><script>
onload = async () => {
  const page = frames[0].document, box = page.querySelector(".box:has(#cell-any)");
  const until = async (test) => { while (!test()) await new Promise((r) => setTimeout(r, 100)); };
  const check = [...box.querySelectorAll("button")].find((b) => b.textContent === "Check");
  check.click();
  await until(() => !check.ariaDisabled);
  const sideways = page.documentElement.scrollWidth > 390;
  fetch(`/seen?${encodeURIComponent(`${sideways} ${box.querySelector(".result").textContent}`)}`);
};
</script>"""


@pytest.mark.skipif(not FIREFOX, reason="no Firefox on PATH")
def test_firefox_checks_a_program(small_site, tmp_path):
    seen = Queue()

    class Reporting(Quiet):
        def do_GET(self):
            if self.path.startswith("/seen?"):
                seen.put(unquote(self.path[6:]))
            if self.path != "/drive":
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(IN_FIREFOX.encode())

    # Firefox looks up no name, so it can reach only this server.
    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);\n')
    with hosting(small_site, Reporting) as address:
        command = [FIREFOX, "--headless", "--no-remote", "--profile", tmp_path, f"{address}/drive"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env={"HOME": str(tmp_path)}, **quiet) as firefox:
            try:
                report = seen.get(timeout=180)
            finally:
                firefox.terminate()
    assert report.startswith("false Wrong answer")
    assert f"Line {WRONG_LINE}" in report
