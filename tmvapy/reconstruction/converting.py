"""The parts of ``convert``: a batch's rows and counts, events that are only copied, and the atmosphere."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core import provenance
from tmvapy.core.errors import InputError
from tmvapy.core.files import PathLike
from tmvapy.core.lineage import Origin, Setup, require_alike
from tmvapy.core.outputs import guard_output
from tmvapy.core.settings import read_as
from tmvapy.io.columns import Column
from tmvapy.io.eventdisplay.flat_events import columns_of_stereo, flat_events
from tmvapy.io.eventdisplay.mscw import Mscw
from tmvapy.io.eventdisplay.setups import FLAT_FORMAT
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.inputs import open_sources
from tmvapy.io.paris_parameters import ParisMapping, ready_made
from tmvapy.io.root.files import TELESCOPES_KEY
from tmvapy.io.root.writing import write_tree, written_by
from tmvapy.io.source import Source, blaming
from tmvapy.reconstruction.columns import profile_columns
from tmvapy.reconstruction.lookups import event_table
from tmvapy.reconstruction.measuring import ImageCuts, MeasuredImages
from tmvapy.reconstruction.own_parameters import OwnParameters, with_own_columns
from tmvapy.reconstruction.sky_columns import sky_columns
from tmvapy.reconstruction.table_file import Tables
from tmvapy.showers.atmosphere import Atmosphere, us_standard


def rows_of_batch(
    measured: MeasuredImages,
    tables: Tables | None,
    atmosphere: Atmosphere,
    fit_after: ImageCuts | None,
    profiles: bool,
    frame: bool,
    cuts: ImageCuts,
    functions: OwnParameters,
) -> tuple[dict[str, Column], dict[str, int]]:
    """A batch's columns, and its counts."""
    chunk = event_table(measured, tables, atmosphere, fit_after)
    chunk |= sky_columns(chunk, measured.batch.layout.site)
    if profiles:
        chunk |= profile_columns(measured)
    if frame:
        chunk |= columns_of_stereo(chunk)
    if functions:
        chunk = with_own_columns(chunk, measured, cuts, functions)
    return chunk, _count(chunk) | measured.losses


def guard_events_file(path: Path, inputs: list[Path], overwrite: bool) -> None:
    guard_output(path, "convert", overwrite=overwrite, is_ours=written_by("convert"), inputs=inputs)


def _count(chunk: dict[str, Any]) -> dict[str, int]:
    counts = {
        "events": len(chunk["x_deg"]),
        "reconstructed": int(np.isfinite(chunk["x_deg"]).sum()),
    }
    if "energy_tev" in chunk:
        counts["with_energy"] = int(np.isfinite(chunk["energy_tev"]).sum())
    if "model_converged" in chunk:
        counts["fitted"] = int(chunk["model_converged"].sum())
    return counts


def require_events(counts: Counter[str]) -> None:
    if not counts["events"]:
        raise InputError("the inputs hold no event of a shower")


def copy_events(
    inputs: Any,
    mscw: list[Mscw] | None,
    mapping: PathLike | None,
    path: Path,
    any_layout: bool,
    overwrite: bool,
) -> dict[str, int]:
    """Events that need no reconstruction: those of ``mscw``, or else what ``mapping`` describes."""
    counts, strings, described = Counter(events=0), {}, None
    if mscw:
        sources: Sequence[Source] = mscw
        events = flat_events(mscw)
        strings[TELESCOPES_KEY] = {"telescopes": mscw[0].telescopes()}
    else:
        assert mapping
        described = read_as(ParisMapping, Path(mapping))
        sources, events = ready_made(inputs, described)
    guard_events_file(path, [file for source in sources for file in source.files()], overwrite)
    names = [source.name for source in sources]
    lineages = [source.lineage() or [Origin(Setup(), 0)] for source in sources]
    if mscw:
        of_today = {"flat_format": FLAT_FORMAT}
        lineages = [
            [replace(run, setup=run.setup.model_copy(update=of_today)) for run in runs]
            for runs in lineages
        ]
    if not any_layout:
        setups = ([run.setup for run in runs] for runs in lineages)
        require_alike(dict(zip(names, setups, strict=True)))
    origins: list[Origin] = []

    def chunks() -> Iterator[dict[str, Column]]:
        for runs, own_chunks in zip(lineages, events, strict=True):
            before = counts["events"]
            for chunk in own_chunks:
                if size := len(next(iter(chunk.values()))):
                    counts.update(events=size)
                    yield chunk
            if any(run.events or run.thrown for run in runs):
                origins.extend(runs)
            else:  # a file of another program does not tell its runs, and counts as one
                origins.append(replace(runs[0], events=counts["events"] - before))
                origins.extend(runs[1:])
        require_events(counts)

    record = provenance.record(
        "convert", inputs=names, mapping=described and described.model_dump(), counts=counts
    )
    write_tree(path, "events", chunks(), record, strings, lineage=lambda: origins)
    return dict(counts)


def read_atmosphere(path: PathLike | None) -> Atmosphere:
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
