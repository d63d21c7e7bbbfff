"""Marking an exercise on the spot. An answer left blank is never an error."""

import builtins
import dis
import reprlib
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from inspect import isfunction
from numbers import Number
from typing import Any, Literal, NamedTuple, cast

from cellbycell.inputs.numbers import whole
from cellbycell.language import tr

Status = Literal["right", "wrong", "blank"]

_short = reprlib.Repr()
_short.maxlist = 12
_short.maxtuple = 12
_short.maxlong = 60


class Mark(NamedTuple):
    """Whether an answer is right, and a sentence that says so."""

    status: Status
    text: str


@dataclass(frozen=True)
class MarkedExercise:
    """What `exercise` displays. Jupyter shows its text, and the web page colours it too."""

    number: int
    status: Status
    text: str

    def __repr__(self) -> str:
        return tr("Exercise {number}: {result}", number=self.number, result=self.text)


def plain(value: Any) -> object:
    """The value with tuples and NumPy arrays as lists, since any of them will do for a pair."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value


class Value(NamedTuple):
    """An exercise that asks for a number."""

    expected: Callable[[], int]

    def mark(self, answer: object) -> Mark:
        if not isinstance(answer, Number):
            kind = type(answer).__name__
            return Mark("wrong", tr("the answer should be a number, not a {kind}.", kind=kind))
        if self.expected() == cast(object, answer):  # mypy does not know that an int is a Number
            return Mark("right", tr("right."))
        return Mark("wrong", tr("{answer} is not it. Try the hint.", answer=answer))


class Function(NamedTuple):
    """An exercise that asks for a function. `trials` yields (arguments, right result)."""

    trials: Callable[[], Iterable[tuple[tuple[Any, ...], object]]]

    def mark(self, answer: object) -> Mark:
        if not callable(answer):
            return Mark("wrong", tr("pass the function itself, without calling it."))
        trials = list(self.trials())
        for arguments, expected in trials:
            if fault := _try_call(answer, arguments, expected):
                return Mark("wrong", fault)
        return Mark("right", tr("right on all {count} inputs tried.", count=len(trials)))


def _try_call(function: Callable[..., object], arguments: tuple[Any, ...], expected: object) -> str:
    """Call the reader's function, and say what is wrong with the result. "" if it is right."""
    name = getattr(function, "__name__", "")
    if not name.isidentifier():  # a lambda has no name to show
        name = "f"
    call = f"{name}({', '.join(map(_short.repr, arguments))})"
    try:
        result = function(*deepcopy(arguments))
    except KeyboardInterrupt:
        return tr("{call} was still running when you stopped it.", call=call)
    except Exception as error:
        return tr("{call} raised {error}", call=call, error=f"{type(error).__name__}: {error}")
    if result is None:
        return tr("{call} returns nothing. Is a `return` missing?", call=call)
    if plain(result) == plain(expected):
        return ""
    return tr("{call} gives {got}, not {due}.", call=call, got=_short.repr(result), due=expected)


def _does_nothing(instruction: dis.Instruction) -> bool:
    """Is this one of the instructions that a body of only `pass` or `...` compiles to?"""
    if instruction.opname in ("LOAD_CONST", "RETURN_CONST"):
        return instruction.argval in (None, Ellipsis)
    return instruction.opname in ("RESUME", "NOP", "RETURN_VALUE")


def _is_blank(answer: object) -> bool:
    """Is it as the chapter hands it out: None, `...`, or a function with an empty body?"""
    if isfunction(answer):
        return all(map(_does_nothing, dis.get_instructions(answer)))
    return answer is None or answer is Ellipsis


def marker(exercises: Mapping[int, Value | Function]) -> Callable[[int, object], None]:
    """The function `exercise` of a chapter that has these exercises."""

    def exercise(number: int, answer: object) -> None:
        """Say whether the answer to one of this chapter's exercises is right."""
        number = whole(number, tr("the exercise number"), 1, len(exercises))
        if _is_blank(answer):
            mark = Mark("blank", tr("not answered yet."))
        else:
            mark = exercises[number].mark(answer)
        # `display` is a built-in in Jupyter and in the web page, and a plain script has none.
        display = getattr(builtins, "display", print)
        display(MarkedExercise(number, mark.status, mark.text))

    return exercise
