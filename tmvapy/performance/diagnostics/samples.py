"""Each forest's test sample, read again from the inputs of the training or from any copy of them."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.executors import read_ahead
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.formula import Formula, as_inputs
from tmvapy.io.shower_keys import key_columns, shower_keys
from tmvapy.io.source import FILLED_TABLES, Source, blaming
from tmvapy.mva.analysis.bands import NO_BAND, Grid, rows_by_band
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.engines.protocol import Sample, SharedInputs
from tmvapy.mva.kinds.trained import TrainedModel, require_trained
from tmvapy.mva.scoring.scorer import Scorer, ScoringOptions
from tmvapy.mva.storage.forest_records import ForestRecord
from tmvapy.mva.storage.training_events import event_keys
from tmvapy.mva.training.collecting import Bins, Events, Formulas
from tmvapy.mva.training.forest_task import result_key
from tmvapy.mva.training.samples import PlannedBand, plan_band
from tmvapy.performance.unseen_filter import UnseenFilter, inputs_of


@dataclass(frozen=True)
class _Input:
    """What reading one input has shown about it."""

    role: Role
    name: str
    checksum: str
    #: The keys of its selected events.
    event_keys: Array
    #: Whether its events name their group or shower, so that their order does not decide the split.
    has_groups: bool
    #: Whether the split's random numbers alone tell its held-out events, as they did in training.
    follows_split: bool


def held_out_samples(scorer: Scorer, signal: Any, background: Any) -> dict[int, Sample]:
    """The test sample of each of the model's forests, weighted as in the training.

    Raises InputError unless the inputs hold the events of the training.
    """
    model = require_trained(scorer.model)
    analysis, manifest = model.analysis, model.manifest
    inputs, by_role = [], {}
    for role, given in zip(analysis.roles, (signal, background), strict=False):
        bins = Bins(analysis.max_events)
        inputs += [_read(scorer, role, source, bins) for source in _open(model, role, given)]
        by_role[role] = dict(bins.drain())

    checksums = sorted((part.role, part.checksum) for part in inputs)
    is_original = checksums == sorted((part.role, part.checksum) for part in manifest.inputs)
    is_original &= all(part.follows_split for part in inputs)
    is_known_copy = not is_original and _holds_learnt_events(scorer, inputs)
    has_groups = all(part.has_groups for part in inputs)
    # Where bands share their events, the cap of the training may have kept fewer than it does here.
    shares_events = not model.grid.is_plain or any(axis.quantiles for axis in analysis.axes)
    samples = {}
    for band in dict.fromkeys(manifest.bands[key].index for key in model.weights):
        classes: dict[str, Events] = {
            role: by_band.get(band, Events.none(analysis)) for role, by_band in by_role.items()
        }
        planned = plan_band(analysis, band, classes)
        for key in filter(model.weights.__contains__, model.forests(band)):
            forest = manifest.bands[key]
            assert forest.learner
            assert forest.result
            if planned.skipped:
                raise _other_events(model, inputs)
            _, test = planned.samples[forest.target]
            # A model from before the held-out importance was assessed with the balance's weights.
            test = test if forest.importance else test.for_learner()
            if is_original:
                is_same = (
                    result_key(analysis, forest, forest.learner.key, test) == forest.result.key
                )
                is_same |= shares_events and _is_capped(model, classes)
            else:
                is_same = is_known_copy or (has_groups and planned.counts == forest.counts)
            if not is_same:
                raise _other_events(model, inputs)
            samples[key] = _on_own_scale(test, planned, forest)
    return samples


def kept_samples(whole: TrainedModel) -> dict[int, Sample]:
    """The test sample of each forest of the last stage, from the events in the model's folder."""
    model = whole.last
    scorer = model.scorer(ScoringOptions())
    analysis, by_role = model.analysis.model_copy(update={"min_events": 1}), {}
    for role in analysis.roles:
        bins = Bins(analysis.max_events)
        for source in _open(model, role, inputs_of(whole, role, None)):
            _read(scorer, role, source, bins)
        by_role[role] = dict(bins.drain())
    samples = {}
    for band in model.bands:
        classes: dict[str, Events] = {}
        for role, by_band in by_role.items():
            # A plan needs training events, which are not kept. Copies stand in for them.
            events = by_band.get(band, Events.none(analysis))
            classes[role] = Events.join([events, replace(events, draw=np.ones_like(events.draw))])
        planned = plan_band(analysis, band, classes)
        for key in model.forests(band):
            forest = model.manifest.bands[key]
            if forest.target in planned.samples:
                samples[key] = _on_own_scale(planned.samples[forest.target][1], planned, forest)
    return samples


def _on_own_scale(test: Sample, planned: PlannedBand, forest: ForestRecord) -> Sample:
    """With its target standardised as the forest's was, whichever events the plan had."""
    if test.target is None:
        return test
    here, own = planned.standardisations[forest.target], forest.standardisation
    assert own
    if here == own:
        return test
    target = here.centre + here.spread * test.target
    return replace(test, target=(target - own.centre) / own.spread)


