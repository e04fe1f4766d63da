"""Simulated gammas and protons, weighted to the rates of a point source and of cosmic rays."""

from dataclasses import dataclass

import numpy as np

from tmvapy.core import defaults
from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.performance.observation import Observation
from tmvapy.response.simulated import Simulated
from tmvapy.response.spectra import CRAB, INDEX, PROTONS
from tmvapy.response.thrown import ONE_OFFSET_DEG, cone_sr, filled_offsets

__all__ = ["CRAB", "INDEX", "PROTONS", "PointSourceEvents", "around_source", "one_offset_deg"]


@dataclass(frozen=True)
class PointSourceEvents:
    """Simulated gammas and protons at the offset of one source."""

    #: Its runs are as if they had thrown only towards the source.
    signal: Simulated
    #: Its runs are as if they had thrown into one steradian.
    background: Simulated
    #: The ring around the camera's centre that the background was taken from.
    ring_deg: tuple[float, float]
    #: The source's distance from the camera's centre.
    offset_deg: float

    def background_share(self, theta_deg: Array | float) -> Array:
        """The source region's solid angle over the ring's."""
        return cone_sr(theta_deg) / np.ptp(cone_sr(np.array(self.ring_deg)))


def one_offset_deg(gammas: Simulated) -> float | None:
    """The offset that all gammas come from, or None if they are diffuse."""
    is_point = [run.has_one_offset for run in gammas.runs]
    if not any(is_point):
        return None
    if not all(is_point) or np.ptp(gammas.events.true_offset_deg) > ONE_OFFSET_DEG:
        raise InputError(
            "the gammas come from several offsets. Give those of one, or only diffuse ones."
        )
    return float(gammas.events.true_offset_deg.median())


def around_source(
    gammas: Simulated, protons: Simulated, observation: Observation
) -> PointSourceEvents:
    """The events that count for a point source: those in a ring at its offset in the camera."""
    point_deg = one_offset_deg(gammas)
    offset_deg = observation.offset_deg if point_deg is None else point_deg
    asked_deg = observation.offset_deg
    if asked_deg != defaults.OFFSET_DEG and abs(asked_deg - offset_deg) > ONE_OFFSET_DEG:
        raise InputError(
            f"the gammas all come from an offset of {offset_deg:.2g}°, and not {asked_deg:g}°. "
            "Leave out --offset, or give diffuse gammas."
        )
    ring = max(offset_deg - observation.ring_deg, 0), offset_deg + observation.ring_deg
    if point_deg is None:
        gammas = _in_ring(gammas, "true_offset_deg", ring, "gammas")
        gammas = gammas.towards(np.ptp(cone_sr(np.array(ring))))
    protons = _in_ring(protons, "offset_deg", ring, "protons").towards(1)
    return PointSourceEvents(gammas, protons, ring, offset_deg)


def _in_ring(
    simulated: Simulated, column: str, ring_deg: tuple[float, float], what: str
) -> Simulated:
    """The events whose offset ``column`` lies in the ring. The runs must fill it."""
    hole, reach = filled_offsets(simulated.runs)
    if reach < ring_deg[1]:
        raise InputError(
            f"the {what} fill the camera only to {max(reach, 0):g}° from its centre, and the ring around "
            f"the source's offset reaches {ring_deg[1]:.2g}°. Lower --ring, or throw them wider."
        )
    if hole > ring_deg[0]:
        raise InputError(
            f"the {what} fill the camera only from {hole:.3g}° to {reach:.3g}°, and the ring around the "
            f"source's offset begins at {ring_deg[0]:.2g}°. Change --offset, or lower --ring."
        )
    events = simulated.events
    return Simulated(events[events[column].between(*ring_deg)], simulated.runs)
