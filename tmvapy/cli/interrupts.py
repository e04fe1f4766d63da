"""Ctrl-C that ends a command, whichever library it meets."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_REPEAT_SECONDS = 0.02


@contextmanager
def interruptible() -> Iterator[None]:
    """Ends the block with KeyboardInterrupt on Ctrl-C, or on a batch system's SIGTERM.

    Python drops an exception that is raised in a destructor or in a callback from C, and libraries
    drop it or turn it into another while they load. So it is raised until it arrives.
    """
    handlers: dict[int, Any] = {}
    report_unraisable = sys.unraisablehook

    def interrupt(*_: Any) -> None:
        if signal.SIGALRM not in handlers:
            sys.unraisablehook = lambda _: None
            handlers[signal.SIGALRM] = signal.signal(signal.SIGALRM, repeat)
            signal.setitimer(signal.ITIMER_REAL, _REPEAT_SECONDS, _REPEAT_SECONDS)
        raise KeyboardInterrupt

    def repeat(*_: Any) -> None:
        if sys.exception() is None:  # else it is on its way, and files are being cleaned up
            raise KeyboardInterrupt

    handlers[signal.SIGTERM] = signal.signal(signal.SIGTERM, interrupt)
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # as it is in a background job
        handlers[signal.SIGINT] = signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        if was_interrupted := signal.SIGALRM in handlers:
            signal.setitimer(signal.ITIMER_REAL, 0)
            sys.unraisablehook = report_unraisable
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if was_interrupted:
            raise KeyboardInterrupt
