"""What all the derivations share: their symbols, their check, and their typesetting."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import sympy as sp

from cellbycell.language import shortened, signed
from cellbycell.sequences.maths.polynomials import Polynomial
from cellbycell.sequences.maths.series import Series

Expression = Any  # sympy has no type annotations

# Plain symbols, so that they equal those that a reader makes with sympy.symbols("n k").
n, k, j, d, x = sp.symbols("n k j d x")
a = sp.Function("a")


class Step(NamedTuple):
    title: str
    paragraphs: Sequence[str]  # Markdown


def confirm(left: Expression, right: Expression, modulus: int | None = None) -> None:
    """Have sympy check an identity that is about to be shown."""
    error = sp.expand(left - right)
    if modulus:
        error %= modulus
    if error != 0 and sp.simplify(error) != 0:
        raise ArithmeticError(f"a step of the derivation is false: {left} is not {right}")


def series_in(series: Series, variable: Expression) -> Expression:
    if isinstance(series, Polynomial):
        weights, denominator = series.multiplied_out()
        return polynomial_in(weights, variable) / denominator
    # The distance from the fixed point is multiplied by the ratio at every step.
    fixed_point = sp.Rational(series.shift, 1 - series.ratio)
    return (series.start - fixed_point) * series.ratio**variable + fixed_point


def polynomial_in(weights: Sequence[int], variable: Expression) -> Expression:
    return sp.Add(*(weight * variable**power for power, weight in enumerate(weights)))


def running_total(start: int, addend: Expression) -> tuple[Expression, str]:
    """start + addend(0) + ... + addend(k - 1): its value, and the TeX of the unevaluated sum."""
    unsummed = sp.Sum(addend.subs(k, j), (j, 0, k - 1))
    parts = sp.Add.make_args(sp.expand(unsummed.function))
    total = sp.expand(start + sum(sp.summation(sp.powsimp(p), (j, 0, k - 1)) for p in parts))
    confirm(total.subs(k, 0), start)
    confirm(total.subs(k, k + 1) - total, addend)
    return total, f"{start} + {sp.latex(unsummed)}"


def tidy(expression: Expression) -> Expression:
    """Factored, if that is not longer to write than multiplied out."""
    return min(sp.factor(expression), sp.expand(expression), key=sp.count_ops)


def sum_in_order(addends: Iterable[Expression]) -> str:
    """The TeX of a sum whose addends sympy may neither sort nor add up."""
    texts = [sp.latex(addend) for addend in addends if addend != 0]
    return " + ".join(texts).replace("+ - ", "- ").replace("+ -", "- ") or "0"


def sum_of_products(pairs: Iterable[tuple[int, int]]) -> str:
    """The TeX of 5·19 − 7·6, from [(5, 19), (-7, 6)]."""
    texts = [
        rf"{weight} \cdot {term if term >= 0 else f'({term})'}" for weight, term in pairs if weight
    ]
    return " + ".join(texts).replace("+ -", "- ") or "0"


def equals_sign(modulus: int | None) -> str:
    return r"\equiv" if modulus else "="


def modulo(modulus: int | None) -> str:
    return rf" \pmod{{{modulus}}}" if modulus else ""


def displayed(tex: str) -> str:
    return f"$${tex}$$"


def list_terms(terms: Sequence[int], most: int = 12) -> str:
    """Numbers as text, cut short if they are many or long."""
    listed = ", ".join(signed(term) for term in terms[:most])
    return shortened(listed + (", …" if len(terms) > most else ""), 120)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["--:"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
