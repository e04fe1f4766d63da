"""What lookup tables take from converted events, and what they give to them.

All of it works on the stored columns, so that images and stored parameters give the same numbers.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, warn
from tmvapy.core.lineage import Setup
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.shower_keys import key_of_events
from tmvapy.io.source import FILLED_TABLES
from tmvapy.reconstruction.columns import shower_columns
from tmvapy.reconstruction.measuring import ImageCuts, MeasuredImages
from tmvapy.reconstruction.table_file import Tables
from tmvapy.showers.atmosphere import Atmosphere, us_standard
from tmvapy.showers.batch import PARTICLES
from tmvapy.showers.instrument import type_code
from tmvapy.showers.lookup import MIN_ENTRIES, Lookup, combine_energies, mean_reduced_scaled
from tmvapy.showers.oak import Oak, correct_bias, fit_bias
from tmvapy.showers.stereo import weighted_mean

#: All that ``table_columns`` can give.
TABLE_COLUMNS = (
    *("energy_tev", "dE_E", "MRSW", "MRSL", "MRSWO", "MRSLO", "image_energy_tev", FILLED_TABLES),
    *("Delta_Q", "R_E", "oak_energy_tev", "image_oak_energy_tev"),
)
#: Oak's bias is fitted on about this many of the batches.
_BATCHES_FOR_BIAS = 30


@dataclass(frozen=True)
class TableImages:
    """The images of some events, with what the tables are binned in."""

    events: int
    event: Array
    type_code: Array
    size_pe: Array
    width_deg: Array
    length_deg: Array
    impact_m: Array
    #: That of the shower maximum, in the standard atmosphere.
    depth_g_cm2: Array
    #: That of the pointing.
    cos_zenith: Array

    @classmethod
    def of(cls, columns: Mapping[str, Any]) -> "TableImages":
        counts = columns["image_telescope"].counts
        event = np.repeat(np.arange(len(counts)), counts)
        names = ("size_pe", "width_deg", "length_deg", "impact_m")
        height_m, alt_deg, pointing_alt_deg = (
            columns[name].astype(float) for name in ("height_max_m", "alt_deg", "pointing_alt_deg")
        )
        depth = us_standard().depth(height_m) / np.sin(np.radians(alt_deg))
        return cls(
            events=len(counts),
            event=event,
            type_code=columns["image_type"].values,
            depth_g_cm2=depth[event],
            cos_zenith=np.sin(np.radians(pointing_alt_deg))[event],
            **{name: columns[f"image_{name}"].values.astype(float) for name in names},
        )

    def rows_by_type(self, types: Iterable[str]) -> Iterator[tuple[str, Array]]:
        for name in types:
            if len(rows := np.flatnonzero(self.type_code == type_code(name))):
                yield name, rows

    def mean(self, values: Array) -> Array:
        """Per event, weighted by the images' sizes."""
        return weighted_mean(values, self.size_pe, self.event, self.events)


def table_columns(
    columns: Mapping[str, Any], tables: Tables, types: Iterable[str]
) -> dict[str, Column]:
    """What is looked up. For events with a fit of the 3D-Model, that includes Oak's columns.

    ``types`` are the names of the input's types of telescope, of which the columns hold only codes.
    """
    images, found = TableImages.of(columns), {}
    _require_types(images, tables, types)
    by_event = images.event, images.events
    for kind in tables.lookups:
        mean, spread = expected(images, tables, kind)
        suffix = "O" if kind == "off" else ""
        found[f"MRSW{suffix}"] = mean_reduced_scaled(
            images.width_deg, mean[0], spread[0], *by_event
        )
        found[f"MRSL{suffix}"] = mean_reduced_scaled(
            images.length_deg, mean[1], spread[1], *by_event
        )
        if kind == "gamma":
            found["image_energy_tev"] = energy = images.size_pe * np.exp(mean[2])
            found["energy_tev"], found["dE_E"] = combine_energies(energy, spread[2], *by_event)
    if "image_model_size_pe" in columns:
        on_model = replace(
            images,
            size_pe=columns["image_model_size_pe"].values.astype(float),
            impact_m=columns["image_model_impact_m"].values.astype(float),
            depth_g_cm2=columns["model_images_Xmax"].astype(float)[images.event],
        )
        found |= _oak_columns(images, on_model, tables)
    result: dict[str, Column] = {FILLED_TABLES: tables.were_filled_by(dict(columns))}
    for name, values in found.items():
        result[name] = values = values.astype(np.float32)
        if name.startswith("image_"):
            result[name] = Ragged(columns["image_telescope"].counts, values, "n_images")
    return result


