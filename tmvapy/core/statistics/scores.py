"""Efficiencies of weighted scores, and tests of their distributions."""

import math
from functools import cache
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from tmvapy.core.arrays import Array

ONE_SIGMA = math.erf(math.sqrt(0.5))

_SAMPLES = 5000
#: For more values, the distribution of the scaled distance hardly changes.
_MAX_SIZE = 400


def effective_events(passes: Array, weights: Array, groups: Array | None = None) -> float:
    """How many independent, unweighted events would measure the share that passes as precisely.

    Events with one value of ``groups``, such as the reuses of a shower, fluctuate together. So the
    variance is taken from the scatter between the groups. The result is never more than Kish's
    (Σw)² / Σw². Where the scatter tells nothing, with a single group or with all events passing
    or failing, a group counts as one event.
    """
    if not len(weights):
        return 0
    shares = weights / weights.sum(dtype=float)
    group = np.arange(len(shares)) if groups is None else np.unique(groups, return_inverse=True)[1]
    group_shares = np.bincount(group, shares)
    if passes.all() or not passes.any() or group_shares.max() > 1 - 1e-9:
        return 1 / float(np.square(group_shares).sum())
    kish, efficiency = 1 / np.square(shares).sum(), shares[passes].sum()
    residuals = np.bincount(group, shares * (passes - efficiency))
    # A large group pulls the mean towards itself, which hides a part of its residual. The last
    # factor leaves the binomial variance for equal, independent events.
    variance = (np.square(residuals) / (1 - group_shares)).sum() * (1 - 1 / kish)
    binomial = efficiency * shares[~passes].sum()
    return float(binomial / variance if variance * kish > binomial else kish)


class Scores:
    """The scores of one class, sorted once for any number of questions.

    ``groups`` is equal for events that are not independent. It matters only for errors and tests.
    """

    def __init__(
        self, values: Array, weights: Array | None = None, groups: Array | None = None
    ) -> None:
        order = np.argsort(values)
        self._groups = None if groups is None else groups[order]
        self.values = values[order]
        self.weights = np.ones(len(values)) if weights is None else weights[order].astype(float)
        self.total = float(self.weights.sum())
        #: Entry i is the fraction of the weight at position i and after it.
        tail = np.cumsum(self.weights[::-1])[::-1]
        self._tail = np.append(tail / tail[0], 0)

    def effective_size(self, threshold: float | None = None) -> float:
        """The ``effective_events`` for the efficiency of a threshold, by default of the median."""
        if threshold is not None:
            return effective_events(self.values >= threshold, self.weights, self._groups)
        median = self.quantile(0.5)
        passes = self.values > median if median == self.values[0] else self.values >= median
        return effective_events(passes, self.weights, self._groups)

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
        """The distance of the two distributions, and its asymptotic p-value for the effective sizes."""
        from scipy.special import kolmogorov

        distance = max(
            float(np.abs(self.efficiency(points) - other.efficiency(points)).max())
            for points in (self.values, other.values)
        )
        size = 1 / (1 / self.effective_size() + 1 / other.effective_size())
        return distance, float(kolmogorov(math.sqrt(size) * distance))


def correlations(values: Array, weights: Array) -> Array:
    """Pearson's coefficients of the rows. A constant row has 0 with all."""
    covariance = np.atleast_2d(np.cov(values, aweights=weights, ddof=0))
    spread = np.where(np.ptp(values, axis=1) > 0, np.sqrt(np.diag(covariance)), 0)
    products = np.outer(spread, spread)
    return covariance / np.where(products > 0, products, np.inf)


def rounded(values: Array, digits: int = 6) -> list[float]:
    """Six digits are more than any sample supports, and keep the manifest small."""
    return [float(f"{value:.{digits}g}") for value in values]


def quality_factor(gamma_efficiency: float, background_efficiency: float) -> float | None:
    """Q = ε_γ / sqrt(ε_bkg), which is undefined with no background left."""
    return gamma_efficiency / math.sqrt(background_efficiency) if background_efficiency else None


def lilliefors_p_value(values: Array) -> float:
    """The chance that as many independent, normal values lie as far from their own fit, or further.

    The distance is Kolmogorov's. The fit makes it smaller than his distribution says, so its
    distribution is simulated (H. Lilliefors, J. Am. Stat. Assoc. 62, 399, 1967). Where that runs out
    of samples, Kolmogorov's own p-value serves as an upper bound. NaN for under five values.
    """
    from scipy.stats import kstwo

    size = len(values)
    if size < 5 or not np.ptp(values):
        return float("nan")
    distance = _distances(np.asarray(values, float))
    further = np.count_nonzero(_null(min(size, _MAX_SIZE)) >= _scaled(distance, size))
    return float(min((further + 1) / (_SAMPLES + 1), kstwo.sf(distance, size)))


def _distances(samples: Array) -> Array:
    """Kolmogorov's distance from the fitted normal distribution, along the last axis."""
    from scipy.special import ndtr

    size = samples.shape[-1]
    pulls = np.sort(samples) - samples.mean(-1, keepdims=True)
    expected = ndtr(pulls / samples.std(-1, ddof=1, keepdims=True))
    return np.asarray(abs(expected - (np.arange(size) + 0.5) / size).max(-1) + 0.5 / size)


def _scaled(distance: Array, size: int) -> Array:
    """Without its dependence on the size, to first order."""
    return np.asarray(np.sqrt(size) * (distance + 1 / (6 * size)))


@cache
def _null(size: int) -> Array:
    return _scaled(_distances(np.random.default_rng(0).normal(size=(_SAMPLES, size))), size)
