"""The painter for slides and stored notebooks: a sheet as an ordinary matplotlib figure."""

import logging
import re
import sys
import warnings
from contextlib import suppress
from functools import cache
from io import BytesIO

from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import findSystemFonts, fontManager
from matplotlib.patches import Circle, Patch, Polygon, Rectangle
from matplotlib.text import Text
from PIL import Image

from cellbycell.display.palette import CLEAR, THEMES, Colour
from cellbycell.display.sheet import BASELINE, DASHES, Label, Panel, Shape, Sheet, Tiles
from cellbycell.language import tr

PIXELS_PER_INCH = 100  # of the sheet
_POINTS = 72 / PIXELS_PER_INCH
# matplotlib's own font has no Hangul.
_KOREAN = (
    *("Malgun Gothic", "Apple SD Gothic Neo", "AppleGothic", "NanumGothic"),
    *("Noto Sans CJK KR", "Noto Sans CJK JP", "Noto Sans KR"),
)
# Some of those have no bold of exactly the weight asked for, and matplotlib says so every time.
logging.getLogger("matplotlib.font_manager").addFilter(
    lambda record: not any(f"for {name}," in record.getMessage() for name in _KOREAN)
)
warnings.filterwarnings("ignore", r"Glyph \d+ .*HANGUL")  # `check_hangul` says it once


@cache
def fallback_fonts() -> list[str]:
    """Those of the usual fonts with Hangul that this machine has."""
    if set(_KOREAN).isdisjoint(fontManager.get_font_names()):
        # matplotlib lists the fonts once for all, and misses any that is installed later.
        for path in set(findSystemFonts()) - {font.fname for font in fontManager.ttflist}:
            with suppress(OSError, RuntimeError, ValueError):
                fontManager.addfont(path)
    return [name for name in _KOREAN if name in fontManager.get_font_names()]


@cache
def _advise_once() -> None:
    advice = tr("To see Hangul in plots, install NanumGothic (fonts-nanum) and restart Python.")
    print(advice, file=sys.stderr)


def check_hangul(figure: Figure) -> None:
    """Say what to install, if the figure has Hangul and the machine has no usual font for it."""
    texts = () if fallback_fonts() else figure.findobj(Text)
    if any(re.search("[가-힣]", text.get_text()) for text in texts):
        _advise_once()


@cache
def _rgba(colour: Colour) -> tuple[float, float, float, float]:
    if colour == CLEAR:
        return 0, 0, 0, 0
    r, g, b = (1 - colour.strength * (1 - part) for part in to_rgb(THEMES[colour.role][0]))
    return r, g, b, 1


def _patches(shape: Shape) -> list[Patch]:
    (fill, edge, width, dashed), points = shape.style, shape.points
    if shape.kind == "spots":
        return [Circle(at, width / 2, facecolor=_rgba(edge), linewidth=0) for at in points]
    if shape.kind == "box":
        patch: Patch = Rectangle(points[0], *points[1])
    elif shape.kind == "dot":
        patch = Circle(points[0], points[1][0])
    else:
        patch = Polygon(points, closed=shape.kind == "polygon")
    patch.set(facecolor=_rgba(fill), edgecolor=_rgba(edge), linewidth=width * _POINTS, snap=False)
    if dashed:
        patch.set_linestyle((0, DASHES))
    return [patch]


def _paint(axes: Axes, panel: Panel) -> None:
    fonts = ["DejaVu Sans", *fallback_fonts()]
    for layer, mark in enumerate(panel.marks):
        if isinstance(mark, Label):
            size, colour, align, bold = mark.style
            x, y = mark.at[0], mark.at[1] + BASELINE * size
            label = axes.text(x, y, mark.text, size=size * _POINTS, color=_rgba(colour))
            label.set(family=fonts, weight="bold" if bold else "normal", parse_math=False)
            label.set(ha=align.replace("centre", "center"), zorder=layer)
        elif isinstance(mark, Tiles):
            (x, y), cell, rows, _ = mark
            extent = x, x + cell * len(rows[0]), y + cell * len(rows), y
            colours = [[_rgba(colour) for colour in row] for row in rows]
            axes.imshow(colours, extent=extent, interpolation="nearest", zorder=layer)
        else:
            for patch in _patches(mark):
                axes.add_artist(patch).set(capstyle="round", joinstyle="round", zorder=layer)
    axes.set(xlim=(0, panel.width), ylim=(panel.height, 0))
    axes.set_axis_off()


def painted(sheet: Sheet) -> Figure:
    """The sheet in the light theme, with one `Axes` for each panel."""
    (width, height), corners = sheet.placed()
    inches = width / PIXELS_PER_INCH, height / PIXELS_PER_INCH
    figure = Figure(inches, dpi=2 * PIXELS_PER_INCH, facecolor="white")
    figure.set_layout_engine("none")
    for (x, y), panel in corners:
        bottom = 1 - (y + panel.height) / height
        place = x / width, bottom, panel.width / width, panel.height / height
        _paint(figure.add_axes(place), panel)
    check_hangul(figure)
    return figure


def png(*figures: Figure) -> bytes:
    """The figures one under another at double resolution, in 256 colours to save space."""
    images = []
    for figure in figures:
        file = BytesIO()
        with warnings.catch_warnings():  # a letter that no font has is drawn as a box
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            figure.savefig(file, dpi=2 * PIXELS_PER_INCH, pil_kwargs={"compress_level": 0})
        images.append(Image.open(file))
    size = max(image.width for image in images), sum(image.height for image in images)
    whole, y, file = Image.new("RGB", size, "white"), 0, BytesIO()
    for image in images:
        whole.paste(image, ((whole.width - image.width) // 2, y))
        y += image.height
    whole.quantize(256, Image.Quantize.MAXCOVERAGE).save(file, "PNG")
    return file.getvalue()
