"""The task of one forest: train it unless it exists, then assess it."""

import hashlib
import json
import shutil
import time
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.errors import OutputError
from tmvapy.core.files import digest, write_text
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.engines import get_engine
from tmvapy.mva.engines.protocol import Assignment, PlannedSample, Sample
from tmvapy.mva.forest.weight_file import WeightFile
from tmvapy.mva.storage.forest_records import ForestRecord, TrainingRecord

#: The record that marks a forest's staging folder as finished.
RECORD = "band.json"


def fingerprint(settings: Any, sample: Sample) -> str:
    """A hash of the settings, and of what a learner sees of the sample."""
    hashed = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    for array in vars(sample.for_learner()).values():
        if array is not None:
            hashed.update(np.ascontiguousarray(array).data)
    return hashed.hexdigest()[:32]


def result_key(analysis: Analysis, forest: ForestRecord, forest_key: str, test: Sample) -> str:
    """A hash of all that a forest's figures of merit depend on."""
    scale = forest.standardisation and forest.standardisation.model_dump()
    settings = [forest_key, scale or analysis.efficiencies(forest.index)]
    return fingerprint(settings, replace(test, balanced=None))


@dataclass
class ForestTask:
    engine: str
    analysis: Analysis
    train: PlannedSample
    test: PlannedSample
    #: Where a new training writes, and the endings of the optional files that it keeps.
    folder: Path
    keep: frozenset[str]
    #: As planned, or with the training and files of an earlier run.
    forest: ForestRecord
    forest_key: str
    #: The model folder, as a kept Factory file names it.
    home: Path
    #: The folder that holds the files of an earlier run.
    earlier_folder: Path | None = None
    #: The cores that the learner may use.
    threads: int = 1

    @cached_property
    def performance_key(self) -> str:
        return result_key(self.analysis, self.forest, self.forest_key, self.test.load())

    @cached_property
    def image_cuts_key(self) -> str:
        """A hash of which held-out events pass which cut's size and multiplicity."""
        masks = self.test.labels.passes_image_cuts
        if masks is None:
            return ""
        names = json.dumps(list(self.analysis.image_cuts)).encode()
        return hashlib.sha256(names + masks.tobytes()).hexdigest()[:32]

    @property
    def is_done(self) -> bool:
        """Whether its figures are up to date. Those without an importance are an earlier version's."""
        result, performance = self.forest.result, self.forest.performance
        if performance and performance.image_cuts_key != self.image_cuts_key:
            return False
        return bool(result and result.importance and result.key == self.performance_key)


def run_forest(task: ForestTask) -> ForestRecord:
    """Trains the forest if it does not exist yet, and judges it on the held-out events."""
    from tmvapy.mva.assessment.forests import (  # loads numba, which only workers need
        assess,
        assess_regression,
    )

    analysis, forest, performance_key = task.analysis, task.forest, task.performance_key
    try:
        if not forest.learner:
            forest = _train(task)
    except OSError as error:
        raise OutputError(f"cannot write in {task.folder}: {error.strerror}") from error
    assert forest.learner
    file = WeightFile((task.earlier_folder or task.folder) / forest.learner.weights)
    train, test = task.train.load(), task.test.load()
    if analysis.is_regression:
        assert forest.standardisation
        accuracy = assess_regression(
            file, analysis.variables, train, test, forest.standardisation, performance_key
        )
        forest = forest.model_copy(update={"accuracy": accuracy})
    else:
        efficiencies = analysis.efficiencies(forest.index)
        masks = () if test.passes_image_cuts is None else test.passes_image_cuts
        passes = dict(zip(analysis.image_cuts, masks, strict=True))
        performance = assess(
            file, analysis.variables, train, test, efficiencies, passes, performance_key
        ).model_copy(update={"image_cuts_key": task.image_cuts_key})
        forest = forest.model_copy(update={"performance": performance})
    if task.earlier_folder in (None, task.folder):
        write_text(task.folder / RECORD, forest.model_dump_json())
    return forest


def _train(task: ForestTask) -> ForestRecord:
    from tmvapy.mva.assessment.importance import thesis_importance
    from tmvapy.mva.training.stopping import train_regression

    started, forest = time.perf_counter(), task.forest
    train, test = task.train.for_learner(), task.test.for_learner()
    assignment = Assignment(
        task.analysis,
        train,
        test,
        task.folder,
        forest.stem,
        task.keep,
        task.threads,
        forest.target,
        home=task.home,
    )
    shutil.rmtree(assignment.folder, ignore_errors=True)
    assignment.folder.mkdir(parents=True)
    engine = get_engine(task.engine)
    if assignment.analysis.is_regression:
        assert forest.standardisation
        learned = train_regression(engine, assignment, forest.standardisation)
    else:
        learned = engine.train(assignment)
    file, shares = WeightFile(learned.weights), None
    if learned.split_gains is not None:
        shares = dict(
            zip(assignment.analysis.variables, thesis_importance(learned.split_gains), strict=True)
        )
    training = TrainingRecord(
        key=task.forest_key,
        weights=file.path.name,
        sha256=file.sha256,
        md5=digest(file.path, "md5"),
        response_range=file.header.response_range,
        settings=learned.settings,
        options=file.header.options,
        importance=shares,
        input_ranges=[(float(low), float(high)) for low, high in train.inputs.ranges()],
        notes=learned.notes,
        versions=learned.versions,
        seconds=round(time.perf_counter() - started, 2),
    )
    files = sorted(path.name for path in assignment.folder.glob(f"{assignment.stem}*"))
    return forest.model_copy(update={"learner": training, "files": files})
