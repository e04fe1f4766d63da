"""Training of one band by XGBoost."""

import json
import math
import re
import warnings
from functools import cache
from typing import Any

import numpy as np

from tmvapy.analysis.schema import Analysis
from tmvapy.engines.fast.boosters import Boosted
from tmvapy.engines.protocol import Assignment, Learned
from tmvapy.errors import ConfigError, TrainingError
from tmvapy.files import write_text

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
_DEFAULTS = {"max_depth": 6, "subsample": 0.7, "max_bin": 256}


def settings(analysis: Analysis) -> dict[str, Any]:
    given = {_ALIASES.get(name, name): value for name, value in analysis.fast.options.items()}
    if reserved := [name for name in _RESERVED if name in given]:
        raise ConfigError(f"fast.options: {reserved[0]} is set by tmvapy")
    if given:
        _check(tuple(given.items()), len(analysis.variables))
    return analysis.fast.model_dump() | {"options": _DEFAULTS | given | {"seed": analysis.seed}}


def learning_rate(events: int) -> float:
    """Small steps where they are cheap. With many events, larger ones lose nothing."""
    return round(float(np.clip(0.05 * np.sqrt(events / 20_000), 0.05, 0.2)), 3)


def train(assignment: Assignment) -> Learned:
    import xgboost

    analysis, sample = assignment.analysis, assignment.train
    # The draws of the training sample lie in [test_fraction, 1), and keep groups together.
    validates = sample.draw >= 1 - analysis.fast.validation_fraction * (1 - analysis.test_fraction)
    if any(len(np.unique(sample.is_signal[part])) < 2 for part in (validates, ~validates)):
        raise TrainingError(
            "too few events or groups to set some of each class aside for validation"
        )
    options = {"learning_rate": learning_rate(len(sample.weights))} | settings(analysis)["options"]

    def matrix(rows: Any, reference: Any = None) -> Any:
        return xgboost.QuantileDMatrix(
            sample.inputs.T[rows],
            sample.is_signal[rows],
            weight=sample.weights[rows],
            ref=reference,
            max_bin=options["max_bin"],
            nthread=assignment.threads,
        )

    history: dict[str, Any] = {}
    parameters = options | {"objective": "binary:logistic", "nthread": assignment.threads}
    patience = analysis.fast.patience or math.ceil(2.5 / max(float(options["learning_rate"]), 0.01))
    fitted = matrix(~validates)
    booster = xgboost.train(
        parameters,
        fitted,
        analysis.fast.max_trees,
        evals=[(matrix(validates, fitted), "validation")],
        early_stopping_rounds=patience,
        evals_result=history,
        verbose_eval=False,
    )
    trees = booster.best_iteration + 1
    if len(sample.weights) <= _REFIT_UP_TO:
        booster = xgboost.train(parameters, matrix(slice(None)), trees)
    boosted = Boosted.of(booster[:trees])
    weights = assignment.file("_BDT.weights.xml")
    ranges = list(zip(sample.inputs.min(axis=1), sample.inputs.max(axis=1), strict=True))
    write_text(weights, boosted.xml(analysis.variables, ranges=ranges))

    metric, losses = list(history["validation"].items())[-1]
    lines = [
        f"tree {index + 1}: validation {metric} {loss:.6f}" for index, loss in enumerate(losses)
    ]
    write_text(
        assignment.file(".log"), "\n".join([json.dumps(options), *lines, f"kept {trees} trees\n"])
    )
    used = {name: str(value) for name, value in options.items()} | {
        "trees": str(trees),
        "validation_events": str(validates.sum()),
    }
    notes = []
    if len(losses) - trees < patience:
        notes.append(f"still improving at fast.max_trees = {analysis.fast.max_trees}")
    return Learned(weights, used, boosted.split_gains(), {"xgboost": xgboost.__version__}, notes)


@cache
def _check(options: tuple[tuple[str, Any], ...], variables: int) -> None:
    """Tries the options on two events. XGBoost only warns about a mistyped one, and goes on."""
    import xgboost

    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            events = xgboost.DMatrix(np.eye(2, variables), [0, 1])
            xgboost.train(dict(options, objective="binary:logistic", nthread=1), events, 1)
            faults = [
                str(warning.message) for warning in caught if "not used" in str(warning.message)
            ]
        except xgboost.core.XGBoostError as error:
            faults = [str(error)]
    if faults:
        cause = re.sub(r"^\[.*?\] (WARNING: )?\S+:\d+: |Stack trace:.*", "", faults[0], flags=re.S)
        raise ConfigError(f"fast.options: {' '.join(cause.split())}")
