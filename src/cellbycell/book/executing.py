"""Run a notebook from top to bottom, in a kernel of its own."""

import os
from asyncio import get_running_loop
from contextlib import suppress
from pathlib import Path
from signal import SIGINT
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from traitlets.config import Config

from cellbycell.book.edition import sources
from cellbycell.errors import InputError
from cellbycell.language import VARIABLE, msgid, tr


def read(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        message = tr("{path!r} is not a notebook that Jupyter can open", path=str(path))
        raise InputError(message) from None
    return notebook


def executed(
    path: Path, environment: dict[str, str] | None = None, folder: Path | None = None
) -> NotebookNode:
    """The notebook with fresh outputs, run in `folder` or an empty one. The file is not touched."""
    notebook, started = read(path), [0]
    # The book's English notebooks have no line that chooses their language.
    english = {VARIABLE: "en"} if path.resolve() in sources("en") else {}
    environment = {**os.environ, **(environment or {}), **english}

    def stop() -> None:
        client.shutdown_kernel = "immediate"
        raise KeyboardInterrupt

    def take_back_ctrl_c(**_: object) -> None:
        """nbclient's own handler ends the kernel under it, and prints several tracebacks."""
        with suppress(RuntimeError):  # on Windows or in a thread, nbclient has no handler either
            get_running_loop().add_signal_handler(SIGINT, stop)

    with TemporaryDirectory() as empty:
        client = NotebookClient(
            notebook,
            kernel_name="python3",
            timeout=240,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            on_notebook_start=take_back_ctrl_c,
            on_cell_start=lambda cell, cell_index: started.append(cell_index),
            config=Config(KernelManager={"transport_encryption": "auto"}),
        )
        try:
            client.execute(cwd=str(folder or empty), env=environment)
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            cause = str(error).partition("\n")[0]
            if isinstance(error, CellExecutionError):
                cause = f"{error.ename}: {error.evalue}"
            text = notebook.cells[started[-1]].source.strip().partition("\n")[0][:60]
            said = msgid("{name}, cell {n}, which starts {text!r}, failed: {cause}")
            message = tr(said, name=path.name, n=started[-1] + 1, text=text, cause=cause)
            raise InputError(message) from error
    return notebook
