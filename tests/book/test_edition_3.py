"""Readers hold copies of the notebooks of release 371e5f3. Their code runs on today's package."""

import json
from pathlib import Path

import nbformat
import pytest

from tests.book.refresh import run_notebook

pytestmark = pytest.mark.slow

COPIES = sorted(Path(__file__).with_name("edition_3").glob("*.json"))


@pytest.mark.parametrize("copy", COPIES, ids=lambda path: path.stem)
def test_every_cell_runs_draws_and_marks_as_it_did(copy, tmp_path):
    pinned = json.loads(copy.read_text(encoding="utf-8"))
    sources = [cell["source"] for cell in pinned["cells"]] + pinned["solutions"]
    sources += [source for source in sources if source.startswith("%load_ext")]
    cells = list(map(nbformat.v4.new_code_cell, sources))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "copy.ipynb")
    outputs = [o for cell in run_notebook(tmp_path / "copy.ipynb").cells for o in cell.outputs]
    assert [o for o in outputs if o.get("name") == "stderr"] == []
    assert sum("image/png" in o.get("data", ()) for o in outputs) >= pinned["pictures"]
    said = "".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in outputs)
    assert "already loaded" not in said
    for number in range(1, len(pinned["solutions"]) + 1):
        assert f"Exercise {number}: right" in said
