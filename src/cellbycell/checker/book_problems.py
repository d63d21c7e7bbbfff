"""The book's own problems, as the checker needs them."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from cellbycell import language, problems
from cellbycell.checker.problem import Problem


def load_problem(name: str) -> Problem:
    return _build_problem(name, language.current())


@cache
def _build_problem(name: str, language_code: str) -> Problem:
    """A problem holds translated words, so the language is part of the cache's key."""
    cases = import_module(f"{problems.package_of(name)}.checking.cases")
    build: Callable[[str], Problem] = cases.problem
    return build(name)
