"""Training of one band by XGBoost."""

import json
import math
import re
import warnings
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, ModelError, TrainingError
from tmvapy.core.executors import stop_if_abandoned
from tmvapy.core.files import write_text
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.engines.fast.boosters import Boosted
from tmvapy.mva.engines.protocol import Assignment, Learned, stopping_loss

#: Options that are set by the task, the seed and --jobs.
_RESERVED = (
    "objective",
    "seed",
    "random_state",
    "nthread",
    "n_jobs",
    "validate_parameters",
    "verbosity",
)
_ALIASES = {"eta": "learning_rate", "lambda": "reg_lambda", "alpha": "reg_alpha"}
#: A sample this small gains from a second fit that includes the validation events, and can afford it.
_REFIT_UP_TO = 50_000
#: A regression gains a little from each of thousands of trees. Less than this does not count.
_MIN_GAIN = 2e-4
#: With fewer inputs each, threads mostly wait for one another, above all on a busy machine.
_VALUES_PER_THREAD = 1_000_000
_DEFAULTS = {"max_depth": 6, "subsample": 0.7, "max_bin": 256}
_FOR_CLASSIFIER = {"colsample_bynode": 0.5, "min_child_weight": 3}
_FOR_REGRESSION = {"huber_slope": 0.5, "min_child_weight": 10}


def settings(analysis: Analysis) -> dict[str, Any]:
    requested = {_ALIASES.get(name, name): value for name, value in analysis.fast.options.items()}
    if reserved := [name for name in _RESERVED if name in requested]:
        raise ConfigError(f"fast.options: {reserved[0]} is set by tmvapy")
    defaults = _DEFAULTS | (_FOR_REGRESSION if analysis.is_regression else _FOR_CLASSIFIER)
    # XGBoost would multiply two shares of the variables, and its exact method has none per node.
    if any(name.startswith("colsample_") for name in requested) or not _uses_histograms(requested):
        defaults.pop("colsample_bynode", None)
    if requested:
        objective = "reg:pseudohubererror" if analysis.is_regression else "binary:logistic"
        _check((*requested.items(), ("objective", objective)), len(analysis.variables))
    return analysis.fast.model_dump() | {"options": defaults | requested | {"seed": analysis.seed}}


def learning_rate(events: int, is_regression: bool) -> float:
    """The step of the boosting for a number of training events.

    Small steps where they are cheap. With many events, larger ones lose nothing.
    """
    min_rate = 0.05 if is_regression else 0.03
    return round(float(np.clip(0.05 * np.sqrt(events / 20_000), min_rate, 0.2)), 3)


def train(assignment: Assignment) -> Learned:
    import xgboost

    try:
        return _train(assignment)
    except xgboost.core.XGBoostError as error:
        raise TrainingError(f"XGBoost stopped: {_plainly(str(error))}") from error


def _uses_histograms(options: dict[str, Any]) -> bool:
    """Whether the tree method is the one that takes events that are binned beforehand."""
    return options.get("tree_method", "hist") in ("hist", "auto") and "updater" not in options


