"""One stage's forests on a table of events."""

from collections.abc import Mapping

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.mva.application.scorer import CutFlow, Scorer
from tmvapy.reconstruction.chain.definition import Stage
from tmvapy.reconstruction.chain.event_table import EventTable, Rows


def begin(stage: Stage, scorer: Scorer, table: EventTable, name: str) -> CutFlow:
    """What counts the stage's rows over all tables of one input."""
    return scorer.begin(Rows(f"{name}: stage {stage.name}", table, stage.rows == "images", []))


def score(
    stage: Stage, scorer: Scorer, table: EventTable, cut_flow: CutFlow, threads: int
) -> dict[str, Array]:
    """The output columns of the stage's model, per event or per image."""
    return scorer(table.chunk(cut_flow.columns, stage.rows == "images"), threads, cut_flow)


def estimates_of(stage: Stage, scores: Mapping[str, Array]) -> Array:
    """``[estimate, row]``, which is NaN where the forests gave none."""
    return np.array([scores[output] for output in stage.estimates], np.float32)


def conclude(stage: Stage, table: EventTable, estimates: Array | None) -> None:
    """Adds a stage's estimates and results. Without ``estimates``, it was left out of the chain."""
    if stage.analysis:
        if estimates is None:
            size = len(table.event) if stage.rows == "images" else table.size
            estimates = np.full((len(stage.estimates), size), np.nan, np.float32)
        is_estimated = np.isfinite(estimates).all(axis=0)
        for name, values in zip(stage.estimates.values(), estimates, strict=True):
            table.set(name, np.where(is_estimated, values, np.float32(0)))
        table.set(stage.flag, is_estimated.astype(np.float32))
    table.define(stage.results)
