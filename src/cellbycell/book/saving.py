"""Keep dead widgets out of saved notebooks, where they would show "model not found".

This module is a Jupyter Server extension, which a file in `etc/jupyter/` turns on.
"""

from typing import Any

from cellbycell.display.bundle import OWN, WIDGET_VIEW


def strip_own_widgets(notebook: dict[str, Any]) -> None:
    """Drop the widget from each of the book's outputs, and keep its image. Others are untouched."""
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            if OWN in output.get("metadata", {}):
                output.get("data", {}).pop(WIDGET_VIEW, None)


def pre_save(model: dict[str, Any], **_: object) -> None:
    """Jupyter Server calls this with every file that it is about to save."""
    if model.get("type") == "notebook" and model.get("content"):
        strip_own_widgets(model["content"])


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(pre_save)
