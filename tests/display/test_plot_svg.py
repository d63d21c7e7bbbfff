"""An `explore` plot as the screen shows it."""

from html.parser import HTMLParser
from io import BytesIO

import numpy as np
import pytest
from matplotlib import style
from matplotlib.layout_engine import TightLayoutEngine
from PIL import Image

from cellbycell.display.svg import style_sheet
from cellbycell.notebook import explore
from tests.sweeping import png

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
LOOKS = ["default", "cellbycell.book"]


def render(plot, **state):
    (panel,) = plot.view(state).panels()
    return panel


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, text):
        self.texts.append(text)


def test_the_readers_labels_stay_text_and_no_style_reaches_the_page():
    title = "</text><script>x & 나무</script>"
    parsed = Parsed(render(explore(lambda ax: ax.set_title(title))))
    assert title in parsed.texts
    assert not {"script", "style"} & set(parsed.tags)


@pytest.mark.parametrize("look", LOOKS)
def test_a_plot_is_laid_out_again_only_when_its_labels_outgrow_the_margins(monkeypatch, look):
    layouts = []
    execute = TightLayoutEngine.execute
    monkeypatch.setattr(TightLayoutEngine, "execute", lambda *args: layouts.append(execute(*args)))
    plot = explore(lambda ax, top: ax.set_ylim(0, top), top=range(10**5))
    for top in 5, 5, 6, 80_000, 5, 80_000:
        with style.context(look):
            render(plot, top=top)
    assert len(layouts) == 2


TICKS = {
    "plain": lambda ax: ax.grid(),
    "log": lambda ax: ax.loglog([1, 10**4], [1, 30]),
    "styled": lambda ax: ax.tick_params(colors="red", rotation=30, top=True, labelright=True),
    "one apart": lambda ax: (ax.get_xticklabels()[1].set_color("red"), ax.set_xlim(0, 8)),
    "named": lambda ax: ax.bar(["a", "b", "c"], [1, 2, 3]),
    "minor": lambda ax: (ax.minorticks_on(), ax.spines["left"].set_position("center")),
}


@pytest.mark.parametrize("name", TICKS)
@pytest.mark.parametrize("shortcut", ["_supply_ticks", "_fix_empty_labels"])
def test_a_shortcut_changes_nothing_that_is_drawn(name, shortcut, monkeypatch):
    quick = render(explore(TICKS[name]))
    monkeypatch.setattr(f"cellbycell.display.plot_shortcuts.{shortcut}", lambda axes: None)
    assert quick == render(explore(TICKS[name]))


@pytest.mark.parametrize("look_when_prepared", LOOKS)
def test_axes_made_ahead_are_used_once_and_follow_the_style(look_when_prepared):
    prepared, plain = (explore(lambda ax, n: ax.plot([0, n]), n=range(9)) for _ in range(2))
    with style.context(look_when_prepared):
        prepared.prepare()
    with style.context("cellbycell.book"):
        for n in 3, 4:
            assert render(prepared, n=n) == render(plain, n=n)


POINTS = np.random.default_rng(0).random((2, 20_000))
CROWDED = {
    "scatter": lambda ax: ax.scatter(*POINTS, c=POINTS[0]),
    "markers": lambda ax: ax.plot(*POINTS, "."),
    "walk": lambda ax: ax.plot(*(POINTS - 0.5).cumsum(axis=1)),
    "curve": lambda ax: ax.plot(np.sin(np.arange(10**6) / 10**4)),
    "mesh": lambda ax: ax.pcolormesh(POINTS.reshape(200, 200)),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", CROWDED)
def test_many_points_make_few_elements_and_the_labels_are_still_text(name):
    panel = render(explore(lambda ax: (CROWDED[name](ax), ax.set_xlabel("mine"))))
    parsed = Parsed(panel)
    assert len(parsed.tags) < 200 and len(panel) < 2_000_000
    assert "mine" in parsed.texts


def draw_growing_labels(ax, n):
    ax.plot([0, 10**n], [-(7**n), 0], label="W" * 2 * n)
    ax.ticklabel_format(style="plain")
    ax.set_title("A title that grows " * n)
    ax.set_ylabel("one\n" * (n % 3) + "two")
    ax.legend(loc=(1.02, 0))


def draw_colour_bar(ax, n):
    ax.figure.colorbar(ax.imshow([[0, 7**n]]), label="나무")
    ax.figure.suptitle("Over\n" * n)


def draw_twins(ax, n):
    ax.set_xticks([0, 1], ["W" * 3 * n, "b"], rotation=60)
    ax.twinx().set(ylim=(0, 7**n), ylabel="right")


CUT_LABELS = """(svg) => {
    const frame = svg.getBoundingClientRect();
    return [...svg.querySelectorAll("text")].filter((text) => {
        const box = text.getBoundingClientRect();
        const room = Math.min(
            box.left - frame.left, frame.right - box.right,
            box.top - frame.top, frame.bottom - box.bottom);
        return room < -3;  // a text's box is a little taller than its letters
    }).map((text) => text.textContent);
}"""


def put_on_page(page, panel):
    picture = f'<div class="cellbycell-picture">{panel}</div>'
    page.set_content(f"<style>{style_sheet()}</style><body style='margin:0'>{picture}")
    return page.locator("svg")


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("draw", [draw_growing_labels, draw_colour_bar, draw_twins])
def test_no_label_is_cut_at_any_setting(page, draw, look):
    plot = explore(draw, n=range(1, 6))
    for n in 1, 2, 5, 3, 1:
        with style.context(look):
            panel = render(plot, n=n)
        assert put_on_page(page, panel).evaluate(CUT_LABELS) == [], n


def test_the_screen_shows_what_matplotlib_draws(page):
    def draw(ax):
        ax.imshow([[0, 1], [2, 3]], extent=(0, 2, 0, 2), aspect="auto")
        ax.bar([3], [2], hatch="/")
        ax.scatter(4 + POINTS[0, :999], 2 * POINTS[1, :999])
        ax.plot([0, 9], [3, 2.5], linewidth=9)
        ax.set(xlim=(0, 5), title=r"$\sqrt{x}$")

    view = explore(draw).view({})
    shot = put_on_page(page, view.panels()[0]).screenshot()
    on_screen, drawn = (
        np.asarray(Image.open(BytesIO(file)).convert("RGB").resize((64, 48), Image.BOX), int)
        for file in (shot, png(view.figure()))
    )
    assert abs(on_screen - drawn).mean() < 3
