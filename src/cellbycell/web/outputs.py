"""A cell's stored outputs, as HTML."""

import json
from collections.abc import Mapping
from html import escape
from typing import Any

from nbformat import NotebookNode

from cellbycell.display import frames
from cellbycell.display.bundle import OWN, WIDGET_VIEW
from cellbycell.language import tr
from cellbycell.web.formulas import Macros
from cellbycell.web.prose import render_latex, render_markdown, typeset_in_html
from cellbycell.web.site import Site


def render_data(data: object) -> str:
    """An element that holds data for the page's script."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    safe_text = text.replace("<", "\\u003c")  # a "</script>" in it would end the element
    return f'<script type="application/json">{safe_text}</script>'


def render_note(text: str) -> str:
    return f'<p class="note">{escape(text)}</p>'


def render_output(output: NotebookNode, site: Site, macros: Macros) -> str:
    if output.output_type == "error":
        return _render_text(f"{output.ename}: {output.evalue}")
    if output.output_type == "stream":
        return _render_text(output.text)
    data = output.data
    if frames.MIME in data:
        return _render_board(data[frames.MIME])
    if OWN in output.metadata:  # the checker's progress line, which means nothing on a page
        return ""
    if WIDGET_VIEW in data:
        return render_note(tr("A widget stands here in the notebook. It needs Jupyter."))
    return _render_bundle(output, site, macros)


def _render_bundle(output: NotebookNode, site: Site, macros: Macros) -> str:
    """Jupyter stores a value in several forms. Render the richest that a page can show."""
    data = output.data
    if "text/markdown" in data:
        return site.relink(render_markdown(data["text/markdown"], macros))
    if "text/html" in data:
        html = site.relink(typeset_in_html(data["text/html"], macros))
        return f'<div class="wide">{html}</div>'
    if "text/latex" in data:
        return render_latex(data["text/latex"], macros)
    if address := site.store_picture(data):
        return _render_picture(address, output.metadata.get("image/png", {}))
    return _render_text(data.get("text/plain", ""))


def _render_text(text: str) -> str:
    return f'<pre class="output">{escape(text.rstrip())}</pre>'


def _render_picture(address: str, metadata: Mapping[str, Any]) -> str:
    width = f' width="{int(metadata["width"])}"' if "width" in metadata else ""
    description = metadata.get("alt", tr("A picture made by the code above"))
    return f'<figure><img class="plot" src="{address}"{width} alt="{escape(description)}"></figure>'


def _render_board(board: Mapping[str, Any]) -> str:
    """The opening picture, which needs no script, and the data from which the script goes on."""
    screen = dict(board["screen"])
    panels = "".join(screen.pop("panels", ()))  # the script reads them back from the page
    title = escape(board["title"])
    picture = f'<div class="cellbycell-picture" role="img" aria-label="{title}">{panels}</div>'
    caption = f'<p class="cellbycell-caption">{escape(screen["caption"])}</p>'
    data = render_data({**board, "screen": screen}) if screen["controls"] else ""
    return f'<figure><div class="cellbycell-board">{picture}{caption}</div>{data}</figure>'
