"""Find an explorer's heaviest move by drawing it, so that none is picked by hand."""

from itertools import pairwise

from cellbycell.display.controls import Text
from cellbycell.display.plots import Plot
from tests.benchmark.reporting import timed
from tests.sweeping import corners

_LONG_NUMBER = "1234567890" * 4


def _in_jupyter(explorer):
    return [control for control in explorer.controls if not control.web_only]


def _largest_state(explorer):
    """The one with the most SVG. It can lie between corners, as a 15×15 grid does."""

    def size(state):
        return sum(map(len, explorer.view(state).panels()))

    start = explorer.settle({})
    fixed = {control.name: start[control.name] for control in explorer.controls if control.web_only}
    state = max((explorer.settle(corner | fixed) for corner in corners(explorer)), key=size)
    for control in _in_jupyter(explorer):
        values = control.values(state)
        tried = values[:: -(1 + len(values) // 30)]
        state = max(
            [state, *(explorer.settle({**state, control.name: v}) for v in tried)], key=size
        )
    return state


def _walk(explorer, state, control):
    """The states that a few presses of one key visit, all close to this one."""
    values = control.values(state)
    start, reach = values.index(state[control.name]), min(8, max(1, len(values) // 4))
    step = -1 if start >= reach else 1
    states = [state]
    for place in range(start + step, start + step * (reach + 1), step):
        states.append(explorer.settle(explorer.move(states[-1], {control.name: values[place]})))
    return states


def can_be_raced(explorer):
    return bool(_in_jupyter(explorer))


def heaviest(explorer):
    """The control that takes Python longest to move at the largest state, and its walk."""
    state = explorer.settle({}) if isinstance(explorer, Plot) else _largest_state(explorer)
    movable = [c for c in _in_jupyter(explorer) if c.when(state) and len(c.values(state)) > 1]
    walks = [(c, _walk(explorer, state, c)) for c in movable if not isinstance(c, Text)]
    if not walks:  # the last digit of a long number goes and comes
        texts = _LONG_NUMBER, _LONG_NUMBER[:-1]
        return movable[0], [{**state, movable[0].name: text} for text in texts]

    def cost(walk):
        moves = list(pairwise([*walk[1], *walk[1][-2::-1]]))
        seconds = (
            timed(lambda: [explorer.respond(a, {"set": b}) for a, b in moves])[0] for _ in range(2)
        )
        return min(seconds) / len(moves)

    return max(walks, key=cost) if len(walks) > 1 else walks[0]
