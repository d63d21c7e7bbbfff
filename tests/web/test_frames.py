"""page/frames.js chooses the state that `Explorer.respond` would, wherever both have it."""

import json
import subprocess
from itertools import product
from shutil import which

import pytest

from cellbycell.display import frames
from cellbycell.display.controls import Choice, Slider
from cellbycell.display.explorer import Explorer
from cellbycell.web.assets import PAGE_FOLDER
from cellbycell.web.scripts import join_modules

pytestmark = pytest.mark.skipif(not which("node"), reason="no node on PATH")

CHOOSE = """
const [explorer, questions] = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const { chooseFrame } = modules["frames.js"];
console.log(JSON.stringify(questions.map((question) => chooseFrame(explorer, ...question))));
"""
PHASE = Choice(name="phase", options={"move": "Move", "feed": "Feed", "cut": "Cut"}, start="feed")
EXPLORERS = {
    "an odometer": ([Slider(name="year", low=0, high=3), PHASE], ["year", "phase"]),
    "a range that follows the timeline": (
        [
            Slider(name="n", low=1, high=4),
            Slider(name="k", low=lambda state: -state["n"], high=lambda state: state["n"], start=0),
        ],
        ["n"],
    ),
    "a timeline whose length varies": (
        [Slider(name="n", low=1, high=4), Slider(name="k", low=0, high=lambda state: state["n"])],
        ["n", "k"],
    ),
    "starts that follow earlier controls": (
        [
            Slider(name="n", low=2, high=8, step=2),
            Slider(name="k", low=0, high=4, start=lambda state: state["n"] // 2),
            Slider(name="j", low=0, high=4, start=lambda state: state["k"]),
        ],
        ["k"],
    ),
}


def export(controls, timeline, folder):
    explorer = Explorer("Test", 10, lambda sheet, state: "", controls, timeline)
    data = frames.export(explorer, folder)
    screens = {
        file.stem: json.loads(file.read_text().partition("=")[2]) for file in folder.iterdir()
    }
    return explorer, data, {name: screen["state"] for name, screen in screens.items()}


def choose_frames(data, questions):
    script = join_modules(PAGE_FOLDER / "frames.js") + CHOOSE
    given = json.dumps([data, questions])
    return json.loads(subprocess.check_output(["node", "-e", script], input=given, text=True))


@pytest.mark.parametrize(("controls", "timeline"), EXPLORERS.values(), ids=EXPLORERS)
def test_every_event_in_every_state(tmp_path, controls, timeline):
    explorer, data, states = export(controls, timeline, tmp_path)
    events = [{}, {"step": 1}, {"step": -1}, {"rewind": True}]
    settings = {setting for state in states.values() for setting in state.items()}
    events += [{"set": {name: value}} for name, value in sorted(settings, key=str)]
    events += [{"set": dict(list(state.items())[:2])} for state in list(states.values())[::7]]
    questions = list(product(states.values(), events))
    for (state, event), name in zip(questions, choose_frames(data, questions), strict=True):
        assert states[name] == explorer.respond(state, event)["state"], (state, event)


def test_a_value_with_no_frame_goes_on_in_the_direction_of_the_move(tmp_path):
    _, data, states = export([Slider(name="n", low=0, high=30, frames=(0, 10, 20))], [], tmp_path)
    questions = [({"n": 10}, {"set": {"n": wanted}}) for wanted in (11, 9, 25)]
    assert [states[name]["n"] for name in choose_frames(data, questions)] == [20, 0, 20]
