"""Choose which statements of the cells above to replay before a cell.

All that do not use sympy are replayed, so the cell finds what it would in Jupyter. sympy is large
and its steps are slow, so a statement that uses it is replayed only if the cell needs its result:

    import sympy as sp              # replayed for `sp.expand(total)`, and not for `sum(terms)`
    terms = [1, 5, 7]               # always replayed
    total = sp.summation(...)       # replayed for `sp.expand(total)`
    roots = sp.solve(...)           # replayed for neither
"""

import builtins
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from cellbycell.web.live_cells.statements import STAR_IMPORT, Statement

_SYMPY_PACKAGES = {"sympy", "mpmath"}


@dataclass(eq=False)
class Step:
    """A statement in its place among the others."""

    statement: Statement
    reads: set[str]  # the names that it reads, itself or through the functions that it names
    changes: set[str]  # the same, for the names whose objects it changes
    rests_on: set["Step"]  # every earlier step that had a part in the values that it reads
    uses_sympy: bool
    is_needed: bool = False  # the cell that is being run rests on it


@dataclass
class _History:
    """What is known of each name after the statements so far."""

    makers: dict[str, set[Step]] = field(default_factory=dict)  # the steps behind a name's value
    functions: dict[str, Statement] = field(default_factory=dict)  # each function's definition
    imported: set[str] = field(default_factory=set)  # the names that an import bound

    def add(self, statement: Statement) -> Step:
        reads, changes = self._follow_functions(statement)
        if statement.text.startswith(("def ", "class ", "@")):
            changes = set()  # a definition changes nothing until it is called
        rests_on = {maker for name in reads for maker in self._find_makers(name)}
        imports_sympy = bool(statement.imports & _SYMPY_PACKAGES)
        uses_sympy = imports_sympy or any(earlier.uses_sympy for earlier in rests_on)
        step = Step(statement, reads, changes, rests_on, uses_sympy)
        self._record(step)
        return step

    def _record(self, step: Step) -> None:
        """Changing a name's object adds to its makers, and binding the name replaces them."""
        statement = step.statement
        makers = step.rests_on | {step}
        added_to = set(step.changes)
        if STAR_IMPORT in statement.binds:  # it adds names to those of earlier star imports
            added_to.add(STAR_IMPORT)
        for name in added_to:
            self.makers[name] = self.makers.get(name, set()) | makers
        for name in statement.binds - {STAR_IMPORT}:
            self.makers[name] = makers
            self.functions.pop(name, None)
            if statement.defines_function:
                self.functions[name] = statement
        if statement.imports and not statement.defines_function:
            self.imported |= statement.binds

    def _find_makers(self, name: str) -> set[Step]:
        if name in self.makers or hasattr(builtins, name):
            return self.makers.get(name, set())
        return self.makers.get(STAR_IMPORT, set())  # an unknown name may have come from one

    def _follow_functions(self, statement: Statement) -> tuple[set[str], set[str]]:
        """The names that a statement reads and changes, if it calls each function that it names."""
        reads = set(statement.reads)
        changes = set(statement.changes)
        waiting = list(reads)
        while waiting:
            function = self.functions.get(waiting.pop())
            if function:
                waiting += function.reads - reads
                reads |= function.reads
                changes |= function.changes
                if function.changes_arguments:
                    changes |= self._select_variables(statement.reads)
        return reads, changes

    def _select_variables(self, names: Iterable[str]) -> set[str]:
        """Those of the names that are not functions, modules or built-ins."""
        return (self.makers.keys() & names) - self.functions.keys() - self.imported


def plan_run(
    earlier: Sequence[Statement], own: Sequence[Statement]
) -> tuple[list[Step], list[Step]]:
    """The steps of the earlier statements, and the steps of the cell's own."""
    history = _History()
    earlier_steps = [history.add(statement) for statement in earlier]
    own_steps = [history.add(statement) for statement in own]
    _mark_needed(own_steps)
    if any(step.uses_sympy for step in own_steps):
        _mark_needed(step for step in earlier_steps if _sets_up_sympy(step, history))
    return earlier_steps, own_steps


def _mark_needed(steps: Iterable[Step]) -> None:
    for step in steps:
        for needed in step, *step.rests_on:
            needed.is_needed = True


def _sets_up_sympy(step: Step, history: _History) -> bool:
    """Does the step change a setting of sympy or mpmath, as `mp.dps = 50` does?

    Later results depend on such a step, although they read no name that it made.
    """
    return step.uses_sympy and bool(step.changes & history.imported)
