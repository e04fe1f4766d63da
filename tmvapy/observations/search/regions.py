"""The On region around a source, the Off regions reflected about the pointing, and their counts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.significance import li_ma
from tmvapy.showers.frames import direction, dot, separation_deg

#: The θ² plot has so many bins inside the On region, and in all.
_BINS_INSIDE, _BINS = 3, 24


def places_of(events: pd.DataFrame) -> Array:
    """The unit vector towards each event's right ascension and declination."""
    return direction(events.dec_deg.to_numpy(float), events.ra_deg.to_numpy(float))


@dataclass(frozen=True)
class Target:
    """A source, with the circles around it."""

    ra_deg: float
    dec_deg: float
    #: The radius of the On region.
    theta_deg: float
    #: No background is measured within this radius, which is never the smaller one.
    exclusion_deg: float

    @property
    def place(self) -> Array:
        return direction(self.dec_deg, self.ra_deg)

    @property
    def least_offset_deg(self) -> float:
        """The distance from the pointing at which one Off region fits, opposite the source."""
        return (self.exclusion_deg + self.theta_deg) / 2

    def distance_deg(self, places: Array) -> Array:
        return separation_deg(places, self.place)

    def reflected(self, pointing: Array) -> Array:
        """The centres of the Off regions, as ``[region, xyz]``.

        They are as many as fit on the source's circle around the pointing, without touching each
        other or the exclusion, and are spread evenly.
        """
        offset_deg = float(self.distance_deg(pointing))
        if offset_deg <= self.least_offset_deg:
            return np.empty((0, 3))
        # Two points of the circle that are turned by φ lie d apart: sin(d/2) = sin(offset) sin(φ/2).
        halves = np.radians([self.least_offset_deg, self.theta_deg])
        first, step = 2 * np.arcsin(np.sin(halves) / np.sin(np.radians(offset_deg)))
        count = int(2 * (np.pi - first) / step) + 1
        turns = np.linspace(first, 2 * np.pi - first, count) if count > 1 else np.array([np.pi])
        along = dot(self.place, pointing) * pointing
        return (
            along
            + np.outer(np.cos(turns), self.place - along)
            + np.outer(np.sin(turns), np.cross(pointing, self.place))
        )

    def on_off_weights(self, places: Array, centres: Array) -> Array:
        """What each event adds to the excess: 1 in the On region, -alpha in an Off region, or 0."""
        weights = (self.distance_deg(places) < self.theta_deg).astype(float)
        for centre in centres:
            weights[separation_deg(places, centre) < self.theta_deg] = -1 / len(centres)
        return weights


@dataclass(frozen=True)
class OnOff:
    """The counts of one run, or their sum over runs. Each is a number, or an array of places."""

    n_on: Array
    n_off: Array
    #: Σ alpha n_off, and its variance.
    background: Array
    background_variance: Array
    #: Without a source: the On events that each run's On and Off events predict, and Σ alpha of that.
    expected: Array
    expected_alpha: Array

    @classmethod
    def of(cls, n_on: ArrayLike, n_off: ArrayLike, alpha: ArrayLike) -> "OnOff":
        on, off, ratio = (np.asarray(values, float) for values in (n_on, n_off, alpha))
        expected = (on + off) * ratio / (1 + ratio)
        return cls(on, off, ratio * off, ratio**2 * off, expected, ratio * expected)

    def __add__(self, other: "OnOff") -> "OnOff":
        return OnOff(**{name: value + getattr(other, name) for name, value in vars(self).items()})

    @property
    def excess(self) -> Array:
        return self.n_on - self.background

    @property
    def excess_error(self) -> Array:
        return np.sqrt(self.n_on + self.background_variance)

    @property
    def mean_alpha(self) -> Array:
        """Over the runs, weighted with ``expected``. NaN without any event."""
        return self.expected_alpha / np.where(self.expected > 0, self.expected, np.nan)

    @property
    def significance(self) -> Array:
        """Equation 17 of Li & Ma (1983). NaN without any event.

        Without a source, the excess has the variance Σ (1 + alpha) expected. So runs with several
        alphas count as one with ``mean_alpha``, and with the Off events that give the same
        background. Their plain sum would overstate a signal.
        """
        alpha = self.mean_alpha
        return li_ma(self.n_on, self.background / alpha, alpha)  # type: ignore[arg-type]


@dataclass(frozen=True)
class ThetaSquared:
    """Events against their squared distance from the centre of their region."""

    edges_deg2: Array
    on: Array
    #: The mean of the Off regions, and its variance. NaN where all of them reach the exclusion.
    off: Array
    off_variance: Array

    @classmethod
    def of(cls, places: Array, target: Target, centres: Array) -> "ThetaSquared":
        """Beyond the On radius, a region counts only while it keeps clear of the exclusion."""
        edges = np.arange(_BINS + 1) * target.theta_deg**2 / _BINS_INSIDE
        room_deg = target.distance_deg(centres) - target.exclusion_deg
        is_clear = np.sqrt(edges[1:]) <= room_deg[:, None] + 1e-9
        uses = np.zeros((len(places), _BINS), np.uint8)
        for centre, clear in zip(centres, is_clear, strict=True):
            bins = (separation_deg(places, centre) ** 2 / edges[1]).astype(int)
            (near,) = np.nonzero(bins < _BINS)
            uses[near, bins[near]] += clear[bins[near]]
        regions = np.where(is_clear.any(axis=0), is_clear.sum(axis=0), np.nan)
        on = np.histogram(target.distance_deg(places) ** 2, edges)[0]
        return cls(edges, on, uses.sum(axis=0) / regions, (uses**2).sum(axis=0) / regions**2)

    @classmethod
    def summed(cls, runs: Sequence["ThetaSquared"]) -> "ThetaSquared":
        on, off, variance = np.sum([(run.on, run.off, run.off_variance) for run in runs], axis=0)
        return cls(runs[0].edges_deg2, on, off, variance)
