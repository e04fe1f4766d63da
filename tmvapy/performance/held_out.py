"""The held-out samples of a model, read again from its inputs."""

import os
from operator import methodcaller
from typing import Any

from tmvapy.core.errors import InputError, check_all
from tmvapy.core.files import is_url, located
from tmvapy.io.eventdisplay.format_1_columns import source_in_format_1
from tmvapy.io.events import is_given, open_events
from tmvapy.io.source import Source
from tmvapy.mva.analysis.schema import Analysis, Role
from tmvapy.mva.engines.protocol import Sample
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.training.collecting import Formulas
from tmvapy.mva.training.forest_task import result_key
from tmvapy.mva.training.plan import make_plan
from tmvapy.mva.training.preparing import open_classes

_OPTIONS = {"signal": "-s", "background": "-b"}


def inputs_of(model: StoredModel, role: Role, given: Any) -> Any:
    """``given``, or else the files of that class that the model was trained on."""
    if is_given(given):
        return given
    advice = f"Give the {role} events with {_OPTIONS[role]}."
    if not isinstance(model, TrainedModel):
        raise InputError(f"{model.path}: does not say what it was trained on. {advice}")
    paths = []
    for record in (record for record in model.manifest.inputs if record.role == role):
        if record.path is None:
            raise InputError(f"{model.path}: was trained on {record.name}, in memory. {advice}")
        paths.append(located(record.path, model.path))
        names = paths[-1], paths[-1].rpartition(":")[0]
        if not is_url(record.path) and not any(map(os.path.isfile, names)):
            raise InputError(f"{model.path}: its input is no longer at {paths[-1]}. {advice}")
    return paths


def _open_in_format_1(analysis: Analysis, signal: Any, background: Any) -> dict[Role, list[Source]]:
    sources = {}
    for role, inputs in zip(analysis.roles, (signal, background), strict=False):
        columns = Formulas(analysis, role).columns
        sources[role] = [source_in_format_1(source, columns) for source in open_events(inputs, [])]
        check_all(methodcaller("require", columns), sources[role])
    return sources


def held_out_samples(
    model: TrainedModel, signal: Any, background: Any, jobs: int
) -> dict[int, Sample]:
    """For each of ``model.weights``, its test sample. Raises InputError unless it is exactly that."""
    manifest, analysis = model.manifest, model.analysis
    signal = inputs_of(model, "signal", signal)
    background = (
        background if analysis.is_regression else inputs_of(model, "background", background)
    )
    if manifest.lineage.is_format_1:
        sources = _open_in_format_1(analysis, signal, background)
    else:
        sources = open_classes(analysis, signal, background)
    plan = make_plan(analysis, sources, jobs, format_1=manifest.lineage.is_format_1)
    samples = {}
    for key in model.weights:
        band = manifest.bands[key]
        assert band.learner
        assert band.result
        pair = (
            plan.bands[band.index].samples.get(band.target) if plan.grid == manifest.grid else None
        )
        if pair:
            # A model from before the held-out importance was assessed with the balance's weights.
            test = pair[1] if band.importance else pair[1].for_learner()
            if result_key(analysis, band, band.learner.key, test) == band.result.key:
                samples[key] = test
    if len(samples) == len(model.weights):
        return samples
    then, now = (
        {(i.role, i.checksum): i.name for i in side} for side in (manifest.inputs, plan.inputs)
    )
    faults = [
        f"{now[key]}: differs from every {key[0]} input of the training"
        for key in now
        if key not in then
    ]
    faults = faults or [
        f"{then[key]}: was a {key[0]} input, and is missing" for key in then if key not in now
    ]
    faults = faults or [
        f"{', '.join(now.values())}: a weight, target, axis or cut has other values"
    ]
    raise InputError(
        "\n".join([*faults, f"These are not the events that {model.path} was trained on."])
    )
