"""A picture's caption as part of a matplotlib figure."""

import warnings

from matplotlib.figure import Figure
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Bbox, BboxTransformTo

from cellbycell.display.hangul import advise_on_fonts
from cellbycell.display.painter import (
    PIXELS_PER_INCH,
    POINTS_PER_PIXEL,
    make_figure,
    make_font,
    to_rgba,
)
from cellbycell.display.palette import INK, MUTED, Colour
from cellbycell.display.sheet import PANEL
from cellbycell.language import wrapped

# All in pixels.
_TEXT_SIZE = 13
_LINE_HEIGHT = 19
_MARGIN = 4
_NARROW_LETTER = 6  # its width, for a first guess at how many letters fit on a line


def _measure(line: str) -> float:
    with warnings.catch_warnings():  # a letter that no font has is measured as a box
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        width, _, _ = text_to_path.get_text_width_height_descent(line, make_font(_TEXT_SIZE), False)
    return width / POINTS_PER_PIXEL


def _wrap(text: str, width: float) -> list[str]:
    """Break the text into lines that fit, trying fewer letters to a line until they do."""
    room = width - 2 * _MARGIN
    letters = int(room / _NARROW_LETTER)
    while True:
        lines = wrapped(text, letters)
        if all(_measure(line) <= room for line in lines):
            return lines
        letters = int(0.95 * letters)


def _height_of(line_count: int) -> float:
    return line_count * _LINE_HEIGHT + 2 * _MARGIN


def _write_at_foot(figure: Figure, lines: list[tuple[str, Colour]]) -> None:
    from_pixels = Affine2D().scale(1 / PIXELS_PER_INCH) + figure.dpi_scale_trans
    for lines_below, (line, colour) in enumerate(reversed(lines)):
        baseline = 2 * _MARGIN + lines_below * _LINE_HEIGHT
        figure.text(
            _MARGIN,
            baseline,
            line,
            transform=from_pixels,
            color=to_rgba(colour),
            fontproperties=make_font(_TEXT_SIZE),
            parse_math=False,
        )
    advise_on_fonts(figure)


def paint_caption(caption: str, width: float, hint: str = "") -> Figure:
    """A figure of the caption alone, with a fainter hint under it."""
    lines = [(line, INK) for line in _wrap(caption, width)]
    lines += [(line, MUTED) for line in _wrap(hint, width)]
    figure = make_figure(width, _height_of(len(lines)))
    _write_at_foot(figure, lines)
    return figure


def add_caption(figure: Figure, caption: str) -> None:
    """Enlarge the figure, keeping what it holds at its size, and write the caption under that."""
    figure.draw_without_rendering()  # lays it out for the last time
    figure.set_layout_engine("none")
    width, height = figure.get_size_inches() * PIXELS_PER_INCH
    new_width = max(width, PANEL)
    lines = _wrap(caption, new_width)
    new_height = height + _height_of(len(lines))
    figure.set_size_inches(new_width / PIXELS_PER_INCH, new_height / PIXELS_PER_INCH)

    # Where the old figure lies in the new one, in fractions of the new one.
    left = (1 - width / new_width) / 2
    old_part = Bbox.from_extents(left, 1 - height / new_height, 1 - left, 1)
    into_old_part = BboxTransformTo(old_part)
    for axes in figure.axes:
        axes.set_position(axes.get_position(original=True).transformed(into_old_part))
    for text in figure.texts:
        text.set_transform(into_old_part + figure.transFigure)
    for legend in figure.legends:
        anchor = legend.get_bbox_to_anchor().transformed(figure.transFigure.inverted())
        legend.set_bbox_to_anchor(anchor.transformed(into_old_part))
    _write_at_foot(figure, [(line, INK) for line in lines])
