"""Angular and energy resolution of a stereo model, before and after."""

from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.errors import InputError
from tmvapy.core.statistics.binned import energy_edges, resolution
from tmvapy.mva.application.scorer import Scorer
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.performance.unseen import joined, score_unseen


def before_and_after(scorer: Scorer, inputs: Any, jobs: int) -> pd.DataFrame:
    """The baseline is what the model's outputs give if every target is 0."""
    analysis = require_trained(scorer.model).analysis
    formulas = {name: name for name in ("MCxoff", "MCyoff", "MCe0")} | analysis.baselines
    formulas["selected"] = analysis.signal_selection or "1"
    events, (after,) = joined(score_unseen([scorer], inputs, formulas, scorer.model.macro, jobs))
    usable = after.Dir_Erec.notna() & (events.selected.abs() > 0) & (events.MCe0 > 0)
    if not usable.any():
        raise InputError(
            f"{scorer.model.path}: scores none of the events that it has not learnt from"
        )
    events, after, tables = events[usable], after[usable], []
    energy = events.MCe0.to_numpy()
    for stage, found in (("before", events), ("after", after)):
        theta = np.hypot(found.Dir_Xoff - events.MCxoff, found.Dir_Yoff - events.MCyoff)
        table = resolution(
            energy, found.Dir_Erec.to_numpy(), theta.to_numpy(), energy_edges(energy)
        )
        tables.append(table.assign(stage=stage)[["stage", *table]])
    return pd.concat(tables, ignore_index=True)
