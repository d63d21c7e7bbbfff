"""Every weight that ranks a line. Each is a cost: the lower a line's total, the likelier it is.

A line's total is the sum of four things: the cost of the event at which a rule starts the search,
the cost of each step back from there, whether the line ran when all was still well, and what its
text looks like.
"""

# Where a rule starts the search.
BLAMED = -3.0  # the rule saw this very event do the wrong thing; what it used still starts from 0
DIRECT = 0.0  # it made the wrong value, but may only have passed on what it was given
RELATED = 0.5  # it ran for the wrong cell, so it had the chance to get that cell right
SAME_PHASE = 2.5  # it only ran at about that time; this finds a line that failed to do something

# Each step back, to another line.
TO_VALUE = 0.5  # a line that made a value which was used: a wrong value is passed on unchanged
TO_CONDITION = 2.0  # an `if`, a loop or a call that let it run: most of these are plain and right

# When it ran.
WHILE_ALL_WAS_WELL = 3.0  # the grid and the nutrients were still right after it

# What its text looks like. A line that compares, calculates, jumps or has a number costs nothing.
ONLY_COPIES = 2.0  # with no operator and no number, it has little room for a slip
ROUTINE = 2.5  # it is written just as right programs write it
LOOKS_WRONG = -6.0  # it is wrong on its face, so it comes first if the search reaches it at all

# Which lines are named.
HIGHEST_TOTAL = 3.5  # above this, a line has too little to do with the fault
MOST_LINES = 6  # a reader will not study more
