"""Options that read the same in every command."""

import click

engine = click.option(
    "--engine",
    type=click.Choice(["tmva", "fast"]),
    default="tmva",
    show_default=True,
    help="tmva is ROOT's own code. fast needs no ROOT, and reads and writes the same XMLs.",
)
jobs = click.option(
    "-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="Cores to use.  [default: all]"
)
scheduler = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on the workers of this Dask scheduler."
)
macro = click.option(
    "--macro",
    metavar="FILE.C",
    help="Compile this C++ file, so that formulas can call its functions.",
)
overwrite = click.option(
    "--overwrite", is_flag=True, help="Also replace a file that this command did not write."
)
overrides = click.option(
    "--set", "overrides", metavar="KEY=VALUE", multiple=True, help="Override a key of the analysis."
)
