"""A whole page: its contents, its cells, and the way to the other pages."""

from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from nbformat import NotebookNode

from cellbycell.language import tr
from cellbycell.web import assets
from cellbycell.web.cells import cells_html
from cellbycell.web.outputs import Site, data_script
from cellbycell.web.prose import headings

START = "index.html"
DOWNLOADS = "download"
_OWN_NAMES = {"en": "English", "ko": "한국어"}


def file_names(notebooks: Sequence[Path]) -> dict[str, str]:
    """The page that each notebook becomes."""
    return {path.name: f"{path.stem}.html" for path in notebooks} | {notebooks[0].name: START}


def _link(target: str, text: str, attributes: str = "") -> str:
    return f'<a href="{quote(target, "/#")}"{attributes}>{escape(text)}</a>'


def page(
    name: str, book: Mapping[str, NotebookNode], site: Site, sites: Sequence[Site], python: bool
) -> str:
    """The page called `name`, from the notebooks of all the pages in reading order."""
    titles = {
        to: next((text for _, text in headings(book[to], site.is_book, "h1")), Path(file).stem)
        for file, to in site.pages.items()
    }
    order, top = list(book), "../" if site.folder else ""
    place = order.index(name)
    chapters = [_link(to, titles[to], ' aria-current="page"' * (to == name)) for to in order]
    for twin in (twin for twin in sites if twin is not site and name in twin.pages.values()):
        attributes = f' lang="{twin.language}" hreflang="{twin.language}"'
        chapters.insert(1, _link(top + twin.folder + name, _OWN_NAMES[twin.language], attributes))
    sections = headings(book[name], site.is_book, "h2") if place else []
    items = "".join(f"<li>{_link(f'#{anchor}', text)}</li>" for anchor, text in sections)
    neighbours = "".join(
        _link(order[at], label.format(titles[order[at]]), f' rel="{rel}"')
        for at, label, rel in ((place - 1, "← {}", "prev"), (place + 1, "{} →", "next"))
        if 0 <= at < len(order)
    )
    files = ", ".join(_link(f"{DOWNLOADS}/{file}", file, " download") for file in site.pages)
    settings = {"top": top, "page": name, "pages": site.pages, "python": python}
    skip, contents, downloads = tr("Skip to the text"), tr("Contents"), tr("To open in Jupyter:")
    book_label, next_label = tr("Chapters"), tr("Previous and next")
    return f"""<!doctype html>
<html lang="{site.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(f"{titles[name]} · {titles[START]}" if place else titles[START])}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{top}book.css">
{data_script(settings | {"messages": assets.messages()})}
<script src="{top}book.js" defer></script>
<a class="skip" href="#text">{skip}</a>
<header><nav aria-label="{book_label}">{"".join(chapters)}</nav></header>
<nav class="contents" aria-label="{contents}" {"" if items else "hidden"}>
<details open><summary>{contents}</summary><ul>{items}</ul></details></nav>
<main id="text">{"".join(cells_html(book[name], site))}</main>
<footer><nav aria-label="{next_label}">{neighbours}</nav>
<p class="note">{downloads} {files}</p></footer>
"""


def render_page(
    name: str,
    book: Mapping[str, NotebookNode],
    site: Site,
    sites: Sequence[Site],
    shared: object,
    python: object,
) -> str:
    return page(name, book, site, sites, bool(python))
