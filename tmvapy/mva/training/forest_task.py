"""The task of one band: train it unless its forest exists, then assess it."""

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
from tmvapy.mva.engines.protocol import Assignment, Sample
from tmvapy.mva.forest.weight_file import WeightFile
from tmvapy.mva.storage.forest_records import ForestRecord, TrainingRecord

#: The record that marks a band's staging folder as finished.
RECORD = "band.json"


def fingerprint(settings: Any, sample: Sample) -> str:
    """A hash of the settings, and of what a learner sees of the sample."""
    hashed = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    for array in vars(sample.for_learner()).values():
        if array is not None:
            hashed.update(np.ascontiguousarray(array).data)
    return hashed.hexdigest()[:32]


def result_key(analysis: Analysis, band: ForestRecord, forest_key: str, test: Sample) -> str:
    scale = band.standardisation and band.standardisation.model_dump()
    settings = [forest_key, scale or analysis.efficiencies(band.index)]
    return fingerprint(settings, replace(test, balanced=None))


@dataclass
class BandTask:
    engine: str
    assignment: Assignment
    #: The band as planned, or with the learner and files of an earlier run.
    band: ForestRecord
    forest_key: str
    #: The folder that holds the files of an earlier run.
    earlier_folder: Path | None = None

    @cached_property
    def performance_key(self) -> str:
        return result_key(
            self.assignment.analysis, self.band, self.forest_key, self.assignment.test
        )

    @property
    def is_done(self) -> bool:
        """Whether its figures are up to date. Those without an importance are an earlier version's."""
        result = self.band.result
        return bool(result and result.importance and result.key == self.performance_key)


def run_band(task: BandTask) -> ForestRecord:
    from tmvapy.mva.assessment.forests import (  # loads numba, which only workers need
        assess,
        assess_regression,
    )

    assignment, band = task.assignment, task.band
    try:
        band = band if band.learner else _train(task)
    except OSError as error:
        raise OutputError(f"cannot write in {assignment.folder}: {error.strerror}") from error
    assert band.learner
    file = WeightFile((task.earlier_folder or assignment.folder) / band.learner.weights)
    given = file, assignment.analysis.variables, assignment.train, assignment.test
    if scale := band.standardisation:
        band = band.model_copy(
            update={"accuracy": assess_regression(*given, scale, task.performance_key)}
        )
    else:
        efficiencies = assignment.analysis.efficiencies(band.index)
        band = band.model_copy(
            update={"performance": assess(*given, efficiencies, task.performance_key)}
        )
    if task.earlier_folder in (None, assignment.folder):
        write_text(assignment.folder / RECORD, band.model_dump_json())
    return band


def _train(task: BandTask) -> ForestRecord:
    from tmvapy.mva.assessment.importance import thesis_importance
    from tmvapy.mva.training.stopping import train_regression

    started, given = time.perf_counter(), task.assignment
    assignment = replace(given, train=given.train.for_learner(), test=given.test.for_learner())
    shutil.rmtree(assignment.folder, ignore_errors=True)
    assignment.folder.mkdir(parents=True)
    engine, scale = get_engine(task.engine), task.band.standardisation
    learned = train_regression(engine, assignment, scale) if scale else engine.train(assignment)
    file, shares = WeightFile(learned.weights), None
    if learned.split_gains is not None:
        shares = dict(
            zip(assignment.analysis.variables, thesis_importance(learned.split_gains), strict=True)
        )
    inputs = assignment.train.inputs
    learner = TrainingRecord(
        key=task.forest_key,
        weights=file.path.name,
        sha256=file.sha256,
        md5=digest(file.path, "md5"),
        response_range=file.header.response_range,
        settings=learned.settings,
        options=file.header.options,
        importance=shares,
        input_ranges=list(
            zip(inputs.min(axis=1).tolist(), inputs.max(axis=1).tolist(), strict=True)
        ),
        notes=learned.notes,
        versions=learned.versions,
        seconds=round(time.perf_counter() - started, 2),
    )
    files = sorted(path.name for path in assignment.folder.glob(f"{assignment.stem}*"))
    return task.band.model_copy(update={"learner": learner, "files": files})
