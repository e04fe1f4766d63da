"""The 3D-Model fit of whole events, from their images and the Hillas reconstruction."""

from dataclasses import dataclass

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.showers import fitting, photosphere
from tmvapy.showers.atmosphere import Atmosphere
from tmvapy.showers.frames import camera_axes, dot
from tmvapy.showers.images import Hillas, Pixels
from tmvapy.showers.instrument import Layout, Telescope
from tmvapy.showers.stereo import Stereo, weighted_mean

#: A shower that leaves fewer pixels dark gets a pedestal of 0 and the usual noise. It is so
#: bright that its own fluctuations outweigh both.
_MIN_DARK_PIXELS = 10
_USUAL_NOISE_PE = 1.0


@dataclass(frozen=True)
class Seen:
    """The images that enter the fit, in order of their events."""

    layout: Layout
    event: Array
    telescope: Array
    pixels: Pixels
    #: Per stored pixel, whether it survived the cleaning.
    cleaned: Array
    pointing_alt_deg: Array
    pointing_az_deg: Array
    #: As in a Batch.
    turns: Array | None = None

    @property
    def frame(self) -> Array:
        """``[event, axis, xyz]``: the axes of the pointing, on the ground."""
        return np.stack(camera_axes(self.pointing_alt_deg, self.pointing_az_deg), axis=1)

    @property
    def position_m(self) -> Array:
        """The position of each image's telescope, in the frame of the pointing."""
        return dot(self.frame[self.event], self.layout.positions_m[self.telescope][:, None])

    @property
    def eta(self) -> Array:
        return photosphere.cone_angle.py_func(1.0) * np.sqrt(self.frame[:, 2, 2])


@dataclass(frozen=True)
class Fit:
    """The fitted 3D-Model of each event. Everything is NaN where the fit failed."""

    #: ``[event, parameter]``, as photosphere.py numbers them.
    parameters: Array
    log_likelihood: Array
    #: A unit vector towards the source, the axis at z = 0, and how far up it the maximum lies.
    direction: Array
    core_x_m: Array
    core_y_m: Array
    maximum_distance_m: Array
    length_m: Array
    width_m: Array
    width_error_m: Array
    ln_photons: Array

    @property
    def converged(self) -> Array:
        return np.isfinite(self.log_likelihood)

    def reduced(self, site_altitude_m: float, atmosphere: Atmosphere) -> tuple[Array, Array, Array]:
        """The slant depth of the maximum in g/cm², and the reduced width and its error in 10⁻³."""
        cos_zenith = self.direction[:, 2]
        altitude = site_altitude_m + self.maximum_distance_m * cos_zenith
        depth = atmosphere.depth(altitude) / cos_zenith
        scale = 1e3 * 100 * atmosphere.density(altitude) / depth
        return depth, self.width_m * scale, self.width_error_m * scale


def fit(seen: Seen, images: Hillas, stereo: Stereo) -> Fit:
    """Fits the cleaned pixels and their neighbours in all cameras at once."""
    start = starting_point(seen, images, stereo)
    found = fitting.maximise(start, *fitting.bounds(start), seen.eta, *pixel_table(seen))
    parameters, frame = found[:, :8], seen.frame
    x, y, u, v = parameters[:, :4].T
    axis = x[:, None] * frame[:, 0] + y[:, None] * frame[:, 1] + frame[:, 2]
    axis /= np.sqrt(dot(axis, axis))[:, None]
    point = u[:, None] * frame[:, 0] + v[:, None] * frame[:, 1]
    above_ground = point[:, 2] / axis[:, 2]
    core = point - axis * above_ground[:, None]
    distance, length, width = np.exp(parameters[:, 4:7].T)
    return Fit(
        parameters,
        found[:, 9],
        axis,
        core[:, 0],
        core[:, 1],
        distance + above_ground,
        length,
        width,
        width * found[:, 8],
        parameters[:, 7],
    )


def starting_point(seen: Seen, images: Hillas, stereo: Stereo) -> Array:
    frame, count = seen.frame, len(stereo.x_deg)
    core = dot(
        frame, np.stack([stereo.core_x_m, stereo.core_y_m, np.zeros(count)], axis=1)[:, None]
    )
    x, y = np.radians(stereo.x_deg), np.radians(stereo.y_deg)
    distance = (stereo.maximum_distance_m + core[:, 2]).clip(2e3, 3e4)
    width = distance * weighted_mean(
        np.tan(np.radians(images.width_deg)), images.size_pe, seen.event, count
    )
    logarithms = np.log([distance, np.full(count, 3000.0), width, np.full(count, 1e7)])
    return np.stack(
        [x, y, core[:, 0] - x * core[:, 2], core[:, 1] - y * core[:, 2], *logarithms], axis=1
    )


