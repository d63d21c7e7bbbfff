"""The pages in one language, and the files and links that they refer to."""

import re
from base64 import b64decode
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from html import escape, unescape
from mimetypes import guess_extension
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from cellbycell.web.compressing import compress_png

FRAMES = "frames"  # the folder for pictures and the other files that a page shows
PICTURE_TYPES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif")
_LONGEST_FILE_NAME = 200  # an address may be far longer, and the system would refuse to look it up
_ADDRESS = re.compile(
    r"""
    (?P<start> <[a-z][^<>]*? \s (?:src|href) \s*=\s* )
    (?P<address> "[^"]*" | '[^']*' | [^\s>]+ )
    """,
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Site:
    source: Path  # the notebooks' folder
    built: Path  # the folder into which the pages are written
    pages: Mapping[str, str]  # for each notebook's file name, its page's file name
    language: str
    folder: str  # where `built` is within the whole site: "" or "ko/"
    is_book: bool  # or else somebody's own notebooks

    def store(self, content: bytes, suffix: str) -> str:
        """Write a file into the site, and return its address."""
        address = f"{FRAMES}/{sha256(content).hexdigest()[:12]}{suffix}"
        (self.built / address).write_bytes(content)
        return address

    def store_picture(self, bundle: Mapping[str, str]) -> str | None:
        """Store the picture in an output or an attachment, if it has one."""
        for kind in PICTURE_TYPES:
            if kind in bundle:
                content = bundle[kind].encode() if "svg" in kind else b64decode(bundle[kind])
                if kind == "image/png":
                    return self.store(*compress_png(content))
                return self.store(content, guess_extension(kind) or "")
        return None

    def relink(self, html: str, attachments: Mapping[str, Any] | None = None) -> str:
        """The HTML with each `src` and `href` leading to its place in the site."""

        def replace_address(found: re.Match[str]) -> str:
            old = unescape(found["address"].strip("\"'"))
            new = self._locate(old, attachments or {})
            return found[0] if new == old else f'{found["start"]}"{escape(new)}"'

        return _ADDRESS.sub(replace_address, html)

    def _locate(self, address: str, attachments: Mapping[str, Any]) -> str:
        """A link to a notebook leads to its page, and a file beside it is copied in."""
        name, hash_sign, anchor = unquote(address).removeprefix("./").partition("#")
        if name in self.pages:
            return quote(self.pages[name]) + hash_sign + anchor.lower()
        if bundle := attachments.get(name.removeprefix("attachment:")):
            return self.store_picture(bundle) or address
        file = (self.source / name[:_LONGEST_FILE_NAME]).resolve()
        if file.is_relative_to(self.source.resolve()) and file.is_file():
            return self.store(file.read_bytes(), file.suffix)
        return address