def event_table(
    measured: MeasuredImages,
    tables: Tables | None,
    atmosphere: Atmosphere,
    fit_after: ImageCuts | None = None,
) -> dict[str, Column]:
    """The ``shower_columns`` of a batch, with what the tables add."""
    columns = shower_columns(measured, atmosphere, fit_after)
    types = {telescope.type for telescope in measured.batch.layout.telescopes}
    return columns | table_columns(columns, tables, types) if tables else columns


def _require_types(images: TableImages, tables: Tables, types: Iterable[str]) -> None:
    """Raises InputError for an image of a type that the tables lack."""
    names = {type_code(name): name for name in types}
    for kind, lookups in tables.lookups.items():
        if len(absent := np.setdiff1d(images.type_code, list(map(type_code, lookups)))):
            listed = ", ".join(names.get(code, f"number {code}") for code in map(int, absent))
            raise InputError(
                f"has telescopes of the type {listed}, which the {kind} tables lack. "
                f"They have {', '.join(lookups)}."
            )


def expected(images: TableImages, tables: Tables, kind: str) -> Array:
    """``[mean or spread, quantity, image]``, which is NaN for a type that the tables lack."""
    lookups = tables.lookups[kind]
    quantities = len(next(iter(lookups.values())).planes[0].mean)
    result = np.full((2, quantities, len(images.event)), np.nan)
    for name, rows in images.rows_by_type(lookups):
        place = images.size_pe, images.impact_m, images.cos_zenith
        result[:, :, rows] = lookups[name].look_up(*(values[rows] for values in place))
    return result


def _through_oak(images: TableImages, oaks: dict[str, Oak], values: Array, way: str) -> Array:
    result = np.full(len(values), np.nan)
    places = images.impact_m, images.depth_g_cm2, images.cos_zenith
    for name, rows in images.rows_by_type(oaks):
        result[rows] = getattr(oaks[name], way)(values[rows], *(place[rows] for place in places))
    return result


def _oak_columns(images: TableImages, on_model: TableImages, tables: Tables) -> dict[str, Array]:
    """Oak's energy, how well it predicts the charges, and its ratio to that of the model's images."""
    per_image, of_model = (
        _through_oak(own, tables.oaks, own.size_pe, "energy") for own in (images, on_model)
    )
    energy = images.mean(per_image)
    predicted = _through_oak(images, tables.oaks, energy[images.event], "charge")
    return {
        # Σ (q - q̂)² / Σ q is the charge-weighted mean of (q - q̂)² / q.
        "Delta_Q": images.mean(np.square(images.size_pe - predicted) / images.size_pe),
        "R_E": energy / on_model.mean(of_model),
        "oak_energy_tev": correct_bias(energy, tables.oak_bias),
        "image_oak_energy_tev": per_image,
    }


@dataclass(frozen=True)
class Entries:
    """What one batch adds to the tables."""

    #: By type, ``[size, impact, depth, cos(zenith), *quantities]`` of the images, and their events.
    images: dict[str, tuple[Array, Array]]
    true_energy_tev: Array
    shower_keys: Array


def entries_of(
    columns: Mapping[str, Any], types: Iterable[str], kind: str, chosen: Array
) -> Entries:
    """What the ``chosen`` events add to the tables of this kind, for these types of telescope."""
    particle, energy_tev = columns["true_particle"], columns["true_energy_tev"]
    if kind == "gamma" and ((particle > PARTICLES["gamma"]) | ~(energy_tev > 0)).any():
        raise InputError(
            "is given as signal, but its events are not simulated gammas with a true energy"
        )
    if kind == "off" and (particle == PARTICLES["gamma"]).any():
        raise InputError("is given as background, but holds simulated gammas")
    images = TableImages.of(columns)
    rows = [images.size_pe, images.impact_m, images.depth_g_cm2, images.cos_zenith]
    rows += [images.width_deg, images.length_deg]
    if kind == "gamma":
        rows.append(np.log(energy_tev[images.event] / images.size_pe))
    table = np.array(rows, np.float32)
    is_usable = np.isfinite(np.delete(table, 2, axis=0)).all(axis=0) & chosen[images.event]
    by_type = {}
    for name, own in images.rows_by_type(types):
        if len(own := own[is_usable[own]]):
            by_type[name] = table[:, own], images.event[own].astype(np.int32)
    return Entries(by_type, energy_tev, key_of_events(columns)[chosen])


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
