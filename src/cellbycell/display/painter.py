"""The painter for slides and stored notebooks: a sheet as an ordinary matplotlib figure."""

from functools import cache

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Circle, Patch, Polygon, Rectangle

from cellbycell.display.hangul import advise_on_fonts, find_hangul_fonts
from cellbycell.display.palette import CLEAR, THEMES, Colour
from cellbycell.display.sheet import BASELINE, DASHES, Label, Mark, Panel, Shape, Sheet, Tiles

PIXELS_PER_INCH = 100  # of a sheet, and of a plot on the screen
POINTS_PER_PIXEL = 72 / PIXELS_PER_INCH
SHARP_DPI = 2 * PIXELS_PER_INCH  # enough for a screen with two dots to a pixel
_ALIGNMENTS = {"left": "left", "centre": "center", "right": "right"}


@cache
def to_rgba(colour: Colour) -> tuple[float, float, float, float]:
    """The colour in the light theme, mixed with white paper."""
    if colour == CLEAR:
        return 0, 0, 0, 0
    pure = to_rgb(THEMES[colour.role].light)
    red, green, blue = (1 - colour.strength * (1 - part) for part in pure)
    return red, green, blue, 1


def make_font(pixels: float, bold: bool = False) -> FontProperties:
    return FontProperties(
        family=["DejaVu Sans", *find_hangul_fonts()],
        size=pixels * POINTS_PER_PIXEL,
        weight="bold" if bold else "normal",
    )


def _make_outline(shape: Shape) -> Patch:
    if shape.kind == "box":
        corner, (width, height) = shape.points
        return Rectangle(corner, width, height)
    if shape.kind == "dot":
        centre, (radius, _) = shape.points
        return Circle(centre, radius)
    return Polygon(shape.points, closed=shape.kind == "polygon")


def _make_patches(shape: Shape) -> list[Patch]:
    style = shape.style
    if shape.kind == "spots":
        colour = to_rgba(style.edge)
        return [Circle(at, style.width / 2, facecolor=colour, linewidth=0) for at in shape.points]
    if not shape.points:
        return []
    patch = _make_outline(shape)
    patch.set(
        facecolor=to_rgba(style.fill),
        edgecolor=to_rgba(style.edge),
        linewidth=style.width * POINTS_PER_PIXEL,
        linestyle=(0, DASHES) if style.dashed else "solid",
        capstyle="round",
        joinstyle="round",
        snap=False,
    )
    return [patch]


def _paint_label(axes: Axes, label: Label) -> Artist:
    x, y = label.at
    font = label.style
    return axes.text(
        x,
        y + BASELINE * font.size,
        label.text,
        color=to_rgba(font.colour),
        fontproperties=make_font(font.size, font.bold),
        horizontalalignment=_ALIGNMENTS[font.align],
        parse_math=False,
    )


def _paint_tiles(axes: Axes, tiles: Tiles) -> Artist:
    left, top = tiles.at
    right = left + tiles.cell * len(tiles.rows[0])
    bottom = top + tiles.cell * len(tiles.rows)
    colours = [[to_rgba(colour) for colour in row] for row in tiles.rows]
    return axes.imshow(colours, extent=(left, right, bottom, top), interpolation="nearest")


def _paint_mark(axes: Axes, mark: Mark) -> list[Artist]:
    if isinstance(mark, Label):
        return [_paint_label(axes, mark)]
    if isinstance(mark, Tiles):
        return [_paint_tiles(axes, mark)]
    return [axes.add_artist(patch) for patch in _make_patches(mark)]


def _paint_panel(axes: Axes, panel: Panel) -> None:
    for layer, mark in enumerate(panel.marks):
        for artist in _paint_mark(axes, mark):
            artist.set_zorder(layer)
    axes.set(xlim=(0, panel.width), ylim=(panel.height, 0))
    axes.set_axis_off()


def make_figure(width: float, height: float) -> Figure:
    """A blank figure of so many pixels, in which nothing is moved once it is placed."""
    inches = width / PIXELS_PER_INCH, height / PIXELS_PER_INCH
    figure = Figure(inches, dpi=SHARP_DPI, facecolor="white")
    figure.set_layout_engine("none")
    return figure


def paint_sheet(sheet: Sheet) -> Figure:
    """The sheet in the light theme, with one `Axes` for each panel."""
    (width, height), corners = sheet.arrange()
    figure = make_figure(width, height)
    for (left, top), panel in corners:
        bottom = height - top - panel.height  # matplotlib measures from the bottom
        place = left / width, bottom / height, panel.width / width, panel.height / height
        _paint_panel(figure.add_axes(place), panel)
    advise_on_fonts(figure)
    return figure
