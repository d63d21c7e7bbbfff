"""An explorer for the web edition: its opening picture, its recipe, and frames drawn ahead.

The page uses the frames until Python has loaded, or if it cannot. They form a tree with one
level for each control. A branch lists the values on offer given the controls before it, the
one to start on, and a subtree for each. A leaf names a file that holds `Explorer.respond`'s answer.
"""

import json
from collections.abc import Sequence
from hashlib import sha256
from math import prod
from pathlib import Path
from typing import Any

from cellbycell.display.controls import Control, Slider, State, resolved
from cellbycell.display.explorer import Explorer

# When this names a folder, showing an explorer writes its frames there.
FOLDER_VARIABLE = "CELLBYCELL_FRAMES"
MIME = "application/vnd.cellbycell.frames+json"


def about(explorer: Explorer) -> dict[str, Any]:
    """What a page needs in order to show the explorer live."""
    return {
        "title": explorer.title,
        "spoken": explorer.spoken,
        "arrows": bool(explorer.arrows),
        "timeline": list(explorer.timeline),
        "pace": explorer.pace,
        "screen": explorer.respond({}, {}),
    }


def _offered(control: Control, state: State, most: int) -> list[Any]:
    """At most `most` of the control's values, evenly spread, and its start."""
    start = control.settle(control.opening(state), state)
    values: Sequence[Any] = control.values(state)
    chosen = control.few if control.frames is None else control.frames
    if chosen is not None:
        values = [value for value in resolved(chosen, state) if value in values]
    if len(values) > most:
        values = [values[i * (len(values) - 1) // max(1, most - 1)] for i in range(most)]
    offered = dict.fromkeys([*(values if control.when(state) else ()), start])
    return sorted(offered) if isinstance(control, Slider) else list(offered)


def export(explorer: Explorer, folder: Path) -> dict[str, Any]:
    """Write the frames, and describe them and the controls that choose among them."""
    opening, most, limit = explorer.settled({}), explorer.most_frames, explorer.most_frames
    while most > 1 and prod(len(_offered(c, opening, most)) for c in explorer.controls) > limit:
        most -= 1

    def leaf(state: State) -> str:
        # A script, because a page opened from a folder may not fetch anything else.
        script = f"document.currentScript.frame={json.dumps(explorer.respond(state, {}))}".encode()
        name = sha256(script).hexdigest()[:12]
        (folder / f"{name}.js").write_bytes(script)
        return name

    def tree(state: State) -> object:
        if len(state) == len(explorer.controls):
            return leaf(state)
        control = explorer.controls[len(state)]
        values = _offered(control, state, most)
        return {
            "values": values,
            "start": values.index(control.settle(control.opening(state), state)),
            "below": [tree({**state, control.name: value}) for value in values],
        }

    if not explorer.controls:
        return about(explorer)
    return about(explorer) | {
        "recipe": explorer.recipe and json.dumps(explorer.recipe),  # text, so that no digit is lost
        "restarts": [callable(control.start) for control in explorer.controls],
        "tree": tree({}),
    }
