"""The output columns for a chunk of events."""

import math
import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tmvapy.analysis.bands import NO_BAND, rows_by_band
from tmvapy.analysis.schema import DEFAULT_CUT
from tmvapy.engines import get_engine
from tmvapy.engines.protocol import Evaluator
from tmvapy.engines.tmva.user_macro import UserMacro
from tmvapy.errors import ConfigError
from tmvapy.events.columns import Array, Chunk
from tmvapy.events.formula import Formula, as_inputs
from tmvapy.forest.weight_file import NAN_RESPONSE
from tmvapy.model.manifest import FLAGS
from tmvapy.model.stored import StoredModel

#: A band is shared between threads only in pieces that repay booking a second Reader.
_SMALLEST_PIECE = 10_000


@dataclass(frozen=True)
class Recipe:
    """All that decides the scores. Unlike a Scorer, it can be sent to another process."""

    model: StoredModel
    engine: str = "tmva"
    cut: str | float | None = None
    macro: UserMacro | None = None


class Scorer:
    """Loads each band when it first has events, and keeps it."""

    def __init__(self, recipe: Recipe) -> None:
        self.model = model = recipe.model
        self.engine = get_engine(recipe.engine)
        self._variables = [Formula(text, recipe.macro) for text in model.variables]
        self._axes = [Formula(text, recipe.macro) for text in model.grid.expressions]
        self._selection = [Formula(text, recipe.macro) for text in [model.selection] if text]
        formulas = (*self._variables, *self._axes, *self._selection)
        self.columns = list(dict.fromkeys(c for formula in formulas for c in formula.columns))
        self.tree_name = "Regression" if model.header.task == "regression" else "Classification"

        self._working_point, cuts = 0.0, {}
        if model.header.method == "Cuts":
            self._working_point = _working_point(recipe)
        elif model.manifest or recipe.cut is not None:
            cuts = {"Is_Gamma": DEFAULT_CUT if recipe.cut is None else recipe.cut}
            cuts |= {flag: flag for flag in FLAGS}
        self._thresholds = {
            flag: self._by_band(model.thresholds(cut)) for flag, cut in cuts.items()
        }
        self._evaluators: dict[int, Evaluator] = {}
        self._loading = {band: threading.Lock() for band in model.weights}

    def _by_band(self, values: dict[int, float]) -> Array:
        """An array to index by band: NaN for an untrained one, and for NO_BAND at its end."""
        table = np.full(len(self.model.grid) + 1, np.nan)
        table[list(values)] = list(values.values())
        return table

    @cached_property
    def _is_trained(self) -> Array:
        return self._by_band(dict.fromkeys(self.model.weights, 1)) == 1

    def __call__(self, chunk: Chunk, threads: int, counts: Counter[str]) -> dict[str, Array]:
        """One row per row of ``chunk``. Adds to ``counts`` why events have no score."""
        inputs = as_inputs(self._variables, chunk)
        band = self.model.grid.locate([axis.checked(chunk) for axis in self._axes], chunk.size)
        left = np.ones(chunk.size, bool)

        def require(reason: str, condition: Array) -> None:
            counts[reason] += int(np.count_nonzero(left & ~condition))
            left[:] &= condition

        for selection in self._selection:
            require("failed_selection", selection.passes(chunk))
        require("outside_bands", band != NO_BAND)
        require("in_untrained_bands", self._is_trained[band])
        require("unusable_input", np.isfinite(inputs).all(axis=0))
        band[~left] = NO_BAND

        response = self._evaluate(inputs, band, threads)
        if self.model.header.task == "classification":
            response[response == NAN_RESPONSE] = np.nan
        require("unusable_input", np.isfinite(response).all(axis=0))
        band[~left], response[:, ~left] = NO_BAND, np.nan
        counts.update(events=chunk.size, scored=int(np.count_nonzero(left)))
        return self._columns(response, band)

    def _evaluate(self, inputs: Array, band: Array, threads: int) -> Array:
        response = np.full((len(self.model.header.outputs), len(band)), np.nan)
        by_band = sorted(rows_by_band(band).items(), key=lambda item: -len(item[1]))
        largest = max(_SMALLEST_PIECE, sum(len(rows) for _, rows in by_band) / (2 * threads))
        pieces = [
            (index, piece)
            for index, rows in by_band
            for piece in np.array_split(rows, math.ceil(len(rows) / largest))
        ]

        def fill(index: int, rows: Array) -> None:
            response[:, rows] = self._evaluator(index)(inputs.take(rows, axis=1))

        pool = ThreadPoolExecutor(threads)
        try:
            for future in [pool.submit(fill, *piece) for piece in pieces]:
                future.result()
        finally:
            pool.shutdown(cancel_futures=True)
        return response

    def _evaluator(self, band: int) -> Evaluator:
        with self._loading[band]:
            if band not in self._evaluators:
                file = self.model.weights[band]
                self._evaluators[band] = self.engine.load(file, self._working_point)
            return self._evaluators[band]

    def _columns(self, response: Array, band: Array) -> dict[str, Array]:
        header = self.model.header
        if header.task != "classification":
            prefix = "Probability_" * (header.task == "multiclass")
            names = [prefix + re.sub(r"\W", "_", name) for name in header.outputs]
            return dict(zip(names, response.astype(np.float32), strict=True))
        (zeta,) = response
        if header.response_range:
            low, high = header.response_range
            prediction = np.clip((zeta - low) / (high - low), 0, 1)
        else:
            prediction = 0.5 + 0.5 * np.tanh(zeta / 2)  # the logistic function
        index = band.astype(np.intp)
        return {
            "zeta": zeta,
            "band": band.astype(np.int32),
            "Gamma_Prediction": prediction.astype(np.float32),
            **{f: (zeta >= table[index]).view(np.uint8) for f, table in self._thresholds.items()},
        }


def _working_point(recipe: Recipe) -> float:
    try:
        efficiency = float(recipe.cut or 0)
    except ValueError:
        efficiency = 0
    if not 0 < efficiency <= 1:
        raise ConfigError(
            f"{recipe.model.path}: the Cuts method needs a gamma efficiency, as in --cut 0.7"
        )
    return efficiency
