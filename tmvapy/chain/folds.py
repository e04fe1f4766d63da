"""Estimates for training showers, from forests that have not seen those showers."""

import copy
import hashlib
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tmvapy.chain.event_table import EventTable
from tmvapy.core.arrays import Array
from tmvapy.core.errors import TmvapyError, TrainingError
from tmvapy.core.executors import Executor, Processes, share_cores
from tmvapy.io.shower_keys import shower_keys
from tmvapy.io.source import SHOWER_KEY
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.engines import get_engine
from tmvapy.mva.engines.protocol import Assignment, PlannedSample
from tmvapy.mva.forest.weight_file import WeightFile
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.training.collecting import draw_of_groups
from tmvapy.mva.training.plan import Plan

#: The fold of a shower that no stage is trained on.
HELD_OUT = -1
#: More of XGBoost's forests in one process would mostly wait for their turn in Python.
_MAX_AT_ONCE = 4


@dataclass(frozen=True)
class Folds:
    """Which part each shower belongs to. It is the same in every stage."""

    count: int
    analysis: Analysis

    def of_events(self, table: EventTable) -> Array:
        keys = shower_keys(table.chunk([SHOWER_KEY], per_image=False))
        return self.of_draws(draw_of_groups(self.analysis.seed, [keys]))

    def of_draws(self, draw: Array) -> Array:
        held_out = self.analysis.test_fraction
        place = (draw.astype(float) - held_out) / (1 - held_out)
        fold = np.floor(self.count * place).clip(0, self.count - 1).astype(int)
        return np.where(draw < held_out, HELD_OUT, fold)


@dataclass
class _FoldTask:
    engine: str
    fold: int
    #: The forest's place in the model.
    key: int
    assignment: Assignment


def fold_models(
    model: TrainedModel,
    plan: Plan,
    folds: Folds,
    folder: Path,
    jobs: int,
    cluster: Executor | None,
) -> list[TrainedModel]:
    """Per fold, ``model`` with forests that were trained without that fold, in ``folder``."""
    engine = model.manifest.engine
    models = [copy.copy(model) for _ in range(folds.count)]
    for twin in models:
        twin.weights = dict(model.weights)
    tasks = []
    for key in model.weights:
        forest = model.manifest.bands[key]
        assert forest.learner
        # The folds grow as many trees as the whole forest did. One of none has learnt nothing.
        trees = forest.learner.settings.get("trees")
        if trees == "0":
            continue
        train, test = plan.bands[forest.index].planned[forest.target]
        few_tested = PlannedSample.of(test.load().thinned(1000))
        for fold in range(folds.count):
            assignment = Assignment(
                plan.analysis,
                train.take(np.flatnonzero(folds.of_draws(train.labels.draw) != fold)).for_learner(),
                few_tested,
                Path(tempfile.mkdtemp(dir=folder)),
                forest.stem,
                threads=1,
                target=forest.target,
                trees=int(trees or _tmva_trees(forest.learner.options)),
            )
            tasks.append(_FoldTask(engine, fold, key, assignment))
    if engine == "fast" and cluster is None:
        executor, cores = share_cores(len(tasks), jobs, _MAX_AT_ONCE, _MAX_AT_ONCE)
        for task, threads in zip(tasks, cores, strict=True):
            task.assignment = replace(task.assignment, threads=threads)
    else:
        executor = cluster or Processes(jobs)
    for task, outcome in executor.run(_train, tasks):
        if isinstance(outcome, TmvapyError):
            label = model.manifest.label(model.manifest.bands[task.key])
            raise TrainingError(f"{label} failed without fold {task.fold + 1}: {outcome}")
        models[task.fold].weights[task.key] = WeightFile(outcome)
    return models


def _tmva_trees(options: dict[str, str]) -> int:
    """Those of a BDT. 0 for any other method."""
    return int(options.get("NTrees", 0))


def _train(task: _FoldTask) -> Path:
    sample = task.assignment.train
    weights = sample.labels.weights * (len(sample) / sample.labels.weights.sum())
    assignment = replace(task.assignment, train=sample.with_labels(weights=weights))
    return get_engine(task.engine).train(assignment).weights


def fingerprint(model: TrainedModel, folds: Folds, inputs: list[Array]) -> str:
    """Of all that decides the estimates out of fold, so that a rerun can keep them."""
    state = hashlib.sha256(f"{folds.count} {model.analysis.model_dump_json()}".encode())
    for forest in model.manifest.bands:
        state.update((forest.learner.key if forest.learner else "").encode())
    for values in inputs:
        state.update(np.ascontiguousarray(values).data)
    return state.hexdigest()
