"""Markdown, mathematics and code as HTML that needs no script."""

import re
from collections.abc import Callable, Mapping, Sequence
from html import escape, unescape
from itertools import pairwise
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cellbycell.web.delimiters import Formula, find_formulas
from cellbycell.web.formulas import Macros, typeset

Cell = Mapping[str, Any]

# While Markdown is read, each formula is replaced by a plain word that holds its number. The last
# letter ends the number, since the text after a formula may start with a digit.
_STAND_IN = "cellbycellformula{}z"
_STAND_INS = re.compile(_STAND_IN.format(r"(\d+)"))
_TAG_OR_CODE = re.compile(r"(<pre\b.*?</pre>|<code\b.*?</code>|<[^>]*>)", re.DOTALL)
# Pygments marks names, built-ins, operators, punctuation and spaces, which page/code.css does not
# colour. Their tags would add about 60 kB to a chapter's page.
_UNCOLOURED_SPAN = re.compile(r'<span class="(?:n|nb|nn|o|p|w)">([^<]*)</span>')
# The spaces that start a line of code, and the tag that Pygments may have opened before them.
_INDENTATION = re.compile(r"^(<span[^>]*>)?( +)")
_PUNCTUATION_AFTER_FORMULA = re.compile(r"(</math></span>)([,.;:?)]+)")


def _highlight(code: str) -> str:
    # Imported here, so that the page's first formula does not wait for Pygments.
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    html = highlight(code, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True))
    return _UNCOLOURED_SPAN.sub(r"\1", html)


def render_code(code: str, language: str = "python") -> str:
    """A block of code. A line too long for the screen wraps to beyond its own indentation."""
    html = _highlight(code) if language == "python" else escape(code, quote=False)
    lines = []
    for plain, line in zip(code.rstrip("\n").split("\n"), html.split("\n")):
        indent = len(plain) - len(plain.lstrip(" "))
        marked = _INDENTATION.sub(r'\1<span class="indent">\2</span>', line)
        style = f' style="--indent:{indent}"' if indent else ""
        lines.append(f"<span{style}>{marked}\n</span>")
    return f'<pre class="code"><code>{"".join(lines)}</code></pre>\n'


