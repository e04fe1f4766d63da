"""One learner on one pair of samples: trained, applied and measured."""

import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

import numpy as np

from tmvapy.analysis.schema import DEFAULT_CUT, Analysis
from tmvapy.comparing.boxes import Boxes
from tmvapy.engines import get_engine
from tmvapy.engines.protocol import Assignment, Evaluator, Sample
from tmvapy.errors import TrainingError
from tmvapy.events.columns import Array
from tmvapy.forest.weight_file import WeightFile
from tmvapy.model.results import Standardisation
from tmvapy.performance.metrics import Scores, quality_factor
from tmvapy.training.stopping import train_regression

BOX = "box"
_RESAMPLINGS = 100
_FOR_THE_GAP = 5000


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


def run_trial(trial: Trial) -> dict[str, float]:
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
    found, rng = measure(trial, trial.test, response), np.random.default_rng(0)
    rows = (rng.integers(len(response), size=len(response)) for _ in range(_RESAMPLINGS))
    spread = [
        measure(trial, _labels(trial.test).take(r), response[r])
        for r in rows
        if _is_whole(trial, r)
    ]
    errors = {
        f"{name}_error": np.ma.masked_invalid([s[name] for s in spread]).std(ddof=1)
        for name in found
    }
    name = "s2" if trial.target else "auc"
    gap = (measure(trial, seen, seen_response)[name] - found[name]) * (-1 if trial.target else 1)
    paired = {
        k: float(np.ma.filled(v, np.nan))
        for n in found
        for k, v in ((n, found[n]), (f"{n}_error", errors[f"{n}_error"]))
    }
    return paired | {f"{name}_gap": gap, "train_s": seconds, "apply_us": 1e6 * per_event}


def _without_constants(trial: Trial) -> Trial:
    """Trees never split on one, but most other methods fail on it."""
    varies = np.ptp(trial.train.inputs, axis=1) > 0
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


def _is_whole(trial: Trial, rows: Array) -> bool:
    return bool(trial.target) or 0 < trial.test.is_signal[rows].sum() < len(rows)


def _trained(trial: Trial, folder: Path) -> tuple[Evaluator, float]:
    if trial.engine == BOX:
        return _timed(lambda: Boxes(trial.train))
    engine = get_engine(trial.engine)
    engine.prepare()
    assignment = Assignment(
        trial.analysis, trial.train, trial.test, folder, "trial", target=trial.target
    )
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
