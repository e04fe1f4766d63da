"""What explains a trained forest: SHAP values, its learning curve, and its inputs."""

from collections.abc import Sequence

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.scores import Scores, correlations, rounded
from tmvapy.mva.assessment.shap import shap_values
from tmvapy.mva.engines.protocol import Evaluator, Sample
from tmvapy.mva.forest.evaluation import Forest
from tmvapy.mva.storage.forest_records import Distribution, Explanation

#: Events of each sample: for SHAP values, for the curve, and for distributions.
_EXPLAINED, _FOLLOWED, _BINNED = 200, 5000, 20_000
_SHAP_VARIABLES, _SHOWN_VARIABLES, _BINS, _STEPS = 20, 8, 25, 24


def insight(
    forest: Evaluator,
    variables: Sequence[str],
    ranking: Sequence[str],
    train: Sample,
    test: Sample,
    spread: float = 1,
) -> Explanation:
    """Explains a forest by its SHAP values, its learning curve and its leading inputs.

    Those are the first of ``ranking``. ``spread`` takes a standardised response to the target's unit.
    """
    shap, trees = None, np.empty(0, int)
    losses: list[list[float]] = [[], []]
    followed = [sample.thinned(_FOLLOWED) for sample in (train, test)]
    if isinstance(forest, Forest) and forest.is_additive:
        explained = test.thinned(_EXPLAINED)
        values = shap_values(forest, followed[0], explained.inputs)
        means = spread * np.average(abs(values), axis=1, weights=explained.weights)
        order = np.argsort(-means, kind="stable")
        shap = {variables[i]: rounded(means[[i]], 4)[0] for i in order[:_SHAP_VARIABLES]}
        trees = np.unique(np.geomspace(1, len(forest.trees.roots), _STEPS).round().astype(int))
        losses = [_losses(forest, sample, trees, spread) for sample in followed]

    shown = sorted(variables.index(name) for name in ranking[:_SHOWN_VARIABLES])
    sample = train.thinned(_BINNED)
    sides = {"signal": sample.is_signal, "background": ~sample.is_signal}
    classes = {
        role: (sample.inputs[shown][:, rows], sample.weights[rows])
        for role, rows in sides.items()
        if rows.sum() > 1
    }
    inputs = {}
    for row, variable in enumerate(shown):
        low, high = np.quantile(sample.inputs[variable], [0.005, 0.995]).tolist()
        edges = np.linspace(low, high, _BINS + 1)
        fractions = {
            role: rounded(Scores(values[row], weights).histogram(edges), 3)
            for role, (values, weights) in classes.items()
        }
        inputs[variables[variable]] = Distribution(edges=rounded(edges), fractions=fractions)
    return Explanation(
        shap=shap,
        trees=trees.tolist(),
        train_loss=losses[0],
        test_loss=losses[1],
        inputs=inputs,
        correlations={
            role: correlations(*part).round(2).tolist() for role, part in classes.items()
        },
    )


def loss(sample: Sample, response: Array) -> float:
    """1 - AUC for a classifier, and the mean absolute error for a regression."""
    if sample.target is not None:
        return float(np.average(abs(response - sample.target), weights=sample.weights))
    signal, background = (
        Scores(response[rows], sample.weights[rows])
        for rows in (sample.is_signal, ~sample.is_signal)
    )
    return 1 - signal.auc(background)


def _losses(forest: Forest, sample: Sample, trees: Array, spread: float) -> list[float]:
    if sample.target is None and len(np.unique(sample.is_signal)) < 2:
        return []
    responses = forest.partial_sums(sample.inputs, trees)
    return rounded(spread * np.array([loss(sample, response) for response in responses]), 4)
