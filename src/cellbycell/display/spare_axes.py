"""Empty axes made ahead of time, since making them is a quarter of the cost of a simple plot."""

from typing import Any

from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure


def _read_style() -> dict[str, Any]:
    # Reading "backend" would make matplotlib choose one.
    return {name: rcParams[name] for name in rcParams if name != "backend"}


def _make_axes() -> tuple[Figure, Axes]:
    figure = Figure()
    return figure, figure.add_subplot()


class SpareAxes:
    """Holds at most one pair of axes, on a figure of its own, that nothing has drawn on."""

    def __init__(self) -> None:
        self._spare: tuple[Figure, Axes] | None = None
        self._style: dict[str, Any] = {}  # that the spare was made in

    def prepare(self) -> None:
        if self._spare is None:
            self._style = _read_style()
            self._spare = _make_axes()

    def take(self) -> tuple[Figure, Axes]:
        """The spare, or new axes if there is none or the reader has changed the style since."""
        spare, self._spare = self._spare, None
        if spare is not None and self._style == _read_style():
            return spare
        return _make_axes()
