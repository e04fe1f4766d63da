"""Which variables matter: on held-out events, and by the thesis' definition."""

import math
from collections.abc import Sequence

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.scores import Scores, correlations, rounded
from tmvapy.mva.assessment.explanation import loss
from tmvapy.mva.engines.protocol import Evaluator, Sample
from tmvapy.mva.storage.forest_records import Importance

MIN_EVENTS, MAX_EVENTS, MAX_SHUFFLES = 100, 5000, 5
#: A response must follow the truth by this many standard errors for any variable to matter.
_MIN_SIGNIFICANCE = 3


def held_out_importance(
    evaluator: Evaluator,
    variables: Sequence[str],
    test: Sample,
    response: Array,
    evaluations: int,
    spread: float = 1,
) -> Importance:
    """Each variable's share in the growth of the loss, when it is shuffled among held-out events.

    ``response`` is that to ``test``. About ``evaluations`` events are scored for all variables
    together. ``spread`` takes a standardised response to the target's unit.
    """
    per_variable = evaluations // len(variables)
    rows = test.even_rows(min(max(per_variable, MIN_EVENTS), MAX_EVENTS))
    shuffles = min(max(per_variable // len(rows), 1), MAX_SHUFFLES)
    increase = spread * loss_increases(evaluator, test.take(rows), response[rows], shuffles)
    gains = increase.mean(axis=1).clip(min=0)
    # Shares of mere fluctuations would still add up to 100%.
    has_gains = gains.any() and _follows_truth(test, response)
    shares = gains / gains.sum() if has_gains else np.zeros(len(variables))
    return Importance(
        shares=dict(zip(variables, rounded(shares), strict=True)),
        total_increase=rounded(gains.sum(keepdims=True))[0],
        events=len(rows),
        shuffles=shuffles,
    )


def loss_increases(evaluator: Evaluator, sample: Sample, response: Array, shuffles: int) -> Array:
    """``[variable, shuffle]``: how much the loss grows when that variable alone is shuffled."""
    rng, unshuffled = np.random.default_rng(0), loss(sample, response)
    inputs = np.ascontiguousarray(np.tile(sample.inputs, shuffles))
    increases = np.zeros((len(inputs), shuffles))
    for variable in np.flatnonzero(np.ptp(sample.inputs, axis=1)):
        kept = inputs[variable].copy()
        inputs[variable] = rng.permuted(kept.reshape(shuffles, -1), axis=1).ravel()
        responses = evaluator(inputs).reshape(shuffles, -1)
        inputs[variable] = kept
        # Some methods have no answer for an event unlike any in training. It gets a typical one.
        responses = np.where(np.isfinite(responses), responses, np.median(response))
        increases[variable] = [loss(sample, shuffled) - unshuffled for shuffled in responses]
    return increases


def thesis_importance(split_gains: Array) -> Array:
    """Each tree's gains normalised to 1, summed, and normalised again."""
    totals = split_gains.sum(axis=1, keepdims=True)
    shares = (split_gains / np.where(totals > 0, totals, 1)).sum(axis=0)
    return shares / (shares.sum() or 1)


def _follows_truth(sample: Sample, response: Array) -> bool:
    """Whether the ranks of response and truth are correlated beyond chance. Weights are ignored."""
    truth = sample.is_signal if sample.target is None else sample.target
    ranks = np.array([Scores(values).efficiency(values) for values in (response, truth)])
    correlation = correlations(ranks, np.ones(len(response)))[0, 1]
    events = Scores(response, groups=sample.draw).effective_size()
    return bool(correlation * math.sqrt(events) > _MIN_SIGNIFICANCE)
