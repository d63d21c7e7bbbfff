"""Keep what one run does to this interpreter from reaching the next run.

A process starts with nothing left from the one before. The web page has one interpreter for all
runs, so there are two measures here. `run_and_undo` puts back what the reader's code changed, and
`fresh_modules` gives a program its own copies of the standard library's modules.
"""

import builtins
import gc
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, chdir, contextmanager
from contextvars import Context
from functools import cache
from importlib.machinery import (
    BuiltinImporter,
    FrozenImporter,
    ModuleSpec,
    PathFinder,
    SourceFileLoader,
)
from importlib.util import spec_from_file_location
from tempfile import TemporaryDirectory
from types import CodeType, ModuleType
from typing import Any

# The page has these for itself and for a chapter's cells. A judge has none of them.
HIDDEN_PACKAGES = {"cellbycell", "sympy", "mpmath", "markdown_it", "mdurl", "pygments", "IPython"}

# A program shares these modules with us, since they are the interpreter's own machinery.
_SHARED_MODULES = {
    *("sys", "builtins", "atexit", "_signal", "time", "threading", "_thread", "_weakref"),
    *("importlib", "_frozen_importlib", "_frozen_importlib_external", "_imp", "zipimport", "zlib"),
    *("io", "_io", "codecs", "_codecs", "encodings", "warnings", "_warnings", "_py_warnings"),
    *("os", "posix", "nt", "posixpath", "ntpath", "genericpath", "stat"),
    *("abc", "_abc", "_collections_abc", "numbers"),
}
_IMMUTABLE_TYPE = 1 << 8  # the bit of `__flags__` that marks a class such as int


def _package_of(module_name: str) -> str:
    return module_name.partition(".")[0]


def _restore_attributes(owner: object, saved: Mapping[str, Any]) -> None:
    """Put back a module's or a class's attributes. A submodule imported since then stays."""
    current = vars(owner)
    for name in current.keys() - saved.keys():
        is_submodule = f"{saved.get('__name__')}.{name}" in sys.modules
        if not is_submodule:
            delattr(owner, name)
    for name, value in saved.items():
        if name not in current or current[name] is not value:
            setattr(owner, name, value)


def _restore_list(current: list[Any], saved: list[Any]) -> None:
    current[:] = saved


def _restore_decimal(context: Any, saved: Any) -> None:
    for setting in "prec", "rounding", "Emin", "Emax", "capitals", "clamp", "traps", "flags":
        setattr(context, setting, getattr(saved, setting))


def _plan_restoring(module: ModuleType, undo: ExitStack) -> None:
    """Have `undo` put back the module's attributes and settings as they are now."""
    undo.callback(_restore_attributes, module, dict(vars(module)))
    if _package_of(module.__name__) in sys.stdlib_module_names:
        for value in vars(module).values():
            if isinstance(value, type) and not value.__flags__ & _IMMUTABLE_TYPE:
                undo.callback(_restore_attributes, value, dict(vars(value)))
            elif type(value) is list:
                undo.callback(_restore_list, value, list(value))
    # These keep a setting inside an object, where no attribute of the module shows it.
    if module.__name__ == "random":
        undo.callback(module.seed)
    elif module.__name__ == "decimal":
        undo.callback(_restore_decimal, module.DefaultContext, module.DefaultContext.copy())
    elif module.__name__ == "mpmath":
        undo.callback(setattr, module.mp, "prec", module.mp.prec)
    elif module.__name__ == "os":
        undo.callback(_restore_environment, dict(os.environ))


def _restore_environment(saved: Mapping[str, str]) -> None:
    if os.environ != saved:
        os.environ.clear()
        os.environ.update(saved)


def _plan_restoring_settings(undo: ExitStack) -> None:
    undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
    undo.callback(sys.set_int_max_str_digits, sys.get_int_max_str_digits())
    undo.callback(sys.settrace, sys.gettrace())
    undo.callback(gc.set_threshold, *gc.get_threshold())
    undo.callback(gc.enable if gc.isenabled() else gc.disable)


def run_and_undo(action: Callable[[dict[str, Any]], None]) -> None:
    """Call `action` with the names of a new `__main__`, in an empty folder.

    Afterwards, undo what it did to the interpreter and to the modules that `__main__` imported.
    """
    main = ModuleType("__main__")
    real_import = builtins.__import__
    watched = set()

    def watch(module: ModuleType) -> None:
        if module not in watched:
            watched.add(module)
            _plan_restoring(module, undo)

    def watching_import(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        module = real_import(name, globals, locals, fromlist, level)
        if globals and globals.get("__name__") == "__main__":
            watch(module)
            for submodule in name, *(f"{name}.{each}" for each in fromlist or ()):
                if submodule in sys.modules:
                    watch(sys.modules[submodule])
        return module

    with ExitStack() as undo:
        folder = undo.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        undo.enter_context(chdir(folder))
        _plan_restoring_settings(undo)
        watch(sys)
        watch(builtins)
        undo.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        sys.modules["__main__"] = main
        vars(builtins)["__import__"] = watching_import
        Context().run(action, vars(main))  # decimal keeps its precision in a context variable


class _CompiledLoader(SourceFileLoader):
    """Makes a module from code that is compiled once, which is far quicker than from its file."""

    def __init__(self, name: str, file: str, code: CodeType) -> None:
        super().__init__(name, file)
        self.code = code

    def get_code(self, fullname: str) -> CodeType:
        return self.code


@cache
def _compile_module(name: str, path: tuple[str, ...]) -> tuple[str, CodeType] | None:
    """The file and the code of a module, if it is written in Python."""
    spec: Any = PathFinder.find_spec(name, path)
    if spec is None or not str(spec.origin).endswith(".py"):
        return None
    return spec.origin, spec.loader.get_code(name)


class _ProgramFinder:
    """Finds the modules that a program imports."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if _package_of(name) in HIDDEN_PACKAGES:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        if _package_of(name) not in sys.stdlib_module_names:
            return None
        if built_in := BuiltinImporter.find_spec(name) or FrozenImporter.find_spec(name):
            return built_in
        if compiled := _compile_module(name, tuple(path or sys.path)):
            file, code = compiled
            return spec_from_file_location(name, file, loader=_CompiledLoader(name, file, code))
        return None


@cache
def _is_set_aside(module_name: str) -> bool:
    """Must our copy of this module be out of `sys.modules` while a program runs?"""
    package = _package_of(module_name)
    is_copied = package in sys.stdlib_module_names and package not in _SHARED_MODULES
    return is_copied or package in HIDDEN_PACKAGES


def _set_modules_aside() -> dict[str, ModuleType]:
    names = list(filter(_is_set_aside, sys.modules))
    return {name: sys.modules.pop(name) for name in names}


@contextmanager
def fresh_modules() -> Iterator[None]:
    """Within this, each import makes a new copy of its module, and hidden packages are missing."""
    finders = list(sys.meta_path)
    ours = _set_modules_aside()
    sys.meta_path.insert(0, _ProgramFinder())
    try:
        yield
    finally:
        sys.meta_path[:] = finders
        _set_modules_aside()  # the program's copies, which are dropped
        sys.modules.update(ours)
