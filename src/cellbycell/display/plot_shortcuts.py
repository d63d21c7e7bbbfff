"""Changes to finished axes that keep their look, and make them quicker to draw as SVG."""

from copy import copy

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Tick, XAxis, YAxis
from matplotlib.collections import Collection, QuadMesh
from matplotlib.lines import Line2D

_MOST_SHAPES = 500  # past this, one bitmap is quicker to write and to show
_VERTICES_PER_SHAPE = 20  # so many corners of a line cost about as much as one separate shape
_LARGEST_PIXELATED_IMAGE = 100  # rows or columns; matplotlib smooths none so small either
_PARTS_OF_TICK = ("tick1line", "tick2line", "gridline", "label1", "label2")


def _copy_tick(tick: Tick) -> Tick:
    twin = copy(tick)
    for part in _PARTS_OF_TICK:
        setattr(twin, part, copy(getattr(tick, part)))
    return twin


def _supply_ticks(axes: Axes) -> None:
    """Make the ticks that are still missing, as shallow copies of the first.

    matplotlib would build each from nothing and then style it like the first, which is half the
    cost of a simple plot. Drawing sets only a tick's place and text, so the rest can be shared.
    """
    for axis in axes.xaxis, axes.yaxis:
        if type(axis) not in (XAxis, YAxis):  # a polar or 3D tick has more parts that move
            continue
        for ticks, places in (
            (axis.majorTicks, axis.get_majorticklocs()),
            (axis.minorTicks, axis.get_minorticklocs()),
        ):
            while len(ticks) < len(places):
                ticks.append(_copy_tick(ticks[0]))


def _count_shapes_of_line(line: Line2D) -> float:
    xs = np.asarray(line.get_xydata())[:, 0]
    if line.get_marker() not in ("None", "none", "", " "):
        return len(xs)
    if np.all(xs[:-1] <= xs[1:]):  # matplotlib thins such a line to a few corners for each pixel
        return 1
    return len(xs) / _VERTICES_PER_SHAPE


def _count_shapes(artist: Artist) -> float:
    """About how many separate shapes of SVG would cost as much as this artist."""
    if isinstance(artist, Line2D):
        return _count_shapes_of_line(artist)
    if isinstance(artist, QuadMesh):
        rows, columns, _ = artist.get_coordinates().shape  # type: ignore[union-attr]
        return float(rows * columns)
    if isinstance(artist, Collection):
        paths = artist.get_paths()
        vertices = sum(len(path) for path in paths)
        copies = len(artist.get_offsets())  # type: ignore[arg-type]
        return max(copies, len(paths), vertices / _VERTICES_PER_SHAPE)
    return 1


def _rasterise_if_crowded(axes: Axes) -> None:
    artists = [*axes.lines, *axes.collections, *axes.patches]
    if sum(map(_count_shapes, artists)) > _MOST_SHAPES:
        for artist in artists:
            artist.set_rasterized(True)


def _leave_enlarging_to_browser(axes: Axes) -> None:
    """With no interpolation, a small image is written as it is, and not enlarged first."""
    for image in axes.images:
        is_small = max(image.get_size()) <= _LARGEST_PIXELATED_IMAGE
        if is_small and image.get_interpolation() in ("auto", "antialiased", "nearest"):
            image.set_interpolation("none")


def _fix_empty_labels(axes: Axes) -> None:
    """matplotlib would measure every tick's label to find a place for an axis's empty label."""
    for axis in axes.xaxis, axes.yaxis:
        if type(axis) in (XAxis, YAxis) and not axis.get_label_text():
            axis.set_label_coords(0, 0)


def take_shortcuts(axes: Axes) -> None:
    _supply_ticks(axes)
    _fix_empty_labels(axes)
    _rasterise_if_crowded(axes)
    _leave_enlarging_to_browser(axes)
