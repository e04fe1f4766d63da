"""Whether a model treats all pointings of a run, and of the simulations for its response, alike."""

from collections.abc import Iterator

import numpy as np

from tmvapy.chain.operations import PER_IMAGE
from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.formulas.strict import StrictFormula
from tmvapy.io.times import as_seconds, as_time
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.observations.dl3.response import moments_s, whole_track_deg
from tmvapy.observations.runs import ObservedRun

_MOMENTS = 1000


def check_track(model: StoredModel, run: ObservedRun) -> None:
    """Raises InputError if the model, or a stage, stops scoring events somewhere on the run's track.

    The events of that time would be lost, while the response counts them as kept.
    """
    time_s = np.sort(np.append(moments_s(run, _MOMENTS), as_seconds(run.gti)))
    alt_deg, az_deg = run.alt_az_deg(as_time(time_s))
    zenith_deg = 90 - alt_deg
    if fault := next(_faults(model, _Pointings(zenith_deg, az_deg)), None):
        raise InputError(
            f"{run.path}: run {run.obs_id} points at zenith angles of {_span(zenith_deg)}, and "
            f"{fault}. Train it for all of those, or shorten the run's good time intervals."
        )


def check_simulations(model: StoredModel, run: ObservedRun, simulated_deg: Array) -> None:
    """Raises InputError if the model loses simulated gammas that it would keep in the run."""
    zenith_deg = np.sort(np.append(simulated_deg, whole_track_deg(run)))
    if fault := next(_faults(model, _Pointings(zenith_deg)), None):
        raise InputError(
            f"{run.path}: the response of run {run.obs_id} comes from gammas at zenith angles of "
            f"{_span(simulated_deg)}, and {fault}. Train it for all of those, or give gammas that "
            "it treats as it does the run."
        )


def _span(zenith_deg: Array) -> str:
    return f"{zenith_deg.min():.1f}° to {zenith_deg.max():.1f}°"


class _Pointings:
    """A series of pointings, and all columns that follow from the pointing alone."""

    def __init__(self, zenith_deg: Array, az_deg: Array | None = None) -> None:
        self.zenith_deg = zenith_deg
        self._columns = {"zenith_deg": zenith_deg, "pointing_alt_deg": 90 - zenith_deg}
        if az_deg is not None:
            self._columns["pointing_az_deg"] = az_deg
        #: By column of a chain, the ``steps`` of its formula.
        self._steps: dict[str, Array] = {}

    @property
    def _chunk(self) -> Chunk:
        return Chunk(0, len(self.zenith_deg), dict(self._columns))

    def values(self, formula: Formula) -> Array | None:
        """None unless the formula follows from the pointing alone."""
        is_known = formula.columns and self._columns.keys() >= set(formula.columns)
        return formula(self._chunk) if is_known else None

    def steps(self, formula: Formula) -> Array:
        """Where a condition on the pointing, which the formula rests on, is not as at the start."""
        steps = np.zeros(len(self.zenith_deg), bool)
        for holds in formula.conditions(self._chunk):
            steps |= holds != holds[0]
        for name in self._steps.keys() & formula.columns:
            steps |= self._steps[name]
        return steps

    def define(self, formulas: list[tuple[str, str]]) -> None:
        """Follows the inputs or results of a chain's stage."""
        for name, text in formulas:
            formula = StrictFormula(text)
            self._steps[name] = self.steps(formula)
            if name.startswith(PER_IMAGE) or (values := self.values(formula)) is None:
                self._columns.pop(name, None)
            else:
                self._columns[name] = values


def _faults(model: StoredModel, pointings: _Pointings) -> Iterator[str]:
    """In words, where the model or each stage of its chain loses events."""
    lowest, highest = model.zenith_reach_deg()
    zenith_deg = pointings.zenith_deg
    if len(lost_deg := zenith_deg[(zenith_deg < lowest) | (zenith_deg > highest)]):
        yield f"{model.path} was not trained near {lost_deg[0]:.1f}°"
    if not isinstance(model, TrainedModel):
        yield from _faults_of_forests(model, pointings)
        return
    done = 0
    for name, stage in model.stages.items():
        formulas = model.formulas_before(name)
        pointings.define(formulas[done:])
        done = len(formulas)
        yield from _faults_of_forests(stage, pointings)


def _faults_of_forests(model: StoredModel, pointings: _Pointings) -> Iterator[str]:
    zenith_deg = pointings.zenith_deg
    for index, axis in enumerate(model.grid.axes):
        if (values := pointings.values(model.formula(axis.expression))) is not None:
            trained_bins = np.unravel_index(list(model.bands), model.grid.shape)[index]
            is_inside = (values >= axis.edges[0]) & (values < axis.edges[-1])
            is_lost = ~(is_inside & np.isin(axis.bins(values), trained_bins))
            if is_lost.any():
                yield f"{model.path} has no trained band at {zenith_deg[is_lost][0]:.1f}°"
    if model.selection and (steps := pointings.steps(model.formula(model.selection))).any():
        yield f"the selection of {model.path} changes at {zenith_deg[steps][0]:.1f}°"
    if model.lineage and not model.scores_far_events:
        for formula, spread in zip(model.input_formulas(), model.lineage.spreads, strict=False):
            values = pointings.values(formula)
            if values is not None and len(far := spread.judge(values)[1]):
                yield f"{model.path} has learnt nothing near {zenith_deg[far[0]]:.1f}°"
