"""A recurrence with polynomial coefficients: its equation, and a test of it."""

from collections.abc import Iterator, Sequence

import sympy as sp

from cellbycell.language import tr
from cellbycell.sequences.derivations.algebra import (
    Expression,
    Step,
    a,
    confirm,
    displayed,
    equals_sign,
    list_terms,
    modulo,
    n,
    polynomial_in,
    sum_in_order,
    sum_of_products,
)
from cellbycell.sequences.maths.varying import VaryingRecurrence, evaluate

_RATIOS_SHOWN = 5


def _sides(pattern: VaryingRecurrence) -> tuple[Expression, list[Expression]]:
    """The equation's left side, and the addends of its right side."""
    left = sp.factor(polynomial_in(pattern.divisor, n)) * a(n)
    earlier = enumerate(pattern.coefficients, 1)
    return left, [sp.factor(polynomial_in(weights, n)) * a(n - back) for back, weights in earlier]


def formula(pattern: VaryingRecurrence) -> Expression:
    left, addends = _sides(pattern)
    if pattern.modulus:
        error = sp.Mod(left - sp.Add(*addends), pattern.modulus, evaluate=False)
        return sp.Eq(error, 0, evaluate=False)
    return sp.Eq(left, sp.Add(*addends), evaluate=False)


def steps(pattern: VaryingRecurrence, terms: Sequence[int]) -> Iterator[Step]:
    if pattern.modulus:
        terms = [term % pattern.modulus for term in terms]
    if pattern.order == 1 and pattern.modulus is None and all(terms[len(pattern.start) - 1 :]):
        yield _take_ratios(pattern, terms)
    left, addends = _sides(pattern)
    explanation = tr(
        "No recurrence with constant coefficients fits, so let them be polynomials in $n$. "
        "Each of your terms gives a linear equation for the numbers in those polynomials, "
        "and the solution is:"
    )
    equation = f"{sp.latex(left)} {equals_sign(pattern.modulus)} {sum_in_order(addends)}"
    paragraphs = [explanation, displayed(equation + modulo(pattern.modulus))]
    yield Step(tr("Solve for the coefficients."), paragraphs)
    yield _test(pattern, terms)


def _take_ratios(pattern: VaryingRecurrence, terms: Sequence[int]) -> Step:
    ratio = sp.factor(polynomial_in(pattern.coefficients[0], n) / polynomial_in(pattern.divisor, n))
    ratios = []
    for place in range(len(pattern.start), len(terms))[:_RATIOS_SHOWN]:
        ratios.append(sp.Rational(terms[place], terms[place - 1]))
        confirm(ratio.subs(n, pattern.first + place), ratios[-1])
    paragraphs = [
        tr("Divide each term by the one before, from n = {n} on.", n=pattern.origin),
        displayed(r",\; ".join([*map(sp.latex, ratios), r"\dots"])),
        tr("The ratios are not constant, but they follow a formula."),
        displayed(rf"\frac{{a(n)}}{{a(n-1)}} = {sp.latex(ratio)}"),
    ]
    return Step(tr("Take ratios."), paragraphs)


def _test(pattern: VaryingRecurrence, terms: Sequence[int]) -> Step:
    place = pattern.fitted
    number = pattern.first + place
    left, addends = _sides(pattern)
    known = {a(number - back): terms[place - back] for back in range(pattern.order + 1)}
    confirm((left - sp.Add(*addends)).subs(n, number).subs(known), 0, pattern.modulus)

    earlier = enumerate(pattern.coefficients, 1)
    right = [(evaluate(weights, number), terms[place - back]) for back, weights in earlier]
    divided = sum_of_products([(evaluate(pattern.divisor, number), terms[place])])
    start = tr(
        "It holds from n = {n} on, so the terms before that must be given: {terms}.",
        n=pattern.origin,
        terms=list_terms(pattern.start),
    )
    paragraphs = [
        f"{start} {tr('At n = {n}, for example, it says:', n=number)}",
        displayed(f"{divided} {equals_sign(pattern.modulus)} {sum_of_products(right)}"),
        tr("The coefficients change at every step, so there is no jump: term $n$ takes $n$ steps."),
    ]
    return Step(tr("Test it."), paragraphs)
