"""A font for mathematics, since most phones have none.

matplotlib carries the STIX fonts, which have every letter and sign, and brackets in several
sizes. What they lack is the MATH table, from which a browser learns where a script goes and
how a bracket grows. So we copy the glyphs that we need into one font, and write that table.
"""

import shutil
from functools import cache
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.transform import Identity, Transform
from fontTools.otlLib.builder import buildMathTable
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from matplotlib import get_data_path

from cellbycell.web.tex import symbols

_FOLDER = Path(get_data_path(), "fonts", "ttf")
_TEXT_FONT = "STIXGeneral"
_SIZE_FONTS = [f"STIXSiz{size}SymReg" for size in ("One", "Two", "Three", "Four", "Five")]

# Lengths are in thousandths of an em.
_AXIS = 250  # the height of a minus sign, on which brackets and fractions are centred
_OVERLAP = 60  # of two parts of a bracket
_LEAN_OF_INTEGRAL = 300  # how far its lower limit stands left of its upper one
_ROOM_AFTER_ITALIC = 15
_ROOM_AFTER_INTEGRAL = 60
_FOOT_OF_PRIME = 40  # above the baseline
_LIFT_OF_OVERBRACE = 800
# The MATH table's constants, by their names in OpenType.
_CONSTANTS = {
    "ScriptPercentScaleDown": 72,
    "ScriptScriptPercentScaleDown": 58,
    "DelimitedSubFormulaMinHeight": 1300,
    "DisplayOperatorMinHeight": 1300,
    "AxisHeight": _AXIS,
    "AccentBaseHeight": 460,
    "SubscriptShiftDown": 200,
    "SubscriptTopMax": 370,
    "SubscriptBaselineDropMin": 50,
    "SuperscriptShiftUp": 380,
    "SuperscriptShiftUpCramped": 300,
    "SuperscriptBottomMin": 120,
    "SuperscriptBaselineDropMax": 350,
    "SubSuperscriptGapMin": 170,
    "SuperscriptBottomMaxWithSubscript": 380,
    "SpaceAfterScript": 40,
    "UpperLimitGapMin": 130,
    "UpperLimitBaselineRiseMin": 200,
    "LowerLimitGapMin": 130,
    "LowerLimitBaselineDropMin": 600,
    "StackTopShiftUp": 440,
    "StackTopDisplayStyleShiftUp": 680,
    "StackBottomShiftDown": 350,
    "StackBottomDisplayStyleShiftDown": 690,
    "StackGapMin": 150,
    "StackDisplayStyleGapMin": 300,
    "StretchStackGapAboveMin": 100,
    "StretchStackGapBelowMin": 100,
    "FractionNumeratorShiftUp": 420,
    "FractionNumeratorDisplayStyleShiftUp": 660,
    "FractionDenominatorShiftDown": 360,
    "FractionDenominatorDisplayStyleShiftDown": 680,
    "FractionNumeratorGapMin": 70,
    "FractionNumDisplayStyleGapMin": 140,
    "FractionDenominatorGapMin": 70,
    "FractionDenomDisplayStyleGapMin": 140,
    "FractionRuleThickness": 56,
    "OverbarVerticalGap": 110,
    "UnderbarVerticalGap": 110,
    "RadicalVerticalGap": 90,
    "RadicalDisplayStyleVerticalGap": 160,
    "RadicalRuleThickness": 56,
    "RadicalExtraAscender": 60,
    "RadicalKernBeforeDegree": 200,
    "RadicalKernAfterDegree": -500,
    "RadicalDegreeBottomRaisePercent": 62,
}

# Latin, Greek, and letters such as ℝ. The mathematical alphabets are those of `alphabets.py`.
_LETTER_RANGES = [
    range(0x20, 0x7F),
    range(0x391, 0x3CA),
    range(0x2102, 0x2135),
    range(0x1D400, 0x1D4D0),  # bold, italic, bold italic and script
    range(0x1D504, 0x1D56C),  # fraktur and double-struck
    range(0x1D5A0, 0x1D5D4),  # sans-serif
    range(0x1D670, 0x1D756),  # monospace, and Greek in bold and italic
    range(0x1D7CE, 0x1D7EC),  # digits
    range(0x1D7F6, 0x1D800),  # monospace digits
]
# The Latin letters that lean, and the Greek ones. Unicode keeps italic h outside their block.
_ITALICS = {*map(chr, range(0x1D434, 0x1D4D0)), *map(chr, range(0x1D6E2, 0x1D756)), "ℎ"}

