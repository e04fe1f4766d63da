"""Whether observed events are distributed as simulated ones are."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import ndtri

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.scores import Scores, effective_events

#: Our choices. Samples that agree are told to disagree at most this often, over all variables.
FALSE_ALARMS = 0.01
#: A difference counts if it changes the share of the events that some cut keeps by this much.
TOLERANCE = 0.03
#: A sample must be worth so many independent events.
MIN_EVENTS = 25
_CUTS = np.linspace(0.1, 0.9, 9)
_BINS = 20


@dataclass(frozen=True)
class Sample:
    """Events with a column per variable."""

    values: pd.DataFrame
    #: Negative for the Off events of an excess.
    weights: Array
    #: Equal for the uses of one simulated shower. None if all events are independent.
    groups: Array | None = None

    @classmethod
    def joined(cls, parts: Sequence["Sample"]) -> "Sample":
        groups = [part.groups for part in parts if part.groups is not None]
        return cls(
            pd.concat([part.values for part in parts], ignore_index=True),
            np.concatenate([part.weights for part in parts]),
            np.concatenate(groups) if groups else None,
        )

    def where(self, is_kept: Array) -> "Sample":
        groups = None if self.groups is None else self.groups[is_kept]
        return Sample(self.values[is_kept], self.weights[is_kept], groups)

    def column(self, name: str) -> Array:
        return self.values[name].to_numpy(float)

    def scaled(self, factors: Array | float) -> "Sample":
        return replace(self, weights=self.weights * factors)

    @property
    def total(self) -> float:
        return float(self.weights.sum())

    @property
    def worth(self) -> float:
        """How many independent events of one weight would give the total as precisely."""
        if self.total <= 0:
            return 0
        return self.total**2 / float(self._variances(np.zeros(len(self.weights), int), 1)[0])

    def _variances(self, bins: Array, count: int) -> Array:
        """Of the sum of weights in each bin. A shower's events in one bin fluctuate together."""
        if self.groups is None:
            return np.bincount(bins, self.weights**2, count)
        showers = np.unique(self.groups, return_inverse=True)[1]
        cells, cell = np.unique(showers * count + bins, return_inverse=True)
        return np.bincount(cells % count, np.bincount(cell, self.weights) ** 2, count)

    def histogram(self, name: str, edges: Array) -> tuple[Array, Array]:
        """The share in each bin, and its error. The outer bins are open."""
        bins, count = np.searchsorted(edges[1:-1], self.column(name), "right"), len(edges) - 1
        sums = np.bincount(bins, self.weights, count)
        return sums / self.total, np.sqrt(self._variances(bins, count)) / self.total


@dataclass(frozen=True)
class Comparison:
    """One variable in data and simulation, and the cut on it at which they differ most."""

    variable: str
    edges: Array
    #: The share in each bin, and its error.
    observed: tuple[Array, Array]
    simulated: tuple[Array, Array]
    threshold: float
    #: The shares of the events above the threshold, and the error of their difference.
    observed_share: float
    simulated_share: float
    error: float
    disagrees: bool
    #: The least difference of those shares that would be told.
    reach: float


def compare(observed: Sample, simulated: Sample, variables: Sequence[str]) -> list[Comparison]:
    """Compares each variable that both samples have enough finite values of.

    Nine cuts are tried on each, at the simulation's deciles. A variable disagrees if at one of them
    the shares that pass differ by TOLERANCE, and by more than chance allows in so many trials.
    """
    sigmas = -float(ndtri(FALSE_ALARMS / 2 / (len(_CUTS) * max(len(variables), 1))))
    comparisons = []
    for name in variables:
        data, model = (
            replace(sample, values=sample.values[[name]]).where(np.isfinite(sample.column(name)))
            for sample in (observed, simulated)
        )
        if min(data.worth, model.worth) >= MIN_EVENTS:
            comparisons.append(_compared(name, data, model, sigmas))
    return comparisons


def _compared(name: str, data: Sample, model: Sample, sigmas: float) -> Comparison:
    scores = Scores(model.column(name), model.weights)
    # The last threshold tells values under the simulation's least one, as of a constant.
    thresholds = np.append(np.unique(scores.quantile(_CUTS)), scores.values[0] - 1e-6)
    seen, expected, errors = np.transpose([_shares(name, data, model, t) for t in thresholds])
    differences, limits = np.abs(seen - expected), np.maximum(sigmas * errors, TOLERANCE)
    worst = int(np.argmax(differences / limits))
    edges = _edges(scores)
    return Comparison(
        variable=name,
        edges=edges,
        observed=data.histogram(name, edges),
        simulated=model.histogram(name, edges),
        threshold=float(thresholds[worst]),
        observed_share=float(seen[worst]),
        simulated_share=float(expected[worst]),
        error=float(errors[worst]),
        disagrees=bool(differences[worst] > limits[worst]),
        reach=float(limits.max()),
    )


def _shares(name: str, data: Sample, model: Sample, threshold: float) -> tuple[float, float, float]:
    """The observed and the simulated share above a threshold, and the error of their difference."""
    is_seen, is_expected = data.column(name) > threshold, model.column(name) > threshold
    seen = data.weights[is_seen].sum() / data.total
    expected = min(model.weights[is_expected].sum() / model.total, 1)
    binomial = expected * (1 - expected)
    # Each variance is the larger of two estimates, since a share that is near 0 or 1 by chance
    # would otherwise seem precise.
    scatter = np.square(data.weights * (is_seen - expected)).sum() / data.total**2
    of_data = max(scatter, binomial / data.worth)
    showers = effective_events(is_expected, model.weights, model.groups)
    of_model = max(binomial, seen * (1 - seen)) / showers
    return seen, expected, np.sqrt(of_data + of_model)


def _edges(simulated: Scores) -> Array:
    low, high = simulated.quantile([0.01, 0.99])
    if (simulated.values % 1 == 0).all() and high - low <= _BINS:
        return np.arange(low - 0.5, high + 1)
    margin = (high - low) / 10 or 0.5
    low, high = max(low - margin, simulated.values[0]), min(high + margin, simulated.values[-1])
    return np.linspace(low, high, _BINS + 1) if high > low else low + np.array([-0.5, 0.5])


def matched(simulated: Sample, observed: Sample, name: str, inner_edges: Array) -> Sample:
    """The simulation, weighted so that each bin of one variable holds what was observed there."""
    own, seen = (np.searchsorted(inner_edges, s.column(name)) for s in (simulated, observed))
    count = len(inner_edges) + 1
    wanted = np.bincount(seen, observed.weights, count).clip(0)
    sample = simulated.scaled(wanted[own] / np.bincount(own, simulated.weights, count)[own])
    return sample.where(sample.weights > 0)
