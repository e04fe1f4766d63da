"""A user's own XGBoost model as a weight XML that TMVA::Reader scores as XGBoost does."""

import math
import os
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import xgboost

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, ModelError, OutputError, nearest
from tmvapy.core.files import PathLike, write_text
from tmvapy.core.outputs import guard_output
from tmvapy.io.formulas.syntax import parse, without_spaces
from tmvapy.mva.engines.fast.boosters import FAR, Boosted
from tmvapy.mva.forest.evaluation import Forest
from tmvapy.mva.forest.weight_file import WeightFile

_PROBES = 2000
_USUAL_MARKERS = (-99.0, -999.0, -9999.0)


def export_booster(
    model: Any,
    output: PathLike,
    variables: Sequence[str],
    names: Sequence[str],
    missing: Sequence[str | float],
    overwrite: bool,
) -> list[Path]:
    origin = str(model) if isinstance(model, str | os.PathLike) else "the XGBoost model"
    try:
        booster = _load(model)
        boosted = Boosted.of(booster)
    except ModelError as error:
        raise ModelError(f"{origin}: {error}") from error
    for name in () if variables else booster.feature_names or ():
        if not re.fullmatch(r"[A-Za-z_][\w.]*", name):
            raise ConfigError(
                f"{origin}: the feature '{name}' is not a plain column name. "
                "Give --variable FORMULA for each feature, in order."
            )
    formulas = _variables(origin, variables or booster.feature_names or (), boosted.features)
    own_marker = float(model.missing) if isinstance(model, xgboost.XGBModel) else None
    gaps = _gaps(origin, boosted, formulas, missing, own_marker)

    outputs = _names(boosted, names)
    if boosted.task == "regression":
        texts = [boosted.xml(formulas, [name], i, gaps) for i, name in enumerate(outputs)]
    else:
        texts = [boosted.xml(formulas, outputs, may_be_missing=gaps)]
    paths = (
        [Path(output)] if len(texts) == 1 else [Path(output, f"{n}.weights.xml") for n in outputs]
    )
    if (Path(output).suffix == ".xml") != (len(texts) == 1):
        needed = (
            "a file that ends in .xml" if len(texts) == 1 else f"a folder for {len(texts)} targets"
        )
        raise OutputError(f"{output}: the output must be {needed}")
    for path in paths:
        guard_output(path, "export", overwrite=overwrite)
    if not _agrees(booster, boosted, texts, list(gaps)):
        raise ModelError(
            f"{origin}: TMVA would not score it as XGBoost does, so nothing is written"
        )
    for path, text in zip(paths, texts, strict=True):
        write_text(path, text)
    return paths


def _load(model: Any) -> Any:
    """The trees that the model's own ``predict`` uses."""
    is_estimator = isinstance(model, xgboost.XGBModel)
    if is_estimator:
        booster = model.get_booster()
    elif isinstance(model, xgboost.Booster):
        booster = model
    else:
        try:
            booster = xgboost.Booster(model_file=bytearray(Path(model).read_bytes() or b"?"))
        except OSError as error:
            raise ModelError(str(error.strerror)) from error
        except (xgboost.core.XGBoostError, UnicodeDecodeError) as error:
            raise ModelError(
                "not an XGBoost model in JSON or UBJSON. Write one with save_model('model.json'). "
                "Pickles are not opened, since they can run code."
            ) from error
        is_estimator = booster.attr("scikit_learn") is not None
    best = booster.attr("best_iteration")
    return booster[: int(best) + 1] if is_estimator and best else booster


