"""Where a problem's right answers come from: a trusted program, or else the answer files."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from cellbycell.checker.folders import decimals
from cellbycell.checker.folders.helpers import Helper, add_detail
from cellbycell.checker.folders.sources import Sources, Stored
from cellbycell.checker.problem import HelperError
from cellbycell.errors import SetupError
from cellbycell.language import msgid, tr

_SAMPLED_OUTPUTS = 30  # to learn whether the answers are decimals
_UNKNOWN_INPUT = msgid(
    "The folder has no answer to this input. Add a trusted program, such as correct.py."
)


class Answers:
    def __init__(self, sources: Sources, trusted: Helper | None) -> None:
        """With no trusted program, every input must be a fixed one that has an answer."""
        self._sources = sources
        self._trusted = trusted

    def expected(self, text: str) -> str:
        """The right output for this input. Raises SetupError if every input's output is empty."""
        output = self._answer(text)
        if output.strip() or self._has_some_output:
            return output
        if self._trusted:
            raise SetupError(tr("{name} prints nothing on any input.", name=self._trusted.name))
        raise SetupError(tr("Every answer file is empty."))

    @cached_property
    def are_decimals(self) -> bool:
        """Do some of the right outputs have a decimal point?

        If so, 75 and 75.0 are one answer. If not, 75.0 is a mistake, such as / for //.
        """
        return any(map(decimals.has_decimals, islice(self._outputs(), _SAMPLED_OUTPUTS)))

    @cached_property
    def _has_some_output(self) -> bool:
        return any(output.strip() for output in self._outputs())

    def source_name(self, text: str) -> str:
        """The name of the program or the file that gives the right output for this input."""
        return self._trusted.name if self._trusted else self._find_answer_file(text).name

    def _outputs(self) -> Iterator[str]:
        for given in self._sources.fixed_inputs() + self._sources.random_inputs():
            yield self._answer(given.text())

    def _answer(self, text: str) -> str:
        if not self._trusted:
            return self._find_answer_file(text).read()
        try:
            return self._trusted.run(text=text).stdout
        except HelperError as error:
            message = add_detail(f"{error}\n{tr('Input')}:", text or tr("(nothing)"))
            raise HelperError(message, error.was_stopped) from None

    def _find_answer_file(self, text: str) -> Stored:
        answer = self._answer_files.get(hash(text))
        if not answer:
            raise SetupError(tr(_UNKNOWN_INPUT))
        return answer

    @cached_property
    def _answer_files(self) -> dict[int, Stored | None]:
        """By the hash of their input, which may be long. Of two equal inputs, the first counts."""
        files: dict[int, Stored | None] = {}
        for fixed, given in zip(self._sources.fixed, self._sources.fixed_inputs()):
            files.setdefault(hash(given.text()), fixed.answer)
        return files
