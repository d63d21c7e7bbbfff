"""What a notebook uses to show code, tables and pictures of its own."""

from collections.abc import Callable, Iterable
from inspect import getsource
from typing import Any

from cellbycell import problems
from cellbycell.display.explorer import Explorer
from cellbycell.display.markdown import Markdown, escape_markdown
from cellbycell.display.steps import steps
from cellbycell.language import tr

__all__ = ["explore", "source", "steps", "submission", "table"]

_PLOT_HEIGHT = 300  # pixels


def explore(draw: Callable[..., object], /, **controls: Iterable[Any]) -> Explorer:
    """Call `draw(ax, **values)` on a fresh matplotlib `Axes` whenever a control moves.

    A range becomes a slider, which starts in the middle, and a list becomes a drop-down. If
    `draw` returns a string, that is the caption.
    """
    from cellbycell.display.plots import Plot, make_control

    declared = [make_control(name, values) for name, values in controls.items()]
    return Plot(tr("A plot to explore"), _PLOT_HEIGHT, draw, declared)


def source(*definitions: Callable[..., Any]) -> Markdown:
    """The real source of these functions or classes."""
    code = "\n\n".join(map(getsource, definitions))
    return Markdown(f"```python\n{code}```")


def submission(problem: str, language: str = "py") -> Markdown:
    """The program to paste into the problem's judge, in py, cpp or java."""
    code = problems.submission(problem, language)
    highlighting = "python" if language == "py" else language
    return Markdown(f"```{highlighting}\n{code}```")


def _format_row(cells: Iterable[object]) -> str:
    texts = [escape_markdown(str(cell)) for cell in cells]
    return "| " + " | ".join(texts) + " |"


def table(header: Iterable[object], rows: Iterable[Iterable[object]]) -> Markdown:
    """A table whose cells are shown as the text that `str` gives."""
    names = list(header)
    alignments = "|:--" * len(names) + "|"
    return Markdown("\n".join([_format_row(names), alignments, *map(_format_row, rows)]))
