"""The mistakes that people make, with what to tell them and the section to send them to."""

from functools import partial
from operator import add, mul

from cellbycell.checker.catalogue import Section
from cellbycell.checker.queries import mistake
from cellbycell.language import msgid
from cellbycell.polyomino.maths import wrong_rules
from cellbycell.polyomino.maths.solvers import count

_section = partial(Section, notebook="03_polyominoes.ipynb")
_ROWS = _section(anchor="build-row-by-row", title=msgid("Build row by row"))
_WEIGHT = _section(anchor="why-first--second--1", title=msgid("Count the ways to join two rows"))
_REMAINDERS = _section(
    anchor="memoise-and-take-the-modulus", title=msgid("Memoise, and take remainders")
)
_THREE_TERMS = _section(
    anchor="guess-a-linear-recurrence", title=msgid("A surprise: three terms suffice")
)
_JUMP = _section(anchor="jump-by-squaring", title=msgid("Jump by matrix powers"))

# Those that the chapter lists, as soon as it has filled the table.
TABLE_MISTAKES = (
    mistake(
        id="weight_sum",
        name=msgid("Weight first + second"),
        explanation=msgid(
            "Rows that meet only at a corner are not joined. The weight is first + second − 1."
        ),
        section=_WEIGHT,
        n=2,
        solvers=[wrong_rules.with_weight(add)],
    ),
    mistake(
        id="no_weight",
        name=msgid("No weight"),
        explanation=msgid(
            "Widths alone do not fix a shape: each row can slide along the one above."
        ),
        section=_ROWS,
        n=3,
        solvers=[wrong_rules.with_weight(lambda first, second: 1)],
    ),
    mistake(
        id="weight_product",
        name=msgid("Weight first·second"),
        explanation=msgid("This counts an offset once for each column that the two rows share."),
        section=_WEIGHT,
        n=4,
        solvers=[wrong_rules.with_weight(mul)],
    ),
    mistake(
        id="weight_max",
        name=msgid("Weight max(first, second)"),
        explanation=msgid("This misses offsets: a row may hang over either end of its neighbour."),
        section=_WEIGHT,
        n=4,
        solvers=[wrong_rules.with_weight(max)],
    ),
    mistake(
        id="no_final_modulus",
        name=msgid("No final modulus"),
        explanation=msgid(
            "The final sum over the top row's width must be taken modulo 10,000,000 too."
        ),
        section=_REMAINDERS,
        n=16,
        solvers=[
            wrong_rules.without_final_remainder,
            count,
            partial(wrong_rules.in_signed_integer, bits=32),
            partial(wrong_rules.in_signed_integer, bits=64),
        ],
    ),
    mistake(
        id="wrong_modulus",
        name=msgid("Another problem's modulus, 10^9 + 7"),
        explanation=msgid("This problem's modulus is 10,000,000."),
        section=_REMAINDERS,
        n=16,
        solvers=[wrong_rules.with_other_modulus],
    ),
    mistake(
        id="late_remainder",
        name=msgid("An int overflows before the modulus is taken"),
        explanation=msgid(
            "A sum passes 2^31 before it is reduced. Take the remainder after every addition."
        ),
        section=_REMAINDERS,
        n=20,
        solvers=[],  # what an overflow gives depends on the program and the compiler
    ),
)

MISTAKES = (
    *TABLE_MISTAKES,
    mistake(
        id="early_recurrence",
        name=msgid("The linear recurrence used from n = 4"),
        explanation=msgid(
            "It holds only from n = 5, so it needs four starting terms: 1, 2, 6, 19."
        ),
        section=_THREE_TERMS,
        n=4,
        solvers=[wrong_rules.with_early_recurrence],
    ),
    mistake(
        id="negative_remainder",
        name=msgid("C's % on the linear recurrence"),
        explanation=msgid(
            "In C, C++ and Java, % can give a negative number. Write (t % M + M) % M."
        ),
        section=_JUMP,
        n=17,
        solvers=[wrong_rules.with_negative_remainders],
    ),
)