def camera_table(telescope: Telescope) -> Array:
    """``[pixel, column]`` as photosphere.py names them, without the telescope's place and charges."""
    camera = telescope.camera
    assert camera is not None
    sight = np.stack(
        [np.radians(camera.x_deg), np.radians(camera.y_deg), np.ones(len(camera.x_deg))], axis=1
    )
    table = np.zeros((len(sight), 9))
    table[:, :3] = sight / np.sqrt(dot(sight, sight))[:, None]
    table[:, photosphere.ACCEPTANCE] = (
        telescope.effective_area_m2 * camera.pixel_sr * table[:, photosphere.PZ]
    )
    return table


def pixel_table(seen: Seen) -> tuple[Array, Array]:
    """Where each event's pixels begin, and the cleaned pixels with their neighbours."""
    pixels, position, rows, tables = seen.pixels, seen.position_m, [], []
    image_of_pixel = np.repeat(np.arange(len(seen.event)), np.diff(pixels.starts))
    for index in np.unique(seen.telescope):
        telescope = seen.layout.telescopes[index]
        assert telescope.camera is not None
        (own,) = np.nonzero(seen.telescope[image_of_pixel] == index)
        images, image = np.unique(image_of_pixel[own], return_inverse=True)
        pixel, charge, cleaned = (
            pixels.index[own],
            pixels.charge_pe[own].astype(float),
            seen.cleaned[own],
        )
        wanted = np.zeros((len(images), len(telescope.camera.x_deg) + 1), bool)
        wanted[image[cleaned], pixel[cleaned]] = True
        wanted[image[cleaned, None], telescope.camera.neighbours[pixel[cleaned]]] = True
        used = wanted[image, pixel] & np.isfinite(charge)
        pedestal, noise = np.zeros(len(images)), np.full(len(images), telescope.noise_pe)
        if np.isnan(telescope.noise_pe):  # whole images show both themselves
            pedestal, noise = _pedestals(np.where(used, np.nan, charge).reshape(len(images), -1))
        table, image = camera_table(telescope)[pixel[used]], image[used]
        if seen.turns is not None:
            table[:, :3] = dot(seen.turns[images[image]], table[:, None, :3])
        table[:, photosphere.TX : photosphere.TZ + 1] = position[images[image]]
        table[:, photosphere.CHARGE] = charge[used] - pedestal[image]
        table[:, photosphere.NOISE] = np.square(noise[image])
        rows.append(own[used])
        tables.append(table)
    stored = np.concatenate([np.empty(0, int), *rows])
    counts = np.bincount(seen.event[image_of_pixel[stored]], minlength=len(seen.pointing_alt_deg))
    return np.append(0, np.cumsum(counts)), np.concatenate([np.empty((0, 9)), *tables])[
        np.argsort(stored)
    ]


def _pedestals(dark_pe: Array) -> tuple[Array, Array]:
    """Each image's pedestal and its width, from ``[image, pixel]``, which is NaN near the shower."""
    pedestal, noise = np.zeros(len(dark_pe)), np.full(len(dark_pe), _USUAL_NOISE_PE)
    is_measurable = np.isfinite(dark_pe).sum(axis=1) >= _MIN_DARK_PIXELS
    if is_measurable.any():
        low, median, high = np.nanquantile(dark_pe[is_measurable], [0.1587, 0.5, 0.8413], axis=1)
        pedestal[is_measurable] = median
        noise[is_measurable] = np.maximum((high - low) / 2, 0.3)
    return pedestal, noise


def model_images(seen: Seen, parameters: Array, rows: Array) -> Array:
    """``[image, pixel]``: what the model predicts for the images ``rows``, all of one telescope."""
    event, camera = seen.event[rows], camera_table(seen.layout.telescopes[seen.telescope[rows[0]]])
    showers, position_m = parameters[event], seen.position_m[rows]
    if seen.turns is not None:  # each shower as seen in its telescope's own frame
        back, core_m = seen.turns[rows].swapaxes(1, 2), np.pad(showers[:, 2:4], [(0, 0), (0, 1)])
        axis = dot(back, np.pad(showers[:, :2], [(0, 0), (0, 1)], constant_values=1)[:, None])
        showers[:, :2] = axis[:, :2] / axis[:, 2:]
        position_m = core_m + dot(back, (position_m - core_m)[:, None])
    return fitting.expected_images(showers, seen.eta[event], position_m, camera)
