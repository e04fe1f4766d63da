"""The radius around a point source that is best together with each band's best threshold."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.significance import Goal, Optimum, best_cut

#: The radii that are tried grow by at most this factor. Sensitivity hardly changes within it.
_STEP = 1.08
#: Fewer gammas do not tell how many of a band a radius holds.
_MIN_GAMMAS = 20


@dataclass(frozen=True)
class CutSample:
    """The scores and weights that one cut is chosen on. Unless the goal is Q, weights are counts."""

    signal: tuple[Array, Array]
    background: tuple[Array, Array]
    theta_deg: float = math.nan
    #: Why the simulations do not give its rates, if they do not.
    uncovered: str = ""
    #: The analysis' own threshold.
    default_cut: float | None = None

    def best(self, goal: Goal, alpha: float, min_background: float) -> Optimum | None:
        """The best threshold that leaves ``min_background`` events, or the default if that is better.

        The default was not chosen on the background, so it may leave fewer. If it leaves none,
        nothing can be shown to beat it, and the result is None.
        """
        optimum = best_cut(goal, self.signal, self.background, alpha, min_background)
        if self.default_cut is None:
            return optimum
        weights = self.signal[1][self.signal[0] >= self.default_cut]
        if not weights.any():
            return optimum
        passing = np.full(len(weights), self.default_cut), weights
        default = best_cut(goal, passing, self.background, alpha, 0)
        if default is None or optimum is None:
            return default
        is_better = (
            default.merit < optimum.merit if goal == "flux" else default.merit > optimum.merit
        )
        return default if is_better and default.background_events < min_background else optimum


@dataclass(frozen=True)
class SourceSample:
    """The scores and expected counts of one band, before any cut on theta."""

    signal: tuple[Array, Array]
    #: Each gamma's angle from the source.
    angles_deg: Array
    #: Of a ring in the camera. All of them stand for the source's region, whatever its radius.
    background: tuple[Array, Array]
    #: For a radius, the region's solid angle over the ring's.
    background_share: Callable[[float], Array | float]
    uncovered: str = ""
    default_cut: float | None = None

    def within(self, theta_deg: float) -> CutSample:
        inside, (scores, counts) = self.angles_deg <= theta_deg, self.background
        return CutSample(
            (self.signal[0][inside], self.signal[1][inside]),
            (scores, counts * self.background_share(theta_deg)),
            theta_deg,
            self.uncovered,
            self.default_cut,
        )


def trial_radii(least_deg: float, most_deg: float) -> list[float]:
    """Rising radii between two limits, in whole thousandths of a degree."""
    steps = math.ceil(math.log(most_deg / least_deg, _STEP))
    thousandths = np.floor(1000 * np.geomspace(least_deg, most_deg, steps + 1) + 1e-6)
    return [float(radius) for radius in np.unique(thousandths) / 1000]


def best_radius(
    goal: Goal,
    bands: Iterable[SourceSample],
    radii_deg: Sequence[float],
    alpha: float,
    min_background: float,
) -> float:
    """The one radius for all bands, where each has the best threshold for every radius.

    It gives the highest sum of squared significances, or the lowest geometric mean of the least
    fluxes. Only bands with a threshold have a say, and those with few gammas only if all have few.
    """
    covered = [band for band in bands if not band.uncovered]
    covered = [band for band in covered if len(band.angles_deg) >= _MIN_GAMMAS] or covered

    def rank(theta_deg: float) -> tuple[float, ...]:
        cuts = (band.within(theta_deg).best(goal, alpha, min_background) for band in covered)
        merits = np.array([cut.merit for cut in cuts if cut])
        if goal == "significance":
            return (np.square(merits).sum(),)
        # A radius that leaves a band no gamma gives it an infinite flux, so the count comes first.
        return len(merits), -np.log(merits).sum()

    return radii_deg[0] if len(radii_deg) == 1 else max(radii_deg, key=rank)
