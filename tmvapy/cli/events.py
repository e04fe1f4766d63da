"""The commands that make events: from the simulation to the variables of an analysis."""

from pathlib import Path
from typing import Any

import click

import tmvapy
from tmvapy.cli import options
from tmvapy.cli.group import main
from tmvapy.core import defaults


def _tail_cuts(_: Any, __: Any, texts: tuple[str, ...]) -> dict[str, list[float]]:
    parts = (text.rpartition("=") for text in texts)
    return {kind or "*": options.numbers(levels, ",") for kind, _, levels in parts}


_image_cuts = options.together(
    click.option(
        "--tail-cuts",
        "tail_cuts_pe",
        metavar="[TYPE=]HIGH,LOW",
        multiple=True,
        callback=_tail_cuts,
        help="Cleaning levels in p.e.  [default: 10,5]",
    ),
    click.option(
        "--min-size",
        "min_size_pe",
        type=float,
        metavar="PE",
        help="Least size of an image.  [default: 80]",
    ),
    click.option(
        "--max-distance",
        "max_distance_deg",
        type=float,
        metavar="DEG",
        help="Of an image from the camera's centre.  [default: by the camera; 2.25 for H.E.S.S. I]",
    ),
    click.option(
        "--time-limit",
        "time_limit_ns",
        type=float,
        metavar="NS",
        help="Also clean by time: a pixel needs a neighbour that peaks within this.",
    ),
    click.option(
        "--time-neighbours", type=int, metavar="N", help="How many such neighbours.  [default: 1]"
    ),
)
_image_options = options.together(
    options.images,
    _image_cuts,
    click.option(
        "--stored-parameters",
        is_flag=True,
        help="Take a ctapipe file's image parameters, although it has images.",
    ),
    options.any_layout,
    options.jobs,
    options.scheduler,
    options.overwrite,
)


@main.command()
@click.option("-o", "--output", required=True, metavar="IMAGES.root", help="Where to write.")
@click.option(
    "--particle",
    type=click.Choice(defaults.PARTICLES),
    default=defaults.PARTICLE,
)
@click.option("-n", "--events", type=int, default=defaults.EVENTS, help="Triggered events.")
@click.option("--array", type=click.Choice(defaults.ARRAYS), default=defaults.ARRAY)
@click.option(
    "--zenith",
    "zenith_deg",
    default=str(defaults.ZENITH_DEG),
    metavar="DEG[:DEG]",
    callback=options.as_range,
    help="Of the pointing: a value or a range.",
)
@click.option(
    "--azimuth",
    "azimuth_deg",
    type=float,
    default=defaults.AZIMUTH_DEG,
    metavar="DEG",
)
@click.option(
    "--energy",
    "energy_tev",
    metavar="TEV:TEV",
    callback=options.as_range,
    help="[default: from below the threshold to 100]",
)
@click.option(
    "--index", "spectral_index", type=float, help="[default: -2 for gammas, -2.7 for protons]"
)
@click.option(
    "--radius",
    "radius_m",
    type=float,
    metavar="M",
    help="Of the disc of cores.  [default: by array and zenith]",
)
@click.option(
    "--view-cone",
    "view_cone_deg",
    type=float,
    metavar="DEG",
    help="Half angle for diffuse showers.  [default: 0 for gammas, beyond the camera for protons]",
)
@click.option(
    "--offset",
    "offset_deg",
    type=float,
    metavar="DEG",
    help="Of the source from the pointing.  [default: 0.5 for gammas, 0 for protons]",
)
@click.option("--seed", type=int, default=defaults.SEED, help="Also the run number.")
@click.option(
    "--mscw",
    type=click.Choice(defaults.FLAVOURS),
    help="Write an mscw file of this flavour. Needs --tables.",
)
@click.option("--tables", metavar="TABLES.npz", help="The lookup tables behind the mscw file.")
@options.any_layout
@options.jobs
@options.overwrite
def simulate(output: str, events: int, **arguments: Any) -> None:
    """Simulate camera images, for learning and testing. It does not replace CORSIKA.

    \b
    Example:
      tmvapy simulate --particle proton -n 5000 --zenith 10:40 -o off.images.root
    """
    thrown = tmvapy.simulate(output, events=events, **arguments)["thrown"]
    click.echo(f"{output}: {events:,} triggered events of {thrown:,} thrown")


