"""The files in a problem's folder, sorted by what they are for."""

import re
from collections.abc import Iterator
from pathlib import Path

from cellbycell.checker.folders import names
from cellbycell.checker.runners.program import SUFFIXES


class Contents:
    """A folder's files. It keeps track of those that are used, so that the rest can be named."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = sorted(_walk(folder), key=self._natural_order)
        self._by_name = {self.name(file): file for file in self._files}
        self._by_lower_name = {self._lower_name(file): file for file in self._files}
        self._used: set[Path] = set()

    def name(self, file: Path) -> str:
        return file.relative_to(self._folder).as_posix()

    def mark_used(self, file: Path) -> None:
        self._used.add(file)

    def find(self, *wanted: str) -> Path | None:
        """The file with the first of these names that exists. Case matters only to break a tie."""
        for name in wanted:
            if file := self._by_name.get(name) or self._by_lower_name.get(name.lower()):
                return file
        return None

    def programs(self, role: str) -> list[Path]:
        """The sources whose names start with the role, in any language, the best name first.

        That is `correct.py`, then `correct_1.py`, and last a spare such as `correct-Copy1.py`.
        """

        def rank(file: Path) -> int:
            stem = file.stem.lower()
            if stem == role:
                return 0
            return 1 if re.fullmatch(rf"{role}_[\w.]+", stem) else 2

        named = [file for file in self._files if self._lower_name(file).startswith(role)]
        return sorted(filter(names.is_program, named), key=rank)

    def inputs(self) -> list[Path]:
        """The files that hold an input."""
        files = [file for file in self._files if names.is_input(file.relative_to(self._folder))]
        answers = {self.answer_to(file) for file in files}
        return [file for file in files if file not in answers]

    def answer_to(self, file: Path) -> Path | None:
        """The file with the answer to an input, or to what a `singlegen` program prints."""
        return self.find(*names.answer_names(self.name(file)))

    def unused(self) -> list[str]:
        """The names of what has not been used, though it may have been meant for the checker."""
        files = [file for file in self._files if file not in self._used]
        found = [self.name(file) for file in files if _may_be_meant_for_checker(file)]
        # Any other subfolder may hold another problem's inputs, so it is named and not read.
        for folder in _list_folders(self._folder):
            if not names.is_data_folder(folder) and _holds_input_or_helper(folder):
                found.append(f"{folder.name}/")
        return found

    def _lower_name(self, file: Path) -> str:
        return self.name(file).lower()

    def _natural_order(self, file: Path) -> str:
        """A key that sorts 2.in before 10.in."""
        return re.sub(r"[0-9]+", lambda digits: digits.group().zfill(20), self._lower_name(file))


def _may_be_meant_for_checker(file: Path) -> bool:
    """False for the reader's own solutions and compiled programs, which may lie here too."""
    if names.is_program(file):
        return names.is_like_helper(file)
    has_source = any(file.with_name(file.name + suffix).exists() for suffix in SUFFIXES)
    return not has_source and file.name != "a.out"


def _holds_input_or_helper(folder: Path) -> bool:
    """Only the folder and those just inside it are searched, since it may be a huge tree."""
    for searched in folder, *_list_folders(folder):
        for file in _list_files(searched):
            is_helper = names.is_program(file) and names.is_like_helper(file)
            if is_helper or names.is_input(file.relative_to(folder)):
                return True
    return False


def _list_files(folder: Path) -> list[Path]:
    """A broken link counts as a file, so that it is not skipped in silence."""
    files = [path for path in folder.glob("*") if path.is_file() or not path.exists()]
    return [file for file in files if not names.is_litter(file)]


def _list_folders(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.is_dir() and not names.is_litter(path))


def _walk(folder: Path) -> Iterator[Path]:
    """The files in the folder, and at any depth in those of its subfolders that hold data."""
    yield from _list_files(folder)
    for data_folder in filter(names.is_data_folder, _list_folders(folder)):
        yield from _walk_all(data_folder)


def _walk_all(folder: Path) -> Iterator[Path]:
    yield from _list_files(folder)
    for inner in _list_folders(folder):
        if not inner.is_symlink():  # a link may lead round in a circle
            yield from _walk_all(inner)
