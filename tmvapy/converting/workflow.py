"""``tmvapy.convert`` and ``tmvapy.tables``."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy import provenance
from tmvapy.converting.columns import event_table
from tmvapy.converting.inputs import ImageInput, open_inputs
from tmvapy.converting.mapping import read_mapping
from tmvapy.converting.measuring import ImageCuts, Measured, TailCuts, measure
from tmvapy.converting.mscw import flat_events, open_mscw
from tmvapy.converting.table_file import Tables, read_tables, write_tables
from tmvapy.errors import ConfigError, InputError, OutputError, check_all, warn
from tmvapy.events.columns import Array, Column
from tmvapy.events.formula import Formula
from tmvapy.events.mscw import Mscw
from tmvapy.events.opening import open_sources
from tmvapy.events.root_files import TELESCOPES_KEY
from tmvapy.events.source import blaming
from tmvapy.events.writing import check_output, write_tree
from tmvapy.executors import count_jobs, map_in_threads
from tmvapy.files import PathLike, digest
from tmvapy.showers.atmosphere import Atmosphere, us_standard
from tmvapy.showers.batch import PARTICLES, Batch
from tmvapy.showers.images import Pixels
from tmvapy.showers.lookup import MIN_ENTRIES, Lookup


def convert(
    inputs: Any,
    output: PathLike,
    *,
    tables: PathLike | None = None,
    mapping: PathLike | None = None,
    atmosphere: PathLike | Atmosphere | None = None,
    tail_cuts_pe: TailCuts | None = None,
    min_size_pe: float | None = None,
    max_distance_deg: float | None = None,
    jobs: int | None = None,
    overwrite: bool = False,
) -> dict[str, int]:
    """Writes one row of shower parameters per event of ``inputs``, and returns the counts.

    Parameters
    ----------
    inputs
        Files of ``simulate``, sim_telarray, ctapipe or Eventdisplay, or with ``mapping`` tables of images.
    tables
        Lookup tables, which add the energy and the scaled variables, and bring their image cuts.
    mapping
        A TOML file that names the columns and units of a table with one row per image.
    atmosphere
        A table with the columns ``altitude_m`` and ``depth_g_cm2``, for Xmax. The default is the
        US standard atmosphere.
    tail_cuts_pe
        The picture and boundary level, or a dictionary of them by telescope type.
    """
    path = Path(output)
    if path.suffix != ".root":
        raise OutputError(f"{path}: the output must end in .root")
    if mapping is None and (mscw := open_mscw(inputs)):
        if any(
            option is not None
            for option in (tables, atmosphere, tail_cuts_pe or None, min_size_pe, max_distance_deg)
        ):
            raise ConfigError(
                "mscw files are reconstructed already, so tables and image cuts do not apply"
            )
        return _convert_mscw(mscw, path, overwrite)
    lookups = read_tables(Path(tables)) if tables else None
    cuts = (lookups.cuts if lookups else ImageCuts()).changed(
        tail_cuts_pe, min_size_pe, max_distance_deg
    )
    if lookups and cuts != lookups.cuts:
        raise ConfigError(
            f"{tables}: holds only for the image cuts it was filled with: {asdict(lookups.cuts)}"
        )
    air = atmosphere if isinstance(atmosphere, Atmosphere) else _read_atmosphere(atmosphere)
    columns = read_mapping(Path(mapping)) if mapping else None
    files = open_inputs(inputs, columns)
    _protect(path, [file.path for file in files])
    check_output(path, "convert", overwrite)

    counts: Counter[str] = Counter(events=0, reconstructed=0)
    record = provenance.record(
        "convert",
        inputs=[str(file.path) for file in files],
        image_cuts=asdict(cuts),
        tables=tables and {"name": str(tables), "sha256": digest(Path(tables))},
        mapping=columns and columns.model_dump(exclude_none=True),
        atmosphere="given as arrays" if atmosphere is air else str(atmosphere or "US standard"),
        simulations=[run for file in files for run in file.simulations],
        counts=counts,
    )

    def counted(chunks: Iterator[dict[str, Any]]) -> Iterator[dict[str, Column]]:
        for chunk in chunks:
            counts.update(
                events=len(chunk["x_deg"]), reconstructed=int(np.isfinite(chunk["x_deg"]).sum())
            )
            if lookups:
                counts.update(with_energy=int(np.isfinite(chunk["energy_tev"]).sum()))
            yield chunk
        if not counts["events"]:
            raise InputError("the inputs hold no event")

    chunks = _each(files, cuts, jobs, lambda measured: event_table(measured, lookups, air))
    write_tree(path, "events", counted(chunks), record)
    if lookups and counts["with_energy"] < 0.8 * counts["reconstructed"]:
        warn(
            f"only {counts['with_energy']:,} of {counts['reconstructed']:,} reconstructed events lie within "
            f"the tables. Check their zenith angles and statistics with: tmvapy info {tables}"
        )
    return dict(counts)


def _convert_mscw(sources: list[Mscw], path: Path, overwrite: bool) -> dict[str, int]:
    _protect(path, [file for source in sources for file in source.files()])
    check_output(path, "convert", overwrite)
    chunks, telescopes = flat_events(sources)
    counts = Counter(events=0)

    def counted() -> Iterator[dict[str, Column]]:
        for chunk in chunks:
            counts.update(events=len(chunk["MSCW"]))
            yield chunk
        if not counts["events"]:
            raise InputError("the inputs hold no event")

    record = provenance.record("convert", inputs=[source.name for source in sources], counts=counts)
    write_tree(path, "events", counted(), record, {TELESCOPES_KEY: {"telescopes": telescopes}})
    return dict(counts)


def tables(
    signal: Any,
    background: Any,
    output: PathLike,
    *,
    fraction: float = 1,
    mapping: PathLike | None = None,
    tail_cuts_pe: TailCuts | None = None,
    min_size_pe: float | None = None,
    max_distance_deg: float | None = None,
    jobs: int | None = None,
    overwrite: bool = False,
) -> Tables:
    """Fills lookup tables from simulated gammas and, unless ``background`` is empty, Off events.

    The file remembers which showers filled it. ``convert`` marks them, and ``train`` leaves them
    out. So to train on the same files, fill the tables from a ``fraction`` of their showers.
    The other parameters are those of ``convert``.
    """
    if not 0 < fraction <= 1:
        raise ConfigError(f"the fraction must be above 0 and at most 1, not {fraction}")
    cuts = ImageCuts().changed(tail_cuts_pe, min_size_pe, max_distance_deg)
    columns = read_mapping(Path(mapping)) if mapping else None
    given = {"gamma": signal} | ({"off": background} if background else {})
    files = dict(
        zip(
            given, check_all(lambda found: open_inputs(found, columns), given.values()), strict=True
        )
    )
    path = Path(output)
    if path.suffix != ".npz":
        raise OutputError(f"{path}: the output must end in .npz")
    _protect(path, [file.path for found in files.values() for file in found])
    if path.exists() and not overwrite:
        try:
            read_tables(path)
        except InputError as error:
            raise OutputError(
                f"{path}: exists, and holds no tables. Choose another name, or pass --overwrite."
            ) from error

    lookups, keys, from_pixels = {}, [], set()
    for kind, found in files.items():
        by_type: defaultdict[str, list[Array]] = defaultdict(list)
        extract = partial(_entries, kind=kind, fraction=fraction)
        for entries, used, has_pixels in _each(found, cuts, jobs, extract):
            keys.append(used)
            from_pixels.add(has_pixels)
            for name, rows in entries.items():
                by_type[name].append(rows)
        lookups[kind] = _fill(kind, by_type)
    if len(from_pixels) > 1:
        raise InputError(
            "some inputs hold images and others only parameters, which are cleaned otherwise"
        )
    names = {kind: [str(file.path) for file in found] for kind, found in files.items()}
    record = provenance.record("tables", inputs=names, fraction=fraction)
    result = Tables(lookups, cuts, from_pixels.pop(), np.unique(np.concatenate(keys)), record)
    write_tables(path, result)
    return result


def _each[R](
    files: list[ImageInput], cuts: ImageCuts, jobs: int | None, use: Callable[[Measured], R]
) -> Iterator[R]:
    def work(item: tuple[ImageInput, Batch]) -> R:
        with blaming(str(item[0].path)):
            return use(measure(item[1], cuts))

    batches = ((file, batch) for file in files for batch in file.batches() if len(batch))
    return map_in_threads(work, batches, count_jobs(jobs))


def _entries(
    measured: Measured, kind: str, fraction: float
) -> tuple[dict[str, Array], Array, bool]:
    """By type, ``[size, impact, cos(zenith), *quantities]`` of the images; and their showers' keys."""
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
    rows = [
        images.size_pe,
        measured.stereo.impact_m,
        measured.cos_zenith,
        images.width_deg,
        images.length_deg,
    ]
    if kind == "gamma":
        rows.append(np.log(events["true_energy_tev"][measured.event] / images.size_pe))
    table = np.array(rows, np.float32)
    chosen = measured.shower_key < fraction * 2**53
    (usable,) = np.nonzero(np.isfinite(table).all(axis=0) & chosen[measured.event])
    by_type = measured.batch.layout.rows_by_type(measured.telescope[usable])
    entries = {name: table[:, usable[found]] for name, found in by_type.items()}
    return entries, measured.shower_key[chosen], isinstance(measured.batch.content, Pixels)


def _fill(kind: str, by_type: dict[str, list[Array]]) -> dict[str, Lookup]:
    lookups = {}
    for name in sorted(by_type):
        size, impact, cos_zenith, *values = np.concatenate(by_type.pop(name), axis=1, dtype=float)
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


def _protect(output: Path, inputs: list[Path]) -> None:
    if output.exists() and any(map(output.samefile, inputs)):
        raise OutputError(f"{output}: the output would replace an input")


def _read_atmosphere(path: PathLike | None) -> Atmosphere:
    if path is None:
        return us_standard()
    names = ("altitude_m", "depth_g_cm2")
    source = open_sources(path, columns=names)[0]
    with blaming(source.name):
        rows = np.hstack(
            [[Formula(name)(chunk) for name in names] for chunk in source.chunks(names)]
        )
        altitude, depth = rows[:, np.argsort(rows[0])]
        try:
            return Atmosphere(altitude[depth != 0], depth[depth != 0])
        except ValueError as error:
            raise InputError(str(error)) from error
