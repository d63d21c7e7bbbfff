"""A problem of the reader's own, for tests of folders: the largest sum of a run of numbers."""

from unittest.mock import patch

from cellbycell.checker import showing
from cellbycell.checker.folders import sources
from cellbycell.checker.session import open_session

READ = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = READ + "print(max(sum(a[i:j + 1]) for j in range(n) for i in range(j + 1)))\n"
WRONG = RIGHT.replace("range(j + 1)", "range(j + 2)")  # the empty run counts
SEEDED = "import random, sys\nrandom.seed(sys.argv[1])\n"
NUMBERS = "print(n)\nprint(*[random.randint(-90, 20) for _ in range(n)])\n"
GENERATOR = f"{SEEDED}n = random.randint(1, 9)\n{NUMBERS}"
VALIDATOR = READ + "exit(0 if 2 <= n == len(a) and min(a) >= -90 else 3)\n"

TWO_FILES = {"correct.py": RIGHT, "generator.py": GENERATOR}
FEW_SEEDS = 24


def make_folder(parent, files, name="문제 1"):
    """`files` maps each path to its text or bytes, or to None to leave it out."""
    folder = parent / name
    folder.mkdir(parents=True)
    for path, content in files.items():
        if content is not None:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def check_folder(folder, source, **options):
    """The report on a file, or on Python code."""
    with patch.object(sources, "SEEDS", FEW_SEEDS), open_session(str(folder), **options) as session:
        return session.check((source, "py") if isinstance(source, str) else source)


def words_of(report):
    """The whole report on one line, so that a test need not know where it is wrapped."""
    return " ".join(showing.text(report).split())
