"""The packages that the page downloads only when something first imports them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder

# The top-level packages in each archive. web/archives.py writes the archives.
ARCHIVES = {"sympy": ("sympy", "mpmath"), "markdown": ("markdown_it", "mdurl", "pygments")}


class NotWorthDownloading(BaseException):
    """Ends a statement that would download an archive, where nothing needs its result.

    It is not an Exception, so that an `except Exception` in the statement does not catch it.
    """


class Packages:
    """A finder for `sys.meta_path`. `download` gets an archive, and returns its path."""

    def __init__(self, download: Callable[[str], str]) -> None:
        self._download = download
        self._paths: dict[str, str] = {}
        self._may_download = True

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        for archive, packages in ARCHIVES.items():
            if name in packages:
                return PathFinder.find_spec(name, [self._locate(archive)])
        return None

    def _locate(self, archive: str) -> str:
        if archive not in self._paths:
            if not self._may_download:
                raise NotWorthDownloading
            self._paths[archive] = self._download(archive)
        return self._paths[archive]

    @contextmanager
    def downloading_only_if(self, is_allowed: bool) -> Iterator[None]:
        self._may_download = is_allowed
        try:
            yield
        finally:
            self._may_download = True
