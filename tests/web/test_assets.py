"""The files that all pages share: their addresses, and the script's messages."""

import os
import re
import shutil
from hashlib import sha256
from io import BytesIO
from types import SimpleNamespace

import pytest
from babel.messages.extract import extract_from_file
from PIL import Image
from playwright.sync_api import expect

from cellbycell import language
from cellbycell.web import assets
from cellbycell.web.compressing import compress_png
from cellbycell.web.scripts import join_modules
from tests.browser.hosting import Quiet, hosting
from tests.web.built import box, open_on_a_phone, press

pytestmark = pytest.mark.slow

# The addresses that release 371e5f3 used for all but its pages and frames.
EARLIER_ADDRESSES = [
    "book.js",
    "book.css",
    "mathematics.woff",
    "python/worker.js",
    "python/cellbycell.zip",
    "python/pyodide.mjs",
    "python/pyodide.asm.mjs",
    "python/pyodide.asm.wasm",
    "python/pyodide-lock.json",
    "python/python_stdlib.zip",
]


def test_a_browser_that_keeps_the_earlier_files_gets_a_working_page(page, small_site, tmp_path):
    asked = []

    class Recording(Quiet):
        def do_GET(self):
            asked.append(self.path.removeprefix("/"))
            super().do_GET()

    (tmp_path / "python").mkdir()
    for address in "index.html", *EARLIER_ADDRESSES:
        (tmp_path / address).write_text("/* an earlier build */")
        os.utime(tmp_path / address, (0, 0))  # a browser keeps a file for a tenth of its age
    fetch_all = "(all) => Promise.all(all.map(async (each) => (await fetch(each)).text()))"
    with hosting(tmp_path, Recording) as address:
        open_on_a_phone(page, address)
        earlier = page.evaluate(fetch_all, EARLIER_ADDRESSES)
        shutil.copytree(small_site, tmp_path, dirs_exist_ok=True)
        asked.clear()
        page.reload()
        assert page.evaluate(fetch_all, EARLIER_ADDRESSES) == earlier
        expect(press(box(page, "test")).locator("mtable")).to_be_visible()

    files = [address for address in asked if address]
    assert len(files) > 10 and set(files).isdisjoint(EARLIER_ADDRESSES)
    for address in files:
        (digest,) = re.findall("[0-9a-f]{12}", address)
        if "pyodide-" not in address:  # that digest is of the whole folder
            assert sha256((tmp_path / address).read_bytes()).hexdigest().startswith(digest)


def test_no_string_spans_two_lines_of_the_script_since_its_indentation_is_removed():
    lines = join_modules(assets.PAGE_FOLDER / "book.js").splitlines()
    assert [line for line in lines if line.count("`") % 2 or line.endswith("\\")] == []


def test_a_plot_keeps_its_pixels_in_fewer_bytes_and_an_animation_stays_as_it_is():
    plot = Image.linear_gradient("L").convert("RGBA")
    still, moving = BytesIO(), BytesIO()
    plot.save(still, "PNG")
    plot.save(moving, "PNG", save_all=True, append_images=[plot.rotate(90)])
    content, suffix = compress_png(still.getvalue())
    assert suffix == ".webp" and len(content) < still.tell()
    assert Image.open(BytesIO(content)).convert("RGBA").tobytes() == plot.tobytes()
    for png in moving.getvalue(), b"damaged":
        assert compress_png(png) == (png, ".png")


def test_the_page_is_given_every_message_that_babel_finds_in_its_scripts(monkeypatch, tmp_path):
    found = {
        message
        for path in assets.PAGE_FOLDER.glob("*.js")
        for _, message, _, _ in extract_from_file("javascript", path, {"tr": None})
    }
    monkeypatch.setattr(language, "catalogue", lambda _: SimpleNamespace(gettext=str.swapcase))
    assert len(found) > 30
    messages = assets.write_assets(tmp_path).translate_messages()
    assert messages == {message: message.swapcase() for message in found}
