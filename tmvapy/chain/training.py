"""Trains a chain, stage by stage."""

import logging
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.chain import stages, storage
from tmvapy.chain.definition import ChainAnalysis, Stage
from tmvapy.chain.event_table import EventTable, Rows
from tmvapy.chain.findings import resolution_rows, what_was_not_learnt
from tmvapy.chain.fitting import (
    as_last_stage,
    columns_scored,
    converted_columns,
    fitted_to,
)
from tmvapy.chain.folds import HELD_OUT, Folds, fingerprint, fold_models
from tmvapy.chain.inputs import ChainInput
from tmvapy.chain.kept_images import keep_images
from tmvapy.chain.manifest import ChainManifest, fingerprint_of
from tmvapy.chain.showers import Showers, read_training_set
from tmvapy.chain.stages import of_chain, written_columns
from tmvapy.chain.stand_ins import require_stand_ins
from tmvapy.core import provenance
from tmvapy.core.arrays import Array
from tmvapy.core.cluster import connect
from tmvapy.core.errors import ConfigError, TrainingError, warn
from tmvapy.core.files import atomic, digest
from tmvapy.core.statistics.scores import ONE_SIGMA
from tmvapy.io.columns import Column
from tmvapy.io.root.writing import write_tree
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.engines import get_engine
from tmvapy.mva.kinds.recognition import open_banded
from tmvapy.mva.kinds.trained import TrainedModel, require_trained
from tmvapy.mva.scoring.scorer import ScoringOptions
from tmvapy.mva.training.plan import Plan, make_plan
from tmvapy.mva.training.preparing import checked
from tmvapy.mva.training.train import TrainingOptions, train_model
from tmvapy.reconstruction.table_file import write_tables

log = logging.getLogger("tmvapy")


def describe_plan(
    analysis: ChainAnalysis, files: dict[Role, list[ChainInput]], options: TrainingOptions
) -> str:
    """For a dry run: the events of each class, and the stages. It checks every formula."""
    data = read_training_set(files, analysis, options.any_layout, options.jobs, options.scheduler)
    classes, folds, lines = data.classes, data.folds, []
    for role, showers in classes.items():
        table, held_out = showers.table, int((folds.of_events(showers.table) == HELD_OUT).sum())
        lines.append(
            f"{role}: {table.size:,} events with {len(table.event):,} images, {held_out:,} held out"
        )
    for stage in (*analysis.stages[:-1], as_last_stage(analysis)):
        for showers in classes.values():
            showers.table.define(stage.inputs)
            for column in columns_scored(stage):
                showers.table.values(column)
            stages.set_estimates(stage, showers.table, None)
            showers.table.define(stage.results)
        forests = ", ".join(stage.estimates.values()) or "formulas alone"
        lines.append(f"stage {stage.name}, on {stage.rows}: {forests}")
    return "\n".join(lines)


def plan_of_stage(
    analysis: ChainAnalysis,
    name: str,
    files: dict[Role, list[ChainInput]],
    options: TrainingOptions,
) -> Plan:
    """The samples of one stage. Those before it are trained, and give their columns out of fold."""
    listed = (*analysis.stages[:-1], as_last_stage(analysis))
    *earlier, stage = listed[: [step.name for step in listed].index(name) + 1]
    data = read_training_set(files, analysis, options.any_layout, options.jobs, options.scheduler)
    for showers in data.classes.values():
        showers.table.forget(data.ignores)
    with tempfile.TemporaryDirectory() as folder:
        trainer = _Trainer(analysis, data.classes, data.folds, Path(folder), options)
        for step in earlier:
            trainer.train(step, is_last=False)
        return checked(trainer.plan(trainer.prepared(stage)))


