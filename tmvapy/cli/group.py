"""The ``tmvapy`` command: the one place where errors and Ctrl-C become exit codes."""

import logging
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import click

from tmvapy.cli.file_lists import Command
from tmvapy.core.errors import TmvapyError, TmvapyWarning
from tmvapy.core.version import __version__

_REPEAT_SECONDS = 0.02


class _Echo(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.echo(record.getMessage(), err=True)


class _Group(click.Group):
    command_class = Command

    def invoke(self, ctx: click.Context) -> Any:
        log, handler = logging.getLogger("tmvapy"), _Echo()
        log.addHandler(handler)
        log.setLevel(logging.INFO)
        try:
            with interruptible(), warnings.catch_warnings():
                warnings.simplefilter("always", TmvapyWarning)
                once = cache(lambda text: click.echo(f"Warning: {text}", err=True))
                warnings.showwarning = lambda message, *_: once(str(message))
                return super().invoke(ctx)
        except TmvapyError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(error.exit_code)
        except BrokenPipeError:
            raise  # click ends quietly when the output goes to `head`
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            click.echo(f"Error: {place}{error.strerror or error}", err=True)
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("\nInterrupted. What was finished is kept.", err=True)
            ctx.exit(130)
        finally:
            log.removeHandler(handler)


@click.group(
    cls=_Group, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.version_option(__version__, prog_name="tmvapy")
def main() -> None:
    """Separate gamma rays from hadrons, and find their direction and energy, with ROOT's TMVA."""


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
