"""The scorer of one banded model: its output columns for a chunk of events."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from tmvapy.core import defaults
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, ModelError, check_all
from tmvapy.core.executors import read_ahead
from tmvapy.io.columns import Chunk, Column, copied
from tmvapy.io.events import open_events
from tmvapy.io.formulas.formula import as_inputs
from tmvapy.io.images.reading import AS_STORED, ImageReading
from tmvapy.io.source import Source
from tmvapy.mva.analysis.bands import NO_BAND
from tmvapy.mva.engines import get_engine
from tmvapy.mva.engines.protocol import Evaluator
from tmvapy.mva.scoring.banded_forests import BandedForests
from tmvapy.mva.scoring.scorer import IN_TRAINING, CutFlow, Scorer, ScoringOptions
from tmvapy.mva.storage.domain import TrainingDomain

if TYPE_CHECKING:
    from tmvapy.mva.kinds.protocol import StoredModel

#: By task, the name of the output tree and the suffix of its file.
_OUTPUTS = {
    "classification": ("Classification", "tmvapy"),
    "multiclass": ("Classification", "tmvapy"),
    "regression": ("Regression", "regression"),
    "stereo": ("StereoAnalysis", "stereo"),
}
#: An input is refused if a larger share of its events is unusual in one variable. A regression
#: has seen only gammas, and most hadrons are unlike those.
_MAX_UNUSUAL = {"classification": 0.5, "regression": 0.95, "stereo": 0.95}


class ForestScorer(Scorer):
    def __init__(
        self, model: "StoredModel", options: ScoringOptions, marks_training: bool = True
    ) -> None:
        super().__init__(model, options, marks_training)
        self.tree, self.suffix = _OUTPUTS[model.task]
        self.engine = get_engine(options.engine)
        self._written = {file.path: _last_change(file.path) for file in model.weights.values()}
        self._input_ranges = model.input_ranges()

        cells = model.cut_grid or model.grid
        self._variables = model.input_formulas()
        self._axes = {
            text: model.formula(text) for text in model.grid.expressions + cells.expressions
        }
        self._selection = [model.formula(model.selection)] if model.selection else []
        self._outputs = {name: model.formula(text) for name, text in model.outputs.items()}
        self._image_cut = [model.formula(self.image_cut)] if self.image_cut else []
        formulas = (*self._variables, *self._axes.values(), *self._selection, *self._image_cut)
        needed = [column for formula in formulas for column in formula.columns]
        needed += [c for f in self._outputs.values() for c in f.columns if c not in model.targets]
        self.columns = list(dict.fromkeys(needed))

        is_of_cuts = model.header.method == "Cuts"
        self._working_point = _working_point(model, options.cut) if is_of_cuts else 0.0
        self._response = BandedForests(model.header, len(model.grid), model.bands, self._load)

    @property
    def last_columns(self) -> list[str]:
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

    def open(
        self,
        inputs: Any,
        columns: Sequence[str] = (),
        *,
        reading: ImageReading = AS_STORED,
        jobs: int = 1,
    ) -> list[Source]:
        reading.refuse("For this model, give it to convert.")
        sources = open_events(inputs, [*self.columns, *columns])
        check_all(self.check_setup, sources)
        return sources

    def events(
        self,
        source: Source,
        counts: Counter[str],
        copy: Sequence[str],
        chunk_size: int | None,
        threads: int,
    ) -> Iterator[dict[str, Column]]:
        cut_flow = replace(self.begin(source), counts=counts)
        columns = [*cut_flow.columns, *source.id_columns, *copy]
        chunks = source.chunks(columns, chunk_size or defaults.CHUNK_SIZE)
        for chunk in read_ahead(chunks, threaded=threads > 1 and bool(source.path)):
            results = self(chunk, threads, cut_flow)
            yield {**copied(chunk, source.id_columns, copy, results), **results}
        self.finish(cut_flow)

    def finish(self, cut_flow: CutFlow) -> None:
        if self.model.lineage and not self.options.any_layout:
            variables, share = self.model.variables, _MAX_UNUSUAL[self.model.task]
            unusual = np.array([cut_flow.unusual[index] for index in range(len(variables))])
            self.model.lineage.check_bulk(
                cut_flow.source_name, variables, unusual, cut_flow.judged, share
            )

    def columns_left_out(self, source: Source) -> list[str]:
        own = self.last_columns
        return [
            name for name in source.columns if not name.startswith("image_") and name not in own
        ]

    def provenance(self, source: Source) -> dict[str, Any]:
        macro = self.model.macro
        return {"input": source.name, "macro": macro.record if macro else None}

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
        columns |= self.marks_of_training(chunk, inputs, is_scored, cut_flow)
        if with_cell:
            columns["cell"] = np.where(is_scored, cell, NO_BAND)
        return columns

    def _judge(
        self, lineage: TrainingDomain, inputs: Array, counted: Array, cut_flow: CutFlow
    ) -> Array:
        """Which events are far from the training's. Adds the unusual ones to ``cut_flow``."""
        is_far = np.zeros(len(counted), bool)
        cut_flow.judged += int(np.count_nonzero(counted))
        for variable, spread in enumerate(lineage.spreads):
            unusual, far = spread.judge(inputs[variable])
            cut_flow.unusual[variable] += int(np.count_nonzero(counted[unusual]))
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
            **self.flags(zeta, cell),
        }


def gamma_prediction(zeta: Array, bounds: tuple[float, float] | None) -> Array:
    """zeta, mapped from its ``bounds`` onto 0 to 1."""
    if bounds is None:
        return 0.5 + 0.5 * np.tanh(zeta / 2)  # the logistic function
    return np.clip((zeta - bounds[0]) / (bounds[1] - bounds[0]), 0, 1)


def _last_change(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None


def _working_point(model: "StoredModel", cut: str | float | None) -> float:
    try:
        efficiency = float(cut or 0)
    except ValueError:
        efficiency = 0
    if not 0 < efficiency <= 1:
        raise ConfigError(
            f"{model.path}: the Cuts method needs a gamma efficiency, as in --cut 0.7"
        )
    return efficiency
