"""Model folders that tmvapy trained: classifiers and regressions."""

import json
import os
from abc import abstractmethod
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, ModelError, check_all, warn
from tmvapy.core.files import digest, is_url, located
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.mva.analysis.cuts import EventCuts
from tmvapy.mva.analysis.eventdisplay_rules import STAND_INS, NearestBin, fed_formula, trained_bins
from tmvapy.mva.analysis.failures import guarded
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.mva.engines.protocol import Engine, Evaluator
from tmvapy.mva.forest.weight_file import Header, WeightFile
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.storage.domain import TrainingDomain
from tmvapy.mva.storage.forest_records import ForestRecord
from tmvapy.mva.storage.manifest import CURVE_PERCENTS, CellCuts, Manifest
from tmvapy.mva.storage.migrations import conventions_of
from tmvapy.mva.storage.training_events import LEARNT, TrainingEvents


@dataclass(frozen=True)
class Step:
    """One stage of a model, as a reader is told of it. It names no working column."""

    name: str
    rows: str
    #: "forests", "left out", "formulas", or the name of its operation.
    method: str
    gives: list[str]
    #: Those of its inputs and of its results, by column.
    formulas: dict[str, dict[str, str]]


class TrainedModel(StoredModel):
    #: Whether its folder has its held-out events, in place of the way to the inputs of its training.
    keeps_held_out = False
    lineage: TrainingDomain

    def __init__(self, path: Path, macro: UserMacro | None, manifest: Manifest) -> None:
        super().__init__(path, macro)
        self.manifest = manifest
        self.analysis = analysis = manifest.analysis.with_macro(macro)
        self.task, self.variables = analysis.task, analysis.variables
        self.selection = analysis.selection
        self.targets, self.outputs = analysis.targets, analysis.outputs
        self.grid, self.cut_grid = manifest.grid, manifest.cut_grid
        self.lineage, self.conventions = manifest.lineage, conventions_of(manifest.lineage)
        #: That of its manifest and its forests.
        self.folder = path.absolute()
        self.weights = {
            place: WeightFile(self.folder / forest.learner.weights)
            for place, forest in enumerate(manifest.bands)
            if forest.learner and forest.result
        }
        if not self.bands:
            raise ModelError(f"{path}: has no trained band")

    @property
    def stages(self) -> dict[str, "TrainedModel"]:
        """By name, the banded models that it runs in turn. One that stands alone has the name ""."""
        return {"": self}

    @property
    def last(self) -> "TrainedModel":
        """The stage whose scores and cuts are the model's."""
        return list(self.stages.values())[-1]

    def steps(self) -> list[Step]:
        """Its named stages in their order, with those that have no forests."""
        return []

    def notes(self) -> list[str]:
        """What its training has remarked on the whole, and not on one band."""
        return []

    def held_out_resolution(self) -> list[dict[str, float | None]]:
        """Per bin of true energy, if its training has measured it."""
        return []

    def overview(self) -> dict[str, Any]:
        """How it was made, as far as the manifests of its stages do not tell."""
        return {"fingerprint": self.fingerprint}

    def all_records(self) -> dict[str, Any]:
        """All that it has stored about itself, as JSON's values."""
        return dict(json.loads(self.manifest.model_dump_json()), fingerprint=self.fingerprint)

    def replaced_inputs(self) -> list[str]:
        """The columns that the last stage reads and then replaces, so that its events lack them."""
        return []

    def scoring_files(self) -> list[Path]:
        # Its folder also has logs, events and the user's own files.
        return [
            path for path in super().scoring_files() if path.suffix in (".json", ".xml", ".npz")
        ]

    def formulas_before(self, stage: str) -> list[tuple[str, str]]:
        """The names and formulas of the columns that it computes before one of its ``stages``."""
        return []

    def trained_on(self, role: Role) -> list[str]:
        """The names of the inputs of one class."""
        return [record.name for record in self.manifest.inputs if record.role == role]

    def held_out_inputs(self, role: Role) -> list[str]:
        paths = []
        for record in (record for record in self.manifest.inputs if record.role == role):
            if record.path is None:
                raise InputError(f"{self.path}: was trained on {record.name}, in memory.")
            paths.append(located(record.path, self.path))
            names = paths[-1], paths[-1].rpartition(":")[0]
            if not is_url(record.path) and not any(map(os.path.isfile, names)):
                raise InputError(f"{self.path}: its input is no longer at {paths[-1]}.")
        return paths

    def formula(self, text: str) -> Formula:
        text = self.conventions.formula(text)
        return guarded(self.analysis.formula(text), self.manifest.failures)

    def verify(self, forests: Iterable[int] | None = None) -> None:
        with ThreadPoolExecutor(4) as threads:
            hashes = {
                key: threads.submit(getattr, self.weights[key], "sha256")
                for key in forests or self.weights
            }

        def check(key: int) -> None:
            training = self.manifest.bands[key].learner
            if training is None or hashes[key].result() != training.sha256:
                raise self.weights[key].fault(
                    "changed since it was trained, so the manifest no longer holds for it. "
                    "Run train again to restore it."
                )

        check_all(check, hashes)

    def warn_of_flaws(self) -> None:
        """Tells of failed bands, and of another macro than that of the training."""
        failed = dict.fromkeys(
            str(forest.index) for forest in self.manifest.bands if forest.status == "failed"
        )
        if failed:
            warn(f"{self.path}: band {', '.join(failed)} failed in training, and gives no scores")
        trained_with = self.manifest.macro
        if self.macro and trained_with and trained_with["sha256"] != self.macro.record["sha256"]:
            warn(
                f"{self.macro.record['name']} differs from the {trained_with['name']} "
                "that the model was trained with"
            )

    def learnt(self) -> TrainingEvents | None:
        if not self.lineage.learnt_sha256:
            return None
        path = self.folder / LEARNT
        learnt = TrainingEvents.read(path)
        if digest(path) != self.lineage.learnt_sha256:
            raise ModelError(f"{path}: is not that of this model. Run train again to restore it.")
        return learnt

    def input_ranges(self) -> Array:
        ranges = super().input_ranges()
        for forest in self.manifest.bands:
            if forest.learner:
                ranges[:, :, forest.index] = forest.learner.input_ranges
        return ranges

    def results(self) -> list[dict[str, str]]:
        rows = []
        for key in self.weights:
            forest = self.manifest.bands[key]
            ranges = zip(self.grid.expressions, self.grid.intervals(forest.index), strict=True)
            place = {"band": str(forest.index), "range": ", ".join(map(" ".join, ranges))}
            rows.append(place | self._figures_of_merit(forest))
        return rows

    @abstractmethod
    def _figures_of_merit(self, forest: ForestRecord) -> dict[str, str]:
        """The few numbers that say how good a trained forest is."""

    def provenance(self) -> dict[str, Any]:
        cut_sets = {name: cuts.model_dump() for name, cuts in self.manifest.cut_sets.items()}
        fields = {"provenance", "engine", "analysis", "edges", "inputs"}
        stated = self.manifest.model_dump(mode="json", include=fields)
        return super().provenance() | {"cut_sets": cut_sets} | stated


