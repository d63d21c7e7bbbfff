"""The painter for screens: a panel as SVG, whose colours the page's theme fills in."""

import json
from collections import defaultdict
from hashlib import sha256
from html import escape
from itertools import groupby
from pathlib import Path

from cellbycell.display.palette import CLEAR, THEMES, Colour
from cellbycell.display.sheet import BASELINE, DASHES, Font, Label, Mark, Panel, Shape, Style, Tiles

SMALLEST_TEXT = 10  # pixels on the screen; a panel scrolls before its text shrinks below this
_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}


def asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]


def colours(scope: str) -> str:
    """The CSS that defines the palette within `scope`."""
    roles = "".join(f"--{role}:light-dark({a},{b});" for role, (a, b) in THEMES.items())
    return f"{scope}{{{roles}}}\n"


def style_sheet(scope: str = ".cellbycell-board") -> str:
    """The CSS that every board needs."""
    return colours(scope) + asset("board.css")


def _n(value: float) -> str:
    # The nudge keeps a sine's last bit, which varies between machines, from deciding a digit.
    return f"{round(value + 1e-6, 1) + 0.0:g}"


def _paint(colour: Colour) -> str:
    if colour == CLEAR:
        return "none"
    if colour.strength == 1:
        return f"var(--{colour.role})"
    return f"color-mix(in srgb,var(--{colour.role}) {colour.strength:.0%},var(--paper))"


def _css(style: Style | Font | None) -> str:
    if style is None:
        return "shape-rendering:crispEdges;stroke-linecap:butt"
    if isinstance(style, Font):
        font = f"font-size:{_n(style.size)}px{';font-weight:700' * style.bold}"
        return f"fill:{_paint(style.colour)};{font};text-anchor:{_ANCHORS[style.align]}"
    css = f"fill:{_paint(style.fill)};stroke:{_paint(style.edge)};stroke-width:{_n(style.width)}"
    if style.dashed:
        css += ";stroke-dasharray:" + " ".join(_n(length * style.width) for length in DASHES)
    return css


def _shape(shape: Shape) -> str:
    points = ((_n(x), _n(y)) for x, y in shape.points)
    if shape.kind == "box":
        (x, y), (width, height) = points
        tag, form = "path", f'd="M{x} {y}h{width}v{height}H{x}z"'
    elif shape.kind == "dot":
        (x, y), (radius, _) = points
        tag, form = "circle", f'cx="{x}" cy="{y}" r="{radius}"'
    elif shape.kind == "spots":  # a line of no length shows its round ends
        steps = "".join(f"M{x} {y}h0" for x, y in points)
        tag, form = "path", f'd="{steps}"'
    else:
        tag = "polyline" if shape.kind == "line" else "polygon"
        form = f'points="{" ".join(map(",".join, points))}"'
    if touch := shape.touch:
        action = json.dumps([dict(touch.sets), touch.across, touch.down], separators=(",", ":"))
        form = f'data-{"drag" if touch.drag else "click"}="{escape(action)}" {form}'
        return f"<{tag} {form}><title>{escape(touch.name)}</title></{tag}>"
    return f"<{tag} {form}/>"


def _tiles(tiles: Tiles) -> str:
    """One path for each colour, in which a run of equal squares is one stroke."""
    runs: dict[Colour, list[str]] = defaultdict(list)
    for r, row in enumerate(tiles.rows):
        c = 0
        for colour, run in groupby(row):
            length = len(list(run))
            runs[colour].append(f"M{c} {r}.5h{length}")
            c += length
    paths = (f'<path style="stroke:{_paint(c)}" d="{"".join(d)}"/>' for c, d in runs.items())
    place = f"translate({_n(tiles.at[0])} {_n(tiles.at[1])}) scale({tiles.cell:.3f})"
    return f'<g transform="{place}">{"".join(paths)}</g>'


def _mark(mark: Mark) -> str:
    if isinstance(mark, Label):
        x, y = mark.at[0], mark.at[1] + BASELINE * mark.style.size
        return f'<text x="{_n(x)}" y="{_n(y)}">{escape(mark.text)}</text>'
    return _shape(mark) if isinstance(mark, Shape) else _tiles(mark)


def svg(panel: Panel) -> str:
    groups = "".join(
        f'<g style="{_css(style)}">{"".join(map(_mark, marks))}</g>'
        for style, marks in groupby(panel.marks, lambda mark: mark.style)
    ).replace('z"/><path d="', "z")  # a run of boxes is one path, which a browser lays out once
    smallest = min((m.style.size for m in panel.marks if isinstance(m, Label)), default=1e9)
    width, least = _n(panel.width), _n(panel.width * SMALLEST_TEXT / smallest + 0.1)
    return (
        f'<svg viewBox="0 0 {width} {_n(panel.height)}" aria-hidden="true" '
        f'style="width:{width}px;min-width:{least}px">{groups}</svg>'
    )
