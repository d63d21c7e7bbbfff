"""A polynomial: the table of differences, summed back up."""

from collections.abc import Iterator, Sequence

import sympy as sp

from cellbycell.language import shortened, signed, tr
from cellbycell.sequences.derivations.algebra import (
    Expression,
    Step,
    confirm,
    displayed,
    k,
    list_terms,
    n,
    running_total,
    series_in,
    table,
    tidy,
)
from cellbycell.sequences.maths.periodic import PeriodicPolynomial
from cellbycell.sequences.maths.polynomials import Polynomial, differences

_MOST_SUMS_SHOWN = 4


def _polynomials_in_n(pattern: PeriodicPolynomial) -> dict[int, Expression]:
    """The formula for each remainder of n by the period."""
    formulas = {}
    for start, polynomial in enumerate(pattern.polynomials, pattern.origin):
        formula = tidy(series_in(polynomial, (n - start) / pattern.period))
        confirm(formula.subs(n, start + pattern.period * k), series_in(polynomial, k))
        formulas[start % pattern.period] = formula
    return dict(sorted(formulas.items()))


def formula(pattern: PeriodicPolynomial) -> Expression:
    cases = [(term, sp.Eq(n, number)) for number, term in enumerate(pattern.start, pattern.first)]
    *others, (_, last) = _polynomials_in_n(pattern).items()
    cases += [(each, sp.Eq(n % pattern.period, remainder)) for remainder, each in others]
    return sp.Piecewise(*cases, (last, True))


def steps(pattern: PeriodicPolynomial, terms: Sequence[int]) -> Iterator[Step]:
    # The steps follow one remainder: the one with the most to show.
    polynomial = max(pattern.polynomials, key=lambda each: each.degree)
    start = pattern.origin + pattern.polynomials.index(polynomial)
    followed = terms[start - pattern.first :: pattern.period]
    yield _take_differences(pattern, followed, start, polynomial.degree)
    if polynomial.degree > 0:
        yield _sum_back_up(polynomial)
    yield _return_to_n(pattern, start)


def _take_differences(
    pattern: PeriodicPolynomial, followed: Sequence[int], start: int, degree: int
) -> Step:
    sentences = []
    if pattern.start:
        sentences.append(
            tr(
                "The pattern starts at n = {n}, so set aside the terms before it: {terms}.",
                n=pattern.origin,
                terms=list_terms(pattern.start),
            )
        )
    if pattern.period > 1:
        sentences.append(
            tr(
                "The terms take turns, with period {period}, so look only at n = {numbers}.",
                period=pattern.period,
                numbers=list_terms(range(start, start + 4 * pattern.period, pattern.period), 3),
            )
        )
    if degree == 0:
        sentences.append(tr("These terms never change: {terms}.", terms=list_terms(followed, 4)))
        return Step(tr("Take differences."), [" ".join(sentences)])
    sentences.append(
        tr(
            "Row $D_0$ holds the terms, and each later row holds the differences of the row "
            "above. Row $D_{{{degree}}}$ is constant, the mark of a polynomial of degree {degree}.",
            degree=degree,
        )
    )
    return Step(tr("Take differences."), [" ".join(sentences), _tabulate(followed, degree)])


def _tabulate(row: Sequence[int], degree: int) -> str:
    columns = min(len(row), 6)
    lines = []
    for level in range(degree + 1):
        cells = [shortened(signed(entry), 24) for entry in row[:columns]]
        lines.append([f"$D_{{{level}}}$", *cells, *[""] * (columns - len(cells))])
        row = differences(row)
    return table(["$k$", *map(str, range(columns))], lines)


def _sum_back_up(polynomial: Polynomial) -> Step:
    row = sp.Integer(polynomial.edge[-1])
    lines = []
    for level in reversed(range(polynomial.degree)):
        row, unsummed = running_total(polynomial.edge[level], row)
        lines.append(displayed(f"D_{{{level}}}(k) = {unsummed} = {sp.latex(row)}"))
    confirm(row, series_in(polynomial, k))
    if len(lines) > _MOST_SUMS_SHOWN:
        lines = [*lines[:2], tr("The other rows follow in the same way, up to:"), lines[-1]]
    explanation = tr(
        "An entry is the first of its row, plus the first $k$ entries of the row below. "
        "So we can climb from the constant row back to the terms."
    )
    return Step(tr("Sum back up."), [explanation, *lines])


def _return_to_n(pattern: PeriodicPolynomial, start: int) -> Step:
    formulas = _polynomials_in_n(pattern)
    substitution = f"$k = {sp.latex(sp.together((n - start) / pattern.period))}$"
    if pattern.period == 1:
        (only,) = formulas.values()
        result = displayed(f"a(n) = {sp.latex(only)}")
        if pattern.degree == 0:
            return Step(tr("Write the formula."), [result])
        sentence = tr("Substitute {substitution}.", substitution=substitution)
        return Step(tr("Write the formula."), [sentence, result])
    sentence = tr("Treat the other remainders of $n$ in the same way.")
    if pattern.degree > 0:
        sentence = f"{tr('Substitute {substitution}.', substitution=substitution)} {sentence}"
    rows = [[str(remainder), f"${sp.latex(each)}$"] for remainder, each in formulas.items()]
    header = [rf"$n \bmod {pattern.period}$", "$a(n)$"]
    return Step(tr("Write the formula."), [sentence, table(header, rows)])
