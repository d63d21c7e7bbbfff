"""Rewrite a Python program so that it tells a `recording.Recorder` of all that it does.

Each transformer has one concern. In their examples, `R` is the recorder and each integer argument
is the number of a site. Code that one transformer adds has no site, so the others leave it alone.
"""

import ast
from collections.abc import Iterable
from typing import Any

from cellbycell.checker.locator.records import Site
from cellbycell.checker.locator.sites import Sites

RECORDER = "__recorder__"  # the recorder's name in the rewritten program
_ADDING_METHODS = {"add", "append", "appendleft", "extend", "extendleft", "insert", "update"}
_REMOVING_METHODS = {"clear", "discard", "pop", "popleft", "remove"}
_MUTATING_METHODS = _ADDING_METHODS | _REMOVING_METHODS | {"rotate"}
# The compiler wants a place for every new node. Any will do, since the sites have the real lines.
_PLACE: dict[str, Any] = {"lineno": 1, "col_offset": 0}
_LOAD = ast.Load()
_LEAVES = (ast.Name, ast.Constant, ast.expr_context, ast.operator)  # there is no code inside these


def _load(name: str) -> ast.expr:
    """The expression that reads the variable of this name."""
    return ast.Name(name, _LOAD, **_PLACE)


def _call(method: str, *arguments: ast.expr | int) -> ast.Call:
    """The expression `R.method(arguments)`."""
    function = ast.Attribute(_load(RECORDER), method, _LOAD, **_PLACE)
    nodes = [ast.Constant(each, **_PLACE) if isinstance(each, int) else each for each in arguments]
    return ast.Call(function, nodes, [], **_PLACE)


def _call_statement(method: str, *arguments: ast.expr | int) -> ast.stmt:
    return ast.Expr(_call(method, *arguments), **_PLACE)


def _variables(names: list[str]) -> ast.expr:
    """The expression `{'x': x, 'y': y}`, for the names x and y."""
    keys: list[ast.expr | None] = [ast.Constant(name, **_PLACE) for name in names]
    return ast.Dict(keys, [_load(name) for name in names], **_PLACE)


def _assigned_names(targets: Iterable[ast.expr]) -> list[str]:
    """The plain variables that an assignment sets: x and y in `x, (a[0], *y), self.z = ...`."""
    names = []
    for target in targets:
        if isinstance(target, ast.Tuple | ast.List):
            names += _assigned_names(target.elts)
        elif isinstance(target, ast.Starred):
            names += _assigned_names([target.value])
        elif isinstance(target, ast.Name):
            names.append(target.id)
    return names


def _parameter_names(function: ast.FunctionDef) -> list[str]:
    """The names of all its parameters, including those such as `*args`."""
    parameters = ast.iter_child_nodes(function.args)
    return [each.arg for each in parameters if isinstance(each, ast.arg)]


class Transformer(ast.NodeTransformer):
    """Calls `rewrite` on each node that has a site, innermost first."""

    def __init__(self, sites: Sites) -> None:
        self.sites = sites

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        site = self.sites.numbers.get(node)
        # A statement with no site, such as one that a transformer added, has no site inside it.
        is_unnumbered_statement = site is None and isinstance(node, ast.stmt)
        if not is_unnumbered_statement and not isinstance(node, _LEAVES):
            self.generic_visit(node)
        return node if site is None else self.rewrite(node, site)

    def rewrite(self, node: ast.AST, site: int) -> ast.AST | list[ast.stmt]:
        raise NotImplementedError


class StatementTransformer(Transformer):
    """A transformer of statements only. It saves time by not looking inside expressions."""

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        return node if isinstance(node, ast.expr) else super().visit(node)


class ReportMutations(Transformer):
    """Report a container that one of its own methods is about to change.

    Before:
        fed.append(cell)
    After:
        R.mutate(fed).append(cell)
    """

    def rewrite(self, node: ast.AST, site: int) -> ast.AST:
        method = node.func if isinstance(node, ast.Call) else None
        if isinstance(method, ast.Attribute) and method.attr in _MUTATING_METHODS:
            method.value = _call("mutate", method.value)
        return node


