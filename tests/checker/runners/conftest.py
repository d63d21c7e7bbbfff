from contextlib import ExitStack
from shutil import which

import pytest

from cellbycell.checker.runners import building, cache

TOOLS = {".c": "cc", ".cpp": "c++", ".cc": "c++", ".java": "javac", ".js": "node"}


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """Save a file in a folder with Hangul in its name. The user's cache is left alone."""
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")

    def saving(name, code, encoding="utf-8"):
        path = tmp_path / "우리 반" / name
        if (tool := TOOLS.get(path.suffix)) and not which(tool):
            pytest.skip(f"no {tool} on PATH")
        path.parent.mkdir(exist_ok=True, parents=True)
        path.write_bytes(code.encode(encoding))
        return path

    return saving


@pytest.fixture
def built(saved):
    with ExitStack() as stack:

        def building_(name, code, encoding="utf-8", **options):
            file = saved(name, code, encoding)
            return stack.enter_context(building.build_program(file, **options))

        yield building_


@pytest.fixture
def typed():
    """A command's program."""
    with ExitStack() as stack:
        yield lambda command: stack.enter_context(building.build_program(command))
