"""Run a notebook from top to bottom, in a kernel of its own."""

import asyncio
import os
import signal
import sys
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any

import nbformat
import psutil
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from traitlets.config import Config

from cellbycell.errors import InputError, SetupError
from cellbycell.language import tr

_SECONDS_PER_CELL = 240
# In bytes. The kernel's sockets are named after its connection file, with a slightly longer ending,
# and macOS allows a socket's path only 103 bytes.
_LONGEST_CONNECTION_PATH = 100
_WIDEST_QUOTE = 60  # characters of a failed cell's first line


def read_notebook(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        message = tr("{path!r} is not a notebook that Jupyter can open", path=str(path))
        raise InputError(message) from None
    return notebook


def cell_failure(notebook: NotebookNode, name: str, index: int, cause: str) -> InputError:
    """The error that tells the author of the notebook called `name` which cell failed, and why."""
    first_line, _, _ = notebook.cells[index].source.strip().partition("\n")
    return InputError(
        tr(
            "{name}, cell {n}, which starts {text!r}, failed: {cause}",
            name=name,
            n=index + 1,
            text=first_line[:_WIDEST_QUOTE],
            cause=cause,
        )
    )


def _start_failure(log: IO[str], error: RuntimeError) -> SetupError:
    """The error for a kernel that did not start. Its last words are the likeliest cause."""
    log.seek(0)
    lines = log.read().strip().splitlines() or [str(error)]
    return SetupError(tr("Jupyter's kernel did not start: {cause}", cause=lines[-1]))


def _kill_with_children(kernel: psutil.Process) -> None:
    family = [kernel]
    with suppress(psutil.NoSuchProcess):
        family += kernel.children(recursive=True)
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    if sys.platform != "win32":
        # A program that a shell left in the background has no parent, but is still in the group.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(kernel.pid, signal.SIGKILL)


def _choose_transport(connection_file: Path) -> str:
    """Unix sockets ("ipc") where they can be had, and otherwise ports ("tcp").

    A port is picked before the kernel opens it, so another process can take it meanwhile.
    """
    has_room = len(os.fsencode(connection_file)) <= _LONGEST_CONNECTION_PATH
    return "ipc" if sys.platform != "win32" and has_room else "tcp"


@contextmanager
def _start_kernel(
    folder: Path, environment: Mapping[str, str], preamble: str, log: IO[str]
) -> Iterator[AsyncKernelManager]:
    """A kernel whose temporary files go when it does, even if it is killed."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        connection_file = Path(temporary, "kernel.json")
        manager = AsyncKernelManager(
            kernel_name="python3",
            connection_file=str(connection_file),
            transport=_choose_transport(connection_file),
            # Without this, the kernel warns that its connection is not encrypted.
            config=Config(KernelManager={"transport_encryption": "auto"}),
        )
        try:
            run_sync(manager.start_kernel)(
                cwd=str(folder),
                stdout=log,
                stderr=log,
                env={**os.environ, **environment, "TMPDIR": temporary},
                extra_arguments=[
                    "--HistoryManager.hist_file=:memory:",
                    f"--IPKernelApp.code_to_run={preamble}",
                ],
            )
            yield manager
        finally:
            if manager.has_kernel:
                run_sync(manager.shutdown_kernel)(now=True)


def _run_in_kernel(client: NotebookClient, manager: Any) -> None:
    """Run the cells, and leave no process behind however this ends.

    nbclient gets a thread of its own. In the main thread it would take over SIGINT and SIGTERM.
    """
    kernel = psutil.Process(manager.provisioner.pid)

    async def execute() -> None:
        try:
            # If left to connect by itself, nbclient would report a failure again as Python exits.
            await client.async_start_new_kernel_client()
            await client.async_execute()
        finally:
            if client.kc:
                client.kc.stop_channels()

    with ThreadPoolExecutor(max_workers=1) as thread:
        try:
            running = thread.submit(asyncio.run, execute())
            while not running.done():  # on Windows, Ctrl-C cannot end a wait that has no limit
                wait([running], timeout=0.2)
            running.result()
            run_sync(manager.shutdown_kernel)()  # in good order, so that open files are written
        finally:
            _kill_with_children(kernel)  # if nbclient is still waiting, it notices and ends


def run_cells(
    notebook: NotebookNode,
    name: str,
    folder: Path,
    environment: Mapping[str, str] | None = None,
    preamble: str = "",
) -> None:
    """Give the notebook fresh outputs, running it in `folder` after the code in `preamble`."""
    started_cells = [0]  # their indices; nbclient's errors do not say which cell was running
    with (
        TemporaryFile("w+", encoding="utf-8", errors="replace") as log,
        _start_kernel(folder, environment or {}, preamble, log) as manager,
    ):
        client = NotebookClient(
            notebook,
            manager,
            timeout=_SECONDS_PER_CELL,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            on_cell_start=lambda cell, cell_index: started_cells.append(cell_index),
        )
        try:
            _run_in_kernel(client, manager)
        except CellExecutionError as error:
            cause = f"{error.ename}: {error.evalue}"
            raise cell_failure(notebook, name, started_cells[-1], cause) from error
        except (CellTimeoutError, DeadKernelError) as error:
            cause, _, _ = str(error).partition("\n")
            raise cell_failure(notebook, name, started_cells[-1], cause) from error
        except RuntimeError as error:  # the kernel died, or stayed silent, before the first cell
            raise _start_failure(log, error) from error