def _train(assignment: Assignment) -> Learned:
    import xgboost

    analysis, inputs, sample = assignment.analysis, assignment.train.inputs, assignment.train.labels
    rate = learning_rate(len(sample.weights), analysis.is_regression)
    options = {"learning_rate": rate} | settings(analysis)["options"]
    patience = analysis.fast.patience or math.ceil(2.5 / max(float(options["learning_rate"]), 0.01))
    values = len(sample.weights) * len(analysis.variables)
    threads = min(assignment.threads, 1 + values // _VALUES_PER_THREAD)
    parameters = options | {"nthread": threads}
    if sample.target is None:
        labels, loss, min_gain = sample.is_signal, {}, 0.0
        parameters["objective"] = "binary:logistic"
    else:
        labels, loss = sample.target, RobustLoss(float(parameters.pop("huber_slope"))).arguments
        min_gain = _MIN_GAIN
        parameters |= {"base_score": 0, "disable_default_eval_metric": True}

    class Interruptible(xgboost.callback.TrainingCallback):  # type: ignore[misc]
        def after_iteration(self, model: Any, epoch: int, evals_log: Any) -> bool:
            stop_if_abandoned()
            return False

    def matrix(rows: Any, reference: Any = None) -> Any:
        events = inputs.take(rows).array().T
        if not _uses_histograms(options):
            return xgboost.DMatrix(
                events, labels[rows], weight=sample.weights[rows], nthread=threads
            )
        return xgboost.QuantileDMatrix(
            events,
            labels[rows],
            weight=sample.weights[rows],
            ref=reference,
            max_bin=options["max_bin"],
            nthread=threads,
        )

    trees, lines, notes, validated = assignment.trees, [], [], 0
    if not trees:
        validates = sample.place(analysis.test_fraction) <= analysis.fast.validation_fraction
        sides = (sample.is_signal[part] for part in (validates, ~validates))
        if any(len(np.unique(side)) < len(analysis.roles) for side in sides):
            raise TrainingError(
                "too few events or groups to set some of each class aside for validation"
            )
        history: dict[str, Any] = {}
        fitted, validated = matrix(~validates), int(validates.sum())
        booster = xgboost.train(
            parameters,
            fitted,
            analysis.fast.max_trees,
            evals=[(matrix(validates, fitted), "validation")],
            callbacks=[
                Interruptible(),
                xgboost.callback.EarlyStopping(rounds=patience, min_delta=min_gain),
            ],
            evals_result=history,
            verbose_eval=False,
            **loss,
        )
        trees = booster.best_iteration + 1
        metric, losses = list(history["validation"].items())[-1]
        lines = [f"tree {i + 1}: validation {metric} {value:.6f}" for i, value in enumerate(losses)]
        if len(losses) - trees < patience:
            notes.append(f"still improving at fast.max_trees = {analysis.fast.max_trees}")
    if not validated or len(labels) <= _REFIT_UP_TO:
        booster = xgboost.train(
            parameters, matrix(slice(None)), trees, callbacks=[Interruptible()], **loss
        )
    boosted = Boosted.of(booster[:trees])
    weights = assignment.file("_BDT.weights.xml")
    outputs = [assignment.target] if assignment.analysis.is_regression else ["Signal", "Background"]
    write_text(weights, boosted.xml(analysis.variables, outputs, ranges=inputs.ranges()))
    write_text(
        assignment.file(".log"), "\n".join([json.dumps(options), *lines, f"kept {trees} trees\n"])
    )
    used = options | {"trees": trees, "validation_events": validated}
    return Learned(
        weights,
        {name: str(value) for name, value in used.items()},
        boosted.split_gains(),
        {"xgboost": xgboost.__version__},
        notes,
    )


def max_trees(analysis: Analysis) -> int:
    return min(analysis.fast.max_trees, 200)


@dataclass(frozen=True)
class RobustLoss:
    """The pseudo-Huber loss, minimised by reweighted least squares.

    XGBoost's own takes the true second derivative, which vanishes in the tails. A leaf full of
    outliers then leaps. Here a leaf is always a weighted mean of its events' errors.
    """

    slope: float

    @property
    def arguments(self) -> dict[str, Any]:
        return {"obj": self.derivatives, "custom_metric": self.error}

    def derivatives(self, estimate: Array, events: Any) -> tuple[Array, Array]:
        error = estimate - events.get_label()
        weights = events.get_weight() / np.sqrt(1 + np.square(error / self.slope))
        return error * weights, weights

    def error(self, estimate: Array, events: Any) -> tuple[str, float]:
        return "error", float(stopping_loss(estimate - events.get_label()).mean())


@cache
def _check(options: tuple[tuple[str, Any], ...], variables: int) -> None:
    """Tries the options on two events. XGBoost only warns about a mistyped one, and goes on."""
    import xgboost

    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            events = xgboost.DMatrix(np.eye(2, variables), [0, 1])
            Boosted.of(xgboost.train(dict(options, nthread=1), events, 1))
            faults = [
                str(warning.message) for warning in caught if "not used" in str(warning.message)
            ]
        except (xgboost.core.XGBoostError, ModelError, ValueError) as error:
            faults = [str(error)]
    if faults:
        raise ConfigError(f"fast.options: {_plainly(faults[0])}")


def _plainly(message: str) -> str:
    """XGBoost's words, without the time, the place in its source and the stack."""
    cause = re.sub(r"^\[.*?\] (WARNING: )?\S+:\d+: |Stack trace:.*", "", message, flags=re.S)
    return " ".join(cause.split())
