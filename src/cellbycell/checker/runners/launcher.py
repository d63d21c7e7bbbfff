"""A script that starts checked programs. It imports little, since a run begins as a copy of it.

    python launcher.py [NAME=VALUE ...] [-- ARGUMENT ...]

These settings name a Python program, which is run as `python SCRIPT ARGUMENT ...` would run it:

    script     the program's file
    folders    where it may import from, besides the standard library; one folder to a line
    packages   if any are named, the only packages that it may take from those folders
    preload    modules to import before it starts

These make the launcher a server, which stays alive and starts one run for each request:

    requests   a pipe's file descriptor; each request is a list of words, written by `marshal`
    replies    another; each reply is a dict that says how the run ended
    workspace  a folder to delete if the checker dies

With a script, a server forks itself for each run, which saves Python's start-up, and the words are
the arguments. With none, the words are a command to start. Starting that from this small process,
and not from the checker, keeps the checker's own memory out of the run's measured peak.
"""

import gc
import marshal
import os
import site
import sys
from importlib.machinery import PathFinder

_PR_SET_CHILD_SUBREAPER = 36  # from linux/prctl.h
_LAUNCHER_FRAMES = 3  # this module, `_main` and `exec` are on the stack under the program


def _restrict_imports(folders: list[str], packages: list[str]) -> None:
    """Apply the settings of these names, by replacing Python's own finder of modules."""
    standard_library = list(sys.path)  # Python was started with -S and -P, so it has nothing else

    class Finder:
        @staticmethod
        def find_spec(name: str, path: list[str] | None = None, target: object = None) -> object:
            if path:  # a module inside a package that was already found
                return PathFinder.find_spec(name, path)
            if packages and name not in packages:
                return PathFinder.find_spec(name, standard_library)
            return PathFinder.find_spec(name, standard_library + folders)

    sys.meta_path[sys.meta_path.index(PathFinder)] = Finder  # type: ignore[call-overload]


def _preload(modules: list[str]) -> None:
    for name in modules:
        __import__(name)
    # Every fork must draw its own random numbers. `random` reseeds itself, but NumPy does not.
    if "numpy.random" in sys.modules and hasattr(os, "fork"):
        os.register_at_fork(after_in_child=sys.modules["numpy.random"].seed)


class _Server:
    """Starts runs on request, one at a time. It needs `fork`, so Windows never has one."""

    def __init__(self, settings: dict[str, str]) -> None:
        import _signal  # type: ignore[import-not-found]  # `signal` is slow to import

        self._signal = _signal
        self._requests = int(settings["requests"])
        self._replies = int(settings["replies"])
        self._workspace = settings["workspace"]
        self._has_script = "script" in settings
        self._checker = os.getppid()

    def serve(self) -> list[str]:
        """Answer requests until killed. Only a fork returns, with the arguments for its run."""
        self._prepare()
        with (
            open(self._requests, "rb") as requests,
            open(self._replies, "wb", buffering=0) as replies,
        ):
            while requests.peek():
                words: list[str] = marshal.load(requests)
                try:
                    pid = self._start_run(words)
                except OSError as error:
                    marshal.dump({"errno": error.errno}, replies)
                    continue
                if pid == 0:  # this is the fork, which must not keep the server's alarm handler
                    self._signal.signal(self._signal.SIGALRM, self._signal.SIG_DFL)
                    return words
                marshal.dump(_wait_for_run(pid), replies)
        self._clean_up_and_die()  # the pipe has closed, so the checker is gone
        raise SystemExit

    def _prepare(self) -> None:
        if sys.platform == "linux":
            import ctypes

            # A run's orphans become our children, so that the checker can find and end them.
            ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        self._signal.signal(self._signal.SIGALRM, self._look_for_checker)
        self._signal.setitimer(self._signal.ITIMER_REAL, 1, 1)  # every second
        os.set_inheritable(self._requests, False)
        os.set_inheritable(self._replies, False)
        gc.freeze()  # or each fork's garbage collector would touch, and so copy, all our memory

    def _start_run(self, words: list[str]) -> int:
        """Return the run's process id or, in the fork that is the run, 0."""
        if self._has_script:
            return os.fork()
        # Python ignores SIGPIPE, and a command should not inherit that.
        return os.posix_spawnp(words[0], words, os.environ, setsigdef=[self._signal.SIGPIPE])

    def _look_for_checker(self, *_: object) -> None:
        if os.getppid() != self._checker:
            self._clean_up_and_die()

    def _clean_up_and_die(self) -> None:
        """Tidy up for a checker that was killed outright, as when Jupyter restarts its kernel."""
        if self._workspace:
            import shutil

            shutil.rmtree(self._workspace, ignore_errors=True)
        os.killpg(os.getpgrp(), self._signal.SIGKILL)  # this launcher and its run


def _wait_for_run(pid: int) -> dict[str, int | float | bool]:
    """The fields of a `workers.Exit`."""
    _, wait_status, usage = os.wait4(pid, 0)
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return {
        "status": os.waitstatus_to_exitcode(wait_status),
        "cpu_seconds": usage.ru_utime + usage.ru_stime,
        "peak_memory": usage.ru_maxrss * bytes_per_unit,
        "worker_is_reusable": not _has_children(),
    }


def _has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def _make_main_module(script: str) -> dict[str, object]:
    """Put an empty `__main__` in place of this script's, and return its namespace."""
    sys.modules["launcher"] = sys.modules["__main__"]  # so that our own globals stay alive
    module_type = type(sys)
    main = module_type("__main__")
    sys.modules["__main__"] = main
    vars(main).update(__file__=script, __builtins__=sys.modules["builtins"])
    return vars(main)


def _print_traceback(error: Exception) -> None:
    """As Python would, without the first frame, which is the launcher's."""
    if error.__traceback__:
        error.__traceback__ = error.__traceback__.tb_next
    sys.excepthook(type(error), error, error.__traceback__)


def _main(words: list[str]) -> None:
    end_of_settings = words.index("--") if "--" in words else len(words)
    settings = dict(word.split("=", 1) for word in words[:end_of_settings])
    arguments = words[end_of_settings + 1 :]

    script = settings.get("script", "")
    if script:
        _restrict_imports(settings["folders"].splitlines(), settings["packages"].split())
        _preload(settings["preload"].split())
        site.setquit()  # Python was started with -S, which leaves out exit() and quit()
        with open(script, "rb") as file:
            code = compile(file.read(), script, "exec", dont_inherit=True)
    if "requests" in settings:
        arguments = _Server(settings).serve()

    sys.argv = [script, *arguments]
    sys.setrecursionlimit(sys.getrecursionlimit() + _LAUNCHER_FRAMES)
    try:
        exec(code, _make_main_module(script))
    except Exception as error:
        _print_traceback(error)
        sys.exit(1)


if __name__ == "__main__":
    _main(sys.argv[1:])
