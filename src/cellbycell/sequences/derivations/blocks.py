"""Growing blocks: cut, jump, find the block, and walk, as in chapter 2."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat
from typing import NamedTuple

import sympy as sp

from cellbycell.language import tr
from cellbycell.sequences.derivations.algebra import (
    Expression,
    Step,
    a,
    confirm,
    d,
    displayed,
    k,
    list_terms,
    n,
    running_total,
    series_in,
    table,
    tidy,
)
from cellbycell.sequences.maths.blocks import GrowingBlocks

_MOST_DIFFERENCES_SHOWN = 14


class _Run(NamedTuple):
    """A run of equal differences, in terms of the block's number k."""

    value: Expression
    length: Expression


def _runs_in_k(pattern: GrowingBlocks) -> list[_Run]:
    return [_Run(series_in(run.value, k), series_in(run.length, k)) for run in pattern.runs]


def _sum_blocks(pattern: GrowingBlocks) -> list[tuple[Expression, str]]:
    """i(k) and then v(k), each with the TeX of its sum."""
    runs = _runs_in_k(pattern)
    length = sp.expand(sum(run.length for run in runs))
    total = sp.expand(sum(run.length * run.value for run in runs))
    return [running_total(pattern.origin, length), running_total(pattern.start[-1], total)]


def _walk(pattern: GrowingBlocks) -> list[tuple[Expression, Expression]]:
    """The sum of a block's first d differences: a formula and its condition for each run."""
    cases = []
    steps_before = sum_before = sp.Integer(0)
    for run in _runs_in_k(pattern):
        if run.length == 1:
            cases.append((sum_before, sp.Eq(d, steps_before)))
        else:
            walked = sp.expand(sum_before + run.value * (d - steps_before))
            cases.append((walked, d < sp.expand(steps_before + run.length)))
        steps_before = sp.expand(steps_before + run.length)
        sum_before = sp.expand(sum_before + run.value * run.length)
    return cases


def formula(pattern: GrowingBlocks) -> Expression:
    """An equation for a(i(k) + d), where d is less than the length of block k."""
    (index, _), (value, _) = _sum_blocks(pattern)
    return sp.Eq(a(index + d), value + sp.Piecewise(*_walk(pattern)), evaluate=False)


def steps(pattern: GrowingBlocks, terms: Sequence[int]) -> Iterator[Step]:
    yield _cut(pattern)
    (index, index_sum), (value, value_sum) = _sum_blocks(pattern)
    explanation = tr(
        "Say that block $k$ starts at term number $i(k)$, whose value is $v(k)$. To get there, "
        "add up the lengths of the blocks before it, and their sums."
    )
    index_line = displayed(f"i(k) = {index_sum} = {sp.latex(tidy(index))}")
    value_line = displayed(f"v(k) = {value_sum} = {sp.latex(tidy(value))}")
    yield Step(tr("Jump over whole blocks."), [explanation, index_line, value_line])
    yield _find_the_block(index)
    yield _walk_the_rest(pattern, terms, index, value)


def _cut(pattern: GrowingBlocks) -> Step:
    opening = tr("From n = {n} on, the differences fall into blocks that grow.", n=pattern.origin)
    examples = []
    for number in range(3):
        gaps = chain.from_iterable(repeat(run.value, run.length) for run in pattern.block(number))
        shown = list_terms(list(islice(gaps, _MOST_DIFFERENCES_SHOWN + 1)), _MOST_DIFFERENCES_SHOWN)
        examples.append("- " + tr("Block {k}: {differences}", k=number, differences=shown))
    rows = [
        [f"${sp.latex(run.value)}$", f"${sp.latex(run.length)}$"] for run in _runs_in_k(pattern)
    ]
    paragraphs = [
        opening,
        "\n".join(examples),
        tr("So block $k$ seems to hold these differences, in this order."),
        table([tr("Difference"), tr("How many")], rows),
    ]
    return Step(tr("Cut the differences into blocks."), paragraphs)


def _find_the_block(index: Expression) -> Step:
    title = tr("Find the block.")
    goal = tr(r"Term $n$ is in the last block with $i(k) \le n$.")
    if not index.is_polynomial(k):
        method = tr("The blocks grow so fast that we can simply try $k = 0, 1, 2$ and so on.")
        return Step(title, [f"{goal} {method}"])
    if sp.degree(index, k) > 2:
        method = tr("Since $i(k)$ only rises, a binary search on $k$ finds it.")
        return Step(title, [f"{goal} {method}"])

    # In whole numbers, i(k) <= n is A·k² + B·k + C <= scale·n. Multiplying by 4A and completing
    # the square gives (2A·k + B)² <= 4A·(scale·n - C) + B², which is root² <= bound.
    scale, whole = sp.Poly(index, k).clear_denoms()
    squared, linear, constant = whole.all_coeffs()
    root = 2 * squared * k + linear
    bound = sp.expand(4 * squared * (scale * n - constant) + linear**2)
    confirm(bound - root**2, 4 * squared * scale * (n - index))
    inverse = rf"\frac{{\sqrt{{{sp.latex(bound)}}} {_signed_tex(-linear)}}}{{{2 * squared}}}"
    method = tr(
        "Multiply both sides by {factor} and complete the square, so that $k$ appears only once.",
        factor=4 * squared * scale,
    )
    paragraphs = [
        f"{goal} {method}",
        displayed(rf"({sp.latex(root)})^2 \le {sp.latex(bound)}"),
        tr("Now take the root. In a program, `isqrt` and `//` do this exactly."),
        displayed(rf"k = \left\lfloor {inverse} \right\rfloor"),
    ]
    return Step(title, paragraphs)


def _signed_tex(number: Expression) -> str:
    """A number that is added to something, with its sign; nothing for 0."""
    return f"{'-' if number < 0 else '+'} {abs(number)}" if number else ""


def _walk_the_rest(
    pattern: GrowingBlocks, terms: Sequence[int], index: Expression, value: Expression
) -> Step:
    cases = _walk(pattern)
    last = pattern.first + len(terms) - 1
    reached = pattern.checkpoint(last)
    steps_left = last - reached.n
    walked = sp.Piecewise(*cases).subs({k: reached.k, d: steps_left})
    confirm(index.subs(k, reached.k), reached.n)
    confirm(value.subs(k, reached.k) + walked, terms[-1])

    rows = [[f"${sp.latex(condition)}$", f"${sp.latex(each)}$"] for each, condition in cases]
    explanation = tr(
        "There are $d = n - i(k)$ differences left to add. The first line that fits $d$ gives "
        "their sum, and $a(n)$ is $v(k)$ plus that."
    )
    example = tr(
        "For your last term, $n = {n}$, this gives $k = {k}$ and $d = {d}$. "
        "So $a({n}) = {sum} = {term}$.",
        n=last,
        k=reached.k,
        d=steps_left,
        sum=f"{reached.value} {_signed_tex(walked)}",
        term=terms[-1],
    )
    paragraphs = [explanation, table([tr("When"), tr("Add to $v(k)$")], rows), example]
    return Step(tr("Walk the rest."), paragraphs)
