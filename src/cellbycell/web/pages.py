"""A whole page: its contents, its cells, and the way to the other pages."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from html import escape
from pathlib import Path
from urllib.parse import quote

from nbformat import NotebookNode

from cellbycell.language import tr
from cellbycell.web.archives import PythonFiles
from cellbycell.web.assets import Assets
from cellbycell.web.cells import render_cells
from cellbycell.web.outputs import render_data
from cellbycell.web.prose import find_headings
from cellbycell.web.site import Site

START = "index.html"
DOWNLOADS = "download"
_LANGUAGE_NAMES = {"en": "English", "ko": "한국어"}  # each in its own language


def file_names(notebooks: Sequence[Path]) -> dict[str, str]:
    """For each notebook's file name, its page's file name. The first is the start page."""
    names = {path.name: f"{path.stem}.html" for path in notebooks}
    names[notebooks[0].name] = START
    return names


def render_page(
    name: str,
    book: Mapping[str, NotebookNode],
    site: Site,
    sites: Sequence[Site],
    assets: Assets,
    python: PythonFiles | None,
) -> str:
    """The page called `name`. `book` has the notebook of each of the site's pages, in order."""
    top = "../" if site.folder else ""  # the way from this page to the top of the whole site
    titles = _find_titles(book, site)
    title = titles[START] if name == START else f"{titles[name]} · {titles[START]}"
    settings = {
        "top": top,
        "page": name,
        "pages": site.pages,
        "python": asdict(python) if python else None,
        "messages": assets.translate_messages(),
    }
    # The sites that have this page in another language.
    twins = [twin for twin in sites if twin is not site and name in twin.pages.values()]
    sections = [] if name == START else find_headings(book[name], site.is_book, "h2")
    notebook_name = next(file for file, page in site.pages.items() if page == name)
    cells = render_cells(book[name], notebook_name, site, has_python=python is not None)
    return f"""<!doctype html>
<html lang="{site.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{top}{assets.style_sheet}">
{render_data(settings)}
<script src="{top}{assets.script}" defer></script>
<a class="skip" href="#text">{tr("Skip to the text")}</a>
{_render_header(name, titles, twins, top)}
{_render_contents(sections)}
<main id="text">{"".join(cells)}</main>
{_render_footer(name, titles, site)}
"""


def _find_titles(book: Mapping[str, NotebookNode], site: Site) -> dict[str, str]:
    """Each page's first heading or, if it has none, its notebook's name."""
    titles = {}
    for file, page in site.pages.items():
        headings = [text for _, text in find_headings(book[page], site.is_book, "h1")]
        titles[page] = headings[0] if headings else Path(file).stem
    return titles


def _render_link(target: str, text: str, attributes: str = "") -> str:
    return f'<a href="{quote(target, "/#")}"{attributes}>{escape(text)}</a>'


def _render_header(name: str, titles: Mapping[str, str], twins: Sequence[Site], top: str) -> str:
    """The start page, this page in the other languages, and then the other pages."""
    start, *chapters = (
        _render_link(page, title, ' aria-current="page"' if page == name else "")
        for page, title in titles.items()
    )
    translations = [
        _render_link(
            top + twin.folder + name,
            _LANGUAGE_NAMES[twin.language],
            f' lang="{twin.language}" hreflang="{twin.language}"',
        )
        for twin in twins
    ]
    links = "".join([start, *translations, *chapters])
    return f'<header><nav aria-label="{tr("Chapters")}">{links}</nav></header>'


def _render_contents(sections: Sequence[tuple[str, str]]) -> str:
    items = "".join(f"<li>{_render_link(f'#{anchor}', text)}</li>" for anchor, text in sections)
    label = tr("Contents")
    hidden = "" if sections else " hidden"
    details = f"<details open><summary>{label}</summary><ul>{items}</ul></details>"
    return f'<nav class="contents" aria-label="{label}"{hidden}>{details}</nav>'


def _render_footer(name: str, titles: Mapping[str, str], site: Site) -> str:
    order = list(titles)
    place = order.index(name)
    neighbours = ""
    if place > 0:
        previous = order[place - 1]
        neighbours += _render_link(previous, f"← {titles[previous]}", ' rel="prev"')
    if place + 1 < len(order):
        following = order[place + 1]
        neighbours += _render_link(following, f"{titles[following]} →", ' rel="next"')
    files = ", ".join(_render_link(f"{DOWNLOADS}/{file}", file, " download") for file in site.pages)
    return f"""<footer><nav aria-label="{tr("Previous and next")}">{neighbours}</nav>
<p class="note">{tr("To open in Jupyter:")} {files}</p></footer>"""
