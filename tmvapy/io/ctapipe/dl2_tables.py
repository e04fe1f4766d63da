"""Our columns as ctapipe's three tables of reconstructed showers."""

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

#: Each table's name is also the prefix of its columns, so no two can share one.
TABLES = {
    ReconstructedGeometryContainer: "/dl2/event/subarray/geometry/TmvapyGeometry",
    ReconstructedEnergyContainer: "/dl2/event/subarray/energy/TmvapyEnergy",
    ParticleClassificationContainer: "/dl2/event/subarray/particle_type/TmvapyClassifier",
}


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
    has_image[np.repeat(np.flatnonzero(is_shower), images.counts), telescope] = True

    def table(container: Any, has_estimate: Array, **fields: Array) -> dict[str, Table]:
        is_valid = has_estimate & (column("reconstructed") == 1)
        fields |= {"is_valid": is_valid, "telescopes": has_image & is_valid[:, None]}
        return {TABLES[container]: _table(container, triggers, fields)}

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
    return tables


def _table(container: Any, triggers: Array, fields: dict[str, Array]) -> Table:
    """Every field of a container, with its unit and description. Those not given are NaN."""
    prefix = TABLES[container].rpartition("/")[2]
    table = Table({name: triggers[name] for name in ("obs_id", "event_id")})
    for name, field in container.fields.items():
        values = fields.get(name, np.full(len(triggers), np.nan))
        table[f"{prefix}_{name}"] = TableColumn(
            values, unit=field.unit, description=field.description
        )
    return table
