"""An explorer in a notebook: a live widget, a still picture and text, in one output."""

import asyncio
import sys
from base64 import b64encode
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets as widgets
from anywidget import AnyWidget
from traitlets import Dict

from cellbycell.display.bundle import show
from cellbycell.display.captions import paint_caption
from cellbycell.display.images import encode_png, rasterise, stack
from cellbycell.display.picture import Event, Picture, View
from cellbycell.display.sheet import WIDTH
from cellbycell.display.svg import read_asset, style_sheet
from cellbycell.language import columns, tr

_FULL_WIDTH = {"width": "100%", "max_width": f"{WIDTH}px", "margin": "0"}
# In pixels.
_SLIDER_WIDTH = 244  # for the track and the number, without the label
_NARROWEST_LABEL = 56
_LETTER_WIDTH = 7

_SECONDS_TO_SEND = 0.03  # work that started sooner after a picture would delay its sending


def show_explorer(explorer: Picture) -> None:
    view = explorer.view({})
    if view.state is None:
        print(view.caption, file=sys.stderr)
        return
    data = {
        "text/plain": explorer.summarise(view),
        "image/png": b64encode(render_still(explorer, view)).decode(),
    }
    metadata = {"image/png": {"width": WIDTH, "alt": f"{explorer.title}. {view.caption}"}}
    show(data, Live(explorer).widget, metadata)


def render_still(explorer: Picture, view: View) -> bytes:
    """The PNG that a notebook stores: the picture, with its caption under it."""
    hint = ""
    if explorer.controls:
        hint = tr("To use this picture's controls, choose Run ▸ Run All Cells.")
    caption = paint_caption(view.caption, WIDTH, hint)
    return encode_png(stack([rasterise(view.figure()), rasterise(caption)]))


class Board(AnyWidget):
    """The picture and its caption. It sends clicks and keys back as events."""

    _esm = read_asset("board.js") + read_asset("widget.js")
    _css = style_sheet()
    about = Dict().tag(sync=True)
    screen = Dict().tag(sync=True)


def _make_input(control: dict[str, Any], value: Any) -> Any:
    """The widget for a control, as `Control.describe` gives it."""
    if "range" in control:
        low, high, step = control["range"]
        make = partial(widgets.IntSlider, min=low, max=high, step=step)
        label_width = max(_NARROWEST_LABEL, _LETTER_WIDTH * columns(control["label"]))
        width = f"{_SLIDER_WIDTH + label_width}px"
    elif "options" in control:
        options = [(label, option) for option, label in control["options"]]
        make = partial(widgets.Dropdown, options=options)
        width = "max-content"
    else:
        # Even for a number, since a number box would round integers above 2**53 in the browser.
        make = partial(widgets.Text)
        width = "95%"
    return make(
        description=control["label"],
        value=value,
        style={"description_width": "max-content"},
        layout={"width": width, "max_width": "98%"},
    )


def _update_input(widget: Any, control: dict[str, Any], value: Any) -> None:
    """Show a settled range and value. The reader's text is never rewritten."""
    widget.layout.display = None if control["on"] else "none"
    if "range" in control:
        low, high, _ = control["range"]
        # The browser clamps a value to the range that it has, so the range widens first.
        widget.min = min(low, widget.min)
        widget.max = max(high, widget.max)
        widget.value = value
        widget.min = low
        widget.max = high
    elif "options" in control:
        widget.value = value


class Live:
    """Keeps the controls, the picture and the caption in step."""

    def __init__(self, explorer: Picture) -> None:
        self._explorer = explorer
        self._state = explorer.settle({})
        self._updating_inputs = False
        self._next_step: asyncio.TimerHandle | None = None  # set while it plays

        self.inputs = self._make_inputs()
        self.buttons = self._make_buttons() if explorer.timeline else {}
        self.picture = self._make_board()
        self.widget = self._arrange() if self.inputs else self.picture
        self._respond({})

    def _make_inputs(self) -> dict[str, Any]:
        inputs = {}
        for control in self._explorer.controls:
            if not control.web_only:
                widget = _make_input(control.describe(self._state), self._state[control.name])
                widget.observe(partial(self._handle_input, control.name), "value")
                inputs[control.name] = widget
        return inputs

    def _make_buttons(self) -> dict[str, Any]:
        layout = {"width": "auto", "min_width": "76px"}
        back = widgets.Button(description=tr("Back"), layout=layout)
        play = widgets.Button(description=tr("Play"), layout=layout)
        step = widgets.Button(description=tr("Step"), layout=layout)
        back.on_click(lambda button: self._handle({"step": -1}))
        play.on_click(lambda button: self._play_or_pause())
        step.on_click(lambda button: self._handle({"step": 1}))
        return {"Back": back, "Play": play, "Step": step}

    def _make_board(self) -> Board:
        lost = tr("Python was restarted or cut off. If nothing moves, choose Run ▸ Run All Cells.")
        about = {
            "spoken": self._explorer.accessible_name,
            "arrows": bool(self._explorer.arrows),
            "lost": lost,
        }
        board = Board(about=about, layout=_FULL_WIDTH)
        board.on_msg(lambda widget, event, buffers: self._handle(event))
        return board

    def _arrange(self) -> Any:
        """The controls above the picture. The buttons follow the timeline's last control."""
        timeline = self._explorer.timeline
        row = []
        for name, widget in self.inputs.items():
            row.append(widget)
            if timeline and name == timeline[-1]:
                line_break = widgets.Box(layout={"width": "100%"})
                row += [widgets.HBox(list(self.buttons.values())), line_break]
        controls = widgets.HBox(row, layout={"flex_flow": "row wrap"})
        whole = widgets.VBox([controls, self.picture], layout=_FULL_WIDTH)
        whole.add_class("cellbycell-explorer")
        return whole

    def _handle_input(self, name: str, change: Any) -> None:
        if not self._updating_inputs:
            self._handle({"set": {name: change.new}})

    def _handle(self, event: Event) -> None:
        """Whatever the reader does stops Play."""
        self._pause()
        self._respond(event)
        with suppress(RuntimeError):  # outside a kernel, no loop runs between events
            asyncio.get_running_loop().call_later(_SECONDS_TO_SEND, self._explorer.prepare)

    def _respond(self, event: Event) -> None:
        screen = self._explorer.respond(self._state, event)
        self._state = screen.pop("state")
        controls = screen.pop("controls")
        self.picture.screen = screen
        self._updating_inputs = True
        for control in controls:
            name = control["name"]
            if name in self.inputs:
                _update_input(self.inputs[name], control, self._state[name])
        self._updating_inputs = False

    def _play_or_pause(self) -> None:
        if self._next_step:
            self._pause()
        elif self.picture.screen.get("last"):
            self._play({"rewind": True})
        else:
            self._play({"step": 1})

    def _play(self, event: Event) -> None:
        """Take one step, and schedule the next."""
        loop = asyncio.get_running_loop()
        due = loop.time() + self._explorer.pace
        self._respond(event)
        has_ended = self.picture.screen.get("last", True)  # a refused input has no "last"
        is_closed = not self.picture.comm
        if has_ended or is_closed:
            self._pause()
        else:
            self.buttons["Play"].description = tr("Pause")
            self._next_step = loop.call_at(due, self._play, {"step": 1})

    def _pause(self) -> None:
        if self._next_step:
            self._next_step.cancel()
            self._next_step = None
            self.buttons["Play"].description = tr("Play")
