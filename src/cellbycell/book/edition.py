"""Where the book's notebooks are, and which version of the book a notebook is from.

A notebook records its version in its metadata, which a reader's copy keeps through any edits:

    "cellbycell": {"format": 1, "edition": 4, "revision": 2, "digest": "..."}

The revision counts the changes to that notebook within the edition. `make notebooks` raises it
when the digest of the cells changes. Editions 2 and 3 have only "edition", and the first has none.
"""

import json
from pathlib import Path
from typing import NamedTuple

EDITION = 4
OLDEST_EDITION_THAT_RUNS = 3
_PACKAGE = Path(__file__).resolve().parents[1]


class Version(NamedTuple):
    """An older version compares as less than a newer one."""

    edition: int
    revision: int


def sources(language: str = "en") -> list[Path]:
    """The book's notebooks in this language, in reading order."""
    folder = _PACKAGE / "notebooks"  # where a wheel carries them
    if not folder.is_dir():
        folder = _PACKAGE.parents[1] / "notebooks"  # where a clone has them
    if language != "en":
        folder /= language
    return sorted(folder.glob("[0-9][0-9]_*.ipynb"))


def read_version(path: Path) -> Version | None:
    """The notebook's version, or None if the file cannot be read as a notebook."""
    try:
        recorded = json.loads(path.read_bytes())["metadata"].get("cellbycell", {})
        return Version(int(recorded.get("edition", 1)), int(recorded.get("revision", 0)))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
