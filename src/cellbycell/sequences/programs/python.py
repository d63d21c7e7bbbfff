"""A rule as a Python program. Its integers never overflow, so formulas stand as they are."""

from collections.abc import Sequence

from cellbycell.sequences.equations import sum_text
from cellbycell.sequences.maths.blocks import GrowingBlocks
from cellbycell.sequences.maths.linear import LinearRecurrence
from cellbycell.sequences.maths.periodic import PeriodicPolynomial
from cellbycell.sequences.maths.polynomials import Polynomial
from cellbycell.sequences.maths.search import Pattern
from cellbycell.sequences.maths.series import Series
from cellbycell.sequences.maths.varying import VaryingRecurrence

# In these templates, {reduce} is " % MODULUS" or nothing, and {start} answers for the first terms.

_OPENING = """\
# Reads n and prints term n, by a rule that is only a guess.
import sys

if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)  # or Python prints at most 4,300 digits
{constants}"""

_POLYNOMIAL = """

def term(n):
{start}{cases}
"""

_BLOCKS = '''

def block(k):
    """Block k's differences, as pairs of a difference and how many there are."""
    return [{runs}]

{find_block}

def term(n):
{start}\
    k, index, value = find_block(n)
    steps = n - index
    for difference, length in block(k):  # walk the rest
        taken = min(steps, length)
        value += taken * difference
        steps -= taken
    return value

'''

_SEARCH_FOR_BLOCK = '''
def start_of(k):
    """The n at which block k starts, and the term there."""
    return {index}, {value}


def find_block(n):
    """The last block that starts at or before n, and its start."""
    low, high = 0, 1
    while start_of(high)[0] <= n:
        high *= 2
    while high - low > 1:
        middle = (low + high) // 2
        if start_of(middle)[0] <= n:
            low = middle
        else:
            high = middle
    return (low, *start_of(low))
'''

_STEP_TO_BLOCK = '''
def find_block(n):
    """The last block that starts at or before n, and its start."""
    k, index, value = 0, {origin}, START[-1]
    while True:
        length = sum(count for _, count in block(k))
        if index + length > n:
            return k, index, value
        index += length
        value += sum(difference * count for difference, count in block(k))
        k += 1
'''

_JUMP = """COEFFICIENTS = {coefficients}  # of a(n-1), a(n-2), ...


def term(n):
{start}\
    # Kitamasa's method: write a(n) as a combination of the last terms of START.
    order = len(COEFFICIENTS)
    amounts = [1] + [0] * (order - 1)
    for bit in bin({distance})[2:]:
        shift = int(bit)  # squaring doubles the jump, and a shift adds one to it
        squared = [0] * (2 * order)
        for i in range(order):
            for j in range(order):
                squared[i + j + shift] += amounts[i] * amounts[j]
        while len(squared) > order:
            latest = squared.pop(){reduce}
            for back, coefficient in enumerate(COEFFICIENTS, 1):
                squared[-back] += latest * coefficient
        amounts = [amount{reduce} for amount in squared]
    return sum(amount * a for amount, a in zip(amounts, START[-order:]))

"""

_STEP_TERMS = """

def next_term(n, a):
    total = {total}
    divisor = {divisor}
{divide}


def term(n):
{start}\
    recent = START[-{order}:]
    for m in range({origin}, n + 1):
        recent = [*recent[1:], next_term(m, recent)]
    return recent[-1]

"""

_DIVIDE_EXACTLY = """\
    assert total % divisor == 0, "The rule gives a fraction, so the guess is false."
    return total // divisor"""

_DIVIDE_REMAINDERS = "    return total * pow(divisor, -1, MODULUS) % MODULUS"

_CLOSING = """
n = int(input())
assert n >= {first}, "n is before the first term."
print(term(n){reduce})
"""


