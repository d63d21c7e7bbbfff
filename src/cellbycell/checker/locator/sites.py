"""Number the statements and expressions of a program that are to be recorded."""

import ast
from typing import Any

from cellbycell.checker.locator.records import Kind, Site

_KINDS: dict[type[ast.AST], Kind] = {
    ast.Constant: Kind.NUMBER,
    ast.BinOp: Kind.ARITHMETIC,
    ast.Compare: Kind.TEST,
    ast.BoolOp: Kind.TEST,
    ast.Call: Kind.CALL,
    ast.Assign: Kind.ASSIGNMENT,
    ast.AnnAssign: Kind.ASSIGNMENT,
    ast.AugAssign: Kind.UPDATE,
    ast.If: Kind.IF,
    ast.For: Kind.LOOP,
    ast.While: Kind.LOOP,
    ast.Return: Kind.RETURN,
    ast.Break: Kind.JUMP,
    ast.Continue: Kind.JUMP,
}
# Python gives the code in these fields a meaning by its form, so it has to stay as it is.
_UNTOUCHED_FIELDS = {"annotation", "returns", "pattern", "type_params", "decorator_list"}
# Nothing inside these gets a site. They are strings because Python 3.13 lacks `ast.TemplateStr`.
_UNTOUCHED_INSIDE = {"Name", "Constant", "JoinedStr", "TemplateStr"}


class Sites:
    """The sites of one program. Site 0 is the program itself."""

    def __init__(self, tree: ast.Module) -> None:
        self.all = [Site(0, 0, Kind.ENTRY)]
        self.numbers: dict[ast.AST, int] = {}  # of each statement and expression
        self.body_numbers: dict[ast.AST, int] = {}  # of the body of each loop and function
        self._add_block(tree.body, guard=0)

    def _add(self, line: int, kind: Kind, **fields: Any) -> int:
        number = len(self.all)
        self.all.append(Site(number, line, kind, **fields))
        return number

    def _add_block(self, statements: list[ast.stmt], guard: int) -> None:
        for statement in statements:
            if _must_come_first(statement):
                continue
            number = self._add_statement(statement, guard)
            if _may_skip_what_follows(statement):
                guard = number

    def _add_statement(self, node: ast.stmt, guard: int) -> int:
        kind = _kind_of(node)
        target = _target_of(node)
        number = self._add(node.lineno, kind, is_statement=True, guard=guard, target=target)
        self.numbers[node] = number
        if isinstance(node, ast.For | ast.While):
            self.body_numbers[node] = self._add(node.lineno, Kind.TURN, guard=number)
        elif isinstance(node, ast.FunctionDef):
            self.body_numbers[node] = self._add(node.lineno, Kind.ENTRY)
        if isinstance(node, ast.While):
            # The test runs again after the body, so the running event cannot serve as its parent.
            self._add_expression(node.test, guard=number)
        self._add_children(node, number)
        return number

    def _add_children(self, node: ast.AST, statement: int) -> None:
        """Add what is inside a node. `statement` is the number of the site that holds the node."""
        for field, value in ast.iter_fields(node):
            children = value if isinstance(value, list) else [value]
            if field in _UNTOUCHED_FIELDS or not children:
                continue
            if isinstance(children[0], ast.stmt):
                guard = self.body_numbers.get(node, statement) if field == "body" else statement
                self._add_block(children, guard)
                continue
            for child in children:
                if isinstance(child, ast.expr):
                    self._add_expression(child)
                elif isinstance(child, ast.AST):  # such as an `except` clause
                    self._add_children(child, statement)

    def _add_expression(self, node: ast.expr, guard: int | None = None) -> None:
        if node in self.numbers:  # the test of a `while`, which was added before the rest
            return
        name = _name_of(node)
        self.numbers[node] = self._add(node.lineno, _kind_of(node), guard=guard, name=name)
        if type(node).__name__ not in _UNTOUCHED_INSIDE:
            self._add_children(node, statement=0)  # unused, since no statement is inside it
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name | ast.Attribute):
            del self.numbers[node.func]  # the name of a function says nothing about a value


def has_no_effect(node: ast.AST) -> bool:
    """Is it a statement that only works out a value, such as `x == 1` or `queue.clear`?"""
    values = ast.Compare | ast.Attribute | ast.Name | ast.BinOp
    return isinstance(node, ast.Expr) and isinstance(node.value, values)


def _kind_of(node: ast.AST) -> Kind:
    return Kind.NO_EFFECT if has_no_effect(node) else _KINDS.get(type(node), Kind.OTHER)


def _name_of(node: ast.expr) -> str:
    if isinstance(node, ast.Name):
        return node.id
    return ast.unparse(node) if isinstance(node, ast.Attribute | ast.Subscript) else ""


def _target_of(statement: ast.stmt) -> str:
    if isinstance(statement, ast.Assign):
        return _name_of(statement.targets[0])
    if isinstance(statement, ast.AugAssign):
        return _name_of(statement.target)
    return ""


def _must_come_first(statement: ast.stmt) -> bool:
    """Is it a docstring or a `from __future__` import, before which nothing may be put?"""
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _may_skip_what_follows(statement: ast.stmt) -> bool:
    """Is it like `if fed: continue`, which decides whether the rest of its block runs?"""
    if not isinstance(statement, ast.If):
        return False
    jumps = ast.Break | ast.Continue | ast.Return
    return any(isinstance(node, jumps) for node in ast.walk(statement))
