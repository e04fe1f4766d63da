"""The command that finishes an installation."""

import click

import tmvapy


@click.command()
@click.option(
    "--portable",
    is_flag=True,
    help="Compile for every processor that has AVX2, and not for this one alone.",
)
def precompile(portable: bool) -> None:
    """Compile the numerical code now, for all users of this installation.

    Without this, each command compiles what it needs on its first call. ./run and the Docker
    image have done it already.

    \b
    Example:
      tmvapy precompile --portable
    """
    click.echo(f"The compiled code is in {tmvapy.precompile(portable=portable)}")
