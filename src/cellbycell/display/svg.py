"""The painter for screens: a panel as SVG, whose colours the page's theme fills in."""

import json
from collections import defaultdict
from hashlib import sha256
from html import escape
from itertools import groupby
from pathlib import Path

from cellbycell.display.palette import CLEAR, THEMES, Colour
from cellbycell.display.sheet import (
    BASELINE,
    DASHES,
    Font,
    Label,
    Mark,
    Panel,
    Shape,
    Style,
    Tiles,
    Touch,
)

SMALLEST_TEXT = 10  # pixels on the screen; a panel scrolls before its text shrinks below this
_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
_TILES_CSS = "shape-rendering:crispEdges;stroke-linecap:butt"


def read_asset(name: str) -> str:
    """A script or style sheet that lies beside this file."""
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]


def colours(scope: str) -> str:
    """The CSS that defines the palette within `scope`."""
    variables = [f"--{role}:light-dark({light},{dark});" for role, (light, dark) in THEMES.items()]
    return scope + "{" + "".join(variables) + "}\n"


def style_sheet(scope: str = ".cellbycell-board") -> str:
    """The CSS that every board needs."""
    return colours(scope) + read_asset("board.css")


def _format(length: float) -> str:
    """A length to a tenth of a pixel, written the same on every machine."""
    # The nudge keeps a sine's last bit from deciding a digit. Adding 0.0 turns −0.0 into 0.0.
    return f"{round(length + 1e-6, 1) + 0.0:g}"


def _colour_css(colour: Colour) -> str:
    if colour == CLEAR:
        return "none"
    if colour.strength == 1:
        return f"var(--{colour.role})"
    return f"color-mix(in srgb,var(--{colour.role}) {colour.strength:.0%},var(--paper))"


def _font_css(font: Font) -> str:
    rules = [f"fill:{_colour_css(font.colour)}", f"font-size:{_format(font.size)}px"]
    if font.bold:
        rules.append("font-weight:700")
    rules.append(f"text-anchor:{_ANCHORS[font.align]}")
    return ";".join(rules)


def _shape_css(style: Style) -> str:
    rules = [
        f"fill:{_colour_css(style.fill)}",
        f"stroke:{_colour_css(style.edge)}",
        f"stroke-width:{_format(style.width)}",
    ]
    if style.dashed:
        dashes = [_format(length * style.width) for length in DASHES]
        rules.append(f"stroke-dasharray:{' '.join(dashes)}")
    return ";".join(rules)


def _style_css(style: Style | Font | None) -> str:
    if style is None:
        return _TILES_CSS
    return _font_css(style) if isinstance(style, Font) else _shape_css(style)


def _render_outline(shape: Shape) -> tuple[str, str]:
    """The shape's tag, and the attributes that place it."""
    points = [(_format(x), _format(y)) for x, y in shape.points]
    if shape.kind == "box":
        (x, y), (width, height) = points
        return "path", f'd="M{x} {y}h{width}v{height}H{x}z"'
    if shape.kind == "dot":
        (x, y), (radius, _) = points
        return "circle", f'cx="{x}" cy="{y}" r="{radius}"'
    if shape.kind == "spots":  # a line of no length shows its round ends
        moves = "".join(f"M{x} {y}h0" for x, y in points)
        return "path", f'd="{moves}"'
    tag = "polyline" if shape.kind == "line" else "polygon"
    corners = " ".join(f"{x},{y}" for x, y in points)
    return tag, f'points="{corners}"'


def _render_touch(touch: Touch) -> str:
    """The attribute from which board.js learns what a click or a drag sets."""
    gesture = "drag" if touch.drag else "click"
    action = json.dumps([dict(touch.sets), touch.across, touch.down], separators=(",", ":"))
    return f'data-{gesture}="{escape(action)}"'


def _render_shape(shape: Shape) -> str:
    tag, attributes = _render_outline(shape)
    if shape.touch is None:
        return f"<{tag} {attributes}/>"
    tooltip = f"<title>{escape(shape.touch.name)}</title>"
    return f"<{tag} {_render_touch(shape.touch)} {attributes}>{tooltip}</{tag}>"


def _render_tiles(tiles: Tiles) -> str:
    """One path for each colour. A run of equal squares is one stroke, as thick as its row."""
    strokes: dict[Colour, list[str]] = defaultdict(list)
    for row, colours_of_row in enumerate(tiles.rows):
        column = 0
        for colour, run in groupby(colours_of_row):
            length = len(list(run))
            strokes[colour].append(f"M{column} {row}.5h{length}")
            column += length
    paths = [
        f'<path style="stroke:{_colour_css(colour)}" d="{"".join(runs)}"/>'
        for colour, runs in strokes.items()
    ]
    left, top = tiles.at
    transform = f"translate({_format(left)} {_format(top)}) scale({tiles.cell:.3f})"
    return f'<g transform="{transform}">{"".join(paths)}</g>'


def _render_label(label: Label) -> str:
    x, y = label.at
    baseline = y + BASELINE * label.style.size
    return f'<text x="{_format(x)}" y="{_format(baseline)}">{escape(label.text)}</text>'


def _render_mark(mark: Mark) -> str:
    if isinstance(mark, Label):
        return _render_label(mark)
    if isinstance(mark, Tiles):
        return _render_tiles(mark)
    return _render_shape(mark)


def _least_width(panel: Panel) -> float:
    """How narrow the panel can be shown while all its text stays readable."""
    sizes = [mark.style.size for mark in panel.marks if isinstance(mark, Label)]
    width = panel.width * SMALLEST_TEXT / min(sizes) if sizes else 0
    return width + 0.1  # so that rounding cannot take it under


def render_panel(panel: Panel) -> str:
    groups = []
    for style, marks in groupby(panel.marks, lambda mark: mark.style):
        elements = "".join(map(_render_mark, marks))
        # Join each run of boxes into one path, which a browser lays out at once.
        elements = elements.replace('z"/><path d="', "z")
        groups.append(f'<g style="{_style_css(style)}">{elements}</g>')
    width = _format(panel.width)
    return (
        f'<svg viewBox="0 0 {width} {_format(panel.height)}" aria-hidden="true" '
        f'style="width:{width}px;min-width:{_format(_least_width(panel))}px">'
        f"{''.join(groups)}</svg>"
    )
