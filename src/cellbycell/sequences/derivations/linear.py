"""A linear recurrence: its coefficients, where it starts, its growth, and perhaps a closed form."""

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
    sum_in_order,
    sum_of_products,
    x,
)
from cellbycell.sequences.maths.growth import MAX_ORDER, growth_rate
from cellbycell.sequences.maths.linear import LinearRecurrence

_MOST_EQUATIONS_SHOWN = 4
_MOST_ORDER_SOLVED = 6


def _earlier_terms(pattern: LinearRecurrence) -> list[Expression]:
    return [factor * a(n - back) for back, factor in enumerate(pattern.coefficients, 1)]


def formula(pattern: LinearRecurrence) -> Expression:
    right = sp.Add(*_earlier_terms(pattern))
    if pattern.modulus:
        right = sp.Mod(right, pattern.modulus, evaluate=False)
    return sp.Eq(a(n), right, evaluate=False)


def steps(pattern: LinearRecurrence, terms: Sequence[int]) -> Iterator[Step]:
    if pattern.modulus:
        terms = [term % pattern.modulus for term in terms]
    yield _solve_for_coefficients(pattern, terms)
    yield _test(pattern, terms)
    if pattern.modulus is None and pattern.order <= MAX_ORDER:
        polynomial = sp.Poly([1, *(-factor for factor in pattern.coefficients)], x)
        yield _find_growth(pattern, polynomial)
        if roots := _simple_roots(polynomial):
            yield _find_closed_form(pattern, roots)


def _latest_first(pattern: LinearRecurrence, terms: Sequence[int], place: int) -> Sequence[int]:
    """The terms that the recurrence uses to give terms[place]."""
    return terms[place - pattern.order : place][::-1]


def _solve_for_coefficients(pattern: LinearRecurrence, terms: Sequence[int]) -> Step:
    unknowns = sp.symbols(f"c1:{pattern.order + 1}")
    solution = dict(zip(unknowns, pattern.coefficients))
    equals, suffix = equals_sign(pattern.modulus), modulo(pattern.modulus)
    paragraphs = [
        tr(
            "Suppose that each term is a fixed combination of the terms just before it. "
            "The fewest that work is {order}.",
            order=pattern.order,
        )
    ]
    if pattern.order <= _MOST_EQUATIONS_SHOWN:
        paragraphs[0] += " " + tr(
            "Let $c_1$ multiply the latest term, $c_2$ the one before, and so on. "
            "Each of your terms then gives an equation."
        )
        for place in range(len(pattern.start), len(pattern.start) + pattern.order):
            addends = [t * c for t, c in zip(_latest_first(pattern, terms, place), unknowns)]
            confirm(sp.Add(*addends).subs(solution), terms[place], pattern.modulus)
            paragraphs.append(displayed(f"{terms[place]} {equals} {sum_in_order(addends)}"))
        paragraphs.append(tr("Their solution is the recurrence."))
    else:
        paragraphs[0] += " " + tr(
            "Each of your terms gives an equation for the coefficients, "
            "and their solution is the recurrence."
        )
    paragraphs.append(displayed(f"a(n) {equals} {sum_in_order(_earlier_terms(pattern))}{suffix}"))
    return Step(tr("Solve for the coefficients."), paragraphs)


