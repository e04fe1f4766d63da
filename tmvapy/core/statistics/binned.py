"""Efficiency and resolution in bins of a quantity."""

import numpy as np
import pandas as pd
from scipy.special import betaincinv

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.scores import ONE_SIGMA, effective_events

_TAILS = ((1 - ONE_SIGMA) / 2, (1 + ONE_SIGMA) / 2)


def energy_edges(energy_tev: Array) -> Array:
    """Five bins per decade, which cover the energies."""
    steps = 5 * np.log10(energy_tev[energy_tev > 0])
    return 10 ** (np.arange(np.floor(steps.min()), np.floor(steps.max()) + 2) / 5)


def _bins(values: Array, edges: Array) -> tuple[Array, Array]:
    """Which values lie within the edges, and the bins of those."""
    inside = (values >= edges[0]) & (values < edges[-1])
    return inside, np.searchsorted(edges, values[inside], side="right") - 1


def efficiency(
    values: Array, passes: Array, weights: Array, edges: Array, groups: Array | None = None
) -> pd.DataFrame:
    """The share of the events that pass, in bins.

    Its interval is Clopper and Pearson's at 68%, for each bin's effective number of events.

    ``groups`` is equal for events that are not independent, such as the reuses of a shower.
    """
    inside, bins = _bins(values, edges)
    total, kept = (
        np.bincount(bins, terms[inside], len(edges) - 1) for terms in (weights, weights * passes)
    )
    with np.errstate(invalid="ignore"):
        share = np.minimum(kept / total, 1)
    events = np.zeros(len(share))
    for index in np.unique(bins):
        rows = np.flatnonzero(inside)[bins == index]
        events[index] = effective_events(
            passes[rows], weights[rows], None if groups is None else groups[rows]
        )
    hits, misses = share * events, (1 - share) * events
    return pd.DataFrame(
        {
            "low": edges[:-1],
            "high": edges[1:],
            "events": np.bincount(bins, minlength=len(edges) - 1),
            "efficiency": share,
            "lower": np.where(hits == 0, 0, betaincinv(hits, misses + 1, _TAILS[0])),
            "upper": np.where(misses == 0, 1, betaincinv(hits + 1, misses, _TAILS[1])),
        }
    )


def resolution(
    true_energy_tev: Array, energy_tev: Array, theta_deg: Array, edges: Array
) -> pd.DataFrame:
    """Angular and energy resolution in bins of true energy, as pyirf defines them. NaN if empty.

    The angular resolution is the 68.27% quantile of ``theta_deg``. With r = E / E_true - 1, the
    bias is the median of r, and the energy resolution half the range of its central 68.27%.
    """
    inside, bins = _bins(true_energy_tev, edges)
    events = pd.DataFrame(
        {"theta": theta_deg[inside], "r": (energy_tev / true_energy_tev - 1)[inside]}
    )
    groups = events.astype(float).groupby(
        pd.Categorical(bins, range(len(edges) - 1)), observed=False
    )
    columns = {
        "events": groups.size(),
        "angular_resolution_deg": groups.theta.quantile(ONE_SIGMA),
        "energy_resolution": (groups.r.quantile(_TAILS[1]) - groups.r.quantile(_TAILS[0])) / 2,
        "energy_bias": groups.r.median(),
    }
    ranges = {"low_tev": edges[:-1], "high_tev": edges[1:]}
    return pd.DataFrame(ranges | {name: column.to_numpy() for name, column in columns.items()})
