"""Trains a chain, stage by stage."""

import hashlib
import logging
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core import provenance
from tmvapy.core.arrays import Array
from tmvapy.core.cluster import connect
from tmvapy.core.errors import ConfigError, TrainingError, check_all, warn
from tmvapy.core.files import PathLike, atomic, digest
from tmvapy.core.lineage import Origin
from tmvapy.core.statistics.scores import ONE_SIGMA
from tmvapy.io.events import is_given
from tmvapy.io.images.files import ImageInput
from tmvapy.io.root.writing import write_tree
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.application.scorer import Scorer, ScoringOptions
from tmvapy.mva.engines import get_engine
from tmvapy.mva.kinds.recognition import open_model
from tmvapy.mva.kinds.trained import TrainedModel, require_trained
from tmvapy.mva.training.plan import Plan, make_plan
from tmvapy.mva.training.train import train_model
from tmvapy.reconstruction.chain import stages, storage
from tmvapy.reconstruction.chain.applying import open_images
from tmvapy.reconstruction.chain.definition import PER_IMAGE, ChainAnalysis, Stage
from tmvapy.reconstruction.chain.event_table import EventTable, Rows
from tmvapy.reconstruction.chain.findings import resolution_rows, what_was_not_learnt
from tmvapy.reconstruction.chain.fitting import (
    as_last_stage,
    columns_read,
    columns_scored,
    fitted_to,
)
from tmvapy.reconstruction.chain.folds import HELD_OUT, Folds, fingerprint, fold_models
from tmvapy.reconstruction.chain.results import of_chain, written_columns
from tmvapy.reconstruction.chain.showers import Showers, add_table_columns, read_showers
from tmvapy.reconstruction.columns import OPTIONAL_COLUMNS
from tmvapy.reconstruction.table_file import write_tables

log = logging.getLogger("tmvapy")


@dataclass(frozen=True)
class TrainingOptions:
    engine: str
    jobs: int
    scheduler: Any = None
    any_layout: bool = False
    progress: bool = False


def without_classifiers(analysis: ChainAnalysis) -> ChainAnalysis:
    """The chain up to its last regression on events, for gammas alone. Unchanged if it has none."""
    ends = [
        index
        for index, stage in enumerate(analysis.stages)
        if stage.analysis
        and stage.analysis.is_regression
        and stage.rows == "events"
        and not stage.optional
    ]
    if not ends or not analysis.needs_background:
        return analysis
    kept = []
    for stage in analysis.stages[: ends[-1] + 1]:
        if stage.analysis and not stage.analysis.is_regression:
            zeros = dict.fromkeys([*stage.estimates.values(), stage.flag], "0")
            stage = stage.model_copy(update={"analysis": None, "results": zeros | stage.results})
        kept.append(stage)
    if (last := kept[-1]).analysis and any(PER_IMAGE in text for text in last.analysis.variables):
        raise ConfigError(
            f"without background events (-b), stage {last.name} is the last, so its variables are "
            "per event. Name their sums over the images in its [inputs]."
        )
    warn("without background events (-b), the chain gives direction and energy, and no zeta")
    return analysis.model_copy(update={"stages": tuple(kept)})


def open_classes(
    analysis: ChainAnalysis, signal: Any, background: Any, mapping: PathLike | None
) -> dict[Role, list[ImageInput]]:
    """Opens every input, and lists all that are bad."""
    if is_given(background) != analysis.needs_background:
        raise ConfigError(
            "the chain has a classifier, which needs background events too (-b)"
            if analysis.needs_background
            else "the chain has no classifier, so leave out the background (-b)"
        )
    given: dict[Role, Any] = {"signal": signal}
    if analysis.needs_background:
        given["background"] = background
    opened = check_all(lambda inputs: open_images(inputs, mapping), given.values())
    return dict(zip(given, opened, strict=True))


