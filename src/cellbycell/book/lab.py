"""`cellbycell lab`: open the reader's copies of the notebooks in JupyterLab."""

import os
import shutil
import signal
import sys
import sysconfig
from pathlib import Path
from typing import Any

from jupyterlab.labapp import LabApp

from cellbycell.book.copies import list_copies, list_notices, place_notebooks
from cellbycell.errors import InputError
from cellbycell.language import tr

DEFAULT_FOLDER = "cell-by-cell"
# No news pop-up, and wrapped code with the line numbers that reports cite.
_SETTINGS_FOLDER = Path(__file__).with_name("lab_settings")


def open_book(arguments: list[str]) -> None:
    """Place any missing copies, and run JupyterLab until it is stopped."""
    folder, options = split_arguments(arguments)
    notices = []
    if clone := _find_clone_that_tracks(folder):
        folder = clone / DEFAULT_FOLDER  # an edit to a tracked notebook would stop `git pull`
        notices.append(tr("Git tracks that folder, so your own copies are in {path}", path=folder))
    place_notebooks(folder)
    notices += list_notices(folder)

    start_page = next(iter(list_copies(folder)))
    server = LabApp.initialize_server(argv=_add_our_options(options, folder, start_page))
    _offer_check_magic(server.kernel_spec_manager)
    _prepare_terminals(server, start_page.parent.resolve())
    _shut_down_on_hang_up()
    if notices:
        print("\n" + "\n".join(notices) + "\n", file=sys.stderr)
    server.start()


def split_arguments(arguments: list[str]) -> tuple[Path, list[str]]:
    """DIR, and the options that are left for Jupyter."""
    folders: list[str] = []
    options: list[str] = []
    previous = ""
    for word in arguments:
        if word.startswith("-") or _awaits_value(previous):
            options.append(word)
        else:
            folders.append(word)
        previous = word
    if len(folders) > 1:
        raise InputError(tr("give one folder, not several: {names}", names=folders))
    return Path(folders[0] if folders else DEFAULT_FOLDER).expanduser(), options


def _awaits_value(word: str) -> bool:
    """Is it like `--port`, and not like `--port=9000` or `--no-browser`?"""
    if not word.startswith("-") or "=" in word:
        return False
    flags: set[str] = set()
    for names in LabApp.flags:  # a flag has one name, or a tuple of them
        flags.update(names if isinstance(names, tuple) else [names])
    return word.lstrip("-") not in flags


def _find_clone_that_tracks(folder: Path) -> Path | None:
    """The root of the book's clone, if `folder` is its `notebooks` or, say, its `notebooks/ko`."""
    folder = folder.resolve()
    for candidate in folder, folder.parent:
        clone = candidate.parent
        if candidate.name == "notebooks" and (clone / "src" / "cellbycell").is_dir():
            return clone
    return None


def _add_our_options(options: list[str], folder: Path, start_page: Path) -> list[str]:
    """The reader's options, after those of ours that they have not set themselves."""
    defaults = {
        "--ServerApp.root_dir": folder.resolve(),
        "--ServerApp.allow_root": True,
        "--LabApp.default_url": f"/lab/tree/{start_page.relative_to(folder).as_posix()}",
        "--LabApp.app_settings_dir": _SETTINGS_FOLDER,
    }
    given = {option.partition("=")[0] for option in options}
    ours = [f"{name}={value}" for name, value in defaults.items() if name not in given]
    return ours + options


def _offer_check_magic(kernel_specs: Any) -> None:
    """Let this server's Python kernels load `%%check` when it is first used."""
    get_plain_spec = kernel_specs.get_kernel_spec

    def get_spec_with_magic(name: str) -> Any:
        spec = get_plain_spec(name)
        if "ipykernel_launcher" in spec.argv:
            spec.argv = [*spec.argv, "--MagicsManager.lazy_magics=check=cellbycell"]
        return spec

    kernel_specs.get_kernel_spec = get_spec_with_magic


def _prepare_terminals(server: Any, notebooks_folder: Path) -> None:
    """Make a command that a notebook shows work as it is in one of JupyterLab's terminals."""
    # `make lab` activates no environment, so the command may not be on PATH.
    if scripts := _find_scripts_folder():
        os.environ["PATH"] = os.pathsep.join([scripts, *os.get_exec_path()])

    terminals = server.web_app.settings.get("terminal_manager")
    if terminals is None:  # they are turned off
        return
    terminals.term_settings.setdefault("cwd", str(notebooks_folder))
    # If its output is redirected, Jupyter asks for a login shell, whose profile may reset PATH.
    shell_is_jupyters_choice = "shell_command" not in server.terminado_settings
    if shell_is_jupyters_choice and "-l" in terminals.shell_command:
        terminals.shell_command.remove("-l")


def _find_scripts_folder() -> str | None:
    """Where pip put the `cellbycell` command: in this environment, or in the user's own folder."""
    for scheme in sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"):
        folder = sysconfig.get_path("scripts", scheme)
        if shutil.which("cellbycell", path=folder):
            return folder
    return None


def _shut_down_on_hang_up() -> None:
    """Jupyter stops its kernels and deletes its files on SIGTERM. Do the same for a hang-up."""
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.getsignal(signal.SIGTERM))
