"""``tmvapy.convert``."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy import provenance
from tmvapy.analysis.loading import read_toml
from tmvapy.converting.columns import event_table
from tmvapy.converting.inputs import measure_each, open_inputs, protect
from tmvapy.converting.mapping import read_as, read_mapping
from tmvapy.converting.measuring import ImageCuts, TailCuts
from tmvapy.converting.mscw import flat_events, open_mscw
from tmvapy.converting.paris_tables import ParisMapping, ready_made
from tmvapy.converting.table_file import read_tables
from tmvapy.errors import ConfigError, InputError, OutputError, warn
from tmvapy.events.columns import Column
from tmvapy.events.formula import Formula
from tmvapy.events.mscw import Mscw
from tmvapy.events.opening import open_sources
from tmvapy.events.root_files import TELESCOPES_KEY
from tmvapy.events.source import Source, blaming
from tmvapy.events.writing import check_output, write_tree
from tmvapy.files import PathLike, digest
from tmvapy.showers.atmosphere import Atmosphere, us_standard


def convert(
    inputs: Any,
    output: PathLike,
    *,
    tables: PathLike | None = None,
    mapping: PathLike | None = None,
    model_fit: bool = False,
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
        A TOML file that names the columns and units of a table with one row per image, or
        of ready-made Paris-MVA parameters.
    model_fit
        Fit the 3D-Model to the pixels, which with ``tables`` gives all inputs of Paris-MVA.
    atmosphere
        A table with the columns ``altitude_m`` and ``depth_g_cm2``, for Xmax. The default is the
        US standard atmosphere.
    tail_cuts_pe
        The picture and boundary level, or a dictionary of them by telescope type.
    """
    path = Path(output)
    if path.suffix != ".root":
        raise OutputError(f"{path}: the output must end in .root")
    for_images = (
        tables,
        model_fit or None,
        atmosphere,
        tail_cuts_pe or None,
        min_size_pe,
        max_distance_deg,
    )
    mscw = None if mapping else open_mscw(inputs)
    if mscw or (mapping and "paris" in read_toml(Path(mapping))):
        if any(option is not None for option in for_images):
            what = "mscw files" if mscw else "Paris-MVA's parameters"
            raise ConfigError(
                f"{what} are reconstructed already, so tables, image cuts and the fit do not apply"
            )
        return _copy(inputs, mscw, mapping, path, overwrite)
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
    protect(path, [file.path for file in files])
    check_output(path, "convert", overwrite)

    counts: Counter[str] = Counter(events=0, reconstructed=0)
    record = provenance.record(
        "convert",
        inputs=[str(file.path) for file in files],
        image_cuts=asdict(cuts),
        model_fit=model_fit,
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
            if model_fit:
                counts.update(fitted=int(chunk["model_converged"].sum()))
            yield chunk

    chunks = measure_each(
        files,
        cuts,
        jobs,
        lambda measured: event_table(measured, lookups, air, cuts if model_fit else None),
    )
    write_tree(path, "events", _not_empty(counted(chunks)), record)
    if lookups and counts["with_energy"] < 0.8 * counts["reconstructed"]:
        warn(
            f"only {counts['with_energy']:,} of {counts['reconstructed']:,} reconstructed events lie within "
            f"the tables. Check their zenith angles and statistics with: tmvapy info {tables}"
        )
    return dict(counts)


def _copy(
    inputs: Any, mscw: list[Mscw] | None, mapping: PathLike | None, path: Path, overwrite: bool
) -> dict[str, int]:
    """Events that need no reconstruction: those of ``mscw``, or else what ``mapping`` describes."""
    counts, strings, described = Counter(events=0), {}, None
    if mscw:
        sources: Sequence[Source] = mscw
        chunks, telescopes = flat_events(mscw)
        strings[TELESCOPES_KEY] = {"telescopes": telescopes}
    else:
        assert mapping
        described = read_as(ParisMapping, Path(mapping))
        sources, chunks = ready_made(inputs, described)
    protect(path, [file for source in sources for file in source.files()])
    check_output(path, "convert", overwrite)

    def counted() -> Iterator[dict[str, Column]]:
        for chunk in chunks:
            if size := len(chunk["MSCW" if mscw else "MRSW"]):
                counts.update(events=size)
                yield chunk

    names = [source.name for source in sources]
    record = provenance.record(
        "convert", inputs=names, mapping=described and described.model_dump(), counts=counts
    )
    write_tree(path, "events", _not_empty(counted()), record, strings)
    return dict(counts)


def _not_empty(chunks: Iterator[dict[str, Column]]) -> Iterator[dict[str, Column]]:
    first = next(chunks, None)
    if first is None:
        raise InputError("the inputs hold no event")
    yield first
    yield from chunks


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
        if altitude.max() < 15_000:
            raise InputError(
                f"altitude_m ends at {altitude.max():g}, below the showers. Give it in metres."
            )
        if not 400 < depth.max() < 1500:
            raise InputError(f"depth_g_cm2 reaches {depth.max():g}, and sea level has about 1030")
        try:
            return Atmosphere(altitude[depth != 0], depth[depth != 0])
        except ValueError as error:
            raise InputError(str(error)) from error
