"""The diagnostics that a model's manifest holds already. Each gives one forest's rows of a table."""

import math
from typing import Any

from tmvapy.mva.storage.forest_records import ForestRecord

type Rows = list[dict[str, Any]]


def importance(band: ForestRecord) -> Rows:
    """The share of each variable on held-out events, and beside it that of the thesis' definition."""
    assert band.learner
    if band.importance is None:
        return []
    thesis = band.learner.importance or {}
    return [
        {
            "variable": variable,
            "importance": band.importance.shares[variable],
            "thesis_importance": thesis.get(variable, math.nan),
        }
        for variable in band.importance.ranking
    ]


def shap(band: ForestRecord) -> Rows:
    assert band.result
    return [
        {"variable": v, "mean_abs_shap": x} for v, x in (band.result.insight.shap or {}).items()
    ]


def curves(band: ForestRecord) -> Rows:
    assert band.result
    found = band.result.insight
    steps = zip(found.trees, found.train_loss, found.test_loss, strict=False)
    return [{"trees": n, "loss": loss_name(band), "train": a, "test": b} for n, a, b in steps]


def loss_name(band: ForestRecord) -> str:
    return "mean absolute error" if band.target else "1 - AUC"


def gap(band: ForestRecord) -> Rows:
    """How much worse the forest does on held-out events than on those that it was trained on."""
    if accuracy := band.accuracy:
        sides = accuracy.train, accuracy.test
        measures = {
            loss_name(band): [side.mean_absolute for side in sides],
            "root mean square error": [math.hypot(side.mean, side.deviation) for side in sides],
            "half 68% range": [side.half_width for side in sides],
        }
    else:
        assert band.performance
        samples = band.performance.train, band.performance.test
        measures = {
            loss_name(band): [1 - sample.auc for sample in samples],
            "misclassified": [sample.forest_error for sample in samples],
        }
    return [
        {"measure": name, "train": a, "test": b, "gap": b - a, "ratio": b / a if a else math.nan}
        for name, (a, b) in measures.items()
    ]
