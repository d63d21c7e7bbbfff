"""The time and memory that a folder allows in each language.

The figures are those of testcase.ac, at commit 3b14093e7.
"""

from pathlib import Path
from typing import NamedTuple

from cellbycell.checker.folders.metadata import Metadata
from cellbycell.checker.runners.program import LANGUAGES

# testcase.ac keeps the problems of each judge in a collection of their own.
_COLLECTIONS = {"www.acmicpc.net": "boj", "koi.or.kr": "koi"}
_DEFAULT_TIME_MS = 2000
_DEFAULT_MEMORY_MB = 256


class _Allowance(NamedTuple):
    """What a slower language gets: the problem's limit times a factor, plus some more."""

    time_factor: int = 1
    extra_seconds: int = 0
    memory_factor: int = 1
    extra_mb: int = 0


_BAEKJOON_ALLOWANCES = {
    "java": _Allowance(time_factor=2, extra_seconds=1, memory_factor=2, extra_mb=16),
    "py": _Allowance(time_factor=3, extra_seconds=2, memory_factor=2, extra_mb=32),
    "js": _Allowance(time_factor=3, extra_seconds=2, memory_factor=2),
}


class Limits(NamedTuple):
    seconds: dict[str, float]  # by language
    memory: dict[str, int]  # in bytes; for Java, this is the heap


def find_collection(folder: Path, metadata: Metadata) -> str | None:
    """The collection of testcase.ac that the folder is from, or None if it is the reader's own.

    A folder that was copied out of a clone is known by its link.
    """
    for parent in folder.parents:
        if parent.name in _COLLECTIONS.values() and parent.parent.name == "testcase":
            return parent.name
    for host, collection in _COLLECTIONS.items():
        if metadata.link.startswith(f"https://{host}/"):
            return collection
    return None


def compute_limits(metadata: Metadata, collection: str | None) -> Limits:
    """A reader's own folder gets Baekjoon's allowances, but no limit that it does not state."""
    time_ms = metadata.time_limit_ms
    memory_mb = metadata.memory_limit_mb
    if collection:
        time_ms = time_ms or _DEFAULT_TIME_MS
        memory_mb = memory_mb or _DEFAULT_MEMORY_MB
    allowances = _BAEKJOON_ALLOWANCES if collection in ("boj", None) else {}

    limits = Limits(seconds={}, memory={})
    for language in LANGUAGES:
        allowance = allowances.get(language, _Allowance())
        if time_ms:
            seconds = time_ms / 1000 * allowance.time_factor + allowance.extra_seconds
            limits.seconds[language] = seconds
        if memory_mb:
            megabytes = memory_mb * allowance.memory_factor + allowance.extra_mb
            limits.memory[language] = round(megabytes * 2**20)
    return limits
