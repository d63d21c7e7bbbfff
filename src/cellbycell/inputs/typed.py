"""A large whole number, in the ways that people type one."""

import re
from fractions import Fraction
from unicodedata import normalize

from cellbycell.errors import InputError
from cellbycell.language import tr

_MAX_LENGTH = 100
_RAISED_DIGITS = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
# An exponent has three digits at most, so that no number takes long to work out.
_NUMBER = re.compile(
    r"""
    (?:
        # 1,234,567
        (?P<grouped> \d{1,3} (?: [,_\s] \d{3} )+ )
      |
        # 1234 or 1.2e16
        (?P<mantissa> \d+ (?: \.\d+ )? ) (?: [eE] \+? (?P<exponent> \d{1,3} ) )?
      |
        # 10^16, 3.1*10^15 or 2**53/3
        (?: (?P<factor> \d+ (?: \.\d+ )? ) \s* [*x×·⋅] \s* )?
        (?P<base> \d+ ) \s* (?: \^ | \*\* ) \s* (?P<power> \d{1,3} )
        (?: \s* //? \s* (?P<divisor> [1-9] \d* ) )?
    )
    # Any of them may end in something like + 1.
    (?: \s* (?P<sign> [-+−] ) \s* (?P<offset> \d+ ) )?
    """,
    re.VERBOSE,
)


def typed_number(text: str, max_power: int) -> int:
    """A number from 1 to 10**max_power, such as `1,234`, `1e16`, `3.1*10¹⁵ + 1` or `2^53/3`."""
    with_carets = _RAISED_DIGITS.sub(r"^\g<0>", text.strip())
    plain = normalize("NFKC", with_carets)  # raised and full-width digits become plain ones
    match = _NUMBER.fullmatch(plain) if len(plain) <= _MAX_LENGTH else None
    if not match:
        raise InputError(tr("Type digits, as in 12345, or a power, as in 10^16."))

    value = _evaluate_without_offset(match)
    if match["offset"]:
        offset = int(match["offset"])
        value += offset if match["sign"] == "+" else -offset
    if value.denominator != 1 or not 1 <= value <= 10**max_power:
        raise InputError(tr("n must be a whole number from 1 to 10^{power}.", power=max_power))
    return int(value)


def _evaluate_without_offset(match: re.Match[str]) -> Fraction:
    """Fractions keep every digit, where a float would round 1e23."""
    if match["grouped"]:
        return Fraction(re.sub(r"\D", "", match["grouped"]))
    if match["mantissa"]:
        return Fraction(match["mantissa"]) * Fraction(10) ** int(match["exponent"] or 0)
    value = Fraction(match["factor"] or 1) * Fraction(match["base"]) ** int(match["power"])
    if match["divisor"]:
        return Fraction(value // int(match["divisor"]))
    return value
