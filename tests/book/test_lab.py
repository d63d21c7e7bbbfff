import json
import os
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

import nbformat
import psutil
import pytest
from websocket import create_connection

from cellbycell import language
from cellbycell.book import copies
from cellbycell.book.copies import list_notices, place_notebooks
from cellbycell.book.edition import EDITION, sources
from cellbycell.book.lab import split_arguments
from tests.book.revisions import stamp
from tests.command import COMMAND, assert_refused, cellbycell
from tests.serving import ask, server


@pytest.mark.parametrize(
    ("line", "folder", "options"),
    [
        ("", "cell-by-cell", ""),
        ("mine --no-browser --port=9000", "mine", "--no-browser --port=9000"),
        ("--no-browser mine", "mine", "--no-browser"),
        ("--port 9000 mine", "mine", "--port 9000"),
        ("--port 9000", "cell-by-cell", "--port 9000"),
    ],
)
def test_options_pass_through(line, folder, options):
    assert split_arguments(line.split()) == (Path(folder), options.split())


def test_only_missing_notebooks_are_placed(tmp_path):
    start, *chapters = sources()
    (tmp_path / start.name).write_text("my edited copy")
    place_notebooks(tmp_path)
    assert (tmp_path / start.name).read_text() == "my edited copy"
    assert [(tmp_path / c.name).read_bytes() for c in chapters] == [
        c.read_bytes() for c in chapters
    ]


