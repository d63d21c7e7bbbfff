"""An output that is a widget while the kernel lives, and reads well without one."""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# Outputs with this key in their metadata are the book's own.
OWN = "cellbycell"

# For each cell, the id of its latest run and the widgets which that run showed.
_latest_runs: dict[str, tuple[str, list[Any]]] = {}


def _close(widget: Any) -> None:
    """Close a widget with all its parts, each of which is a widget too."""
    for child in getattr(widget, "children", ()):
        _close(child)
    for name in "layout", "style":
        if part := getattr(widget, name, None):
            part.close()
    widget.close()


def _close_when_run_again(widget: Any) -> None:
    """Note this widget under the running cell, and close those of that cell's earlier run.

    ipywidgets keeps every widget until it is closed, even one whose output is gone.
    """
    from IPython.core.getipython import get_ipython

    request = getattr(get_ipython(), "parent_header", None)
    if not request:
        return
    cell = request["metadata"].get("cellId") or request["content"].get("code", "")
    this_run = request["header"]["msg_id"]
    latest_run, widgets = _latest_runs.get(cell, (this_run, []))
    if latest_run != this_run:
        for old in widgets:
            _close(old)
        widgets = []
    _latest_runs[cell] = this_run, [*widgets, widget]


def show(data: dict[str, Any], widget: Any = None, metadata: dict[str, Any] | None = None) -> None:
    """Display `data`. While the kernel lives, the widget stands in its place."""
    from IPython.display import display

    if widget is not None:
        _close_when_run_again(widget)
        view = {"model_id": widget.model_id, "version_major": 2, "version_minor": 0}
        data = {**data, WIDGET_VIEW: view}
    display(data, raw=True, metadata={**(metadata or {}), OWN: True})