def _is_capped(model: TrainedModel, classes: dict[str, Events]) -> bool:
    return any(len(events) == model.analysis.max_events for events in classes.values())


def _open(model: TrainedModel, role: Role, given: Any) -> list[Source]:
    inputs, columns = inputs_of(model, role, given), Formulas(model.analysis, role).columns
    return model.conventions.open(inputs, columns)


def _read(scorer: Scorer, role: Role, source: Source, bins: Bins) -> _Input:
    """Adds the selected events of one input to ``bins``, with a draw that tells the held-out ones."""
    model = require_trained(scorer.model)
    analysis, grid = model.analysis, model.grid
    formulas, unseen_filter = (
        Formulas(analysis, role, model.manifest.failures),
        UnseenFilter(scorer, source),
    )
    filled = Formula(FILLED_TABLES if source.has(FILLED_TABLES) else "0")
    columns = [
        *formulas.columns,
        *unseen_filter.split.columns,
        *key_columns(source),
        *filled.columns,
    ]
    parts, selected = [], []
    with blaming(source.name):
        for chunk in read_ahead(source.chunks(columns), bool(source.path)):
            events = _events(chunk, formulas, unseen_filter)
            passes = ~filled.passes(chunk) & ~formulas.has_failed(chunk)
            passes &= grid.locate(events.coordinates(analysis), chunk.size) != NO_BAND
            for cut in (*formulas.selection, *formulas.class_selection):
                passes &= cut.passes(chunk)
            parts.append(events.take(np.flatnonzero(passes)).detached())
            selected.append(passes)
    events = Events.join(parts)
    is_held_out = unseen_filter.held_out()[np.concatenate(selected)]
    is_misplaced = is_held_out != (events.draw < analysis.test_fraction)
    # In a copy with another order, the draws are new. These put each event back on its side.
    moved = np.where(is_held_out, events.draw * analysis.test_fraction, 1)
    events = replace(events, draw=np.where(is_misplaced, moved, events.draw))
    rows = _rows_by_band(grid, events.coordinates(analysis), len(events))
    bins.add((band, events.take(members)) for band, members in rows.items())
    return _Input(
        role,
        source.name,
        unseen_filter.split.checksum,
        event_keys(events.inputs.array()),
        has_groups=bool(unseen_filter.split.columns),
        follows_split=not is_misplaced.any(),
    )


def _rows_by_band(grid: Grid, coordinates: dict[str, Array], size: int) -> dict[int, Array]:
    """The events that each band trains on, which can reach into its neighbours."""
    if grid.is_plain:
        return rows_by_band(grid.locate(coordinates, size))
    return {
        band: np.flatnonzero(grid.trains_on(band, coordinates, size)) for band in range(len(grid))
    }


def _events(chunk: Chunk, formulas: Formulas, unseen_filter: UnseenFilter) -> Events:
    inputs, targets = as_inputs(formulas.variables, chunk), as_inputs(formulas.targets, chunk)
    weights = formulas.weight[0].checked(chunk) if formulas.weight else np.ones(chunk.size, "f4")
    axes = np.reshape(
        [axis.checked(chunk) for axis in formulas.axes], (len(formulas.axes), chunk.size)
    )
    draw, rank = unseen_filter.add(chunk, inputs)
    return Events(SharedInputs.of(inputs), targets, weights, axes, draw, rank, shower_keys(chunk))


def _holds_learnt_events(scorer: Scorer, inputs: list[_Input]) -> bool:
    """Whether the model knows its events by their values, and each class has those of its own."""
    if scorer.learnt is None or not len(scorer.learnt.trained_events):
        return False
    records = require_trained(scorer.model).manifest.inputs
    for role in {record.role for record in records}:
        then = sum(r.selected - r.outside_bands for r in records if r.role == role)
        if then != sum(len(part.event_keys) for part in inputs if part.role == role):
            return False
    learnt = np.concatenate([scorer.learnt.trained_events, scorer.learnt.held_out_events])
    return bool(np.isin(learnt, np.concatenate([part.event_keys for part in inputs])).all())


def _other_events(model: TrainedModel, inputs: list[_Input]) -> InputError:
    """The error for inputs that are not those of the training. It names those that differ."""
    then = {(record.role, record.checksum): record.name for record in model.manifest.inputs}
    now = {(part.role, part.checksum): part.name for part in inputs}
    new = [
        f"{now[k]}: differs from every {k[0]} input of the training" for k in now if k not in then
    ]
    missing = [f"{then[k]}: was a {k[0]} input, and is missing" for k in then if k not in now]
    changed = [f"{', '.join(now.values())}: a weight, target, axis or cut has other values"]
    faults = new or missing or changed
    return InputError(
        "\n".join([*faults, f"These are not the events that {model.path} was trained on."])
    )
