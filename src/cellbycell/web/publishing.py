"""Copy a built site into a folder, touching only what an earlier build wrote there.

The folder's manifest is `{"format": 1, "files": {relative path: SHA-256}}`. A file is ours
if the manifest lists it and it has not been edited since. An empty file holds nothing of
anyone's, and an interrupted build of the first edition could leave one, so it may be replaced.
"""

import json
import os
import shutil
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from cellbycell.errors import InputError
from cellbycell.language import tr

MANIFEST = ".cellbycell-site.json"
_STAGING = ".cellbycell-site.new"
_EMPTY = sha256().hexdigest()


def _digest(path: Path) -> str | None:
    is_plain_file = path.is_file() and not path.is_symlink()
    return sha256(path.read_bytes()).hexdigest() if is_plain_file else None


def _in_the_way(path: Path) -> InputError:
    said = tr("{path!r} is in the way: this command did not write it as it is.", path=str(path))
    return InputError(said + " " + tr("Nothing was changed. Move it, or choose another folder."))


def _ours(folder: Path) -> set[str]:
    if not os.path.lexists(folder / MANIFEST) or _digest(folder / MANIFEST) == _EMPTY:
        return set()
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())["files"].items()
    except (ValueError, KeyError, TypeError, AttributeError):
        raise _in_the_way(folder / MANIFEST) from None
    return {
        name
        for name, digest in listed
        if (folder / name).resolve().is_relative_to(folder.resolve())
        and _digest(folder / name) == digest
    }


def refuse_foreign(folder: Path, names: Iterable[str]) -> None:
    """Stop if writing these files would replace one that is not ours."""
    ours = _ours(folder)
    for name in names:
        path = folder / name
        if name not in ours and os.path.lexists(path) and _digest(path) != _EMPTY:
            raise _in_the_way(path)
        for parent in path.parents:
            if os.path.lexists(parent) and not parent.is_dir():
                raise _in_the_way(parent)


def publish(built: Path, folder: Path) -> None:
    """Replace our old files with the new ones. Wherever it stops, it can be run again."""
    paths = sorted(path for path in built.rglob("*") if path.is_file())
    files = {path.relative_to(built).as_posix(): _digest(path) for path in paths}
    refuse_foreign(folder, files)
    staging = folder / _STAGING
    shutil.rmtree(staging, ignore_errors=True)
    try:
        shutil.copytree(built, staging, copy_function=shutil.copyfile)  # a full disk stops here
        manifest = json.dumps({"format": 1, "files": files}, indent=1)
        (staging / MANIFEST).write_text(manifest, encoding="utf-8")
        # From here on, each file of ours is at every moment missing or just as it is listed.
        for name in _ours(folder):
            (folder / name).unlink()
        for name in MANIFEST, *files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).replace(folder / name)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
