"""The commands that judge a model, and that lead from its scores to physics."""

from typing import Any

import click

import tmvapy
from tmvapy.cli import options
from tmvapy.cli.group import main
from tmvapy.core import defaults

_common = options.together(options.macro, options.any_layout, options.jobs, options.overwrite)
_events = options.together(options.held_out, options.images)
_observation = options.together(
    click.option(
        "--livetime",
        "livetime_h",
        type=float,
        default=defaults.LIVETIME_H,
        metavar="HOURS",
    ),
    click.option(
        "--alpha",
        type=float,
        default=defaults.ALPHA,
        help="On over Off exposure.",
    ),
    click.option(
        "--theta",
        "theta_deg",
        type=float,
        metavar="DEG",
        help="The source region's radius. Without it, optimize chooses one, and irf takes the "
        "cut's, or else 68% of the gammas.",
    ),
    click.option(
        "--offset",
        "offset_deg",
        type=float,
        default=defaults.OFFSET_DEG,
        metavar="DEG",
        help="Of the source from the pointing, if the gammas are diffuse.",
    ),
    click.option(
        "--ring",
        "ring_deg",
        type=float,
        default=defaults.RING_DEG,
        metavar="DEG",
        help="Take the background from within this of the source's offset.",
    ),
    click.option(
        "--stereo", metavar="MODEL", help="Use the directions and energies of this regression."
    ),
    options.thrown,
)


def _echo(table: Any) -> None:
    click.echo(table.to_string(index=False, na_rep="-", float_format="{:.4g}".format))


@main.command()
@click.argument("models", metavar="MODEL...", nargs=-1, required=True)
@click.option("-o", "--output", required=True, metavar="REPORT.html", help="Where to write.")
@_events
@click.option(
    "--against", metavar="FORMULA", multiple=True, help="Also show efficiencies against this."
)
@options.cut
@_common
def report(models: tuple[str, ...], **arguments: Any) -> None:
    """Write one HTML page about a model.

    Further classifiers, Eventdisplay's among them, are laid over the first on the same events.
    Their paired differences from it are printed too.

    \b
    Example:
      tmvapy report model other_model --against n_images -o report.html
    """
    click.echo(f"Wrote {tmvapy.report(models, **arguments)}")


@main.command()
@click.argument("model")
@click.option("-o", "--output", metavar="FOLDER", help="Where to save all tables and figures.")
@click.option(
    "--only",
    multiple=True,
    type=click.Choice(defaults.DIAGNOSTICS),
    help="The first four need no events.  [default: all]",
)
@click.option(
    "--variable",
    "variables",
    metavar="FORMULA",
    multiple=True,
    help="For the partial dependence.  [default: the leading four]",
)
@click.option("--band", "bands", type=int, multiple=True, help="[default: all]")
@_events
@options.file_type
@_common
def diagnose(model: str, output: str | None, **arguments: Any) -> None:
    """Show what a model has learnt, and how well.

    Give -s and -b only if the inputs of the training have moved. They must hold the same events.
    For a chain or a stereo model, -s may give other gammas for the resolution.

    \b
    Example:
      tmvapy diagnose stereo -o diagnostics
    """
    tables = tmvapy.diagnose(model, output, **arguments)
    for kind, table in tables.items():
        forests = [name for name in ("stage", "band", "target") if name in table]
        if kind in ("importance", "shap", "permutation") and not arguments["only"]:
            kind, table = f"{kind}, the leading five", table.groupby(forests, dropna=False).head(5)
        elif kind == "residuals" or (kind in ("curves", "dependence") and not arguments["only"]):
            continue
        click.echo(f"\n{kind}")
        _echo(table)
    click.echo(f"\nWrote {output}" if output else "\nFor all tables, and figures, add -o FOLDER.")


@main.command()
@click.argument("model")
@click.option("-o", "--output", metavar="CUTS.ecsv", help="Also write the table.")
@click.option(
    "--goal",
    type=click.Choice(defaults.GOALS),
    default=defaults.GOAL,
    help="The best Q or Li & Ma significance, or the least detectable flux.",
)
@click.option("--name", help="Of the cuts, for --cut.  [default: the goal]")
@_events
@click.option(
    "--rates",
    metavar="FILE.root",
    help="Eventdisplay's gONRate and gBGRate, in place of simulated rates.",
)
@click.option(
    "--strength",
    type=float,
    default=defaults.STRENGTH,
    help="The source's flux at 1 TeV, in Crab units.",
)
@click.option(
    "--index",
    "spectral_index",
    type=float,
    default=defaults.SPECTRAL_INDEX,
    help="The source's spectral index.",
)
@_observation
@click.option(
    "--min-background",
    type=float,
    default=defaults.MIN_BACKGROUND,
    metavar="N",
    help="The fewest background events that a cut may leave.",
)
@_common
def optimize(model: str, **arguments: Any) -> None:
    """Find each band's best cut and the best theta, and store them in the model.

    \b
    Example:
      tmvapy optimize model --goal significance --strength 0.01 --name faint -o faint.ecsv
      tmvapy apply model run.root -o run.zeta.root --cut faint
    """
    _echo(tmvapy.optimize(model, **arguments).dropna(subset="gamma_efficiency"))
    click.echo(f"Stored in {model}. Use them with --cut {arguments['name'] or arguments['goal']}")


