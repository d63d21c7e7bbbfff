"""The ways to run a program: as a process, or inside this interpreter.

Both give the checker a `Program`, whose runs are `Run`s (see `program.py`). For a process, start
reading at `building.py`. The web page uses `interpreter.py` instead.

    building.py     hands a `Job` to python.py, native.py, java.py or node.py
    compiling.py    runs their compilers, with cache.py; sanitizers.py makes a second C++ build
    workspace.py    gives each program a private folder, and closes all its runners
    process.py      a runner: one command, run many times under limits
    workers.py      starts each run, through launcher.py where it can; watching.py measures it
    sources.py      reads the source code, and causes.py says why a program failed
"""
