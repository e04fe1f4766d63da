"""The test for a normal distribution whose mean and spread were fitted to the same values."""

from functools import cache

import numpy as np

from tmvapy.core.arrays import Array

_SAMPLES = 5000
#: For more values, the distribution of the scaled distance hardly changes.
_MAX_SIZE = 400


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
