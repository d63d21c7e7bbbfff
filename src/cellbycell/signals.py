"""Ending a command tidily when it is told to stop."""

import signal
from typing import NoReturn

# Ctrl-C, `kill`, a terminal that is closed, and Ctrl-Break. Each system has only three of them.
_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_STOP_SIGNALS = [number for number in signal.Signals if number.name in _NAMES]


def stop_on_signals() -> None:
    """Make each stop signal raise `KeyboardInterrupt`, so that `with` and `finally` clean up."""
    for number in _STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # nohup's choice to ignore one stands
            signal.signal(number, _interrupt)


def _interrupt(*_: object) -> NoReturn:
    # A second signal must not cut the cleaning up short.
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
