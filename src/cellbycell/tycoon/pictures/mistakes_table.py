"""The table of mistakes that are one small edit of the chapter's program."""

from cellbycell.display.markdown import Markdown
from cellbycell.language import tr
from cellbycell.tycoon.maths.judge import SAMPLES, parse
from cellbycell.tycoon.maths.runs import total_under
from cellbycell.tycoon.maths.wrong_rules import WRONG_RULES

# For each mistake: a piece of the chapter's code, and what replaces it.
_EDITS = {
    "upside_down": ("r + dr * distance", "r - dr * distance"),
    "short_modulus": ("% n", "% (n - 1)"),
    "negative_index": ("0 <= i < n and 0 <= j < n", "i < n and j < n"),
    "boost_to_neighbours": ("grid[r][c] += 1", "grid[i][j] += 1"),
    "fed_trees_cut": (">= 2 and (r, c) not in fed", ">= 2"),
    "cut_above_two": (">= 2", "> 2"),
}


def mistakes() -> Markdown:
    """A table of mistakes that are one small edit, each run on the judge's sample."""
    sample = parse(SAMPLES["tycoon"])
    rows = [
        tr("| Mistake | Correct code | Wrong code | Total on the sample |"),
        "|:--|:--|:--|:--|",
    ]
    for mistake, (right_code, wrong_code) in _EDITS.items():
        wrong = WRONG_RULES[mistake]
        total = total_under(wrong.rules, sample)
        rows.append(f"| {tr(wrong.name)} | `{right_code}` | `{wrong_code}` | {total} |")
    return Markdown("\n".join(rows))
