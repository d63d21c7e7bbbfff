"""What all the pages share: a script, a style sheet and a font for mathematics.

Each file's name holds a digest of its content. A browser may keep a file for days without asking
for it again, so under a fixed name a new page would meet an old script.
"""

import json
import re
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from cellbycell import language
from cellbycell.checker import showing
from cellbycell.display import svg
from cellbycell.web.math_font import write_font
from cellbycell.web.scripts import join_modules

PAGE_FOLDER = Path(__file__).with_name("page")
_STYLE_SHEETS = ("text.css", "code.css", "controls.css", "screens.css", "../formulas.css")
# These are a quarter of the script. Removing them is safe, since no string in it spans two lines.
_COMMENT_OR_INDENTATION = re.compile(r"^ *//.*\n|^ +", re.MULTILINE)
_MESSAGE = re.compile(r'\btr\(\s*("(?:[^"\\]|\\.)*")')  # the literal first argument of tr


@dataclass(frozen=True)
class Assets:
    """The files' addresses, from the top of the site."""

    script: str
    style_sheet: str
    messages: tuple[str, ...]  # those that the script can show, in English

    def translate_messages(self) -> dict[str, str]:
        """The script's messages that read differently in the current language."""
        translate = language.catalogue(language.current()).gettext
        translations = {message: translate(message) for message in self.messages}
        return {message: text for message, text in translations.items() if text != message}


def digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def write_with_digest(folder: Path, name: str, content: bytes) -> str:
    """Write book.js as book-DIGEST.js, for example, and return that name."""
    stem, suffix = name.split(".")
    full_name = f"{stem}-{digest_of(content)}.{suffix}"
    (folder / full_name).write_bytes(content)
    return full_name


def write_assets(built: Path) -> Assets:
    script = _COMMENT_OR_INDENTATION.sub("", join_modules(PAGE_FOLDER / "book.js"))
    font = write_font(built)
    font_address = write_with_digest(built, font.name, font.read_bytes())
    font.unlink()
    sheets = [svg.style_sheet(":root"), showing.style_sheet()]
    sheets += [(PAGE_FOLDER / name).read_text(encoding="utf-8") for name in _STYLE_SHEETS]
    style = "".join(sheets).replace(font.name, font_address)
    return Assets(
        script=write_with_digest(built, "book.js", script.encode()),
        style_sheet=write_with_digest(built, "book.css", style.encode()),
        messages=tuple(json.loads(literal) for literal in _MESSAGE.findall(script)),
    )
