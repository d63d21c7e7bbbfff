"""Declarations of an explorer's controls.

A state maps each control's name to its value. A control's range, start and relevance may
be functions of the state, and may read the controls declared before it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

State = Mapping[str, Any]


def resolve(setting: Any, state: State) -> Any:
    """The value of a setting that may be a function of the state."""
    return setting(state) if callable(setting) else setting


@dataclass(frozen=True, kw_only=True)
class Control:
    name: str  # its id: the key in a state, and the keyword of `figure`
    label: str = ""  # what the reader sees, in their language; by default, the name
    # Its first value. If this is a function, it is applied again when an earlier control changes.
    start: Any = None
    # Whether the control has any effect in this state; if not, it is hidden.
    when: Callable[[State], bool] = lambda state: True
    # The values, besides its start, that the web edition draws ahead; by default, as many as fit.
    frames: Sequence[Any] | Callable[[State], Sequence[Any]] | None = None
    # In Jupyter the reader edits the cell's source instead, which is saved with the notebook.
    web_only: bool = False

    @property
    def visible_name(self) -> str:
        return self.label or self.name.replace("_", " ")

    def values(self, state: State) -> Sequence[Any]:
        """Every value that the control offers, in order."""
        raise NotImplementedError

    def start_value(self, state: State) -> Any:
        if self.start is None:
            return self.values(state)[0]
        return resolve(self.start, state)

    def interpret(self, argument: Any) -> Any:
        """Turn what the reader passed to `figure` or `save` into the value that a state holds."""
        return argument

    def settle(self, value: Any, state: State) -> Any:
        """The value, or the nearest that this state allows."""
        return value

    def describe(self, state: State) -> dict[str, Any]:
        """What a page needs in order to show the control in this state."""
        return {"name": self.name, "label": self.visible_name, "on": self.when(state)}


@dataclass(frozen=True, kw_only=True)
class Slider(Control):
    low: int | Callable[[State], int]
    high: int | Callable[[State], int]
    step: int = 1

    def values(self, state: State) -> range:
        return range(resolve(self.low, state), resolve(self.high, state) + 1, self.step)

    def settle(self, value: int, state: State) -> int:
        allowed = self.values(state)
        place = (value - allowed[0]) // self.step
        return allowed[min(max(place, 0), len(allowed) - 1)]

    def describe(self, state: State) -> dict[str, Any]:
        allowed = self.values(state)
        return super().describe(state) | {"range": [allowed[0], allowed[-1], self.step]}


@dataclass(frozen=True, kw_only=True)
class Choice(Control):
    options: Mapping[str, str]  # each option's id, and what the reader sees

    def values(self, state: State) -> Sequence[str]:
        return list(self.options)

    def interpret(self, argument: Any) -> Any:
        """An option may be given by its label as well as by its id."""
        for option, label in self.options.items():
            if label == argument:
                return option
        return argument

    def settle(self, value: str, state: State) -> str:
        return value if value in self.options else self.values(state)[0]

    def describe(self, state: State) -> dict[str, Any]:
        return super().describe(state) | {"options": list(self.options.items())}


@dataclass(frozen=True, kw_only=True)
class Text(Control):
    """Free text. The examples are what the tests and the drawn frames put in it."""

    examples: Sequence[str]
    lines: int = 1

    def values(self, state: State) -> Sequence[str]:
        return self.examples

    def describe(self, state: State) -> dict[str, Any]:
        return super().describe(state) | {"lines": self.lines, "examples": list(self.examples)}
