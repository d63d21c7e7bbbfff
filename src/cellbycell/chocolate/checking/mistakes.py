"""The mistakes that people make, each with the section of the chapter that explains it."""

from cellbycell.checker.catalogue import Section
from cellbycell.checker.queries import mistake
from cellbycell.chocolate.maths import wrong_rules
from cellbycell.language import msgid

_NOTEBOOK = "02_mint_chocolate.ipynb"
DIFFERENCES = Section(_NOTEBOOK, "take-differences", msgid("Take differences"))
EXACT_INTEGERS = Section(_NOTEBOOK, "keep-integers-exact", msgid("Keep integers exact"))
ONE_LINE = Section(_NOTEBOOK, "one-line", msgid("Ask for the row"))
BINARY_SEARCH = Section(_NOTEBOOK, "binary-search", msgid("Binary search"))

# A mistake with no solvers has no one wrong answer: that depends on the program or its language.
MISTAKES = (
    mistake(
        id="every_third",
        name=msgid("Every third cell"),
        explanation=msgid(
            "The differences between mint cells are mostly 3, but some are 4 and some are 2."
        ),
        section=DIFFERENCES,
        n=2,
        solvers=[wrong_rules.every_third_cell],
    ),
    mistake(
        id="periodic",
        name=msgid("The differences repeat 4, 2, 3, 3"),
        explanation=msgid(
            "The blocks of differences do not repeat: each is 3 longer than the one before."
        ),
        section=DIFFERENCES,
        n=7,
        solvers=[wrong_rules.repeating_differences],
    ),
    mistake(
        id="narrow_answer",
        name=msgid("A 32-bit answer"),
        explanation=msgid("Answers reach 3·10^16, so every variable on the way needs 64 bits."),
        section=EXACT_INTEGERS,
        n=715_827_884,
        solvers=[wrong_rules.answer_in_32_bits],
    ),
    mistake(
        id="low_bound",
        name=msgid("The search's upper bound is too small"),
        explanation=msgid(
            "A binary search can only find an answer that lies below its upper bound."
        ),
        section=BINARY_SEARCH,
        n=10**16,
        solvers=[],
    ),
    mistake(
        id="float_half",
        name=msgid("Floats in i(k) and v(k)"),
        explanation=msgid(
            "Use // to divide. With /, v(k) is a float, which is rounded once it passes 2^53."
        ),
        section=EXACT_INTEGERS,
        n=3_002_399_773_949_952,
        solvers=[
            wrong_rules.float_walk,
            wrong_rules.float_walk_after_sqrt,
            wrong_rules.float_walk_after_power,
        ],
    ),
    mistake(
        id="float_root",
        name=msgid("A float square root in the one-line formula"),
        explanation=msgid(
            "At the end of a long row, a float root rounds up into the next row. Use isqrt."
        ),
        section=ONE_LINE,
        n=3_389_428_058_466_990,
        solvers=[wrong_rules.one_line_with_sqrt, wrong_rules.one_line_with_truncated_sqrt],
    ),
    mistake(
        id="narrow_n",
        name=msgid("n is read into 32 bits"),
        explanation=msgid("n reaches 10^16, so read it into a long long in C++ or a long in Java."),
        section=EXACT_INTEGERS,
        n=2**31,
        solvers=[],
    ),
    mistake(
        id="float_n",
        name=msgid("n is read as a float"),
        explanation=msgid(
            "A double, or JavaScript's Number, rounds n above 2^53. Read n as an integer."
        ),
        section=EXACT_INTEGERS,
        n=2**53 + 1,
        solvers=[wrong_rules.n_read_as_float],
    ),
)
