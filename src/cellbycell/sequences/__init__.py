"""From the first terms of a sequence to a rule, its derivation, any term, and a program.

Finding and evaluating a rule need only the standard library. sympy is imported to show it.
"""

from cellbycell.sequences.guessing import guess

__all__ = ["guess"]
