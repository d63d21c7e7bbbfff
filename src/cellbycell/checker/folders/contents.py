"""Work out, from its name alone, what each file in a problem's folder is for.

Upper and lower case are alike in every name.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from cellbycell.checker.runners.program import SUFFIXES

_OTHER_LANGUAGES = (".rs", ".go", ".kt", ".cs", ".rb", ".sh", ".ts", ".swift", ".php", ".hs", ".pl")
_LITTER = re.compile(
    r"""[.\#~].* | .*~                                       # hidden files, locks and backups
      | .*\.(bak|orig|swp|tmp) | .*[:\uf03a]zone\.identifier   # the last is from Windows
      | thumbs\.db | desktop\.ini | __pycache__ | __macosx
      | .*\.(exe|o|class|pyc|dsym|h|hpp)                       # what compilers read and write
      | .*\.(md|pdf|ipynb|html|png|jpg)                        # the statement, and notes""",
    re.VERBOSE,
)
_DATA_FOLDER = re.compile(
    r"(test|test[-_ ]?case|test[-_ ]?data|case|sample|example|data|secret|in|input|out|output)s?"
)
_ANSWER = re.compile(r".*\.(out|ans)(\..*)?")
_INPUT = re.compile(r".*\.in(put)?\b.*|testcase.*|in(put)?([-_ ]?[0-9].*|\.txt)")
# How the name of an answer may follow from its input's: each pattern is replaced by each word.
_ANSWER_NAMES = (
    (r"(?<=\.)in(put)?\b", ("ans", "out", "output")),  # 1.in and 1.out
    (r"(?<![a-z])in(put)?(?=s?(?![a-z]))", ("answer", "output", "ans", "out")),  # in/1, input1.txt
    (r"(\.txt)?$", (".ans", ".out")),  # testcase1.txt and testcase1.ans
)
# A program with one of these in its name was probably meant for the checker.
_HELPER_LIKE = re.compile(r"(?<![a-z])(gen|singlegen|testcase|valid|check|correct|brute|naive|ref)")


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

    def find(self, *names: str) -> Path | None:
        """The file that has the first of these names. Of A.out and a.out, the exact one wins."""
        for name in names:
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
        return sorted(filter(_is_program, named), key=rank)

    def inputs(self) -> list[Path]:
        """The files that hold an input."""
        files = [file for file in self._files if self._looks_like_input(file)]
        answers = {self.answer_to(file) for file in files}
        return [file for file in files if file not in answers]

    def answer_to(self, file: Path) -> Path | None:
        """The file with the answer to an input, or to what a `singlegen` program prints."""
        name = self.name(file)
        for pattern, words in _ANSWER_NAMES:
            for word in words:
                # The answer to in/1.in may be out/1.out or out/1.in.
                everywhere = re.sub(pattern, word, name, flags=re.IGNORECASE)
                once = re.sub(pattern, word, name, count=1, flags=re.IGNORECASE)
                answer = self.find(everywhere, once)
                if answer and answer != file:
                    return answer
        return None

    def unused(self) -> list[str]:
        """The names of what has not been used, though it may have been meant for the checker."""
        names = [
            self.name(file)
            for file in self._files
            if file not in self._used and self._may_be_meant_for_checker(file)
        ]
        for path in sorted(self._folder.iterdir()):
            if _is_unread_folder(path) and any(map(_has_input_name, _list_files(path))):
                names.append(f"{path.name}/")
        return names

    def _lower_name(self, file: Path) -> str:
        return self.name(file).lower()

    def _natural_order(self, file: Path) -> str:
        """A key that sorts 2.in before 10.in."""
        return re.sub(r"[0-9]+", lambda digits: digits.group().zfill(20), self._lower_name(file))

    def _looks_like_input(self, file: Path) -> bool:
        if _is_program(file) or _ANSWER.fullmatch(file.name.lower()):
            return False
        is_in_input_folder = re.fullmatch(r"in|inputs?", file.parent.name.lower())
        return _has_input_name(file) or (file.parent != self._folder and bool(is_in_input_folder))

    def _may_be_meant_for_checker(self, file: Path) -> bool:
        """The reader's own solutions and compiled programs may lie in the folder too."""
        if _is_program(file):
            return _HELPER_LIKE.search(file.name.lower()) is not None
        has_source = any(file.with_name(file.name + suffix).exists() for suffix in SUFFIXES)
        return not has_source and file.name != "a.out"


def is_runnable(file: Path) -> bool:
    return file.suffix.lower() in SUFFIXES


def _is_program(file: Path) -> bool:
    return is_runnable(file) or file.suffix.lower() in _OTHER_LANGUAGES


def _has_input_name(file: Path) -> bool:
    return _INPUT.fullmatch(file.name.lower()) is not None


def _is_litter(path: Path) -> bool:
    return _LITTER.fullmatch(path.name.lower()) is not None


def _is_data_folder(path: Path) -> bool:
    return path.is_dir() and _DATA_FOLDER.fullmatch(path.name.lower()) is not None


def _is_unread_folder(path: Path) -> bool:
    """Any other folder may hold another problem's inputs, so it is named and not read."""
    return path.is_dir() and not _is_data_folder(path) and not _is_litter(path)


def _list_files(folder: Path) -> list[Path]:
    return [path for path in folder.glob("*") if path.is_file() and not _is_litter(path)]


def _walk(folder: Path) -> Iterator[Path]:
    """The files in the folder, and at any depth in those of its folders that hold data."""
    yield from _list_files(folder)
    for data_folder in filter(_is_data_folder, folder.iterdir()):
        for path in data_folder.rglob("*"):
            parts = path.relative_to(data_folder).parts
            if path.is_file() and not any(_is_litter(Path(part)) for part in parts):
                yield path
