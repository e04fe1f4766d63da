"""One pointing for each event, though real telescopes point an arcminute or two apart."""

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.showers.frames import camera_axes, direction, separation_deg
from tmvapy.showers.images import Hillas

#: Telescopes that point further apart slew or diverge, and simulations of parallel ones do not hold.
PARALLEL_DEG = 0.1
#: A difference below this is rounding.
_SAME_DEG = 1e-4


def common_pointing(
    alt_deg: Array, az_deg: Array, event: Array, count: int, is_observed: bool
) -> tuple[Array, Array, Array | None]:
    """Each event's altitude and azimuth, which are those of one of its images.

    An observed event has none if that of an image is unknown, or if they are not parallel, as
    during a slew. For simulated events that are not parallel, it raises InputError.

    Returns
    -------
    tuple
        Altitude, azimuth, and ``Batch.turns``.
    """
    alt, az = np.full((2, count), np.nan)
    alt[event], az[event] = alt_deg, az_deg
    apart = separation_deg(direction(alt_deg, az_deg), direction(alt[event], az[event]))
    if is_observed:
        unknown = event[~(apart <= PARALLEL_DEG)]
        alt[unknown] = az[unknown] = np.nan
    elif (apart > PARALLEL_DEG).any():
        raise InputError(
            f"the telescopes of one event point {np.nanmax(apart):.2g}° apart, "
            "and only parallel pointing is supported"
        )
    (turned,) = np.nonzero((apart > _SAME_DEG) & np.isfinite(alt[event]))
    if not len(turned):
        return alt, az, None
    own = np.stack(camera_axes(alt_deg[turned], az_deg[turned]), axis=2)
    common = np.stack(camera_axes(alt[event[turned]], az[event[turned]]), axis=1)
    turns = np.tile(np.eye(3), (len(event), 1, 1))
    turns[turned] = common @ own
    return alt, az, turns


def turn_images(images: Hillas, turns: Array) -> Hillas:
    """The images as seen in another frame. ``turns`` has a matrix for each, from its own to that."""
    x, y, psi = np.radians(images.x_deg), np.radians(images.y_deg), images.psi_rad
    centroid = np.einsum("nij,jn->in", turns, [x, y, np.ones(len(x))])
    axis = np.einsum("nij,jn->in", turns[:, :2, :2], [np.cos(psi), np.sin(psi)])
    x_deg, y_deg = np.degrees(centroid[:2] / centroid[2])
    # Psi may pass ±π/2 by a hair. Folding it back would change the signs of all odd moments.
    return images._replace(x_deg=x_deg, y_deg=y_deg, psi_rad=np.arctan2(axis[1], axis[0]))
