"""Join the page's JavaScript modules into one script, since a page opened from a folder may not
import any.

Each module becomes a block of its own, after those that it imports:

    import { tr } from "./settings.js";         {
    export function greet() {}                    const { tr } = modules["settings.js"];
                                                  function greet() {}
                                                  modules["greeting.js"] = { greet };
                                                }

Only those two forms are understood, each at the start of a line. Any other is refused.
"""

import os
import re
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

_IMPORT = re.compile(
    r'^import \{(?P<names>\s*\w+(?:,\s*\w+)*,?\s*)\} from "(?P<file>\..+)";$', re.M
)
# Matches only the word "export", so that it can be removed, and captures the name that follows.
_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (\w+))", re.M)
# What is left of a module's own syntax, once the two forms above have been replaced.
_MODULE_SYNTAX = re.compile(
    r"""
    ^\s*(import|export)\b .*                     # any other import or export
    | ^[^/\n]* \bimport\s*(\(|\.meta) .*         # import() or import.meta, not in a comment
    | ^(?![\s/]|.*\basync\b) .* \bawait\b .*     # await on a line that is not indented or async
    """,
    re.M | re.VERBOSE,
)


class ScriptError(Exception):
    """A module that cannot be joined."""


@dataclass(frozen=True)
class _Module:
    block: str
    imports: dict[Path, set[str]]
    exports: list[str]


def _read_module(path: Path, folder: Path) -> _Module:
    imports: dict[Path, set[str]] = {}

    def entry_of(module: Path) -> str:
        return f'modules["{Path(os.path.relpath(module, folder)).as_posix()}"]'

    def replace_import(found: re.Match[str]) -> str:
        other = (path.parent / found["file"]).resolve()
        names = re.findall(r"\w+", found["names"])
        imports.setdefault(other, set()).update(names)
        return f"const {{ {', '.join(names)} }} = {entry_of(other)};"

    text = _IMPORT.sub(replace_import, path.read_text(encoding="utf-8"))
    exports = _EXPORT.findall(text)
    text = _EXPORT.sub("", text)
    if unread := _MODULE_SYNTAX.search(text):
        raise ScriptError(f"{path.name} has a line that cannot be joined: {unread[0].strip()}")
    block = f"{{\n{text}\n{entry_of(path)} = {{ {', '.join(exports)} }};\n}}\n"
    return _Module(block, imports, exports)


def join_modules(first: Path) -> str:
    """One script that does what the module `first` does."""
    first = first.resolve()
    modules: dict[Path, _Module] = {}
    waiting = [first]
    while waiting:
        path = waiting.pop()
        if path not in modules:
            modules[path] = _read_module(path, first.parent)
            waiting += modules[path].imports
    for path, module in modules.items():
        for other, names in module.imports.items():
            if missing := sorted(names.difference(modules[other].exports)):
                raise ScriptError(
                    f"{path.name} imports {missing}, which {other.name} does not export"
                )
    sorter = TopologicalSorter({path: list(module.imports) for path, module in modules.items()})
    try:
        blocks = [modules[path].block for path in sorter.static_order()]
    except CycleError as error:
        circle = " → ".join(path.name for path in error.args[1])
        raise ScriptError(f"these modules import each other: {circle}") from None
    return '"use strict";\nconst modules = {};\n' + "".join(blocks)
