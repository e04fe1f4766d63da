"""``tmvapy.convert``."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.chain.fitting import reads_profiles
from tmvapy.chain.likeness import like_training
from tmvapy.chain.measuring import asked_by
from tmvapy.chain.parameters import Parameters, require_own_parameters
from tmvapy.core import provenance
from tmvapy.core.arguments import Measure, in_unit
from tmvapy.core.cluster import connect
from tmvapy.core.errors import ConfigError, InputError, OutputError, warn
from tmvapy.core.files import PathLike, digest
from tmvapy.core.lineage import Setup
from tmvapy.core.settings import read_toml
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.eventdisplay.flat_events import open_mscw
from tmvapy.io.images.files import open_inputs
from tmvapy.io.images.mapping import read_mapping
from tmvapy.io.images.subarray import Telescopes
from tmvapy.io.images.throughput import Throughput
from tmvapy.io.root.writing import write_tree
from tmvapy.reconstruction.converting import (
    copy_events,
    guard_events_file,
    read_atmosphere,
    require_events,
    rows_of_batch,
)
from tmvapy.reconstruction.gathering import in_large_chunks
from tmvapy.reconstruction.losses import describe_losses, recount_for_one_telescope
from tmvapy.reconstruction.measuring import ImageCuts, TailCuts
from tmvapy.reconstruction.origins import ImagePass
from tmvapy.reconstruction.own_parameters import OwnParameters, checksums_of
from tmvapy.reconstruction.sky_columns import all_observed_or_none
from tmvapy.reconstruction.table_file import read_tables
from tmvapy.showers.atmosphere import Atmosphere


def convert(
    inputs: Any,
    output: PathLike,
    *,
    tables: PathLike | None = None,
    like: PathLike | None = None,
    image_parameters: OwnParameters | None = None,
    mapping: PathLike | None = None,
    telescopes: Telescopes | None = None,
    model_fit: bool = False,
    frame: bool = False,
    atmosphere: PathLike | Atmosphere | None = None,
    tail_cuts_pe: TailCuts | None = None,
    min_size_pe: Measure | None = None,
    max_distance_deg: Measure | None = None,
    time_limit_ns: Measure | None = None,
    time_neighbours: int | None = None,
    stored_parameters: bool = False,
    throughput: Throughput | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
    scheduler: Any = None,
    overwrite: bool = False,
) -> dict[str, int]:
    """Writes one row of shower parameters per event of ``inputs``.

    Parameters
    ----------
    inputs
        Files of ``simulate``, sim_telarray, ctapipe, lstchain or Eventdisplay, or with ``mapping``
        tables of images.
    tables
        Lookup tables, which add the energy and the scaled variables, and bring their image cuts.
    like
        A chain, as its preset, its TOML file or trained, whose image cuts and fits to take.
        The output then serves ``train``, ``apply`` and ``dl3`` in the place of the images. A
        trained chain also brings its tables, and C++ can run it on the output.
    image_parameters
        Your own functions of the pixels, by the names of their columns, which begin with
        ``image_``. Each takes a block of images, and returns one number per image.
        docs/own-parameters.md lists what a block holds.
    mapping
        A TOML file that names the columns and units of a table with one row per image, or
        of ready-made Paris-MVA parameters.
    telescopes
        The sub-array to read, as numbers, ranges and types: ``[1, 2, 4]`` or ``"5-9,LST"``. An
        event needs images of two of these telescopes, or of the only one.
    model_fit
        Fit the 3D-Model to the pixels, which with ``tables`` gives all inputs of Paris-MVA.
    frame
        Also store the columns that the preset stereo reads, for C++. It needs ``tables``.
    atmosphere
        A table with the columns ``altitude_m`` and ``depth_g_cm2``, for Xmax. The default is the
        US standard atmosphere.
    tail_cuts_pe
        The picture and boundary level, or a dictionary of them by telescope type.
    max_distance_deg
        Of an image from the camera's centre. By default it follows the camera's radius.
    time_limit_ns, time_neighbours
        After the tail cuts, keep a pixel only if this many of its neighbours (by default one)
        peak less than the limit before or after it.
    stored_parameters
        Take the image parameters of a ctapipe file, although it has images.
    throughput
        The optical efficiency relative to the simulation's, which divides the charges: one
        factor, or a dictionary of them by telescope number.
    any_layout
        Also take inputs whose array, cleaning or cuts differ from each other's or the tables'.
    scheduler
        The address of a Dask scheduler, or a ``distributed.Client``, to read each file there.

    Returns
    -------
    dict
        The number of ``events``, of those ``reconstructed``, ``with_energy`` and ``fitted``, and of
        ``images``. ``images_lost_to_STEP`` and ``events_lost_to_STEP`` tell what each cut removed,
        and ``left_out_KIND`` counts what is no shower and got no row. For a single telescope,
        ``with_image`` counts the events whose image passes the cuts.

    Examples
    --------
    >>> import tmvapy
    >>> run = tmvapy.simulate("few.images.root", events=20)
    >>> tmvapy.convert("few.images.root", "few.root", min_size_pe=60)["events"]
    20
    """
    tail_cuts_pe = in_unit("tail_cuts_pe", tail_cuts_pe)
    path = Path(output)
    if path.suffix != ".root":
        raise OutputError(f"{path}: the output must end in .root")
    set_by_chain = (
        tables,
        model_fit or None,
        atmosphere,
        tail_cuts_pe or None,
        min_size_pe,
        max_distance_deg,
        time_limit_ns,
        time_neighbours,
        stored_parameters or None,
    )
    for_images = (
        *set_by_chain,
        like,
        frame or None,
        throughput,
        telescopes,
        scheduler,
        image_parameters,
    )
    mscw = None if mapping else open_mscw(inputs)
    if mscw or (mapping and "paris" in read_toml(Path(mapping))):
        if any(option is not None for option in for_images):
            what = "mscw files" if mscw else "Paris-MVA's parameters"
            raise ConfigError(
                f"{what} are reconstructed already, so tables, image cuts and the fit do not apply, "
                "nor do --frame, your own image parameters, --telescopes, a throughput and a scheduler"
            )
        return copy_events(inputs, mscw, mapping, path, any_layout, overwrite)
    wanted = asked_by(like) if like else None
    if wanted:
        if any(option is not None for option in set_by_chain):
            raise ConfigError(f"{like}: brings its own tables, image cuts, atmosphere and fit")
        tables, model_fit = wanted.tables, wanted.model_fit
    if frame and not tables:
        raise ConfigError("the columns of stereo need an energy, so give lookup tables")
    lookups = read_tables(Path(tables)) if tables else None
    cuts = lookups.cuts if lookups else ImageCuts()
    cuts = (wanted.analysis.images.cuts if wanted else cuts).changed(
        tail_cuts_pe,
        min_size_pe,
        max_distance_deg,
        time_limit_ns,
        time_neighbours,
        stored_parameters,
    )
    cuts.refuse_unused(tail_cuts_pe, is_mapped=bool(mapping))
    air = atmosphere if isinstance(atmosphere, Atmosphere) else read_atmosphere(atmosphere)
    columns = read_mapping(Path(mapping)) if mapping else None
    files = open_inputs(inputs, columns, throughput, telescopes)
    guard_events_file(path, [file.path for file in files], overwrite)

    functions = image_parameters or {}
    checksums = checksums_of(functions, wanted.computed_columns if wanted else ())
    shared = Setup(atmosphere=air.fingerprint(), own_parameters=checksums or None)
    named_tables = None
    if tables and lookups:
        checksum = digest(Path(tables))
        named_tables = {"name": str(tables), "sha256": checksum}
        known_as = {"tables": (lookups.fingerprint(), checksum), "tables_name": Path(tables).name}
        shared = shared.model_copy(update=known_as)
    setups: Sequence[Setup] = lookups.setups if lookups else ()
    like_name = f"the events that filled {shared.tables_name}"
    if wanted:
        setups, like_name = wanted.setups, "the events that the chain was trained on"
        require_own_parameters(str(files[0].path), checksums, setups)
    reconstruction = ImagePass(
        cuts, shared, setups, like_name, any_layout, needs_times=time_limit_ns is not None
    )
    counts: Counter[str] = Counter()
    record = provenance.record(
        "convert",
        inputs=[str(file.path) for file in files],
        image_cuts=asdict(cuts),
        **files[0].choices(),
        model_fit=model_fit,
        tables=named_tables,
        mapping=columns and columns.model_dump(exclude_none=True),
        atmosphere="given as arrays" if atmosphere is air else str(atmosphere or "US standard"),
        counts=counts,
    )

    fit_after = cuts if model_fit else None
    profiles = wanted is not None and reads_profiles(wanted.analysis)
    rows = partial(
        rows_of_batch,
        tables=lookups,
        atmosphere=air,
        fit_after=fit_after,
        profiles=profiles,
        frame=frame,
        cuts=cuts,
        functions=functions,
    )
    unfilled = set(functions)

    def counted(chunk: dict[str, Column], own_counts: dict[str, int]) -> dict[str, Column]:
        counts.update(own_counts)
        unfilled.difference_update([name for name in unfilled if _has_a_value(chunk[name])])
        return chunk

    def chunks() -> Iterator[dict[str, Column]]:
        with connect(scheduler) as cluster:
            batches = reconstruction.measure_each(files, jobs, rows, cluster)
            parts: Iterator[Parameters] = (
                Parameters(str(file.path), None, counted(*of_batch)) for file, of_batch in batches
            )
            if wanted and wanted.trained and not any_layout:
                parts = like_training(
                    parts, wanted.trained.record, wanted.trained.zenith_reach_deg()
                )
            yield from (part.columns for part in parts)
        counts.update({f"left_out_{kind}": n for kind, n in reconstruction.left_out.items()})
        require_events(counts)
        if all(len(setup.telescopes or ()) == 1 for setup in reconstruction.setups):
            recount_for_one_telescope(counts)
            if not counts["with_image"]:
                raise InputError("\n".join(["no image passes the cuts:", *describe_losses(counts)]))
        elif not counts["reconstructed"]:
            problem = "no event could be reconstructed, which takes two images that pass the cuts:"
            raise InputError("\n".join([problem, *describe_losses(counts)]))
        if unfilled:
            raise InputError(
                f"the function of {min(unfilled)} gives no number for any image. A pixel that is "
                "not stored is NaN, as is an absent time, so use np.nansum and its like."
            )
        record["simulations"] = [run.thrown for run in reconstruction.origins if run.thrown]

    events = in_large_chunks(all_observed_or_none(chunks()))
    write_tree(path, "events", events, record, lineage=lambda: reconstruction.origins)
    if lookups and counts["with_energy"] < 0.8 * counts["reconstructed"]:
        warn(
            f"only {counts['with_energy']:,} of {counts['reconstructed']:,} reconstructed events lie within "
            f"the tables. Check their zenith angles and statistics with: tmvapy info {tables}"
        )
    return dict(counts)


def _has_a_value(column: Column) -> bool:
    return isinstance(column, Ragged) and bool(np.isfinite(column.values).any())
