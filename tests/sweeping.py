"""Which states of an explorer to try, worked out from its declaration, and what they show."""

from cellbycell.display.images import encode_png, rasterise
from cellbycell.display.sheet import Label


def ends_and_middle(values):
    return list(dict.fromkeys([values[0], values[len(values) // 2], values[-1]]))


def corners(explorer, state=()):
    """Every choice, crossed with the minimum, middle and maximum of every slider."""
    state = dict(state)
    if len(state) == len(explorer.controls):
        yield state
        return
    control = explorer.controls[len(state)]
    values = control.values(state)
    if not control.when(state):
        values = values[:1]
    for value in ends_and_middle(values) if isinstance(values, range) else values:
        yield from corners(explorer, {**state, control.name: value})


def marks(view):
    return [mark for panel in view.sheet.panels for mark in panel.marks]


def labels(view):
    return [mark for mark in marks(view) if isinstance(mark, Label)]


def touches(view):
    return [mark.touch for mark in marks(view) if getattr(mark, "touch", None)]


def png(figure):
    return encode_png(rasterise(figure))
