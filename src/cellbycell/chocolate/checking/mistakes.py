"""The mistakes that people make."""

from cellbycell.checker.integers import mistake
from cellbycell.chocolate.maths import wrong_rules
from cellbycell.language import msgid

_DIFFERENCES = "take-differences"
EXACT_INTEGERS = "keep-integers-exact"


_FLOAT_WALKS = (
    wrong_rules.float_walk,
    wrong_rules.float_walk_after_sqrt,
    wrong_rules.float_walk_after_power,
)
_FLOAT_ROOTS = (wrong_rules.one_line_with_sqrt, wrong_rules.one_line_with_truncated_sqrt)

MISTAKES = (
    mistake("every_third", _DIFFERENCES, 2, wrong_rules.every_third_cell).worded(
        msgid("Every third cell"),
        msgid("The differences between mint cells are mostly 3, but some are 4 and some are 2."),
    ),
    mistake("periodic", _DIFFERENCES, 7, wrong_rules.repeating_differences).worded(
        msgid("The differences repeat 4, 2, 3, 3"),
        msgid("The blocks of differences do not repeat: each is 3 longer than the one before."),
    ),
    mistake("narrow_answer", EXACT_INTEGERS, 715_827_884, wrong_rules.answer_in_32_bits).worded(
        msgid("A 32-bit answer"),
        msgid("Answers reach 3·10^16, so every variable on the way needs 64 bits."),
    ),
    mistake("low_bound", "binary-search", 10**16).worded(
        msgid("The search's upper bound is too small"),
        msgid("A binary search can only find an answer that lies below its upper bound."),
    ),
    mistake("float_half", EXACT_INTEGERS, 3_002_399_773_949_952, *_FLOAT_WALKS).worded(
        msgid("Floats in i(k) and v(k)"),
        msgid("Use // to divide. With /, v(k) is a float, which is rounded once it passes 2^53."),
    ),
    mistake("float_root", "one-line", 3_389_428_058_466_990, *_FLOAT_ROOTS).worded(
        msgid("A float square root in the one-line formula"),
        msgid("At the end of a long row, a float root rounds up into the next row. Use isqrt."),
    ),
    mistake("narrow_n", EXACT_INTEGERS, 2**31).worded(
        msgid("n is read into 32 bits"),
        msgid("n reaches 10^16, so read it into a long long in C++ or a long in Java."),
    ),
    mistake("float_n", EXACT_INTEGERS, 2**53 + 1, wrong_rules.n_read_as_float).worded(
        msgid("n is read as a float"),
        msgid("A double, or JavaScript's Number, rounds n above 2^53. Read n as an integer."),
    ),
)
