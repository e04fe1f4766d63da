"""The ``tmvapy`` command: the one place where errors become exit codes."""

import logging
import warnings
from functools import cache
from typing import Any

import click

from tmvapy.cli.interrupts import interruptible
from tmvapy.core.errors import TmvapyError, TmvapyWarning
from tmvapy.core.version import __version__


class _Echo(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.echo(record.getMessage(), err=True)


class _Group(click.Group):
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


@click.group(cls=_Group, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="tmvapy")
def main() -> None:
    """Separate gamma rays from hadrons, and find their direction and energy, with ROOT's TMVA."""