def write(pattern: Pattern, modulus: int | None) -> str:
    constants = f"MODULUS = {modulus}\n" if modulus else ""
    start = ""
    if pattern.start:
        constants += f"START = {list(pattern.start)}\n"
        place = _sum_code([(1, "n"), (-pattern.first, "")])
        start = f"    if n < {pattern.first + len(pattern.start)}:\n        return START[{place}]\n"
    reduce = " % MODULUS" if modulus else ""
    template, fields = _choose_method(pattern, modulus)
    return (
        _OPENING.format(constants=constants)
        + template.format(start=start, reduce=reduce, **fields)
        + _CLOSING.format(first=pattern.first, reduce=reduce)
    )


def _choose_method(pattern: Pattern, modulus: int | None) -> tuple[str, dict[str, object]]:
    """A template, and what goes in its own fields."""
    match pattern:
        case PeriodicPolynomial():
            return _POLYNOMIAL, {"cases": _cases_code(pattern)}
        case GrowingBlocks():
            runs = [f"({_series_code(r.value)}, {_series_code(r.length)})" for r in pattern.runs]
            return _BLOCKS, {"runs": ", ".join(runs), "find_block": _find_block_code(pattern)}
        case LinearRecurrence():
            distance = _sum_code([(1, "n"), (pattern.order - pattern.origin, "")])
            return _JUMP, {"coefficients": list(pattern.coefficients), "distance": distance}
        case VaryingRecurrence():
            earlier = enumerate(pattern.coefficients, 1)
            products = [
                f"({_weights_code(weights, 'n')}) * a[-{back}]" for back, weights in earlier
            ]
            is_exact = modulus is None or pattern.needs_exact_steps(modulus)
            return _STEP_TERMS, {
                "total": " + ".join(products),
                "divisor": _weights_code(pattern.divisor, "n"),
                "divide": _DIVIDE_EXACTLY if is_exact else _DIVIDE_REMAINDERS,
                "order": pattern.order,
                "origin": pattern.origin,
            }


def _cases_code(pattern: PeriodicPolynomial) -> str:
    formulas = {
        n % pattern.period: _polynomial_code(polynomial, "n", n, pattern.period)
        for n, polynomial in enumerate(pattern.polynomials, pattern.origin)
    }
    code = ""
    for remainder in range(1, pattern.period):
        code += f"    if n % {pattern.period} == {remainder}:\n"
        code += f"        return {formulas[remainder]}\n"
    return f"{code}    return {formulas[0]}\n"


def _find_block_code(pattern: GrowingBlocks) -> str:
    if pattern.totals is None:
        return _STEP_TO_BLOCK.format(origin=pattern.origin)
    index, value = map(_series_code, pattern.totals)
    return _SEARCH_FOR_BLOCK.format(index=index, value=value)


def _series_code(series: Series) -> str:
    if isinstance(series, Polynomial):
        return _polynomial_code(series, "k")
    # start·ratio**k + shift·(ratio**k - 1) / (ratio - 1), written as one fraction.
    denominator = series.ratio - 1
    weight = series.start * denominator + series.shift
    numerator = _sum_code([(weight, f"{series.ratio}**k"), (-series.shift, "")])
    return _quotient_code(numerator, denominator)


def _polynomial_code(polynomial: Polynomial, variable: str, origin: int = 0, step: int = 1) -> str:
    weights, denominator = polynomial.multiplied_out(origin, step)
    return _quotient_code(_weights_code(weights, variable), denominator)


def _quotient_code(numerator: str, denominator: int) -> str:
    if denominator == 1:
        return numerator
    return (
        f"({numerator}) // {denominator}" if " " in numerator else f"{numerator} // {denominator}"
    )


def _weights_code(weights: Sequence[int], variable: str) -> str:
    powers = ["", variable, *(f"{variable}**{power}" for power in range(2, len(weights)))]
    return _sum_code(list(zip(weights, powers))[::-1])


def _sum_code(multiples: Sequence[tuple[int, str]]) -> str:
    return sum_text(multiples, times=" * ").replace("−", "-")
