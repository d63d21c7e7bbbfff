import re
from pathlib import Path

import pytest
from matplotlib import rc_context

PAGE = Path(__file__).parents[2] / "docs" / "pictures.md"


@pytest.mark.slow
def test_the_examples_in_the_manual_run_and_write_their_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = "\n".join(re.findall(r"(?s)```python\n(.*?)```", PAGE.read_text(encoding="utf-8")))
    with rc_context():
        exec(code, {})
    named = set(re.findall(r'"(\w+\.(?:gif|svg|png))"', code))
    assert len(named) > 3 and {path.name for path in tmp_path.iterdir()} == named
