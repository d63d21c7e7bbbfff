import pytest
from hypothesis import given
from hypothesis import strategies as st

from cellbycell.errors import InputError
from cellbycell.inputs.typed import typed_number


@given(st.integers(1, 10**40), st.sampled_from(["{}", " {} ", "{:,}", "{:_}"]))
def test_no_digit_is_lost(n, form):
    assert typed_number(form.format(n), 40) == n


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("10^16", 10**16),
        ("10 ** 16 - 1", 10**16 - 1),
        ("3*10^15 + 7", 3 * 10**15 + 7),
        ("1e23", 10**23),
        ("1.2345678901112131e16", 12345678901112131),
        ("1 000 000", 10**6),
        ("3.1*10^15", 31 * 10**14),
        ("10¹⁶", 10**16),
        ("3.0024·10¹⁵", 30024 * 10**11),
        ("3 ⋅ 10^15", 3 * 10**15),
        ("4 × 10¹⁵ − 1", 4 * 10**15 - 1),
        ("2⁵³/3", 3002399751580330),
        ("2**53 // 3 + 1", 3002399751580331),
        ("715,827,884", 715827884),
        ("１０＾１６", 10**16),
    ],
)
def test_the_ways_people_write_a_large_number(text, value):
    assert typed_number(text, 40) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type digits"),
        ("0", "from 1 to 10"),
        ("10^41", "from 1 to 10"),
        ("999^999", "from 1 to 10"),
        ("10^1000", "Type digits"),
        ("10¹⁰⁰⁰", "Type digits"),
        ("1e1000", "Type digits"),
        ("2^99999999999", "Type digits"),
        ("1e99999999999", "Type digits"),
        ("-5", "Type digits"),
        ("3.14*10^1", "a whole number"),
        ("2.5", "a whole number"),
        ("2^53/0", "Type digits"),
        ("9^9^9", "Type digits"),
        ("1,5", "Type digits"),
        ("1.25e1", "a whole number"),
        ("len('abc')", "Type digits"),
        ("9" * 5000, "Type digits"),
    ],
    ids=lambda value: value[:12],
)
def test_anything_else_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        typed_number(text, 40)
