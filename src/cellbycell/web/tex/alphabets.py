"""Bold, script and other letters. MathML Core has no such styles, but Unicode has the letters."""

import unicodedata

# An alphabet goes by its name in Unicode, such as BOLD. Upright letters have no such name.
UPRIGHT = "UPRIGHT"

# Commands that take an argument.
ALPHABETS = {
    r"\mathrm": UPRIGHT,
    r"\mathup": UPRIGHT,
    r"\mathnormal": "",
    r"\mathit": "ITALIC",
    r"\mathbf": "BOLD",
    r"\boldsymbol": "BOLD ITALIC",
    r"\pmb": "BOLD ITALIC",
    r"\mathbb": "DOUBLE-STRUCK",
    r"\Bbb": "DOUBLE-STRUCK",
    r"\mathcal": "SCRIPT",
    r"\mathscr": "SCRIPT",
    r"\mathfrak": "FRAKTUR",
    r"\mathsf": "SANS-SERIF",
    r"\mathtt": "MONOSPACE",
}
# Commands that hold until the end of their group.
ALPHABET_SWITCHES = {
    r"\rm": UPRIGHT,
    r"\it": "ITALIC",
    r"\bf": "BOLD",
    r"\cal": "SCRIPT",
    r"\sf": "SANS-SERIF",
    r"\tt": "MONOSPACE",
}

# The letters that Unicode had before it got whole alphabets, and that it left where they were.
_OLDER_LETTERS = {
    "ITALIC": {"h": "ℎ"},
    "SCRIPT": dict(zip("BEFHILMRego", "ℬℰℱℋℐℒℳℛℯℊℴ")),
    "FRAKTUR": dict(zip("CHIRZ", "ℭℌℑℜℨ")),
    "DOUBLE-STRUCK": dict(zip("CHNPQRZ", "ℂℍℕℙℚℝℤ")),
}


def restyle(character: str, alphabet: str) -> str:
    """The letter or digit in that alphabet, or as it is if the alphabet lacks it."""
    if character.isdigit() and alphabet == "BOLD ITALIC":
        alphabet = "BOLD"
    if character in _OLDER_LETTERS.get(alphabet, {}):
        return _OLDER_LETTERS[alphabet][character]
    # LATIN SMALL LETTER X becomes MATHEMATICAL BOLD SMALL X.
    words = unicodedata.name(character, "").split()
    kept = [word for word in words if word not in ("LATIN", "GREEK", "LETTER", "LUNATE")]
    try:
        return unicodedata.lookup(" ".join(["MATHEMATICAL", alphabet, *kept]))
    except KeyError:
        return character
