"""Each painter, against what a small sheet should look like."""

from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from PIL import Image

from cellbycell.display.controls import Slider
from cellbycell.display.explorer import Explorer, figure
from cellbycell.display.grid import Grid
from cellbycell.display.palette import BLUE, GREEN, INK, ORANGE, PAPER, RED, THEMES, tint
from cellbycell.display.svg import style_sheet
from tests.browser import chromium
from tests.sweeping import png


def card(sheet):
    left, right = sheet.panel(200), sheet.panel(100)
    Grid(left, (0, 0), 20, 2, 3).fill([[GREEN, GREEN, PAPER], [tint(GREEN, 0.5), RED, BLUE]])
    left.box((100, 0), (40, 20), ORANGE)
    left.dot((170, 20), 15, edge=RED, width=6)
    left.spots([(110, 40), (130, 40)], 5, BLUE)
    left.line([(0, 60), (200, 60)], INK, 6)
    left.polygon([(0, 70), (60, 70), (0, 100)], GREEN)
    right.text((50, 50), "H", 60)
    return "A test card."


CARD = figure("Card", 100, card)
EXPECTED = {
    (10, 10): GREEN,
    (30, 10): GREEN,
    (50, 10): PAPER,
    (10, 30): tint(GREEN, 0.5),
    (30, 30): RED,
    (50, 30): BLUE,
    (135, 15): ORANGE,
    (170, 20): PAPER,
    (185, 20): RED,
    (130, 40): BLUE,
    (120, 40): PAPER,
    (190, 60): INK,
    (8, 78): GREEN,
    (50, 92): PAPER,
}


def assert_shows_the_card(file, theme):
    image = Image.open(BytesIO(file)).convert("RGB")
    assert image.size == (640, 200)
    pixels, paper = np.asarray(image) / 255, np.array(to_rgb(THEMES["paper"][theme]))
    for (x, y), (role, strength) in EXPECTED.items():
        colour = strength * np.array(to_rgb(THEMES[role][theme])) + (1 - strength) * paper
        assert abs(pixels[2 * y, 2 * x] - colour).max() < 0.03, (x, y)
    rows, columns = np.nonzero(abs(pixels[:, 440:] - paper).max(axis=2) > 0.5)
    assert np.ptp(rows) / 2 == pytest.approx(0.72 * 60, abs=3)  # a capital's height
    centre = (rows.min() + rows.max()) / 4, (columns.min() + columns.max()) / 4
    assert centre == pytest.approx((50, 50), abs=2)


def test_matplotlib_paints_the_card():
    assert_shows_the_card(png(CARD.figure()), theme=0)


@pytest.mark.slow
@pytest.mark.skipif(not chromium.EXECUTABLE, reason=chromium.MISSING)
def test_a_browser_paints_the_card_in_both_themes():
    board = f'<div class="cellbycell-picture">{"".join(CARD.view({}).panels())}</div>'
    with chromium.browser() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 100}, device_scale_factor=2)
        for theme, light in enumerate(("true", "false")):
            page.set_content(
                f"<style>{style_sheet()}</style><body data-jp-theme-light={light} "
                f'style="margin:0;background:{THEMES["paper"][theme]}">'
                f'<div class="cellbycell-board">{board}</div>'
            )
            assert_shows_the_card(page.screenshot(), theme)


@pytest.mark.parametrize("text", ["<b>&amp;\"'</text>", r"$\frac$", "나무 타이쿤", "木 🌳 شجرة"])
def test_any_text_stays_text(text, recwarn):
    picture = figure("Text", 30, lambda sheet: sheet.panel().text((100, 15), text) or "Words.")
    (panel,) = picture.view({}).panels()
    assert [node.text for node in ElementTree.fromstring(panel).iter("text")] == [text]
    assert np.asarray(Image.open(BytesIO(png(picture.figure()))).convert("L")).min() < 100
    assert not recwarn


def test_figure_gives_any_state_and_refuses_one_that_does_not_exist():
    def draw(sheet, state):
        sheet.panel().text((50, 10), f"n is {state['n']}")
        return "A number."

    explorer = Explorer("N", 20, draw, [Slider(name="n", low=1, high=9)])
    drawn = explorer.figure(n=7)
    assert isinstance(drawn, Figure)
    assert [text.get_text() for text in drawn.axes[0].texts] == ["n is 7"]
    with pytest.raises(ValueError, match="n cannot be 10"):
        explorer.figure(n=10)
    with pytest.raises(TypeError, match="no control 'm'"):
        explorer.figure(m=1)
