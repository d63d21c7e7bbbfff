"""The web edition from a local server: its weight, a check, a live board and a derivation."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cellbycell.book.edition import sources
from cellbycell.problems import submission
from cellbycell.web.pages import file_names
from tests.benchmark.reporting import duration, heading, line
from tests.benchmark.solvers import forest
from tests.browser import chromium, hosting
from tests.command import cellbycell
from tests.web.built import wake

# The pages that are measured, and the problem that each one checks.
PROBLEMS = {
    "01_tree_tycoon": "tycoon",
    "02_mint_chocolate": "chocolate",
    "03_polyominoes": "polyomino",
    "05_your_own_sequence": None,
}
# Times are the page's own. Each runs until the frame after the page has changed.
SHOWN = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
CHECK = f"""async (code) => {{
    const box = document.querySelector(".box:has(> label)");
    const go = [...box.querySelectorAll("button")].find((b) => b.textContent === "Check");
    box.querySelector("textarea").value = code;
    const start = performance.now();
    go.click();
    while (go.ariaDisabled) await new Promise((done) => setTimeout(done, 20));
    {SHOWN};
    return [(performance.now() - start) / 1000, box.querySelector(".passed") !== null];
}}"""
RUN_CELL = f"""async (box) => {{
    const go = box.querySelector(":scope > .buttons > button");
    const start = performance.now();
    go.click();
    while (go.ariaDisabled) await new Promise((done) => setTimeout(done, 5));
    {SHOWN};
    return (performance.now() - start) / 1000;
}}"""
WATCH = f"""(figure) => {{
    figure.onkeydown = ({{ timeStamp }}) => (window.took = new Promise((resolve) => {{
        const watch = new MutationObserver(async () => {{
            watch.disconnect();
            {SHOWN};
            resolve((performance.now() - timeStamp) / 1000);
        }});
        watch.observe(figure.querySelector(".cellbycell-caption"), {{ childList: true }});
    }}));
}}"""


def _checks(page, problem, rounds):
    page.wait_for_timeout(500)
    right = submission(problem)
    wrong = page.get_by_label("Your program").input_value()
    first, passed = page.evaluate(CHECK, right)
    assert passed
    line("a first check, from a cold cache", duration(first), goal="< 8 s", met=first < 8)
    for name, code in ("a right program", right), ("the chapter's wrong one", wrong):
        later = median(page.evaluate(CHECK, code)[0] for _ in range(rounds))
        line(f"a later check, {name}", duration(later), goal="< 2 s", met=later < 2)


def _latency(figure, presses):
    control = figure.locator("input:visible").first
    is_slider = control.get_attribute("type") == "range"
    control.press("End")
    figure.page.wait_for_timeout(300)
    figure.evaluate(WATCH)
    times = []
    for key in (["ArrowLeft", "ArrowRight"] if is_slider else ["Backspace", "6"]) * (presses // 2):
        figure.page.keyboard.press(key)
        times.append(figure.page.evaluate("took"))
        figure.page.wait_for_timeout(60)
    return median(times)


def _boards(page, presses):
    times = {}
    for figure in page.locator("figure.cellbycell-explorer:has(svg)").all():
        title = figure.locator(".cellbycell-picture").get_attribute("aria-label").split(".")[0]
        wake(figure)
        if figure.locator("textarea").count():
            heights, moves = forest(15, 200)
            numbers = [15, 200, *(n for row in (*heights, *moves) for n in row)]
            figure.locator("textarea").fill(" ".join(map(str, numbers)))
            figure.get_by_text("of 200").wait_for()
            title += ", 15×15 for 200 years"
        times[title] = max(times.get(title, 0), _latency(figure, presses))
    for title, seconds in times.items():
        line(title, duration(seconds), goal="< 50 ms", met=seconds < 0.05)


def _weight(page):
    size = page.evaluate(
        "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
    )
    line(
        "the whole page, uncompressed", f"{size / 1000:.0f} kB", goal="< 500 kB", met=size < 500_000
    )


def _derivations(page, rounds):
    """The page's last formula comes first, since it has the most sympy cells above it."""
    *others, last = page.locator(".box:has(> .result math)").all()
    first = last.evaluate(RUN_CELL)
    assert last.locator("> .result math").count() and not last.locator(".wrong").count()
    line("a first derivation, from a cold cache", duration(first), goal="< 5 s", met=first < 5)
    again = median(last.evaluate(RUN_CELL) for _ in range(rounds))
    line("the same one again", duration(again), goal="< 0.5 s", met=again < 0.5)
    if later := [box.evaluate(RUN_CELL) for box in others]:
        for name, seconds in ("median", median(later)), ("slowest", max(later)):
            label = f"a later one, the {name} of {len(later)}"
            line(label, duration(seconds), goal="< 0.5 s", met=seconds < 0.5)


def _measure_page(site, name, problem, smoke):
    asked = []

    class Recording(hosting.Quiet):
        def do_GET(self):
            asked.append(self.path)
            super().do_GET()

    def open_with_a_cold_cache():
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(f"{address}/{name}", wait_until="networkidle")
        return page

    with hosting.hosting(site, Recording) as address, chromium.browser() as browser:
        with open_with_a_cold_cache() as page:
            _weight(page)
            if problem:
                _checks(page, problem, 1 if smoke else 3)
                _boards(page, 2 if smoke else 20)
            page.locator(".box:not(:has(> .result math, > label))").last.evaluate(RUN_CELL)
        pieces = len([path for path in asked if "/sympy-" in path])
        line("sympy downloaded so far, in pieces", str(pieces), goal="0", met=pieces == 0)
        with open_with_a_cold_cache() as page:
            _derivations(page, 1 if smoke else 5)


def measure(smoke):
    if not (chromium.EXECUTABLE and hosting.PYODIDE.is_dir()):
        raise SystemExit(
            f"Cannot measure the web edition: {chromium.MISSING}, or {hosting.MISSING}"
        )
    stems = ["03_polyominoes"] if smoke else list(PROBLEMS)
    paths = [path for path in sources() if path.stem in stems]
    with TemporaryDirectory() as name:
        notebooks, site = Path(name, "notebooks"), Path(name, "site")
        notebooks.mkdir()
        for path in paths:
            (notebooks / path.name).write_bytes(path.read_bytes())
        built = cellbycell("site", site, "--notebooks", notebooks, "--pyodide", hosting.PYODIDE)
        assert built.returncode == 0, built.stderr
        for path in paths:
            heading(f"{path.stem} on the web")
            _measure_page(site, file_names(paths)[path.name], PROBLEMS[path.stem], smoke)
