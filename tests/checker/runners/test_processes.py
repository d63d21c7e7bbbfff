"""A run gives what a plain process would, is measured truly, and leaves nothing behind."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest

from cellbycell.checker.runners import building, process, watching, workers
from cellbycell.errors import SetupError

MIB = 2**20
TEXT = "1 2\n3\n"
IDIOMS = [
    "print(input('> '), input(), '답')",
    "print(*open(0), open('/dev/stdin').read())",
    "import os\nos.write(1, os.read(0, os.fstat(0).st_size))",
    "out = open(1, 'w')\nout.write('never closed')",
    "import atexit, sys\natexit.register(print, 'last')\nsys.exit('no')",
    "print(1)\nexit(3)",
    "import os\nprint(1, flush=True)\nos.abort()",
    "import threading, time\nthreading.Timer(0.05, print, [4]).start()",
    "import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))), __name__)",
    "import math\nprint(hasattr(math, 'mark'))\nmath.mark = 1",
    "def f(n):\n try: return f(n + 1)\n except RecursionError: return n\nprint(f(0))",
    "while True: input()",
]
# It starts a child that leaves the family and the folder, says where both are, and then ENDs.
STRAY = """import os, subprocess, time
child = subprocess.Popen(['sleep', '60'], start_new_session=True, cwd='/', env={})
with open(r'PIDS', 'a') as file: print(os.getppid(), os.getpid(), child.pid, file=file)
END"""


@pytest.fixture(params=[True, False], ids=["forking", "as on Windows"])
def forks(request, monkeypatch):
    monkeypatch.setattr(workers, "CAN_FORK", request.param)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def gone(pid):
    try:
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("code", IDIOMS)
def test_every_run_gives_what_a_process_gives(forks, saved, built, code):
    with saved("in.txt", TEXT).open() as stdin:
        command = [sys.executable, saved("a.py", code)]
        real = subprocess.run(command, stdin=stdin, capture_output=True, text=True)
    program = built("a.py", code)
    for _ in range(2):
        run = program.run(TEXT, 30)
        assert (run.stdout, run.status) == (real.stdout, real.returncode)
        assert run.stderr == real.stderr.replace(f"{command[1].parent}{os.sep}", "")


def test_runs_on_two_threads_keep_apart_and_use_up_nothing(built):
    program = built("a.py", "import random\nprint(input(), random.random(), hash('a'))")
    files = psutil.Process().num_fds()
    with ThreadPoolExecutor(2) as pool:
        runs = pool.map(lambda n: program.run(f"{n}\n", 30).stdout.split(), range(60, 0, -1))
        echoes, randoms, hashes = zip(*runs)
    assert list(map(int, echoes)) == list(range(60, 0, -1))
    assert (len(set(randoms)), len(set(hashes))) == (60, 1)
    assert psutil.Process().num_fds() <= files + 10


def test_a_file_gets_no_tokens_and_a_command_does(built, typed, monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "made-up")
    code = "import os\nprint(os.environ.get('TEACHERS_TOKEN'))"
    assert built("a.py", code).run("", 30).stdout == "None\n"
    assert typed([sys.executable, "-c", code]).run("", 30).stdout == "made-up\n"


def test_the_peak_is_each_runs_own(built):
    held = b"x" * 200 * MIB  # by the checker, which must not count
    code = "#include <string.h>\n#include <stdio.h>\nchar a[1 << 28]; int n;\n"
    program = built("a.c", code + 'int main() { scanf("%d", &n); memset(a, 1, n); }')
    assert 100 * MIB < program.run(str(100 * MIB), 30).memory < 110 * MIB < len(held)
    assert program.run("1", 30).memory < 20 * MIB


def test_time_is_cpu_time(forks, built):
    busy = "import time\nwhile time.process_time() < 0.2: pass\ntime.sleep(0.5)"
    assert 0.15 < built("a.py", busy).run("", 30).seconds < 0.6


@pytest.mark.parametrize(
    ("code", "timeout", "limit"),
    [
        ("while True: pass", 0.3, "time"),
        ("time.sleep(60)", 0.3, "time"),
        ("while True: print('x' * 1000)", 30, "output"),
        ("held = b'x' * 150 * 2**20; time.sleep(60)", 30, "memory"),
    ],
)
def test_a_run_is_stopped_and_the_next_is_unharmed(forks, built, monkeypatch, code, timeout, limit):
    monkeypatch.setattr(process, "MAX_MEMORY", 100 * MIB)
    program = built("a.py", f"import time\nif input():\n {code}\nprint(2)")
    assert program.run("go", timeout).stopped == limit
    after = program.run("\n", 30)
    assert (after.stdout, after.stopped) == ("2\n", None)


def watch(timeout, *, share_of_a_core, is_asleep):
    """The second at which a run like this is stopped, by a made-up clock."""
    stopwatch = watching.Stopwatch(timeout, now=0)
    for now in range(1, 1000):
        stopwatch.record(watching.Sample(now * share_of_a_core, 0, is_asleep), now)
        if stopwatch.has_run_out():
            return now


def test_waiting_for_a_core_is_not_the_programs_time():
    assert watch(10, share_of_a_core=1, is_asleep=False) == 11
    assert watch(10, share_of_a_core=4, is_asleep=False) == 11
    assert watch(10, share_of_a_core=0, is_asleep=True) == 12
    assert watch(10, share_of_a_core=0.25, is_asleep=False) == 41
    with pytest.raises(SetupError, match="too busy to time a run: in 11 s"):
        watch(10, share_of_a_core=0.05, is_asleep=False)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a thread's state")
@pytest.mark.parametrize("start", ["spin()", "threading.Thread(target=spin).start()"])
def test_a_run_that_gets_no_cpu_time_is_not_too_slow(built, monkeypatch, start):
    """The program really is ready to run, and is only made to seem starved."""
    nothing = SimpleNamespace(user=0, system=0, children_user=0, children_system=0)
    monkeypatch.setattr(psutil.Process, "cpu_times", lambda process: nothing)
    monkeypatch.setattr(watching, "_BUSY_AFTER_SECONDS", 0)
    program = built("a.py", f"import threading\ndef spin():\n while True: pass\n{start}")
    with pytest.raises(SetupError, match="too busy"):
        program.run("", 0.5)


def test_a_long_stderr_says_where_it_was_cut(built):
    code = "import sys\nfor n in range(20_000): print(n, __file__, file=sys.stderr)"
    run = built("a.py", code).run("", 30)
    whole = "".join(f"{n} a.py\n" for n in range(20_000))
    assert whole.startswith(run.stderr[: run.stderr_cut_at].rpartition("\n")[0])
    assert run.stderr[run.stderr_cut_at :].startswith("\n...\n")
    assert run.stderr.endswith(whole[-100:])
    run = built("a.py", code, for_folder=True).run("", 30)
    assert (run.stderr, run.stderr_cut_at) == (whole, None)


def test_closing_one_program_ends_its_runs_and_no_others(built, tmp_path):
    pids = tmp_path / "pids"
    code = STRAY.replace("PIDS", str(pids)).replace("END", "time.sleep(60)")
    other = built("a.py", "print(2)")
    with ThreadPoolExecutor(1) as pool, building.build_program((code, "py")) as program:
        running = pool.submit(program.run, "", 60)
        eventually(lambda: pids.exists() and pids.read_text())
    assert isinstance(running.exception(), CancelledError)
    assert all(map(gone, pids.read_text().split()))
    assert other.run("", 30).stdout == "2\n"


def test_closing_waits_for_a_run_that_is_slow_to_end(tmp_path, monkeypatch):
    pids = tmp_path / "pids"
    code = STRAY.replace("PIDS", str(pids)).replace("END", "time.sleep(60)")
    kill = watching.ProcessTree.kill

    def kill_late(tree):
        time.sleep(watching._KILLING_SECONDS)
        kill(tree)

    monkeypatch.setattr(watching.ProcessTree, "kill", kill_late)
    with ThreadPoolExecutor(1) as pool:
        with building.build_program((code, "py")) as program:
            pool.submit(program.run, "", 60)
            eventually(lambda: pids.exists() and pids.read_text())
        assert all(map(gone, pids.read_text().split()))


def test_no_run_starts_after_closing():
    with building.build_program(("print(2)", "py")) as program:
        pass
    with pytest.raises(CancelledError):
        program.run("", 30)


def test_a_stray_child_ends_with_its_run(built, tmp_path):
    pids = tmp_path / "pids"
    program = built("a.py", STRAY.replace("PIDS", str(pids)).replace("END", "print(2)"))
    assert program.run("", 30).stdout == "2\n"
    assert all(map(gone, pids.read_text().split()))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT", "SIGKILL"])
def test_a_signal_leaves_nothing_behind(saved, tmp_path, name):
    pids, temporary = saved("pids", ""), tmp_path / "temporary"
    temporary.mkdir()
    code = STRAY.replace("PIDS", str(pids)).replace("END", "time.sleep(60)")
    if name == "SIGKILL":  # only the warm parent is left to tidy up, and it knows only its group
        code = code.replace("start_new_session=True, ", "")
    checker = """import concurrent.futures as c, signal, sys
from cellbycell.checker.runners import building
from cellbycell.signals import stop_on_signals
for number in signal.SIGHUP, signal.SIGINT: signal.signal(number, signal.SIG_DFL)
stop_on_signals()
with c.ThreadPoolExecutor(2) as pool, building.build_program((sys.argv[1], 'py')) as program:
    list(pool.map(program.run, 'abcd', [60] * 4))"""
    environment = os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen([sys.executable, "-c", checker, code], env=environment) as running:
        eventually(lambda: len(pids.read_text().split()) == 6)
        running.send_signal(getattr(signal, name))
        running.wait(30)
    eventually(lambda: all(map(gone, pids.read_text().split())))
    assert not list(temporary.iterdir())
