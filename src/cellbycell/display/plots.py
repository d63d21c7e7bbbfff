"""Explorers that draw with plain matplotlib, and the text that goes with any figure."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, ClassVar

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.figure import Figure

from cellbycell.display.controls import Choice, Control, Slider
from cellbycell.display.explorer import Explorer
from cellbycell.display.fingerprint import find_title, fingerprint_figure
from cellbycell.display.hangul import advise_on_fonts, allow_hangul
from cellbycell.display.painter import PIXELS_PER_INCH
from cellbycell.display.picture import View
from cellbycell.display.plot_layout import PlotLayout
from cellbycell.display.sheet import Sheet
from cellbycell.display.spare_axes import SpareAxes
from cellbycell.errors import InputError
from cellbycell.language import tr

_MOST_OPTIONS = 1_000
_LARGEST_ON_SLIDER = 2**53 - 1  # a browser rounds anything larger


def _describe_figure(figure: Figure) -> tuple[dict[str, str], dict[str, Any]]:
    """The text and the metadata that go into a notebook with an ordinary figure's pixels."""
    advise_on_fonts(figure)
    title = find_title(figure)
    data = {"text/plain": f"{title} [drawing {fingerprint_figure(figure)}]"}
    width = round(figure.get_figwidth() * PIXELS_PER_INCH)
    return data, {"image/png": {"width": width, "alt": title}}


def register(shell: Any) -> None:
    """Describe the notebook's own figures, and let them show Hangul."""
    shell.display_formatter.mimebundle_formatter.for_type(Figure, _describe_figure)
    allow_hangul()


@dataclass(frozen=True, kw_only=True)
class _ObjectChoice(Choice):
    """A drop-down whose options stand for any Python objects."""

    objects: Mapping[str, Any]

    def interpret(self, argument: Any) -> Any:
        for option, candidate in self.objects.items():
            if np.array_equal(candidate, argument):  # unlike ==, it serves for arrays too
                return option
        return argument


def _fits_a_slider(values: range) -> bool:
    return bool(values) and max(abs(values[0]), abs(values[-1])) <= _LARGEST_ON_SLIDER


def _label_objects(values: Iterable[Any]) -> dict[str, Any]:
    """Each value under its name or text. A label that is taken gets the value's place too."""
    objects: dict[str, Any] = {}
    for place, value in enumerate(values, 1):
        label = getattr(value, "__name__", str(value))
        if label in objects:
            label = f"{label} ({place})"
        objects[label] = value
    return objects


def make_control(name: str, values: Iterable[Any]) -> Control:
    """A slider for a range, and a drop-down for any other collection."""
    if isinstance(values, range) and _fits_a_slider(values):
        low, high = sorted((values[0], values[-1]))
        middle = values[len(values) // 2]
        return Slider(name=name, low=low, high=high, step=abs(values.step), start=middle)
    objects = {}
    if isinstance(values, Iterable) and not isinstance(values, str):
        objects = _label_objects(islice(values, _MOST_OPTIONS + 1))
    if not 1 <= len(objects) <= _MOST_OPTIONS:
        raise InputError(tr("{name} must be a range, or a list of 1 to 1,000 values", name=name))
    return _ObjectChoice(name=name, options={label: label for label in objects}, objects=objects)


@contextmanager
def _redirect_pyplot(figure: Figure) -> Iterator[None]:
    """Let `plt.plot` and the like draw on this figure, and make `plt.show` do nothing.

    pyplot must not own the figure, or it would show it in a window or an output of its own.
    """
    real_gcf, real_show = plt.gcf, plt.show
    open_before = set(plt.get_fignums())
    plt.gcf = lambda: figure
    plt.show = lambda *args, **kwargs: None
    try:
        yield
    finally:
        plt.gcf, plt.show = real_gcf, real_show
        newly_opened = set(plt.get_fignums()) - open_before
        for number in newly_opened:
            plt.close(number)
    if newly_opened:
        raise InputError(tr("Draw on the ax that your function is given, not on a new figure."))


@dataclass(frozen=True)
class _PlotView(View):
    plot: Figure
    layout: PlotLayout

    def panels(self) -> list[str]:
        return [self.layout.render(self.plot, salt=self.caption)]

    def figure(self) -> Figure:
        if self.plot.get_layout_engine() is None:
            self.plot.set_layout_engine("tight")  # or a long label would be cut
        return self.plot

    def fingerprint(self) -> str:
        return fingerprint_figure(self.plot)


@dataclass(frozen=True)
class Plot(Explorer):
    """An explorer whose `draw(ax, **values)` fills fresh axes, where another's fills a sheet."""

    draw: Callable[..., Any]
    layout: PlotLayout = field(default_factory=PlotLayout, compare=False, repr=False)
    spare_axes: SpareAxes = field(default_factory=SpareAxes, compare=False, repr=False)
    most_frames: ClassVar[int] = 60

    def prepare(self) -> None:
        self.spare_axes.prepare()

    def draw_state(self, state: dict[str, Any]) -> View:
        settings = ", ".join(f"{name} = {value}" for name, value in state.items())
        allow_hangul()
        figure, axes = self.spare_axes.take()
        with _redirect_pyplot(figure):
            try:
                caption = self.draw(axes, **self._arguments_for(state))
            except Exception as error:
                # The opening state is drawn while the cell runs, so a traceback can be shown.
                if state == self.settle({}):
                    raise
                raise InputError(f"{settings}: {type(error).__name__}: {error}") from error
        advise_on_fonts(figure)
        if not isinstance(caption, str):
            title = find_title(figure).rstrip(".")
            caption = f"{title} ({settings})." if settings else f"{title}."
        return _PlotView(state, Sheet(0), caption, figure, self.layout)

    def _arguments_for(self, state: dict[str, Any]) -> dict[str, Any]:
        """The state, with the reader's own object in place of each drop-down's label."""
        arguments = dict(state)
        for control in self.controls:
            if isinstance(control, _ObjectChoice):
                arguments[control.name] = control.objects[state[control.name]]
        return arguments
