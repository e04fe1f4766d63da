"""A trained chain as a kind of model. Its scores and cuts are those of its last stage."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.chain.definition import Stage
from tmvapy.chain.fitting import columns_scored
from tmvapy.chain.manifest import ChainManifest, read_chain_manifest
from tmvapy.chain.scoring import ChainScorer
from tmvapy.chain.storage import (
    FOLDS_FOLDER,
    HELD_OUT_FOLDER,
    TABLES,
    checksums,
    held_out_file,
    images_file,
)
from tmvapy.core.errors import InputError, ModelError
from tmvapy.core.files import PathLike, digest
from tmvapy.io.formulas.formula import columns_of
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.kinds.recognition import open_banded
from tmvapy.mva.kinds.trained import Classifier, Regression, Step, TrainedModel, require_trained
from tmvapy.mva.scoring.scorer import Scorer, ScoringOptions
from tmvapy.mva.storage.manifest import UNFINISHED
from tmvapy.mva.storage.training_events import TrainingEvents
from tmvapy.reconstruction.table_file import Tables, read_tables
from tmvapy.showers.lookup import AIR_MASS_REACH, zenith_reach


class Chain(TrainedModel):
    """From images to events. ``record`` is its ``chain.json``, and ``manifest`` its last stage's."""

    # Its stages and tables each took their own choice of an input, so only the rest is fair.
    negligible_training_share = 0
    keeps_held_out = True

    def __init__(self, path: Path, record: ChainManifest, stages: dict[str, TrainedModel]) -> None:
        last = stages[record.last_stage]
        super().__init__(last.path, None, last.manifest)
        self.path, self.record, self._stages = path, record, stages
        self.fingerprint, self.makes_events = record.fingerprint, record.reconstruction

    @property
    def stages(self) -> dict[str, TrainedModel]:
        return self._stages

    @property
    def last(self) -> TrainedModel:
        return self._stages[self.record.last_stage]

    def steps(self) -> list[Step]:
        return [_step(stage, stage.name in self._stages) for stage in self.record.analysis.stages]

    def notes(self) -> list[str]:
        return self.record.notes

    def held_out_resolution(self) -> list[dict[str, float | None]]:
        return self.record.resolution

    def overview(self) -> dict[str, Any]:
        record, analysis = self.record, self.record.analysis
        return {
            "format": f"{record.format} {record.format_version}",
            "created": record.provenance.get("created"),
            "versions": record.provenance.get("versions"),
            "engine": record.engine,
            "fingerprint": record.fingerprint,
            **analysis.model_dump(exclude={"stages"}),
            "test_fraction": analysis.last.test_fraction,
            "lookup tables": record.tables_sha256 if self.tables() else "none",
            "needs": record.needs,
            "inputs": [f"{role} {name}" for role, name in record.inputs],
        }

    def all_records(self) -> dict[str, Any]:
        self.tables()  # which checks them
        stages = {name: stage.all_records() for name, stage in self._stages.items()}
        return dict(json.loads(self.record.model_dump_json()), models=stages)

    def scorer(self, options: ScoringOptions) -> Scorer:
        return ChainScorer(self, options)

    def verify(self, forests: Iterable[int] | None = None) -> None:
        for stage in self._stages.values():
            stage.verify()

    def warn_of_flaws(self) -> None:
        for stage in self._stages.values():
            stage.warn_of_flaws()

    def learnt(self) -> TrainingEvents | None:
        """The showers that any of its stages has learnt from."""
        of_stages = {name: own for name, stage in self._stages.items() if (own := stage.learnt())}
        showers = np.concatenate([own.trained_showers for own in of_stages.values()])
        return replace(of_stages[self.record.last_stage], trained_showers=np.unique(showers))

    def held_out_inputs(self, role: Role) -> list[str]:
        if not (path := held_out_file(self.path, role)).is_file():
            raise InputError(f"{self.path}: has no held-out {role} events.")
        return [str(path)]

    def held_out_images(self) -> Path | None:
        return images_file(self.path) if images_file(self.path).is_file() else None

    def trained_on(self, role: Role) -> list[str]:
        return [name for own, name in self.record.inputs if own == role]

    def formulas_before(self, stage: str) -> list[tuple[str, str]]:
        formulas: list[tuple[str, str]] = []
        for own in self.record.analysis.stages:
            formulas += own.inputs.items()
            if own.name == stage:
                break
            formulas += [
                *dict.fromkeys(own.estimates.values(), "0/0").items(),
                *own.results.items(),
            ]
        return formulas

    def replaced_inputs(self) -> list[str]:
        stage = self.record.analysis.stages[-1]
        return sorted(columns_scored(stage) & {*stage.results, *stage.estimates.values()})

    def tables(self) -> Tables | None:
        if self.record.tables_sha256 is None:
            return None
        path = self.path / TABLES
        tables = read_tables(path)
        if digest(path) != self.record.tables_sha256:
            raise ModelError(f"{path}: is not that of this chain. Run train again to restore it.")
        return tables

    def zenith_reach_deg(self) -> tuple[float, float]:
        if self.record.zenith_deg:
            low, high = np.cos(np.radians(self.record.zenith_deg[::-1]))
            reach = low * (1 - AIR_MASS_REACH), high * (1 + AIR_MASS_REACH)
        elif tables := self.tables():
            reach = zenith_reach(next(iter(tables.lookups["gamma"].values())).cos_zenith)
        else:
            return super().zenith_reach_deg()
        highest, lowest = np.degrees(np.arccos(np.minimum(reach, 1)))
        return float(lowest), float(highest)

    def files(self) -> list[Path]:
        return [path for path in self.path.rglob("*") if path.is_file()]

    def scoring_files(self) -> list[Path]:
        unused = {self.path / HELD_OUT_FOLDER, self.path / FOLDS_FOLDER, self.path / UNFINISHED}
        return [path for path in super().scoring_files() if not unused & set(path.parents)]

    def provenance(self) -> dict[str, Any]:
        stated = self.record.model_dump(mode="json", include={"provenance", "engine", "forests"})
        named = {"name": str(self.path), "fingerprint": self.fingerprint}
        return named | stated | {"cut_sets": self.last.provenance()["cut_sets"]}


class ClassifyingChain(Chain, Classifier):
    """Its last stage gives the gamma score."""


class ReconstructingChain(Chain, Regression):
    """It was trained on gammas alone, and gives their direction and energy."""


def _step(stage: Stage, is_trained: bool) -> Step:
    def shown(formulas: dict[str, str]) -> dict[str, str]:
        return {
            name: formula
            for name, formula in formulas.items()
            if {name, *columns_of(formula)}.isdisjoint(stage.working)
        }

    if stage.analysis:
        method, gives = "forests" if is_trained else "left out", list(stage.estimates)
    else:
        method = stage.operation or "formulas"
        gives = [name for name in stage.results or stage.inputs if name not in stage.working]
    formulas = {"inputs": shown(stage.inputs), "results": shown(stage.results)}
    return Step(stage.name, stage.rows, method, gives, formulas)


def open_chain(folder: PathLike) -> Chain:
    path = Path(folder).absolute()
    record = read_chain_manifest(path)
    stages = {name: require_trained(open_banded(path / name)) for name in record.forests}
    for name, model in stages.items():
        if checksums(model) != record.forests[name]:
            raise ModelError(
                f"{model.path}: was trained again apart from its chain, so the later stages no "
                "longer fit it. Train the chain again."
            )
    kind = ReconstructingChain if record.analysis.last.is_regression else ClassifyingChain
    return kind(path, record, stages)
