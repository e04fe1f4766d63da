"""The task of one band: train it unless its forest exists, then assess it."""

import hashlib
import json
import shutil
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.engines import get_engine
from tmvapy.engines.protocol import Assignment, Sample
from tmvapy.errors import OutputError
from tmvapy.files import digest, write_text
from tmvapy.forest.weight_file import WeightFile
from tmvapy.model.manifest import Band, Learner

#: The record that marks a band's staging folder as finished.
RECORD = "band.json"


def stem(index: int) -> str:
    return f"band{index:03d}"


def fingerprint(settings: Any, sample: Sample) -> str:
    hashed = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    for array in vars(sample).values():
        hashed.update(np.ascontiguousarray(array).data)
    return hashed.hexdigest()[:32]


@dataclass
class BandTask:
    engine: str
    assignment: Assignment
    #: The band as planned, or with the learner and files of an earlier run.
    band: Band
    forest_key: str
    #: The folder that holds the files of an earlier run.
    earlier_folder: Path | None = None

    @cached_property
    def performance_key(self) -> str:
        wanted = [self.forest_key, self.assignment.analysis.efficiencies(self.band.index)]
        return fingerprint(wanted, self.assignment.test)

    @property
    def is_done(self) -> bool:
        performance = self.band.performance
        return performance is not None and performance.key == self.performance_key


def run_band(task: BandTask) -> Band:
    from tmvapy.performance.assessment import assess  # loads numba, which only workers need

    assignment, band = task.assignment, task.band
    try:
        band = band if band.learner else _train(task)
    except OSError as error:
        raise OutputError(f"cannot write in {assignment.folder}: {error.strerror}") from error
    assert band.learner
    file = WeightFile((task.earlier_folder or assignment.folder) / band.learner.weights)
    efficiencies = assignment.analysis.efficiencies(band.index)
    performance = assess(
        file, assignment.train, assignment.test, efficiencies, task.performance_key
    )
    band = band.model_copy(update={"performance": performance})
    if task.earlier_folder in (None, assignment.folder):
        write_text(assignment.folder / RECORD, band.model_dump_json())
    return band


def _train(task: BandTask) -> Band:
    from tmvapy.performance.assessment import importance

    assignment, started = task.assignment, time.perf_counter()
    shutil.rmtree(assignment.folder, ignore_errors=True)
    assignment.folder.mkdir(parents=True)
    learned = get_engine(task.engine).train(assignment)
    file, shares = WeightFile(learned.weights), None
    if learned.split_gains is not None:
        shares = dict(
            zip(assignment.analysis.variables, importance(learned.split_gains), strict=True)
        )
    inputs = assignment.train.inputs
    learner = Learner(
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
