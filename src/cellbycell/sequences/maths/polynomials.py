"""Polynomials, kept as the left edge of their table of differences."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from operator import sub


def differences(values: Sequence[int], step: int = 1) -> list[int]:
    """Each value subtracted from the one that is `step` places later."""
    return list(map(sub, values[step:], values))


@dataclass(frozen=True)
class Polynomial:
    """Newton's form: p(k) is the sum of edge[j] * C(k, j).

    edge[j] is the first entry in row j of the table of differences of p(0), p(1), p(2), ...
    These are integers whenever the values are, so no fraction is needed.
    """

    edge: tuple[int, ...]

    @classmethod
    def through(cls, values: Sequence[int]) -> "Polynomial":
        """The polynomial of least degree that has these values at k = 0, 1, 2, ..."""
        edge = []
        while any(values):
            edge.append(values[0])
            values = differences(values)
        return cls(tuple(edge or [0]))

    @property
    def degree(self) -> int:
        return len(self.edge) - 1

    def __call__(self, k: int) -> int:
        total = 0
        binomial = 1  # C(k, j)
        for j, entry in enumerate(self.edge):
            total += entry * binomial
            binomial = binomial * (k - j) // (j + 1)
        return total

    def never_falls(self) -> bool:
        """True if the table of differences shows that it never falls from k = 0 on."""
        return all(entry >= 0 for entry in self.edge[1:])

    def running_total(self, start: int) -> "Polynomial":
        """start + p(0) + ... + p(k - 1). Its table is ours with one more row on top."""
        return Polynomial((start, *self.edge))

    def multiplied_out(self, origin: int = 0, step: int = 1) -> tuple[list[int], int]:
        """p((n - origin) / step) as the weights of 1, n, n², ... and a common denominator."""
        weights = [Fraction(0)]
        # Horner's rule, in the form edge[0] + k/1 * (edge[1] + (k - 1)/2 * (edge[2] + ...)).
        for j in reversed(range(len(self.edge))):
            # k - j is (n - root) / step. Multiplying by n moves every weight up one power.
            root = origin + j * step
            times_n = [Fraction(0), *weights]
            times_root = [*(root * weight for weight in weights), Fraction(0)]
            weights = [(a - b) / (step * (j + 1)) for a, b in zip(times_n, times_root)]
            weights[0] += self.edge[j]
        denominator = lcm(*(weight.denominator for weight in weights))
        return [int(weight * denominator) for weight in weights[: len(self.edge)]], denominator
