"""How many inputs a second the checker tries on a folder of Python, beside a shell loop."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cellbycell.checker.folders.sources import SEEDS
from tests.benchmark.reporting import heading, line, timed
from tests.checker.own_problem import GENERATOR, RIGHT
from tests.command import cellbycell

LOOP = """for seed in $(seq {count}); do
    "$0" generator.py $seed > in && "$0" correct.py < in > a && "$0" mine.py < in > b && cmp a b
done"""


def measure(smoke):
    count = 3 if smoke else 100
    with TemporaryDirectory() as folder:
        for name, code in {"generator": GENERATOR, "correct": RIGHT, "mine": RIGHT}.items():
            Path(folder, f"{name}.py").write_text(code)
        loop = ["sh", "-c", LOOP.format(count=count), sys.executable]
        theirs = count / timed(lambda: subprocess.run(loop, cwd=folder, check=True))[0]
        seconds, result = timed(lambda: cellbycell("check", ".", "mine.py", cwd=folder))
    assert result.returncode == 0, result.stdout
    ours = SEEDS / seconds
    heading("A folder of Python, as a whole process")
    ratio = ours / theirs
    line("inputs a second", f"{ours:.0f}", f"{theirs:.0f}", f"{ratio:.1f}×", "≥ 2×", ratio >= 2)
