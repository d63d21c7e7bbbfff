"""A copy of the author's folder for notebooks to run in, so that they change none of its files."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.web.publishing import MANIFEST

_MOST_BYTES = 2 * 10**9
_MOST_FILES = 100_000
_TOOL_FOLDERS = {".git", ".ipynb_checkpoints", "__pycache__", "node_modules"}
# A file or folder that marks a Python environment, or a site that we built earlier.
_MARKERS = ("pyvenv.cfg", "conda-meta", MANIFEST)


def _is_needed(folder: Path, root: Path) -> bool:
    """Whether notebooks might read this subfolder."""
    if folder.name in _TOOL_FOLDERS or any(os.path.exists(folder / name) for name in _MARKERS):
        return False
    return not _leads_back_up(folder, root)


def _leads_back_up(folder: Path, root: Path) -> bool:
    """Is it a link to a folder that holds it? Following such a link would never end."""
    target = folder.resolve()
    ancestors = [root / parent for parent in folder.relative_to(root).parents]
    return any(ancestor.resolve().is_relative_to(target) for ancestor in ancestors)


def _walk(root: Path) -> Iterator[Path]:
    """The folders and files to copy, each folder before what it holds."""
    for parent, folders, files in os.walk(root, followlinks=True):
        folders[:] = [name for name in folders if _is_needed(Path(parent, name), root)]
        yield from (Path(parent, name) for name in folders)
        # `is_file` leaves out broken links, pipes and sockets.
        yield from (Path(parent, name) for name in files if Path(parent, name).is_file())


def _list_within_limits(root: Path) -> list[Path]:
    paths = []
    size = 0
    for path in _walk(root):
        paths.append(path)
        size += path.stat().st_size
        if size > _MOST_BYTES or len(paths) > _MOST_FILES:
            raise InputError(
                tr(
                    "The notebooks run in a copy of {folder!r}, which holds over 2 GB or 100,000 "
                    "files. Put them in a folder with only what they need.",
                    folder=str(root),
                )
            )
    return paths


def copy_folder(source: Path, target: Path) -> None:
    """A link is copied as a plain file or folder, or a notebook could write through it."""
    paths = _list_within_limits(source)
    target.mkdir(parents=True)
    for path in paths:
        copy = target / path.relative_to(source)
        if path.is_dir():
            copy.mkdir()
        else:
            shutil.copy2(path, copy)
