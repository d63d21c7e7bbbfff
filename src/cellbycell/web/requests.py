"""What the web edition's pages ask of Python. It runs in the browser, on the standard library.

page/worker.js makes one `Session`, and passes it each request of page/python.js. A request, its
answer, and each message on the way are JSON.
"""

import json
import sys
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from cellbycell import language
from cellbycell.display.explorer import Explorer
from cellbycell.display.picture import Event
from cellbycell.language import tr
from cellbycell.web.live_cells.cell import CellRun
from cellbycell.web.live_cells.packages import Packages
from cellbycell.web.live_cells.results import Results
from cellbycell.web.live_cells.showing import Screen

if TYPE_CHECKING:
    from cellbycell.web.checks import Checks

Answer = dict[str, Any]


@cache
def _rebuild(recipe: str) -> Explorer:
    """One of the book's boards. Its recipe names the function that made it, and the arguments."""
    module, name, arguments = json.loads(recipe)
    explorer: Explorer = getattr(import_module(module), name)(**arguments)
    return explorer


class Session:
    """`handle` takes a request, and calls the public method that the request names."""

    def __init__(self, send: Callable[[str], None], download: Callable[[str], str]) -> None:
        """`send` gives the page a message. `download` gets an archive, and returns its path."""
        self._send = send
        self._packages = Packages(download)
        self._results = Results()
        self._boards: dict[str, Explorer] = {}  # those that the reader's cells and programs made
        sys.meta_path.append(self._packages)

    def handle(self, request: str) -> str:
        action, given, page_language = json.loads(request)
        language.use(page_language)
        return json.dumps(getattr(self, action)(**given))

    def respond(self, recipe: str | None, key: str | None, state: Any, event: Event) -> Answer:
        """Move a board: one of the book's, built from its recipe, or the reader's with this key."""
        if recipe:
            return _rebuild(recipe).respond(state, event)
        if key in self._boards:
            return self._boards[key].respond(state, event)
        return {"lost": tr("Python was restarted. Run the code above again to move this picture.")}

    def run(
        self,
        key: str,
        code: str,
        earlier: Sequence[tuple[str, str]],
        jupyter_names: Sequence[str] = (),
    ) -> Answer:
        """Run a cell. Its outputs are sent as they come, ahead of the answer."""
        return CellRun(
            key,
            code,
            earlier,
            jupyter_names,
            screen=Screen(key, lambda part: self._tell(part=part), self._boards),
            announce=lambda cell: self._tell(running={"cell": cell}),
            packages=self._packages,
            results=self._results,
        ).run()

    def check(self, **given: Any) -> Answer:
        return self._checks.check(**given)

    def stopped(self, **given: Any) -> Answer:
        return self._checks.stopped(**given)

    def compare(self, **given: Any) -> Answer:
        return self._checks.compare(**given)

    @cached_property
    def _checks(self) -> "Checks":
        # Importing the checker takes a while, and boards and cells need not wait for it.
        from cellbycell.web.checks import Checks

        return Checks(self._tell, self._boards)

    def _tell(self, **message: object) -> None:
        self._send(json.dumps(message))
