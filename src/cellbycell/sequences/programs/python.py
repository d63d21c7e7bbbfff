"""The parts of a Python program."""

from cellbycell.sequences.programs.plans import Method, Table

COMMENT = "#"
OPENING = "import sys\n"


def declare_settings(first: int, modulus: int | None) -> str:
    return f"FIRST = {first}\nMODULUS = {modulus}\n"


def declare(table: Table) -> str:
    rows = [list(row) for row in table.rows]
    return f"{table.name} = {rows[0] if table.is_one_row else rows}\n"


HELPERS = """

def reduced(number):
    return number % MODULUS if MODULUS else number
"""

_NEWTON = '''

def polynomial(edge, k):
    """The sum of edge[j] * C(k, j)."""
    total = 0
    binomial = 1
    for j, entry in enumerate(edge):
        total += entry * binomial
        binomial = binomial * (k - j) // (j + 1)
    return total
'''

_POLYNOMIAL = """

def later_term(n):
    k, remainder = divmod(n - FIRST - len(START), len(EDGES))
    return polynomial(EDGES[remainder], k)
"""

_SEARCH_BLOCKS = """

def later_term(n):
    # Find the last block that starts at or before n.
    low, high = 0, n - FIRST + 1
    while high - low > 1:
        middle = (low + high) // 2
        if polynomial(INDEX, middle) <= n:
            low = middle
        else:
            high = middle
    # Jump to its start, and walk the rest.
    value = polynomial(VALUE, low)
    steps = n - polynomial(INDEX, low)
    for difference, length in zip(VALUES, LENGTHS):
        taken = min(steps, polynomial(length, low))
        value += taken * polynomial(difference, low)
        steps -= taken
    return value
"""

_STEP_BLOCKS = '''

def advance(series):
    """In [ratio, x, y, z], x becomes ratio * x + y, and y becomes y + z."""
    series[1] *= series[0]
    for i in range(1, len(series) - 1):
        series[i] += series[i + 1]


def later_term(n):
    value = START[-1]
    steps = n - (FIRST + len(START) - 1)
    differences = [list(series) for series in VALUES]
    lengths = [list(series) for series in LENGTHS]
    while steps > 0:
        for difference, length in zip(differences, lengths):
            taken = min(steps, length[1])
            value = reduced(value + taken * difference[1])
            steps -= taken
            advance(difference)
            difference[1] = reduced(difference[1])
            advance(length)
    return value
'''

_JUMP = """

def later_term(n):
    # Kitamasa's method: write a(n) as a combination of the last terms of START.
    order = len(COEFFICIENTS)
    distance = n - (FIRST + len(START) - order)
    amounts = [1] + [0] * (order - 1)
    for bit in bin(distance)[2:]:
        shift = int(bit)  # squaring doubles the jump, and a shift adds one to it
        squared = [0] * (2 * order)
        for i in range(order):
            for j in range(order):
                squared[i + j + shift] += amounts[i] * amounts[j]
        while len(squared) > order:
            latest = reduced(squared.pop())
            for back, coefficient in enumerate(COEFFICIENTS, 1):
                squared[-back] += latest * coefficient
        amounts = [reduced(amount) for amount in squared]
    return sum(amount * term for amount, term in zip(amounts, START[-order:]))
"""

_STEP_TERMS = """

def polynomial(factors, n):
    return sum(factor * n**power for power, factor in enumerate(factors))


def divide(total, divisor):
    if MODULUS:
        return total * pow(divisor, -1, MODULUS) % MODULUS
    if total % divisor != 0:
        sys.exit("The rule gives a fraction, so the guess is false.")
    return total // divisor


def later_term(last):
    recent = START[-len(COEFFICIENTS) :]
    for n in range(FIRST + len(START), last + 1):
        total = 0
        for back, factors in enumerate(COEFFICIENTS, 1):
            total += polynomial(factors, n) * recent[-back]
        recent = [*recent[1:], divide(total, polynomial(DIVISOR, n))]
    return recent[-1]
"""

METHODS: dict[Method, str] = {
    "polynomial": _NEWTON + _POLYNOMIAL,
    "search blocks": _NEWTON + _SEARCH_BLOCKS,
    "step blocks": _STEP_BLOCKS,
    "jump": _JUMP,
    "step terms": _STEP_TERMS,
}

CLOSING = """

if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)  # or Python prints at most 4,300 digits
n = int(input())
if n < FIRST:
    sys.exit("n is before the first term.")
if n - FIRST < len(START):
    print(reduced(START[n - FIRST]))
else:
    print(reduced(later_term(n)))
"""
