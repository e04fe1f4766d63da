"""The output columns for a chunk of events."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, ModelError
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.formula import as_inputs
from tmvapy.io.shower_keys import key_columns
from tmvapy.io.source import Source
from tmvapy.mva.analysis.bands import NO_BAND
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.application.banded_forests import BandedForests
from tmvapy.mva.engines import get_engine
from tmvapy.mva.engines.protocol import Evaluator
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.storage.lineage import Lineage
from tmvapy.mva.storage.manifest import FLAGS

#: The output column that marks the events whose showers a forest was fitted to.
IN_TRAINING = "in_training"
#: An input is refused if a larger share of its events is unusual in one variable. A regression
#: has seen only gammas, and most hadrons are unlike those.
_MAX_UNUSUAL = {"classification": 0.5, "regression": 0.95, "stereo": 0.95}


@dataclass(frozen=True)
class ScoringOptions:
    """All that decides the scores, besides the model."""

    engine: str = "fast"
    #: The cut behind Is_Gamma, if not the model's default.
    cut: str | float | None = None
    #: Whether to score events that were made otherwise than the training's, or lie elsewhere.
    any_layout: bool = False


@dataclass
class CutFlow:
    """The cut flow of one input: what has become of its events so far."""

    source_name: str
    #: The columns to read from it.
    columns: list[str]
    #: Per variable, how many of the ``judged`` events lie outside its usual range.
    unusual: Array
    judged: int = 0
    #: The events, the scored ones, and the others by reason.
    counts: Counter[str] = field(default_factory=Counter)


def open_scorer(model: StoredModel, options: ScoringOptions) -> "Scorer":
    """A scorer, once all about the model is checked that can be before the first event."""
    scorer = Scorer(model, options)
    model.verify()
    if isinstance(model, TrainedModel):
        model.warn_of_flaws()
    return scorer


class Scorer:
    """Gives the output columns of one model, chunk by chunk."""

    def __init__(self, model: StoredModel, options: ScoringOptions) -> None:
        self.model, self.options = model, options
        self.engine = get_engine(options.engine)
        self.learnt = model.learnt()
        self._written = {file.path: _last_change(file.path) for file in model.weights.values()}
        self._input_ranges = model.input_ranges()

        cells = model.cut_grid or model.grid
        self._variables = model.input_formulas()
        self._axes = {
            text: model.formula(text) for text in model.grid.expressions + cells.expressions
        }
        self._selection = [model.formula(model.selection)] if model.selection else []
        self._outputs = {name: model.formula(text) for name, text in model.outputs.items()}
        image_cut = "" if options.cut is None else model.image_cut(options.cut)
        self._image_cut = [model.formula(image_cut)] if image_cut else []
        formulas = (*self._variables, *self._axes.values(), *self._selection, *self._image_cut)
        needed = [column for formula in formulas for column in formula.columns]
        needed += [c for f in self._outputs.values() for c in f.columns if c not in model.targets]
        self.columns = list(dict.fromkeys(needed))

        self._working_point, cuts = 0.0, {}
        if model.header.method == "Cuts":
            self._working_point = _working_point(model, options.cut)
        elif model.has_cuts or options.cut is not None:
            cuts = {"Is_Gamma": DEFAULT_CUT if options.cut is None else options.cut}
            cuts |= {flag: flag for flag in FLAGS}
        self._thresholds = {
            flag: _table(model.thresholds(cut), len(cells)) for flag, cut in cuts.items()
        }
        self._response = BandedForests(model.header, len(model.grid), model.bands, self._load)

    @property
    def output_columns(self) -> list[str]:
        """The names of the columns that it gives."""
        header = self.model.header
        size = 1 if header.task == "classification" else len(self._outputs or header.outputs)
        no_events = np.empty(0, np.intp)
        names = list(self._columns(np.empty((size, 0)), no_events, no_events))
        if self.learnt and self.learnt.knows_all:
            names.append(IN_TRAINING)
        return names

    def _load(self, band: int) -> Evaluator:
        model = self.model
        evaluator = model.load(self.engine, band, self._working_point)
        for path in (model.weights[key].path for key in model.forests(band)):
            if _last_change(path) != self._written[path]:
                raise ModelError(f"{model.path}: was trained again while it was in use")
        return evaluator

    def check_setup(self, source: Source) -> None:
        """Raises LineageError if ``source`` was made otherwise than the model's own events."""
        if not self.options.any_layout:
            self.model.check_setup(source)

    def begin(self, source: Source) -> CutFlow:
        """An empty cut flow, to pass with each chunk of ``source`` and then to ``finish``."""
        columns = list(self.columns)
        if self.learnt:
            columns += key_columns(source)
        return CutFlow(source.name, columns, np.zeros(len(self._variables), int))

    def finish(self, cut_flow: CutFlow) -> None:
        """Raises LineageError if the bulk of the events lay elsewhere than in training."""
        if self.model.lineage and not self.options.any_layout:
            share = _MAX_UNUSUAL[self.model.task]
            self.model.lineage.check_bulk(
                cut_flow.source_name, self.model.variables, cut_flow.unusual, cut_flow.judged, share
            )

    def inputs(self, chunk: Chunk) -> Array:
        return as_inputs(self._variables, chunk)

    def __call__(
        self,
        chunk: Chunk,
        threads: int,
        cut_flow: CutFlow,
        inputs: Array | None = None,
        with_cell: bool = False,
    ) -> dict[str, Array]:
        """One row per row of ``chunk``. Adds to ``cut_flow`` why events have no score."""
        model = self.model
        if inputs is None:
            inputs = self.inputs(chunk)
        coordinates = {text: formula.checked(chunk) for text, formula in self._axes.items()}
        band = model.grid.locate(coordinates, chunk.size)
        cell = model.cut_grid.locate(coordinates, chunk.size) if model.cut_grid else band
        is_scored, counts = np.ones(chunk.size, bool), cut_flow.counts

        def require(reason: str, condition: Array) -> None:
            counts[reason] += int(np.count_nonzero(is_scored & ~condition))
            is_scored[:] &= condition

        for selection in self._selection:
            require("failed_selection", selection.passes(chunk))
        for values in coordinates.values():
            require("unusable_input", np.isfinite(values))
        require("outside_bands", (band != NO_BAND) & (cell != NO_BAND))
        require("in_untrained_bands", self._response.is_trained[band])
        require("unusable_input", np.isfinite(inputs).all(axis=0))
        if model.lineage:
            is_far = self._judge(model.lineage, model.measured(inputs), is_scored, cut_flow)
            require("far_from_training", ~is_far | model.scores_far_events)
        band[~is_scored] = NO_BAND

        response = self._response(inputs, model.grid.shares(coordinates, band), threads)
        if self._outputs:
            estimates = dict(zip(model.targets, response, strict=True))
            known = replace(chunk, columns=chunk.columns | estimates)
            response = as_inputs(list(self._outputs.values()), known)
            response[:, ~np.isfinite(list(estimates.values())).all(axis=0)] = np.nan
        require("unusable_input", np.isfinite(response).all(axis=0))
        band[~is_scored], response[:, ~is_scored] = NO_BAND, np.nan
        counts.update(events=chunk.size, scored=int(np.count_nonzero(is_scored)))
        if model.lineage:
            counts["scored_beyond_training"] += self._count_beyond(inputs, band.astype(np.intp))
        columns = self._columns(response, band, cell.astype(np.intp))
        for cut in self._image_cut:
            columns["Is_Gamma"] &= cut.passes(chunk)
        if self.learnt and self.learnt.knows_all:
            columns[IN_TRAINING] = self.learnt.was_trained(chunk, inputs).view(np.uint8)
            counts[IN_TRAINING] += int(np.count_nonzero(columns[IN_TRAINING][is_scored]))
        if with_cell:
            columns["cell"] = np.where(is_scored, cell, NO_BAND)
        return columns

    def _judge(self, lineage: Lineage, inputs: Array, counted: Array, cut_flow: CutFlow) -> Array:
        """Which events are far from the training's. Adds the unusual ones to ``cut_flow``."""
        is_far = np.zeros(len(counted), bool)
        cut_flow.judged += int(np.count_nonzero(counted))
        for variable, spread in enumerate(lineage.spreads):
            unusual, far = spread.judge(inputs[variable])
            cut_flow.unusual[variable] += np.count_nonzero(counted[unusual])
            is_far[far] = True
        return is_far

    def _count_beyond(self, inputs: Array, band: Array) -> int:
        beyond = np.zeros(len(band), bool)
        for values, (low, high) in zip(inputs, self._input_ranges, strict=True):
            beyond |= (values < low.take(band)) | (values > high.take(band))
        return int(np.count_nonzero(beyond))

    def _columns(self, response: Array, band: Array, cell: Array) -> dict[str, Array]:
        header = self.model.header
        if header.task != "classification":
            prefix = "Probability_" if header.task == "multiclass" else ""
            names = [prefix + re.sub(r"\W", "_", name) for name in self._outputs or header.outputs]
            return dict(zip(names, response.astype(np.float32), strict=True))
        (zeta,) = response
        return {
            "zeta": zeta,
            "band": band.astype(np.int32),
            "Gamma_Prediction": gamma_prediction(zeta, header.response_range).astype(np.float32),
            **{f: (zeta >= table[cell]).view(np.uint8) for f, table in self._thresholds.items()},
        }


def gamma_prediction(zeta: Array, bounds: tuple[float, float] | None) -> Array:
    """zeta, mapped from its ``bounds`` onto 0 to 1."""
    if bounds is None:
        return 0.5 + 0.5 * np.tanh(zeta / 2)  # the logistic function
    return np.clip((zeta - bounds[0]) / (bounds[1] - bounds[0]), 0, 1)


def _last_change(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None


def _table(values: dict[int, float], size: int) -> Array:
    """An array to index by band or cell: NaN for one without a value, and for NO_BAND at its end."""
    table = np.full(size + 1, np.nan)
    table[list(values)] = list(values.values())
    return table


def _working_point(model: StoredModel, cut: str | float | None) -> float:
    try:
        efficiency = float(cut or 0)
    except ValueError:
        efficiency = 0
    if not 0 < efficiency <= 1:
        raise ConfigError(
            f"{model.path}: the Cuts method needs a gamma efficiency, as in --cut 0.7"
        )
    return efficiency
