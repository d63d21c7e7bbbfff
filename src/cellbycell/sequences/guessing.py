"""`guess`: from terms, text or a function to a rule."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.sequences.maths.search import find_pattern
from cellbycell.sequences.rules import NoRule, Rule
from cellbycell.sequences.sampling import Sampler
from cellbycell.sequences.terms import as_integer, as_modulus, read_list, read_text

MAX_FIRST = 10**9


def guess(
    terms: Iterable[int] | str | Callable[[int], int], first: int = 1, modulus: int | None = None
) -> Rule | NoRule:
    """Guess the rule of a sequence. If none is found, the result is false in an `if`.

    `terms` is a list, pasted text, or a function of n such as a brute force. `first` is the n of
    the first term. Give `modulus` if the terms are remainders.
    """
    first = as_integer(first, "first")
    if abs(first) > MAX_FIRST:
        raise InputError(tr("first must be from −{most:,} to {most:,}.", most=MAX_FIRST))
    modulus = as_modulus(modulus)
    if isinstance(terms, str):
        return _guess_from_list(read_text(terms, first), first, modulus)
    if callable(terms):
        return _guess_from_function(terms, first, modulus)
    return _guess_from_list(read_list(terms, first), first, modulus)


def _guess_from_list(terms: list[int], first: int, modulus: int | None) -> Rule | NoRule:
    if not terms:
        raise InputError(tr("There are no terms yet."))
    pattern = find_pattern(terms, first, modulus)
    if pattern is None:
        return NoRule(tuple(terms), first, modulus)
    return Rule(tuple(terms), first, modulus, pattern)


def _guess_from_function(
    function: Callable[[int], Any], first: int, modulus: int | None
) -> Rule | NoRule:
    sampler = Sampler(function, first)
    rule = _guess_from_list(sampler.first_terms(), first, modulus)
    if isinstance(rule, NoRule):
        return replace(rule, note=sampler.why_stopped)
    passed = []
    for n, term in sampler.later_terms():
        try:
            agrees = rule.term(n) == (term % modulus if modulus else term)
        except InputError:  # the rule cannot reach this n, so it is neither right nor wrong
            break
        if not agrees:
            note = tr(
                "One rule fits the first {count} terms, but your function breaks it at n = {n}.",
                count=len(rule.terms),
                n=n,
            )
            return NoRule(rule.terms, first, modulus, note)
        passed.append(n)
    return replace(rule, also_tested=tuple(passed), note=sampler.why_stopped)
