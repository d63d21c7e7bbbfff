"""The ways to run a program: as a process, or inside this interpreter.

Both give the checker a `Program`, whose runs are `Run`s (see `program.py`). For a process, start
reading at `building.py`, which hands each language to its own module. Those work in a `Workspace`
and run commands through `process.py`. The web page uses `interpreter.py` instead.
"""
