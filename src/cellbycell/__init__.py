"""Cell by Cell: three contest problems, explained.

The public modules are `tycoon`, `chocolate` and `polyomino`, the `chapter` module of
each, `sequences`, `notebook` and `language`. Only the names in their `__all__` are public.
"""

from typing import Any

__all__ = ["load_ipython_extension"]


def load_ipython_extension(shell: Any) -> None:
    """Add the `%%check` magic, and make figures comparable by nbval. `%load_ext` calls this."""
    from cellbycell.checker import magic
    from cellbycell.display import plots

    magic.register(shell)
    plots.register(shell)

    def mark_as_not_loaded() -> None:
        """Without this, running a setup cell twice would print "already loaded"."""
        shell.extension_manager.loaded.discard(__name__)
        shell.events.unregister("post_execute", mark_as_not_loaded)

    shell.events.register("post_execute", mark_as_not_loaded)
