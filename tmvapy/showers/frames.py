"""Directions on the sky, in the camera and on the ground. Vectors have x, y, z as their last index."""

import numpy as np
from numpy.typing import ArrayLike

from tmvapy.core.arguments import in_unit
from tmvapy.core.arrays import Array


def camera_axes(alt_deg: ArrayLike, az_deg: ArrayLike) -> tuple[Array, Array, Array]:
    """Unit vectors towards growing altitude, towards growing azimuth, and along the pointing."""
    alt_deg, az_deg = in_unit("alt_deg", alt_deg), in_unit("az_deg", az_deg)
    alt, az = np.broadcast_arrays(np.radians(alt_deg, dtype=float), np.radians(az_deg, dtype=float))
    sin_alt, cos_alt, sin_az, cos_az = np.sin(alt), np.cos(alt), np.sin(az), np.cos(az)
    return (
        np.stack([-sin_alt * cos_az, sin_alt * sin_az, cos_alt], axis=-1),
        np.stack([-sin_az, -cos_az, np.zeros_like(az)], axis=-1),
        np.stack([cos_alt * cos_az, -cos_alt * sin_az, sin_alt], axis=-1),
    )


def direction(alt_deg: ArrayLike, az_deg: ArrayLike) -> Array:
    """The unit vector towards a point on the sky."""
    return camera_axes(alt_deg, az_deg)[2]


def alt_az(vector: Array) -> tuple[Array, Array]:
    """Altitude and azimuth in degrees, the azimuth from 0 to 360."""
    x, y, z = np.moveaxis(vector, -1, 0)
    return np.degrees(np.arctan2(z, np.hypot(x, y))), np.degrees(np.arctan2(-y, x)) % 360


def from_camera(x_deg: Array, y_deg: Array, axes: tuple[Array, Array, Array]) -> Array:
    """The unit vector towards a point in the camera."""
    x_deg, y_deg = in_unit("x_deg", x_deg), in_unit("y_deg", y_deg)
    vector = (
        np.radians(x_deg)[..., None] * axes[0] + np.radians(y_deg)[..., None] * axes[1] + axes[2]
    )
    return vector / np.sqrt(dot(vector, vector))[..., None]


def to_camera(vector: Array, axes: tuple[Array, Array, Array]) -> tuple[Array, Array]:
    """Where a direction lies in the camera: x and y in degrees."""
    along = dot(vector, axes[2])
    return np.degrees(dot(vector, axes[0]) / along), np.degrees(dot(vector, axes[1]) / along)


def separation_deg(a: Array, b: Array) -> Array:
    """The angle between unit vectors."""
    return np.degrees(2 * np.arcsin(np.sqrt(dot(a - b, a - b)) / 2))


def dot(a: Array, b: Array) -> Array:
    return np.einsum("...i,...i->...", a, b)
