"""Run a Python generator with given values for its random choices, so that they can be lowered.

This is a program of its own. Its input is JSON, with the generator's `source`, its `seed`, and the
`values`. If `values` is null, the generator draws from `random` as usual. Either way, the last line
on stderr lists the choices that were made, each as [value, bound, is_fraction].

The functions of `random` draw through two methods, `Random._randbelow` for integers and
`Random.random` for fractions, so replacing those two is enough.
"""

import json
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_FRACTIONS = 2**53  # `random()` is one of this many evenly spaced values
# Once the values run out, each choice is 0. There is a limit, because a generator that draws again
# until it gets a new number would otherwise never end.
_SPARE_CHOICES = 300
_MOST_LISTED = 2_000  # the shrinker's budget would not reach any later choice


class _Chooser:
    def __init__(self, values: list[int] | None) -> None:
        self._values = values
        self.made: list[tuple[int, int, bool]] = []

    def choose(self, bound: int, draw: Callable[[], int], is_fraction: bool) -> int:
        """A value below `bound`. `draw` gives the one that `random` would have chosen."""
        place = len(self.made)
        if self._values is None:
            value = draw()
        elif place < len(self._values):
            value = min(self._values[place], bound - 1)
        elif place <= len(self._values) + _SPARE_CHOICES:
            value = 0
        else:
            sys.exit("too many choices")
        self.made.append((value, bound, is_fraction))
        return value


@contextmanager
def _replaced(owner: object, name: str, replacement: object) -> Iterator[None]:
    """Put the original back afterwards: in the web page, other programs share the interpreter."""
    original = getattr(owner, name)
    setattr(owner, name, replacement)
    try:
        yield
    finally:
        setattr(owner, name, original)


@contextmanager
def _choices_made_by(chooser: _Chooser) -> Iterator[None]:
    real_below = vars(random.Random)["_randbelow"]
    real_fraction = random.Random.random
    shared = vars(random)["_inst"]  # the Random behind the module's own functions

    def below(self: random.Random, bound: int) -> int:
        return chooser.choose(bound, lambda: real_below(self, bound), is_fraction=False)

    def fraction(self: random.Random) -> float:
        def draw() -> int:
            return int(real_fraction(self) * _FRACTIONS)

        return chooser.choose(_FRACTIONS, draw, is_fraction=True) / _FRACTIONS

    with (
        _replaced(random.Random, "_randbelow", below),
        _replaced(random.Random, "random", fraction),
        # `random.random` was bound to the real method when the module was imported.
        _replaced(random, "random", lambda: fraction(shared)),
    ):
        yield


def main() -> None:
    request = json.load(sys.stdin)
    chooser = _Chooser(request["values"])
    sys.argv[1:] = [request["seed"]]
    with _choices_made_by(chooser):
        exec(compile(request["source"], "generator.py", "exec"), {"__name__": "__main__"})
    print(f"\n{json.dumps(chooser.made[:_MOST_LISTED])}", file=sys.stderr)


if __name__ == "__main__":
    main()
