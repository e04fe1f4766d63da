"""The commands that make, use and describe models, and those of the installation."""

from typing import Any

import click

import tmvapy
from tmvapy.cli import options
from tmvapy.cli.group import main
from tmvapy.core import defaults


@main.command()
@click.argument("source", metavar="PRESET")
@click.option("-o", "--output", metavar="FILE", help="Where to write.  [default: PRESET.toml]")
@options.overrides
def init(source: str, **arguments: Any) -> None:
    """Write an analysis file to edit.

    PRESET is full, thesis, tuned, paris, combined, stereo, veritas, cta or eventdisplay-ml, for a
    commented copy. Or it is a runparameter file of Eventdisplay, or a parameter file of
    Eventdisplay-ML, to translate.

    \b
    Example:
      tmvapy init thesis -o mine.toml
    """
    click.echo(f"Wrote {tmvapy.init(source, **arguments)}")


@main.command()
@click.argument("analysis")
@options.classes
@click.option("-o", "--output", metavar="MODEL", help="The model folder.")
@options.overrides
@options.engine()
@options.jobs
@options.scheduler
@click.option("--dry-run", is_flag=True, help="Only print the events per band.")
@options.images
@options.macro
@options.any_layout
@click.option("--keep-factory-file", is_flag=True, help="Keep each band's ROOT file for TMVAGui.")
@click.option("--keep-events", is_flag=True, help="Keep each band's events for train_band.C.")
def train(analysis: str, output: str | None, dry_run: bool, **arguments: Any) -> None:
    """Train one forest per band.

    ANALYSIS is a TOML file, a preset, or a parameter file of Eventdisplay or Eventdisplay-ML.
    A FILE is a path, a glob or a text file of paths.
    Write file.root:tree if a file has several trees.
    A chain takes images, or the image parameters that convert --like has stored of them.
    A rerun trains only the bands that are missing or have changed.

    \b
    Examples:
      tmvapy train full -s gamma.h5 -b proton.h5 -o chain --engine fast
      tmvapy train thesis -s 'gamma/*.root' -b off.txt -o model
      tmvapy train stereo -s 'diffuse/*.mscw.root' -o stereo --engine fast
    """
    if output is None and not dry_run:
        raise click.UsageError("Missing option '-o' / '--output'.")
    result = tmvapy.train(analysis, output=output, dry_run=dry_run, progress=True, **arguments)
    if not isinstance(result, tmvapy.Model):
        click.echo(result)
    else:
        from tmvapy.reports.info import training_summary

        click.echo(f"{training_summary(result)}\nWrote {output}. For more: tmvapy info {output}")


@main.command()
@click.argument("model")
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@click.option(
    "-o",
    "--output",
    required=True,
    help="A .root, .parquet or .csv file, .h5 for a chain, or a folder for several inputs.",
)
@options.engine()
@options.jobs
@options.scheduler
@click.option("--cut", help="The cut behind Is_Gamma: a name such as hard, or a gamma efficiency.")
@options.copy
@options.images
@options.throughput
@options.macro
@click.option("--cut-file", metavar="FILE", help="For Eventdisplay's BDTs: the ANASUM cut file.")
@click.option("--epoch", help="For Eventdisplay's BDTs: the epoch in the cut file.")
@click.option(
    "--energy",
    metavar="BRANCH",
    help="For Eventdisplay's BDTs: what chooses the bin.  [default: an export's own; else Erec; CTA: ErecS]",
)
@options.any_layout
@click.option(
    "--suffix",
    help="In a folder: NAME.SUFFIX.FORMAT.  [default: tmvapy or stereo; mscw: xgb_gh or xgb_stereo]",
)
@click.option(
    "--format", help="In a folder: root, parquet, csv, or h5 for a chain's DL2.  [default: root]"
)
@options.overwrite
@click.option(
    "--chunk-size",
    type=click.IntRange(min=1),
    help="Events to score at a time. Fewer take less memory.",
)
def apply(model: str, inputs: tuple[str, ...], **arguments: Any) -> None:
    """Score events, into a tree with one row per input row.

    MODEL is a model folder, a lone TMVA weight XML, or a folder of Eventdisplay's BDTs.
    An INPUT is a path, a quoted glob or a text file of paths. Write file.root:tree if a file has
    several trees.
    A chain takes images, the image parameters of convert --like, or events that it has written
    before, for another cut.

    \b
    Example:
      tmvapy apply model run_1.root -o run_1.zeta.root
    """
    for applied in tmvapy.apply(model, inputs, **arguments):
        click.echo(applied)


@main.command()
@click.argument("model")
@click.option(
    "-o",
    "--output",
    required=True,
    help="A folder with --to, or for several targets. Else an .xml file.",
)
@click.option(
    "--to", type=click.Choice(defaults.FLAVOURS), help="The flavour of Eventdisplay to write for."
)
@click.option("--cut", help="With --to: the cut for the cut file, a name or a gamma efficiency.")
@click.option(
    "--epoch",
    multiple=True,
    help="Needed with --to vts: an epoch of the runs, such as V6_2016_2017_ATM61. Can be repeated.",
)
@click.option(
    "--variable",
    "variables",
    metavar="FORMULA",
    multiple=True,
    help="One per feature, in order.  [default: the feature names]",
)
@click.option("--name", "names", metavar="NAME", multiple=True, help="One per target or class.")
@click.option(
    "--missing",
    metavar="NUMBER|VARIABLE",
    multiple=True,
    help="XGBoost's missing value, as in -99 or nan. Or a variable that may be NaN, or 'all'.",
)
@options.overwrite
def export(model: str, **arguments: Any) -> None:
    """Write a model for Eventdisplay, or an XGBoost model (.json or .ubj) for TMVA.

    \b
    Examples:
      tmvapy export model --to vts --epoch V6_2016_2017_ATM61 -o BDTs
      tmvapy export mine.json -o mine.weights.xml
    """
    paths = tmvapy.export(model, **arguments)
    click.echo(
        f"Wrote {paths[0]}" if len(paths) == 1 else f"Wrote {len(paths)} files in {paths[0].parent}"
    )
    if arguments["to"]:
        click.echo(paths[0].read_text(encoding="utf-8").partition("\n\n")[0])


@main.command()
@click.argument("path")
@click.option("--json", "as_json", is_flag=True, help="Print everything, as JSON.")
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="Draw a run's camera maps into a .png, .pdf or .svg file.",
)
@options.overwrite
def info(path: str, **arguments: Any) -> None:
    """Describe a model, a weight XML, lookup tables, a PID model, an output file, or a run.

    For a run it prints the dead time, the rate, and each telescope's noise and faulty pixels.

    \b
    Example:
      tmvapy info run.dl1.h5 -o cameras.png
    """
    click.echo(tmvapy.info(path, **arguments))


@main.command()
def macros() -> None:
    """Print the folder of the C++ headers and ROOT macros."""
    click.echo(tmvapy.macros())


@main.command()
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
