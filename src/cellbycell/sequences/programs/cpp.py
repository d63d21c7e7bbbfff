"""A rule as a C++ program. It uses __int128, which GCC and Clang have."""

from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.sequences.maths.search import Pattern
from cellbycell.sequences.programs.plans import Method, Table, make_plan

MAX_MODULUS = 2**62  # so a product of two remainders, plus a third, fits in 128 bits
_LARGEST_LITERAL = 2**63 - 1

_OPENING = """\
// Reads n and prints term n, by a rule that is only a guess.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Number = __int128;
using Row = vector<Number>;

const Number FIRST = {first};
Number MODULUS = {modulus};  // 0 for none
"""

_HELPERS = r"""
void stop(const char* message) {
    cerr << message << "\n";
    exit(1);
}

Number reduced(Number x) { return MODULUS ? (x % MODULUS + MODULUS) % MODULUS : x; }

// Returns total + x * y.
Number add_product(Number total, Number x, Number y) {
    Number product, sum;
    if (__builtin_mul_overflow(reduced(x), reduced(y), &product) ||
        __builtin_add_overflow(total, product, &sum))
        stop("The numbers do not fit in 128 bits. Use a modulus, or Python or Java.");
    return reduced(sum);
}
"""

_NEWTON = """
Number common_divisor(Number x, Number y) { return y ? common_divisor(y, x % y) : x; }

// C(k, j). A remainder cannot be divided, so j! is cancelled before anything is multiplied.
Number binomial(Number k, int j) {
    if (k < j) return 0;
    Row factors;
    for (int i = 0; i < j; i++) factors.push_back(k - i);
    for (int i = 2; i <= j; i++) {
        Number divisor = i;
        for (Number& factor : factors) {
            Number shared = common_divisor(factor, divisor);
            factor /= shared;
            divisor /= shared;
        }
    }
    Number product = 1;
    for (Number factor : factors) product = add_product(0, product, factor);
    return product;
}

// The sum of edge[j] * C(k, j).
Number polynomial(const Row& edge, Number k) {
    Number total = 0;
    for (size_t j = 0; j < edge.size(); j++) total = add_product(total, edge[j], binomial(k, j));
    return total;
}
"""

_POLYNOMIAL = """
Number later_term(Number n) {
    Number place = n - FIRST - START.size();
    return polynomial(EDGES[place % EDGES.size()], place / EDGES.size());
}
"""

_SEARCH_BLOCKS = """
// The same sum with no modulus, for counting terms. These counts stay near n.
Number exact_polynomial(const Row& edge, Number k) {
    Number total = 0, choices = 1;
    for (size_t j = 0; j < edge.size(); j++) {
        total += edge[j] * choices;
        choices = choices * (k - j) / (j + 1);
    }
    return total;
}

Number later_term(Number n) {
    // Find the last block that starts at or before n.
    Number low = 0, high = 1;
    while (exact_polynomial(INDEX, high) <= n) high *= 2;
    while (high - low > 1) {
        Number middle = (low + high) / 2;
        if (exact_polynomial(INDEX, middle) <= n) low = middle;
        else high = middle;
    }
    // Jump to its start, and walk the rest.
    Number value = polynomial(VALUE, low);
    Number steps = n - exact_polynomial(INDEX, low);
    for (size_t run = 0; run < VALUES.size(); run++) {
        Number taken = min(steps, exact_polynomial(LENGTHS[run], low));
        value = add_product(value, taken, polynomial(VALUES[run], low));
        steps -= taken;
    }
    return value;
}
"""

_STEP_BLOCKS = """
// In a series {ratio, x, y, z}, x becomes ratio * x + y at each block, and y becomes y + z.
Number later_term(Number n) {
    Number value = START.back();
    Number steps = n - (FIRST + START.size() - 1);
    vector<Row> differences = VALUES, lengths = LENGTHS;
    while (true) {
        for (size_t run = 0; run < differences.size(); run++) {
            Row& difference = differences[run];
            Row& length = lengths[run];
            Number taken = min(steps, length[1]);
            value = add_product(value, taken, difference[1]);
            steps -= taken;
            if (steps == 0) return value;
            difference[1] = add_product(0, difference[0], difference[1]);
            for (size_t i = 1; i + 1 < difference.size(); i++)
                difference[i] = add_product(difference[i], 1, difference[i + 1]);
            length[1] *= length[0];
            for (size_t i = 1; i + 1 < length.size(); i++) length[i] += length[i + 1];
        }
    }
}
"""

