"""The probabilities of a PID model by scipy.stats, sharing no code with tmvapy's."""

import numpy as np
from scipy import special, stats

POWERS = {"variance": 0, "deviation": 0.5, "log-variance": 1}


def probabilities(model, profiles: np.ndarray) -> np.ndarray:
    """``[event, condition]``, for profiles ``[event, block]`` and equal priors."""
    columns, roots = [], np.sign(profiles) * np.sqrt(abs(profiles))
    for found in model.conditions:
        if model.method == "independent":
            freedom = found.events - 3 + 2 * POWERS[model.prior]
            scale = np.sqrt(np.array(found.squares) * (1 + 1 / found.events) / freedom)
            columns.append(stats.t.logpdf(profiles, freedom, found.mean, scale).sum(axis=1))
        else:
            terms = [
                np.log(part.weight)
                + stats.multivariate_t(part.centre, part.shape, part.freedom).logpdf(roots)
                for part in found.components
            ]
            columns.append(special.logsumexp(terms, axis=0))
    return special.softmax(np.transpose(columns), axis=1)
