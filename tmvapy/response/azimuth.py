"""The azimuths at which a response is known, and the way between them.

The geomagnetic field spreads a shower the more, the larger its angle to the axis. So the threshold
depends on the azimuth. The zenith angle matters far more, and is interpolated on its own. Each of
its nodes has a ring of azimuths, which need not be those of the other nodes.
"""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.response.simulated import AZIMUTH, Simulated

#: Simulations whose azimuths lie within this of each other are pooled.
_POOLED_DEG = 20


@dataclass(frozen=True)
class Sector:
    """One simulated azimuth, with all those that lie nearer to it than to its neighbours."""

    azimuth_deg: float
    start_deg: float
    width_deg: float

    def holds(self, azimuth_deg: "Array | pd.Series[float] | float") -> Array:
        return np.asarray((np.asarray(azimuth_deg) - self.start_deg) % 360 < self.width_deg)

    def part_of(self, gammas: Simulated) -> Simulated:
        """The events and runs that point into it."""
        runs = [r for r in gammas.runs if r.azimuth_deg is not None and self.holds(r.azimuth_deg)]
        events, triggered = gammas.events[self.holds(gammas.events[AZIMUTH])], gammas.triggered
        if triggered is None or AZIMUTH not in triggered:
            return replace(gammas, events=events, runs=runs, triggered=None)
        # The runs are scaled to the held-out share of all gammas, and not to that of these.
        own = triggered[self.holds(triggered[AZIMUTH])]
        share = own.held_out.mean() / triggered.held_out.mean()
        runs = [run.model_copy(update={"thrown": run.thrown * share}) for run in runs]
        return replace(gammas, events=events, runs=runs, triggered=own)


def simulated_sectors(gammas: Simulated, zenith_deg: tuple[float, float]) -> list[Sector]:
    """Those of the runs within ``zenith_deg``. There are none if one response serves all azimuths."""
    stated = [run.azimuth_deg for run in gammas.runs_within(zenith_deg)]
    if not stated or None in stated or AZIMUTH not in gammas.events:
        return []
    azimuths = np.unique(np.array(stated, float) % 360)
    # Counting from the end of the widest gap keeps the runs on both sides of north together.
    first = azimuths[np.argmax(np.diff(azimuths, prepend=azimuths[-1] - 360))]
    groups: list[list[float]] = []
    for azimuth in np.sort(first + (azimuths - first) % 360).tolist():
        if groups and azimuth - groups[-1][0] <= _POOLED_DEG:
            groups[-1].append(azimuth)
        else:
            groups.append([azimuth])
    if len(groups) == 1:
        return []
    ends_before = [groups[-1][-1] - 360, *(group[-1] for group in groups[:-1])]
    starts = (np.array(ends_before) + [group[0] for group in groups]) / 2
    widths = np.diff(starts, append=starts[0] + 360)
    return [
        Sector(float(np.mean(group) % 360), float(start), float(width))
        for group, start, width in zip(groups, starts, widths, strict=True)
    ]


def azimuth_weights(sectors: list[Sector], track_deg: Array) -> Array:
    """``[moment, sector]``: linear in the azimuth, around the circle. One column without sectors."""
    if not sectors:
        return np.ones((len(track_deg), 1))
    azimuths = [sector.azimuth_deg for sector in sectors]
    columns = [np.interp(track_deg, azimuths, one, period=360) for one in np.eye(len(sectors))]
    return np.transpose(columns)
