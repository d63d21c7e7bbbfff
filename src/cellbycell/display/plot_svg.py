"""A matplotlib figure as SVG to stand inside a page, quickly enough to follow a slider."""

# matplotlib gives no types for its SVG backend.
# mypy: allow-untyped-calls

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import StringIO
from math import cos, radians, sin
from typing import Any, NamedTuple

from matplotlib import rc_context
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_mixed import MixedModeRenderer
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Bbox

from cellbycell.display.painter import POINTS_PER_PIXEL, SHARP_DPI
from cellbycell.display.svg import SMALLEST_TEXT

POINTS_PER_INCH = 72  # an SVG's lengths are in points
_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
# matplotlib's opening ends with a style rule for `*`, which would reach the whole page.
_OPENING = re.compile(r"\A.*?</style>\s*</defs>", re.DOTALL)


class Drawing(NamedTuple):
    content: str  # what goes between <svg> and </svg>
    text_boxes: list[Bbox]  # in points from the figure's top left corner
    smallest_font: float

    def wrap(self, area: Bbox) -> str:
        """The SVG element that shows this area. It scrolls before its text gets too small."""
        width = area.width / POINTS_PER_PIXEL
        readable_width = area.width * SMALLEST_TEXT / self.smallest_font
        least_width = min(width, readable_width + 1)  # so that rounding cannot take it under
        view_box = " ".join(f"{length:.1f}" for length in area.bounds)
        return (
            f'<svg class="cellbycell-plot" viewBox="{view_box}" aria-hidden="true" '
            f'style="width:{width:.0f}px;min-width:{least_width:.0f}px">{self.content}</svg>'
        )


@lru_cache(maxsize=4096)
def _measure_text(text: str, font: FontProperties, ismath: Any) -> tuple[float, float, float]:
    """Most labels are the same from one setting to the next, and measuring is slow."""
    return text_to_path.get_text_width_height_descent(text, font, ismath)


class _Renderer(RendererSVG):
    """matplotlib's own SVG writer, which also notes where each piece of text goes."""

    def __init__(self, width: float, height: float, file: StringIO) -> None:
        super().__init__(width, height, file, image_dpi=SHARP_DPI, metadata=_NO_METADATA)
        self.text_boxes: list[Bbox] = []
        self.smallest_font = float("inf")

    def open_group(self, s: str, gid: Any = None) -> None:
        """Write no groups: their ids would repeat within a page."""

    def close_group(self, s: str) -> None:
        """No group was opened."""

    def get_text_width_height_descent(
        self, s: str, prop: FontProperties, ismath: Any
    ) -> tuple[float, float, float]:
        return _measure_text(
            s, prop.copy(), ismath
        )  # a copy, since the cache's key must not change

    def draw_text(
        self,
        gc: Any,
        x: float,
        y: float,
        s: str,
        prop: FontProperties,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        self.smallest_font = min(self.smallest_font, prop.get_size())
        if gc.get_clip_rectangle() is None:  # clipped text cannot leave its axes
            self.text_boxes.append(_find_text_box(x, y, angle, _measure_text(s, prop, ismath)))
        if ismath:  # as outlines, since a browser lacks matplotlib's fonts for mathematics
            RendererBase.draw_text(self, gc, x, y, s, prop, angle, ismath, mtext)
        else:
            super().draw_text(gc, x, y, s, prop, angle, ismath, mtext)


def _find_text_box(x: float, y: float, degrees: float, size: tuple[float, float, float]) -> Bbox:
    """The upright box round a line of text whose baseline starts at (x, y)."""
    width, height, descent = size
    cosine, sine = cos(radians(degrees)), sin(radians(degrees))
    corners = [(along, up) for along in (0, width) for up in (-descent, height - descent)]
    xs = [x + along * cosine - up * sine for along, up in corners]
    ys = [y - along * sine - up * cosine for along, up in corners]
    return Bbox([[min(xs), min(ys)], [max(xs), max(ys)]])


@contextmanager
def _measuring_in_points(figure: Figure) -> Iterator[None]:
    dpi = figure.get_dpi()
    figure.set_dpi(POINTS_PER_INCH)
    try:
        yield
    finally:
        figure.set_dpi(dpi)


def draw_svg(figure: Figure, salt: str) -> Drawing:
    """Draw the figure as it is laid out. `salt` keeps its ids apart from other plots' ids."""
    width, height = figure.get_size_inches()
    file = StringIO()
    settings: Any = {"svg.fonttype": "none", "svg.image_inline": True, "svg.hashsalt": salt}
    with rc_context(settings), _measuring_in_points(figure), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # the browser has its own fonts
        renderer = _Renderer(width * POINTS_PER_INCH, height * POINTS_PER_INCH, file)
        with_bitmaps: Any = MixedModeRenderer(figure, width, height, SHARP_DPI, renderer)
        figure.draw(with_bitmaps)
        renderer.finalize()
    content = _OPENING.sub("", file.getvalue(), count=1).strip().removesuffix("</svg>")
    return Drawing(content, renderer.text_boxes, renderer.smallest_font)
