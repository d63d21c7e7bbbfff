"""The book's colours. Each is a role, which the light and the dark theme fill in differently.

The hues follow Okabe and Ito's, which colour-blind readers can tell apart.
"""

from typing import NamedTuple


class Colour(NamedTuple):
    role: str
    strength: float = 1  # how much of it is mixed into the paper


def tint(colour: Colour, strength: float) -> Colour:
    """The colour mixed with the paper: 0 is paper and 1 is the colour itself."""
    return Colour(colour.role, round(colour.strength * strength, 2))


class Themed(NamedTuple):
    light: str
    dark: str


THEMES = {
    "paper": Themed("#ffffff", "#111111"),
    "pale": Themed("#f1f2f4", "#24272c"),
    "rule": Themed("#c9cdd4", "#4b515b"),
    "muted": Themed("#565d69", "#b0b6c1"),
    "ink": Themed("#1b1f27", "#f0f2f5"),
    "green": Themed("#009e73", "#14a37c"),
    "orange": Themed("#e69f00", "#b97400"),  # in both themes, ink can be read on it
    "blue": Themed("#0072b2", "#6cbcf0"),
    "red": Themed("#c24e00", "#ff8f5c"),
}

CLEAR = Colour("none")
PAPER = Colour("paper")
PALE = Colour("pale")
RULE = Colour("rule")
MUTED = Colour("muted")
INK = Colour("ink")

GREEN = Colour("green")  # the things counted: trees, mint cells, squares
ORANGE = Colour("orange")  # what to follow: nutrients, the chosen n, the top row
BLUE = Colour("blue")  # what it leads to: growth, checkpoints, the second row
RED = Colour("red")  # losses and mistakes
