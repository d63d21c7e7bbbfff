"""Imported in the kernel: shows one of a notebook's explorers between its two baselines."""

from io import BytesIO

import ipywidgets as widgets
from anywidget import AnyWidget
from IPython import get_ipython
from IPython.display import Image, display
from traitlets import Int

from cellbycell.display import live
from cellbycell.display.plots import Plot

_show = live.show_explorer
_shown = []


class Number(AnyWidget):
    """The least that a widget can show. A `Label` would also send its text to MathJax."""

    _esm = """export default { render({ model, el }) {
        el.textContent = 0;
        model.on("change:value", () => { el.textContent = model.get("value"); });
    } };"""
    value = Int().tag(sync=True)


def record():
    """Remember each explorer that the notebook shows from here on, apart from the checker's."""

    def show_and_remember(explorer):
        if not get_ipython().parent_header["content"]["code"].startswith("%%"):
            _shown.append(explorer)
        _show(explorer)

    live.show_explorer = show_and_remember


def line_up(number, states):
    """Three outputs: the floor, the explorer, and `interact` drawing it in these states."""
    explorer = [each for each in _shown if each.controls][number]
    slider, label = widgets.IntSlider(max=len(states) - 1), Number()
    slider.observe(lambda change: setattr(label, "value", change.new), "value")
    display(widgets.HBox([slider, label.add_class("floor")]))
    _show(explorer)

    @widgets.interact(place=widgets.IntSlider(max=len(states) - 1))
    def usual_way(place):
        file, dpi = BytesIO(), "figure" if isinstance(explorer, Plot) else 100
        explorer.figure(states[place]).savefig(file, dpi=dpi)
        display(Image(file.getvalue()))
