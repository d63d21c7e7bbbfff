"""A digest of what a matplotlib figure shows. nbval ignores pixels, but it compares this."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.ticker import LogLocator, MaxNLocator

from cellbycell.display.svg import digest
from cellbycell.language import tr

# An artist's data and look, by the names of its getters. Layout is left out: it follows from these.
_DATA = ("xydata", "offsets", "array", "sizes", "paths", "xy", "width", "height", "center", "text")
_STROKE = ("color", "facecolor", "edgecolor", "linewidth", "linestyle", "drawstyle", "marker")
_OTHER = ("markersize", "fontsize", "alpha", "visible", "path", "hatch")


def find_title(figure: Figure) -> str:
    """What the figure says of itself, on one line, for a screen reader."""
    titles = [figure.get_suptitle()]
    for axes in figure.axes:
        titles += [axes.get_title("left"), axes.get_title("center")]
    joined = ". ".join(title for title in titles if title)
    return " ".join(joined.split()) or tr("A plot")


def _normalise(value: Any) -> object:
    """The value as text or lists of text. Fractions are cut to 9 digits, as machines differ."""
    if isinstance(value, Path):
        value = value.vertices
    if isinstance(value, np.ndarray):
        return [_normalise(item) for item in value.ravel()]
    if isinstance(value, list | tuple):
        return [_normalise(item) for item in value]
    if not isinstance(value, float):
        return str(value)
    # Adding 0.0 turns −0.0 into 0.0.
    if value.is_integer():
        return f"{value + 0.0:.0f}"
    without_noise = round(value, 12)  # or 1e-17, where 0 was meant, would keep nine digits
    return f"{without_noise + 0.0:.9g}"


def _describe_artist(artist: Artist) -> list[object]:
    getters = [getattr(artist, f"get_{name}", None) for name in (*_DATA, *_STROKE, *_OTHER)]
    return [_normalise(getter()) for getter in getters if getter]


def _describe_axes(axes: Axes) -> Iterator[object]:
    texts = [*axes.texts, axes.xaxis.label, axes.yaxis.label]
    if legend := axes.get_legend():
        texts += legend.texts
    for artist in *axes.lines, *axes.patches, *axes.collections, *axes.images, *texts:
        yield _describe_artist(artist)
    for text in axes.texts:
        annotated_point = getattr(text, "xy", ())
        yield _normalise([text.get_position(), annotated_point])
    for axis in axes.xaxis, axes.yaxis:
        # Automatic ticks depend on the room that a font leaves, which differs between machines.
        if not isinstance(axis.get_major_locator(), MaxNLocator | LogLocator):
            yield from (tick.get_text() for tick in axis.get_ticklabels())
    yield axes.get_xscale()
    yield axes.get_yscale()
    yield _normalise([axes.get_xlim(), axes.get_ylim()])


def fingerprint_figure(figure: Figure) -> str:
    facts = [_normalise(figure.get_size_inches()), find_title(figure)]
    for axes in figure.axes:
        facts += _describe_axes(axes)
    return digest(repr(facts))
