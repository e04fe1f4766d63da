"""``tmvapy.tables``."""

from functools import partial
from pathlib import Path
from typing import Any

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import Measure
from tmvapy.core.cluster import connect
from tmvapy.core.errors import ConfigError, InputError, OutputError, check_all
from tmvapy.core.files import PathLike
from tmvapy.core.outputs import guard_output
from tmvapy.io.images.files import open_inputs
from tmvapy.io.images.mapping import read_mapping
from tmvapy.io.images.subarray import Telescopes
from tmvapy.reconstruction.columns import shower_columns
from tmvapy.reconstruction.lookups import Entries, entries_of, tables_from
from tmvapy.reconstruction.measuring import ImageCuts, MeasuredImages, TailCuts
from tmvapy.reconstruction.origins import ImagePass
from tmvapy.reconstruction.table_file import Tables, read_tables, write_tables
from tmvapy.showers.atmosphere import us_standard


def tables(
    signal: Any,
    background: Any,
    output: PathLike,
    *,
    fraction: float = defaults.FRACTION,
    mapping: PathLike | None = None,
    telescopes: Telescopes | None = None,
    tail_cuts_pe: TailCuts | None = None,
    min_size_pe: Measure | None = None,
    max_distance_deg: Measure | None = None,
    time_limit_ns: Measure | None = None,
    time_neighbours: int | None = None,
    stored_parameters: bool = False,
    any_layout: bool = False,
    jobs: int | None = None,
    scheduler: Any = None,
    overwrite: bool = False,
) -> Tables:
    """Fills lookup tables from simulated gammas and, unless ``background`` is empty, Off events.

    The file remembers which showers filled it. ``convert`` marks them, and ``train`` leaves them
    out. So to train on the same files, fill the tables from a ``fraction`` of their showers.
    The other parameters are those of ``convert``.

    Returns
    -------
    Tables
        What was written to ``output``. Its ``summary()`` tells the images and zenith angles.

    Examples
    --------
    >>> import tmvapy
    >>> run = tmvapy.simulate("lookup.images.root", events=2000)
    >>> filled = tmvapy.tables("lookup.images.root", None, "lookup.npz")
    >>> list(filled.summary()["gamma"])
    ['HESS-like']
    """
    if not 0 < fraction <= 1:
        raise ConfigError(f"the fraction must be above 0 and at most 1, not {fraction}")
    cuts = ImageCuts().changed(
        tail_cuts_pe,
        min_size_pe,
        max_distance_deg,
        time_limit_ns,
        time_neighbours,
        stored_parameters,
    )
    cuts.refuse_unused(tail_cuts_pe, is_mapped=bool(mapping))
    columns = read_mapping(Path(mapping)) if mapping else None
    samples = {"gamma": signal, "off": background} if background else {"gamma": signal}
    opened = check_all(
        lambda sample: open_inputs(sample, columns, None, telescopes), samples.values()
    )
    files = dict(zip(samples, opened, strict=True))
    path = Path(output)
    if path.suffix != ".npz":
        raise OutputError(f"{path}: the output must end in .npz")
    inputs = [file.path for found in files.values() for file in found]
    guard_output(path, "tables", overwrite=overwrite, is_ours=_holds_tables, inputs=inputs)

    reconstruction = ImagePass(cuts, any_layout=any_layout, needs_times=time_limit_ns is not None)
    entries = {}
    with connect(scheduler) as cluster:
        for kind, found in files.items():
            of_fraction = partial(_entries_of_fraction, kind=kind, fraction=fraction)
            batches = reconstruction.measure_each(found, jobs, of_fraction, cluster)
            entries[kind] = [own for _, own in batches]
    names = {kind: [str(file.path) for file in found] for kind, found in files.items()}
    record = provenance.record(
        "tables", inputs=names, fraction=fraction, **files["gamma"][0].choices()
    )
    result = tables_from(entries, cuts, tuple(reconstruction.setups), record)
    write_tables(path, result)
    return result


def _holds_tables(path: Path) -> bool:
    try:
        read_tables(path)
    except InputError:
        return False
    return True


def _entries_of_fraction(measured: MeasuredImages, kind: str, fraction: float) -> Entries:
    types = sorted({telescope.type for telescope in measured.batch.layout.telescopes})
    columns = shower_columns(measured, us_standard())
    return entries_of(columns, types, kind, measured.shower_key < fraction * 2**53)