def describe_plan(
    analysis: ChainAnalysis, files: dict[Role, list[ImageInput]], options: TrainingOptions
) -> str:
    """For a dry run: the events of each class, and the stages. It checks every formula."""
    classes, setups = read_showers(
        files, analysis, options.any_layout, options.jobs, options.scheduler
    )
    folds, lines = Folds(analysis.folds, analysis.last), []
    add_table_columns(classes, analysis.images, folds, setups)
    for role, showers in classes.items():
        table, held_out = showers.table, int((folds.of_events(showers.table) == HELD_OUT).sum())
        lines.append(
            f"{role}: {table.size:,} events with {len(table.event):,} images, {held_out:,} held out"
        )
    for stage in (*analysis.stages[:-1], as_last_stage(analysis)):
        for showers in classes.values():
            showers.table.define(stage.inputs)
            stages.conclude(stage, showers.table, None)
            for column in columns_read(stage):
                showers.table.values(column)
        forests = ", ".join(stage.estimates.values()) or "formulas alone"
        lines.append(f"stage {stage.name}, on {stage.rows}: {forests}")
    return "\n".join(lines)


def train_chain(
    analysis: ChainAnalysis,
    files: dict[Role, list[ImageInput]],
    folder: Path,
    options: TrainingOptions,
) -> None:
    for stage in analysis.stages:
        if stage.analysis:
            get_engine(options.engine).settings(stage.analysis)
    with storage.training_in(folder) as staging:
        classes, setups = read_showers(
            files, analysis, options.any_layout, options.jobs, options.scheduler
        )
        folds = Folds(analysis.folds, analysis.last)
        tables = add_table_columns(classes, analysis.images, folds, setups)
        if tables:
            write_tables(staging / storage.TABLES, tables)
        converted = {role: dict(showers.table.columns) for role, showers in classes.items()}
        gammas = classes["signal"].table
        filled = {name for name in OPTIONAL_COLUMNS if gammas.is_filled(name)}

        trainer = _Trainer(classes, folds, staging, options)
        trained = [trainer.train(stage, is_last=False) for stage in analysis.stages[:-1]]
        decisive: list[object] = [
            tables and tables.fingerprint(),
            trainer.checksums,
            analysis.images,
        ]
        decisive += [(stage.inputs, stage.results) for stage in trained]
        mark = hashlib.sha256(repr(decisive).encode()).hexdigest()
        for showers in classes.values():
            showers.origins = of_chain(showers.origins, mark)
        trained.append(trainer.train(as_last_stage(analysis), is_last=True))

        analysis = analysis.model_copy(update={"stages": tuple(trained)})
        held_out = {
            role: trainer.write_held_out(role, written_columns(analysis, converted[role], s.table))
            for role, s in classes.items()
        }
        last = require_trained(open_model(staging / trained[-1].name))
        notes = trainer.notes + what_was_not_learnt(held_out["signal"], last)
        manifest = storage.ChainManifest(
            provenance=provenance.record("train"),
            engine=options.engine,
            analysis=analysis,
            last_stage=trained[-1].name,
            forests=trainer.checksums,
            tables_sha256=digest(staging / storage.TABLES) if tables else None,
            fingerprint=mark,
            setups=setups,
            needs=sorted(filled & set().union(*map(columns_read, trained))),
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

    classes: dict[Role, Showers]
    folds: Folds
    staging: Path
    options: TrainingOptions
    checksums: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def train(self, stage: Stage, is_last: bool) -> Stage:
        """Returns the stage as it was trained."""
        tables = {role: showers.table for role, showers in self.classes.items()}
        try:
            for table in tables.values():
                table.define(stage.inputs)
            estimates = None
            if stage.analysis:
                stage = fitted_to(stage, [tables[role] for role in stage.analysis.roles])
                estimates = self._train_forests(stage, is_last)
            for role, table in tables.items():
                stages.conclude(stage, table, estimates[role] if estimates else None)
            return self._calibrated(stage)
        except (ConfigError, TrainingError) as error:
            raise type(error)(f"stage {stage.name}: {error}") from error

    def _train_forests(self, stage: Stage, is_last: bool) -> dict[Role, Array] | None:
        """The estimates for each class, or None if the stage is left out."""
        assert stage.analysis
        rows = {role: self._rows(stage, role, is_last) for role in stage.analysis.roles}
        plan = make_plan(stage.analysis, {role: [own] for role, own in rows.items()}, 1)
        if stage.optional and all(band.skipped for band in plan.bands):
            self.notes.append(f"the stage {stage.name} is left out: {plan.bands[0].skipped}")
            log.info(self.notes[-1])
            return None
        log.info(f"stage {stage.name}: {len(stage.analysis.variables)} variables, on {stage.rows}")
        options, folder = self.options, self.staging / stage.name
        train_model(
            stage.analysis,
            rows["signal"],
            rows.get("background"),
            folder,
            engine=options.engine,
            jobs=options.jobs,
            scheduler=options.scheduler,
            any_layout=options.any_layout,
            progress=options.progress,
        )
        model = require_trained(open_model(folder))
        self.checksums[stage.name] = storage.checksums(model)
        if is_last:  # no later stage learns from it, and only held-out showers are kept
            return {role: self._estimate(stage, model, s.table) for role, s in self.classes.items()}
        return self._out_of_fold(stage, model, plan)

    def _rows(self, stage: Stage, role: Role, is_last: bool) -> Rows:
        showers = self.classes[role]
        rows = Rows(role, showers.table, stage.rows == "images", showers.origins)
        # The commands that judge the last stage find its held-out events there.
        rows.stored_at = self._held_out_path(role) if is_last else None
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
                for fold, own in ((HELD_OUT, model), *enumerate(twins)):
                    is_in = fold_of == fold
                    part = table.take(is_in, [*names, "shower_key"])
                    rows = is_in[table.event] if per_image else is_in
                    estimates[role][:, rows] = self._estimate(stage, own, part)
        with atomic(kept) as partial, partial.open("wb") as file:
            np.savez(file, allow_pickle=False, key=key, **estimates)
        return estimates

    def _estimate(self, stage: Stage, model: TrainedModel, table: EventTable) -> Array:
        scorer = Scorer(model, ScoringOptions("fast"))
        cut_flow = stages.begin(stage, scorer, table, "")
        scores = stages.score(stage, scorer, table, cut_flow, self.options.jobs)
        return stages.estimates_of(stage, scores)

    def _calibrated(self, stage: Stage) -> Stage:
        """With each estimated error scaled so that 68% of the held-out gammas lie within it."""
        gammas, results = self.classes["signal"].table, dict(stage.results)
        for name, true_error in stage.calibrate.items():
            estimate = gammas.values(name)
            counts = (self.folds.of_events(gammas) == HELD_OUT) & (estimate > 0)
            if counts.any():
                ratios = gammas.compute(true_error, per_image=False)[counts] / estimate[counts]
                results[name] = f"{np.quantile(ratios, ONE_SIGMA):.4g}*({results[name]})"
                for showers in self.classes.values():
                    showers.table.define({name: results[name]})
        return stage.model_copy(update={"results": results})

    def write_held_out(self, role: Role, columns: dict[str, Any]) -> EventTable:
        """Stores the events that no stage has learnt from, with their share of what was thrown."""
        showers = self.classes[role]
        is_held_out = self.folds.of_events(showers.table) == HELD_OUT
        held_out = EventTable(columns).take(is_held_out)
        ends = np.cumsum([origin.events for origin in showers.origins])
        origins = [
            _share_of(origin, int(own.sum()), float(is_held_out.mean()))
            for origin, own in zip(showers.origins, np.split(is_held_out, ends[:-1]), strict=True)
        ]
        record = provenance.record("train", role=role)
        path = self._held_out_path(role)
        write_tree(path, "events", [held_out.columns], record, lineage=lambda: origins)
        if role == "signal":
            truth = ("true_energy_tev", "true_x_deg", "true_y_deg", "zenith_deg")
            every = {name: columns[name] for name in truth}
            every["held_out"] = is_held_out.view(np.uint8)
            write_tree(path.with_name("triggered.root"), "events", [every], record)
        return held_out

    def _held_out_path(self, role: Role) -> Path:
        return self.staging / storage.HELD_OUT_FOLDER / f"{role}.root"


def _share_of(origin: Origin, events: int, share: float) -> Origin:
    thrown = origin.thrown and origin.thrown | {"thrown": origin.thrown["thrown"] * share}
    return replace(origin, events=events, thrown=thrown)
