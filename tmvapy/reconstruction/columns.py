"""The columns of tmvapy's event format. docs/formats.md describes each."""

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.source import SHOWER_KEY
from tmvapy.reconstruction.measuring import EXTRA_PARAMETERS, ImageCuts, MeasuredImages
from tmvapy.reconstruction.paris import (
    PARIS_COLUMNS,
    fit_model,
    model_columns,
    model_image_columns,
)
from tmvapy.showers.atmosphere import Atmosphere
from tmvapy.showers.azimuth import wrap_azimuth
from tmvapy.showers.batch import EVENT_COLUMNS
from tmvapy.showers.frames import alt_az, camera_axes, direction, dot, separation_deg, to_camera
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import type_code
from tmvapy.showers.profile import Profile, fit_profiles
from tmvapy.showers.stereo import depth_of_maximum, weighted_mean

PROFILE_COLUMNS = tuple(f"image_fit_{name}" for name in Profile._fields)
#: What only events with several images have, and only with the right tables or options.
STEREO_COLUMNS = (
    *("core_x_m", "core_y_m", "height_max_m", "Xmax", "image_impact_m"),
    *("energy_tev", "dE_E", "MRSW", "MRSL", "MRSWO", "MRSLO", "image_energy_tev"),
    *PARIS_COLUMNS,
)
#: What only some inputs, tables or options give.
OPTIONAL_COLUMNS = (
    *STEREO_COLUMNS,
    *("image_tel_x_m", "image_tel_y_m", "image_skewness", "image_leakage", "image_n_pixels"),
    *(f"image_{name}" for name in EXTRA_PARAMETERS),
    *PROFILE_COLUMNS,
)
#: What every input gives, though not to every event.
_OF_EVERY_INPUT = (
    *(*EVENT_COLUMNS, SHOWER_KEY, "n_images", "zenith_deg", "size_pe", "width_deg", "length_deg"),
    *("x_deg", "y_deg", "alt_deg", "az_deg", "image_telescope", "image_type"),
    *(
        f"image_{name}"
        for name in ("size_pe", "x_deg", "y_deg", "width_deg", "length_deg", "psi_rad")
    ),
)


def may_be_unfilled(column: str) -> bool:
    """Whether a column is optional, or is none of ours and so one that a user has added."""
    return column not in _OF_EVERY_INPUT and not column.startswith("true_")


def shower_columns(
    measured: MeasuredImages, atmosphere: Atmosphere, fit_after: ImageCuts | None = None
) -> dict[str, Column]:
    """All that needs no lookup tables.

    ``fit_after`` asks for the 3D-Model, and holds the cuts that ``measured`` was made with.
    """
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
    if fit_after:
        modelled = fit_model(measured, fit_after)
        per_image |= model_image_columns(measured, modelled)
        flags["model_converged"] = modelled.fit.converged
        per_event |= model_columns(measured, modelled, atmosphere)
    for name, values in (events | per_event).items():
        if name == "az_deg" or name.endswith("_az_deg"):
            per_event[name] = wrap_azimuth(values)
    telescopes = Ragged(_image_counts(measured), batch.layout.ids[measured.telescope], "n_images")
    columns: dict[str, Column] = {**events, **flags, "image_telescope": telescopes}
    return columns | _as_stored(measured, per_event, per_image)


def profile_columns(measured: MeasuredImages) -> dict[str, Column]:
    """The profile that fits each image, if the input has pixels."""
    pixels = measured.batch.content
    if not isinstance(pixels, Pixels):
        return {}
    table = np.full((len(Profile._fields), len(measured.event)), np.nan)
    for index in np.unique(measured.telescope):
        telescope = measured.batch.layout.telescopes[index]
        (rows,) = np.nonzero(measured.telescope == index)
        assert telescope.camera
        own, images = pixels.take(measured.image[rows]), measured.images_in_camera.take(rows)
        conditions = measured.batch.conditions.get(telescope.id)
        table[:, rows] = fit_profiles(telescope.camera, own, images, telescope.noise_pe, conditions)
    per_image = {f"fit_{name}": row for name, row in zip(Profile._fields, table, strict=True)}
    return _as_stored(measured, {}, per_image)


def _image_counts(measured: MeasuredImages) -> Array:
    return np.bincount(measured.event, minlength=len(measured.batch))


def _as_stored(
    measured: MeasuredImages, per_event: dict[str, Array], per_image: dict[str, Array]
) -> dict[str, Column]:
    counts = _image_counts(measured)
    columns: dict[str, Column] = {name: v.astype(np.float32) for name, v in per_event.items()}
    for name, values in per_image.items():
        columns[f"image_{name}"] = Ragged(counts, values.astype(np.float32), "n_images")
    return columns
