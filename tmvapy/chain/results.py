"""The columns that a chain writes."""

from dataclasses import replace

import numpy as np

from tmvapy.chain.definition import RECONSTRUCTED, ChainAnalysis
from tmvapy.chain.event_table import EventTable
from tmvapy.chain.operations import PER_IMAGE
from tmvapy.core.arrays import Array
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Column
from tmvapy.showers.azimuth import wrap_azimuth
from tmvapy.showers.frames import alt_az, camera_axes, direction, from_camera, separation_deg

#: The columns per image that are written, if a stage computes them.
IMAGE_RESULTS = ("image_energy_tev", "image_source_x_deg", "image_source_y_deg", "image_gammaness")


def of_chain(origins: list[Origin], fingerprint: str) -> list[Origin]:
    """The runs of events that a chain has reconstructed. The chain counts as their tables."""
    known_as = {"tables": (fingerprint,), "tables_name": f"of the chain {fingerprint[:8]}"}
    return [replace(run, setup=run.setup.model_copy(update=known_as)) for run in origins]


def written_columns(
    analysis: ChainAnalysis, converted: dict[str, Column], table: EventTable
) -> dict[str, Column]:
    """The ``converted`` events, with the chain's columns per event from the finished ``table``."""
    has_result = table.values(RECONSTRUCTED) != 0
    columns = dict(converted)
    for name in (n for stage in analysis.stages for n in stage.columns if n not in stage.working):
        if name in IMAGE_RESULTS:
            columns[name] = table.columns[name]
        elif not name.startswith(PER_IMAGE):
            columns[name] = np.where(has_result, table.values(name), np.float32("nan"))
    columns[RECONSTRUCTED] = has_result.view(np.uint8)
    if columns["x_deg"] is not converted["x_deg"] or columns["y_deg"] is not converted["y_deg"]:
        columns |= _on_the_sky({name: np.asarray(columns[name]) for name in _FOR_THE_SKY})
    return columns


_FOR_THE_SKY = (
    *("x_deg", "y_deg", "pointing_alt_deg", "pointing_az_deg", "true_alt_deg", "true_az_deg"),
)


def _on_the_sky(events: dict[str, Array]) -> dict[str, Array]:
    axes = camera_axes(events["pointing_alt_deg"], events["pointing_az_deg"])
    source = from_camera(events["x_deg"].astype(float), events["y_deg"].astype(float), axes)
    alt, az = alt_az(source)
    error = separation_deg(source, direction(events["true_alt_deg"], events["true_az_deg"]))
    found = {"alt_deg": alt, "az_deg": wrap_azimuth(az), "true_theta_deg": error}
    return {name: values.astype(np.float32) for name, values in found.items()}
