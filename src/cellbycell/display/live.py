"""An explorer in a notebook: a live widget, a still picture and text, in one output."""

import asyncio
import os
import sys
from base64 import b64encode
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as widgets
from anywidget import AnyWidget
from traitlets import Dict

from cellbycell.display import frames
from cellbycell.display.bundle import show
from cellbycell.display.explorer import Event, Explorer, View
from cellbycell.display.painter import painted, png
from cellbycell.display.palette import INK, MUTED
from cellbycell.display.sheet import WIDTH, Sheet
from cellbycell.display.svg import asset, style_sheet
from cellbycell.language import columns, tr, wrapped

_FULL = {"width": "100%", "max_width": f"{WIDTH}px", "margin": "0"}


def show_explorer(explorer: Explorer) -> None:
    view = explorer.view({})
    if view.state is None:
        print(view.caption, file=sys.stderr)
        return
    description = f"{explorer.title}. {view.caption}"
    data: dict[str, Any] = {"text/plain": f"{description} [drawing {view.fingerprint()}]"}
    if folder := os.environ.get(frames.FOLDER_VARIABLE):
        show({**data, frames.MIME: frames.export(explorer, Path(folder))})
        return
    data["image/png"] = b64encode(still(explorer, view)).decode()
    show(data, Live(explorer).widget, {"image/png": {"width": WIDTH, "alt": description}})


def still(explorer: Explorer, view: View) -> bytes:
    """The picture with its caption under it."""
    lines = [(line, INK) for line in wrapped(view.caption, 96)]
    if explorer.controls:
        lines.append((tr("To use this picture's controls, choose Run ▸ Run All Cells."), MUTED))
    panel = (words := Sheet(8 + 19 * len(lines))).panel(WIDTH)
    for place, (line, colour) in enumerate(lines):
        panel.text((4, 15 + 19 * place), line, 13, colour, "left")
    return png(view.figure(), painted(words))


class Picture(AnyWidget):
    _esm = asset("board.js") + asset("widget.js")
    _css = style_sheet()
    about = Dict().tag(sync=True)
    screen = Dict().tag(sync=True)


def _input_for(control: dict[str, Any], value: Any) -> Any:
    # Text is always text: a number box would round integers above 2**53 in the browser.
    kind, width = widgets.Text, "95%"
    if "range" in control:
        kind = partial(widgets.IntSlider, **dict(zip(("min", "max", "step"), control["range"])))
        width = f"{244 + max(56, 7 * columns(control['label']))}px"
    elif "options" in control:
        options = [(label, key) for key, label in control["options"]]
        kind, width = partial(widgets.Dropdown, options=options), "max-content"
    style, layout = {"description_width": "max-content"}, {"width": width, "max_width": "98%"}
    return kind(description=control["label"], value=value, style=style, layout=layout)


class Live:
    """Keeps the controls, the picture and the caption in step."""

    def __init__(self, explorer: Explorer) -> None:
        self._explorer, self._state = explorer, explorer.settled({})
        self._writing = False
        self._next_step: asyncio.TimerHandle | None = None  # while it plays

        offered = {c.name: c.described(self._state) for c in explorer.controls if not c.web_only}
        self.inputs = {name: _input_for(c, self._state[name]) for name, c in offered.items()}
        self.buttons = self._buttons() if explorer.timeline else {}
        row = []
        for name, widget in self.inputs.items():
            widget.observe(lambda it, name=name: self._heard({"set": {name: it.new}}), "value")
            row.append(widget)
            if name in explorer.timeline[-1:]:
                row.append(widgets.HBox(list(self.buttons.values())))
                row.append(widgets.Box(layout={"width": "100%"}))  # ends the line
        lost = tr("Python was restarted or cut off. If nothing moves, choose Run ▸ Run All Cells.")
        about = {"spoken": explorer.spoken, "arrows": bool(explorer.arrows), "lost": lost}
        self.widget = self.picture = Picture(about=about, layout=_FULL)
        self.picture.on_msg(lambda _, event, buffers: self._heard(event))
        if row:
            controls = widgets.HBox(row, layout={"flex_flow": "row wrap"})
            self.widget = widgets.VBox([controls, self.picture], layout=_FULL)
            self.widget.add_class("cellbycell-explorer")
        self._respond({})

    def _buttons(self) -> dict[str, Any]:
        size = {"width": "auto", "min_width": "76px"}
        labels = {"Back": tr("Back"), "Play": tr("Play"), "Step": tr("Step")}
        buttons = {k: widgets.Button(description=text, layout=size) for k, text in labels.items()}
        buttons["Back"].on_click(lambda _: self._heard({"step": -1}))
        buttons["Play"].on_click(lambda _: self._play())
        buttons["Step"].on_click(lambda _: self._heard({"step": 1}))
        return buttons

    def _heard(self, event: Event) -> None:
        if not self._writing:
            self._pause()
            self._respond(event)

    def _respond(self, event: Event) -> None:
        screen = self._explorer.respond(self._state, event)
        self._state, controls = screen.pop("state"), screen.pop("controls")
        self.picture.screen = screen
        self._writing = True
        for control in controls:
            if control["name"] in self.inputs:
                self._write(self.inputs[control["name"]], control)
        self._writing = False

    def _write(self, widget: Any, control: dict[str, Any]) -> None:
        """Show a settled range and value. The reader's text is never rewritten."""
        widget.layout.display = None if control["on"] else "none"
        if "range" in control:
            # The browser clamps a value to the range that it has, so the range widens first.
            low, high, _ = control["range"]
            widget.min, widget.max = min(low, widget.min), max(high, widget.max)
            widget.value = self._state[control["name"]]
            widget.min, widget.max = low, high
        elif "options" in control:
            widget.value = self._state[control["name"]]

    def _play(self) -> None:
        if self._next_step:
            self._pause()
        else:
            self._tick({"rewind": True} if self.picture.screen.get("last") else {"step": 1})

    def _tick(self, event: Event) -> None:
        loop = asyncio.get_running_loop()
        due = loop.time() + self._explorer.pace
        self._respond(event)
        if self.picture.screen.get("last", True) or not self.picture.comm:  # ended, or closed
            self._pause()
        else:
            self.buttons["Play"].description = tr("Pause")
            self._next_step = loop.call_at(due, self._tick, {"step": 1})

    def _pause(self) -> None:
        if self._next_step:
            self._next_step.cancel()
            self._next_step, self.buttons["Play"].description = None, tr("Play")
