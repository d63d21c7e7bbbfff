"""What all the pages share: a script, a style sheet, a font for mathematics, and Python."""

import json
import re
import shutil
from collections.abc import Iterator
from graphlib import TopologicalSorter
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from matplotlib import get_data_path

from cellbycell import language
from cellbycell.book.edition import sources
from cellbycell.checker import showing
from cellbycell.display import svg
from cellbycell.errors import InputError
from cellbycell.language import tr

_PYODIDE = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip"
_PACKAGE = Path(__file__).parents[1]
_NOTICE = """The files here whose names start with "pyodide", and python_stdlib.zip, are Pyodide
{version}, unchanged: the work of its contributors, under the Mozilla Public License, version 2.0
(https://mozilla.org/MPL/2.0/). The source is at https://github.com/pyodide/pyodide. They hold
CPython, copyright the Python Software Foundation (https://docs.python.org/3/license.html).
"""
FOLDER = Path(__file__).resolve().with_name("page")
_IMPORT = re.compile(r'^import (\{.*\}) from "(.*)";$', re.M)
_EXPORT = re.compile(r"^export (?=(?:const|function) (\w+))", re.M)
_FONTS = Path(get_data_path(), "fonts", "ttf")
# Latin, Greek, punctuation to brackets, and mathematical italics.
_LETTERS = (0x20, 0x100), (0x391, 0x3FF), (0x2000, 0x23FF), (0x1D434, 0x1D71C)
# DejaVu Serif leaves most of these at 0, which sets a subscript on the baseline. In ems.
_POSITIONS = {
    "SubscriptShiftDown": 0.22,
    "SubscriptTopMax": 0.38,
    "SuperscriptShiftUp": 0.38,
    "SuperscriptShiftUpCramped": 0.32,
    "SuperscriptBottomMin": 0.14,
    "SuperscriptBaselineDropMax": 0.4,
    "UpperLimitGapMin": 0.12,
    "LowerLimitGapMin": 0.15,
    "FractionNumeratorGapMin": 0.1,
    "FractionDenominatorGapMin": 0.1,
    "FractionNumeratorDisplayStyleShiftUp": 0.66,
    "FractionDenominatorDisplayStyleShiftDown": 0.68,
    "RadicalVerticalGap": 0.1,
}


def _script() -> str:
    """The modules, each after those that it imports. From a folder, a page may import none."""
    needs, waiting = {}, [FOLDER / "book.js"]
    for path in waiting:
        imports = _IMPORT.findall(path.read_text(encoding="utf-8"))
        needs[path] = [(path.parent / address).resolve() for _, address in imports]
        waiting += [other for other in needs[path] if other not in waiting]
    script = '"use strict";\nconst modules = {};\n'
    for path in TopologicalSorter(needs).static_order():
        text = path.read_text(encoding="utf-8")
        text = _IMPORT.sub(lambda found: f"const {found[1]} = modules.{Path(found[2]).stem};", text)
        exports = ", ".join(_EXPORT.findall(text))
        script += f"{{\n{_EXPORT.sub('', text)}modules.{path.stem} = {{ {exports} }};\n}}\n"
    return script


def messages() -> dict[str, str]:
    """The part of the reader's catalogue that the script asks for."""
    asked = map(json.loads, re.findall(r'\btr\(\s*("(?:[^"\\]|\\.)*")', _script()))
    translate = language.catalogue(language.current()).gettext
    return {message: translate(message) for message in asked if translate(message) != message}


def _write_font(path: Path) -> None:
    """For readers whose system has no font for mathematics."""
    font = TTFont(_FONTS / "DejaVuSerif.ttf", recalcTimestamp=False)
    for name, ems in _POSITIONS.items():
        getattr(font["MATH"].table.MathConstants, name).Value = round(ems * font["head"].unitsPerEm)
    subsetter = Subsetter(Options(hinting=False, drop_tables=["FFTM"]))
    subsetter.populate(unicodes=[code for first, last in _LETTERS for code in range(first, last)])
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(path)


def add(built: Path) -> None:
    (built / "book.js").write_bytes(_script().encode())
    style = svg.style_sheet(":root") + showing.style_sheet()
    (built / "book.css").write_bytes(style.encode() + (FOLDER / "book.css").read_bytes())
    _write_font(built / "mathematics.woff")
    shutil.copyfile(_FONTS / "LICENSE_DEJAVU", built / "mathematics-licence.txt")


def _package() -> Iterator[tuple[str, bytes]]:
    for path in sorted(_PACKAGE.rglob("*")):
        if path.suffix in (".py", ".css", ".mo"):
            yield path.relative_to(_PACKAGE).as_posix(), path.read_bytes()
    # A report names the section that explains a mistake, so it needs the chapters' headings.
    for path in (path for each in language.LANGUAGES for path in sources(each)):
        cells = [c for c in json.loads(path.read_bytes())["cells"] if c["cell_type"] == "markdown"]
        starts = [{"id": c["id"], "source": "".join(c["source"]).partition("\n")[0]} for c in cells]
        name = path.relative_to(sources()[0].parents[1]).as_posix()
        yield name, json.dumps({"cells": starts}).encode()


def add_python(pyodide: Path, built: Path) -> None:
    if not all((pyodide / name).is_file() for name in ("package.json", *_PYODIDE.split())):
        advice = tr("give the folder of the unpacked npm package pyodide, version 314 or later")
        raise InputError(f"{str(pyodide)!r}: {advice}")
    (folder := built / "python").mkdir()
    for name in _PYODIDE.split():
        shutil.copyfile(pyodide / name, folder / name)
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    (folder / "NOTICE.txt").write_text(_NOTICE.format(version=version), encoding="utf-8")
    shutil.copyfile(FOLDER / "worker.js", folder / "worker.js")
    with ZipFile(folder / "cellbycell.zip", "w") as archive:
        for name, content in _package():
            archive.writestr(ZipInfo(f"cellbycell/{name}"), content, ZIP_DEFLATED)  # with no date


def write_assets(built: Path) -> str:
    add(built)
    return "book"