class Classifier(TrainedModel):
    """Separates gammas from background, with thresholds per band or cell."""

    has_cuts = True

    @cached_property
    def _cells(self) -> dict[int, CellCuts]:
        return self.manifest.cuts

    def _figures_of_merit(self, forest: ForestRecord) -> dict[str, str]:
        assert forest.performance
        cut = forest.performance.cuts[DEFAULT_CUT]
        return {
            "AUC": f"{forest.performance.test.auc:.4f}",
            "gamma efficiency": f"{cut.gamma_efficiency:.3f}",
            "background efficiency": f"{cut.background_efficiency:.3g}",
        }

    def thresholds(self, cut: str | float) -> dict[int, float]:
        if cut in next(iter(self._cells.values())).thresholds:
            return {index: cell.thresholds[str(cut)] for index, cell in self._cells.items()}
        with suppress(ValueError, OverflowError):
            percent = round(100 * float(cut))
            if percent in CURVE_PERCENTS and abs(100 * float(cut) - percent) < 1e-9:
                return {index: cell.curve[percent - 1] for index, cell in self._cells.items()}
        unset = self.manifest.unset_cuts
        if cut in unset:
            raise ConfigError(f"{self.path}: has no cut '{cut}': {unset[str(cut)]}")
        names = [name for name in self.analysis.named_cuts if name not in unset]
        names += self.manifest.cut_sets
        raise ConfigError(
            f"{self.path}: has no cut '{cut}'. Give one of "
            f"{', '.join(names)}, or a gamma efficiency from 0.01 "
            "to 1 in steps of 0.01. For another, add it to [cuts] and run train again."
        )

    def event_cuts(self, cut: str | float) -> EventCuts:
        self.thresholds(cut)
        if cut_set := self.manifest.cut_sets.get(str(cut)):
            return EventCuts(theta2_deg2=cut_set.theta_deg and cut_set.theta_deg**2)
        return self.analysis.event_cuts(str(cut))

    def image_cut(self, cut: str | float) -> str:
        return self.analysis.image_cuts.get(str(cut), "")

    def gamma_shares(self, cut: str | float) -> dict[int, float]:
        """Per band or cell, the share of all scored, held-out gammas that ``Is_Gamma`` keeps."""
        thresholds = self.thresholds(cut)
        return {
            index: cell.shares_of_all_gammas.get(str(cut), cell.efficiency(thresholds[index]))
            for index, cell in self._cells.items()
        }


