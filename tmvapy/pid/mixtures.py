"""One condition's profiles as a mixture, with correlated blocks."""

import warnings

import numpy as np

from tmvapy.events.columns import Array
from tmvapy.pid.densities import signed_root
from tmvapy.pid.model_file import Component

_MOST_COMPONENTS = 12
#: A component needs about this many events for each block.
_EVENTS_PER_BLOCK = 8


def fit_mixture(profiles: Array, typical_deposit: float) -> list[Component]:
    """The posterior predictive of a variational Gaussian mixture, which is one of Student t's.

    See Bishop, Pattern Recognition and Machine Learning, equation 10.81.
    """
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.mixture import BayesianGaussianMixture

    unit = np.sqrt(typical_deposit)
    roots, (size, events) = signed_root(profiles).T / unit, profiles.shape
    spread = np.diag(roots.var(axis=0) + 1e-4)
    mixture = BayesianGaussianMixture(
        n_components=int(np.clip(events // (_EVENTS_PER_BLOCK * size), 1, _MOST_COMPONENTS)),
        covariance_prior=0.01 * spread,
        mean_precision_prior=1e-3,
        degrees_of_freedom_prior=size + 2,
        reg_covar=1e-5,
        max_iter=200,
        tol=1e-3 * events,
        random_state=0,
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        mixture.fit(roots)
    freedom = mixture.degrees_of_freedom_ + 1 - size
    widening = (1 + 1 / mixture.mean_precision_) * mixture.degrees_of_freedom_ / freedom
    return [
        Component(
            weight=mixture.weights_[k],
            freedom=freedom[k],
            centre=(unit * mixture.means_[k]).tolist(),
            shape=(unit**2 * widening[k] * mixture.covariances_[k]).tolist(),
        )
        for k in range(len(freedom))
        if mixture.weights_[k] * events > 0.5
    ]
