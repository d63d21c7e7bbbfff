"""Where the axes of an `explore` plot stand, and how much of the figure is shown.

Laying a figure out takes longer than drawing it. So a plot keeps its margins from one setting
to the next, and is laid out again only when a label would be cut. The margins then grow.
"""

import warnings
from typing import NamedTuple

from matplotlib.figure import Figure
from matplotlib.layout_engine import TightLayoutEngine
from matplotlib.transforms import Bbox

from cellbycell.display.plot_shortcuts import take_shortcuts
from cellbycell.display.plot_svg import POINTS_PER_INCH, Drawing, draw_svg

_PADDING = 0.5  # between the labels and the figure's edge, in font sizes
_ROOM_ROUND_TEXT = 3  # points, where the figure has to be widened
# One setting with a huge label must not leave the axes small for good. So a layout is kept for
# later settings only if its axes have at least this part of the room that the first layout gave.
_LEAST_ROOM_KEPT = 0.7
_WHOLE_GRID = (1, 1, 0, 0)  # a subplot's geometry: 1 row, 1 column, from cell 0 to cell 0


class _Fit(NamedTuple):
    size: tuple[float, float]  # of the figure, in inches
    axes: Bbox  # in fractions of the figure
    area: Bbox  # what is shown, in points: the figure, and any label that is too long for it

    @property
    def room(self) -> float:
        """How large the axes look. It is only for comparing layouts of one figure size."""
        return self.axes.width * self.axes.height / (self.area.width * self.area.height)


def _size_of(figure: Figure) -> tuple[float, float]:
    return figure.get_figwidth(), figure.get_figheight()


def _has_one_frame(figure: Figure) -> bool:
    """Whether four margins say all about its layout: one `Axes`, or twins, and nothing else."""
    if figure.texts or figure.legends or figure.subfigs:
        return False
    places = {axes.get_subplotspec() for axes in figure.axes}
    if len(places) != 1 or not all(axes.get_in_layout() for axes in figure.axes):
        return False
    (place,) = places
    return place is not None and place.get_geometry() == _WHOLE_GRID


def _lay_out(figure: Figure) -> None:
    """Place the axes once, with the figure's own engine if it has one."""
    engine = figure.get_layout_engine() or TightLayoutEngine(pad=_PADDING)
    with warnings.catch_warnings():  # what does not fit is shown by `_find_area`
        warnings.simplefilter("ignore", UserWarning)
        engine.execute(figure)
    figure.set_layout_engine("none")


def _place_axes(figure: Figure, place: Bbox) -> None:
    # After a constrained engine, even "none" ignores `subplots_adjust`. After "tight" it does not.
    figure.set_layout_engine("tight")
    figure.set_layout_engine("none")
    figure.subplots_adjust(left=place.x0, bottom=place.y0, right=place.x1, top=place.y1)


def _find_area(figure: Figure, drawing: Drawing, at_least: Bbox | None = None) -> Bbox:
    """The figure, widened for any text that sticks out, but by no more than its own size."""
    width, height = figure.get_size_inches() * POINTS_PER_INCH
    whole = Bbox.from_bounds(0, 0, width, height)
    area = at_least or whole
    outside = [box for box in drawing.text_boxes if not _contains(area, box)]
    area = Bbox.union([area, *(box.padded(_ROOM_ROUND_TEXT) for box in outside)])
    return Bbox.intersection(area, whole.expanded(3, 3)) or whole


def _contains(area: Bbox, box: Bbox) -> bool:
    return area.contains(box.x0, box.y0) and area.contains(box.x1, box.y1)


class PlotLayout:
    """The layout that the settings of one plot share."""

    def __init__(self) -> None:
        self._fit: _Fit | None = None
        self._first_room = 0.0

    def render(self, figure: Figure, salt: str) -> str:
        """The figure as an SVG element, with no label cut."""
        for axes in figure.axes:
            take_shortcuts(axes)
        if not _has_one_frame(figure):
            _lay_out(figure)
            drawing = draw_svg(figure, salt)
            return drawing.wrap(_find_area(figure, drawing))

        if self._fit and self._fit.size != _size_of(figure):
            self._fit = None
        if self._fit:
            _place_axes(figure, self._fit.axes)
            drawing = draw_svg(figure, salt)
            if all(_contains(self._fit.area, box) for box in drawing.text_boxes):
                return drawing.wrap(self._fit.area)
        return self._render_with_new_margins(figure, salt)

    def _render_with_new_margins(self, figure: Figure, salt: str) -> str:
        """Lay the figure out afresh. No margin becomes narrower than it was."""
        earlier = self._fit
        figure.set_layout_engine(TightLayoutEngine(pad=_PADDING))
        _lay_out(figure)
        place = figure.axes[0].get_position(original=True)
        if earlier:
            place = Bbox.intersection(place, earlier.axes) or place
            _place_axes(figure, place)
        drawing = draw_svg(figure, salt)
        area = _find_area(figure, drawing, at_least=earlier.area if earlier else None)

        fit = _Fit(_size_of(figure), place, area)
        if not earlier:
            self._first_room = fit.room
        if fit.room >= _LEAST_ROOM_KEPT * self._first_room:
            self._fit = fit
        return drawing.wrap(area)