def _gaps(
    origin: str,
    boosted: Boosted,
    formulas: list[str],
    missing: Sequence[str | float],
    own_marker: float | None,
) -> dict[int, list[float]]:
    """The features that may be missing, each with the numbers that mean so besides NaN.

    Only a model of scikit-learn in memory knows its marker. A Booster or a file has lost it.
    """
    markers = [_as_marker(word, formulas) for word in missing if word not in (*formulas, "all")]
    if own_marker is not None and not math.isnan(own_marker):
        markers.append(own_marker)
    if len(set(map(str, [*markers, *([] if own_marker is None else [own_marker])]))) > 1:
        raise ConfigError(f"{origin}: takes one number for missing, and --missing names another")
    if any(map(math.isinf, markers)):
        raise ModelError(f"{origin}: takes an infinity for missing, which TMVA cannot be given")
    if markers:
        return {i: [] if math.isnan(markers[0]) else markers[:1] for i in range(len(formulas))}

    feature, cut, goes_left = _splits(boosted)
    if own_marker is None and not missing and goes_left.any() and not goes_left.all():
        raise ConfigError(
            f"{origin}: was trained with missing values, and does not record how they were written. "
            "Give XGBoost's setting, as in --missing=-99 or --missing=nan."
        )
    gaps = [i for i, formula in enumerate(formulas) if formula in missing or "all" in missing]
    # In a variable with missing values, a usual marker that lies below all cuts is one of them.
    marks = _USUAL_MARKERS if own_marker is None else ()
    return {i: [mark for mark in marks if (cut[feature == i] > mark).all()] for i in gaps}


def _as_marker(word: str | float, formulas: list[str]) -> float:
    try:
        return float(word)
    except ValueError as error:
        raise ConfigError(f"'{word}' is not a variable. {nearest(str(word), formulas)}") from error


def _splits(boosted: Boosted) -> list[Array]:
    """Of every split: its feature, its cut, and whether a missing value goes left."""
    left, *others = (
        np.concatenate([tree[key] for tree in boosted.trees])
        for key in ("left_children", "split_indices", "split_conditions", "default_left")
    )
    return [values[left >= 0] for values in others]


def _variables(origin: str, formulas: Sequence[str], count: int) -> list[str]:
    if len(formulas) != count:
        raise ConfigError(
            f"{origin}: has {count} features, and {len(formulas)} are named. "
            "Give --variable FORMULA for each, in order."
        )
    for formula in formulas:
        parse(formula)
    if len(set(map(without_spaces, formulas))) < count:
        raise ConfigError("each variable may be given only once")
    return list(formulas)


def _names(boosted: Boosted, names: Sequence[str]) -> list[str]:
    count = len(boosted.intercepts)
    if boosted.task == "classification":
        return ["Signal", "Background"]
    if not names:
        word = "class" if boosted.task == "multiclass" else "target"
        return [word] if count == 1 else [f"{word}{index}" for index in range(count)]
    if len(set(names)) != count or not all(re.fullmatch(r"[A-Za-z_]\w*", n, re.A) for n in names):
        raise ConfigError(f"give {count} different names, of letters, digits and underscores")
    return list(names)


def _agrees(booster: Any, boosted: Boosted, texts: list[str], gaps: list[int]) -> bool:
    """Compares both on events at and just below the cuts, so that no new feature passes unseen."""
    from scipy.special import softmax

    events = _probes(boosted, gaps)
    # For multi:softmax, predict gives only the likeliest class.
    kind = "margin" if boosted.task == "multiclass" else "value"
    predicted = booster.inplace_predict(events.T, predict_type=kind, validate_features=False)
    expected = predicted.reshape(_PROBES, -1).T
    if boosted.task == "multiclass":
        expected = softmax(expected, axis=0)
    inputs = np.vstack([np.nan_to_num(events, nan=-FAR), np.nan_to_num(events[gaps], nan=FAR)])
    responses = []
    with tempfile.TemporaryDirectory() as folder:
        for text in texts:
            write_text(Path(folder, "probe.xml"), text)
            responses.append(Forest(WeightFile(Path(folder, "probe.xml")))(inputs))
    if boosted.task == "classification":
        responses = [(zeta + 1) / 2 for zeta in responses]
    scale = np.abs(expected).max() if boosted.task == "regression" else 1
    # XGBoost sums in single precision.
    return np.allclose(np.vstack(responses), expected, rtol=0, atol=1e-4 * scale)


def _probes(boosted: Boosted, gaps: list[int]) -> Array:
    rng = np.random.default_rng(0)
    feature, cut, _ = _splits(boosted)
    events = np.empty((boosted.features, _PROBES), np.float32)
    for index, row in enumerate(events):
        cuts = np.append(cut[feature == index], 0).astype(np.float32)
        row[:] = rng.choice(np.append(cuts, np.nextafter(cuts, np.float32(-np.inf))), _PROBES)
        row[(rng.random(_PROBES) < 0.2) & (index in gaps)] = np.nan
    return events
