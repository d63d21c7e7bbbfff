"""A cell's top-level statements, and the global names that each reads, binds and changes."""

import ast
import dis
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType

STAR_IMPORT = "*"  # among a statement's `binds`, whatever names `from module import *` brings

# The methods and functions that change a list, a set, a dictionary, a heap or a matrix in place.
_CHANGING_METHODS = {
    *("append", "appendleft", "extend", "extendleft", "insert", "add", "update", "setdefault"),
    *("pop", "popleft", "popitem", "remove", "discard", "clear", "sort", "reverse", "rotate"),
    *("fill", "row_op", "col_op", "row_swap", "col_swap", "row_del", "col_del"),
}
_CHANGING_FUNCTIONS = {"next", "shuffle", "heappush", "heappop", "heapify", "insort", "setattr"}
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


@dataclass(frozen=True)
class Statement:
    text: str  # without its comments, and spaced in one way
    code: CodeType  # `eval` of it gives an expression's value, and None for any other statement
    reads: frozenset[str]  # names whose values come from before it, even inside its functions
    binds: frozenset[str]  # names that it assigns, defines, imports or deletes
    changes: frozenset[str]  # names whose objects it changes in place, as `terms.append(4)` does
    imports: frozenset[str]  # top-level packages
    defines_function: bool
    changes_arguments: bool  # it defines a function that changes one of its arguments in place


@lru_cache(maxsize=256)
def parse_cell(source: str, file_name: str) -> list[Statement]:
    """Raises SyntaxError if the source is not Python."""
    return [_describe(node, file_name) for node in ast.parse(source, file_name).body]


def _describe(node: ast.stmt, file_name: str) -> Statement:
    if isinstance(node, ast.Expr):
        code = compile(ast.Expression(node.value), file_name, "eval", dont_inherit=True)
    else:
        code = compile(ast.Module([node], []), file_name, "exec", dont_inherit=True)
    parts = list(ast.walk(node))
    reads, binds, rebound_by_functions = _trace_names(code)
    if any(isinstance(part, ast.alias) and part.name == "*" for part in parts):
        binds.add(STAR_IMPORT)
    changed = set(_find_changed(parts))
    parameters = {part.arg for part in parts if isinstance(part, ast.arg)}
    return Statement(
        text=ast.unparse(node),
        code=code,
        reads=frozenset(reads),
        binds=frozenset(binds),
        changes=frozenset((changed & reads) | rebound_by_functions),
        imports=frozenset(_find_imports(parts)),
        defines_function=any(isinstance(part, _FUNCTIONS) for part in parts),
        changes_arguments=bool(changed & parameters),
    )


def _list_instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """The code's bytecode. Where it defines a function, that function's own bytecode comes."""
    for instruction in dis.get_instructions(code):
        if isinstance(instruction.argval, CodeType):
            yield from _list_instructions(instruction.argval)
        else:
            yield instruction


def _trace_names(code: CodeType) -> tuple[set[str], set[str], set[str]]:
    """The names that the code reads before binding them, binds, and assigns under `global`.

    Instructions come in the order in which they run, which a syntax tree does not give. So
    `n = n + 1` reads an earlier n, and `for k in range(3): print(k)` reads no earlier k.
    """
    reads, binds, declared_global = set(), set(), set()
    for instruction in _list_instructions(code):
        name = instruction.argval
        if instruction.opname in ("LOAD_NAME", "LOAD_GLOBAL") and name not in binds:
            reads.add(name)
        elif instruction.opname == "STORE_GLOBAL":
            declared_global.add(name)
        elif instruction.opname in ("STORE_NAME", "DELETE_NAME") and name in code.co_names:
            binds.add(name)  # the names that a class's body binds are not in `code.co_names`
    return reads, binds, declared_global


def _find_changed(parts: list[ast.AST]) -> Iterator[str]:
    """The names whose objects are changed in place: `table` for `table[3].append(1)`."""
    for part in parts:
        target = _find_changed_object(part)
        while isinstance(target, ast.Attribute | ast.Subscript):
            target = target.value
        if isinstance(target, ast.Name):
            yield target.id


def _find_changed_object(part: ast.AST) -> ast.expr | None:
    """The expression, such as `table[3]`, whose value this part of a statement changes in place."""
    match part:
        case (
            ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del())
        ):
            return part.value
        case ast.Call(func=ast.Attribute(value=owner, attr=name)) if name in _CHANGING_METHODS:
            return owner
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[first, *_]):
            return first if name in _CHANGING_FUNCTIONS else None
    return None


def _find_imports(parts: list[ast.AST]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in part.names)
        elif isinstance(part, ast.ImportFrom) and part.module:
            yield part.module.partition(".")[0]
