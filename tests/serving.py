"""Start a real Jupyter server on loopback, and stop it with all that it started."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

import psutil


def ask(about, method, path, body):
    """Send a request to the server that `about` describes."""
    connection = HTTPConnection("127.0.0.1", about["port"])
    connection.request(method, path, json.dumps(body), {"Authorization": f"token {about['token']}"})
    return connection.getresponse()


def _ready(log, home):
    """Jupyter says that it is running a moment before it listens."""
    if "is running at" not in log.read_text():
        return None
    (file,) = (home / "RUNTIME").glob("jpserver-*.json")
    about = json.loads(file.read_text())
    with socket.socket() as probe:
        return None if probe.connect_ex(("127.0.0.1", about["port"])) else about


def _heed_hang_ups():
    """Under nohup, every child would ignore them."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@contextmanager
def server(command, home, environment=()):
    """Yields what the server says about itself. `home` keeps it from the user's own settings."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    places = {f"JUPYTER_{kind}_DIR": str(home / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
    home.mkdir(exist_ok=True)
    log = home / "log"
    with log.open("w") as output:
        process = psutil.Popen(
            [*map(str, command), "--no-browser", f"--port={port}"],
            env={**os.environ, **places, "IPYTHONDIR": str(home / "ipython"), **dict(environment)},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd=home,
            preexec_fn=_heed_hang_ups if os.name == "posix" else None,
        )
    try:
        deadline = time.monotonic() + 90
        while not (about := _ready(log, home)):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield {**about, "asked_port": port, "log": log.read_text()}
    finally:
        family = [process, *process.children(recursive=True)] if process.poll() is None else []
        for member in family[:1]:
            member.terminate()
        for member in psutil.wait_procs(family, timeout=15)[1]:
            member.kill()
