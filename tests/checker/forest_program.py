"""A plain, right solution of Tree Tycoon, to be given one fault at a time."""

RIGHT = """\
n, m = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]
DR = [0, -1, -1, -1, 0, 1, 1, 1]
DC = [1, 1, 0, -1, -1, -1, 0, 1]
food = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]
for year in range(m):
    d, p = map(int, input().split())
    fed = []
    for r, c in food:
        row = (r + DR[d - 1] * p) % n
        column = (c + DC[d - 1] * p) % n
        fed.append((row, column))
    for r, c in fed:
        land[r][c] += 1
    pass  # Feed
    for r, c in fed:
        for k in (1, 3, 5, 7):
            i, j = r + DR[k], c + DC[k]
            if 0 <= i < n and 0 <= j < n and land[i][j] > 0:
                land[r][c] += 1
        pass  # one tree
    pass  # Boost
    food = []
    for r in range(n):
        for c in range(n):
            if (r, c) not in fed and land[r][c] >= 2:
                land[r][c] -= 2
                food.append((r, c))
    pass  # Cut
print(sum(map(sum, land)))
"""
# Worked by hand: the nutrients go from the bottom left to (3, 3), (3, 0), (0, 3) and (0, 0).
# Cut then takes (0, 1), (1, 1), (1, 2), (2, 0), (2, 2), (3, 1) and (3, 2).
INPUT = "4 2\n0 9 1 7\n0 8 2 0\n3 0 9 0\n1 7 2 8\n6 1\n3 1\n"

# Parts of the program, and edits, that several tests use.
WRAP_ROW = "(r + DR[d - 1] * p) % n"
WRAP_COLUMN = "(c + DC[d - 1] * p) % n"
FEED = "in fed:\n        land[r][c] += 1"
READ_MOVE = "d, p = map(int, input().split())"
CUT = RIGHT[RIGHT.index("    food = []") : RIGHT.index("    pass  # Cut")]
USE_MARKS = (
    ("for year in", "mark = [[False] * n for _ in range(n)]\nfor year in"),
    ("(r, c) not in fed", "not mark[r][c]"),
)
SET_MARKS = "    pass  # Feed", "        mark[r][c] = True"


def edit(*edits, code=RIGHT):
    """The program with each (right text, wrong text) replaced."""
    for right, wrong in edits:
        assert right in code
        code = code.replace(right, wrong)
    return code
