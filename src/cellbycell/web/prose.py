"""Markdown, mathematics and code as HTML that needs no script."""

import re
from collections.abc import Mapping
from html import escape
from itertools import pairwise
from typing import Any

import pygments
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer, TextLexer

from cellbycell.web.formulas import mathematics


def listing(code: str, language: str = "python") -> str:
    """A block of code. A line too long for the screen wraps to beyond its own indentation."""
    lexer = PythonLexer if language == "python" else TextLexer
    body = pygments.highlight(code, lexer(stripnl=False), HtmlFormatter(nowrap=True))
    lines = []
    for plain, line in zip(code.rstrip("\n").split("\n"), body.split("\n")):
        indent = len(plain) - len(plain.lstrip(" "))
        line = re.sub(r"^(<span[^>]*>)?( +)", r'\1<span class="indent">\2</span>', line)
        lines.append(f'<span class="line" style="--indent:{indent}">{line}\n</span>')
    return f'<pre class="code"><code>{"".join(lines)}</code></pre>\n'


def _typeset(tex: str, options: Mapping[str, Any]) -> str:
    return mathematics(tex, options["display_mode"])


_MARKDOWN = (
    MarkdownIt("commonmark")
    .enable("table")
    .use(anchors_plugin, max_level=3)
    .use(dollarmath_plugin, allow_labels=False, renderer=_typeset, double_inline=True)
)
_MARKDOWN.add_render_rule("fence", lambda _, t, i, *__: listing(t[i].content, t[i].info))
_MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="wide"><table>')
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")


def _parsed(cell: Mapping[str, Any], by_id: bool) -> list[Token]:
    """An opening heading answers to its words, to its cell's id, and to any tag `anchor:ID`."""
    tokens = _MARKDOWN.parse(cell["source"])
    if tokens and (worded := str(tokens[0].attrGet("id") or "")):
        tags = cell.get("metadata", {}).get("tags", ())
        names = {worded, cell.get("id", ""), *(tag[7:] for tag in tags if tag[:7] == "anchor:")}
        tokens[0].attrSet("id", first := cell["id"] if by_id else worded)
        marks = sorted(f'<span id="{escape(name)}"></span>' for name in names - {first, ""})
        mark = Token("html_inline", "", 0, content="".join(marks))
        tokens[1].children = [mark, *(tokens[1].children or ())]
    return tokens


def prose(cell: Mapping[str, Any], by_id: bool = False) -> str:
    html: str = _MARKDOWN.renderer.render(_parsed(cell, by_id), _MARKDOWN.options, {})
    # A browser would break the line between a formula and its comma.
    return re.sub(r"(</math></span>)([,.;:?)]+)", r"<mtext>\2</mtext>\1", html)


def headings(notebook: Mapping[str, Any], by_id: bool, tag: str) -> list[tuple[str, str]]:
    """The (id, text) of each heading with this tag."""
    return [
        (str(token.attrGet("id")), following.content)
        for cell in notebook["cells"]
        if cell["cell_type"] == "markdown"
        for token, following in pairwise(_parsed(cell, by_id))
        if token.type == "heading_open" and token.tag == tag
    ]


render_code, find_headings = listing, headings


def render_cell(cell: Mapping[str, Any], by_id: bool = False, macros: Any = None) -> str:
    return prose(cell, by_id)


def render_markdown(text: str, macros: Any = None) -> str:
    return prose({"source": text})


def render_latex(text: str, macros: Any = None) -> str:
    tex = text.strip().strip("$").removeprefix(r"\displaystyle")
    return f'<div class="math block">{mathematics(tex, block=True)}</div>'
