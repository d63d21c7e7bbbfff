"""The build tries each live cell as the page would run it."""

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from cellbycell.errors import InputError
from cellbycell.web.dependencies import find_code_cells, try_in_the_page

pytestmark = pytest.mark.slow


def try_notebook(code, outputs=()):
    cells = [
        new_markdown_cell("# Mine"),
        new_code_cell("import numpy as np\nimport sympy as sp", metadata={"tags": ["setup"]}),
        new_code_cell("stored = 1"),
        new_code_cell(code, metadata={"tags": ["live"]}, outputs=list(outputs)),
    ]
    try_in_the_page(find_code_cells(new_notebook(cells=cells)), "mine.ipynb")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import matplotlib", "No module named 'matplotlib'"),
        ("np.arange(3)", "'np' is not defined"),
        ("stored + 1", "'stored' is not defined"),
        ("open('pyproject.toml')", "FileNotFoundError"),
        ("%time 1", "SyntaxError"),
    ],
)
def test_a_live_cell_that_the_page_cannot_run_stops_the_build(code, cause):
    with pytest.raises(InputError) as refusal:
        try_notebook(code)
    assert f"mine.ipynb, cell 4, which starts {code!r}" in str(refusal.value)
    assert cause in str(refusal.value)


def test_a_live_cell_may_fail_as_it_does_in_jupyter():
    failure = new_output("error", ename="ZeroDivisionError", evalue="", traceback=[])
    with pytest.raises(InputError):
        try_notebook("1 / 0")
    try_notebook("1 / 0", [failure])
