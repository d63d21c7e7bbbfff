"""Run a Python program once, and record what made each of its values.

As a script, it reads the arguments of `trace` as a JSON list, and prints the result as JSON.
"""

import json
import sys
from typing import Any

from cellbycell.checker.locator.encoding import Data, encode
from cellbycell.checker.locator.recording import Recorder
from cellbycell.checker.locator.records import Grid, Trace
from cellbycell.checker.locator.rewriting import RECORDER, rewrite
from cellbycell.checker.runners.interpreter import FILE_NAME, contained


def trace(code: str, text: str, start: Grid) -> Data | None:
    """The encoded trace of a run on the input `text`, in which the grid is `start`.

    The result is None if the program cannot be rewritten.
    """
    try:
        tree, sites = rewrite(code)
        program = compile(tree, FILE_NAME, "exec", dont_inherit=True)
    except (SyntaxError, RecursionError):  # rewriting makes a long expression deeper still
        return None
    recorder = Recorder(sites, start)

    def run_program(names: dict[str, Any]) -> None:
        names[RECORDER] = recorder
        exec(program, names)

    run = contained(run_program, code, text)
    follower = recorder.follower
    recorded = Trace(
        sites=sites,
        events=recorder.events,
        padding=follower.padding if follower.copies else None,
        changes=follower.changes,
        snapshots=recorder.snapshots,
        output=run.stdout,
        crash=recorder.describe_crash() if run.status else None,
        cut_short=recorder.cut_short,
    )
    return encode(recorded)


if __name__ == "__main__":
    print(json.dumps(trace(*json.load(sys.stdin))))
