"""`cellbycell lab`: make the reader's own copies, which are never overwritten, and open them."""

import json
import os
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory
from typing import Any

from jupyterlab.labapp import LabApp

from cellbycell.book.edition import EDITION, sources
from cellbycell.errors import InputError
from cellbycell.language import current, tr

DEFAULT_FOLDER = "cell-by-cell"


def copies(folder: Path) -> dict[Path, Path]:
    """Each copy and its source, in the reader's language. A translation has a folder of its own."""
    home = folder if current() == "en" else folder / current()
    return {home / source.name: source for source in sources(current())}


def place_notebooks(folder: Path) -> None:
    """Copy in the notebooks that are missing. Each appears whole or not at all."""
    if folder.is_file():
        raise InputError(tr("{path!r} is a file; give a folder", path=str(folder)))
    for copy, source in copies(folder).items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(copy):
            continue
        try:
            with TemporaryDirectory(prefix=".", dir=folder) as scratch:
                copyfile(source, Path(scratch, "draft")).rename(copy)
        except OSError as error:
            message = tr("could not write {path!r}: {cause}", path=str(copy), cause=error.strerror)
            raise InputError(message) from None


def _edition(path: Path) -> int | None:
    """None if the file is not a notebook. The first edition did not record its number."""
    try:
        metadata = json.loads(path.read_bytes())["metadata"]
        return int(metadata.get("cellbycell", {}).get("edition", 1))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def notices(folder: Path) -> Iterator[str]:
    """What the reader should know about the copies that were there already."""
    found = {copy.name: _edition(copy) for copy in copies(folder)}
    for name in (name for name, edition in found.items() if edition is None):
        yield tr("{name} cannot be read as a notebook. Rename it to get a new copy.", name=name)
    if older := [name for name, edition in found.items() if edition and edition < EDITION]:
        yield tr("These copies are of an older edition: {names}", names=", ".join(older))
        if first := ", ".join(name for name in older if found[name] == 1):
            yield tr("In first-edition copies, some cells no longer run: {names}", names=first)
        beside = shlex.quote((folder.absolute() / f"edition-{EDITION}").as_posix())
        yield tr("They are left as they are. To get the new edition beside them, run:")
        yield f"    cellbycell lab {beside} --lang {current()}"


def split_arguments(arguments: list[str]) -> tuple[Path, list[str]]:
    """DIR, and what is left for Jupyter. In `--port 9000`, the 9000 is not a folder."""
    flags = {name for key in LabApp.flags for name in (key if isinstance(key, tuple) else (key,))}
    valued = [w.startswith("-") and "=" not in w and w.lstrip("-") not in flags for w in arguments]
    places = [i for i, w in enumerate(arguments) if w[:1] != "-" and not (i and valued[i - 1])]
    if len(names := [arguments[i] for i in places]) > 1:
        raise InputError(tr("give one folder, not several: {names}", names=names))
    options = [word for i, word in enumerate(arguments) if i not in places]
    return Path(names[0] if names else DEFAULT_FOLDER).expanduser(), options


def _offer_check(specs: Any) -> None:
    """Let this server's Python kernels load `%%check` when it is first used."""
    find = specs.get_kernel_spec

    def with_check(name: str) -> Any:
        spec = find(name)
        if "ipykernel_launcher" in spec.argv:
            spec.argv = [*spec.argv, "--MagicsManager.lazy_magics=check=cellbycell"]
        return spec

    specs.get_kernel_spec = with_check


def open_book(arguments: list[str]) -> None:
    folder, options = split_arguments(arguments)
    said = []
    for top in folder.resolve(), folder.resolve().parent:
        if top.name == "notebooks" and (top.parent / "src/cellbycell").is_dir():
            folder = top.parent / DEFAULT_FOLDER  # an edit to a clone's own would stop `git pull`
            said = [tr("Git tracks that folder, so your own copies are in {path}", path=folder)]
    place_notebooks(folder)
    settings = {
        "--ServerApp.root_dir": folder.resolve(),
        "--ServerApp.allow_root": True,
        "--LabApp.default_url": f"/lab/tree/{min(copies(folder)).relative_to(folder).as_posix()}",
        # No news pop-up, and wrapped code with the line numbers that reports cite.
        "--LabApp.app_settings_dir": Path(__file__).with_name("lab_settings"),
    }
    given = {option.partition("=")[0] for option in options}
    ours = [f"{name}={value}" for name, value in settings.items() if name not in given]
    server = LabApp.initialize_server(argv=[*ours, *options])
    _offer_check(server.kernel_spec_manager)
    if said := [*said, *notices(folder)]:
        print("", *said, "", sep="\n", file=sys.stderr)
    server.start()
