"""A program's source code: reading it from a file or a cell, and telling its language."""

import re
import traceback
import warnings
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path

from cellbycell.checker.runners.causes import Rejected, diagnose_compile_error
from cellbycell.checker.runners.program import SUFFIXES
from cellbycell.errors import InputError
from cellbycell.language import tr

_BYTE_ORDER_MARK = "\ufeff".encode()
_CODING_DECLARATION = re.compile(r"\A(?P<comment>\s*#.*)coding[:=]")

# What a line looks like in each language, and in no other. They are tried in this order, since
# Python that does not compile is still Python, and C++ has all of C's signs as well as its own.
_LANGUAGE_SIGNS = {
    "py": [r"^\s*def \w+\(.*:", r"^\s*from [\w.]+ import ", r"\binput\(\)\.split"],
    "cpp": [
        r'^\s*#\s*(include|import)\s*[<"](\w+|bits/.*)[>"]',
        r"\busing namespace\b",
        r"\bstd::",
    ],
    "c": [r'^\s*#\s*include\s*[<"]', r"\bmain\s*\([\w\s,*]*\)\s*\{"],
    "java": [r"\bvoid\s+main\s*\(.*String", r"^\s*import\s+java\."],
    "js": [r"^[^#\n]*\b(require\s*\(\s*[\"'`]|console\.log|process\.std(in|out))"],
}


@dataclass(frozen=True)
class SourceCode:
    path: Path  # as the reader knows it; pasted code is given a name
    language: str
    data: bytes  # what is compiled or run, without a byte-order mark
    text: str
    had_byte_order_mark: bool

    @property
    def is_utf8(self) -> bool:
        return self.text.encode() == self.data


def read_file(path: Path) -> SourceCode:
    language = SUFFIXES.get(path.suffix.lower())
    if not language:
        raise InputError(
            tr(
                "{name!r} does not end in {suffixes}; for any other language, give the command "
                "that runs it, as in: cellbycell check PROBLEM -- ruby a.rb",
                name=path.name,
                suffixes=", ".join(SUFFIXES),
            )
        )
    saved = path.read_bytes()
    data = saved.removeprefix(_BYTE_ORDER_MARK)
    return SourceCode(path, language, data, _decode(data, language), data != saved)


def _decode(data: bytes, language: str) -> str:
    if b"\0" in data[:4]:  # UTF-16, which no compiler reads
        raise Rejected("not_utf8")
    if language != "py":  # a compiler passes over stray bytes in a comment
        return data.decode(errors="replace")
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        raise Rejected("not_utf8") from None


def read_pasted(code: str, language: str) -> SourceCode:
    path = Path("Main.java" if language == "java" else f"solution.{language}")
    had_byte_order_mark = code.startswith("\ufeff")
    text = code.removeprefix("\ufeff")
    # It will be saved as UTF-8, so a comment such as `# coding: cp949` must lose its effect.
    text = _CODING_DECLARATION.sub(r"\g<comment>", text)
    return SourceCode(path, language, text.encode(), text, had_byte_order_mark)


def check_python(code: str, file_name: str) -> None:
    """Raise `Rejected` if this Python code does not compile."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, file_name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        complaint = "".join(traceback.format_exception_only(error))
        raise diagnose_compile_error(code, complaint) from None


def guess_language(code: str) -> str | None:
    """The language that pasted code seems to be in, if that is not Python."""
    if _is_valid_python(code):
        return None
    for language, signs in _LANGUAGE_SIGNS.items():
        if any(re.search(sign, code, re.MULTILINE) for sign in signs):
            return None if language == "py" else language
    return None


def _is_valid_python(code: str) -> bool:
    try:
        check_python(code, "")
    except Rejected:
        return False
    return True
