"""Efficiencies and test statistics of weighted scores."""

import math
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from tmvapy.events.columns import Array

ONE_SIGMA = math.erf(math.sqrt(0.5))


class Scores:
    """The scores of one class, sorted once for any number of questions."""

    def __init__(self, values: Array, weights: Array | None = None) -> None:
        order = np.argsort(values)
        self.values = values[order]
        self.weights = np.ones(len(values)) if weights is None else weights[order].astype(float)
        self.total = float(self.weights.sum())
        #: Entry i is the fraction of the weight at position i and after it.
        tail = np.cumsum(self.weights[::-1])[::-1]
        self._tail = np.append(tail / tail[0], 0)

    @property
    def effective_size(self) -> float:
        """The number of unweighted events that would fluctuate as much."""
        return self.total**2 / float(np.square(self.weights).sum())

    def efficiency(self, threshold: ArrayLike) -> Array:
        """The weighted fraction with ``score >= threshold``."""
        return self._tail[np.searchsorted(self.values, threshold)]

    def threshold(self, efficiency: ArrayLike) -> Array:
        """The highest score that, as a threshold, keeps at least ``efficiency``."""
        rounding = 1e-12
        kept = np.searchsorted(-self._tail, -np.asarray(efficiency) + rounding, side="right")
        return self.values[np.clip(kept - 1, 0, len(self.values) - 1)]

    def quantile(self, share: ArrayLike) -> Array:
        return self.threshold(1 - np.asarray(share))

    @property
    def half_width(self) -> float:
        """Half the range of the central 68.27%, which is σ for a normal distribution."""
        return float(np.ptp(self.quantile([(1 - ONE_SIGMA) / 2, (1 + ONE_SIGMA) / 2]))) / 2

    def histogram(self, edges: Array) -> Array:
        """The fraction per bin, with the outer bins open."""
        return -np.diff(np.concatenate([[1], self.efficiency(edges[1:-1]), [0]]))

    def auc(self, background: Self) -> float:
        """The chance that one of these scores beats one of ``background``. A tie counts half."""
        above = self.efficiency(np.nextafter(background.values, np.inf))
        beaten = (above + self.efficiency(background.values)) / 2
        return float(np.average(beaten, weights=background.weights))

    def kolmogorov_smirnov(self, other: Self) -> tuple[float, float]:
        """The distance of the two distributions, and its asymptotic p-value."""
        from scipy.special import kolmogorov

        distance = max(
            float(np.abs(self.efficiency(points) - other.efficiency(points)).max())
            for points in (self.values, other.values)
        )
        size = 1 / (1 / self.effective_size + 1 / other.effective_size)
        return distance, float(kolmogorov(math.sqrt(size) * distance))


def correlations(values: Array, weights: Array) -> Array:
    """Pearson's coefficients of the rows. A constant row has 0 with all."""
    covariance = np.atleast_2d(np.cov(values, aweights=weights, ddof=0))
    spread = np.sqrt(np.diag(covariance)) * (np.ptp(values, axis=1) > 0)
    products = np.outer(spread, spread)
    return covariance / np.where(products > 0, products, np.inf)


def rounded(values: Array, digits: int = 6) -> list[float]:
    """Six digits are more than any sample supports, and keep the manifest small."""
    return [float(f"{value:.{digits}g}") for value in values]


def quality_factor(gamma_efficiency: float, background_efficiency: float) -> float | None:
    """Q = ε_γ / sqrt(ε_bkg), which is undefined with no background left."""
    return gamma_efficiency / math.sqrt(background_efficiency) if background_efficiency else None
