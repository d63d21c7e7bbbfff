"""A picture's states, and how the reader's actions lead from one to the next.

Jupyter and the web page both send `Picture.respond` what the reader did, and show its answer.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from cellbycell.display.controls import Control, State
from cellbycell.display.sheet import Sheet
from cellbycell.display.svg import digest, render_panel, style_sheet
from cellbycell.errors import InputError
from cellbycell.language import tr

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# {"set": {control: value}}, {"arrow": [right, down]}, {"step": 1 or -1} or {"rewind": true}.
Event = Mapping[str, Any]


@dataclass(frozen=True)
class View:
    """One state of a picture, drawn."""

    state: dict[str, Any] | None  # None if the reader's input was refused
    sheet: Sheet
    caption: str

    def panels(self) -> list[str]:
        """The picture for a screen, as pieces of HTML."""
        return [render_panel(panel) for panel in self.sheet.panels]

    def figure(self) -> "Figure":
        from cellbycell.display.painter import paint_sheet

        return paint_sheet(self.sheet)

    def fingerprint(self) -> str:
        """A digest of all that decides the look. nbval ignores pixels, but it compares this."""
        return digest(style_sheet() + "".join(self.panels()))


@dataclass(frozen=True)
class Picture:
    """Controls, and a function that draws a state of them and returns its caption."""

    title: str
    height: int  # of its panels, unless they say otherwise
    draw: Callable[[Sheet, State], str]  # may raise InputError about the reader's text
    controls: Sequence[Control] = ()
    # The controls that Back, Play and Step turn like an odometer, the last one fastest.
    timeline: Sequence[str] = ()
    # Given a state and an arrow key as (right, down), the controls that the key sets.
    arrows: Callable[[State, int, int], State] | None = None
    pace: float = 0.6  # seconds from one step of Play to the next
    # (module, function, arguments) that build it again; see `rebuildable`.
    recipe: tuple[str, str, Mapping[str, Any]] | None = None

    most_frames: ClassVar[int] = 200  # that the web edition draws ahead

    @property
    def accessible_name(self) -> str:
        """What a screen reader calls it."""
        if self.arrows:
            return tr("{title}. The arrow keys move within it.", title=self.title)
        return self.title

    def find_control(self, name: str) -> Control:
        for control in self.controls:
            if control.name == name:
                return control
        names = [control.name for control in self.controls]
        raise TypeError(tr("no control {name!r} among {all}", name=name, all=names))

    def settle(self, wanted: State) -> dict[str, Any]:
        """The allowed state nearest to `wanted`. Controls missing from it take their start."""
        state: dict[str, Any] = {}
        for control in self.controls:
            value = wanted[control.name] if control.name in wanted else control.start_value(state)
            state[control.name] = control.settle(value, state)
        return state

    def settle_exactly(self, arguments: State) -> dict[str, Any]:
        """The state that has just the values asked for, or an error if there is none."""
        wanted = {
            name: self.find_control(name).interpret(argument)
            for name, argument in arguments.items()
        }
        state = self.settle(wanted)
        for name, value in wanted.items():
            if state[name] != value:
                raise ValueError(tr("{name} cannot be {value!r} here", name=name, value=value))
        return state

    def move(self, state: State, values: State) -> dict[str, Any]:
        """The state wanted once these controls are set.

        A later control whose start is a function is left out, so that `settle` starts it again.
        """
        wanted = {**state, **values}
        earlier_changed = False
        for control in self.controls:
            if earlier_changed and callable(control.start) and control.name not in values:
                wanted.pop(control.name, None)
            if wanted.get(control.name) != state.get(control.name):
                earlier_changed = True
        return wanted

    def step(self, state: State, by: int) -> dict[str, Any] | None:
        """The next (by=1) or previous (by=-1) state on the timeline; None past either end.

        A control that runs off its end wraps round, and the control before it takes the step.
        """
        result = dict(state)
        for control in reversed(self.controls):
            if control.name in self.timeline:
                values = control.values(state)
                place = values.index(state[control.name]) + by
                result[control.name] = values[place % len(values)]
                if 0 <= place < len(values):
                    return result
        return None

    def rewind(self, state: State) -> dict[str, Any]:
        """The first state of the timeline."""
        result = dict(state)
        for name in self.timeline:
            result[name] = self.find_control(name).values(state)[0]
        return result

    def draw_state(self, state: dict[str, Any]) -> View:
        sheet = Sheet(self.height)
        caption = self.draw(sheet, state)
        return View(state, sheet, caption)

    def view(self, wanted: State) -> View:
        """Settle a state and draw it. Bad input becomes the caption of an empty picture."""
        try:
            return self.draw_state(self.settle(wanted))
        except InputError as error:
            return View(None, Sheet(self.height), str(error))

    def prepare(self) -> None:
        """Do any work for the next drawing that can be done while the reader is looking."""

    def summarise(self, view: View) -> str:
        """The text that a notebook stores with the picture, and that nbval compares."""
        return f"{self.title}. {view.caption} [drawing {view.fingerprint()}]"

    def respond(self, state: State, event: Event) -> dict[str, Any]:
        """All that a screen shows after the event."""
        view = self.view(self._apply(state, event))
        if view.state is None:
            kept = {**state, **event.get("set", {})}
            # A range may depend on the refused text, so only what all controls have is described.
            controls = [Control.describe(control, kept) for control in self.controls]
            return {"state": kept, "controls": controls, "caption": view.caption, "refused": True}
        return {
            "state": view.state,
            "controls": [control.describe(view.state) for control in self.controls],
            "panels": view.panels(),
            "caption": view.caption,
            "last": self.step(view.state, 1) is None,
        }

    def _apply(self, state: State, event: Event) -> State:
        """The state that the event asks for."""
        with suppress(InputError):  # refused text has no neighbouring state
            if "arrow" in event and self.arrows:
                right, down = event["arrow"]
                return self.move(state, self.arrows(self.settle(state), right, down))
            if "step" in event:
                return self.step(self.settle(state), event["step"]) or state
            if "rewind" in event:
                return self.rewind(self.settle(state))
        return self.move(state, event.get("set", {}))
