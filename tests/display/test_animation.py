"""`save`, and `figure(caption=True)`."""

from io import BytesIO

import numpy as np
import pytest
from matplotlib.text import Text
from PIL import Image, ImageSequence

from cellbycell.display.controls import Choice, Slider
from cellbycell.display.explorer import Explorer
from cellbycell.display.hangul import find_hangul_fonts
from cellbycell.display.palette import GREEN, RED
from cellbycell.notebook import explore

SCALE = 1.5


def draw_bar(sheet, state):
    """A green bar whose length in pixels tells the state."""
    length = 40 * state["year"] + {"early": 10, "late": 20}[state["phase"]]
    sheet.panel(200, 20 + state["year"]).box((0, 0), (length, 10), GREEN)
    return " ".join([f"It is year {state['year']}."] * (1 + 5 * state["year"]))


BAR = Explorer(
    "A bar",
    20,
    draw_bar,
    [
        Slider(name="year", low=0, high=2, start=1),
        Choice(name="phase", options={"early": "Early", "late": "Late"}),
    ],
    timeline=["year", "phase"],
    pace=0.1,
)


def read_frames(path):
    with Image.open(path) as gif:
        return [np.asarray(frame.convert("RGB"), int) for frame in ImageSequence.Iterator(gif)]


def measure_bar(frame):
    is_green = abs(frame[5] - (0, 158, 115)).max(axis=1) < 12
    return round(is_green.sum() / SCALE / 10) * 10


@pytest.mark.parametrize(
    ("arguments", "lengths"),
    [
        ({"over": "year"}, [10, 50, 90]),
        ({"over": "year", "phase": "Late"}, [20, 60, 100]),
        ({"over": "year", "year": [2, 0]}, [90, 10]),
        ({"over": "phase"}, [50, 60]),
        ({}, [10, 20, 50, 60, 90, 100]),
    ],
)
def test_each_frame_shows_its_state(tmp_path, arguments, lengths):
    BAR.save(tmp_path / "bar.gif", **arguments)
    assert [measure_bar(frame) for frame in read_frames(tmp_path / "bar.gif")] == lengths


def test_captions_of_any_length_are_whole_and_the_file_is_small(tmp_path):
    BAR.save(tmp_path / "bar.gif", over="year")
    frames = read_frames(tmp_path / "bar.gif")
    letters = [(frame[40:].max(axis=2) < 128).sum() for frame in frames]
    assert [count / letters[1] for count in letters] == pytest.approx([1 / 6, 1, 11 / 6], rel=0.15)
    assert all((frame[-1] == 255).all() and (frame[:, -1] == 255).all() for frame in frames)
    assert (tmp_path / "bar.gif").stat().st_size < 20_000
    with Image.open(tmp_path / "bar.gif") as gif:
        assert [frame.info["duration"] for frame in ImageSequence.Iterator(gif)] == [100, 100, 2000]

    BAR.save(tmp_path / "bar.gif", over="year", caption=False)
    assert read_frames(tmp_path / "bar.gif")[0].shape == (33, 300, 3)


def test_a_colour_that_only_one_frame_has_is_kept(tmp_path):
    def draw(sheet, state):
        colour = RED if state["n"] == 7 else GREEN
        sheet.panel(40).box((0, 0), (state["n"] + 10, 10), colour)
        return ""

    picture = Explorer("Once", 20, draw, [Slider(name="n", low=0, high=19)])
    picture.save(tmp_path / "once.gif", caption=False)
    assert read_frames(tmp_path / "once.gif")[7][5, 5] == pytest.approx((194, 78, 0), abs=12)


@pytest.mark.skipif(not find_hangul_fonts(), reason="no font has Hangul")
def test_a_plots_korean_captions_are_letters(tmp_path):
    explore(lambda ax, word: word, word=["나무", "바다"]).save(tmp_path / "숲.gif")
    first, second = read_frames(tmp_path / "숲.gif")  # a missing letter is always the same box
    assert (first != second).any()


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("a.mp4", {"over": "year"}, "writes a .gif"),
        ("a.gif", {"over": "month"}, "no control 'month'"),
        ("a.gif", {"over": "year", "year": 1}, "give a list"),
        ("a.gif", {"over": "year", "year": [1, 7]}, "year cannot be 7"),
        ("a.gif", {"over": "year", "year": [1] * 1001}, "1 to 1,000 frames"),
    ],
)
def test_a_mistake_is_named_and_the_old_file_stays(tmp_path, name, arguments, cause):
    (tmp_path / name).write_text("mine")
    with pytest.raises((TypeError, ValueError), match=cause):
        BAR.save(tmp_path / name, **arguments)
    assert (tmp_path / name).read_text() == "mine"


def test_the_readers_controls_may_be_called_caption_and_over(tmp_path):
    calls = []

    def draw(ax, caption, over):
        calls.append((caption, over))
        return "Mine."

    plot = explore(draw, caption=["a", "b"], over=range(2))
    assert plot.figure(caption="b", over=0).texts == []
    (caption,) = plot.figure({"caption": "b"}, caption=True).texts
    plot.save(tmp_path / "a.gif", over="over", caption="b")
    plot.save(tmp_path / "a.gif", {"over": 0}, over="caption")
    assert caption.get_text() == "Mine."
    assert calls == [("b", 0), ("b", 1), ("b", 0), ("b", 1), ("a", 0), ("b", 0)]


def draw_with_everything(ax, year):
    ax.plot([1, 2], label="line")
    ax.set_xlabel("x")
    ax.figure.suptitle("Above")
    ax.figure.legend(loc="lower left")
    return "It costs $1 or $2: " + "1234567890 " * 12


@pytest.mark.parametrize("picture", [BAR, explore(draw_with_everything, year=range(3))])
def test_a_figure_keeps_its_caption_under_the_same_picture(picture):
    def to_pixels(figure):
        file = BytesIO()
        figure.savefig(file, dpi=100)
        return np.asarray(Image.open(file).convert("L"), int)

    figure = picture.figure(year=2, caption=True)
    plain, captioned = to_pixels(picture.figure(year=2)), to_pixels(figure)
    height, width = plain.shape
    left = (captioned.shape[1] - width) // 2
    assert abs(captioned[:height, left : left + width] - plain).mean() < 0.5
    lines = [text for text in figure.findobj(Text) if not text.get_parse_math()]
    words = " ".join(line.get_text() for line in reversed(lines)).split()
    assert words == picture.view({"year": 2}).caption.split()
    assert all(line.get_window_extent().x1 <= figure.bbox.x1 for line in lines)
