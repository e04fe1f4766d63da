"""One learner on one pair of samples: trained, applied and measured."""

import math
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import TrainingError
from tmvapy.core.hashing import hash_columns
from tmvapy.core.statistics.scores import Scores, quality_factor
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Analysis
from tmvapy.mva.engines import get_engine
from tmvapy.mva.engines.protocol import Assignment, Evaluator, PlannedSample, Sample
from tmvapy.mva.forest.weight_file import WeightFile
from tmvapy.mva.storage.forest_records import Standardisation
from tmvapy.mva.training.stopping import train_regression
from tmvapy.performance.learners.boxes import Boxes

BOX = "box"
_RESAMPLINGS = 100
_FOR_THE_GAP = 5000
#: The distribution function of Poisson's distribution with a mean of 1.
_POISSON = np.cumsum([1 / (math.e * math.factorial(count)) for count in range(12)])


@dataclass(frozen=True)
class Trial:
    name: str
    #: An engine, or BOX.
    engine: str
    analysis: Analysis
    band: int
    target: str
    scale: Standardisation | None
    train: Sample
    test: Sample
    #: The share of the background to reject, for Eff@Rej.
    rejection: float


@dataclass(frozen=True)
class Outcome:
    figures: dict[str, float]
    #: Those that have an error, in each resampling of the test events. NaN where it has no value.
    resampled: dict[str, Array]


def scatter(resampled: Array) -> float:
    """The error of a figure, from its values in the resamplings."""
    values = resampled[np.isfinite(resampled)]
    return float(values.std(ddof=1)) if len(values) > 1 else math.nan


def run_trial(trial: Trial) -> Outcome:
    trial = _without_constants(trial)
    with tempfile.TemporaryDirectory() as folder:
        evaluator, seconds = _trained(trial, Path(folder))
        evaluator(trial.test.inputs[:, :1])  # loads the compiled code
        started = time.perf_counter()
        (response,) = evaluator(trial.test.inputs)
        per_event = (time.perf_counter() - started) / len(response)
        seen = trial.train.thinned(_FOR_THE_GAP)
        (seen_response,) = evaluator(seen.inputs)
    if not np.isfinite(response).all():
        raise TrainingError("it gives no finite response for some events")
    measure = _accuracy if trial.target else _separation
    found, labels = measure(trial, trial.test, response), _labels(trial.test)
    resampled = {name: np.full(_RESAMPLINGS, np.nan) for name in found}
    for number, rows in _resamplings(trial.test):
        for name, value in measure(trial, labels.take(rows), response[rows]).items():
            resampled[name][number] = value
    figures: dict[str, float] = {}
    for name, value in found.items():
        figures |= {name: float(value), f"{name}_error": scatter(resampled[name])}
    name = "s2" if trial.target else "auc"
    gap = (measure(trial, seen, seen_response)[name] - found[name]) * (-1 if trial.target else 1)
    figures |= {f"{name}_gap": gap, "train_s": seconds, "apply_us": 1e6 * per_event}
    return Outcome(figures, resampled)


def _resamplings(sample: Sample) -> Iterator[tuple[int, Array]]:
    """The number and the rows of each resampling that has every class.

    Each group is repeated a Poisson number of times. That follows from a hash of its draw, so a
    group with events in several bands is repeated alike in all. A lone group shows no scatter.
    """
    classes = [sample.is_signal == side for side in np.unique(sample.is_signal)]
    if any(np.ptp(sample.draw[rows]) == 0 for rows in classes):
        return
    identity = sample.draw.astype(np.float64).view(np.uint64)
    for number in range(_RESAMPLINGS):
        uniform = hash_columns([identity, np.full_like(identity, number)]) / 2.0**64
        repeats = np.searchsorted(_POISSON, uniform)
        if all(repeats[rows].any() for rows in classes):
            yield number, np.repeat(np.arange(len(repeats)), repeats)


def _without_constants(trial: Trial) -> Trial:
    """Trees never split on one, but most other methods fail on it."""
    varies = np.ptp(trial.train.for_learner().inputs, axis=1) > 0
    if varies.all() or not varies.any() or trial.analysis.tmva.method == "BDT":
        return trial
    variables = tuple(compress(trial.analysis.variables, varies))
    train, test = (
        replace(sample, inputs=sample.inputs[varies]) for sample in (trial.train, trial.test)
    )
    return replace(
        trial,
        analysis=trial.analysis.model_copy(update={"variables": variables}),
        train=train,
        test=test,
    )


def _labels(sample: Sample) -> Sample:
    return Sample(sample.inputs[:0], sample.weights, sample.is_signal, sample.draw, sample.target)


def _trained(trial: Trial, folder: Path) -> tuple[Evaluator, float]:
    train, test = trial.train.for_learner(), trial.test.for_learner()
    train = replace(train, weights=train.weights / train.weights.mean())
    if trial.engine == BOX:
        return _timed(lambda: Boxes(train))
    engine = get_engine(trial.engine)
    engine.prepare()
    samples = PlannedSample.of(train), PlannedSample.of(test)
    assignment = Assignment(trial.analysis, *samples, folder, "trial", target=trial.target)
    learned, seconds = _timed(
        lambda: (
            train_regression(engine, assignment, trial.scale)
            if trial.scale
            else engine.train(assignment)
        )
    )
    return engine.load(WeightFile(learned.weights)), seconds


def _timed[R](work: Callable[[], R]) -> tuple[R, float]:
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def _separation(trial: Trial, sample: Sample, response: Array) -> dict[str, float]:
    """Points between two scores lie on the line between them, as for a cut that splits a tie."""
    signal, background = (
        Scores(response[rows], sample.weights[rows])
        for rows in (sample.is_signal, ~sample.is_signal)
    )
    thresholds = np.append(np.inf, np.unique(response)[::-1])
    kept, let_in = signal.efficiency(thresholds), background.efficiency(thresholds)
    wanted = trial.analysis.efficiencies(trial.band)[DEFAULT_CUT]
    left = float(np.interp(wanted, kept, let_in))
    return {
        "eff_at_rej": float(np.interp(1 - trial.rejection, let_in, kept)),
        "rej_at_eff": 1 - left,
        "misclassification": 1 - wanted + left,
        "auc": signal.auc(background),
        "q": quality_factor(wanted, left) or np.nan,
    }


def _accuracy(trial: Trial, sample: Sample, response: Array) -> dict[str, float]:
    """With truth minus estimate, s² is the squared bias plus the squared spread."""
    assert trial.scale
    miss = trial.scale.spread * (sample.target - response)
    bias, square = (float(np.average(x, weights=sample.weights)) for x in (miss, np.square(miss)))
    return {"bias": bias, "spread": np.sqrt(max(square - bias**2, 0)), "s2": square}
