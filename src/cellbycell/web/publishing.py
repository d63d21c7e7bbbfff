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
_DIGEST_OF_NOTHING = sha256().hexdigest()


def _digest(path: Path) -> str | None:
    is_plain_file = path.is_file() and not path.is_symlink()
    return sha256(path.read_bytes()).hexdigest() if is_plain_file else None


def _in_the_way_error(path: Path) -> InputError:
    cause = tr("{path!r} is in the way: this command did not write it as it is.", path=str(path))
    advice = tr("Nothing was changed. Move it, or choose another folder.")
    return InputError(f"{cause} {advice}")


def _is_free(path: Path) -> bool:
    """Whether a file can be written here with nothing lost."""
    return not os.path.lexists(path) or _digest(path) == _DIGEST_OF_NOTHING


def _read_manifest(folder: Path) -> dict[str, str]:
    if _is_free(folder / MANIFEST):
        return {}
    try:
        return dict(json.loads((folder / MANIFEST).read_bytes())["files"].items())
    except (ValueError, KeyError, TypeError, AttributeError):
        raise _in_the_way_error(folder / MANIFEST) from None


def _find_our_files(folder: Path) -> set[str]:
    ours = set()
    for name, digest in _read_manifest(folder).items():
        path = folder / name
        is_inside = path.resolve().is_relative_to(folder.resolve())
        if is_inside and _digest(path) == digest:
            ours.add(name)
    return ours


def refuse_foreign(folder: Path, names: Iterable[str]) -> None:
    """Stop if writing these files would replace one that is not ours."""
    ours = _find_our_files(folder)
    for name in names:
        path = folder / name
        if name not in ours and not _is_free(path):
            raise _in_the_way_error(path)
        for parent in path.parents:
            if os.path.lexists(parent) and not parent.is_dir():
                raise _in_the_way_error(parent)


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
        # The old files go first, then the manifest is replaced, and then the new files come. So
        # wherever this stops, the manifest lists every file of ours that is in the folder.
        for name in _find_our_files(folder):
            (folder / name).unlink()
        for name in MANIFEST, *files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).replace(folder / name)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
