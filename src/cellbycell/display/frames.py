"""An explorer for the web edition: its opening picture, its recipe, and frames drawn ahead.

The page uses the frames until Python has loaded, or if it cannot. They form a tree with one
level for each control. A branch lists the values on offer given the controls before it, the
one to start on, and a subtree for each. A leaf names a file that holds `Picture.respond`'s answer.
"""

import json
import sys
from collections.abc import Sequence
from hashlib import sha256
from math import prod
from pathlib import Path
from typing import Any

from cellbycell.display.bundle import show
from cellbycell.display.controls import Control, Slider, State, resolve
from cellbycell.display.explorer import Explorer

MIME = "application/vnd.cellbycell.frames+json"


def describe_explorer(explorer: Explorer) -> dict[str, Any]:
    """What a page needs in order to show the explorer live."""
    return {
        "title": explorer.title,
        "spoken": explorer.accessible_name,
        "arrows": bool(explorer.arrows),
        "timeline": list(explorer.timeline),
        "pace": explorer.pace,
        "screen": explorer.respond({}, {}),
    }


def _spread(values: Sequence[Any], most: int) -> Sequence[Any]:
    """At most so many of the values, evenly spaced from the first to the last."""
    if len(values) <= most:
        return values
    gaps = max(1, most - 1)
    return [values[place * (len(values) - 1) // gaps] for place in range(most)]


def _start(control: Control, state: State) -> Any:
    return control.settle(control.start_value(state), state)


def _choose_values(control: Control, state: State, most: int) -> list[Any]:
    """The values that get a frame: at most `most` of them, and the control's start."""
    start = _start(control, state)
    if not control.when(state):
        return [start]
    values = control.values(state)
    if control.frames is not None:
        values = [value for value in resolve(control.frames, state) if value in values]
    distinct = dict.fromkeys([*_spread(values, most), start])
    return sorted(distinct) if isinstance(control, Slider) else list(distinct)


def _values_per_control(explorer: Explorer) -> int:
    """The most values that each control may have, if all their combinations are to be drawn."""
    state = explorer.settle({})
    for most in range(explorer.most_frames, 1, -1):
        counts = [len(_choose_values(control, state, most)) for control in explorer.controls]
        if prod(counts) <= explorer.most_frames:
            return most
    return 1


def _write_frame(explorer: Explorer, state: State, folder: Path) -> str:
    """Write a script, since a page opened from a folder may fetch nothing else. Return its name."""
    screen = json.dumps(explorer.respond(state, {}))
    script = f"document.currentScript.frame={screen}".encode()
    name = sha256(script).hexdigest()[:12]
    (folder / f"{name}.js").write_bytes(script)
    return name


def _write_tree(explorer: Explorer, state: State, most: int, folder: Path) -> object:
    """Write the frames whose first controls are as in `state`, and return their tree."""
    if len(state) == len(explorer.controls):
        return _write_frame(explorer, state, folder)
    control = explorer.controls[len(state)]  # the first that `state` does not set
    values = _choose_values(control, state, most)
    states = [{**state, control.name: value} for value in values]
    return {
        "values": values,
        "start": values.index(_start(control, state)),
        "below": [_write_tree(explorer, longer, most, folder) for longer in states],
    }


def export(explorer: Explorer, folder: Path) -> dict[str, Any]:
    """Write the frames, and describe them and the controls that choose among them."""
    description = describe_explorer(explorer)
    if explorer.controls:
        # The recipe goes as text, since JavaScript would round a long integer in it.
        description["recipe"] = json.dumps(explorer.recipe) if explorer.recipe else None
        # For each control, whether it goes back to its start when an earlier one changes.
        description["restarts"] = [callable(control.start) for control in explorer.controls]
        description["tree"] = _write_tree(explorer, {}, _values_per_control(explorer), folder)
    return description


def show_as_frames(shell: Any, folder: str) -> None:
    """Make this kernel show each explorer by exporting it to `folder`, and not as a widget."""

    def show_frames(explorer: Explorer) -> None:
        view = explorer.view({})
        if view.state is None:
            print(view.caption, file=sys.stderr)
        else:
            show({"text/plain": explorer.summarise(view), MIME: export(explorer, Path(folder))})

    shell.display_formatter.ipython_display_formatter.for_type(Explorer, show_frames)
