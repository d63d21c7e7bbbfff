"""A Chromium window that Playwright can let go of.

While Playwright is attached, the browser copies every message from the kernel to it, pictures
included. No reader pays that, so Playwright sets the page up, and the timed keys go over a bare
DevTools connection.
"""

import json
import os
import subprocess
import time
from contextlib import closing, contextmanager

import psutil
from playwright.sync_api import sync_playwright
from websocket import create_connection

from tests.browser.chromium import EXECUTABLE, LOOPBACK_ONLY

_KEY_CODES = {"Backspace": 8, "ArrowUp": 38, "ArrowDown": 40, "0": 48}


class Window:
    def __init__(self, process, port, playwright):
        self._process = process
        self._address, self._playwright = f"127.0.0.1:{port}", playwright
        with self.driven() as page:
            self.version = page.context.browser.version
            target = page.context.new_cdp_session(page).send("Target.getTargetInfo")
        url = f"ws://{self._address}/devtools/page/{target['targetInfo']['targetId']}"
        self._socket = create_connection(url, suppress_origin=True, http_no_proxy=["127.0.0.1"])

    @contextmanager
    def driven(self):
        """Yields the page under Playwright. Afterwards it stays as it was left."""
        with closing(self._playwright.chromium.connect_over_cdp(f"http://{self._address}")) as link:
            yield link.contexts[0].pages[0]

    def _send(self, method, **parameters):
        self._socket.send(json.dumps({"id": 0, "method": method, "params": parameters}))
        return json.loads(self._socket.recv())["result"]

    def evaluate(self, script):
        reply = self._send(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def memory(self):
        """The bytes that the browser's processes hold, once garbage is collected."""
        self._send("HeapProfiler.collectGarbage")
        time.sleep(2)
        family = [self._process, *self._process.children(recursive=True)]
        return sum(member.memory_full_info().uss for member in family)

    def press(self, key):
        about = {"key": key, "code": key, "windowsVirtualKeyCode": _KEY_CODES[key]}
        text = key if key.isdigit() else ""
        self._send("Input.dispatchKeyEvent", type="keyDown", text=text, **about)
        self._send("Input.dispatchKeyEvent", type="keyUp", **about)


@contextmanager
def window(profile):
    options = ["--headless", "--disable-gpu", "--disable-background-networking"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--no-sandbox")
    options += ["--window-size=1366,1400", "--remote-debugging-port=0", *LOOPBACK_ONLY]
    process = psutil.Popen(
        [EXECUTABLE, *options, f"--user-data-dir={profile}", "about:blank"],
        stderr=subprocess.DEVNULL,
    )
    try:
        note, deadline = profile / "DevToolsActivePort", time.monotonic() + 60
        while not (note.exists() and note.read_text()):
            assert time.monotonic() < deadline, "Chromium did not start"
            time.sleep(0.5)
        with sync_playwright() as playwright:
            yield Window(process, note.read_text().split()[0], playwright)
    finally:
        family = [process, *process.children(recursive=True)]
        process.terminate()
        psutil.wait_procs(family, timeout=15)
