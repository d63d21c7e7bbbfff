import matplotlib.pyplot as plt
import pytest
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from cellbycell.display.fingerprint import fingerprint_figure
from cellbycell.notebook import explore


def test_explore_calls_draw_with_real_axes_and_the_readers_own_values():
    calls = []
    explorer = explore(
        lambda ax, n, method, rate: calls.append((type(ax), n, method, rate)),
        n=range(0, 50, 5),
        method=[min, max],
        rate=(0.5, 2**60),
    )
    view = explorer.view({"n": 15, "method": "max", "rate": str(2**60)})
    assert calls == [(Axes, 15, max, 2**60)]
    assert "n = 15, method = max" in view.caption


def test_figure_holds_what_was_drawn():
    explorer = explore(lambda ax, n: ax.plot([k * k for k in range(n)]), n=range(1, 60))
    assert list(explorer.figure(n=4).axes[0].lines[0].get_ydata()) == [0, 1, 4, 9]


@pytest.mark.parametrize("value", [2, "2", 0.5, max, (1, 2), None])
def test_figure_takes_the_readers_own_value(value):
    got = []
    explore(lambda ax, v: got.append(v), v=[1, 2, "2", 0.5, max, (1, 2), None]).figure(v=value)
    assert got == [value]


def test_pyplot_draws_on_the_explorers_axes_and_a_figure_of_its_own_is_refused():
    def draw(ax, n):
        plt.plot([0, n])
        plt.title("Mine")
        plt.show()

    plt.switch_backend("agg")
    (axes,) = explore(draw, n=range(9)).figure(n=7).axes
    assert (list(axes.lines[0].get_ydata()), axes.get_title()) == ([0, 7], "Mine")
    view = explore(lambda ax: plt.subplots()[1].plot([1])).view({})
    assert view.state is None and "not on a new figure" in view.caption
    assert plt.get_fignums() == []


def test_the_text_that_nbval_compares_does_not_depend_on_the_room_that_a_font_leaves():
    figure = Figure()
    figure.add_subplot().plot(range(50))
    before = fingerprint_figure(figure)
    figure.subplots_adjust(left=0.6, bottom=0.6)
    assert fingerprint_figure(figure) == before


def test_an_error_in_draw_reaches_the_reader():
    explorer = explore(lambda ax, n: 1 // n, n=range(5))
    assert "n = 0: ZeroDivisionError" in explorer.view({"n": 0}).caption
    with pytest.raises(ZeroDivisionError):
        explore(lambda ax, n: 1 // n, n=[0, 1]).view({})


@pytest.mark.parametrize("values", [7, "table", [], range(0), range(10**30)])
def test_what_cannot_be_a_control_is_refused(values):
    with pytest.raises((TypeError, ValueError), match=r"^n must"):
        explore(print, n=values)


DRAWINGS = {
    "plot": lambda ax, v: ax.plot([0, v, 9]),
    "bar": lambda ax, v: ax.bar([0, 1], [v, 9]),
    "stacked bar": lambda ax, v: ax.bar([0, 1], [1, 9], bottom=[v, 0]),
    "scatter": lambda ax, v: ax.scatter([0, 1, 2], [0, v, 9]),
    "step": lambda ax, v: ax.step([0, 1, 2], [0, v, 9]),
    "stairs": lambda ax, v: ax.stairs([0, v, 9]),
    "fill_between": lambda ax, v: ax.fill_between([0, 1, 2], [0, v, 9]),
    "vlines": lambda ax, v: ax.vlines([0, v, 9], 0, 1),
    "imshow": lambda ax, v: ax.imshow([[0, v, 9]]),
    "annotate": lambda ax, v: ax.annotate("here", (v / 10, 0.5), (0, 0)),
    "title": lambda ax, v: ax.set_title(str(v)),
    "colour": lambda ax, v: ax.plot([0, 9], color=f"C{v}"),
    "text size": lambda ax, v: ax.set_xlabel("n", size=v),
    "tick names": lambda ax, v: ax.set_xticks([0, 1], ["a", str(v)]),
    "last digit": lambda ax, v: ax.plot([0, 10**15 + v, 10**16]),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_the_text_that_nbval_compares_changes_with_the_figure(name):
    def fingerprint(value):
        figure = Figure()
        DRAWINGS[name](figure.add_subplot(), value)
        return fingerprint_figure(figure)

    assert fingerprint(3) == fingerprint(3) != fingerprint(4)