def train_chain(
    analysis: ChainAnalysis,
    files: dict[Role, list[ChainInput]],
    folder: Path,
    options: TrainingOptions,
) -> None:
    for stage in analysis.stages:
        if stage.analysis:
            get_engine(options.engine).settings(stage.analysis)
    with storage.training_in(folder) as staging:
        data = read_training_set(
            files, analysis, options.any_layout, options.jobs, options.scheduler
        )
        classes, folds, tables = data.classes, data.folds, data.tables
        if tables:
            write_tables(staging / storage.TABLES, tables)
        converted = {role: dict(showers.table.columns) for role, showers in classes.items()}
        for showers in classes.values():
            showers.table.forget(data.ignores)
        zenith_deg = classes["signal"].table.values("zenith_deg")

        trainer = _Trainer(analysis, classes, folds, staging, options)
        trained = [trainer.train(stage, is_last=False) for stage in analysis.stages[:-1]]
        made_by = [analysis.images, *trained]
        mark = fingerprint_of(tables and tables.fingerprint(), trainer.checksums, made_by)
        for showers in classes.values():
            showers.origins = of_chain(showers.origins, mark)
        trained.append(trainer.train(as_last_stage(analysis), is_last=True))

        analysis = analysis.model_copy(update={"stages": tuple(trained)})
        held_out = {
            role: trainer.write_held_out(role, written_columns(analysis, converted[role], s.table))
            for role, s in classes.items()
        }
        keep_images(staging, files["signal"], analysis, classes["signal"], folds)
        last = require_trained(open_banded(staging / trained[-1].name))
        notes = trainer.notes + what_was_not_learnt(held_out["signal"], last)
        manifest = ChainManifest(
            provenance=provenance.record("train"),
            engine=options.engine,
            analysis=analysis,
            last_stage=trained[-1].name,
            forests=trainer.checksums,
            tables_sha256=digest(staging / storage.TABLES) if tables else None,
            fingerprint=fingerprint_of(mark, trainer.checksums, analysis),
            reconstruction=mark,
            setups=data.setups,
            needs=[name for name in data.needs if name in converted_columns(analysis)],
            ignores=data.ignores,
            filling=data.filling,
            zenith_deg=(np.nanmin(zenith_deg), np.nanmax(zenith_deg)),
            inputs=[(role, Path(name).name) for role, s in classes.items() for name in s.names],
            resolution=resolution_rows(held_out["signal"]),
            notes=notes,
        )
        storage.write_manifest(staging, manifest)
    for note in notes[len(trainer.notes) :]:
        warn(note)


