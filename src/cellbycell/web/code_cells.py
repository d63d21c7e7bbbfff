"""A notebook's code cells, with what the builder needs to know about each."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from cellbycell.display.svg import digest
from cellbycell.problems import FOLDERS
from cellbycell.web.live_cells.statements import Statement, parse_cell

CHECK_LINE = re.compile(rf"%%check +(?P<problem>{'|'.join(FOLDERS)})(?: +py)? *\n")
EXERCISE_CALL = re.compile(r"chapter\.exercise\((?P<number>\d+).*")


@dataclass
class CodeCell:
    node: NotebookNode
    number: int  # its place among all the notebook's cells, from 1

    # dependencies.py fills these in.
    # Its own key, and the key of every cell that had a part in the values that it reads.
    rests_on: set[str] = field(default_factory=set)
    # The names that come from those cells above it which the page does not run.
    jupyter_names: list[str] = field(default_factory=list)
    needs_matplotlib: bool = False
    is_redrawn: bool = False  # the page draws it again when a cell that it rests on is run

    @property
    def key(self) -> str:
        """The cell's name in the page, under which the reader's text is stored."""
        return str(self.node.get("id") or self.former_key)  # older notebooks have no ids

    @property
    def former_key(self) -> str:
        """Its key in format 1 of the browser's storage."""
        if check_line := CHECK_LINE.match(self.node.source):
            return f"check {check_line['problem']}"
        if call := EXERCISE_CALL.search(self.node.source):
            return f"exercise {call['number']}"
        return f"cell {digest(self.node.source)}"

    @property
    def tags(self) -> set[str]:
        return set(self.node.metadata.get("tags", ()))

    @property
    def is_setup(self) -> bool:
        return "setup" in self.tags

    @property
    def is_live(self) -> bool:
        return "live" in self.tags and not self.is_setup and not self.node.source.startswith("%%")

    @cached_property
    def python(self) -> str:
        """Its source, with magics written as Python."""
        return str(TransformerManager().transform_cell(self.node.source))

    @property
    def statements(self) -> list[Statement]:
        try:
            return parse_cell(self.python, "cell")
        except SyntaxError:  # in a cell that is meant to fail
            return []

    def has_output(self, kind: str) -> bool:
        return any(kind in output.get("data", ()) for output in self.node.outputs)
