"""Fonts with Hangul for matplotlib, whose own font has none."""

import logging
import re
import sys
import warnings
from contextlib import suppress
from functools import cache

from matplotlib import rcParams
from matplotlib.figure import Figure
from matplotlib.font_manager import findSystemFonts, fontManager
from matplotlib.text import Text

from cellbycell.language import tr

_USUAL_FONTS = (
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "AppleGothic",
    "NanumGothic",
    "Noto Sans CJK KR",
    "Noto Sans CJK JP",
    "Noto Sans KR",
)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Some of the fonts lack a bold of just the weight asked for, and matplotlib always says so."""
    return not any(f"for {name}," in record.getMessage() for name in _USUAL_FONTS)


logging.getLogger("matplotlib.font_manager").addFilter(_is_worth_logging)
warnings.filterwarnings("ignore", r"Glyph \d+ .*HANGUL")  # `advise_on_fonts` says it once


@cache
def find_hangul_fonts() -> list[str]:
    """Those of the usual fonts that this machine has."""
    if set(_USUAL_FONTS).isdisjoint(fontManager.get_font_names()):
        # matplotlib lists the fonts once for all, and misses any that is installed later.
        listed = {font.fname for font in fontManager.ttflist}
        for path in set(findSystemFonts()) - listed:
            with suppress(OSError, RuntimeError, ValueError):
                fontManager.addfont(path)
    return [name for name in _USUAL_FONTS if name in fontManager.get_font_names()]


def allow_hangul() -> None:
    """Let plots fall back on a font with Hangul, after the reader's own fonts."""
    families = rcParams["font.family"]
    missing = [name for name in find_hangul_fonts() if name not in families]
    rcParams["font.family"] = [*families, *missing]


@cache
def _advise_once() -> None:
    advice = tr("To see Hangul in plots, install NanumGothic (fonts-nanum) and restart Python.")
    print(advice, file=sys.stderr)


def advise_on_fonts(figure: Figure) -> None:
    """Say what to install, if the figure has Hangul and the machine has no usual font for it."""
    if find_hangul_fonts():
        return
    if any(re.search("[가-힣]", text.get_text()) for text in figure.findobj(Text)):
        _advise_once()
