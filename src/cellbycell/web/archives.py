"""Python for the page."""

from pathlib import Path

from cellbycell.web.assets import add_python


def write_python(pyodide: Path, built: Path) -> str:
    add_python(pyodide, built)
    return "python"
