"""The columns of tmvapy's event format. docs/formats.md describes each."""

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.source import FILLED_TABLES, SHOWER_KEY
from tmvapy.reconstruction.measuring import ImageCuts, Measured
from tmvapy.reconstruction.paris import paris_columns
from tmvapy.reconstruction.table_file import Tables
from tmvapy.showers.atmosphere import Atmosphere
from tmvapy.showers.azimuth import wrap_azimuth
from tmvapy.showers.frames import alt_az, direction, separation_deg
from tmvapy.showers.lookup import combine_energies, mean_reduced_scaled
from tmvapy.showers.stereo import depth_of_maximum, weighted_mean


def event_table(
    measured: Measured,
    tables: Tables | None,
    atmosphere: Atmosphere,
    fit_after: ImageCuts | None = None,
) -> dict[str, Column]:
    """``fit_after`` asks for the 3D-Model, and holds the cuts that ``measured`` was made with."""
    batch, images, stereo, event = measured.batch, measured.images, measured.stereo, measured.event
    count, events = len(batch), batch.events
    alt, az = alt_az(stereo.direction)
    height, xmax = depth_of_maximum(stereo, batch.layout.altitude_m, atmosphere)
    per_event = {
        "zenith_deg": 90 - events["pointing_alt_deg"],
        "size_pe": np.bincount(event, images.size_pe, count),
        "width_deg": weighted_mean(images.width_deg, images.size_pe, event, count),
        "length_deg": weighted_mean(images.length_deg, images.size_pe, event, count),
        "x_deg": stereo.x_deg,
        "y_deg": stereo.y_deg,
        "alt_deg": alt,
        "az_deg": az,
        "core_x_m": stereo.core_x_m,
        "core_y_m": stereo.core_y_m,
        "height_max_m": height,
        "Xmax": xmax,
        "true_theta_deg": separation_deg(
            stereo.direction, direction(events["true_alt_deg"], events["true_az_deg"])
        ),
    }
    per_image = {**images._asdict(), "impact_m": stereo.impact_m}
    flags = {SHOWER_KEY: measured.shower_key}
    if tables:
        scaled, per_image["energy_tev"] = _from_tables(measured, tables)
        per_event |= scaled
        flags[FILLED_TABLES] = tables.were_filled_by(events)
    if fit_after:
        modelled, by_oak = paris_columns(measured, fit_after, tables, atmosphere)
        flags["model_converged"] = modelled.pop("model_converged")
        per_event, per_image = per_event | modelled, per_image | by_oak
    counts = np.bincount(event, minlength=count)
    for name, values in (events | per_event).items():
        if name == "az_deg" or name.endswith("_az_deg"):
            per_event[name] = wrap_azimuth(values)
    return {
        **events,
        **flags,
        **{name: values.astype(np.float32) for name, values in per_event.items()},
        "image_telescope": Ragged(counts, batch.layout.ids[measured.telescope], "n_images"),
        **{
            f"image_{name}": Ragged(counts, values.astype("f4"), "n_images")
            for name, values in per_image.items()
        },
    }


def _from_tables(measured: Measured, tables: Tables) -> tuple[dict[str, Array], Array]:
    """The event's scaled variables and energy, and each image's energy."""
    images, by_event = measured.images, (measured.event, len(measured.batch))
    columns, found = {}, {kind: expected(measured, tables, kind) for kind in tables.lookups}
    for kind, (mean, spread) in found.items():
        suffix = "O" if kind == "off" else ""
        columns[f"MRSW{suffix}"] = mean_reduced_scaled(
            images.width_deg, mean[0], spread[0], *by_event
        )
        columns[f"MRSL{suffix}"] = mean_reduced_scaled(
            images.length_deg, mean[1], spread[1], *by_event
        )
    mean, spread = found["gamma"]
    energy = images.size_pe * np.exp(mean[2])
    columns["energy_tev"], columns["dE_E"] = combine_energies(energy, spread[2], *by_event)
    return columns, energy


def expected(measured: Measured, tables: Tables, kind: str) -> Array:
    """``[mean or spread, quantity, image]``."""
    lookups = tables.lookups[kind]
    quantities = len(next(iter(lookups.values())).planes[0].mean)
    result = np.empty((2, quantities, len(measured.event)))
    for name, rows in measured.batch.layout.rows_by_type(measured.telescope).items():
        if name not in lookups:
            raise InputError(
                f"has the telescope type {name}, and the {kind} tables only {', '.join(lookups)}"
            )
        place = measured.images.size_pe, measured.stereo.impact_m, measured.cos_zenith
        result[:, :, rows] = lookups[name].look_up(*(values[rows] for values in place))
    return result
