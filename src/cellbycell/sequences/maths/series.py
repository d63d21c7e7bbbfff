"""How one number changes from block to block: as a polynomial in k, or by x → a·x + b."""

from collections.abc import Sequence
from dataclasses import dataclass

from cellbycell.sequences.maths.polynomials import Polynomial, differences

MAX_DEGREE = 3
FEWEST_TESTS = 2  # values beyond those that fix the series


@dataclass(frozen=True)
class Geometric:
    """Starts at `start`, and goes from x to `ratio * x + shift`."""

    start: int
    ratio: int  # 2 or more
    shift: int

    def __call__(self, k: int) -> int:
        power: int = self.ratio**k
        return self.start * power + self.shift * (power - 1) // (self.ratio - 1)

    def never_falls(self) -> bool:
        return self(1) >= self(0)


Series = Polynomial | Geometric


def constants_in(series: Series) -> int:
    """How many values it takes to fix the series."""
    if isinstance(series, Polynomial):
        return series.degree + 1
    return 3 if series.shift else 2  # the start, the ratio, and the shift if it has one


def fit_series(values: Sequence[int]) -> Series | None:
    """A series that gives these values for k = 0, 1, 2, ..., and that enough of them test."""
    for series in Polynomial.through(values[: MAX_DEGREE + 1]), _fit_geometric(values):
        if series is None or constants_in(series) + FEWEST_TESTS > len(values):
            continue
        if all(series(k) == value for k, value in enumerate(values)):
            return series
    return None


def _fit_geometric(values: Sequence[int]) -> Geometric | None:
    if len(values) < 3 or values[0] == values[1]:
        return None
    first_rise, second_rise = differences(values[:3])
    ratio = second_rise // first_rise
    return Geometric(values[0], ratio, values[1] - ratio * values[0]) if ratio >= 2 else None


def moved_back(series: Series) -> Series | None:
    """The same series started one step earlier, if its value there is an integer."""
    if isinstance(series, Polynomial):
        return Polynomial.through([series(k - 1) for k in range(series.degree + 1)])
    earlier, remainder = divmod(series.start - series.shift, series.ratio)
    return None if remainder else Geometric(earlier, series.ratio, series.shift)
