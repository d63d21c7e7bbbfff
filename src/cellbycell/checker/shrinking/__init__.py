"""Making a failing input smaller, without knowing the problem's format.

`shrinker.py` tries the inputs that it is offered, and keeps the smallest that still fails.
`numbers.py` and `choices.py` are two ways to come up with inputs to offer.
"""