def _test(pattern: LinearRecurrence, terms: Sequence[int]) -> Step:
    def predict(place: int) -> tuple[int, str]:
        """What the recurrence gives for terms[place], and the TeX of the arithmetic."""
        pairs = list(zip(pattern.coefficients, _latest_first(pattern, terms, place)))
        value = sum(factor * term for factor, term in pairs)
        value = value % pattern.modulus if pattern.modulus else value
        return value, f"{sum_of_products(pairs)} {equals_sign(pattern.modulus)} {value}"

    start = tr(
        "It holds from n = {n} on, so the terms before that must be given: {terms}.",
        n=pattern.origin,
        terms=list_terms(pattern.start),
    )
    paragraphs = [start]
    if len(pattern.start) > pattern.order:
        place = len(pattern.start) - 1
        _, arithmetic = predict(place)
        paragraphs[0] += " " + tr(
            "It cannot start earlier, since $a({n}) = {term}$, and it would give:",
            n=pattern.origin - 1,
            term=terms[place],
        )
        paragraphs.append(displayed(arithmetic))

    value, arithmetic = predict(pattern.fitted)
    confirm(sp.Integer(value), terms[pattern.fitted])
    number = pattern.first + pattern.fitted
    paragraphs.append(tr("It predicts $a({n})$, which had no part in finding it:", n=number))
    paragraphs.append(displayed(arithmetic))
    return Step(tr("Test it."), paragraphs)


def _find_growth(pattern: LinearRecurrence, polynomial: Expression) -> Step:
    factored = sp.factor(polynomial.as_expr())
    confirm(factored, polynomial.as_expr())
    explanation = tr(
        "The powers $x^n$ obey the recurrence exactly when $x$ is a root of its "
        "**characteristic polynomial**."
    )
    factors = [factor for factor, _ in polynomial.factor_list()[1]]
    if all(factor.is_cyclotomic for factor in factors):
        growth = tr("Every root has size 1, so the terms grow no faster than a power of $n$.")
    else:
        growth = tr(
            "The largest root has size about {rate}. "
            "In the long run, that is the factor by which the terms grow at each step.",
            rate=_rounded(growth_rate(pattern.coefficients)),
        )
    return Step(tr("Find the growth."), [explanation, displayed(sp.latex(factored)), growth])


def _rounded(rate: float) -> str:
    return f"{rate:.5g}"


def _simple_roots(polynomial: Expression) -> dict[Expression, int]:
    """The roots and their multiplicities, if all are real and one square root can write them."""
    if polynomial.degree() > _MOST_ORDER_SOLVED or polynomial.eval(0) == 0:
        return {}
    irrational = [factor for factor, _ in polynomial.factor_list()[1] if factor.degree() > 1]
    if len(irrational) > 1:
        return {}
    if any(factor.degree() > 2 or factor.discriminant() < 0 for factor in irrational):
        return {}
    roots: dict[Expression, int] = sp.roots(polynomial)
    return roots


def _find_closed_form(pattern: LinearRecurrence, roots: dict[Expression, int]) -> Step:
    # A large n in an exponent would make huge constants, so then the powers count from the start.
    earliest = pattern.origin - pattern.order
    offset = earliest if abs(earliest) > 10 else 0
    parts = [
        (n - offset) ** power * root ** (n - offset)
        for root in sorted(roots, key=lambda root: (-abs(root), -root))
        for power in reversed(range(roots[root]))
    ]
    given = dict(enumerate(pattern.start[-pattern.order :], earliest))
    unknowns = sp.symbols(f"A1:{len(parts) + 1}")
    general = sp.Add(*(unknown * part for unknown, part in zip(unknowns, parts)))
    equations = [sp.expand(general.subs(n, number)) - term for number, term in given.items()]
    (solution,) = sp.linsolve(equations, unknowns)
    addends = [sp.expand(sp.radsimp(amount)) * part for amount, part in zip(solution, parts)]
    # Each part obeys the recurrence, so agreeing on the starting terms is agreeing for ever.
    for number, term in given.items():
        confirm(sp.Add(*addends).subs(n, number), term)

    explanation = tr(
        "Add up a multiple of each root's powers, and choose the multiples to fit the "
        "starting terms."
    )
    if max(roots.values()) > 1:
        explanation += " " + tr("Each repeat of a root brings one more factor of $n$.")
    paragraphs = [explanation, displayed(f"a(n) = {sum_in_order(addends)}")]
    if earliest > pattern.first:
        paragraphs.append(tr("This holds from n = {n} on.", n=earliest))
    return Step(tr("Write a closed form."), paragraphs)
