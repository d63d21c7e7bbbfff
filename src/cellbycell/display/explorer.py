"""The one class behind every picture in the book.

An explorer declares its controls and a function that draws a state and returns its caption.
The live widget, the stored still, nbval's text, the sweep tests and the web page all come
from that. A figure is an explorer with no controls.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from inspect import signature
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec

from cellbycell.display.controls import State
from cellbycell.display.picture import Picture
from cellbycell.display.sheet import Sheet
from cellbycell.errors import InputError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_Arguments = ParamSpec("_Arguments")


class Explorer(Picture):
    """A picture that shows itself in a notebook, and that the reader can take out of it."""

    def figure(self, state: State | None = None, /, **values: Any) -> "Figure":
        """A matplotlib figure of one state, to restyle or save. `caption=True` keeps its caption.

        Controls are set by keywords, or by a dict before them. Those left out take their start.
        """
        from cellbycell.display.captions import add_caption

        wanted, with_caption = self._split_arguments(state or {}, values, caption_default=False)
        view = self.draw_state(self.settle_exactly(wanted))
        drawn = view.figure()
        if with_caption:
            add_caption(drawn, view.caption)
        return drawn

    def save(
        self,
        path: str | PathLike[str],
        state: State | None = None,
        /,
        *,
        over: str | None = None,
        **values: Any,
    ) -> None:
        """Write an animation with one frame for each value of the control named by `over`.

        Without `over`, it shows what Play does. Other controls are set as for `figure`, and a
        list of values for `over`'s own control chooses the frames. `caption=False` omits captions.
        """
        from cellbycell.display.animation import save_animation

        wanted, with_caption = self._split_arguments(state or {}, values, caption_default=True)
        save_animation(self, Path(path), over, wanted, with_caption)

    def _split_arguments(
        self, state: State, keywords: State, caption_default: bool
    ) -> tuple[State, bool]:
        """The values of the controls, and whether the caption is wanted.

        The keyword `caption` goes to a control of that name, unless the dict has set that already.
        """
        values = dict(keywords)
        has_caption_control = any(control.name == "caption" for control in self.controls)
        if has_caption_control and "caption" not in state:
            with_caption = caption_default
        else:
            with_caption = values.pop("caption", caption_default)
        return {**state, **values}, with_caption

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
    def build_with_recipe(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Explorer:
        arguments = signature(build).bind(*args, **kwargs).arguments
        recipe = build.__module__, build.__name__, arguments
        return replace(build(*args, **kwargs), recipe=recipe)

    return build_with_recipe
