"""The predictive density of the next profile, under each condition."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.special import gammaln

from tmvapy.core.arrays import Array
from tmvapy.core.jit import compiled
from tmvapy.pid.model_file import PRIORS, PidModel

#: No scale is less than this share of the largest deposits, as an always empty block would have it.
SMALLEST_SCALE = 1e-6
_BLOCK = 256

#: From profiles ``[block, event]``: ln of the densities ``[condition, event]``, and for each event
#: its least squared distance from a condition or component, in units of that one's scale.
type Densities = Callable[[Array], tuple[Array, Array]]


def signed_root(deposits: Array) -> Array:
    """The square root of each deposit's magnitude, with the deposit's sign."""
    # Sampling fluctuations grow with the root of a deposit, so those of its root hardly vary.
    return np.copysign(np.sqrt(abs(deposits)), deposits)


def student_parameters(model: PidModel) -> tuple[Array, Array, Array]:
    """The degrees of freedom, and ``[condition, block]`` centres and scales, of the method independent."""
    events, mean, squares = (
        np.array([getattr(found, name) for found in model.conditions], float)
        for name in ("events", "mean", "squares")
    )
    freedom = events - 3 + 2 * PRIORS[model.prior]
    scale = np.sqrt(squares * ((1 + 1 / events) / freedom)[:, None])
    return (
        freedom,
        mean,
        np.maximum(scale, SMALLEST_SCALE * (max(abs(mean).max(), scale.max()) or 1)),
    )


def densities(model: PidModel) -> Densities:
    """A function that gives the log density of profiles in each condition, and their distance."""
    # Those of the mixture are in the deposits' roots. The Jacobian is the same for all conditions.
    size = len(model.blocks)
    if model.method == "independent":
        freedom, mean, scale = student_parameters(model)
        constant = size * _normalisation(freedom, 1) - np.log(scale).sum(axis=1)
        return partial(_independent, freedom, mean, 1 / scale, constant)
    parts = [part for found in model.conditions for part in found.components]
    first = np.cumsum([0, *(len(found.components) for found in model.conditions)])
    weight, freedom, centre, shape = (
        np.array([getattr(part, name) for part in parts])
        for name in ("weight", "freedom", "centre", "shape")
    )
    whitening = np.linalg.inv(np.linalg.cholesky(shape))
    constant = np.log(weight) + _normalisation(freedom, size) - np.linalg.slogdet(shape)[1] / 2
    return lambda profiles: _mixture(
        first, freedom, centre, whitening, constant, signed_root(profiles)
    )


def _normalisation(freedom: Array, size: int) -> Array:
    return gammaln((freedom + size) / 2) - gammaln(freedom / 2) - size / 2 * np.log(freedom * np.pi)


@compiled()
def _independent(
    freedom: Array, mean: Array, inverse: Array, constant: Array, x: Array
) -> tuple[Array, Array]:
    """Fills in the log densities of the method independent."""
    # The blocks share their degrees of freedom, so one logarithm serves four of them.
    blocks, events = x.shape
    result, nearest = np.empty((len(mean), events)), np.full(events, np.inf)
    product, distance, total = np.empty(_BLOCK), np.empty(_BLOCK), np.empty(_BLOCK)
    for start in range(0, events, _BLOCK):
        size = min(_BLOCK, events - start)
        for c in range(len(mean)):
            product[:], distance[:], total[:], share = 1.0, 0.0, 0.0, 1 / freedom[c]
            for b in range(blocks):
                values, centre, factor = x[b, start : start + size], mean[c, b], inverse[c, b]
                for e in range(size):
                    square = ((values[e] - centre) * factor) ** 2
                    distance[e] += square
                    product[e] *= 1 + square * share
                if b % 4 == 3 or b == blocks - 1:
                    for e in range(size):
                        total[e] += math.log(product[e])
                    product[:] = 1.0
            for e in range(size):
                result[c, start + e] = constant[c] - (freedom[c] + 1) / 2 * total[e]
                nearest[start + e] = min(nearest[start + e], distance[e])
    return result, nearest


@compiled()
def _mixture(
    first: Array, freedom: Array, centre: Array, whitening: Array, constant: Array, x: Array
) -> tuple[Array, Array]:
    blocks, events = x.shape
    result, nearest = np.empty((len(first) - 1, events)), np.full(events, np.inf)
    shifted, row, distance = np.empty((blocks, _BLOCK)), np.empty(_BLOCK), np.empty(_BLOCK)
    terms = np.empty((np.diff(first).max(), _BLOCK))
    for start in range(0, events, _BLOCK):
        size = min(_BLOCK, events - start)
        for c in range(len(first) - 1):
            for k in range(first[c], first[c + 1]):
                distance[:] = 0.0
                for i in range(blocks):
                    values, middle, own = x[i, start : start + size], centre[k, i], shifted[i]
                    for e in range(size):
                        own[e] = values[e] - middle
                    row[:] = 0.0
                    for j in range(i + 1):
                        factor, other = whitening[k, i, j], shifted[j]
                        for e in range(size):
                            row[e] += factor * other[e]
                    for e in range(size):
                        distance[e] += row[e] * row[e]
                for e in range(size):
                    tail = (freedom[k] + blocks) / 2 * math.log(1 + distance[e] / freedom[k])
                    terms[k - first[c], e] = constant[k] - tail
                    nearest[start + e] = min(nearest[start + e], distance[e])
            for e in range(size):
                largest, total = terms[0, e], 0.0
                for k in range(1, first[c + 1] - first[c]):
                    largest = max(largest, terms[k, e])
                for k in range(first[c + 1] - first[c]):
                    if terms[k, e] > largest - 40:
                        total += math.exp(terms[k, e] - largest)
                result[c, start + e] = largest + math.log(total)
    return result, nearest
