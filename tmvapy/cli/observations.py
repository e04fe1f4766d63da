"""The commands for observed runs."""

from typing import Any

import click

import tmvapy
from tmvapy.cli import options
from tmvapy.cli.group import main


def _as_position(_: Any, __: Any, text: str | None) -> list[float] | None:
    try:
        return None if text is None else options.numbers(text, ",")
    except click.BadParameter as error:
        raise click.BadParameter("write RA,DEC in degrees, such as 83.633,22.015") from error


@main.command()
@click.argument("model")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True)
@click.option("-o", "--output", required=True, metavar="FOLDER")
@options.held_out
@click.option("--off", metavar="RUN...", multiple=True, help="Model the background with Off runs.")
@click.option(
    "--source", metavar="RA,DEC", callback=_as_position, help="Its position in degrees, in ICRS."
)
@click.option("--add", is_flag=True, help="Keep the folder's runs. Several jobs may add at once.")
@click.option("--page-only", is_flag=True, help="Write the page, and no response.")
@options.cut
@click.option("--point-like", is_flag=True, help="Write the response within an On region.")
@click.option(
    "--theta",
    "theta_deg",
    type=float,
    metavar="DEG",
    help="The On region's radius.  [default: the cut's, or 68% of the gammas]",
)
@click.option(
    "--run-list", metavar="FILE", help="Good time intervals, dead times, sites and throughputs."
)
@options.throughput
@options.thrown
@options.images
@options.any_layout
@options.jobs
@options.scheduler
@options.overwrite
def dl3(**arguments: Any) -> None:
    """Write event lists and response functions of observed runs, for gammapy.

    A page shows the runs' conditions, and with --source the θ² plot and a sky map. A rerun scores
    only the runs that are new or have changed.

    \b
    Example:
      tmvapy dl3 chain 'runs/*.h5' --source 83.633,22.015 -o dl3
    """
    click.echo(tmvapy.dl3(**arguments))
    click.echo(f"Wrote {arguments['output']}.")
