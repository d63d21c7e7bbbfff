"""JavaScript programs, which Node runs."""

from pathlib import Path

from cellbycell.checker.runners.compiling import find_tool, run_compiler
from cellbycell.checker.runners.job import Job
from cellbycell.checker.runners.program import Program

_IMITATE_JUDGE = Path(__file__).with_name("judge.cjs")
_STACK_OPTION = "--stack-size=65536"  # in KiB: half of the least stack that process.py gives a run


def build(job: Job) -> Program:
    node = find_tool("node", "nodejs")
    job.save_source("solution.cjs")  # the ending makes it CommonJS, as it is at the judge
    run_compiler(job.workspace, [node, "--check", job.file_name])
    command = [node, _STACK_OPTION, "--require", str(_IMITATE_JUDGE), job.file_name]
    return Program(job.make_run_function(*command), job.source.text, "js")
