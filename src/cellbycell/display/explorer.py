"""The one mechanism behind every picture in the book.

An explorer declares its controls and a function that draws a state and returns its caption.
The live widget, the stored still, nbval's text, the sweep tests and the web page all come
from that. A figure is an explorer with no controls.

Jupyter and the web page both send `respond` what the reader did, and show its answer.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import wraps
from inspect import signature
from typing import TYPE_CHECKING, Any, ClassVar, ParamSpec

from cellbycell.display.controls import Control, State
from cellbycell.display.sheet import Sheet
from cellbycell.display.svg import digest, style_sheet, svg
from cellbycell.errors import InputError
from cellbycell.language import tr

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# {"set": {control: value}}, {"arrow": [right, down]}, {"step": 1 or -1} or {"rewind": true}.
Event = Mapping[str, Any]
_Arguments = ParamSpec("_Arguments")


@dataclass(frozen=True)
class View:
    """One state of an explorer, drawn."""

    state: dict[str, Any] | None  # None if the reader's input was refused
    sheet: Sheet
    caption: str

    def panels(self) -> list[str]:
        """The picture for a screen, as pieces of HTML."""
        return list(map(svg, self.sheet.panels))

    def figure(self) -> "Figure":
        from cellbycell.display.painter import painted

        return painted(self.sheet)

    def fingerprint(self) -> str:
        """A digest of all that decides the look. nbval ignores pixels, but it compares this."""
        return digest("".join([style_sheet(), *self.panels()]))


@dataclass(frozen=True)
class Explorer:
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

    most_frames: ClassVar[int] = 200

    @property
    def spoken(self) -> str:
        """Its name for a screen reader."""
        keys = tr("{title}. The arrow keys move within it.", title=self.title)
        return keys if self.arrows else self.title

    def settled(self, wanted: State) -> dict[str, Any]:
        """The allowed state nearest to `wanted`; controls missing from it take their start."""
        state: dict[str, Any] = {}
        for control in self.controls:
            value = wanted[control.name] if control.name in wanted else control.opening(state)
            state[control.name] = control.settle(value, state)
        return state

    def moved(self, state: State, values: State) -> dict[str, Any]:
        """The state wanted once these controls are set. Later starts that are functions apply."""
        wanted, changed = {**state, **values}, False
        for control in self.controls:
            if changed and callable(control.start) and control.name not in values:
                wanted.pop(control.name, None)
            changed = changed or wanted.get(control.name) != state.get(control.name)
        return wanted

    def stepped(self, state: State, by: int) -> dict[str, Any] | None:
        """The next (by=1) or previous (by=-1) state on the timeline; None past either end."""
        result = dict(state)
        for control in reversed(self.controls):
            if control.name in self.timeline:
                values = control.values(state)
                place = values.index(state[control.name]) + by
                result[control.name] = values[place % len(values)]
                if 0 <= place < len(values):
                    return result
        return None

    def rewound(self, state: State) -> dict[str, Any]:
        """The first state of the timeline."""
        firsts = {c.name: c.values(state)[0] for c in self.controls if c.name in self.timeline}
        return {**state, **firsts}

    def view(self, wanted: State) -> View:
        """Settle a state and draw it. Bad input becomes the caption of an empty picture."""
        try:
            return self._drawn(self.settled(wanted))
        except InputError as error:
            return View(None, Sheet(self.height), str(error))

    def _drawn(self, state: dict[str, Any]) -> View:
        sheet = Sheet(self.height)
        return View(state, sheet, self.draw(sheet, state))

    def respond(self, state: State, event: Event) -> dict[str, Any]:
        """All that a screen shows after the event. Refused input leaves the ranges as they were."""
        wanted: State = self.moved(state, event.get("set", {}))
        with suppress(InputError):  # refused text has no neighbouring state
            if "arrow" in event and self.arrows:
                wanted = self.moved(state, self.arrows(self.settled(state), *event["arrow"]))
            elif "step" in event:
                wanted = self.stepped(self.settled(state), event["step"]) or state
            elif "rewind" in event:
                wanted = self.rewound(self.settled(state))
        if (view := self.view(wanted)).state is None:
            kept = {**state, **event.get("set", {})}
            controls = [Control.described(control, kept) for control in self.controls]
            return {"state": kept, "controls": controls, "caption": view.caption, "refused": True}
        return {
            "state": view.state,
            "controls": [control.described(view.state) for control in self.controls],
            "panels": view.panels(),
            "caption": view.caption,
            "last": self.stepped(view.state, 1) is None,
        }

    def figure(self, **state: Any) -> "Figure":
        """The picture of a state, to restyle or save. Controls left out take their start."""
        controls = {control.name: control for control in self.controls}
        if name := next((name for name in state if name not in controls), None):
            raise TypeError(tr("no control {name!r} among {all}", name=name, all=list(controls)))
        state = {name: controls[name].meant(value) for name, value in state.items()}
        settled = self.settled(state)
        for name, value in state.items():
            if settled[name] != value:
                raise ValueError(tr("{name} cannot be {value!r} here", name=name, value=value))
        return self._drawn(settled).figure()

    def _ipython_display_(self) -> None:
        from cellbycell.display.live import show_explorer

        show_explorer(self)


def figure(title: str, height: int, draw: Callable[[Sheet], str]) -> Explorer:
    """A picture with no controls."""
    return Explorer(title, height, lambda sheet, state: draw(sheet))


def refusal(sentence: str) -> Explorer:
    """What a cell shows in place of a picture. It is no error, so Run All goes on."""

    def refuse(sheet: Sheet) -> str:
        raise InputError(sentence)

    return figure(sentence, 0, refuse)


def rebuildable(build: Callable[_Arguments, Explorer]) -> Callable[_Arguments, Explorer]:
    """Note how an explorer was built, so that the web page can build it again in the browser.

    The function must stand at the top level of a module, and its arguments survive JSON.
    """

    @wraps(build)
    def building(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Explorer:
        arguments = signature(build).bind(*args, **kwargs).arguments
        return replace(build(*args, **kwargs), recipe=(build.__module__, build.__name__, arguments))

    return building
