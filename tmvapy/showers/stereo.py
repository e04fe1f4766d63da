"""Direction, core and shower maximum from the images of several telescopes that point in parallel."""

from typing import NamedTuple

import numpy as np

from tmvapy.core.arguments import Measure, in_unit
from tmvapy.core.arrays import Array
from tmvapy.showers.atmosphere import Atmosphere
from tmvapy.showers.frames import camera_axes, dot, from_camera
from tmvapy.showers.images import Hillas

#: Below this squared sine of their mean angle, lines count as parallel.
_PARALLEL = 1e-8


class Stereo(NamedTuple):
    """NaN for an event with fewer than two images, or with parallel ones."""

    #: Per event: the direction in the camera, and as a unit vector towards the source.
    x_deg: Array
    y_deg: Array
    direction: Array
    #: Per event: where the axis meets z = 0, and how far up the axis the light is brightest.
    core_x_m: Array
    core_y_m: Array
    maximum_distance_m: Array
    #: Per image: the telescope's distance from the axis.
    impact_m: Array


def reconstruct(
    images: Hillas, event: Array, position_m: Array, pointing_alt_deg: Array, pointing_az_deg: Array
) -> Stereo:
    """The geometry of each event. ``event`` and ``position_m`` are those of each image."""
    position_m = np.asarray(in_unit("position_m", position_m))
    count = len(pointing_alt_deg)
    axes = camera_axes(pointing_alt_deg, pointing_az_deg)
    with np.errstate(all="ignore"):
        # A bright and narrow image fixes its axis best.
        weights = images.size_pe * np.square(images.length_deg / images.width_deg - 0.9)
        weights = np.minimum(weights, 100 * images.size_pe)
        along = np.cos(images.psi_rad), np.sin(images.psi_rad)
        x, y = intersect(images.x_deg, images.y_deg, *along, weights, event, count)
        source = from_camera(x, y, axes)

        # Seen down the shower's axis, each telescope looks to the core as the source does to
        # the centroid. So slide the telescopes along that axis into the plane of the cameras.
        up, across, ahead, axis = (vector[event] for vector in (*axes, source))
        slid = position_m - axis * (dot(position_m, ahead) / dot(axis, ahead))[:, None]
        dx, dy = images.x_deg - x[event], images.y_deg - y[event]
        offset = np.hypot(dx, dy)
        lines = dot(slid, up), dot(slid, across), dx / offset, dy / offset
        u, v = intersect(*lines, weights, event, count)
        point = u[:, None] * axes[0] + v[:, None] * axes[1]
        core = point - source * (point[:, 2] / source[:, 2])[:, None]

        relative = position_m - core[event]
        impact = impact_distance(relative, axis)
        distance = impact / np.radians(offset) + dot(relative, axis)
        maximum = weighted_mean(distance, images.size_pe, event, count)
    return Stereo(x, y, source, core[:, 0], core[:, 1], maximum, impact)


def intersect(
    x: Array, y: Array, dx: Array, dy: Array, weights: Array, event: Array, count: int
) -> tuple[Array, Array]:
    """Per event, the point nearest to its lines through (x, y) along the unit vectors (dx, dy).

    It is the mean of all crossings, weighted by both lines and by the squared sine of their angle.
    """
    reach = x * dy - y * dx
    a, b, c, p, q = (
        np.bincount(event, weights * term, count)
        for term in (dy * dy, -dx * dy, dx * dx, dy * reach, -dx * reach)
    )
    determinant = a * c - b * b
    determinant = np.where(determinant > _PARALLEL * np.square(a + c), determinant, np.nan)
    return (c * p - b * q) / determinant, (a * q - b * p) / determinant


def impact_distance(relative_m: Array, axis: Array) -> Array:
    """The distance of points, given from the core, to the shower's axis."""
    relative_m = np.asarray(in_unit("relative_m", relative_m))
    across = relative_m - axis * dot(relative_m, axis)[..., None]
    return np.sqrt(dot(across, across))


def depth_of_maximum(
    stereo: Stereo, site_altitude_m: Measure, atmosphere: Atmosphere
) -> tuple[Array, Array]:
    """The altitude of the shower maximum in m, and Xmax: its slant depth in g/cm²."""
    cos_zenith = stereo.direction[:, 2]
    altitude = in_unit("site_altitude_m", site_altitude_m) + stereo.maximum_distance_m * cos_zenith
    return altitude, atmosphere.depth(altitude) / cos_zenith


def weighted_mean(values: Array, weights: Array, event: Array, count: int) -> Array:
    """The weighted mean of each event's finite values. NaN with fewer than two of them."""
    good = np.isfinite(values) & np.isfinite(weights)
    event, weights = event[good], weights[good]
    enough = np.bincount(event, minlength=count) >= 2
    total = np.where(enough, np.bincount(event, weights, count), np.nan)
    with np.errstate(invalid="ignore"):
        return np.bincount(event, weights * values[good], count) / total
