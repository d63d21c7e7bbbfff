"""A pattern as one line of plain text, which needs no sympy."""

from collections.abc import Iterable, Sequence

from cellbycell.language import shortened, signed, tr
from cellbycell.sequences.maths.blocks import GrowingBlocks, GrowingRun
from cellbycell.sequences.maths.linear import LinearRecurrence
from cellbycell.sequences.maths.periodic import PeriodicPolynomial
from cellbycell.sequences.maths.polynomials import Polynomial
from cellbycell.sequences.maths.search import Pattern
from cellbycell.sequences.maths.series import Series
from cellbycell.sequences.maths.varying import VaryingRecurrence, leading_weight

_LONGEST_RULE = 400  # columns of text
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def sum_text(multiples: Iterable[tuple[int, str]], times: str = "") -> str:
    """[(5, "x"), (-1, "y"), (2, "")] as 5x − y + 2."""
    text = ""
    for weight, name in multiples:
        if weight == 0:
            continue
        if not name:
            product = str(abs(weight))
        else:
            product = name if abs(weight) == 1 else f"{abs(weight)}{times}{name}"
        if text:
            text += f" − {product}" if weight < 0 else f" + {product}"
        else:
            text = f"−{product}" if weight < 0 else product
    return text or "0"


def power_text(base: str, exponent: int) -> str:
    if exponent == 0:
        return ""
    return base if exponent == 1 else base + str(exponent).translate(_RAISED)


def _weights_text(weights: Sequence[int], variable: str) -> str:
    multiples = [(weight, power_text(variable, power)) for power, weight in enumerate(weights)]
    return sum_text(reversed(multiples))


def _bracketed(text: str) -> str:
    return f"({text})" if " " in text else text


def polynomial_text(polynomial: Polynomial, variable: str, origin: int = 0, step: int = 1) -> str:
    weights, denominator = polynomial.multiplied_out(origin, step)
    text = _weights_text(weights, variable)
    return text if denominator == 1 else f"{_bracketed(text)}/{denominator}"


def recurrence_text(coefficients: Sequence[int]) -> str:
    earlier = [(weight, f"a(n−{back})") for back, weight in enumerate(coefficients, 1)]
    return f"a(n) = {sum_text(earlier)}"


def _varying_text(pattern: VaryingRecurrence) -> str:
    def multiple(weights: Sequence[int], term: str) -> tuple[int, str]:
        """A polynomial times a term, as an addend for `sum_text`."""
        if not any(weights[1:]):
            return weights[0], term
        sign = 1 if leading_weight(weights) > 0 else -1
        polynomial = _weights_text([sign * weight for weight in weights], "n")
        return sign, f"{_bracketed(polynomial)}·{term}"

    earlier = enumerate(pattern.coefficients, 1)
    right = sum_text(multiple(weights, f"a(n−{back})") for back, weights in earlier)
    return f"{sum_text([multiple(pattern.divisor, 'a(n)')])} = {right}"


def _periodic_text(pattern: PeriodicPolynomial) -> str:
    if pattern.period == 1:
        return f"a(n) = {polynomial_text(pattern.polynomials[0], 'n', pattern.origin)}"
    cases = {
        n % pattern.period: polynomial_text(polynomial, "n", n, pattern.period)
        for n, polynomial in enumerate(pattern.polynomials, pattern.origin)
    }
    return "; ".join(
        tr("a(n) = {formula} if n % {period} = {r}", formula=cases[r], period=pattern.period, r=r)
        for r in sorted(cases)
    )


def _series_text(series: Series) -> str:
    if isinstance(series, Polynomial):
        return polynomial_text(series, "k")
    return ", ".join(signed(series(k)) for k in range(3)) + ", …"


def _run_text(run: GrowingRun) -> str:
    value = _bracketed(_series_text(run.value))
    length = _bracketed(_series_text(run.length))
    if length == "1":
        return tr("{value} once", value=value)
    return tr("{value} repeated {length} times", value=value, length=length)


def _blocks_text(pattern: GrowingBlocks) -> str:
    runs = ", ".join(map(_run_text, pattern.runs))
    return tr("the differences fall into growing blocks, and block k is {runs}", runs=runs)


def describe(pattern: Pattern) -> str:
    """The pattern, with no word on where it starts or on a modulus."""
    match pattern:
        case PeriodicPolynomial():
            return _periodic_text(pattern)
        case GrowingBlocks():
            return _blocks_text(pattern)
        case LinearRecurrence():
            return recurrence_text(pattern.coefficients)
        case VaryingRecurrence():
            return _varying_text(pattern)


def state_guess(pattern: Pattern, modulus: int | None) -> str:
    """The whole guess as a sentence."""
    rule = shortened(describe(pattern), _LONGEST_RULE)
    if modulus:
        rule += f" (mod {modulus})"
    return tr("A guess, from n = {n} on: {rule}.", n=signed(pattern.origin), rule=rule)