# A sign of any size is made of parts, from the bottom or the left. The 2nd and 4th can repeat.
# So a sign that begins with its straight part, such as ⌈, lists that part twice.
_VERTICAL_PARTS = {
    "(": "⎝⎜⎛",
    ")": "⎠⎟⎞",
    "[": "⎣⎢⎡",
    "]": "⎦⎥⎤",
    "{": "⎩⎪⎨⎪⎧",
    "}": "⎭⎪⎬⎪⎫",
    "⌊": "⎣⎢",
    "⌋": "⎦⎥",
    "⌈": "⎢⎢⎡",
    "⌉": "⎥⎥⎤",
    "|": "||",
    "‖": "‖‖",
}
_HORIZONTAL_PARTS = {"→": "−−→", "←": "←−", "↔": "←−→", "↦": "⊢−→", "⇒": "==⇒", "⇐": "⇐="}
# These are made from the parts of { and }, turned on their sides.
_TURNED_BRACES = {"⏞": "⎩⎪⎨⎪⎧", "⏟": "⎭⎪⎬⎪⎫"}
_GROWING_UPWARDS = "()[]{}⌊⌋⌈⌉⟨⟩/\\|‖√"
_GROWING_SIDEWAYS = "ˆ˜⏜⏞⏟→←↔↦⇒⇐"
_QUARTER_TURN = Transform(0, -1, 1, 0, 0, 0)  # clockwise


@cache
def _open(font: str) -> tuple[Any, dict[int, str]]:
    """A font's glyphs by name, and their names by character code."""
    opened = TTFont(_FOLDER / f"{font}.ttf")
    return opened.getGlyphSet(), opened.getBestCmap()


def _has(font: str, character: str) -> bool:
    _, names = _open(font)
    return ord(character) in names


class _Outline:
    """A glyph that can be moved and stretched."""

    def __init__(self, font: str, character: str) -> None:
        glyphs, names = _open(font)
        glyph = glyphs[names[ord(character)]]
        self._strokes = DecomposingRecordingPen(glyphs)
        glyph.draw(self._strokes)
        self._transform = Identity
        self.advance: float = glyph.width
        self.apply(Identity)  # which measures its bounds

    def draw(self, pen: Any) -> None:
        self._strokes.replay(TransformPen(pen, self._transform))

    def apply(self, transform: Transform) -> None:
        self._transform = transform.transform(self._transform)
        pen = BoundsPen(None)
        self.draw(pen)
        bounds: tuple[float, float, float, float] = pen.bounds or (0, 0, 0, 0)
        self.left, self.bottom, self.right, self.top = bounds

    def move(self, right: float = 0, up: float = 0) -> None:
        self.apply(Identity.translate(right, up))

    def scale(self, across: float, up: float) -> None:
        self.apply(Identity.scale(across, up))
        self.advance *= across

    def centre_on_axis(self) -> None:
        self.move(up=_AXIS - (self.top + self.bottom) / 2)

    def trim_sides(self) -> None:
        self.move(right=-self.left)
        self.advance = self.right

    def length(self, vertical: bool) -> int:
        return round(self.top - self.bottom if vertical else self.right - self.left)


def _load_character(character: str) -> _Outline:
    outline = _Outline(_TEXT_FONT, character)
    if character in _ITALICS:  # room for its lean, or an f would touch the bracket after it
        overhang = max(0, -outline.left)
        outline.move(right=overhang)
        outline.advance = max(outline.advance + overhang, outline.right + _ROOM_AFTER_ITALIC)
    elif character == "′":  # it is set as a superscript, so it must be neither small nor raised
        outline.scale(1.4, 1.6)
        outline.move(up=_FOOT_OF_PRIME - outline.bottom)
    return outline


def _load_larger_sizes(character: str) -> list[_Outline]:
    sizes = [_Outline(font, character) for font in _SIZE_FONTS if _has(font, character)]
    if character in symbols.INTEGRALS.values():  # a display needs one larger size
        sizes = [_Outline(_TEXT_FONT, character)]
        sizes[0].scale(1.3, 1.9)
        sizes[0].advance = sizes[0].right + _ROOM_AFTER_INTEGRAL
    elif character == "√":  # STIX's parts for it do not join, so a large one is stretched
        for factor in 1.3, 1.7, 2.2, 3:
            sizes.append(_Outline("STIXSizThreeSymReg", character))
            sizes[-1].scale(1, factor)
    vertical = character not in _GROWING_SIDEWAYS
    return sorted(sizes, key=lambda size: size.length(vertical))


def _load_parts(character: str) -> list[_Outline]:
    parts = []
    for part in (_VERTICAL_PARTS | _HORIZONTAL_PARTS | _TURNED_BRACES).get(character, ""):
        outline = _Outline(_SIZE_FONTS[0] if _has(_SIZE_FONTS[0], part) else _TEXT_FONT, part)
        if character in _TURNED_BRACES:
            outline.apply(_QUARTER_TURN)
            outline.scale(0.5, 0.5)  # the parts of a tall brace are too thick to lie over a formula
            outline.move(up=_LIFT_OF_OVERBRACE if character == "⏞" else 0)
        if character in _VERTICAL_PARTS:
            outline.move(up=-outline.bottom)
        else:
            outline.trim_sides()
        parts.append(outline)
    return parts


