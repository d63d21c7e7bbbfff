"""Show a report as plain text or as HTML.

The HTML comes in two parts, the verdict and the detail, so that a picture can go between them.
"""

from html import escape
from pathlib import Path

from cellbycell.checker.catalogue import Section
from cellbycell.checker.listings import Listing
from cellbycell.checker.problem import Suspect
from cellbycell.checker.report import Report
from cellbycell.language import tr, wrapped

_COLUMNS = 79
_INDENT = "    "


def text(report: Report) -> str:
    """The whole report, as paragraphs with an empty line between them."""
    paragraphs = [wrapped(report.headline, _COLUMNS)]
    for listing in report.listings:
        paragraphs.append([f"{listing.title}:", *(_INDENT + line for line in listing.lines)])
    paragraphs.append(wrapped(report.where, _COLUMNS))
    paragraphs.append([_INDENT + line for line in report.sketch])
    paragraphs.append([line for suspect in report.suspects for line in _suspect_lines(suspect)])
    paragraphs += [wrapped(remark, _COLUMNS) for remark in report.remarks]
    if report.section:  # it goes with the last remark, which names the mistake
        paragraphs[-1].append(_name_section(report.section))
    paragraphs += [wrapped(note, _COLUMNS) for note in report.notes]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _suspect_lines(suspect: Suspect) -> list[str]:
    lines = [tr("Line {line}", line=suspect.line) + f": {suspect.code}"]
    if suspect.values:
        lines.append(_INDENT + suspect.values)
    return lines


def _name_section(section: Section) -> str:
    return tr('See "{title}" in {file}.', title=tr(section.title), file=section.notebook)


def summary(report: Report) -> str:
    """The report on one line, for a list of many programs."""
    sentences = [report.headline]
    if report.where:
        sentences.append(report.where)
    if report.suspects:
        numbers = ", ".join(map(str, report.lines))
        sentences.append(tr("Lines to look at: {lines}.", lines=numbers))
    if report.mistake:
        sentences.append(tr("Known mistake: {name}.", name=report.mistake))
    return " ".join(sentences)


def style_sheet() -> str:
    return Path(__file__).with_name("report.css").read_text(encoding="utf-8")


def verdict_html(report: Report) -> str:
    return _frame(report, _element("p", report.headline, "verdict"))


def detail_html(report: Report, notebooks: Path | None = None) -> str:
    """All but the verdict. In Jupyter, `notebooks` is the folder in which links are looked up."""
    parts = [_element("p", report.where)]
    if report.suspects:
        items = "".join(map(_suspect_html, report.suspects))
        parts.append(f"<ol>{items}</ol>")
    parts += [_element("p", remark) for remark in report.remarks]
    if report.section:
        parts.append(_section_html(report.section, notebooks))
    if report.listings:
        listings = "".join(map(_listing_html, report.listings))
        parts.append(f'<div class="listings">{listings}</div>')
    parts += [_element("p", note, "aside") for note in report.notes]
    return _frame(report, "".join(parts))


def _suspect_html(suspect: Suspect) -> str:
    number = _element("b", tr("Line {line}", line=suspect.line))
    return f"<li>{number}{_element('code', suspect.code)}{_element('span', suspect.values)}</li>"


def _listing_html(listing: Listing) -> str:
    lines = _element("pre", "\n".join(listing.lines))
    return f"<div>{_element('b', listing.title)}{lines}</div>"


def _section_html(section: Section, notebooks: Path | None) -> str:
    """A link to the section or, if its notebook is not beside the reader's, just its name."""
    if notebooks is None:  # the web page's script makes an address from these
        target = f'data-section="{section.anchor}" data-chapter="{section.notebook}"'
    elif (notebooks / section.notebook).is_file():
        target = f'href="{section.notebook}#cell-id={section.anchor}"'
    else:
        return _element("p", _name_section(section))
    link = f"<a {target}>{escape(tr(section.title))}</a>"
    return "<p>" + tr("The chapter explains it here: {link}.", link=link) + "</p>"


def _element(tag: str, content: str, css_class: str = "") -> str:
    """An element that holds this text, or nothing if there is no text."""
    if not content:
        return ""
    attributes = f' class="{css_class}"' if css_class else ""
    return f"<{tag}{attributes}>{escape(content)}</{tag}>"


def _frame(report: Report, html: str) -> str:
    # The last class keeps MathJax from reading dollar signs as mathematics.
    return f'<div class="cellbycell-report {report.verdict.value} mathjax_ignore">{html}</div>'
