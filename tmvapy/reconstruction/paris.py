"""The inputs of Paris-MVA: the 3D-Model, and how far it disagrees with Hillas' reconstruction."""

from dataclasses import dataclass, replace

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.reconstruction.measuring import ImageCuts, MeasuredImages, clean
from tmvapy.showers import model3d
from tmvapy.showers.atmosphere import Atmosphere, us_standard
from tmvapy.showers.frames import alt_az, separation_deg
from tmvapy.showers.images import Hillas, Pixels, hillas, preselect, tail_cuts
from tmvapy.showers.pointing import turn_images
from tmvapy.showers.stereo import depth_of_maximum, reconstruct, weighted_mean

PARIS_COLUMNS = (
    *("model_converged", "model_x_deg", "model_y_deg", "model_alt_deg", "model_az_deg"),
    *("model_core_x_m", "model_core_y_m", "model_length_m", "model_width_m", "model_Xmax"),
    *("reduced_width", "reduced_width_error", "ln_Nphot", "model_size_ratio", "Omega_deg"),
    *("Delta_Q", "R_E", "oak_energy_tev", "image_oak_energy_tev"),
    *("model_images_Xmax", "image_model_size_pe", "image_model_impact_m"),
)
#: Whole model images are made for this many at a time.
_IMAGES_AT_ONCE = 2000


@dataclass(frozen=True)
class Modelled:
    seen: model3d.Seen
    fit: model3d.Fit
    #: HillasOnModel: the same reconstruction, from the images that the model predicts.
    on_model: MeasuredImages
    #: Per real image, the light that the model predicts in its cleaned pixels.
    predicted_size_pe: Array


def seen_in(measured: MeasuredImages, cuts: ImageCuts) -> model3d.Seen:
    batch, event, telescope = measured.batch, measured.event, measured.telescope
    if not isinstance(batch.content, Pixels):
        raise InputError("holds only image parameters, and the 3D-Model is fitted to pixels")
    pixels = batch.content.take(measured.image)
    _, cleaned = clean(replace(batch, event=event, telescope=telescope, content=pixels), cuts)
    pointing = batch.events["pointing_alt_deg"], batch.events["pointing_az_deg"]
    return model3d.Seen(
        batch.layout, event, telescope, pixels, cleaned, *pointing, batch.turns_of(measured.image)
    )


def fit_model(measured: MeasuredImages, cuts: ImageCuts) -> Modelled:
    batch, seen = measured.batch, seen_in(measured, cuts)
    fit = model3d.fit(seen, measured.images, measured.stereo)

    table = np.full((len(Hillas._fields), len(measured.event)), np.nan)
    predicted_size = np.full(len(measured.event), np.nan)
    for index, telescope in enumerate(batch.layout.telescopes):
        (rows,) = np.nonzero((measured.telescope == index) & fit.converged[measured.event])
        for start in range(0, len(rows), _IMAGES_AT_ONCE):
            assert telescope.camera
            part = rows[start : start + _IMAGES_AT_ONCE]
            light = model3d.model_images(seen, fit.parameters, part)
            predicted_size[part] = _sum_over_cleaned(light, seen, part)
            predicted = Pixels.of_images(light)
            kept = tail_cuts(telescope.camera, predicted, *cuts.levels(telescope.type))
            table[:, part] = hillas(telescope.camera, predicted, kept)
    # The real image passed the cuts on size and distance, so its model need only have a shape.
    (rows,) = np.nonzero(preselect(Hillas(*table), 0, np.inf))
    images, event, telescopes = (
        Hillas(*table[:, rows]),
        measured.event[rows],
        measured.telescope[rows],
    )
    if seen.turns is not None:
        images = turn_images(images, seen.turns[rows])
    pointing = seen.pointing_alt_deg, seen.pointing_az_deg
    stereo = reconstruct(images, event, batch.layout.positions_m[telescopes], *pointing)
    on_model = MeasuredImages(batch, measured.image[rows], event, telescopes, images, stereo)
    return Modelled(seen, fit, on_model, predicted_size)


def _sum_over_cleaned(light: Array, seen: model3d.Seen, rows: Array) -> Array:
    """Sums ``light[image, pixel]`` over the pixels that survive in each of the real images ``rows``."""
    stored = seen.pixels.places(rows)
    image = np.repeat(np.arange(len(rows)), np.diff(seen.pixels.starts)[rows])
    is_cleaned = seen.cleaned[stored]
    image, pixel = image[is_cleaned], seen.pixels.index[stored[is_cleaned]]
    return np.bincount(image, light[image, pixel], len(rows))


def model_columns(
    measured: MeasuredImages, modelled: Modelled, atmosphere: Atmosphere
) -> dict[str, Array]:
    """The results of the 3D-Model, per event. Oak's ratio of energies needs the last of them."""
    fit, altitude_m = modelled.fit, measured.batch.layout.altitude_m
    depth, width, error = fit.reduced(altitude_m, atmosphere)
    alt, az = alt_az(fit.direction)
    # Σ q / Σ q̂ is one over the charge-weighted mean of q̂ / q.
    size, by_event = measured.images.size_pe, (measured.event, len(measured.batch))
    explained = weighted_mean(modelled.predicted_size_pe / size, size, *by_event)
    return {
        "model_x_deg": np.degrees(fit.parameters[:, 0]),
        "model_y_deg": np.degrees(fit.parameters[:, 1]),
        "model_alt_deg": alt,
        "model_az_deg": az,
        "model_core_x_m": fit.core_x_m,
        "model_core_y_m": fit.core_y_m,
        "model_length_m": fit.length_m,
        "model_width_m": fit.width_m,
        "model_Xmax": depth,
        "reduced_width": width,
        "reduced_width_error": error,
        "ln_Nphot": fit.ln_photons,
        "model_size_ratio": 1 / explained,
        "Omega_deg": separation_deg(measured.stereo.direction, modelled.on_model.stereo.direction),
        "model_images_Xmax": depth_of_maximum(modelled.on_model.stereo, altitude_m, us_standard())[
            1
        ],
    }


def model_image_columns(measured: MeasuredImages, modelled: Modelled) -> dict[str, Array]:
    """The size and the impact of each image that the 3D-Model predicts."""
    on_model = modelled.on_model
    size, impact = np.full((2, len(measured.event)), np.nan)
    rows = np.searchsorted(measured.image, on_model.image)
    size[rows], impact[rows] = on_model.images.size_pe, on_model.stereo.impact_m
    return {"model_size_pe": size, "model_impact_m": impact}
