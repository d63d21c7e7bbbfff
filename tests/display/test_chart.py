import pytest
from hypothesis import given
from hypothesis import strategies as st

from cellbycell.display.chart import Chart, choose_ticks, format_tick
from cellbycell.display.palette import GREEN
from cellbycell.display.sheet import Panel


@pytest.mark.parametrize(
    ("value", "label"),
    [
        (-0.0, "0"),
        (-3, "−3"),
        (0.1 + 0.2, "0.3"),
        (-12_000, "−12,000"),
        (-1_500_000, "−1.5M"),
        (10**12, "10¹²"),
        (25 * 10**14, "2.5·10¹⁵"),
        (-(10**400), "−10⁴⁰⁰"),
    ],
)
def test_a_tick_has_a_short_label(value, label):
    assert format_tick(value) == label


@given(st.integers(-(10**6), 10**6), st.integers(1, 10**6), st.integers(3, 9), st.booleans())
def test_there_are_a_few_ticks_and_all_lie_on_the_axis(low, length, most, whole):
    scale = 1 if whole else 1000
    span = low / scale, (low + length) / scale
    ticks = choose_ticks(span, most, whole)
    assert 1 <= len(ticks) <= most + 1
    assert all(span[0] - 1e-6 <= tick <= span[1] + 1e-6 for tick in ticks)
    assert len(set(map(format_tick, ticks))) == len(ticks) or max(map(abs, span)) >= 10**6


def test_bars_rise_and_fall_from_zero():
    panel = Panel(100, 100)
    Chart(panel, (0, 0), (100, 100), (0, 4), (-2, 2)).bars([(1, 2), (3, -1)], GREEN, width=2)
    assert [mark.points for mark in panel.marks] == [((0, 0), (50, 50)), ((50, 50), (50, 25))]


def test_a_constant_sequence_can_be_drawn():
    assert Chart(Panel(100, 100), (0, 0), (100, 100), (1, 1), (7, 7)).at(1, 7) == (0, 100)