class ReportItems(Transformer):
    """Read and write items through the recorder, so that it learns the row and the column.

    Python cannot assign to a call. So `R.item` returns a `recording.Item`, and reading, assigning
    or deleting that object's `value` does the same to the real item.

    Before:
        grid[r][c] = 0
    After:
        R.item(R.begin(2), grid, r, c).value = 0
    """

    def visit(self, node: ast.AST) -> ast.AST:
        """Go outermost first, unlike the base class, so that `grid[r][c]` is one item, not two."""
        if isinstance(node, _LEAVES):
            return node
        if not isinstance(node, ast.Subscript) or node not in self.sites.numbers:
            return self.generic_visit(node)
        keys: list[ast.expr] = []
        container: ast.expr = node
        while isinstance(container, ast.Subscript):
            keys.insert(0, container.slice)
            container = container.value
        item = _call("item", _call("begin", self.sites.numbers[node]), container, *keys)
        return self.generic_visit(ast.Attribute(item, "value", node.ctx, **_PLACE))


class ReportAttributes(Transformer):
    """Assign attributes through the recorder, so that it learns their old and new values.

    `R.attributes` returns a `recording.Attributes`, which passes the assignment on to the real
    object. To read the attribute again afterwards, as is done for a variable, would be wrong:
    that could run a property, or the same statement could have given `self` another value.

    Before:
        self.count += 1
    After:
        R.attributes(R.begin(2), self).count += 1
    """

    def rewrite(self, node: ast.AST, site: int) -> ast.AST:
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            node.value = _call("attributes", _call("begin", site), node.value)
        return node


class BeginStatements(StatementTransformer):
    """Announce each statement.

    Before:
        print(n)
    After:
        R.begin(1)
        print(n)
    """

    def rewrite(self, node: ast.AST, site: int) -> list[ast.stmt]:
        assert isinstance(node, ast.stmt)
        return [_call_statement("begin", site), node]


class BeginBodies(StatementTransformer):
    """Announce each turn of a loop and each entry to a function, with the variables that it sets.

    Before:
        for r, c in fed:
            pass
    After:
        for r, c in fed:
            R.begin_turn(2, {'r': r, 'c': c})
            pass
    """

    def rewrite(self, node: ast.AST, site: int) -> ast.AST:
        if isinstance(node, ast.FunctionDef):
            method = "begin_function"
            names = _parameter_names(node)
            place = 0 if ast.get_docstring(node) is None else 1  # a docstring must stay first
        elif isinstance(node, ast.For | ast.While):
            method = "begin_turn"
            names = _assigned_names([node.target]) if isinstance(node, ast.For) else []
            place = 0
        else:
            return node
        body_site = self.sites.body_numbers[node]
        node.body.insert(place, _call_statement(method, body_site, _variables(names)))
        return node


class ReadBeforeUpdates(StatementTransformer):
    """Record the old value of a variable that is updated, since the new one depends on it.

    Before:
        count += 1
    After:
        R.end(R.begin(2), count)
        count += 1
    """

    def rewrite(self, node: ast.AST, site: int) -> ast.AST | list[ast.stmt]:
        if not isinstance(node, ast.AugAssign) or not isinstance(node.target, ast.Name):
            return node
        begin = _call("begin", self.sites.numbers[node.target])
        return [_call_statement("end", begin, _load(node.target.id)), node]


class FinishStatements(StatementTransformer):
    """After a statement that can change a value, report the variables that it assigned.

    Before:
        d, p = move
    After:
        d, p = move
        R.finish(1, {'d': d, 'p': p})
    """

    def rewrite(self, node: ast.AST, site: int) -> ast.AST | list[ast.stmt]:
        if isinstance(node, ast.Assign):
            names = _assigned_names(node.targets)
        elif isinstance(node, ast.AugAssign | ast.AnnAssign) and node.value:
            names = _assigned_names([node.target])
        elif isinstance(node, ast.Expr):
            names = []
        else:
            return node
        return [node, _call_statement("finish", site, _variables(names))]


class ReportValues(Transformer):
    """Pass the value of each expression through the recorder.

    Before:
        -n
    After:
        R.end(R.begin(2), -R.end(R.begin(3), n))
    """

    def rewrite(self, node: ast.AST, site: int) -> ast.AST:
        if not isinstance(node, ast.expr) or isinstance(node, ast.Starred):
            return node
        is_assigned_or_deleted = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        if is_assigned_or_deleted:
            return node
        return _call("end", _call("begin", site), node)


TRANSFORMERS: tuple[type[Transformer], ...] = (
    ReportMutations,
    ReportItems,
    ReportAttributes,
    BeginStatements,
    BeginBodies,
    ReadBeforeUpdates,
    FinishStatements,
    ReportValues,
)


def rewrite(code: str) -> tuple[ast.Module, list[Site]]:
    """The rewritten program, ready to compile, and its sites."""
    tree = ast.parse(code)
    sites = Sites(tree)
    for transformer in TRANSFORMERS:
        transformer(sites).visit(tree)
    return tree, sites.all
