"""Where the book's notebooks are, and what their headings say. Standard library only."""

import json
import re
from pathlib import Path

from cellbycell.language import current

EDITION = 4  # stored in each notebook as metadata.cellbycell.edition; the first has no such key
_PACKAGE = Path(__file__).resolve().parents[1]


def sources(language: str = "en") -> list[Path]:
    """The notebooks in reading order: a wheel carries them, and a checkout has them on top."""
    packaged = _PACKAGE / "notebooks"
    top = packaged if packaged.is_dir() else _PACKAGE.parents[1] / "notebooks"
    return sorted((top if language == "en" else top / language).glob("[0-9][0-9]_*.ipynb"))


def heading(chapter_file: str, cell_id: str) -> str:
    """The title of the heading that starts this cell, unnumbered, in the reader's language."""
    paths = {path.name: path for path in (*sources(), *sources(current()))}
    cells = {cell["id"]: cell for cell in json.loads(paths[chapter_file].read_bytes())["cells"]}
    return re.sub(r"^#+ (\d+\. )?", "", "".join(cells[cell_id]["source"]).partition("\n")[0])
