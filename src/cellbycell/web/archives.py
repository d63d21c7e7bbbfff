"""Python for the page: Pyodide, this package, and the packages that are downloaded on need."""

import json
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import distribution
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cellbycell.errors import InputError, SetupError
from cellbycell.language import tr
from cellbycell.web.assets import PAGE_FOLDER, digest_of, write_with_digest
from cellbycell.web.live_cells.packages import ARCHIVES

FOLDER = "python"
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_PYODIDE_NOTICE = """\
The folder whose name starts with "pyodide" holds Pyodide {version}, unchanged: the work of its
contributors, under the Mozilla Public License, version 2.0 (https://mozilla.org/MPL/2.0/). The
source is at https://github.com/pyodide/pyodide. It includes CPython, copyright the Python Software
Foundation (https://docs.python.org/3/license.html).
"""
_PACKAGE_NOTICE = """

===== The files whose names start with "{archive}" hold {name} {version}, under this licence: =====

{licence}"""
_DISTRIBUTIONS = {"markdown_it": "markdown-it-py"}  # where the name is not the package's own
_LICENCE_NAMES = ("LICENSE", "LICENCE")
_UNUSED_FOLDERS = {"tests", "benchmarks", "test-examples", "__pycache__"}
# Pygments has a module for each of hundreds of languages and styles. The page needs these.
_PYGMENTS_MODULES = {"__init__", "_mapping", "python", "special", "html", "default"}
_UNUSED_OWN_SUFFIXES = {".pyc", ".po", ".ipynb"}
_PIECE_BYTES = 1_000_000  # an archive comes in pieces, so that the page can show its progress


@dataclass(frozen=True)
class PythonFiles:
    """The addresses, within `FOLDER`, that page/worker.js loads Python from."""

    worker: str
    pyodide: str  # a folder
    book: str  # the zip file of cellbycell itself
    archives: dict[str, list[str]]  # for each archive's name, its pieces in order


def write_python(pyodide: Path, built: Path) -> PythonFiles:
    if not all((pyodide / name).is_file() for name in ("package.json", *_PYODIDE_FILES)):
        advice = tr("give the folder of the unpacked npm package pyodide, version 314 or later")
        raise InputError(f"{str(pyodide)!r}: {advice}")
    folder = built / FOLDER
    folder.mkdir()
    (folder / "NOTICE.txt").write_bytes(_compose_notice(pyodide).encode())
    archives = _compile({name: _zip(_list_archive(name)) for name in ARCHIVES}, pyodide)
    return PythonFiles(
        worker=write_with_digest(folder, "worker.js", (PAGE_FOLDER / "worker.js").read_bytes()),
        pyodide=_copy_pyodide(pyodide, folder),
        book=write_with_digest(folder, "cellbycell.zip", _zip(_list_own_files())),
        archives={name: _write_pieces(folder, name, archives[name]) for name in archives},
    )


def _copy_pyodide(pyodide: Path, folder: Path) -> str:
    """Copy Pyodide into a new subfolder, and return that subfolder's name.

    Pyodide's files find each other by fixed names, so the digest goes in the subfolder's name.
    """
    contents = {name: (pyodide / name).read_bytes() for name in _PYODIDE_FILES}
    inner = folder / f"pyodide-{digest_of(b''.join(contents.values()))}"
    inner.mkdir()
    for name, content in contents.items():
        (inner / name).write_bytes(content)
    return inner.name


def _write_pieces(folder: Path, name: str, content: bytes) -> list[str]:
    starts = range(0, len(content), _PIECE_BYTES)
    pieces = [content[start : start + _PIECE_BYTES] for start in starts]
    return [write_with_digest(folder, f"{name}.part", piece) for piece in pieces]


def _list_files(package: str) -> Iterator[tuple[PurePosixPath, Path]]:
    """For each file of an installed package: its path in an archive, and its path on disk."""
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    folder = Path(spec.origin).parent
    for file in sorted(folder.rglob("*")):
        name = PurePosixPath(package, *file.relative_to(folder).parts)
        if file.is_file() and _UNUSED_FOLDERS.isdisjoint(name.parts):
            yield name, file


def _list_own_files() -> Iterator[tuple[PurePosixPath, Path]]:
    for name, file in _list_files("cellbycell"):
        is_for_the_browser = file.parent == PAGE_FOLDER
        if file.suffix not in _UNUSED_OWN_SUFFIXES and not is_for_the_browser:
            yield name, file


def _list_archive(archive: str) -> Iterator[tuple[PurePosixPath, Path]]:
    for package in ARCHIVES[archive]:
        for name, file in _list_files(package):
            if file.suffix == ".py" and not _is_unused_in_pygments(name):
                yield name, file


def _is_unused_in_pygments(name: PurePosixPath) -> bool:
    """Is this a lexer, a style or a formatter that the page does not need?"""
    package, *subfolders = name.parent.parts
    return package == "pygments" and bool(subfolders) and name.stem not in _PYGMENTS_MODULES


def _zip(files: Iterator[tuple[PurePosixPath, Path]]) -> bytes:
    """An archive with no dates in it, so that the same files give the same digest."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, file in files:
            archive.writestr(ZipInfo(str(name)), file.read_bytes(), ZIP_DEFLATED)
    return content.getvalue()


def _compile(archives: Mapping[str, bytes], pyodide: Path) -> Mapping[str, bytes]:
    """The archives with bytecode in place of source, which imports several times as fast.

    Only Pyodide's own Python can write its bytecode, and it takes Node to run that here.
    """
    node = shutil.which("node")
    if not node:
        print(tr("Node is not on PATH, so sympy is packed uncompiled, and is slower to start."))
        return archives
    with TemporaryDirectory() as temporary:
        files = {name: Path(temporary, f"{name}.zip") for name in archives}
        for name, file in files.items():
            file.write_bytes(archives[name])
        script = Path(__file__).with_name("compile.cjs")
        command = [node, str(script), str(pyodide.resolve()), *map(str, files.values())]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
        if result.returncode:
            cause = result.stderr.strip().rpartition("\n")[2]
            raise SetupError(tr("Node could not run Pyodide: {cause}", cause=cause))
        return {name: file.read_bytes() for name, file in files.items()}


def _compose_notice(pyodide: Path) -> str:
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    notice = _PYODIDE_NOTICE.format(version=version)
    for archive, packages in ARCHIVES.items():
        for package in packages:
            installed = distribution(_DISTRIBUTIONS.get(package, package))
            files = [file for file in installed.files or () if file.name.startswith(_LICENCE_NAMES)]
            licence = "\n".join(file.read_text(encoding="utf-8") for file in files)
            notice += _PACKAGE_NOTICE.format(
                archive=archive, name=installed.name, version=installed.version, licence=licence
            )
    return notice
