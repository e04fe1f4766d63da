"""The tables of ``diagnose``, for every stage of a model."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import pandas as pd

from tmvapy.core import defaults
from tmvapy.core.errors import InputError, warn
from tmvapy.core.executors import map_in_threads
from tmvapy.io.events import is_given
from tmvapy.mva.engines import fast
from tmvapy.mva.engines.protocol import Sample
from tmvapy.mva.kinds.trained import TrainedModel, require_trained
from tmvapy.mva.scoring.scorer import Scorer
from tmvapy.mva.storage.forest_records import NO_IMPORTANCE, ForestRecord
from tmvapy.performance.diagnostics import stored
from tmvapy.performance.diagnostics.probing import Probe
from tmvapy.performance.diagnostics.resolution import has_resolution, resolution_table
from tmvapy.performance.diagnostics.samples import held_out_samples, kept_samples
from tmvapy.performance.unseen import EventReader

STORED = defaults.STORED_DIAGNOSTICS
PROBED = ("permutation", "dependence", "normality")


@dataclass(frozen=True)
class Diagnostics:
    #: By stage and kind, the tables that have rows per forest.
    stages: dict[str, dict[str, pd.DataFrame]]
    #: Empty if there is none.
    resolution: pd.DataFrame

    def tables(self) -> dict[str, pd.DataFrame]:
        """One table per kind. The rows of named stages begin with a column ``stage``."""
        parts: dict[str, list[pd.DataFrame]] = {}
        for name, tables in self.stages.items():
            for kind, table in tables.items():
                named = table.assign(stage=name)[["stage", *table]] if name else table
                parts.setdefault(kind, []).append(named)
        joined = {
            kind: pd.concat(frames, ignore_index=True).fillna({"target": ""})
            for kind, frames in parts.items()
        }
        return joined if self.resolution.empty else joined | {"resolution": self.resolution}


def suitable_kinds(model: TrainedModel) -> list[str]:
    return [kind for kind in defaults.DIAGNOSTICS if kind != "resolution" or has_resolution(model)]


def diagnostics(
    reader: EventReader,
    kinds: Sequence[str],
    signal: Any = None,
    background: Any = None,
    bands: Sequence[int] = (),
    variables: Sequence[str] = (),
) -> Diagnostics:
    """Those of the reader's model. The last stage alone is probed, and takes bands and variables."""
    (scorer,) = reader.scorers
    model = require_trained(scorer.model)
    samples = _samples_to_probe(scorer, kinds, signal, background)
    stages = {
        name: _of_forests(stage, kinds, bands, variables, samples, reader.jobs)
        if stage is model.last
        else _of_forests(stage, kinds, (), (), {}, reader.jobs)
        for name, stage in model.stages.items()
    }
    if "resolution" not in kinds:
        return Diagnostics(stages, pd.DataFrame())
    return Diagnostics(stages, resolution_table(model, reader, signal))


def _samples_to_probe(
    scorer: Scorer, kinds: Sequence[str], signal: Any, background: Any
) -> dict[int, Sample]:
    """The training's held-out events, if a diagnostic needs them. Other gammas are for the resolution."""
    model = require_trained(scorer.model)
    if not set(kinds) & set(PROBED):
        return {}
    if replaced := model.replaced_inputs():
        warn(f"{model.last.path}: cannot be probed, since it replaces its input {replaced[0]}")
        return {}
    if model.keeps_held_out:
        return kept_samples(model)
    if "resolution" not in kinds or not is_given(signal):
        return held_out_samples(scorer, signal, background)
    for inputs in (None, signal):
        with suppress(InputError):
            return held_out_samples(scorer, inputs, background)
    warn(f"{model.path}: no {', '.join(PROBED)}, which need the inputs of its training")
    return {}


def _of_forests(
    model: TrainedModel,
    kinds: Sequence[str],
    bands: Sequence[int],
    variables: Sequence[str],
    samples: dict[int, Sample],
    jobs: int,
) -> dict[str, pd.DataFrame]:
    """The tables with rows per forest. Those of ``PROBED`` are for the forests with a sample."""
    forests = {
        key: model.manifest.bands[key]
        for band in bands or model.bands
        for key in model.forests(band)
    }

    def table(rows_of: Callable[[Any], stored.Rows], subjects: dict[int, Any]) -> pd.DataFrame:
        found = zip(subjects, map_in_threads(rows_of, subjects.values(), jobs), strict=True)
        return pd.DataFrame([_place(forests[key]) | row for key, rows in found for row in rows])

    tables = {kind: table(getattr(stored, kind), forests) for kind in kinds if kind in STORED}
    if samples:
        probes = {
            key: Probe(band, fast.load(model.weights[key]), model.variables, samples[key])
            for key, band in forests.items()
            if key in samples
        }
        runs: dict[str, Callable[[Probe], stored.Rows]] = {
            "permutation": Probe.permutation,
            "dependence": lambda probe: probe.dependence(variables),
            "normality": Probe.normality,
        }
        tables |= {kind: table(runs[kind], probes) for kind in kinds if kind in runs}
        if "normality" in kinds:
            tables["residuals"] = table(Probe.residuals, probes)
    if "importance" in tables and tables["importance"].empty:
        del tables["importance"]
        warn(f"{model.path}: {NO_IMPORTANCE}")
    if empty := [kind for kind, found in tables.items() if found.empty]:
        warn(f"{model.path}: no {' or '.join(empty)}, which need a plain sum of trees")
    return {kind: found for kind, found in tables.items() if not found.empty}


def _place(band: ForestRecord) -> dict[str, Any]:
    """The columns that tell which forest a row belongs to."""
    return {"band": band.index} | ({"target": band.target} if band.target else {})
