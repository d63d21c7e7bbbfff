"""Compare two words of output as decimal numbers."""

import math
import re

_NUMBER = re.compile(r"[-+]?[0-9]+(\.(?P<places>[0-9]*))?(?P<exponent>[eE][-+]?[0-9]+)?")
_INTEGER = re.compile(r"[-+]?[0-9]+")
_DECIMAL_POINT = re.compile(r"[0-9]\.[0-9]")
_USUAL_TOLERANCE = 1e-6  # what most judges allow
_LEAST_PLACES = 2  # 0.54 is not taken for 0.5 with more digits


def has_decimals(output: str) -> bool:
    return _DECIMAL_POINT.search(output) is not None


def within(tolerance: float, expected: str, actual: str) -> bool:
    """Is the absolute or the relative error at most the tolerance? Two integers never pass."""
    if not _are_decimals(expected, actual):
        return False
    return _differ_by_at_most(tolerance * max(1, abs(float(expected))), expected, actual)


def differ_in_last_digits(expected: str, actual: str) -> bool:
    """Are they within the usual tolerance, or is one just the other with fewer places?"""
    if not _are_decimals(expected, actual):
        return False
    if within(_USUAL_TOLERANCE, expected, actual):
        return True
    fewer, more = sorted([_count_places(expected), _count_places(actual)])
    half_of_last_place = 0.5 * 10**-fewer  # the most that rounding to `fewer` places can change
    is_shorter = _LEAST_PLACES <= fewer < more
    return is_shorter and _differ_by_at_most(half_of_last_place, expected, actual)


def _differ_by_at_most(limit: float, expected: str, actual: str) -> bool:
    """In floats, 0.13 − 0.12 is a little over 0.01, so this allows for their own rounding."""
    right = float(expected)
    own = float(actual)
    float_error = math.ulp(right) + math.ulp(own)
    return abs(own - right) <= limit + float_error


def _are_decimals(expected: str, actual: str) -> bool:
    """Are both finite numbers, and not both integers?"""
    words = expected, actual
    if all(_INTEGER.fullmatch(word) for word in words):
        return False
    return all(_NUMBER.fullmatch(word) and math.isfinite(float(word)) for word in words)


def _count_places(word: str) -> int:
    """The digits after the point. A number with an exponent counts as having none."""
    number = _NUMBER.fullmatch(word)
    if not number or number["exponent"]:
        return 0
    return len(number["places"] or "")
