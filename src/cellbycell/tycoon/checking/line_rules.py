"""Rules that judge a line by its text alone. Each gives the lines that it applies to, with a cost.

They only change the order of the lines that the search reaches. They add none.
"""

import ast
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cellbycell.checker.locator import weights
from cellbycell.checker.locator.sites import has_no_effect
from cellbycell.tycoon.checking.tables import find_tables

LineCosts = dict[int, float]


@dataclass(frozen=True)
class Source:
    """A program's statements, in a form that patterns can match whatever the program's spacing."""

    judge: str
    # The text is from `ast.unparse`. An `if` has only its header, and any other block has "".
    statements: dict[ast.stmt, str]

    def find(self, pattern: re.Pattern[str]) -> list[int]:
        """The numbers of the lines that match, in order."""
        texts = self.statements.items()
        return sorted(statement.lineno for statement, text in texts if pattern.search(text))


LineRule = Callable[[Source], LineCosts]

_READS_INTEGERS = re.compile(r"\bint[,(].*\b(input|read|readline|split|next)\(")
_ASSIGNS_PAIR = re.compile(r"^\w+, \w+ = ")
_ITEM = r"[\w.]+(\[([\w, ]|\[\d\])+\])+"  # such as land[r][c] or land[cell[0]][cell[1]]
_ROUTINE = re.compile(
    rf"""^(
        {_ITEM} \ (\+=\ 1 | -=\ 2)                    # the write of Feed, Boost or Cut
        | \w+ \ \+=\ 1                                # counting
        | {_ITEM} \ =\ True                           # setting a flag
        | if\ {_ITEM} (\ ==\ (1|True))? :             # testing a flag
        | [\w.]+ \ =\ (0 | \[\] | \[\[(0|False)\b.*)  # making something empty
    )$""",
    re.VERBOSE,
)
_SHARED_ROWS = re.compile(r"= \[\[\w+\] \* [^][]+\] \* ")


def reads_the_input(source: Source) -> LineCosts:
    """Every value comes from the input, so every search gets there. It is seldom at fault.

    Example: `n, m = map(int, input().split())`.
    """
    return dict.fromkeys(source.find(_READS_INTEGERS), weights.ROUTINE)


def reads_one_move(source: Source) -> LineCosts:
    """When a year gets another year's move, suspect the line that reads a move's two numbers.

    Example: `d, p = map(int, input().split())`.
    """
    readers = source.find(_READS_INTEGERS)[1:]  # the first reads n and m
    pairs = source.find(_ASSIGNS_PAIR)
    return {line: weights.LOOKS_WRONG for line in readers if line in pairs}


def routine_line(source: Source) -> LineCosts:
    """A line that nearly every right program has, in just this form.

    Example: `land[r][c] -= 2`.
    """
    return dict.fromkeys(source.find(_ROUTINE), weights.ROUTINE)


def right_direction_table(source: Source) -> LineCosts:
    """A table of the judge's directions in the judge's order, or of the four diagonals.

    Example: `DR = [0, -1, -1, -1, 0, 1, 1, 1]`.
    """
    tables = [table for table in find_tables(source.statements) if source.judge in table.judges]
    return {line: weights.ROUTINE for table in tables for line in table.lines}


def wrong_direction_table(source: Source) -> LineCosts:
    """A table of directions or of diagonals that is right for neither judge.

    Example: `DR = [0, 1, 1, 1, 0, -1, -1, -1]`.
    """
    tables = [table for table in find_tables(source.statements) if not table.judges]
    return {line: weights.LOOKS_WRONG for table in tables for line in table.lines}


def other_judges_table(source: Source) -> LineCosts:
    """When nutrients land wrongly, suspect a table of directions that is the other judge's.

    At other times it is not suspect, since a right program may convert each direction to fit it.

    Example: `DC = [-1, -1, 0, 1, 1, 1, 0, -1]` in Tree Tycoon.
    """
    tables = [
        each
        for each in find_tables(source.statements)
        if each.judges and source.judge not in each.judges
    ]
    return {line: weights.LOOKS_WRONG for table in tables for line in table.lines}


def shared_rows(source: Source) -> LineCosts:
    """A grid whose rows are all one list.

    Example: `fed = [[False] * n] * n`.
    """
    return dict.fromkeys(source.find(_SHARED_ROWS), weights.LOOKS_WRONG)


def statement_without_effect(source: Source) -> LineCosts:
    """A statement that does nothing.

    Example: `fed[r][c] == False`, or `food.clear` with no brackets.
    """
    statements = [each for each in source.statements if has_no_effect(each)]
    return {statement.lineno: weights.LOOKS_WRONG for statement in statements}


def result_thrown_away(source: Source) -> LineCosts:
    """A call that ignores the value which the program's own function ends by returning.

    Example: `move(food, d, p)` in place of `food = move(food, d, p)`.
    """
    functions = [each for each in source.statements if isinstance(each, ast.FunctionDef)]
    returning = {function.name for function in functions if _returns_something_new(function)}
    return {
        statement.lineno: weights.LOOKS_WRONG
        for statement, text in source.statements.items()
        if isinstance(statement, ast.Expr) and text.partition("(")[0] in returning
    }


LINE_RULES: tuple[LineRule, ...] = (
    reads_the_input,
    routine_line,
    right_direction_table,
    wrong_direction_table,
    shared_rows,
    statement_without_effect,
    result_thrown_away,
)


def cost_lines(code: str, judge: str, extra_rules: Sequence[LineRule]) -> LineCosts:
    """Apply the rules. Where two apply to one line, the later one decides."""
    source = read_source(code, judge)
    costs: LineCosts = {}
    for rule in *LINE_RULES, *extra_rules:
        costs |= rule(source)
    return costs


def read_source(code: str, judge: str) -> Source:
    statements = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.stmt)]
    return Source(judge, {statement: _write_header(statement) for statement in statements})


def _returns_something_new(function: ast.FunctionDef) -> bool:
    """Does it end by returning a value of its own making?

    A function that changes a list in place and returns that list does not, so its caller may
    rightly ignore the result.
    """
    last = function.body[-1]
    if not isinstance(last, ast.Return) or not last.value:
        return False
    if not isinstance(last.value, ast.Name):
        return True
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    return any(name.id == last.value.id and isinstance(name.ctx, ast.Store) for name in names)


def _write_header(statement: ast.stmt) -> str:
    if isinstance(statement, ast.If):
        return f"if {ast.unparse(statement.test)}:"
    return "" if hasattr(statement, "body") else ast.unparse(statement)
