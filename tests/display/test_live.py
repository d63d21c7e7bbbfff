import asyncio
import gc
import tracemalloc

import pytest

from cellbycell.display.controls import Slider, Text
from cellbycell.display.explorer import Explorer
from cellbycell.display.live import Live
from cellbycell.errors import InputError


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def live(drawn):
    def draw(sheet, state):
        if state["words"].startswith("<"):
            raise InputError(f"cannot use {state['words']}")
        drawn.append((state["top"], state["step"]))
        sheet.panel().dot((state["step"], 10), 3)
        return f"step {state['step']}"

    controls = (
        Text(name="words", examples=["fine"]),
        Slider(name="top", low=1, high=2000, start=3),
        Slider(name="step", low=1, high=lambda state: state["top"]),
    )
    return Live(Explorer("Test", 20, draw, controls, timeline=["step"], pace=0))


def test_a_range_follows_the_control_that_it_depends_on(live, drawn):
    live.inputs["step"].value = 3
    live.inputs["top"].value = 2
    assert (live.inputs["step"].max, live.inputs["step"].value) == (2, 2)
    assert drawn == [(3, 1), (3, 3), (2, 2)]


def test_the_buttons_stop_at_the_ends_and_play_starts_again(live, drawn):
    async def press(*names):
        for name in names:
            live.buttons[name].click()
            while live.buttons["Play"].description == "Pause":
                await asyncio.sleep(0)

    asyncio.run(press("Back", "Step", "Play", "Step", "Play", "Back"))
    assert [step for _, step in drawn] == [1, 1, 2, 3, 3, 1, 2, 3, 2]
    assert live.buttons["Play"].description == "Play"


def test_refused_text_stays_as_typed_and_its_cause_is_the_caption(live):
    live.inputs["words"].value = "<b>bold</b> "
    live.buttons["Step"].click()
    assert live.inputs["words"].value == "<b>bold</b> "
    assert live.picture.screen == {"caption": "cannot use <b>bold</b> ", "refused": True}
    live.inputs["words"].value = "fine"
    assert live.picture.screen["caption"] == "step 1"


@pytest.mark.slow
def test_memory_is_flat_over_a_thousand_moves(live, drawn):
    def held_after(tops):
        for top in tops:
            live.inputs["top"].value = top
        drawn.clear()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        warm = held_after(range(1, 200))
        assert held_after(range(200, 1200)) - warm < 100_000
    finally:
        tracemalloc.stop()
