"""``tmvapy.tables``."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import Measure
from tmvapy.core.arrays import Array
from tmvapy.core.cluster import connect
from tmvapy.core.errors import ConfigError, InputError, OutputError, check_all, warn
from tmvapy.core.files import PathLike
from tmvapy.core.lineage import Setup
from tmvapy.core.outputs import guard_output
from tmvapy.io.images.files import open_inputs
from tmvapy.io.images.mapping import read_mapping
from tmvapy.reconstruction.measuring import ImageCuts, Measured, TailCuts
from tmvapy.reconstruction.origins import Reconstruction
from tmvapy.reconstruction.paris import oak_places
from tmvapy.reconstruction.table_file import Tables, read_tables, write_tables
from tmvapy.showers.batch import PARTICLES
from tmvapy.showers.lookup import MIN_ENTRIES, Lookup
from tmvapy.showers.oak import Oak, fit_bias
from tmvapy.showers.stereo import weighted_mean

#: Oak's bias is fitted on about this many of the batches.
_BATCHES_FOR_BIAS = 30


@dataclass(frozen=True)
class Entries:
    """What one batch adds to the tables."""

    #: By type, ``[size, impact, depth, cos(zenith), *quantities]`` of the images, and their events.
    images: dict[str, tuple[Array, Array]]
    true_energy_tev: Array
    shower_keys: Array


def tables(
    signal: Any,
    background: Any,
    output: PathLike,
    *,
    fraction: float = defaults.FRACTION,
    mapping: PathLike | None = None,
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
    opened = check_all(lambda sample: open_inputs(sample, columns), samples.values())
    files = dict(zip(samples, opened, strict=True))
    path = Path(output)
    if path.suffix != ".npz":
        raise OutputError(f"{path}: the output must end in .npz")
    inputs = [file.path for found in files.values() for file in found]
    guard_output(path, "tables", overwrite=overwrite, is_ours=_holds_tables, inputs=inputs)

    reconstruction = Reconstruction(
        cuts, any_layout=any_layout, needs_times=time_limit_ns is not None
    )
    entries = {}
    with connect(scheduler) as cluster:
        for kind, found in files.items():
            of_fraction = partial(_entries_of_fraction, kind=kind, fraction=fraction)
            entries[kind] = list(reconstruction.measure_each(found, jobs, of_fraction, cluster))
    names = {kind: [str(file.path) for file in found] for kind, found in files.items()}
    record = provenance.record("tables", inputs=names, fraction=fraction)
    result = tables_from(entries, cuts, tuple(reconstruction.setups), record)
    write_tables(path, result)
    return result


def _holds_tables(path: Path) -> bool:
    try:
        read_tables(path)
    except InputError:
        return False
    return True


def tables_from(
    entries: dict[str, list[Entries]],
    cuts: ImageCuts,
    setups: tuple[Setup, ...],
    record: dict[str, Any],
) -> Tables:
    """The tables that the entries of "gamma" and, if there are any, of "off" fill."""
    lookups = {kind: _fill(kind, parts) for kind, parts in entries.items()}
    oaks, bias = _fill_oaks(entries["gamma"])
    keys = np.concatenate([part.shower_keys for parts in entries.values() for part in parts])
    return Tables(lookups, oaks, bias, cuts, setups, np.unique(keys), record)


def _entries_of_fraction(measured: Measured, kind: str, fraction: float) -> Entries:
    return entries_of(measured, kind, measured.shower_key < fraction * 2**53)


def entries_of(measured: Measured, kind: str, chosen: Array) -> Entries:
    """What the ``chosen`` events of a batch add to the tables of this kind."""
    events, images = measured.batch.events, measured.images
    particle = events["true_particle"]
    if (
        kind == "gamma"
        and ((particle > PARTICLES["gamma"]) | ~(events["true_energy_tev"] > 0)).any()
    ):
        raise InputError(
            "is given as signal, but its events are not simulated gammas with a true energy"
        )
    if kind == "off" and (particle == PARTICLES["gamma"]).any():
        raise InputError("is given as background, but holds simulated gammas")
    rows = [images.size_pe, *oak_places(measured), images.width_deg, images.length_deg]
    if kind == "gamma":
        rows.append(np.log(events["true_energy_tev"][measured.event] / images.size_pe))
    table = np.array(rows, np.float32)
    (usable,) = np.nonzero(
        np.isfinite(np.delete(table, 2, axis=0)).all(axis=0) & chosen[measured.event]
    )
    by_type = measured.batch.layout.rows_by_type(measured.telescope[usable])
    event = measured.event[usable].astype(np.int32)
    entries = {name: (table[:, usable[found]], event[found]) for name, found in by_type.items()}
    return Entries(entries, events["true_energy_tev"], measured.shower_key[chosen])


def _by_type(parts: list[Entries]) -> Iterator[tuple[str, Array]]:
    for name in sorted({name for part in parts for name in part.images}):
        rows = [part.images[name][0] for part in parts if name in part.images]
        yield name, np.concatenate(rows, axis=1, dtype=float)


def _fill_oaks(parts: list[Entries]) -> tuple[dict[str, Oak], tuple[float, float]]:
    oaks = {}
    for name, table in _by_type(parts):
        size, impact, depth, cos_zenith, _, _, ln_energy_per_size = table[:, np.isfinite(table[2])]
        if len(size) >= MIN_ENTRIES:
            oaks[name] = Oak.fill(
                size, size * np.exp(ln_energy_per_size), impact, depth, cos_zenith
            )

    def energy(part: Entries) -> Array:
        found = [
            np.stack([oaks[name].energy(*table[:4].astype(float)), table[0], event])
            for name, (table, event) in part.images.items()
            if name in oaks
        ]
        per_image, size, event = np.hstack([np.empty((3, 0)), *found])
        return weighted_mean(per_image, size, event.astype(int), len(part.true_energy_tev))

    some = parts[:: max(1, len(parts) // _BATCHES_FOR_BIAS)]
    true = np.concatenate([part.true_energy_tev for part in some])
    return oaks, fit_bias(np.concatenate([energy(part) for part in some]), true)


def _fill(kind: str, parts: list[Entries]) -> dict[str, Lookup]:
    lookups = {}
    for name, (size, impact, _, cos_zenith, *values) in _by_type(parts):
        lookups[name] = Lookup.fill(size, impact, cos_zenith, np.array(values))
        if all(plane.entries.max() < MIN_ENTRIES for plane in lookups[name].planes):
            warn(
                f"{name} has only {len(size)} images for the {kind} tables, so its images will be skipped"
            )
    if not lookups:
        raise InputError(
            f"no {kind} event has two selected images and a core. "
            "Check the image cuts, and that the telescopes' positions are known."
        )
    return lookups
