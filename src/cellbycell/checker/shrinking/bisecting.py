"""Two searches that shrink one thing in few tries: a number, and a list.

Each is given a function that tries a change. If the program still fails, that function keeps the
change and returns True. So the searches have no result of their own to return.
"""

from collections.abc import Callable

_SMALL_VALUES = (0, 1, 2)


def lower_number(value: int, try_value: Callable[[int], bool]) -> None:
    """Try the smallest values first, since they often fail too, and then bisect."""
    for small in _SMALL_VALUES:
        if small >= value or try_value(small):
            return
    too_low = _SMALL_VALUES[-1]
    while value - too_low > 1:
        middle = (too_low + value) // 2
        if try_value(middle):
            value = middle
        else:
            too_low = middle


def drop_items(count: int, try_keeping: Callable[[list[int]], bool]) -> None:
    """Drop runs of the items 0 to count − 1, the longest runs first. At least one item stays."""
    kept = list(range(count))
    length = count - 1  # of a run
    while length >= 1:
        # From the end backwards, so that dropping a run does not move those still to be tried.
        for start in reversed(range(0, len(kept), length)):
            fewer = kept[:start] + kept[start + length :]
            if fewer and try_keeping(fewer):
                kept = fewer
        length = min(length, len(kept)) // 2
