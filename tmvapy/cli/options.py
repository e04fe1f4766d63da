"""Options that read the same in every command."""

import re
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

import click

from tmvapy.core import defaults


def together(*options: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


def numbers(text: str, separator: str) -> list[float]:
    try:
        return [float(part) for part in text.split(separator)]
    except ValueError as error:
        raise click.BadParameter(
            f"'{text}' is not numbers with '{separator}' between them"
        ) from error


def as_range(_: Any, __: Any, text: str | None) -> list[float] | None:
    return None if text is None else numbers(text, ":")


def _as_factors(_: Any, __: Any, texts: tuple[str, ...]) -> dict[str, str] | None:
    if any(re.search(r"=\s*\d+,\d+\s*(,|$)", text) for text in texts):
        raise click.BadParameter("write each factor with a decimal point, as in 1=1.05,2=0.9")
    factors = {}
    for text in (part for listed in texts for part in listed.split(",")):
        telescope, _, factor = text.rpartition("=")
        if (name := telescope.strip() or "*") in factors:
            raise click.BadParameter("give each telescope one factor, as in 1=0.9,2=0.85")
        factors[name] = factor
    return factors or None


engine = partial(
    click.option,
    "--engine",
    type=click.Choice(defaults.ENGINES),
    default=defaults.ENGINE,
    help="tmva is ROOT's own code. fast needs no ROOT, and reads and writes the same XMLs.",
)
jobs = click.option(
    "-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="Cores to use.  [default: all]"
)
scheduler = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on the workers of this Dask scheduler."
)
_mapping = click.option(
    "--mapping", metavar="FILE.toml", help="The columns and units of your own table of images."
)
images = together(
    _mapping,
    click.option(
        "--telescopes",
        metavar="LIST",
        help="Read only this sub-array's images: numbers, ranges or types, such as 1,2,5-9,LST.",
    ),
)
throughput = click.option(
    "--throughput",
    metavar="[TELESCOPE=]FACTOR",
    multiple=True,
    callback=_as_factors,
    help="The optical efficiency relative to the simulation's, which divides the charges.",
)
thrown = click.option(
    "--thrown", metavar="FILE.toml", help="What was simulated, if the inputs do not say."
)
macro = click.option(
    "--macro",
    metavar="FILE.C",
    help="Compile this C++ file, so that formulas can call its functions.",
)
overwrite = click.option(
    "--overwrite", is_flag=True, help="Also replace a file that this command did not write."
)
any_layout = click.option(
    "--any-layout",
    is_flag=True,
    help="Also take events of another array, cleaning, image cuts or tables, or in another range.",
)
overrides = click.option(
    "--set",
    "overrides",
    metavar="KEY=VALUE",
    multiple=True,
    help="Override a key of the analysis. KEY+=VALUE adds to a list, and KEY-=VALUE removes.",
)
classes = together(
    click.option(
        "-s", "--signal", metavar="FILE...", multiple=True, required=True, help="Gamma events."
    ),
    click.option(
        "-b",
        "--background",
        metavar="FILE...",
        multiple=True,
        help="Hadron or Off events, for a classifier.",
    ),
)
held_out = together(
    click.option(
        "-s",
        "--signal",
        metavar="FILE...",
        multiple=True,
        help="Gamma events.  [default: the training's, held out]",
    ),
    click.option(
        "-b",
        "--background",
        metavar="FILE...",
        multiple=True,
        help="Hadron or Off events.  [default: likewise]",
    ),
)
cut = click.option(
    "--cut",
    default=defaults.CUT,
    show_default=False,
    metavar="CUT",
    help="The name of a cut, or a gamma efficiency.  [default: the analysis']",
)
copy = click.option(
    "--copy", metavar="COLUMN", multiple=True, help="Copy this column to the output too."
)
file_type = click.option(
    "--file-type",
    type=click.Choice(defaults.FILE_TYPES),
    default=defaults.FILE_TYPE,
    help="Of the figures.",
)
