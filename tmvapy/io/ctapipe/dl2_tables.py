"""Our columns as ctapipe's tables of reconstructed showers, for the array and for each telescope."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from astropy.table import Column as TableColumn
from astropy.table import Table
from ctapipe.containers import (
    ParticleClassificationContainer,
    ReconstructedEnergyContainer,
    ReconstructedGeometryContainer,
)

from tmvapy.core.arrays import Array
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.ctapipe.dl2_events import GEOMETRY
from tmvapy.showers.azimuth import wrap_azimuth
from tmvapy.showers.frames import alt_az, camera_axes, from_camera

#: Each table's name is also the prefix of its columns, so no two can share one.
TABLES = {
    ReconstructedGeometryContainer: GEOMETRY,
    ReconstructedEnergyContainer: "/dl2/event/subarray/energy/TmvapyEnergy",
    ParticleClassificationContainer: "/dl2/event/subarray/particle_type/TmvapyClassifier",
}
_EVENT_KEYS = ("obs_id", "event_id")


def dl2_tables(
    triggers: Array, is_shower: Array, events: Mapping[str, Column], telescope_ids: Array
) -> dict[str, Table]:
    """The tables by their paths, with a row per trigger. ``events`` are those of the showers.

    A table is left out if the events have no column for its estimate.
    """

    def column(name: str) -> Array:
        values = np.full(len(triggers), np.nan)
        values[is_shower] = np.asarray(events.get(name, np.nan))
        return values

    images = events["image_telescope"]
    assert isinstance(images, Ragged)
    by_id = np.argsort(telescope_ids)
    telescope = by_id[np.searchsorted(telescope_ids, images.values, sorter=by_id)]
    has_image = np.zeros((len(triggers), len(telescope_ids)), bool)
    row = np.repeat(np.flatnonzero(is_shower), images.counts)
    has_image[row, telescope] = True

    def table(container: Any, has_estimate: Array, **fields: Array) -> dict[str, Table]:
        is_valid = has_estimate & (column("reconstructed") == 1)
        fields |= {"is_valid": is_valid, "telescopes": has_image & is_valid[:, None]}
        keys = {name: triggers[name] for name in _EVENT_KEYS}
        return {TABLES[container]: _table(container, keys, fields)}

    tables = table(
        ReconstructedGeometryContainer,
        np.isfinite(column("alt_deg")) & np.isfinite(column("az_deg")),
        alt=column("alt_deg"),
        az=column("az_deg"),
        ang_distance_uncert=column("direction_error_deg"),
        core_x=column("core_x_m"),
        core_y=column("core_y_m"),
        h_max=column("height_max_m"),
        average_intensity=column("size_pe") / np.maximum(has_image.sum(axis=1), 1),
    )
    if "energy_tev" in events:
        energy = column("energy_tev")
        tables |= table(
            ReconstructedEnergyContainer,
            np.isfinite(energy) & (energy > 0),
            energy=energy,
            energy_uncert=energy * column("energy_error"),
        )
    if "Gamma_Prediction" in events:
        prediction = column("Gamma_Prediction")
        tables |= table(
            ParticleClassificationContainer, np.isfinite(prediction), prediction=prediction
        )
    estimates = _image_estimates(events)
    for index, number in enumerate(telescope_ids):
        is_own = telescope == index
        for container, fields in estimates.items():
            own = {name: values[is_own] for name, values in fields.items()}
            tables |= _of_telescope(container, triggers, index, number, row[is_own], own)
    return tables


def _image_estimates(events: Mapping[str, Column]) -> dict[Any, dict[str, Array]]:
    """By container, its fields for each image, as far as the chain has given them."""
    images = {name: c for name, c in events.items() if isinstance(c, Ragged)}
    estimates: dict[Any, dict[str, Array]] = {}
    if {"image_source_x_deg", "image_source_y_deg"} <= set(images):
        x, y = images["image_source_x_deg"], images["image_source_y_deg"]
        pointing = (
            np.repeat(np.asarray(events[f"pointing_{a}_deg"]), x.counts) for a in ("alt", "az")
        )
        alt, az = alt_az(
            from_camera(x.values.astype(float), y.values.astype(float), camera_axes(*pointing))
        )
        estimates[ReconstructedGeometryContainer] = {"alt": alt, "az": wrap_azimuth(az)}
    if "image_energy_tev" in images:
        estimates[ReconstructedEnergyContainer] = {"energy": images["image_energy_tev"].values}
    if "image_gammaness" in images:
        gammaness = images["image_gammaness"].values
        estimates[ParticleClassificationContainer] = {"prediction": gammaness}
    return estimates


def _of_telescope(
    container: Any, triggers: Array, index: int, number: int, rows: Array, fields: dict[str, Array]
) -> dict[str, Table]:
    """The table of one telescope, whose images belong to these ``rows`` of ``triggers``."""
    # ctapipe joins by position, so each trigger of the telescope needs a row, also without an image.
    has_triggered = triggers["tels_with_trigger"][:, index]
    if not has_triggered.any():
        return {}
    filled = {}
    for name, values in fields.items():
        column = np.full(len(triggers), np.nan)
        column[rows] = values
        filled[name] = column[has_triggered]
    filled["is_valid"] = np.isfinite(list(filled.values())).all(axis=0)
    keys = {name: triggers[name][has_triggered] for name in _EVENT_KEYS}
    keys["tel_id"] = np.full(has_triggered.sum(), number, np.uint16)
    group = TABLES[container].replace("/subarray/", "/telescope/")
    return {f"{group}/tel_{number:03d}": _table(container, keys, filled)}


def _table(container: Any, keys: dict[str, Array], fields: dict[str, Array]) -> Table:
    """Every field of a container, with its unit and description. Those not given are NaN."""
    prefix = TABLES[container].rpartition("/")[2] + "_tel" * ("tel_id" in keys)
    table = Table(keys)
    for name, field in container.fields.items():
        if name == "telescopes" and "tel_id" in keys:
            continue
        values = fields.get(name, np.full(len(table), np.nan))
        table[f"{prefix}_{name}"] = TableColumn(
            values, unit=field.unit, description=field.description
        )
    return table
