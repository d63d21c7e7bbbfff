"""Mint chocolate (Baekjoon 28257): a difference sequence with a closed form."""

from cellbycell.chocolate.maths.solvers import nth_mint, nth_mint_by_checkpoint, nth_mint_by_search
from cellbycell.chocolate.maths.triangle import flood_fill

__all__ = ["flood_fill", "nth_mint", "nth_mint_by_checkpoint", "nth_mint_by_search"]
