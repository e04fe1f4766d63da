"""The observation of a point source, and the simulated events that stand for what it records."""

import math
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pandas as pd

from tmvapy.core import defaults
from tmvapy.core.arguments import in_unit
from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.response.simulated import Simulated, one_offset_deg
from tmvapy.response.thrown import CRAB, INDEX, ONE_OFFSET_DEG, cone_sr, filled_offsets

ANY_ZENITH = (-math.inf, math.inf)


@dataclass(frozen=True, kw_only=True)
class Observation:
    """A point source, observed with Off regions."""

    livetime_h: float
    #: The exposure of the On region over that of the Off regions.
    alpha: float
    #: The radius of the On region. None lets it hold 68% of the gammas.
    theta_deg: float | None
    #: The source's distance from the camera's centre, unless the gammas come from one already.
    offset_deg: float
    #: The background is taken from within this of the source's distance.
    ring_deg: float
    #: The range of the pointing.
    zenith_deg: tuple[float, float] = ANY_ZENITH
    #: The source's dN/dE at 1 TeV in units of the Crab's, and its power of E.
    strength: float = 1
    spectral_index: float = INDEX

    @classmethod
    def of(cls, **keywords: Any) -> Self:
        """From the keywords of a public function, whose times and angles may have units."""
        for name in filter(lambda name: name.endswith(("_h", "_deg")), keywords):
            keywords[name] = in_unit(name, keywords[name])
        zenith = keywords.pop("zenith_deg", None)
        return cls(**keywords, zenith_deg=ANY_ZENITH if zenith is None else (zenith[0], zenith[-1]))

    @property
    def livetime_s(self) -> float:
        return 3600 * self.livetime_h

    def rules(self) -> dict[str, bool]:
        """Each rule on the conditions, and whether it holds."""
        return {
            "the live time must be a positive number of hours": 0 < self.livetime_h < math.inf,
            "alpha, the On over the Off exposure, must be positive": 0 < self.alpha < math.inf,
            "theta must lie from 0 to 5°": self.theta_deg is None or 0 < self.theta_deg <= 5,
            "offset and ring must lie from 0 to 10°": (
                0 <= self.offset_deg <= 10 and 0 < self.ring_deg <= 10
            ),
            "the zenith angles must be a rising pair": self.zenith_deg[0] < self.zenith_deg[1],
            "the source's strength must be positive": 0 < self.strength < math.inf,
            "the spectral index must lie from -6 to 0: write -2 for E^-2": (
                -6 <= self.spectral_index <= 0
            ),
        }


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

    def in_cell(self, cell: int) -> Self:
        """Only the events of one of the model's cells or bands."""
        signal, background = (
            Simulated(part.events[part.events.cell == cell], part.runs)
            for part in (self.signal, self.background)
        )
        return replace(self, signal=signal, background=background)

    def expected(self, observation: Observation) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The gammas and cosmic rays, each with the count that it stands for as its ``weight``."""
        gammas, cosmic_rays = self.signal.events, self.background.events
        zenith_deg, seconds = observation.zenith_deg, observation.livetime_s
        spectrum = observation.strength * CRAB, observation.spectral_index
        gamma_hz = self.signal.rates(gammas.true_energy_tev.to_numpy(), *spectrum, zenith_deg)
        cosmic_hz = self.background.cosmic_rates(cosmic_rays, zenith_deg)
        return (
            gammas.assign(weight=seconds * gamma_hz),
            cosmic_rays.assign(weight=seconds * cosmic_hz),
        )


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
