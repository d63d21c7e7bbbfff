"""A rule as a Java program. It computes in BigInteger, so nothing can overflow."""

from cellbycell.sequences.maths.search import Pattern
from cellbycell.sequences.programs.plans import Method, Table, make_plan

_OPENING = """\
// Reads n and prints term n, by a rule that is only a guess.
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Scanner;

public class Main {{
    static final long FIRST = {first};
    static final BigInteger MODULUS = {modulus};
"""

_HELPERS = """
    static BigInteger[] row(String... numbers) {
        return Arrays.stream(numbers).map(BigInteger::new).toArray(BigInteger[]::new);
    }

    static BigInteger big(long x) {
        return BigInteger.valueOf(x);
    }

    static BigInteger reduced(BigInteger x) {
        return MODULUS == null ? x : x.mod(MODULUS);
    }
"""

_NEWTON = """
    // The sum of edge[j] * C(k, j).
    static BigInteger polynomial(BigInteger[] edge, long k) {
        BigInteger total = big(0), binomial = big(1);
        for (int j = 0; j < edge.length; j++) {
            total = total.add(edge[j].multiply(binomial));
            binomial = binomial.multiply(big(k - j)).divide(big(j + 1));
        }
        return total;
    }
"""

_POLYNOMIAL = """
    static BigInteger laterTerm(long n) {
        long place = n - FIRST - START.length;
        return polynomial(EDGES[(int) (place % EDGES.length)], place / EDGES.length);
    }
"""

_SEARCH_BLOCKS = """
    static BigInteger laterTerm(long n) {
        // Find the last block that starts at or before n.
        long low = 0, high = n - FIRST;
        while (high - low > 1) {
            long middle = low + (high - low) / 2;
            if (polynomial(INDEX, middle).compareTo(big(n)) <= 0) low = middle;
            else high = middle;
        }
        // Jump to its start, and walk the rest.
        BigInteger value = polynomial(VALUE, low);
        BigInteger steps = big(n).subtract(polynomial(INDEX, low));
        for (int run = 0; run < VALUES.length; run++) {
            BigInteger taken = steps.min(polynomial(LENGTHS[run], low));
            value = value.add(taken.multiply(polynomial(VALUES[run], low)));
            steps = steps.subtract(taken);
        }
        return value;
    }
"""

_STEP_BLOCKS = """
    // In {ratio, x, y, z}, x becomes ratio * x + y, and y becomes y + z.
    static BigInteger[] advanced(BigInteger[] series) {
        BigInteger[] next = series.clone();
        next[1] = next[1].multiply(next[0]);
        for (int i = 1; i + 1 < next.length; i++) next[i] = next[i].add(next[i + 1]);
        return next;
    }

    static BigInteger laterTerm(long n) {
        BigInteger value = START[START.length - 1];
        BigInteger steps = big(n - (FIRST + START.length - 1));
        BigInteger[][] differences = VALUES.clone(), lengths = LENGTHS.clone();
        while (steps.signum() > 0) {
            for (int run = 0; run < differences.length; run++) {
                BigInteger taken = steps.min(lengths[run][1]);
                value = reduced(value.add(taken.multiply(differences[run][1])));
                steps = steps.subtract(taken);
                differences[run] = advanced(differences[run]);
                differences[run][1] = reduced(differences[run][1]);
                lengths[run] = advanced(lengths[run]);
            }
        }
        return value;
    }
"""

