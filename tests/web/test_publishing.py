"""The web edition never deletes or overwrites what it did not write."""

import os
import shutil
from itertools import count

import pytest

from cellbycell.errors import InputError
from cellbycell.web.publishing import MANIFEST, publish
from tests.command import assert_refused, cellbycell


def filled(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def old(tmp_path):
    files = {"index.html": "old", "frames/a.png": "a", "frames/b.png": "b"}
    publish(filled(tmp_path / "first", files), tmp_path / "site")
    return tmp_path / "site"


def test_a_second_build_replaces_only_its_own_unedited_files(old, tmp_path):
    mine = {"CNAME": "mine", "frames/photo.png": "mine", "frames/b.png": "edited"}
    new = {"index.html": "new", "frames/c.png": "c"}
    publish(filled(tmp_path / "second", new), filled(old, mine))
    assert contents(old) == mine | new


@pytest.mark.parametrize("name", ["index.html", MANIFEST])
@pytest.mark.slow
def test_a_readers_file_in_the_way_stops_the_build_before_it_starts(old, name):
    before = contents(filled(old, {name: "mine"}))
    assert_refused(cellbycell("site", old), name, "Nothing was changed")
    assert contents(old) == before
    assert (old / name).read_text() == "mine"


def test_a_file_where_a_folder_must_go(tmp_path):
    old = filled(tmp_path / "site", {"frames": "mine"})
    with pytest.raises(InputError, match="in the way"):
        publish(filled(tmp_path / "built", {"index.html": "", "frames/a.png": "a"}), old)
    assert contents(old) == {"frames": "mine"}


def test_a_manifest_of_format_1_is_understood(tmp_path):
    digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"  # of "abc"
    manifest = f'{{"format": 1, "files": {{"index.html": "{digest}"}}}}'
    old = filled(tmp_path / "site", {"index.html": "abc", MANIFEST: manifest})
    publish(filled(tmp_path / "built", {"index.html": "new"}), old)
    assert contents(old) == {"index.html": "new"}


class Interrupted(BaseException):
    pass


def test_a_build_stopped_at_any_step_can_be_run_again(old, tmp_path, monkeypatch):
    new = {"index.html": "new", "frames/a.png": "a", "python/c.js": "c"}
    built = filled(tmp_path / "second", new)
    for steps in count():
        folder, budget = shutil.copytree(old, tmp_path / f"try {steps}"), iter(range(steps))

        def dying(real, budget=budget):
            def step(*arguments, **options):  # once it is stopped, it cannot even tidy up
                if next(budget, None) is None:
                    raise Interrupted
                return real(*arguments, **options)

            return step

        with monkeypatch.context() as patch:
            for owner, name in (os, "replace"), (os, "unlink"), (os, "mkdir"), (shutil, "copyfile"):
                patch.setattr(owner, name, dying(getattr(owner, name)))
            try:
                publish(built, folder)
                break
            except Interrupted:
                pass
        publish(built, folder)
        assert contents(folder) == new
    assert steps > 10


def test_a_full_disk_leaves_the_old_site_whole(old, tmp_path, monkeypatch):
    def full(source, target):
        open(target, "w").close()
        raise OSError(28, "No space left on device")

    before = contents(old)
    monkeypatch.setattr(shutil, "copyfile", full)
    with pytest.raises(OSError, match="No space"):
        publish(filled(tmp_path / "second", {"index.html": "new"}), old)
    assert contents(old) == before


@pytest.mark.parametrize("name", ["index.html", MANIFEST])
def test_an_empty_file_from_an_interrupted_first_edition_blocks_nothing(name, tmp_path):
    folder = filled(tmp_path / "site", {name: ""})
    publish(filled(tmp_path / "built", {"index.html": "new"}), folder)
    assert contents(folder) == {"index.html": "new"}