def _render_fence(renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    return render_code(tokens[index].content, tokens[index].info)


_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_MARKDOWN.add_render_rule("fence", _render_fence)
_MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="wide"><table>')
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")


def _replace_formulas(
    text: str,
    formulas: Sequence[Formula],
    replace: Callable[[Formula], str],
    convert_rest: Callable[[str], str] = str,
) -> str:
    """The text with `replace` applied to each formula, and `convert_rest` to what lies between."""
    parts = []
    position = 0
    for formula in formulas:
        parts += [convert_rest(text[position : formula.start]), replace(formula)]
        position = formula.end
    return "".join([*parts, convert_rest(text[position:])])


class _Document:
    """Markdown with its formulas set aside, so that no *, _ or | in one is taken for markup."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._formulas: list[Formula] = []
        found = list(find_formulas(source, markdown=True))
        text = _replace_formulas(source, found, self._set_aside)
        self.tokens = _MARKDOWN.parse(text)

    def _set_aside(self, formula: Formula) -> str:
        self._formulas.append(formula)
        return _STAND_IN.format(len(self._formulas) - 1)

    def restore_source(self, text: str, convert: Callable[[str], str] = str) -> str:
        """The text with each formula as it was written."""

        def restore(stand_in: re.Match[str]) -> str:
            formula = self._formulas[int(stand_in[1])]
            return convert(self._source[formula.start : formula.end])

        return _STAND_INS.sub(restore, text)

    def _typeset(self, formula: Formula, macros: Macros) -> str:
        tex = formula.tex
        _, _, start_of_line = self._source[: formula.start].rpartition("\n")
        if start_of_line.lstrip().startswith(">"):  # a quotation's ">" marks are not TeX
            tex = re.sub(r"\n[ \t>]*", "\n", tex)
        return typeset(tex, formula.block, macros)

    def render(self, macros: Macros) -> str:
        def typeset_stand_in(stand_in: re.Match[str]) -> str:
            return self._typeset(self._formulas[int(stand_in[1])], macros)

        html = _MARKDOWN.renderer.render(self.tokens, _MARKDOWN.options, {})
        parts = []
        for part in _TAG_OR_CODE.split(html):
            if part.startswith("<"):  # a tag or a piece of code, where nothing is typeset
                parts.append(self.restore_source(part, escape))
            else:
                text = part.replace(r"\$", "$")  # what Markdown leaves of a plain dollar sign
                parts.append(_STAND_INS.sub(typeset_stand_in, text))
        # Move a comma into the formula before it, or a browser might break the line between them.
        return _PUNCTUATION_AFTER_FORMULA.sub(r"<mtext>\2</mtext>\1", "".join(parts))


def _make_anchor(heading: Token, taken: set[str]) -> str:
    """An id from the heading's words, such as `2-the-sample` for "2. The sample"."""
    children = heading.children or []
    words = "".join(child.content for child in children if child.type in ("text", "code_inline"))
    words = _STAND_INS.sub("", words).strip().lower()
    anchor = plain = re.sub(r"[^\w-]", "", words.replace(" ", "-"))
    repeats = 0
    while anchor in taken:
        repeats += 1
        anchor = f"{plain}-{repeats}"
    return anchor


def _name_headings(tokens: Sequence[Token]) -> None:
    taken: set[str] = set()
    for token, content in pairwise(tokens):
        if token.type == "heading_open" and token.tag in ("h1", "h2", "h3"):
            anchor = _make_anchor(content, taken)
            token.attrSet("id", anchor)
            taken.add(anchor)


def _add_other_anchors(heading: Token, content: Token, cell: Cell, by_id: bool) -> None:
    """Anchor a cell's opening heading by its words, the cell's id, and each tag `anchor:ID`.

    An element has one id, so the others go on empty spans at the start of the heading's content.
    """
    from_words = str(heading.attrGet("id"))
    tags = cell.get("metadata", {}).get("tags", ())
    from_tags = [tag.removeprefix("anchor:") for tag in tags if tag.startswith("anchor:")]
    main = cell["id"] if by_id else from_words
    heading.attrSet("id", main)
    others = {from_words, cell.get("id", ""), *from_tags} - {main, ""}
    marks = "".join(f'<span id="{escape(name)}"></span>' for name in sorted(others))
    content.children = [Token("html_inline", "", 0, content=marks), *(content.children or ())]


def _parse_cell(cell: Cell, by_id: bool) -> _Document:
    document = _Document(cell["source"])
    tokens = document.tokens
    _name_headings(tokens)
    opens_with_heading = tokens and tokens[0].attrGet("id")
    if opens_with_heading:
        heading, content = tokens[:2]
        _add_other_anchors(heading, content, cell, by_id)
    return document


def render_cell(cell: Cell, by_id: bool = False, macros: Macros | None = None) -> str:
    """A Markdown cell. With `by_id`, its opening heading's main anchor is the cell's id."""
    return _parse_cell(cell, by_id).render({} if macros is None else macros)


def render_markdown(text: str, macros: Macros | None = None) -> str:
    return render_cell({"source": text}, macros=macros)


def render_latex(text: str, macros: Macros | None = None) -> str:
    """An output of type text/latex, which is plain text with formulas in it, or one formula."""
    text = text.strip()
    formulas = list(find_formulas(text, markdown=False))
    if len(formulas) == 1 and (formulas[0].start, formulas[0].end) == (0, len(text)):
        return typeset(formulas[0].tex, block=True, macros=macros)
    html = _replace_formulas(
        text, formulas, lambda formula: typeset(formula.tex, formula.block, macros), escape
    )
    return f"<p>{html}</p>"


def typeset_in_html(html: str, macros: Macros | None = None) -> str:
    """An output of type text/html, with the formulas in its text typeset."""
    if "mathjax_ignore" in html:  # as pandas marks a table whose dollar signs are only that
        return html
    # Look for formulas in a copy whose attributes are spaces, since a $ in one starts no formula.
    # The copy has the same length, so a formula's place in it is also its place in the HTML.
    text = re.sub(r"(<\w+)(\s[^>]*)", lambda tag: tag[1] + " " * len(tag[2]), html)
    formulas = list(find_formulas(text, markdown=False))
    return _replace_formulas(
        html, formulas, lambda formula: typeset(unescape(formula.tex), formula.block, macros)
    )


def find_headings(notebook: Mapping[str, Any], by_id: bool, tag: str) -> list[tuple[str, str]]:
    """The (id, text) of each heading with this tag, such as "h2"."""
    headings = []
    for cell in notebook["cells"]:
        if cell["cell_type"] != "markdown":
            continue
        document = _parse_cell(cell, by_id)
        for token, content in pairwise(document.tokens):
            if token.type == "heading_open" and token.tag == tag:
                headings.append(
                    (str(token.attrGet("id")), document.restore_source(content.content))
                )
    return headings
