"""The cut on the angle from a point source."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.binned import energy_edges
from tmvapy.core.statistics.scores import ONE_SIGMA

#: The limits of a cut on theta that follows the gammas.
_THETA_DEG = (0.02, 0.5)
#: A bin with fewer gammas takes its cut on theta from its neighbours.
_MIN_GAMMAS = 20
#: Five Off regions fit on the source's circle in the camera if theta is under half of its radius.
#: A source nearer to the centre than the second value is not observed with Off regions.
_THETA_PER_OFFSET, _MIN_WOBBLE_DEG = 0.49, 0.3


@dataclass(frozen=True)
class OnRegion:
    #: Of reconstructed energy.
    edges_tev: Array
    #: The radius in each bin.
    theta_deg: Array

    def holds(self, gammas: pd.DataFrame) -> Array:
        bins = np.searchsorted(self.edges_tev, gammas.energy_tev, "right") - 1
        # The zeros are the cuts of events below and above all bins.
        return gammas.theta_deg.to_numpy() <= np.append(self.theta_deg, [0, 0])[bins]


def theta_limits_deg(offset_deg: float) -> tuple[float, float]:
    """The least and the largest radius that is chosen for a source at this offset."""
    least, most = _THETA_DEG
    if offset_deg >= _MIN_WOBBLE_DEG:
        most = min(most, _THETA_PER_OFFSET * offset_deg)
    return least, most


def on_region(gammas: pd.DataFrame, fixed_deg: float | None, offset_deg: float) -> OnRegion:
    """The region of a source at ``offset_deg``. Unless fixed, it holds 68% of these gammas."""
    edges = energy_edges(gammas.energy_tev.to_numpy())
    if fixed_deg is not None:
        return OnRegion(edges, np.full(len(edges) - 1, fixed_deg))
    groups = gammas.theta_deg.groupby(np.searchsorted(edges, gammas.energy_tev, "right") - 1)
    cuts = groups.quantile(ONE_SIGMA)[groups.size() >= _MIN_GAMMAS]
    if cuts.empty:
        cuts = pd.Series([gammas.theta_deg.quantile(ONE_SIGMA)])
    least, most = theta_limits_deg(offset_deg)
    return OnRegion(edges, np.interp(np.arange(len(edges) - 1), cuts.index, cuts).clip(least, most))