@pytest.mark.slow
def test_a_file_or_two_folders_are_refused(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert_refused(cellbycell("lab", tmp_path / "notes"), "is a file")
    assert_refused(cellbycell("lab", "my", "book", cwd=tmp_path), "one folder")


@pytest.mark.slow
def test_a_full_disk_leaves_no_part_of_a_notebook_and_the_next_run_finishes(tmp_path):
    resource = pytest.importorskip("resource")
    room = max(path.stat().st_size for path in sources()) - 1
    result = cellbycell(
        "lab", tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    )
    assert_refused(result, "could not write", ".ipynb")
    whole = {path.name: path.read_bytes() for path in sources()}
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()}.items() < whole.items()
    place_notebooks(tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == whole


def write_notebook(path, edition, **more):
    metadata = {"cellbycell": {"edition": edition, **more}} if edition else {}
    path.write_text(json.dumps({"cells": [], "metadata": metadata}))
    return path


@pytest.fixture
def this_edition(tmp_path_factory, monkeypatch):
    package = tmp_path_factory.mktemp("package")
    books = {}
    for name in language.LANGUAGES:
        (package / name).mkdir()
        books[name] = [
            write_notebook(package / name / f"{n}.ipynb", EDITION, revision=2) for n in "abcd"
        ]
    monkeypatch.setattr(copies, "sources", books.get)


def test_korean_copies_stand_beside_english_ones(this_edition, tmp_path):
    english = write_notebook(tmp_path / "a.ipynb", 2).read_bytes()
    language.use("ko")
    place_notebooks(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.ipynb", "ko"]
    assert len(list((tmp_path / "ko").iterdir())) == 4
    assert ((tmp_path / "a.ipynb").read_bytes(), list_notices(tmp_path)) == (english, [])


def test_older_copies_are_named_and_the_command_puts_new_ones_beside_them(this_edition, tmp_path):
    folder = tmp_path / "철수's book"
    folder.mkdir()
    mine = [write_notebook(folder / f"{n}.ipynb", e) for n, e in zip("abcd", (None, 2, 3, 99))]
    before = [path.read_bytes() for path in mine]
    place_notebooks(folder)
    notice = "\n".join(list_notices(folder))
    assert "older edition, and still run: c.ipynb\n" in notice
    assert "no longer run, since they are of edition 1 or 2: a.ipynb, b.ipynb\n" in notice
    assert "d.ipynb" not in notice

    beside, _ = split_arguments(shlex.split(notice.splitlines()[-1])[2:])
    assert beside == folder / f"edition-{EDITION}"
    place_notebooks(beside)
    assert list_notices(beside) == []
    assert [path.read_bytes() for path in mine] == before


def test_a_copy_from_before_a_revision_is_named_and_kept(this_edition, tmp_path):
    write_notebook(tmp_path / "a.ipynb", EDITION)
    for revision, name in enumerate("bcd", start=1):
        write_notebook(tmp_path / f"{name}.ipynb", EDITION, revision=revision)
    before = (tmp_path / "b.ipynb").read_bytes()
    place_notebooks(tmp_path)
    assert list_notices(tmp_path)[0].endswith("since you copied them: a.ipynb, b.ipynb")
    assert (tmp_path / "b.ipynb").read_bytes() == before

    for name in "ab":  # as the notice advises
        (tmp_path / f"{name}.ipynb").rename(tmp_path / f"my {name}.ipynb")
    place_notebooks(tmp_path)
    assert list_notices(tmp_path) == []


def test_the_revision_rises_only_when_the_cells_change():
    cell = nbformat.v4.new_code_cell("1 + 1")
    notebook = nbformat.v4.new_notebook(cells=[cell])

    def store():
        notebook.metadata["cellbycell"] = stamp(notebook)
        return notebook.metadata["cellbycell"]["revision"]

    assert store() == 1
    notebook.cells[0].execution_count = 5
    assert store() == 1
    notebook.cells[0].source = "1 + 2"
    assert store() == 2


@pytest.mark.parametrize("text", [b"", b'{"cells": [', b"[]", b"\xff", b'{"metadata": 1}'])
def test_a_damaged_copy_is_named_and_kept(this_edition, tmp_path, text):
    (tmp_path / "b.ipynb").write_bytes(text)
    place_notebooks(tmp_path)
    (notice,) = list_notices(tmp_path)
    assert notice.startswith("b.ipynb cannot be read")
    assert (tmp_path / "b.ipynb").read_bytes() == text


@pytest.mark.slow
def test_in_a_clone_the_command_opens_copies_that_git_ignores_and_gives_the_notices(tmp_path):
    for name in "src/cellbycell", "notebooks", "cell-by-cell":
        (tmp_path / name).mkdir(parents=True)
    shutil.copy(Path(__file__).parents[2] / ".gitignore", tmp_path)
    damaged = tmp_path / "cell-by-cell" / sources()[1].name
    damaged.write_bytes(sources()[1].read_bytes()[:4096])
    with server([*COMMAND, "lab", tmp_path / "notebooks"], tmp_path / "home") as about:
        assert Path(about["root_dir"]) == damaged.parent
        assert f"{damaged.name} cannot be read" in about["log"]
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    assert b".ipynb" not in subprocess.check_output(["git", "status", "-uall"], cwd=tmp_path)


def type_in_new_terminal(about, line):
    """All that a new terminal shows, when it is given this line."""
    name = json.load(ask(about, "POST", "/api/terminals", {}))["name"]
    address = f"ws://127.0.0.1:{about['port']}/terminals/websocket/{name}?token={about['token']}"
    socket = create_connection(address, timeout=60)
    socket.send(json.dumps(["stdin", f"{line}; echo THE' 'END\r"]))
    shown = ""
    while "THE END" not in shown:
        kind, content = json.loads(socket.recv())
        if kind == "stdout":
            shown += content
    socket.close()
    return shown


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="it types for a POSIX shell, and hangs up")
def test_a_terminal_can_run_the_notebooks_command_and_a_hang_up_ends_everything(tmp_path):
    notebooks = tmp_path / "book" / "ko"
    notebooks.mkdir(parents=True)
    (notebooks / "input.txt").write_text("1 92")
    command = [*COMMAND, "lab", tmp_path / "book", "--lang", "ko"]
    # As under `make lab`, the environment is not activated.
    plain = {"PATH": os.defpath, "SHELL": "/bin/sh", "HOME": str(tmp_path)}
    with server(command, tmp_path / "home", plain) as about:
        assert "4841817" in type_in_new_terminal(about, "cellbycell solve polyomino input.txt")

        assert ask(about, "POST", "/api/kernels", {}).status == 201
        lab = psutil.Process(about["pid"])
        processes = [lab, *lab.children(recursive=True)]
        lab.send_signal(signal.SIGHUP)
        _, alive = psutil.wait_procs(processes, timeout=60)
        assert alive == []
        assert list((tmp_path / "home" / "RUNTIME").glob("*.json")) == []
