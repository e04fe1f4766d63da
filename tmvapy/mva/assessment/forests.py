"""The cuts and checks of one trained band, whichever engine trained it."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import TrainingError
from tmvapy.core.statistics.scores import Scores, quality_factor, rounded
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.assessment.explanation import insight
from tmvapy.mva.assessment.importance import held_out_importance
from tmvapy.mva.engines import fast
from tmvapy.mva.engines.protocol import Evaluator, Sample
from tmvapy.mva.forest.evaluation import Forest
from tmvapy.mva.forest.weight_file import NAN_RESPONSE, WeightFile
from tmvapy.mva.storage.forest_records import (
    Accuracy,
    Curve,
    Cut,
    Errors,
    Overtraining,
    Performance,
    SampleResult,
    Standardisation,
)
from tmvapy.mva.storage.manifest import CURVE_PERCENTS

_ZETA_BINS = 40
_SUSPICIOUS_P_VALUE = 0.01
#: These score an event in far less time than they learn from it. Others, such as KNN, do not.
_QUICK_METHODS = ("BDT", "FDA", "Fisher", "HMatrix", "LD", "Likelihood", "MLP")
#: The events that a quick method scores for the importance: per event of the band, and in all.
_EVALUATIONS_PER_EVENT, _MAX_EVALUATIONS = 10, 200_000
_MIN_COMPARED = 2000
#: Fewer held-out gammas that pass a cut's size and multiplicity cannot set its threshold.
_MIN_AFTER_IMAGE_CUT = 10


def assess(
    file: WeightFile,
    variables: Sequence[str],
    train: Sample,
    test: Sample,
    efficiencies: dict[str, float],
    passes_image_cuts: dict[str, Array],
    key: str,
) -> Performance:
    """Scores both samples with the stored file, so that the cuts hold for exactly that file.

    ``passes_image_cuts`` tells, for the cuts with a size or a multiplicity, which test events pass.
    """
    evaluator = fast.load(file)
    train, evaluations = _share_work(file, train, test)
    (train_zeta,), (test_zeta,) = evaluator(train.inputs), evaluator(test.inputs)
    trained, tested = _scores(train_zeta, train), _scores(test_zeta, test)
    signal, background = tested
    importance = held_out_importance(evaluator, variables, test, test_zeta, evaluations)
    cuts = {name: _cut(signal, background, wanted) for name, wanted in efficiencies.items()}
    for name, passes in passes_image_cuts.items():
        cuts[name] = _cut_after_images(test_zeta, test, passes, cuts[name])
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
        cuts=cuts,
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
        insight=insight(evaluator, variables, importance.ranking, train, test),
        importance=importance,
        effective_events={
            role: round(scores.effective_size(cuts[DEFAULT_CUT].threshold), 1)
            for role, scores in (("signal", signal), ("background", background))
        },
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
    train, evaluations = _share_work(file, train, test)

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

    (estimate,) = evaluator(test.inputs)
    test_errors = errors(test, estimate)
    importance = held_out_importance(
        evaluator, variables, test, estimate, evaluations, scale.spread
    )
    misses = Scores(abs(estimate - test.target), test.weights, test.draw)
    return Accuracy(
        key=key,
        before=errors(test, -scale.centre / scale.spread),
        train=errors(train, evaluator(train.inputs)[0]),
        test=test_errors,
        insight=insight(evaluator, variables, importance.ranking, train, test, scale.spread),
        importance=importance,
        effective_events={"signal": round(misses.effective_size(), 1)},
    )


def _share_work(file: WeightFile, train: Sample, test: Sample) -> tuple[Sample, int]:
    """The training events to score, and how many events to score for the importance.

    A slow method scores only a part of its training events, which pays for the importance.
    """
    events = len(train.weights) + len(test.weights)
    if file.header.method in _QUICK_METHODS:
        return train, min(_EVALUATIONS_PER_EVENT * events, _MAX_EVALUATIONS)
    compared = train.take(train.even_rows(max(len(test.weights), _MIN_COMPARED)))
    weights = compared.weights.copy()
    for is_signal in np.unique(train.is_signal):
        rows = compared.is_signal == is_signal
        weights[rows] *= train.weights[train.is_signal == is_signal].sum() / weights[rows].sum()
    return replace(compared, weights=weights), min(events, _MAX_EVALUATIONS)


def _scores(zeta: Array, sample: Sample) -> tuple[Scores, Scores]:
    if not np.isfinite(zeta).all() or (zeta == NAN_RESPONSE).any():
        raise TrainingError("the trained method gives no finite score for some events")
    if zeta.min() == zeta.max():
        raise TrainingError("the trained method gives every event the same score")
    signal, background = sample.is_signal, ~sample.is_signal
    return (
        Scores(zeta[signal], sample.weights[signal], sample.draw[signal]),
        Scores(zeta[background], sample.weights[background], sample.draw[background]),
    )


def _cut_after_images(zeta: Array, test: Sample, passes: Array, of_all: Cut) -> Cut:
    """The cut on the events that pass a size and a multiplicity.

    A band in which too few gammas do keeps ``of_all``, the cut on all its events.
    """

    def scores(rows: Array) -> Scores:
        return Scores(zeta[rows], test.weights[rows], test.draw[rows])

    cut, gammas, others = of_all, passes & test.is_signal, passes & ~test.is_signal
    if gammas.sum() >= _MIN_AFTER_IMAGE_CUT:
        cut = _cut(scores(gammas), scores(others) if others.any() else None, of_all.requested)
    is_kept = passes & (zeta >= cut.threshold)
    share = np.average(is_kept[test.is_signal], weights=test.weights[test.is_signal])
    return cut.model_copy(update={"share_of_all_gammas": float(share)})


def _cut(signal: Scores, background: Scores | None, requested: float) -> Cut:
    threshold = float(signal.threshold(requested))
    kept = float(signal.efficiency(threshold))
    let_in = float(background.efficiency(threshold)) if background else 0.0
    gammas = signal.effective_size(threshold)
    return Cut(
        requested=requested,
        threshold=threshold,
        gamma_efficiency=kept,
        gamma_efficiency_error=math.sqrt(requested * (1 - requested) / gammas),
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
