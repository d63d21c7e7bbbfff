"""Find the formulas in a text, by the rules that JupyterLab follows."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Formula(NamedTuple):
    start: int
    end: int
    tex: str
    block: bool


# What may hold a dollar sign that starts no formula.
_VERBATIM_HTML = r"<(?P<tag>script|style|pre|code|textarea)\b.*?</(?P=tag)>|<!--.*?-->"
# From a line that opens a fence, perhaps in a quotation, to one that closes it or to the end.
_FENCED_CODE = r"^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}).*?(?:^[ \t>]*(?P=fence)|\Z)"
# From a run of backticks to the next run of the same length, within one paragraph.
_CODE_SPAN = r"(?<!`)(?P<ticks>`+)(?!`)(?:(?!\n\s*\n).)*?(?<!`)(?P=ticks)(?!`)"
_ESCAPED = r"\\+\$|\\`"

_STARTS = r"\$\$|\$|\\begin\s*\{(?P<environment>[a-zA-Z]+\*?)\}|\\(?:eq)?ref(?=\{)"
# Each of the next two matches either something to pass over, or the `opener` of a formula.
# Markdown takes one backslash away, so there \( is written \\(.
_IN_MARKDOWN = re.compile(
    rf"{_FENCED_CODE}|{_CODE_SPAN}|{_VERBATIM_HTML}|{_ESCAPED}|(?P<opener>{_STARTS}|\\\\[(\[])",
    re.DOTALL | re.MULTILINE,
)
_IN_OTHER_TEXT = re.compile(rf"{_VERBATIM_HTML}|\\\$|(?P<opener>{_STARTS}|\\[(\[])", re.DOTALL)
# A formula does not reach past the end of an HTML element, nor an inline one past its paragraph.
_END_OF_ELEMENT = r"</[a-zA-Z]+>"
_END_OF_PARAGRAPH = r"\n[ \t>]*\n"


def _find_end(text: str, start: int, closer: str, limit: str) -> re.Match[str] | None:
    """The first closer from `start` on that is outside all braces. The search ends at `limit`."""
    # An escaped character is matched only so that the search passes over it.
    pattern = rf"(?P<closer>{re.escape(closer)})|(?P<limit>{limit})|\\.|[{{}}]"
    depth = 0
    first_closer = None
    for found in re.compile(pattern).finditer(text, start):
        if found["limit"]:
            break
        if found["closer"]:
            if depth <= 0:
                return found
            first_closer = first_closer or found
        elif found[0] == "{":
            depth += 1
        elif found[0] == "}":
            depth -= 1
    return first_closer  # a brace is never closed, which `typeset` will report


def _read_reference(text: str, opening: re.Match[str]) -> Formula | None:
    r"""A `\ref{…}` or `\eqref{…}`, which is a formula even without dollar signs."""
    closing_brace = text.find("}", opening.end())
    if closing_brace == -1:
        return None
    start, end = opening.start(), closing_brace + 1
    return Formula(start, end, text[start:end], block=False)


def _read_formula(text: str, opening: re.Match[str]) -> Formula | None:
    opener = opening["opener"]
    if opener.endswith("ref"):
        return _read_reference(text, opening)
    if name := opening["environment"]:
        closer = rf"\end{{{name}}}"
    else:
        closer = opener.replace("(", ")").replace("[", "]")
    block = not (opener == "$" or opener.endswith("("))
    limit = _END_OF_ELEMENT if block else f"{_END_OF_ELEMENT}|{_END_OF_PARAGRAPH}"
    closing = _find_end(text, opening.end(), closer, limit)
    if closing is None:
        return None
    tex = text[opening.end() : closing.start()]
    if name:  # \begin and \end are part of the formula
        tex = opener + tex + closer
    return Formula(opening.start(), closing.end(), tex, block)


def find_formulas(text: str, markdown: bool) -> Iterator[Formula]:
    pattern = _IN_MARKDOWN if markdown else _IN_OTHER_TEXT
    position = 0
    while found := pattern.search(text, position):
        position = found.end()
        if found["opener"] and (formula := _read_formula(text, found)):
            position = formula.end
            yield formula
