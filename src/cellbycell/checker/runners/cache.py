"""Compiled helpers, kept between checks so that a folder's programs are compiled only once.

An entry is one file: the SHA-256 of a zip archive, and then that archive. An entry that does not
match its own checksum is treated as missing, so a damaged one is compiled and stored again.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from platformdirs import user_cache_path

_FOLDER_NAME = "helpers-2"  # the number is the version of the format
_CHECKSUM_BYTES = sha256().digest_size


def locate_entry(command: Sequence[str], source_folder: Path) -> Path:
    """Where the result of this compiler's command, on the files in this folder, is kept."""
    compiler_installed = os.stat(command[0]).st_mtime_ns
    sources = [(path.name, path.read_bytes()) for path in sorted(source_folder.glob("*.*"))]
    key = sha256(repr((command, compiler_installed, sources)).encode()).hexdigest()
    return user_cache_path("cellbycell", appauthor=False) / _FOLDER_NAME / key


def restore(entry: Path, output_folder: Path) -> bool:
    """Unpack the entry into the folder. Return False if it is missing or damaged."""
    try:
        stored = entry.read_bytes()
    except OSError:
        return False
    checksum, archive = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    if sha256(archive).digest() != checksum:
        return False
    with ZipFile(BytesIO(archive)) as files:
        for name in files.namelist():
            os.chmod(files.extract(name, output_folder), 0o700)  # zipfile drops the right to run
    return True


def store(entry: Path, output_folder: Path) -> None:
    """Keep the folder's files. If the cache cannot be written, the check goes on without it."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as files:
        for path in output_folder.rglob("*"):
            files.write(path, path.relative_to(output_folder))
    archive = buffer.getvalue()
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        # It is moved into place whole, since another check may be reading the same entry.
        with TemporaryDirectory(dir=entry.parent) as staging:
            draft = Path(staging, "entry")
            draft.write_bytes(sha256(archive).digest() + archive)
            draft.replace(entry)
