"""`make bench`: each speed figure beside its baseline. docs/performance.md has the method.

A missed goal is printed and does not fail the run, since a busy machine can cause one.
"""

import os
import platform
from argparse import ArgumentParser

from tests.benchmark import checker, folders, jupyterlab, locator, sequences, solvers, web

PARTS = {
    "solvers": solvers,
    "sequences": sequences,
    "checker": checker,
    "locator": locator,
    "folders": folders,
    "lab": jupyterlab,
    "web": web,
}

parser = ArgumentParser(prog="make bench ARGS=")
parser.add_argument("part", nargs="?", choices=PARTS, help="default: all of them")
parser.add_argument("--smoke", action="store_true", help="only show that each part runs")
options = parser.parse_args()

print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
if options.smoke:
    print("A smoke run: too short for its figures to mean anything.")
for name, part in PARTS.items():
    if options.part in (None, name):
        part.measure(options.smoke)