_JUMP = """
    // Kitamasa's method: write a(n) as a combination of the last terms of START.
    static BigInteger laterTerm(long n) {
        int order = COEFFICIENTS.length;
        int skipped = START.length - order;
        BigInteger[] amounts = new BigInteger[order];
        Arrays.fill(amounts, big(0));
        amounts[0] = big(1);
        for (char bit : Long.toBinaryString(n - FIRST - skipped).toCharArray()) {
            int shift = bit - '0';  // squaring doubles the jump, and a shift adds one to it
            BigInteger[] squared = new BigInteger[2 * order];
            Arrays.fill(squared, big(0));
            for (int i = 0; i < order; i++)
                for (int j = 0; j < order; j++) {
                    BigInteger product = amounts[i].multiply(amounts[j]);
                    squared[i + j + shift] = squared[i + j + shift].add(product);
                }
            for (int i = 2 * order - 1; i >= order; i--) {
                BigInteger latest = reduced(squared[i]);
                for (int back = 1; back <= order; back++) {
                    BigInteger product = latest.multiply(COEFFICIENTS[back - 1]);
                    squared[i - back] = squared[i - back].add(product);
                }
            }
            for (int i = 0; i < order; i++) amounts[i] = reduced(squared[i]);
        }
        BigInteger total = big(0);
        for (int i = 0; i < order; i++) total = total.add(amounts[i].multiply(START[skipped + i]));
        return total;
    }
"""

_STEP_TERMS = """
    static BigInteger polynomial(BigInteger[] factors, long n) {
        BigInteger total = big(0);
        for (int i = factors.length - 1; i >= 0; i--)
            total = total.multiply(big(n)).add(factors[i]);
        return total;
    }

    static BigInteger laterTerm(long last) {
        int order = COEFFICIENTS.length;
        BigInteger[] recent = Arrays.copyOfRange(START, START.length - order, START.length);
        for (long n = FIRST + START.length; n <= last; n++) {
            BigInteger total = big(0);
            for (int back = 1; back <= order; back++) {
                BigInteger coefficient = polynomial(COEFFICIENTS[back - 1], n);
                total = total.add(coefficient.multiply(recent[order - back]));
            }
            System.arraycopy(recent, 1, recent, 0, order - 1);
            recent[order - 1] = divide(total, polynomial(DIVISOR, n));
        }
        return recent[order - 1];
    }
"""

_DIVIDE_EXACTLY = """
    static BigInteger divide(BigInteger total, BigInteger divisor) {
        if (total.remainder(divisor).signum() != 0)
            throw new ArithmeticException("The rule gives a fraction, so the guess is false.");
        return total.divide(divisor);
    }
"""

_DIVIDE_REMAINDERS = """
    static BigInteger divide(BigInteger total, BigInteger divisor) {
        return reduced(total.multiply(divisor.modInverse(MODULUS)));
    }
"""

_METHODS: dict[Method, str] = {
    "polynomial": _NEWTON + _POLYNOMIAL,
    "search blocks": _NEWTON + _SEARCH_BLOCKS,
    "step blocks": _STEP_BLOCKS,
    "jump": _JUMP,
    "step remainders": _DIVIDE_REMAINDERS + _STEP_TERMS,
    "step exact terms": _DIVIDE_EXACTLY + _STEP_TERMS,
}

_CLOSING = """
    public static void main(String[] args) {
        long n = new Scanner(System.in).nextLong();
        if (n < FIRST) throw new IllegalArgumentException("n is before the first term.");
        long place = Math.subtractExact(n, FIRST);
        System.out.println(reduced(place < START.length ? START[(int) place] : laterTerm(n)));
    }
}
"""


def write(pattern: Pattern, modulus: int | None) -> str:
    method, tables = make_plan(pattern, modulus)
    modulus_code = f'new BigInteger("{modulus}")' if modulus else "null"
    opening = _OPENING.format(first=pattern.first, modulus=modulus_code)
    return "".join([opening, *map(_declare, tables), _HELPERS, _METHODS[method], _CLOSING])


def _declare(table: Table) -> str:
    rows = ["row(" + ", ".join(f'"{number}"' for number in row) + ")" for row in table.rows]
    if table.is_one_row:
        declaration = f"BigInteger[] {table.name} = {rows[0]}"
    else:
        declaration = f"BigInteger[][] {table.name} = {{{', '.join(rows)}}}"
    return f"    // {table.meaning}\n    static final {declaration};\n"
