"""A problem made of programs: a reference, generators, perhaps a validator and a checker."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from cellbycell.checker.folders import parting
from cellbycell.checker.judging import compared, ending, tidy
from cellbycell.checker.problem import Fails, Input, Problem
from cellbycell.checker.report import shown
from cellbycell.checker.runners.program import Run
from cellbycell.checker.shrinking import Choices, by_choices, by_numbers, size
from cellbycell.errors import InputError
from cellbycell.language import tr

SEEDS = 300
REPLAY = Path(__file__).with_name("replay.py")
_TIMEOUT = 30


class Helper(NamedTuple):
    """One of the problem's own programs. Its failure is never the reader's wrong answer."""

    name: str
    start: Callable[..., Run]  # as `Program.run`
    source: str = ""
    replay: Callable[..., Run] | None = None  # for a generator in Python, runs `REPLAY`

    def run(self, *arguments: str, text: str = "", fine: Sequence[int] = ()) -> Run:
        """`fine` are the exit statuses, besides 0, that are an answer and not a failure."""
        run = self.start(text, _TIMEOUT, *arguments)
        if (ended := ending(run)) and (run.stopped or run.status not in fine):
            said = tr("{name} failed. {cause}", name=self.name, cause=shown(ended[1]))
            raise failure(said, "" if run.exception else run.stderr)
        return run

    def text(self, seed: int) -> str:
        """A generator's input."""
        if not (text := tidy(self.run(str(seed)).stdout)):
            raise InputError(tr("{name} printed nothing.", name=self.name))
        return text

    def replayed(self, seed: int, choices: list[int] | None) -> tuple[str, Choices]:
        """What it prints on these choices, and what it drew; nothing, if it cannot go on."""
        run = self.replay and self.replay(json.dumps([self.source, str(seed), choices]), _TIMEOUT)
        with suppress(ValueError, IndexError):  # it left before its choices were told
            if run and not ending(run):
                return tidy(run.stdout), json.loads(run.stderr.splitlines()[-1])
        return "", []


def failure(said: str, detail: str) -> InputError:
    return InputError("\n    ".join([said, *map(shown, detail.strip().splitlines()[:12])]))


@dataclass(frozen=True)
class Parts:
    reference: Helper
    generators: Sequence[Helper]
    fixed: Sequence[Input] = ()
    answers: Mapping[str, Path] = field(default_factory=dict)  # files, by their input's origin
    validator: Helper | None = None
    compare: Callable[[str, str, str], str] = lambda text, right, own: compared(right, own)

    def accept(self, text: str) -> str:
        if self.validator and (run := self.validator.run(text=tidy(text), fine=(1, 3))).status:
            raise failure(tr("{name} refuses the input.", name=self.validator.name), run.stderr)
        return tidy(text)

    def expected(self, text: str) -> str:
        try:
            return self.reference.run(text=text).stdout
        except InputError as error:
            raise failure(f"{error}\n" + tr("Input") + ":", text) from None

    def _fixed(self, given: Input) -> str:
        """A fixed input's own answer is a test of the reference."""
        text = self.accept(given.text())
        if file := self.answers.get(given.origin):
            right = tidy(file.read_text(encoding="utf-8", errors="replace"))
            if wrong := self.compare(text, right, self.expected(text)):
                said = tr("{name} disagrees with {file}.", name=self.reference.name, file=file.name)
                raise failure(said, wrong)
        return text

    def _seeds(self) -> Iterable[tuple[int, Helper]]:
        return product(range(1, SEEDS // max(1, len(self.generators)) + 1), self.generators)

    def _generated(self, maker: Helper, seed: int) -> str:
        text = maker.text(seed)
        unseeded = seed <= 5 and maker.text(seed) != text
        if unseeded or (seed == 1 and all(maker.text(other) == text for other in range(2, SEEDS))):
            said = tr("{name} ignores its seed, which is its first argument.", name=maker.name)
            raise failure(said, "random.seed(sys.argv[1])" if maker.replay else "")
        return self.accept(text)

    def shrink(self, text: str, fails: Fails[str]) -> None:
        """The shortest over the seeds, then fewer random choices, then lower numbers."""
        found = []
        for seed, maker in self._seeds():
            with suppress(InputError):
                found.append((size(maker.text(seed)), seed, maker))
        for _, seed, maker in sorted(found, key=lambda entry: entry[:2]):
            if size(short := maker.text(seed)) > size(text):
                break
            if short == text or fails(short):
                text = by_choices(partial(maker.replayed, seed), fails) or short
                break
        if self.validator:
            by_numbers(text, fails)

    def problem(self, **known: Any) -> Problem:
        inputs = [given._replace(text=partial(self._fixed, given)) for given in self.fixed]
        for seed, maker in self._seeds():
            origin = tr("{name}, seed {seed}", name=maker.name, seed=seed)
            inputs.append(Input("random", partial(self._generated, maker, seed), origin))
        if not inputs:
            raise InputError(tr("The folder has no generator, such as generator.py, and no input."))
        locate = partial(parting.locate, lambda text: self.reference.run(text=text).stderr)
        known |= {"shrink": self.shrink, "locate": locate}
        return Problem(inputs, self.expected, self.compare, self.accept, **known)