def _list_characters() -> list[str]:
    tables = [
        symbols.LETTERS,
        symbols.SUMS,
        symbols.INTEGRALS,
        symbols.ACCENTS,
        symbols.WIDE_ACCENTS,
        symbols.LABELLED_ARROWS,
    ]
    characters = {character for table in tables for character in table.values()}
    characters.update(character for character, _ in symbols.SIGNS.values())
    characters.update(chr(code) for codes in _LETTER_RANGES for code in codes)
    # The last are those that \text and \not make.
    characters.update(_GROWING_SIDEWAYS, "\u00a0‘’≢⊄⊅≉≁")
    return sorted(character for character in characters if _has(_TEXT_FONT, character))


def _name(character: str) -> str:
    return f"u{ord(character):04X}"


class _Glyphs:
    """The new font's glyphs by name, and what its MATH table says of them."""

    def __init__(self) -> None:
        self.outlines = {".notdef": _Outline(_TEXT_FONT, " ")}
        self.sizes: dict[str, list[tuple[str, int]]] = {}
        self.assemblies: dict[str, Any] = {}

    def add_sizes(self, character: str, vertical: bool) -> None:
        base = _name(character)
        self.sizes[base] = [(base, self.outlines[base].length(vertical))]
        for number, outline in enumerate(_load_larger_sizes(character)):
            if vertical:
                outline.centre_on_axis()
            self.outlines[f"{base}.size{number}"] = outline
            self.sizes[base].append((f"{base}.size{number}", outline.length(vertical)))

    def add_parts(self, character: str, vertical: bool) -> None:
        base = _name(character)
        records = []
        for number, outline in enumerate(_load_parts(character)):
            name = f"{base}.part{number}"
            self.outlines[name] = outline
            length = outline.length(vertical)
            repeats = number % 2  # the flag that the MATH table wants: 1 for the 2nd and 4th
            joint = length // 2  # how much of each end may lie under its neighbour
            records.append((name, repeats, joint, joint, length))
        if records:
            italic_correction = 0
            self.assemblies[base] = records, italic_correction


def _select(table: dict[str, Any], characters: str) -> dict[str, Any]:
    return {name: table[name] for name in map(_name, characters) if name in table}


def _start_font(outlines: dict[str, _Outline], characters: list[str]) -> Any:
    """A plain font of these glyphs."""
    glyphs = {}
    metrics = {}
    for name, outline in outlines.items():
        pen = TTGlyphPen(None)
        outline.draw(pen)
        glyphs[name] = pen.glyph()
        metrics[name] = round(outline.advance), round(outline.left)
    builder = FontBuilder(unitsPerEm=1000)
    builder.updateHead(created=0, modified=0)  # so that every build gives the same file
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({ord(character): _name(character) for character in characters})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=800, descent=-250)
    builder.setupNameTable({"familyName": "Book Math", "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=800, sTypoDescender=-250, usWinAscent=800, usWinDescent=250)
    builder.setupPost(keepGlyphNames=False)
    return builder.font


def _build_font() -> Any:
    characters = _list_characters()
    upwards = _GROWING_UPWARDS + "".join((symbols.SUMS | symbols.INTEGRALS).values())
    glyphs = _Glyphs()
    for character in characters:
        glyphs.outlines[_name(character)] = _load_character(character)
    for character in upwards + _GROWING_SIDEWAYS:
        glyphs.add_sizes(character, vertical=character in upwards)
        glyphs.add_parts(character, vertical=character in upwards)
    font = _start_font(glyphs.outlines, characters)
    large_integrals = [f"{_name(sign)}.size0" for sign in symbols.INTEGRALS.values()]
    buildMathTable(
        font,
        constants=_CONSTANTS,
        italicsCorrections=dict.fromkeys(large_integrals, _LEAN_OF_INTEGRAL),
        minConnectorOverlap=_OVERLAP,
        vertGlyphVariants=_select(glyphs.sizes, upwards),
        horizGlyphVariants=_select(glyphs.sizes, _GROWING_SIDEWAYS),
        vertGlyphAssembly=_select(glyphs.assemblies, upwards),
        horizGlyphAssembly=_select(glyphs.assemblies, _GROWING_SIDEWAYS),
    )
    return font


def write_font(folder: Path) -> Path:
    """Write the font and its licence into the folder, and return the font's path."""
    font = _build_font()
    font.flavor = "woff"
    font.save(folder / "mathematics.woff")
    shutil.copyfile(_FOLDER / "LICENSE_STIX", folder / "mathematics-licence.txt")
    return folder / "mathematics.woff"
