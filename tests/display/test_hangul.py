"""Korean text is measured by its width, and drawn as letters."""

import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure
from wcwidth import wcswidth

from cellbycell.display import hangul
from cellbycell.display.explorer import figure
from cellbycell.language import columns, shortened, wrapped
from cellbycell.notebook import explore
from tests.sweeping import png

needs_a_font = pytest.mark.skipif(not hangul.find_hangul_fonts(), reason="no font has Hangul")


@given(st.text("나무숲 ab1,×", max_size=60), st.integers(4, 20))
def test_text_is_wrapped_and_shortened_by_its_width_on_the_screen(text, most):
    assert columns(text) == wcswidth(text)
    lines = wrapped(text, most)
    assert wcswidth(shortened(text, most)) <= most
    cut = any(wcswidth(word) > most for word in text.split())  # a cut may fall on half a letter
    assert all(wcswidth(line) <= most + cut for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


PICTURES = {
    "board": lambda word, bold: figure(
        "", 30, lambda s: s.panel().text((30, 15), word, bold=bold) or ""
    ),
    "own": lambda word, bold: explore(lambda ax: ax.set_xlabel(word, weight=400 + 300 * bold)),
}


@needs_a_font
@pytest.mark.parametrize("kind", PICTURES)
def test_hangul_is_drawn_as_letters_plain_and_bold(kind, capsys, caplog):
    words = ("나무", False), ("바다", False), ("나무", True), ("바다", True)
    # A missing letter is always the same box.
    assert len({png(PICTURES[kind](*word).figure()) for word in words}) == 4
    assert (capsys.readouterr().err, caplog.text) == ("", "")


@needs_a_font
def test_a_font_that_was_installed_after_matplotlib_is_found(monkeypatch):
    installed = hangul.find_hangul_fonts()
    earlier = [font for font in hangul.fontManager.ttflist if font.name.startswith("DejaVu")]
    monkeypatch.setattr(hangul.fontManager, "ttflist", earlier)
    assert hangul.find_hangul_fonts.__wrapped__() == installed


def test_a_figure_without_hangul_needs_no_font(monkeypatch, capsys):
    monkeypatch.setattr(hangul, "find_hangul_fonts", list)
    hangul.advise_on_fonts(Figure().suptitle("Trees").figure)
    assert capsys.readouterr().err == ""


WITHOUT_A_FONT = """
from io import BytesIO
from cellbycell.display import hangul
from cellbycell.notebook import explore, steps

hangul._USUAL_FONTS = ()
own = explore(lambda ax: ax.set_title("나무와 숲"))
for picture in steps([[["나무"]]]), own, own:
    picture.figure().savefig(BytesIO())
print(own.view({}).fingerprint())
"""


@pytest.mark.slow
def test_without_a_font_one_sentence_says_what_to_install_and_the_digest_is_the_same():
    result = subprocess.run(
        [sys.executable, "-c", WITHOUT_A_FONT],
        capture_output=True,
        text=True,
        env={**os.environ, "PYTHONUTF8": "1"},
    )
    (line,) = result.stderr.splitlines()
    assert "fonts-nanum" in line
    own = explore(lambda ax: ax.set_title("나무와 숲"))
    assert result.stdout.strip() == own.view({}).fingerprint()