@main.command()
@click.argument("model", required=False)
@click.option(
    "-o", "--output", required=True, metavar="FOLDER", help="For the FITS files and the figure."
)
@_events
@options.cut
@click.option(
    "--selection",
    default="",
    show_default=False,
    metavar="FORMULA",
    help="A further cut, or without MODEL the only one.",
)
@click.option(
    "--zenith",
    "zenith_deg",
    metavar="DEG:DEG",
    callback=options.as_range,
    help="The pointings to use.  [default: all]",
)
@_observation
@options.file_type
@_common
def irf(model: str | None, output: str, **arguments: Any) -> None:
    """Compute the response to a point source, and the sensitivity.

    \b
    Example:
      tmvapy irf model -s gamma.root -b proton.root -o irf
    """
    click.echo(
        f"{tmvapy.irf(model, output, **arguments)}\nFluxes are E² dN/dE in erg/(cm² s). Wrote {output}"
    )


def _scan(_: Any, __: Any, texts: tuple[str, ...]) -> dict[str, list[str]]:
    if bad := [text for text in texts if not text.partition("=")[2]]:
        raise click.BadParameter(f"write '{bad[0]}' as KEY=VALUE,VALUE")
    return {
        key.strip(): values.split(",") for key, _, values in (text.partition("=") for text in texts)
    }


@main.command()
@click.argument("analysis")
@options.classes
@click.option("-o", "--output", metavar="FOLDER", help="Where to save the tables, with every band.")
@click.option("--stage", metavar="NAME", help="Of a chain.  [default: the last]")
@click.option(
    "--method",
    "methods",
    metavar="NAME",
    multiple=True,
    help="A learner such as knn, or tmva, fast or box.  [default: all]",
)
@click.option(
    "--scan",
    metavar="KEY=VALUE,VALUE",
    multiple=True,
    callback=_scan,
    help="Cross-validate every combination of these options instead.",
)
@click.option("--folds", type=int, default=defaults.FOLDS, help="For --scan.")
@click.option(
    "--rejection",
    type=float,
    default=defaults.REJECTION,
    help="Of the background, for eff_at_rej.",
)
@options.overrides
@options.engine(help="For --scan, and for a chain's earlier stages.")
@options.images
@_common
def compare(analysis: str, **arguments: Any) -> None:
    """Try many learners, or options, on the same bands and split.

    To compare a simulated efficiency with a measured one, see tmvapy efficiency.

    \b
    Examples:
      tmvapy compare thesis -s gamma.root -b off.root --method knn --method fast
      tmvapy compare full -s gamma.h5 -b proton.h5 --stage shape --engine fast
      tmvapy compare thesis -s gamma.root -b off.root --scan tmva.options.MaxDepth=3,6,100
    """
    click.echo(tmvapy.compare(analysis, progress=True, **arguments))


@main.command()
@click.argument("model")
@click.option(
    "--on", metavar="FILE...", multiple=True, required=True, help="Events with the source."
)
@click.option(
    "--off",
    metavar="FILE...",
    multiple=True,
    help="Events without it.  [default: with --off-selection, those of --on]",
)
@click.option(
    "--on-selection", default="", show_default=False, metavar="FORMULA", help="The source's region."
)
@click.option(
    "--off-selection",
    default="",
    show_default=False,
    metavar="FORMULA",
    help="The background's region.",
)
@click.option("--alpha", type=float, help="On over Off exposure.")
@options.cut
@options.images
@options.macro
@options.any_layout
@options.jobs
def efficiency(model: str, **arguments: Any) -> None:
    """Measure a cut's gamma efficiency on the excess On - Off.

    \b
    Example:
      tmvapy efficiency model --on on.root --off off.root --alpha 0.2
    """
    _echo(tmvapy.efficiency(model, **arguments))
