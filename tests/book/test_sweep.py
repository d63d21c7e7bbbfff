"""Every picture that a notebook shows, in every corner of its controls, without a browser."""

import json
from functools import cache
from importlib import import_module

import pytest
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from cellbycell import language
from cellbycell.book.edition import sources
from cellbycell.display.live import Live
from cellbycell.display.plots import Plot
from cellbycell.display.sheet import PANEL, Label, Tiles
from cellbycell.language import columns
from tests.benchmark import heaviest
from tests.benchmark.desk import list_keys
from tests.sweeping import corners, ends_and_middle, touches

pytestmark = pytest.mark.slow


@cache
def ems(letter, bold):
    """In DejaVu Sans, which is wider than the fonts that browsers use."""
    if columns(letter) == 2:
        return 1
    font = FontProperties(family="DejaVu Sans", weight="bold" if bold else "normal", size=100)
    width = text_to_path.get_text_width_height_descent
    return (width(f"|{letter}|", font, False)[0] - width("||", font, False)[0]) / 100


def bounds(mark):
    """Left, top, right and bottom."""
    if isinstance(mark, Label):
        (x, y), (size, _, align, bold) = mark.at, mark.style
        width = size * sum(ems(letter, bold) for letter in mark.text)
        x -= width * {"left": 0, "centre": 0.5, "right": 1}[align]
        return x, y - 0.42 * size, x + width, y + 0.42 * size
    if isinstance(mark, Tiles):
        (x, y), cell, rows, _ = mark
        return x, y, x + cell * len(rows[0]), y + cell * len(rows)
    points = mark.points or [(0, 0)]
    if mark.kind in ("box", "dot"):
        (x, y), (w, h) = points
        points = [(x, y) if mark.kind == "box" else (x - w, y - h), (x + w, y + h)]
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs), max(ys)


def assert_legible(panel, where):
    assert panel.width <= PANEL, where
    for mark in panel.marks:
        left, top, right, bottom = bounds(mark)
        assert left >= 0 and right <= panel.width + 0.01, ("clipped", mark, where)
        assert top >= 0 and bottom <= panel.height + 0.01, ("clipped", mark, where)
    texts = sorted((bounds(m), m.text, m.style.size) for m in panel.marks if isinstance(m, Label))
    for place, (a, text, size) in enumerate(texts):
        assert size >= 11, ("too small for a phone", text, where)
        for b, other, _ in texts[place + 1 :]:
            if b[0] >= a[2]:
                break
            assert a[3] <= b[1] or b[3] <= a[1], ("overlap", text, other, where)


@pytest.fixture
def boards(ran):
    return [explorer for explorer in ran.explorers if not isinstance(explorer, Plot)]


@pytest.mark.parametrize(
    "path", sources() + sources("ko"), ids=lambda p: f"{p.parent.name}/{p.stem}"
)
def test_nothing_is_clipped_tiny_or_covered_and_the_picture_keeps_its_height(boards, path):
    language.use("ko" if path in sources("ko") else "en")
    for explorer in boards:
        heights = set()
        for state in corners(explorer):
            view, where = explorer.view(state), (explorer.title, state)
            assert view.state == state, where
            assert view.caption.endswith((".", "?")), where
            for panel in view.sheet.panels:
                assert_legible(panel, where)
            heights.add(view.sheet.arrange()[0][1])
        assert len(heights) == 1, explorer.title
        assert heights.pop() <= 400 or not explorer.controls, explorer.title


def test_a_picture_depends_on_its_state_alone(ran):
    for explorer in ran.explorers:
        states = list(corners(explorer))
        states = states[:: max(1, len(states) // 6)]
        forwards = [explorer.view(state).fingerprint() for state in states]
        assert [explorer.view(state).fingerprint() for state in states[::-1]] == forwards[::-1]


def test_every_widget_changes_the_picture(ran):
    for explorer in ran.with_controls:
        live = Live(explorer)
        for control in (c for c in explorer.controls if c.name in live.inputs):
            if not (shown := [s for s in corners(explorer) if control.when(s)]):
                continue
            *_, state = (s for s in shown if len(control.values(s)) > 1)
            for name, widget in live.inputs.items():
                widget.value = state[name]
            assert live.inputs[control.name].layout.display is None
            pictures = set()
            for value in ends_and_middle(control.values(state)):
                live.inputs[control.name].value = value
                pictures.add(str(live.picture.screen["panels"]))
            assert len(pictures) > 1, (explorer.title, control.name)


def test_whatever_can_be_touched_sets_real_controls_and_has_keys(boards):
    for explorer in boards:
        for touch in touches(explorer.view({})):
            assert explorer.arrows, explorer.title
            assert touch.name
            assert set(touch.sets) <= {control.name for control in explorer.controls}


def test_the_web_page_can_build_every_board_with_controls_again(boards):
    for explorer in (board for board in boards if board.controls):
        module, name, arguments = json.loads(json.dumps(explorer.recipe))
        rebuilt = getattr(import_module(module), name)(**arguments)
        assert rebuilt.respond({}, {}) == explorer.respond({}, {})


def test_the_benchmark_finds_a_move_to_time_in_every_explorer(ran, monkeypatch):
    """Its smoke run opens only one of them in JupyterLab."""
    monkeypatch.setattr(heaviest, "_largest_state", lambda explorer: explorer.settle({}))
    monkeypatch.setattr(heaviest, "timed", lambda action: (0, None))
    for explorer in filter(heaviest.can_be_raced, ran.with_controls):
        control, states = heaviest.heaviest(explorer)
        assert len(list_keys(control, states)) == 2 * (len(states) - 1) > 0
        first, second = (explorer.view(state) for state in states[:2])
        assert (first.caption, first.panels()) != (second.caption, second.panels()), explorer.title