@main.command("simulate-run")
@click.option("-o", "--output", required=True, metavar="FILE.root", help="Where to write.")
@click.option("--minutes", type=float, default=defaults.RUN_MINUTES, help="Up to 30.")
@click.option("--flux", type=float, default=defaults.RUN_FLUX, help="In Crab units.")
@click.option("--protons", type=int, default=defaults.RUN_PROTONS, help="That trigger.")
@click.option("--run", type=int, default=defaults.SEED, help="Its number.")
@options.jobs
@options.overwrite
def simulate_run(output: str, **arguments: Any) -> None:
    """Simulate an observed run on a point source, with times and without truth.

    \b
    Example:
      tmvapy simulate-run --minutes 10 --flux 2 -o run1.images.root
    """
    source = tmvapy.simulate_run(output, **arguments)
    click.echo(
        f"{output}: {source['gammas']:,} gammas from RA,Dec "
        f"{source['ra_deg']:.3f},{source['dec_deg']:.3f}, and {arguments['protons']:,} protons"
    )


@main.command()
@click.option(
    "-s", "--signal", metavar="FILE...", multiple=True, required=True, help="Simulated gammas."
)
@click.option(
    "-b", "--background", metavar="FILE...", multiple=True, help="Off events, for MRSWO and MRSLO."
)
@click.option("-o", "--output", required=True, metavar="TABLES.npz", help="Where to write.")
@click.option(
    "--fraction",
    type=float,
    default=defaults.FRACTION,
    help="The share of showers to use. Training leaves those out.",
)
@_image_options
def tables(output: str, **arguments: Any) -> None:
    """Fill lookup tables of width, length and energy.

    \b
    Example:
      tmvapy tables -s 'gamma/*.simtel.zst' -b off.txt --fraction 0.3 -o tables.npz
    """
    from tmvapy.reports.info import outline

    click.echo(f"{outline(tmvapy.tables(output=output, **arguments).summary())}\nWrote {output}")


@main.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@click.option("-o", "--output", required=True, metavar="EVENTS.root", help="Where to write.")
@click.option(
    "--tables",
    metavar="TABLES.npz",
    help="Adds the energy and the scaled variables, and sets the image cuts.",
)
@click.option(
    "--like",
    metavar="CHAIN",
    help="Store the image parameters that a chain reads: a preset, a TOML file or a trained chain.",
)
@click.option("--frame", is_flag=True, help="Also store the columns of the preset stereo, for C++.")
@click.option(
    "--model-fit", is_flag=True, help="Fit the 3D-Model, for the presets paris and combined."
)
@click.option(
    "--atmosphere",
    metavar="FILE",
    help="A table of altitude_m and depth_g_cm2.  [default: US standard]",
)
@options.throughput
@_image_options
def convert(inputs: tuple[str, ...], output: str, **arguments: Any) -> None:
    """Turn images or image parameters into events to train on or to score.

    An INPUT comes from tmvapy simulate, sim_telarray, ctapipe, lstchain or Eventdisplay. With
    --mapping, it is any table with one row per image, or of ready-made Paris-MVA parameters.

    With --like, a chain trains and applies from the output as from the images, and reads no pixel
    again. A trained chain also brings its tables, so that C++ can run it on the output.

    \b
    Examples:
      tmvapy convert 'gamma/*.simtel.zst' --tables tables.npz -o gamma.root
      tmvapy convert 'gamma/*.h5' --like full -o gamma.parameters.root
    """
    from tmvapy.reconstruction.losses import describe_losses

    counts = tmvapy.convert(inputs, output, **arguments)
    totals = [
        f"{counts[what]:,} {what.replace('_', ' ')}"
        for what in ("events", "with_image", "reconstructed", "with_energy", "fitted")
        if what in counts
    ]
    left_out = [
        f"  left out: {number:,} {what.removeprefix('left_out_')} events"
        for what, number in counts.items()
        if what.startswith("left_out_") and number
    ]
    click.echo("\n".join([f"{output}: {', '.join(totals)}", *describe_losses(counts), *left_out]))


@main.command()
@click.argument("images")
@click.option("-o", "--output", required=True, metavar="FILE.png", help="Also .pdf or .svg.")
@click.option("--event", type=int, help="Its number.  [default: the first with a direction]")
@_image_cuts
@options.throughput
@options.overwrite
def display(images: str, output: str, **arguments: Any) -> None:
    """Draw an event's camera images above the fitted 3D-Model.

    \b
    Example:
      tmvapy display gamma.simtel.zst --event 4100 -o event.png
    """
    tmvapy.display(images, output, **arguments)
    click.echo(f"Wrote {output}")


@main.command()
@click.argument("folder", default=defaults.DEMO_FOLDER)
@options.engine()
@options.jobs
def demo(folder: str, **arguments: Any) -> None:
    """Go from simulated camera images to a source's spectrum, in FOLDER (default: demo)."""
    tmvapy.demo(folder, progress=True, **arguments)
    results = ("report.html", "dl3/source.html", "spectrum.png")
    written = [str(Path(folder, name)) for name in results if Path(folder, name).exists()]
    click.echo(f"\nOpen {', '.join(written)}")
