"""The cuts and checks of one trained band, whichever engine trained it."""

import math
from collections.abc import Sequence

import numpy as np

from tmvapy.engines import fast
from tmvapy.engines.protocol import Evaluator, Sample
from tmvapy.errors import TrainingError
from tmvapy.events.columns import Array
from tmvapy.forest.evaluation import Forest
from tmvapy.forest.weight_file import NAN_RESPONSE, WeightFile
from tmvapy.model.manifest import CURVE_PERCENTS
from tmvapy.model.results import (
    Accuracy,
    Curve,
    Cut,
    Errors,
    Overtraining,
    Performance,
    SampleResult,
    Standardisation,
)
from tmvapy.performance.insight import insight
from tmvapy.performance.metrics import Scores, quality_factor, rounded

_ZETA_BINS = 40
_SUSPICIOUS_P_VALUE = 0.01


def assess(
    file: WeightFile,
    variables: Sequence[str],
    train: Sample,
    test: Sample,
    efficiencies: dict[str, float],
    key: str,
) -> Performance:
    """Scores both samples with the stored file, so that the cuts hold for exactly that file."""
    evaluator = fast.load(file)
    trained, tested = (_scores(evaluator, sample) for sample in (train, test))
    signal, background = tested
    bounds = file.header.response_range
    low, high = bounds or (min(s.values[0] for s in tested), max(s.values[-1] for s in tested))
    edges = np.linspace(low, high, _ZETA_BINS + 1)
    middle = sum(bounds) / 2 if bounds else 0.0

    def result(sample: Sample, signal: Scores, background: Scores) -> SampleResult:
        lost = signal.total * (1 - signal.efficiency(middle))
        let_in = background.total * background.efficiency(middle)
        return SampleResult(
            auc=signal.auc(background),
            forest_error=(lost + let_in) / (signal.total + background.total),
            tree_errors=_tree_errors(evaluator, sample, middle),
            signal_zeta=rounded(signal.histogram(edges)),
            background_zeta=rounded(background.histogram(edges)),
        )

    thresholds = signal.threshold(np.array(CURVE_PERCENTS) / 100)
    (signal_distance, signal_p), (background_distance, background_p) = (
        a.kolmogorov_smirnov(b) for a, b in zip(trained, tested, strict=True)
    )
    return Performance(
        key=key,
        cuts={name: _cut(signal, background, wanted) for name, wanted in efficiencies.items()},
        curve=Curve(
            threshold=thresholds.tolist(),
            gamma_efficiency=rounded(signal.efficiency(thresholds)),
            background_efficiency=rounded(background.efficiency(thresholds)),
        ),
        zeta_edges=edges.tolist(),
        train=result(train, *trained),
        test=result(test, *tested),
        overtraining=Overtraining(
            signal_distance=signal_distance,
            signal_p_value=signal_p,
            background_distance=background_distance,
            background_p_value=background_p,
            suspected=min(signal_p, background_p) < _SUSPICIOUS_P_VALUE,
        ),
        insight=insight(evaluator, variables, train, test),
    )


def assess_regression(
    file: WeightFile,
    variables: Sequence[str],
    train: Sample,
    test: Sample,
    scale: Standardisation,
    key: str,
) -> Accuracy:
    evaluator = fast.load(file)

    def errors(sample: Sample, response: Array | float) -> Errors:
        if not np.isfinite(response).all():
            raise TrainingError("the trained method gives no finite estimate for some events")
        error = scale.spread * (response - np.asarray(sample.target, float))
        sorted_, mean = Scores(error, sample.weights), np.average(error, weights=sample.weights)
        return Errors(
            median=sorted_.quantile(0.5),
            half_width=sorted_.half_width,
            mean_absolute=np.average(abs(error), weights=sample.weights),
            mean=mean,
            deviation=math.sqrt(np.average(np.square(error - mean), weights=sample.weights)),
        )

    return Accuracy(
        key=key,
        before=errors(test, -scale.centre / scale.spread),
        train=errors(train, evaluator(train.inputs)[0]),
        test=errors(test, evaluator(test.inputs)[0]),
        insight=insight(evaluator, variables, train, test, scale.spread),
    )


def importance(split_gains: Array) -> Array:
    """The thesis' importance: each tree's gains normalised to 1, summed, and normalised again."""
    totals = split_gains.sum(axis=1, keepdims=True)
    shares = (split_gains / np.where(totals > 0, totals, 1)).sum(axis=0)
    return shares / (shares.sum() or 1)


def _scores(evaluator: Evaluator, sample: Sample) -> tuple[Scores, Scores]:
    (zeta,) = evaluator(sample.inputs)
    if not np.isfinite(zeta).all() or (zeta == NAN_RESPONSE).any():
        raise TrainingError("the trained method gives no finite score for some events")
    if zeta.min() == zeta.max():
        raise TrainingError("the trained method gives every event the same score")
    signal, background = sample.is_signal, ~sample.is_signal
    return (
        Scores(zeta[signal], sample.weights[signal]),
        Scores(zeta[background], sample.weights[background]),
    )


def _cut(signal: Scores, background: Scores, requested: float) -> Cut:
    threshold = float(signal.threshold(requested))
    kept, let_in = float(signal.efficiency(threshold)), float(background.efficiency(threshold))
    return Cut(
        requested=requested,
        threshold=threshold,
        gamma_efficiency=kept,
        gamma_efficiency_error=math.sqrt(requested * (1 - requested) / signal.effective_size),
        background_efficiency=let_in,
        q=quality_factor(kept, let_in),
    )


def _tree_errors(forest: Evaluator, sample: Sample, middle: float) -> list[float] | None:
    if not isinstance(forest, Forest):
        return None
    wrong = np.zeros(len(forest.trees.roots))
    for events in forest.batches(sample.inputs, per_tree=True):
        votes = forest.leaf_values(sample.inputs[:, events]) >= middle
        wrong += (votes != sample.is_signal[events]) @ sample.weights[events]
    return rounded(wrong / sample.weights.sum(dtype=float))
