"""``tmvapy pid``."""

from typing import Any

import click

import tmvapy
from tmvapy.cli import options
from tmvapy.cli.group import main
from tmvapy.core import defaults


@main.group()
def pid() -> None:
    """Identify particles from the profiles of a calorimeter."""


@pid.command()
@click.argument("inputs", metavar="TABLE...", nargs=-1, required=True)
@click.option(
    "-o", "--output", required=True, metavar="MODEL", help="Where to write. It is a JSON file."
)
@click.option(
    "--method",
    type=click.Choice(defaults.PID_METHODS),
    help=f"independent is the paper's model.  [default: {defaults.PID_METHOD}]",
)
@click.option(
    "--prior",
    type=click.Choice(defaults.PID_PRIORS),
    help=f"For independent: what is flat besides the mean.  [default: {defaults.PID_PRIOR}]",
)
@click.option(
    "--block",
    "blocks",
    metavar="FORMULA",
    multiple=True,
    help="One per block.  [default: the series such as e1, e2, ...]",
)
@click.option(
    "--particle", "particle_column", metavar="COLUMN", help=f"[default: {defaults.PARTICLE_COLUMN}]"
)
@click.option(
    "--energy",
    "energy_column",
    metavar="COLUMN",
    help="In GeV, or '' for none.  [default: energy_gev, if there is one]",
)
@click.option(
    "--update", is_flag=True, help="Add these profiles to MODEL, if it is of independent."
)
@options.jobs
@options.overwrite
def learn(inputs: tuple[str, ...], output: str, **arguments: Any) -> None:
    """Learn the profiles of each particle and energy.

    \b
    Example:
      tmvapy pid learn learn.csv -o model.json
    """
    model = tmvapy.pid.learn(inputs, output, **arguments)
    click.echo(f"blocks: {', '.join(model.blocks)}")
    click.echo(
        f"profiles: {', '.join(f'{condition.name} ({condition.events:,})' for condition in model.conditions)}"
    )
    click.echo(f"Wrote {output}")


def _abundances(_: Any, __: Any, texts: tuple[str, ...]) -> dict[str, float]:
    pairs = [text.rpartition("=") for text in texts]
    priors = {name.strip(): click.FLOAT(value) for name, _, value in pairs}
    if len(priors) < len(pairs):
        raise click.BadParameter("a name is given twice")
    return priors


@pid.command()
@click.argument("model")
@click.argument("inputs", metavar="TABLE...", nargs=-1, required=True)
@click.option("-o", "--output", required=True, metavar="OUTPUT.csv", help="Where to write.")
@click.option(
    "--class-prior",
    "priors",
    metavar="NAME=SHARE",
    multiple=True,
    callback=_abundances,
    help="For each particle, or condition.  [default: equal conditions]",
)
@options.copy
@click.option(
    "--figure", metavar="FILE.png", help="With labels; also .pdf or .svg.  [default: OUTPUT.png]"
)
@options.jobs
@options.overwrite
def identify(model: str, inputs: tuple[str, ...], output: str, **arguments: Any) -> None:
    """Give each row its most probable particle and energy.

    If the table has labels, it also prints and draws the confusion table.

    \b
    Example:
      tmvapy pid identify model.json test.csv -o found.csv --class-prior e-=1 --class-prior pi-=100
    """
    click.echo(f"{tmvapy.pid.identify(model, inputs, output, **arguments)}\nWrote {output}")