@dataclass
class _Trainer:
    """Trains one stage after the other, and adds each one's columns to the showers' tables."""

    chain: ChainAnalysis
    classes: dict[Role, Showers]
    folds: Folds
    staging: Path
    options: TrainingOptions
    checksums: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    #: By class: the columns that the last stage has read, and its scores.
    last_columns: dict[Role, dict[str, Column]] = field(default_factory=dict)

    def train(self, stage: Stage, is_last: bool) -> Stage:
        """Returns the stage as it was trained."""
        tables = {role: showers.table for role, showers in self.classes.items()}
        try:
            stage = self.prepared(stage)
            estimates = self._train_forests(stage, is_last) if stage.analysis else None
            for role, table in tables.items():
                stages.set_estimates(stage, table, estimates[role] if estimates else None)
            results = {}
            for name in stage.results:
                results[name] = self._calibrated(stage, name)
                for table in tables.values():
                    table.define({name: results[name]})
            return stage.model_copy(update={"results": results})
        except (ConfigError, TrainingError) as error:
            raise type(error)(f"stage {stage.name}: {error}") from error

    def prepared(self, stage: Stage) -> Stage:
        """Computes its inputs, and returns it fitted to what they hold."""
        for showers in self.classes.values():
            showers.table.define(stage.inputs)
        if not stage.analysis:
            return stage
        tables = {role: showers.table for role, showers in self.classes.items()}
        stage = fitted_to(stage, [tables[role] for role in stage.analysis.roles])
        require_stand_ins(self.chain, stage, tables)
        return stage

    def plan(self, stage: Stage) -> Plan:
        assert stage.analysis
        roles = stage.analysis.roles
        return make_plan(stage.analysis, {r: [self._rows(stage, r, False)] for r in roles}, 1)

    def _train_forests(self, stage: Stage, is_last: bool) -> dict[Role, Array] | None:
        """The estimates for each class, or None if the stage is left out."""
        assert stage.analysis
        rows = {role: self._rows(stage, role, is_last) for role in stage.analysis.roles}
        plan = self.plan(stage)
        if stage.optional and all(band.skipped for band in plan.bands):
            self.notes.append(f"the stage {stage.name} is left out: {plan.bands[0].skipped}")
            log.info(self.notes[-1])
            return None
        log.info(f"stage {stage.name}: {len(stage.analysis.variables)} variables, on {stage.rows}")
        folder = self.staging / stage.name
        train_model(stage.analysis, rows["signal"], rows.get("background"), folder, self.options)
        model = require_trained(open_banded(folder))
        self.checksums[stage.name] = storage.checksums(model)
        if is_last:  # no later stage learns from it, and only held-out showers are kept
            return self._score_last(stages.StageForests(stage, model, ScoringOptions("fast")))
        return self._out_of_fold(stage, model, plan)

    def _rows(self, stage: Stage, role: Role, is_last: bool) -> Rows:
        showers = self.classes[role]
        rows = Rows(role, showers.table, stage.rows == "images", showers.origins)
        # The commands that judge the last stage find its held-out events there.
        rows.stored_at = storage.held_out_file(self.staging, role) if is_last else None
        return rows

    def _out_of_fold(self, stage: Stage, model: TrainedModel, plan: Plan) -> dict[Role, Array]:
        """Each training shower's estimates come from forests that were trained without its fold."""
        names = sorted(columns_scored(stage))
        inputs = [s.table.values(name) for s in self.classes.values() for name in names]
        key = fingerprint(model, self.folds, inputs)
        kept = self.staging / storage.FOLDS_FOLDER / f"{stage.name}.npz"
        if kept.exists():
            with np.load(kept) as earlier:
                if earlier["key"] == key:
                    return {role: earlier[role] for role in self.classes}

        estimates = {}
        with (
            tempfile.TemporaryDirectory(dir=self.staging) as folder,
            connect(self.options.scheduler, folder) as cluster,
        ):
            twins = fold_models(model, plan, self.folds, Path(folder), self.options.jobs, cluster)
            for role, showers in self.classes.items():
                table, per_image = showers.table, stage.rows == "images"
                fold_of = self.folds.of_events(table)
                size = len(table.event) if per_image else table.size
                estimates[role] = np.empty((len(stage.estimates), size), np.float32)
                for fold, of_fold in ((HELD_OUT, model), *enumerate(twins)):
                    is_in = fold_of == fold
                    part = table.take(is_in, [*names, "shower_key"])
                    rows = is_in[table.event] if per_image else is_in
                    estimates[role][:, rows] = self._estimate(stage, of_fold, part)
        with atomic(kept) as partial, partial.open("wb") as file:
            np.savez(file, allow_pickle=False, key=key, **estimates)
        return estimates

    def _estimate(self, stage: Stage, model: TrainedModel, table: EventTable) -> Array:
        forests = stages.StageForests(stage, model, ScoringOptions("fast"))
        return forests.estimate(table, forests.begin(""), self.options.jobs)

    def _score_last(self, forests: stages.StageForests) -> dict[Role, Array]:
        estimates = {}
        for role, showers in self.classes.items():
            table = showers.table
            chunk = table.chunk(forests.columns, per_image=False)
            scores = forests.scores(chunk, forests.begin(""), self.options.jobs)
            read = {name: table.columns[name] for name in forests.columns if name in table.columns}
            self.last_columns[role], estimates[role] = read | scores, forests.estimates_in(scores)
        return estimates

    def _calibrated(self, stage: Stage, name: str) -> str:
        """A result's formula. An estimated error is scaled to hold 68% of the held-out gammas."""
        gammas, formula = self.classes["signal"].table, stage.results[name]
        if name not in stage.calibrate:
            return formula
        estimate = gammas.compute(formula, per_image=False)
        error = gammas.compute(stage.calibrate[name], per_image=False)
        counts = (self.folds.of_events(gammas) == HELD_OUT) & (estimate > 0) & np.isfinite(error)
        if not counts.any():
            raise TrainingError(f"no held-out gamma has {name} and its true error, to calibrate it")
        return f"{np.quantile(error[counts] / estimate[counts], ONE_SIGMA):.4g}*({formula})"

    def write_held_out(self, role: Role, columns: dict[str, Any]) -> EventTable:
        """Stores the events that no stage has learnt from, with their share of what was thrown."""
        showers = self.classes[role]
        is_held_out = self.folds.of_events(showers.table) == HELD_OUT
        # With all that the last stage reads, so that it can be probed on them.
        held_out = EventTable(self.last_columns[role] | columns).take(is_held_out)
        origins = showers.origins_of(is_held_out)
        record = provenance.record("train", role=role)
        path = storage.held_out_file(self.staging, role)
        write_tree(path, "events", [held_out.columns], record, lineage=lambda: origins)
        if role == "signal":
            truth = ("true_energy_tev", "true_x_deg", "true_y_deg", "zenith_deg", "pointing_az_deg")
            every = {name: columns[name] for name in truth}
            every["held_out"] = is_held_out.view(np.uint8)
            write_tree(storage.triggered_file(self.staging), "events", [every], record)
        return held_out
