"""The columns of tmvapy's event format. docs/formats.md describes each."""

import zlib

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.source import FILLED_TABLES, SHOWER_KEY
from tmvapy.reconstruction.measuring import EXTRA_PARAMETERS, ImageCuts, Measured
from tmvapy.reconstruction.paris import (
    PARIS_COLUMNS,
    Modelled,
    fit_model,
    model_columns,
    oak_columns,
)
from tmvapy.reconstruction.table_file import Tables
from tmvapy.showers.atmosphere import Atmosphere
from tmvapy.showers.azimuth import wrap_azimuth
from tmvapy.showers.frames import alt_az, camera_axes, direction, dot, separation_deg, to_camera
from tmvapy.showers.images import Pixels
from tmvapy.showers.lookup import combine_energies, mean_reduced_scaled
from tmvapy.showers.profile import Profile, fit_profiles
from tmvapy.showers.stereo import depth_of_maximum, weighted_mean

PROFILE_COLUMNS = tuple(f"image_fit_{name}" for name in Profile._fields)
#: What only some inputs, tables or options give.
OPTIONAL_COLUMNS = (
    *("core_x_m", "core_y_m", "height_max_m", "Xmax", "image_impact_m"),
    *("image_tel_x_m", "image_tel_y_m", "image_skewness", "image_leakage", "image_n_pixels"),
    *("energy_tev", "dE_E", "MRSW", "MRSL", "MRSWO", "MRSLO", "image_energy_tev"),
    *(f"image_{name}" for name in EXTRA_PARAMETERS),
    *PROFILE_COLUMNS,
    *PARIS_COLUMNS,
)


def event_table(
    measured: Measured,
    tables: Tables | None,
    atmosphere: Atmosphere,
    fit_after: ImageCuts | None = None,
) -> dict[str, Column]:
    """``fit_after`` asks for the 3D-Model, and holds the cuts that ``measured`` was made with."""
    modelled = fit_model(measured, fit_after) if fit_after else None
    columns = shower_columns(measured, atmosphere, modelled)
    if tables:
        columns |= table_columns(measured, modelled.on_model if modelled else None, tables)
    return columns


def shower_columns(
    measured: Measured, atmosphere: Atmosphere, modelled: Modelled | None
) -> dict[str, Column]:
    """All that needs no lookup tables."""
    batch, images, stereo, event = measured.batch, measured.images, measured.stereo, measured.event
    count, events = len(batch), batch.events
    alt, az = alt_az(stereo.direction)
    axes = camera_axes(events["pointing_alt_deg"], events["pointing_az_deg"])
    truth = direction(events["true_alt_deg"], events["true_az_deg"])
    true_x, true_y = to_camera(truth, axes)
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
        "true_x_deg": true_x,
        "true_y_deg": true_y,
        "true_theta_deg": separation_deg(stereo.direction, truth),
    }
    position_m = batch.layout.positions_m[measured.telescope]
    types = np.array([type_code(telescope.type) for telescope in batch.layout.telescopes])
    per_image = {
        **images._asdict(),
        **measured.extras,
        "impact_m": stereo.impact_m,
        "type": types[measured.telescope],
        "tel_x_m": dot(position_m, axes[0][event]),
        "tel_y_m": dot(position_m, axes[1][event]),
    }
    flags = {SHOWER_KEY: measured.shower_key}
    if modelled:
        flags["model_converged"] = modelled.fit.converged
        per_event |= model_columns(measured, modelled, atmosphere)
    for name, values in (events | per_event).items():
        if name == "az_deg" or name.endswith("_az_deg"):
            per_event[name] = wrap_azimuth(values)
    telescopes = Ragged(_image_counts(measured), batch.layout.ids[measured.telescope], "n_images")
    columns: dict[str, Column] = {**events, **flags, "image_telescope": telescopes}
    return columns | _as_stored(measured, per_event, per_image)


def table_columns(
    measured: Measured, on_model: Measured | None, tables: Tables
) -> dict[str, Column]:
    """What is looked up. With ``on_model``, the images of the 3D-Model, that includes Oak's."""
    per_event, energy = _from_tables(measured, tables)
    per_image = {"energy_tev": energy}
    if on_model:
        by_oak, per_image["oak_energy_tev"] = oak_columns(measured, on_model, tables)
        per_event |= by_oak
    flags = {FILLED_TABLES: tables.were_filled_by(measured.batch.events)}
    return {**flags, **_as_stored(measured, per_event, per_image)}


def type_code(telescope_type: str) -> int:
    """A number for a type's name, which is the same in every file and exact as a float32."""
    return zlib.crc32(telescope_type.encode()) % 1_000_000


def profile_columns(measured: Measured) -> dict[str, Column]:
    """The profile that fits each image, if the input has pixels."""
    pixels = measured.batch.content
    if not isinstance(pixels, Pixels):
        return {}
    table = np.full((len(Profile._fields), len(measured.event)), np.nan)
    for index in np.unique(measured.telescope):
        telescope = measured.batch.layout.telescopes[index]
        (rows,) = np.nonzero(measured.telescope == index)
        assert telescope.camera
        own, images = pixels.take(measured.image[rows]), measured.images.take(rows)
        table[:, rows] = fit_profiles(telescope.camera, own, images, telescope.noise_pe)
    per_image = {f"fit_{name}": row for name, row in zip(Profile._fields, table, strict=True)}
    return _as_stored(measured, {}, per_image)


def _image_counts(measured: Measured) -> Array:
    return np.bincount(measured.event, minlength=len(measured.batch))


def _as_stored(
    measured: Measured, per_event: dict[str, Array], per_image: dict[str, Array]
) -> dict[str, Column]:
    counts = _image_counts(measured)
    columns: dict[str, Column] = {name: v.astype(np.float32) for name, v in per_event.items()}
    for name, values in per_image.items():
        columns[f"image_{name}"] = Ragged(counts, values.astype(np.float32), "n_images")
    return columns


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
