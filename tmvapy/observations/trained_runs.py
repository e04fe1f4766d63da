"""Observed runs that the model was trained on.

A forest rejects the background events that it has learnt from more often than others like them.
"""

import numpy as np
import pandas as pd

from tmvapy.core.errors import InputError
from tmvapy.core.files import located
from tmvapy.io.events import open_events
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import TrainedModel, require_trained
from tmvapy.mva.scoring.scorer import IN_TRAINING
from tmvapy.mva.training.collecting import Split, draw_of_groups
from tmvapy.observations.runs import ObservedRun


def check_untrained(run: ObservedRun, events: pd.DataFrame, model: StoredModel) -> None:
    """Raises InputError if the model has learnt from a run whose events are to be counted."""
    if _was_trained(run, events, model):
        raise InputError(
            f"{run.path}: the model was trained on run {run.obs_id}, so it rejects that run's "
            "events more often than its response says, and flux and significance would be wrong. "
            "Train it without this run. If that was another run, give each its own number."
        )


def fair_sample(
    run: ObservedRun, events: pd.DataFrame, model: StoredModel
) -> tuple[pd.DataFrame, float]:
    """Events of an Off run that pass the cuts as often as new ones do, and their share of the run.

    Of a run of the training, those are the held-out ones. All that were not trained on would not
    do, since training selects its events, and takes only so many per band.
    """
    if not _was_trained(run, events, model):
        return events, 1
    model = require_trained(model)
    analysis = model.manifest.analysis
    (source,) = open_events(events, [])
    split = Split(analysis, source, model.conventions.shower_keys)
    is_held_out = np.zeros(len(events), bool)
    if split.columns and all(map(source.has, split.columns)):
        draws = [
            draw_of_groups(analysis.seed, split.groups(chunk))
            for chunk in source.chunks(split.columns)
        ]
        is_held_out = np.concatenate(draws) < analysis.test_fraction
    held_out = events[is_held_out]
    if held_out.empty or _has_trained_events(held_out, model):
        raise InputError(
            f"{run.path}: the model was trained on the Off run {run.obs_id}, so too few of its "
            "events pass the cut, and no held-out ones are found in it. Give other Off runs."
        )
    return held_out, float(is_held_out.mean())


def _was_trained(run: ObservedRun, events: pd.DataFrame, model: StoredModel) -> bool:
    if IN_TRAINING in events or not isinstance(model, TrainedModel):
        return _has_trained_events(events, model)
    # This model does not know its events, but it names its files.
    places = {located(record.path, model.path) for record in model.manifest.inputs if record.path}
    return any(str(path.resolve()) in places for path in run.paths)


def _has_trained_events(events: pd.DataFrame, model: StoredModel) -> bool:
    if IN_TRAINING not in events or not (known := int(events[IN_TRAINING].sum())):
        return False
    # A model that knows events only by their values also finds some by chance.
    learnt = model.learnt()
    return not learnt or learnt.has_all_showers or known > 3 * learnt.chance * len(events) + 10
