"""One condition's profiles as a mixture, with correlated blocks."""

import warnings
from collections.abc import Iterator
from importlib import import_module

import numpy as np
from threadpoolctl import threadpool_limits

from tmvapy.core.arrays import Array
from tmvapy.core.executors import map_in_threads
from tmvapy.pid.densities import signed_root
from tmvapy.pid.model_file import Component

#: These and the prior were chosen by cross-validation within the learning sample of the lead glass.
_MOST_COMPONENTS, _STARTS = 8, 3
#: Per block: the events that a component needs, and the events that its prior is worth.
_EVENTS_NEEDED, _EVENTS_OF_PRIOR = 8, 2


def fit_mixtures(samples: list[Array], typical_deposit: float, jobs: int) -> list[list[Component]]:
    """One per sample. Their matrices are too small for BLAS' own threads to pay."""
    from sklearn.exceptions import ConvergenceWarning

    import_module("sklearn.mixture")  # so that the limit reaches the libraries that it loads
    with (
        threadpool_limits(1),
        warnings.catch_warnings(action="ignore", category=ConvergenceWarning),
    ):
        return list(map_in_threads(lambda profiles: _fit(profiles, typical_deposit), samples, jobs))


def _fit(profiles: Array, typical_deposit: float) -> list[Component]:
    """The mean of several fits, which end in different optima."""
    unit = np.sqrt(typical_deposit)
    roots, (size, events) = signed_root(profiles).T / unit, profiles.shape
    count = int(np.clip(events // (_EVENTS_NEEDED * size), 1, _MOST_COMPONENTS))
    starts = _STARTS if count > 1 else 1
    parts = [part for seed in range(starts) for part in _predictive(roots, count, seed)]
    parts = [part for part in parts if part[0] * events > 0.5]
    total = sum(weight for weight, *_ in parts)
    return [
        Component(
            weight=weight / total,
            freedom=freedom,
            centre=(unit * centre).tolist(),
            shape=(unit**2 * shape).tolist(),
        )
        for weight, freedom, centre, shape in parts
    ]


def _predictive(roots: Array, count: int, seed: int) -> Iterator[tuple[float, float, Array, Array]]:
    """The predictive density of a variational Gaussian mixture: a mixture of Student t's.

    Each component's covariance has a prior that resembles the covariance of the whole condition.
    """
    from sklearn.mixture import BayesianGaussianMixture

    events, size = roots.shape
    whole = np.atleast_2d(np.cov(roots.T)) + 1e-4 * np.eye(size)
    mixture = BayesianGaussianMixture(
        n_components=count,
        covariance_prior=0.7 * _EVENTS_OF_PRIOR * size * whole,
        degrees_of_freedom_prior=(_EVENTS_OF_PRIOR + 1) * size,
        mean_precision_prior=1e-3,
        reg_covar=3e-3,
        max_iter=200,
        tol=1e-3 * events,
        random_state=seed,
    )
    with threadpool_limits(1, "openmp"):  # each thread has its own
        mixture.fit(roots)
    freedom = mixture.degrees_of_freedom_ + 1 - size
    widening = (1 + 1 / mixture.mean_precision_) * mixture.degrees_of_freedom_ / freedom
    shapes = widening[:, None, None] * mixture.covariances_
    return zip(mixture.weights_, freedom, mixture.means_, shapes, strict=True)
