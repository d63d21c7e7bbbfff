"""The reader's own copies of the notebooks. They are made once, and never overwritten."""

import os
import shlex
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from cellbycell import language
from cellbycell.book.edition import EDITION, OLDEST_EDITION_THAT_RUNS, read_version, sources
from cellbycell.errors import InputError
from cellbycell.language import tr


def list_copies(folder: Path) -> dict[Path, Path]:
    """Each copy's path, with its original's, in reading order and in the reader's language."""
    if language.current() != "en":
        folder /= language.current()
    return {folder / original.name: original for original in sources(language.current())}


def place_notebooks(folder: Path) -> None:
    """Copy in the notebooks that are missing. Each appears whole or not at all."""
    if folder.is_file():
        raise InputError(tr("{path!r} is a file; give a folder", path=str(folder)))
    for copy, original in list_copies(folder).items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(copy):
            continue
        try:
            with TemporaryDirectory(prefix=".", dir=folder) as scratch:
                draft = Path(scratch, "draft")
                copyfile(original, draft)
                draft.rename(copy)
        except OSError as error:
            message = tr("could not write {path!r}: {cause}", path=str(copy), cause=error.strerror)
            raise InputError(message) from None


def list_notices(folder: Path) -> list[str]:
    """What the reader should know about copies that are damaged, or older than the book's."""
    notices = []
    editions = {}  # of the copies that are of an older edition, by name
    since_revised = []
    for copy, original in list_copies(folder).items():
        version = read_version(copy)
        latest = read_version(original)
        if version is None:
            notices.append(
                tr(
                    "{name} cannot be read as a notebook. Rename it to get a new copy.",
                    name=copy.name,
                )
            )
        elif version.edition < EDITION:
            editions[copy.name] = version.edition
        elif latest is not None and version < latest:
            since_revised.append(copy.name)

    if since_revised:
        names = ", ".join(since_revised)
        notices += [
            tr("The book has revised these notebooks since you copied them: {names}", names=names),
            tr(
                "They are left as they are. To get a revised one, rename your copy and start again."
            ),
        ]
    if editions:
        notices += _describe_older_editions(editions, folder)
    return notices


def _describe_older_editions(editions: dict[str, int], folder: Path) -> list[str]:
    running = [name for name, edition in editions.items() if edition >= OLDEST_EDITION_THAT_RUNS]
    too_old = [name for name in editions if name not in running]
    notices = []
    if running:
        names = ", ".join(running)
        notices.append(
            tr("These copies are of an older edition, and still run: {names}", names=names)
        )
    if too_old:
        notices.append(
            tr(
                "These copies may have cells that no longer run, since they are of edition 1 or 2: "
                "{names}",
                names=", ".join(too_old),
            )
        )
    new_folder = folder.absolute() / f"edition-{EDITION}"
    return [
        *notices,
        tr("They are left as they are. To get the new edition beside them, run:"),
        f"    cellbycell lab {shlex.quote(new_folder.as_posix())} --lang {language.current()}",
    ]
