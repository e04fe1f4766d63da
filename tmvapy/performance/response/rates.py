"""Simulated gammas and protons, weighted to the rates of a point source and of cosmic rays."""

from dataclasses import dataclass

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.performance.observation import Observation
from tmvapy.performance.response.simulated import Simulated
from tmvapy.performance.response.thrown import (
    ONE_OFFSET_DEG,
    Run,
    cone_sr,
    filled_offsets,
)

#: dN/dE at 1 TeV, per TeV, m² and s, as pyirf has them: HEGRA's Crab, and protons per steradian.
CRAB, PROTONS, INDEX = 2.83e-7, 9.8e-2, -2.62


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


def around_source(
    gammas: Simulated, protons: Simulated, observation: Observation
) -> PointSourceEvents:
    """The events that count for a point source: those in a ring at its offset in the camera."""
    offset_deg, is_point = observation.offset_deg, [run.has_one_offset for run in gammas.runs]
    if any(is_point):
        offset_deg = float(gammas.events.true_offset_deg.median())
        if not all(is_point) or np.ptp(gammas.events.true_offset_deg) > ONE_OFFSET_DEG:
            raise InputError(
                "the gammas come from several offsets. Give those of one, or only diffuse ones."
            )
    ring = max(offset_deg - observation.ring_deg, 0), offset_deg + observation.ring_deg
    if not any(is_point):
        gammas = Simulated(
            gammas.events[gammas.events.true_offset_deg.between(*ring)],
            _into(gammas.runs, ring, np.ptp(cone_sr(np.array(ring))), "gammas"),
        )
    protons = Simulated(
        protons.events[protons.events.offset_deg.between(*ring)],
        _into(protons.runs, ring, 1, "protons"),
    )
    return PointSourceEvents(gammas, protons, ring, offset_deg)


def _into(
    runs: list[Run], ring_deg: tuple[float, float], solid_angle_sr: float, what: str
) -> list[Run]:
    """The runs as if they had thrown only into a solid angle. They must fill the ring."""
    hole, reach = filled_offsets(runs)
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
    shares = (solid_angle_sr / run.solid_angle_sr for run in runs)
    return [
        r.model_copy(update={"thrown": r.thrown * s}) for r, s in zip(runs, shares, strict=True)
    ]
