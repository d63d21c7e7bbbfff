"""What `guess` returns: a rule, or word that none was found."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from cellbycell.display.explorer import Explorer
from cellbycell.display.markdown import Markdown, escape_markdown
from cellbycell.errors import InputError
from cellbycell.language import tr, trn
from cellbycell.sequences import advice
from cellbycell.sequences.equations import state_guess
from cellbycell.sequences.maths.search import Pattern
from cellbycell.sequences.pictures import evolution
from cellbycell.sequences.programs.writing import Program, write_program
from cellbycell.sequences.terms import as_integer, as_modulus

MAX_N = 10**30


@dataclass(frozen=True, repr=False)
class _Result:
    terms: tuple[int, ...]
    first: int
    modulus: int | None

    def picture(self) -> Explorer:
        """The terms and their differences or ratios, with the rule drawn over them."""
        return evolution(list(self.terms), self.first, self.modulus, with_rule=bool(self))

    def _explain(self) -> str:
        raise NotImplementedError

    def _display_parts_(self) -> Iterator[object]:
        """The picture comes first, so that the web page can show it while sympy loads."""
        yield self.picture()
        yield Markdown(self._explain())

    def _ipython_display_(self) -> None:
        from IPython.display import display

        for part in self._display_parts_():
            display(part)


@dataclass(frozen=True, repr=False)
class Rule(_Result):
    """A guess at a sequence's rule. In a notebook it shows its picture and its derivation."""

    pattern: Pattern
    also_tested: tuple[int, ...] = ()  # larger n at which the reader's function agrees with it
    note: str = ""  # why that function was not asked for more

    @property
    def fitted(self) -> int:
        """How many terms it took to fix the rule."""
        return self.pattern.fitted

    @property
    def tested(self) -> int:
        """How many other terms it then got right."""
        return len(self.terms) - self.fitted + len(self.also_tested)

    @property
    def formula(self) -> Any:
        """For a polynomial, a sympy expression in n. Otherwise, an equation for a(n)."""
        from cellbycell.sequences.derivations.deriving import formula_of

        return formula_of(self.pattern)

    def term(self, n: int, modulus: int | None = None) -> int:
        """Term n: exact, or its remainder if a modulus is given here or was given to `guess`."""
        n = as_integer(n, "n")
        if not self.first <= n <= MAX_N:
            raise InputError(tr("n must be from {first} to 10**30.", first=self.first))
        return self.pattern.term(n, self._choose_modulus(modulus))

    def program(self, language: str = "py", modulus: int | None = None) -> Program:
        """A program in py, cpp or java that reads n and prints `term(n, modulus)`."""
        return write_program(self.pattern, language, self._choose_modulus(modulus))

    def _choose_modulus(self, asked: object) -> int | None:
        modulus = as_modulus(asked)
        if modulus and self.modulus and self.modulus % modulus != 0:
            message = tr(
                "These terms are remainders by {known}, which do not tell the remainders by "
                "{asked}. Guess again from exact terms.",
                known=self.modulus,
                asked=modulus,
            )
            raise InputError(message)
        return modulus or self.modulus

    def _describe_evidence(self) -> str:
        sentences = [
            tr(
                "Terms used to fit the rule: {fitted}. Terms that then tested it: {tested}.",
                fitted=self.fitted,
                tested=self.tested,
            )
        ]
        if self.also_tested:
            farthest = self.also_tested[-1]
            sentences.append(tr("The farthest test was at n = {n}.", n=farthest))
        return " ".join(sentences)

    def _explain(self) -> str:
        from cellbycell.sequences.derivations.deriving import derive

        warning = tr("**This is a guess, not a proof**: a later term may break it.")
        closing = f"{warning} {self._describe_evidence()} {escape_markdown(self.note)}"
        return f"{derive(self.pattern, self.terms)}\n\n{closing.strip()}"

    def __repr__(self) -> str:
        return f"{state_guess(self.pattern, self.modulus)} {self._describe_evidence()}"


@dataclass(frozen=True, repr=False)
class NoRule(_Result):
    """No rule was found. It is false in an `if`, and says what was tried and what might help."""

    note: str = ""  # about the reader's function

    def __bool__(self) -> bool:
        return False

    @property
    def formula(self) -> NoReturn:
        raise InputError(repr(self))

    def term(self, n: int, modulus: int | None = None) -> NoReturn:
        raise InputError(repr(self))

    def program(self, language: str = "py", modulus: int | None = None) -> NoReturn:
        raise InputError(repr(self))

    def _write_report(self, note: str) -> str:
        verdict = trn(
            "No rule was found in {count} term.",
            "No rule was found in {count} terms.",
            len(self.terms),
        )
        paragraphs = [
            f"{verdict} {note}".strip(),
            tr("What was tried:"),
            "\n".join(f"- {line}" for line in advice.list_attempts(self.terms, self.modulus)),
            tr("What might help:"),
            "\n".join(f"- {line}" for line in advice.suggest(self.terms, self.modulus)),
        ]
        return "\n\n".join(paragraphs)

    def _explain(self) -> str:
        return self._write_report(escape_markdown(self.note))

    def __repr__(self) -> str:
        return self._write_report(self.note)