_JUMP = """
// Kitamasa's method: write a(n) as a combination of the last terms of START.
Number later_term(Number n) {
    int order = COEFFICIENTS.size();
    int skipped = START.size() - order;
    Number distance = n - FIRST - skipped;
    Row amounts(order);
    amounts[0] = 1;
    for (int bit = 63; bit >= 0; bit--) {
        int shift = (distance >> bit) & 1;  // squaring doubles the jump, and a shift adds one
        Row squared(2 * order);
        for (int i = 0; i < order; i++)
            for (int j = 0; j < order; j++) {
                Number& sum = squared[i + j + shift];
                sum = add_product(sum, amounts[i], amounts[j]);
            }
        for (int i = 2 * order - 1; i >= order; i--)
            for (int back = 1; back <= order; back++) {
                Number& earlier = squared[i - back];
                earlier = add_product(earlier, squared[i], COEFFICIENTS[back - 1]);
            }
        amounts.assign(squared.begin(), squared.begin() + order);
    }
    Number total = 0;
    for (int i = 0; i < order; i++) total = add_product(total, amounts[i], START[skipped + i]);
    return total;
}
"""

_STEP_TERMS = """
Number polynomial(const Row& factors, Number n) {
    Number total = 0;
    for (int i = factors.size() - 1; i >= 0; i--) total = add_product(factors[i], total, n);
    return total;
}

// The y with x * y = 1 by the modulus m, from Euclid's algorithm.
Number inverse(Number x, Number m) {
    if (x == 0) stop("The rule divides by a number that this modulus cannot divide by.");
    return x == 1 ? 1 : m - (m * inverse(m % x, x) - 1) / x;
}

Number divide(Number total, Number divisor) {
    if (MODULUS) return add_product(0, total, inverse(divisor, MODULUS));
    if (divisor == 0 || total % divisor != 0) stop("The rule gives no integer here.");
    return total / divisor;
}

Number later_term(Number last) {
    int order = COEFFICIENTS.size();
    Row recent(START.end() - order, START.end());
    for (Number n = FIRST + START.size(); n <= last; n++) {
        Number total = 0;
        for (int back = 1; back <= order; back++)
            total = add_product(total, polynomial(COEFFICIENTS[back - 1], n), recent[order - back]);
        recent.erase(recent.begin());
        recent.push_back(divide(total, polynomial(DIVISOR, n)));
    }
    return recent.back();
}
"""

_METHODS: dict[Method, str] = {
    "polynomial": _NEWTON + _POLYNOMIAL,
    "search blocks": _NEWTON + _SEARCH_BLOCKS,
    "step blocks": _STEP_BLOCKS,
    "jump": _JUMP,
    "step remainders": _STEP_TERMS,
    "step exact terms": _STEP_TERMS,
}

_CLOSING = r"""
string text_of(Number x) {
    if (-10 < x && x < 10) return to_string(int(x));
    return text_of(x / 10) + to_string(abs(int(x % 10)));
}

int main() {
    long long n;
    if (!(cin >> n) || n < FIRST) stop("n is before the first term, or does not fit in 64 bits.");
    Number place = n - FIRST;
    Number term = place < Number(START.size()) ? START[place] : later_term(n);
    cout << text_of(reduced(term)) << "\n";
}
"""


def write(pattern: Pattern, modulus: int | None) -> str:
    if modulus and modulus > MAX_MODULUS:
        raise InputError(tr("In C++ the modulus can be at most 2**62. Choose Python or Java."))
    method, tables = make_plan(pattern, modulus)
    if modulus and method == "step exact terms":
        message = tr(
            "This rule divides by numbers that share a factor with the modulus, so it needs the "
            "exact terms, which are too large for C++. Choose Python or Java."
        )
        raise InputError(message)
    opening = _OPENING.format(first=pattern.first, modulus=modulus or 0)
    return "".join([opening, *map(_declare, tables), _HELPERS, _METHODS[method], _CLOSING])


def _declare(table: Table) -> str:
    if any(abs(number) > _LARGEST_LITERAL for row in table.rows for number in row):
        message = tr(
            "This rule's numbers are too large for C++. Give a modulus, or choose Python or Java."
        )
        raise InputError(message)
    rows = ["{" + ", ".join(map(str, row)) + "}" for row in table.rows]
    if table.is_one_row:
        return f"// {table.meaning}\nconst Row {table.name} = {rows[0]};\n"
    listed = ", ".join(f"Row{row}" for row in rows)
    return f"// {table.meaning}\nconst vector<Row> {table.name} = {{{listed}}};\n"
