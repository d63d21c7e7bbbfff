"""Where a problem's inputs come from: fixed ones, and the seeds of its generators."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cellbycell.checker.folders import testlib
from cellbycell.checker.folders.generators import Generator
from cellbycell.checker.folders.helpers import Helper
from cellbycell.checker.problem import Fails, HelperError, Input
from cellbycell.checker.shrinking.choices import shrink_choices
from cellbycell.checker.shrinking.numbers import shrink_numbers
from cellbycell.checker.shrinking.shrinker import Size, size
from cellbycell.errors import InputError

SEEDS = 300  # random inputs in all, divided equally among the generators


class Stored(NamedTuple):
    """A text that is read when it is needed, from a file or from a program that prints it."""

    name: str
    read: Callable[[], str]


class FixedInput(NamedTuple):
    text: Stored
    answer: Stored | None = None


class _Seed(NamedTuple):
    generator: Generator
    number: int

    def generate(self) -> str:
        return self.generator.generate(self.number)


@dataclass(frozen=True)
class Sources:
    fixed: Sequence[FixedInput] = ()
    generators: Sequence[Generator] = ()
    validator: Helper | None = None

    @property
    def seeds(self) -> range:
        """The seeds that each generator gets."""
        return range(1, SEEDS // max(1, len(self.generators)) + 1)

    def accept(self, text: str) -> str:
        """The input as it is, apart from CRLF. Raises InputError if the validator refuses it."""
        text = text.replace("\r\n", "\n")
        if self.validator:
            testlib.validate(self.validator, text)
        return text

    def fixed_inputs(self) -> list[Input]:
        return [self._input("fixed", given.text) for given in self.fixed]

    def random_inputs(self) -> list[Input]:
        return [
            self._input("random", Stored(seed.generator.origin(seed.number), seed.generate))
            for seed in self._each_seed()
        ]

    def confirm_seeding(self) -> None:
        for generator in self.generators:
            generator.confirm_seeding(self.seeds)

    def shrink(self, text: str, fails: Fails) -> None:
        """Offer the shortest inputs of any seed, then fewer random choices, then lower numbers."""
        shorter, generator_error = self._find_shorter_seeds(text)
        for seed in shorter:
            candidate = seed.generate()
            if candidate == text or fails(candidate):  # `text` is known to fail
                text = candidate
                if start := seed.generator.replay(seed.number):
                    rerun = partial(seed.generator.replay, seed.number)
                    text = shrink_choices(start, rerun, fails)
                break
        if self.validator:  # without one, an edited input might not be legal
            shrink_numbers(text, fails)
        if generator_error:  # raised last, so that the other seeds could still be used
            raise generator_error

    def _each_seed(self) -> Iterator[_Seed]:
        """The generators take turns."""
        for number in self.seeds:
            for generator in self.generators:
                yield _Seed(generator, number)

    def _input(self, kind: str, stored: Stored) -> Input:
        def read_legal() -> str:
            text = stored.read()
            try:
                return self.accept(text)
            except (InputError, HelperError) as error:
                raise HelperError(f"{stored.name}: {error}") from None

        return Input(kind, read_legal, stored.name)

    def _find_shorter_seeds(self, text: str) -> tuple[list[_Seed], HelperError | None]:
        """The seeds whose inputs are no longer than this one, the shortest first.

        If a generator fails, the later seeds are not tried, since each might cost a whole timeout.
        That failure is returned too.
        """
        sizes: dict[_Seed, Size] = {}
        failure = None
        try:
            for seed in self._each_seed():
                sizes[seed] = size(seed.generate())
        except HelperError as error:
            failure = error
        longest = size(text)
        shorter = [seed for seed in sizes if sizes[seed] <= longest]
        return sorted(shorter, key=lambda seed: sizes[seed]), failure
