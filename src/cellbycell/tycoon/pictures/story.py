"""What happened in one phase, in words: to the nutrients, and to one tree."""

from cellbycell.language import msgid, tr
from cellbycell.tycoon.maths.solvers import Cell, Forest, Step

ARROWS = "→↗↑↖←↙↓↘"  # of directions 1 to 8


def phase_name(phase: str) -> str:
    """The name of the phase with this id, in the reader's language."""
    return tr(phase)


def describe_time(step: Step) -> str:
    return tr("Year {year}, {phase}.", year=step.year, phase=phase_name(step.phase))


def changes(before: Forest, after: Forest) -> dict[Cell, int]:
    """The gain or loss of each tree whose height changed."""
    changed = {}
    for r, (old_row, new_row) in enumerate(zip(before.heights, after.heights)):
        for c, (old, new) in enumerate(zip(old_row, new_row)):
            if new != old:
                changed[r, c] = new - old
    return changed


def describe_move(direction: int, distance: int) -> str:
    arrow = ARROWS[direction - 1]
    if distance >= 10**9:
        return tr("The move is {arrow}, with a very long distance.", arrow=arrow)
    return tr("The move is {arrow}, with distance {distance:,}.", arrow=arrow, distance=distance)


def explain_tree(step: Step, before: Forest, tree: Cell) -> str:
    """Why one tree's height changed in this phase, or why it did not."""
    r, c = tree
    after = step.forest
    old, new = before.heights[r][c], after.heights[r][c]
    if step.phase == "Move":
        message = msgid("Tree {tree} stays at {old}: Move changes no height.")
    elif step.phase == "Cut" and tree in after.fed:
        message = msgid("Tree {tree} stays at {old}: it was fed, so Cut skips it.")
    elif step.phase == "Cut" and new == old:
        message = msgid("Tree {tree} stays at {old}: it is too low to cut.")
    elif step.phase == "Cut":
        message = msgid("Tree {tree} goes from {old} to {new}: it was not fed, so it is cut.")
    elif tree not in after.fed:
        message = msgid("Tree {tree} stays at {old}: no nutrient landed on it.")
    elif step.phase == "Feed":
        message = msgid("Tree {tree} goes from {old} to {new}: a nutrient landed on it.")
    else:
        message = msgid("Tree {tree} goes from {old} to {new}: it counts {gain} of its diagonals.")
    return tr(message, tree=tree, old=old, new=new, gain=new - old)
