"""Small explorers that use every kind of control, so that no chapter's wording is tested."""

from cellbycell.display.controls import Choice, Slider, Text
from cellbycell.display.explorer import Explorer
from cellbycell.display.palette import GREEN
from cellbycell.display.sheet import Touch
from cellbycell.errors import InputError


def draggable():
    def draw(sheet, state):
        panel = sheet.panel(300)
        panel.box((30 * state["x"], 10), (30, 30), GREEN)
        panel.on_touch(Touch("The square", {"x": state["x"]}, ("x", 30), drag=True))
        return f"It is at {state['x']}."

    def arrows(state, right, down):
        return {"x": state["x"] + right}

    return Explorer("Drag", 50, draw, [Slider(name="x", low=0, high=9, start=3)], arrows=arrows)


def form():
    def draw(sheet, state):
        if state["words"].startswith("<"):
            raise InputError(f"Cannot use {state['words']}")
        sheet.panel(300).text((150, 15), state["phase"])
        return f"You typed {state['words']}."

    phases = {name: name for name in ("Move", "Boost")}
    controls = [
        Choice(name="phase", label="WWW equation", options=phases),
        Slider(name="top", label="첫째 줄에 놓인 정사각형", low=1, high=9, start=5),
        Slider(name="year", low=1, high=lambda state: state["top"]),
        Text(name="words", examples=["7"]),
    ]
    return Explorer("Form", 30, draw, controls, ["year"])
