"""A generator: a program that prints one random input for each seed."""

import json
from dataclasses import replace
from pathlib import Path
from time import monotonic, sleep

from cellbycell.checker.folders.helpers import Helper
from cellbycell.checker.problem import HelperError
from cellbycell.checker.shrinking.choices import Choice, Replay
from cellbycell.language import tr

REPLAY_PROGRAM = Path(__file__).with_name("replay.py")
_TIMEOUT = 10.0  # seconds
_SEEDS_REPEATED = 3  # the first few seeds are run again, to see that they give the same input
_SEEDS_TRIED_FOR_OUTPUT = range(1, 21)  # an empty input is legal only if some others are not empty
_CLOCK_TICK = 1.0  # seconds; C's time(0) changes this often


class Generator:
    def __init__(self, helper: Helper, replayer: Helper | None = None) -> None:
        """A generator in Python has a `replayer`, which runs `REPLAY_PROGRAM`."""
        self.name = helper.name
        self._helper = replace(helper, timeout=_TIMEOUT)
        self._replayer = replayer
        self._hashes: dict[int, int] = {}  # of what each seed has printed
        self._first_run_ended: float | None = None

    def origin(self, seed: int) -> str:
        return tr("{name}, seed {seed}", name=self.name, seed=seed)

    def generate(self, seed: int) -> str:
        """The input for this seed. Raises HelperError if there is none, or it is not repeatable."""
        if seed <= _SEEDS_REPEATED and seed not in self._hashes:
            self._run(seed)  # an extra run, which the next one has to match
        text = self._run(seed)
        if not text and not any(map(self._run, _SEEDS_TRIED_FOR_OUTPUT)):
            raise HelperError(tr("{name} printed nothing.", name=self.name))
        return text

    def confirm_seeding(self, seeds: range) -> None:
        """Raise HelperError unless the input depends on the seed, and on nothing else.

        Call this after the search, when the clock has had time to change.
        """
        first = self.generate(seeds[0])
        may_read_clock = "time" in self._helper.source.lower()
        if may_read_clock:
            self._wait_for_clock()
        for seed in seeds[:_SEEDS_REPEATED]:
            self._run(seed)  # raises if the input has changed
        if all(self._hash_of(seed) == hash(first) for seed in seeds[1:]):
            raise self._seeding_error(tr("It prints the same input for every seed."))

    def replay(self, seed: int, values: list[int] | None = None) -> Replay | None:
        """Run it with these values for its random choices or, with none, record its own.

        None if it is not in Python, or if it fails on these values.
        """
        if not self._replayer:
            return None
        request = json.dumps({"source": self._helper.source, "seed": str(seed), "values": values})
        try:
            run = replace(self._replayer, name=self.name, timeout=_TIMEOUT).run(text=request)
        except HelperError as error:
            if error.was_stopped:  # other values might make it loop too, so shrinking has to end
                raise
            return None
        try:
            choices = json.loads(run.stderr.splitlines()[-1])
            return Replay(run.stdout, [Choice(*choice) for choice in choices])
        except (ValueError, TypeError, IndexError):  # it ended the process before they were listed
            return None

    def _hash_of(self, seed: int) -> int:
        if seed not in self._hashes:
            self._run(seed)
        return self._hashes[seed]

    def _run(self, seed: int) -> str:
        """What it prints for this seed. Raises HelperError if an earlier run printed otherwise."""
        try:
            text = self._helper.run(str(seed)).stdout
        except HelperError as error:
            raise HelperError(f"{self.origin(seed)}: {error}") from None
        if self._first_run_ended is None:
            self._first_run_ended = monotonic()
        first_hash = self._hashes.setdefault(seed, hash(text))
        if hash(text) != first_hash:
            cause = tr("One seed gave two different inputs, as when the clock is used as the seed.")
            raise self._seeding_error(cause)
        return text

    def _wait_for_clock(self) -> None:
        assert self._first_run_ended is not None, "the generator must have been run"
        sleep(max(0, self._first_run_ended + _CLOCK_TICK - monotonic()))

    def _seeding_error(self, cause: str) -> HelperError:
        fault = tr("{name} ignores its seed, which is its first argument.", name=self.name)
        is_python = self._replayer is not None
        remedy = tr("Call random.seed(sys.argv[1]) before it draws anything.") if is_python else ""
        return HelperError(f"{fault} {cause} {remedy}".strip())