class Regression(TrainedModel):
    """Estimates its targets, with a forest per band and target."""

    @property
    def header(self) -> Header:
        return replace(super().header, targets=tuple(self.targets))

    def thresholds(self, cut: str | float) -> dict[int, float]:
        raise ConfigError(f"{self.path}: a regression has no cuts")

    def _figures_of_merit(self, forest: ForestRecord) -> dict[str, str]:
        assert forest.accuracy
        return {
            "target": forest.target,
            "median error": f"{forest.accuracy.test.median:.3g}",
            "68% half width": f"{forest.accuracy.test.half_width:.3g}",
        }

    def load(self, engine: Engine, band: int, working_point: float) -> Evaluator:
        """All forests of the band, in the units of their targets."""
        scaled = []
        for key in self.forests(band):
            scale = self.manifest.bands[key].standardisation
            assert scale
            scaled.append((engine.load(self.weights[key]), scale))

        def estimate(inputs: Array) -> Array:
            return np.concatenate([s.centre + s.spread * forest(inputs) for forest, s in scaled])

        return estimate


def require_trained(model: StoredModel) -> TrainedModel:
    """Raises ModelError for a model of another program."""
    if not isinstance(model, TrainedModel):
        raise ModelError(f"{model.path}: is not a model folder that tmvapy trained")
    return model


class EventdisplayClassifier(Classifier):
    scores_far_events = True

    def __init__(self, path: Path, macro: UserMacro | None, manifest: Manifest) -> None:
        super().__init__(path, macro, manifest)
        candidates = trained_bins(self.grid, self.weights)
        self.grid = NearestBin(self.grid.axes, candidates)
        if self.cut_grid:
            self.cut_grid = NearestBin(self.cut_grid.axes, candidates)

    def input_formulas(self) -> list[Formula]:
        return [self.formula(fed_formula(variable)) for variable in self.variables]

    def measured(self, inputs: Array) -> Array:
        return np.where(np.isin(inputs, STAND_INS), np.nan, inputs)
