"""Rewriting a program, and recording its run."""

import ast
import inspect
import json
import re
import textwrap

import pytest

from cellbycell.checker.locator.encoding import decode, encode
from cellbycell.checker.locator.rewriting import RECORDER, TRANSFORMERS
from cellbycell.checker.locator.sites import Sites
from cellbycell.checker.locator.slicing import search_back
from cellbycell.checker.locator.tracing import trace
from cellbycell.checker.runners.interpreter import execute
from cellbycell.tycoon.maths.judge import parse
from tests.checker.forest_program import INPUT, edit


@pytest.mark.parametrize("transformer", TRANSFORMERS, ids=lambda each: each.__name__)
def test_a_transformer_writes_what_its_docstring_shows(transformer):
    _, before, after = re.split("Before:|After:", inspect.getdoc(transformer))
    tree = ast.parse(textwrap.dedent(before))
    transformer(Sites(tree)).visit(tree)
    assert ast.unparse(tree).replace(RECORDER, "R") == textwrap.dedent(after).strip()


def test_being_watched_does_not_change_a_program():
    code = '''"""Much of the language."""
from __future__ import annotations
import copy, dataclasses, heapq
@dataclasses.dataclass
class Box:
    "A box."
    items: list[int]
    size: int = 2
class Crate(Box):
    def __len__(self):
        return super().__sizeof__() * 0 + self.size
def numbers(*, most=3):
    global seen
    try:
        yield from range(most)
        [][0]
    except IndexError:
        seen = yield 9
    finally:
        seen = True
a = b = [5, *numbers()]
a[1:3], a[-1] = a[2:0:-1], -7
a[0] **= 2
del b[3]
heapq.heapify(c := copy.deepcopy(a))
match c:
    case [-7, *rest] if rest: print(f"{rest!r:>{len(a) * 4}}")
while True:
    if len(Crate(a)) > 1: break
else:
    print("never")
def outer(limit: int = 2 + 1) -> "list[int]":
    count = 0
    def inner():
        nonlocal count
        count += 1
        return count < limit
    first, *others = iter(inner, False)
    return others
assert outer() == [True], outer()
with open(0) as file:
    print(a is b, seen is True, {k: v for k, v in enumerate(a) if v}, file.read(), sep="|")
'''
    run = execute(code, "text")
    assert run.status == 0
    assert trace(code, "text", [[1]])["output"] == run.stdout


def test_looking_for_the_grid_adds_no_key_to_a_defaultdict():
    code = (
        "from collections import defaultdict\n"
        "rows = [defaultdict(int), defaultdict(int)]\n"
        "pairs = defaultdict(int)\n"
        "print(sum(map(len, rows)), len(pairs))"
    )
    assert trace(code, "", [[1, 2], [3, 4]])["output"] == "0 0\n"


def test_a_number_that_is_long_in_the_making_can_be_copied_and_pickled():
    code = (
        "import copy, pickle\n"
        "total = 0\n"
        "for i in range(1000): total = total + i\n"
        "print(copy.deepcopy([total]), pickle.loads(pickle.dumps(total)))"
    )
    assert trace(code, "", [[1]])["output"] == "[499500] 499500\n"


def test_a_trace_comes_through_json_whole():
    crashing = edit(("sum, land", "sum, [land[n][0]]"))
    data = trace(crashing, INPUT, parse(INPUT)[0])
    decoded = decode(json.loads(json.dumps(data)))
    assert decoded.changes and decoded.snapshots and decoded.crash.position.cell == (4, 0)
    assert encode(decoded) == data


NODE = "class Node:\n    next = None\n    count = 0\n"
REVERSE_A_LIST = """
cur, prev = Node(), None
while cur:
    cur.next, prev, cur = prev, cur, cur.next
print(prev.next)"""
NOISY_PROPERTY = """
class Tree:
    @property
    def height(self):
        print("read")
        return 1
    @height.setter
    def height(self, value): pass
tree = Tree()
tree.height = 2
tree.height += 2"""
PRIVATE_NAME = """
class Tree:
    def __init__(self):
        self.__height = 1
        self.__height += 1
        print(self.__height)
Tree()"""


@pytest.mark.parametrize(
    "code",
    [
        NODE + REVERSE_A_LIST,
        NOISY_PROPERTY,
        PRIVATE_NAME,
        "def feed():\n    'Grow.'\nprint(feed.__doc__)",
        "def add(a: int, /, *b, c=1, **d): return a + c\nprint(add(1, 2))",
    ],
    ids=["owner reassigned", "property", "private name", "docstring", "parameters"],
)
def test_recording_an_assignment_or_a_call_has_no_effect(code):
    run = execute(code, "")
    recorded = trace(code, "", [[1]])
    assert (run.status, recorded["crash"]) == (0, None)
    assert recorded["output"] == run.stdout


def list_lines_behind_last_statement(code):
    recorded = decode(trace(code, "", [[1]]))
    last = recorded.statements(0, len(recorded.events))[-1]
    return {event.site.line for event in search_back({last: 0}, float("inf"))}


def test_an_updated_attribute_depends_on_its_old_value():
    code = NODE + "a = Node()\na.count = 5\na.count += 1\nprint(a.count)"
    assert {5, 6} <= list_lines_behind_last_statement(code)


@pytest.mark.parametrize("parameters", ["fed", "fed, /", "*, fed=[]", "*fed"])
def test_a_parameter_is_not_taken_for_another_variable_of_its_name(parameters):
    arguments = "" if "=" in parameters else "[]"
    code = f"fed = []\ndef show({parameters}):\n    print(fed)\nshow({arguments})"
    assert 1 not in list_lines_behind_last_statement(code)
