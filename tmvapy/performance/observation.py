"""The conditions of the observation that cuts and response functions are computed for."""

import math
from dataclasses import dataclass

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
        }
