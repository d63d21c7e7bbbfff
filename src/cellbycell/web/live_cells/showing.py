"""What a cell prints and displays, sent to the page part by part. page/outputs.js shows them.

A part is {"text": …, "status": …}, {"html": …} or {"board": …, "key": …}. Only a marked exercise
has a status.
"""

import io
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cellbycell.display.explorer import Explorer
from cellbycell.display.frames import describe_explorer
from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.marking import MarkedExercise

Part = dict[str, Any]
_MOST_SHOWN = 10_000  # characters of one stretch of text
_MOST_PRINTED = 1_000_000  # characters; a cell that prints more is taken never to stop
_MOST_PARTS = 200


class TooMuchToShow(BaseException):
    """Stops a cell that keeps printing or displaying."""


class Screen(io.TextIOBase):
    """A cell's standard output, and its `display`."""

    def __init__(self, key: str, send: Callable[[Part], None], boards: dict[str, Explorer]) -> None:
        """`key` is the cell's. Each board that is shown goes into `boards`, for later events."""
        self._key = key
        self._send = send
        self._boards = boards
        self._printed = io.StringIO()
        self._parts_sent = 0

    def write(self, text: str) -> int:
        if self._printed.tell() > _MOST_PRINTED:
            raise TooMuchToShow
        return self._printed.write(text)

    def send_printed(self) -> None:
        """Send all that was printed since the last part."""
        text = self._printed.getvalue()
        self._printed = io.StringIO()
        if text.strip():
            self._send({"text": shorten(text)})

    def display(self, *values: Any, **options: Any) -> None:
        for value in values:
            if hasattr(type(value), "_display_parts_"):  # a guessed rule: a picture, then algebra
                for part in value._display_parts_():  # each is sent before the next is made
                    self.display(part)
            else:
                self._show(value)

    def _show(self, value: object) -> None:
        self.send_printed()
        self._parts_sent += 1
        if self._parts_sent > _MOST_PARTS:
            raise TooMuchToShow
        if isinstance(value, Explorer):
            key = f"{self._key} {self._parts_sent}"
            self._boards[key] = value
            self._send({"board": describe_explorer(value), "key": key})
        elif isinstance(value, MarkedExercise):
            self._send({"text": repr(value), "status": value.status})
        elif html := _render_rich(value):
            self._send({"html": html})
        else:
            self._send({"text": shorten(_render_plain(value))})


def shorten(text: str) -> str:
    if len(text) <= _MOST_SHOWN:
        return text
    return text[:_MOST_SHOWN] + "\n" + tr("It printed too much to show.")


def _ask_for(value: object, method: str) -> Any:
    """What a method such as `_repr_latex_` gives, or None if the value has none."""
    return getattr(value, method)() if hasattr(type(value), method) else None


def _render_rich(value: object) -> str:
    """The value as HTML, by the same order of preference as a stored output, or else ""."""
    for method in "_repr_markdown_", "_repr_html_", "_repr_latex_":
        if source := _ask_for(value, method):
            with suppress(InputError):  # a formula that cannot be typeset is shown as plain text
                return _convert(method, source)
    return ""


def _convert(method: str, source: str) -> str:
    from cellbycell.web import prose  # importing it downloads the Markdown converter

    if method == "_repr_markdown_":
        return prose.render_markdown(source)
    if method == "_repr_html_":
        return f'<div class="wide">{prose.typeset_in_html(source)}</div>'
    return prose.render_latex(source)


def _render_plain(value: object) -> str:
    if type(value) is set and value:
        with suppress(TypeError):  # Jupyter shows a set in order, if its items have one
            return "{" + ", ".join(map(repr, sorted(value))) + "}"
    return repr(value)
