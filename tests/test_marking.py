import subprocess
import sys

import numpy as np
import pytest

from cellbycell.marking import Function, Value, marker

EXERCISES = {1: Value(lambda: 283), 2: Function(lambda: [((3,), 1), ((4,), 1)])}


@pytest.fixture
def displayed(monkeypatch):
    things = []
    monkeypatch.setattr("builtins.display", things.append, raising=False)
    return things


def test_a_plain_script_prints_its_mark():
    code = "from cellbycell.marking import *; marker({1: Value(lambda: 7)})(1, 7)"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed == "Exercise 1: right.\n"


@pytest.mark.parametrize(
    ("number", "answer", "said"),
    [
        (1, None, "not answered yet"),
        (1, ..., "not answered yet"),
        (1, 7, "7 is not it"),
        (1, "283", "should be a number"),
        (2, lambda c: None, "not answered yet"),
        (2, 12, "without calling it"),
        (2, lambda c: (c + 2) // 3, "f(4) gives 2, not 1"),
        (2, lambda c: 1 // 0, "raised ZeroDivisionError"),
    ],
)
def test_a_blank_or_wrong_answer_gets_a_sentence(number, answer, said, displayed):
    marker(EXERCISES)(number, answer)
    assert said in repr(displayed[0])
    assert displayed[0].status == ("blank" if "not answered" in said else "wrong")


SWAP = Function(lambda: [((1, 2), (2, 1)), ((3, 5), (5, 3))])


def written(body):
    scope = {"np": np}
    exec(f"def swap(a, b):\n    {body}", scope)
    return scope["swap"]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("...", "not answered yet"),
        ("pass", "not answered yet"),
        ("return ...", "not answered yet"),
        ("'Swap them.'\n    ...", "not answered yet"),
        ("pair = b, a", "(1, 2) returns nothing. Is a `return` missing?"),
        ("print(b, a)", "`return` missing"),
        ("if a == 1: return b, a", "(3, 5) returns nothing"),
        ("return 0", "gives 0, not (2, 1)"),
        ("return b, a", "right on all 2"),
        ("return [b, a]", "right on all 2"),
        ("return np.array([b, a])", "right on all 2"),
        ("return np.int64(b), a", "right on all 2"),
        ("return [a, b]", "gives [1, 2], not (2, 1)"),
        ("return np.array([a, b])", "not (2, 1)"),
        ("return {b, a}", "not (2, 1)"),
        ("return b, a, 0", "not (2, 1)"),
        ("raise KeyboardInterrupt", "(1, 2) was still running"),
    ],
)
def test_a_function_is_marked_by_what_it_returns(body, said, displayed):
    marker({1: SWAP})(1, written(body))
    assert said in displayed[0].text
    assert (displayed[0].status == "right") == said.startswith("right")
