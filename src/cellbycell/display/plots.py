"""Explorers that draw with plain matplotlib, and what nbval compares of any figure."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar
from unittest.mock import patch

import matplotlib.pyplot as plt
import numpy as np
from matplotlib import rcParams
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator

from cellbycell.display.controls import Choice, Control, Slider
from cellbycell.display.explorer import Explorer, View
from cellbycell.display.painter import PIXELS_PER_INCH, check_hangul, fallback_fonts, png
from cellbycell.display.sheet import Sheet
from cellbycell.display.svg import digest
from cellbycell.errors import InputError
from cellbycell.language import tr

# An artist's data and look, by the names of its getters. Layout is left out: it follows from these.
_PROPERTIES = (
    *("xydata", "offsets", "array", "sizes", "paths", "xy", "width", "height", "center", "text"),
    *("color", "facecolor", "edgecolor", "linewidth", "linestyle", "drawstyle", "marker"),
    *("markersize", "fontsize", "alpha", "visible", "path", "hatch"),
)


def _plain(value: Any) -> object:
    """The value with its fractions cut to 9 digits, past which machines differ."""
    value = getattr(value, "vertices", value)
    if isinstance(value, np.ndarray | list | tuple):
        return [_plain(item) for item in (value.ravel() if hasattr(value, "ravel") else value)]
    if isinstance(value, float):
        return f"{value + 0.0:.0f}" if value.is_integer() else f"{round(value, 12) + 0.0:.9g}"
    return str(value)


def figure_fingerprint(figure: Figure) -> str:
    facts: list[object] = [_plain(figure.get_size_inches()), figure_title(figure)]
    for axes in figure.axes:
        legend = axes.get_legend()
        texts = [*axes.texts, axes.xaxis.label, axes.yaxis.label, *(legend.texts if legend else ())]
        for artist in *axes.lines, *axes.patches, *axes.collections, *axes.images, *texts:
            getters = (getattr(artist, f"get_{name}", None) for name in _PROPERTIES)
            facts.append([_plain(getter()) for getter in getters if getter])
        facts += [_plain([text.get_position(), getattr(text, "xy", ())]) for text in axes.texts]
        for axis in axes.xaxis, axes.yaxis:  # automatic ticks depend on the room that a font leaves
            if not isinstance(axis.get_major_locator(), MaxNLocator | LogLocator):
                facts += [tick.get_text() for tick in axis.get_ticklabels()]
        facts += [axes.get_xscale(), axes.get_yscale(), _plain([axes.get_xlim(), axes.get_ylim()])]
    return digest(repr(facts))


def figure_title(figure: Figure) -> str:
    """What the figure says of itself, for a screen reader."""
    titles = [figure.get_suptitle()]
    titles += [axes.get_title(side) for axes in figure.axes for side in ("left", "center")]
    return " ".join(". ".join(filter(None, titles)).split()) or tr("A plot")


def _describe(figure: Figure) -> tuple[dict[str, str], dict[str, Any]]:
    """The text and the metadata that go into a notebook with an ordinary figure's pixels."""
    check_hangul(figure)
    title, width = figure_title(figure), round(figure.get_figwidth() * PIXELS_PER_INCH)
    text = f"{title} [drawing {figure_fingerprint(figure)}]"
    return {"text/plain": text}, {"image/png": {"width": width, "alt": title}}


def _allow_hangul() -> None:
    """After the reader's fonts come those that have Hangul."""
    rcParams["font.family"] = list(dict.fromkeys([*rcParams["font.family"], *fallback_fonts()]))


def register(shell: Any) -> None:
    """Describe the notebook's own figures, and let them show Hangul."""
    shell.display_formatter.mimebundle_formatter.for_type(Figure, _describe)
    _allow_hangul()


@dataclass(frozen=True)
class _PlotView(View):
    drawn: Figure

    def panels(self) -> list[str]:
        width, height = (round(inches * PIXELS_PER_INCH) for inches in self.drawn.get_size_inches())
        source = f"data:image/png;base64,{b64encode(png(self.drawn)).decode()}"
        least = f"min-width:{0.73 * width:.0f}px"  # it scrolls before 10-point text is under 10 px
        return [f'<img alt="" width="{width}" height="{height}" style="{least}" src="{source}">']

    def figure(self) -> Figure:
        return self.drawn

    def fingerprint(self) -> str:
        return figure_fingerprint(self.drawn)


@dataclass(frozen=True, kw_only=True)
class _Values(Choice):
    things: Mapping[str, Any]  # the reader's value that each option stands for

    def meant(self, value: Any) -> Any:
        return next((key for key, v in self.things.items() if np.array_equal(v, value)), value)


def control(name: str, values: Iterable[Any]) -> Control:
    if isinstance(values, range) and values and max(abs(values[0]), abs(values[-1])) < 2**53:
        low, high = sorted((values[0], values[-1]))
        middle = values[len(values) // 2]
        return Slider(name=name, low=low, high=high, step=abs(values.step), start=middle)
    things: dict[str, Any] = {}
    if isinstance(values, Iterable) and not isinstance(values, str):
        for place, value in enumerate(islice(values, 1_001), 1):
            label = getattr(value, "__name__", str(value))
            things[f"{label} ({place})" if label in things else label] = value
    if not 1 <= len(things) <= 1_000:
        raise InputError(tr("{name} must be a range, or a list of 1 to 1,000 values", name=name))
    return _Values(name=name, options={label: label for label in things}, things=things)


@dataclass(frozen=True)
class Plot(Explorer):
    """An explorer whose `draw(ax, **values)` fills fresh axes, where another's fills a sheet."""

    draw: Callable[..., Any]
    most_frames: ClassVar[int] = 60

    def _drawn(self, state: dict[str, Any]) -> View:
        chosen = {c.name: c.things[state[c.name]] for c in self.controls if isinstance(c, _Values)}
        settings = ", ".join(f"{name} = {value}" for name, value in state.items())
        _allow_hangul()
        figure, before = Figure(), set(plt.get_fignums())
        try:
            # `plt.plot` and the like draw on this figure too, though pyplot does not own it.
            with patch.multiple(plt, gcf=lambda: figure, show=lambda *_, **__: None):
                said = self.draw(figure.add_subplot(), **{**state, **chosen})
        except Exception as error:
            if state == self.settled({}):  # the cell can show the traceback
                raise
            raise InputError(f"{settings}: {type(error).__name__}: {error}") from error
        finally:
            for number in (strays := set(plt.get_fignums()) - before):
                plt.close(number)
        if strays:
            raise InputError(tr("Draw on the ax that your function is given, not on a new figure."))
        check_hangul(figure)
        title = f"{figure_title(figure).rstrip('.')}{f' ({settings})' if settings else ''}."
        return _PlotView(state, Sheet(0), said if isinstance(said, str) else title, figure)
