"""The version that a notebook records in its metadata. `book/edition.py` describes the format."""

import json
from hashlib import sha256

from cellbycell.book.edition import EDITION


def digest_cells(notebook):
    """Outputs are left out, since a reader who runs a copy gets the new ones anyway."""
    cells = [[cell.cell_type, cell.source] for cell in notebook.cells]
    return sha256(json.dumps(cells).encode()).hexdigest()[:16]


def stamp(notebook):
    """What to record now: the same revision if the cells are as they were, or else the next."""
    recorded = notebook.metadata.get("cellbycell", {})
    revision = recorded.get("revision", 0) if recorded.get("edition") == EDITION else 0
    digest = digest_cells(notebook)
    if revision == 0 or digest != recorded.get("digest"):
        revision += 1
    return {"format": 1, "edition": EDITION, "revision": revision, "digest": digest}
