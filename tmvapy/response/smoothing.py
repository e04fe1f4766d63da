"""Smooth functions of energy and offset, fitted to cells that hold few events each.

They are penalised splines (P-splines). The dependence on energy, that on the squared offset, and
their interplay each have their own stiffness, which the events decide by restricted maximum
likelihood. So a large simulation is followed closely, and a small one leans on all its events.
"""

from collections.abc import Callable
from functools import wraps

import numpy as np
from scipy.interpolate import BSpline
from scipy.linalg import cho_factor, cho_solve
from threadpoolctl import threadpool_limits

from tmvapy.core.arrays import Array

_KNOTS_PER_DECADE, _MAX_OFFSET_KNOTS = 6, 8
#: A weak prior on the slopes, which only matters if a handful of events cannot fix them.
_RIDGE = 1e-4
_STIFFNESS = (1e-4, 1e7)
_MAX_STEPS, _TOLERANCE = 60, 1e-3
#: A fitted rate stays within these natural logarithms of the mean rate.
_LOG_RATES = (-40, 30)


def centres(edges: Array) -> Array:
    return (edges[:-1] + edges[1:]) / 2


def linear_weights(points: Array | float, nodes: Array) -> Array:
    """``[point, node]``: interpolates linearly between rising nodes, and is constant beyond them."""
    return np.transpose([np.interp(points, nodes, one) for one in np.eye(len(nodes))])


def _one_thread[**P, R](fit: Callable[P, R]) -> Callable[P, R]:
    """Matrices this small are slower with more threads."""

    @wraps(fit)
    def limited(*args: P.args, **kwargs: P.kwargs) -> R:
        with threadpool_limits(1, "blas"):
            return fit(*args, **kwargs)

    return limited


class Surface:
    """Fits functions on a grid ``[energy, offset]``."""

    def __init__(self, energy_edges_tev: Array, offset_edges_deg: Array) -> None:
        self.energy_edges_tev, self.offset_edges_deg = energy_edges_tev, offset_edges_deg
        log_edges = np.log10(energy_edges_tev)
        self.log_energies, self.offsets_deg = centres(log_edges), centres(offset_edges_deg)
        self.shape = len(self.log_energies), len(self.offsets_deg)

        energy_knots = int(np.ceil(_KNOTS_PER_DECADE * np.ptp(log_edges)))
        by_energy, energy_bend = _modes(self.log_energies, energy_knots)
        by_offset, offset_bend = _modes(self.offsets_deg**2, min(self.shape[1], _MAX_OFFSET_KNOTS))
        self._basis = np.kron(by_energy, by_offset)
        i, j = (index.ravel() for index in np.indices((len(energy_bend), len(offset_bend))))
        is_mixed = (i > 0) & (j > 0)
        self._penalties = np.array(
            [
                np.where(j == 0, energy_bend[i], 0),
                np.where(i == 0, offset_bend[j], 0),
                np.where(is_mixed, energy_bend[i], 0),
                np.where(is_mixed, offset_bend[j], 0),
            ]
        )

    def sums(self, energy_tev: Array, offset_deg: Array, weights: Array | None = None) -> Array:
        """The number of events in each cell, or the sum of their weights."""
        edges = self.energy_edges_tev, self.offset_edges_deg
        return np.histogram2d(energy_tev, offset_deg, edges, weights=weights)[0]

    @_one_thread
    def rate(self, counts: Array, exposure: Array, uses: float = 1) -> Array:
        """The rate for which ``counts`` are Poisson numbers of mean rate × ``exposure``.

        If events come in groups of ``uses`` that share one energy, its wiggles count for less.
        """
        if not counts.any():
            return np.zeros(self.shape)
        mean = counts.sum() / exposure.sum()
        observed, flat = counts.ravel(), mean * exposure.ravel()
        log_rate = np.log((observed + 0.1) / (flat + 0.1))
        stiffness = np.ones(len(self._penalties))
        for _ in range(_MAX_STEPS):
            expected = flat * np.exp(log_rate)
            fitted, stiffness = self._solve(
                expected * log_rate + observed - expected, expected, stiffness, uses
            )
            # A cell that expects far too little would overshoot.
            fitted = np.minimum(fitted, np.maximum(log_rate + 2, 0)).clip(*_LOG_RATES)
            change = np.average(np.abs(fitted - log_rate), weights=expected + observed)
            log_rate = fitted
            if change < _TOLERANCE / 10:
                break
        return mean * np.exp(log_rate).reshape(self.shape)

    @_one_thread
    def mean(self, energy_tev: Array, offset_deg: Array, values: Array) -> Array:
        """The mean of the events' ``values`` in each cell."""
        centre, variance = values.mean(), values.var() or 1
        weights = self.sums(energy_tev, offset_deg).ravel() / variance
        sums = self.sums(energy_tev, offset_deg, values - centre).ravel() / variance
        fitted, stiffness = np.zeros(len(sums)), np.ones(len(self._penalties))
        for _ in range(_MAX_STEPS):
            earlier, (fitted, stiffness) = fitted, self._solve(sums, weights, stiffness)
            if np.average(np.abs(fitted - earlier), weights=weights) < _TOLERANCE / 10:
                break
        return centre + fitted.reshape(self.shape)

    def _solve(
        self, weighted: Array, weights: Array, stiffness: Array, uses: float = 1
    ) -> tuple[Array, Array]:
        """Penalised least squares for the values ``weighted / weights``, and a better stiffness."""
        penalty = stiffness @ self._penalties + _RIDGE
        normal = (self._basis.T * weights) @ self._basis + np.diag(penalty)
        covariance = cho_solve(cho_factor(normal), np.eye(len(penalty)))
        coefficients = covariance @ (self._basis.T @ weighted)
        # The Fellner-Schall update: the freedom that each penalty leaves, over what is used of it.
        freedom = self._penalties @ (1 / penalty - np.diag(covariance))
        freedom[0] *= uses
        used = self._penalties @ coefficients**2
        factor = np.divide(freedom, used, out=np.ones(len(used)), where=used > 0)
        return self._basis @ coefficients, (stiffness * factor.clip(0.1, 10)).clip(*_STIFFNESS)


def _modes(points: Array, intervals: int) -> tuple[Array, Array]:
    """Cubic splines ``[point, mode]`` and how much each bends. The first two are constant and linear."""
    if len(points) == 1:
        return np.ones((1, 1)), np.zeros(1)
    position = (points - points[0]) / np.ptp(points) * intervals
    splines = BSpline.design_matrix(position, np.arange(-3.0, intervals + 4), 3).toarray()
    count = splines.shape[1]
    differences = np.diff(np.eye(count), 2, axis=0)
    bend, modes = np.linalg.eigh(differences.T @ differences)
    modes[:, :2] = np.linalg.qr(np.vander(np.arange(count), 2, increasing=True))[0]
    bend[:2] = 0
    return splines @ modes, bend
