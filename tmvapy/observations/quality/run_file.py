"""What one file tells of the conditions of its runs."""

import warnings
from dataclasses import dataclass, field
from pathlib import Path

from tmvapy.core.conditions import Period
from tmvapy.core.errors import InputError, TmvapyWarning
from tmvapy.io.images.files import ImageInput
from tmvapy.io.images.run_log import RunLog
from tmvapy.io.stored_events import open_stored
from tmvapy.io.times import as_seconds
from tmvapy.observations.run_files import RunFile
from tmvapy.observations.runs import ObservedRun, read_runs
from tmvapy.showers.batch import Batch
from tmvapy.showers.instrument import Camera


@dataclass(frozen=True)
class FileConditions:
    periods: list[Period]
    #: By telescope, the places of its pixels. Empty for a file without images.
    cameras: dict[int, Camera]
    #: The observed runs, each with the number of its events in good time.
    runs: list[tuple[ObservedRun, int]] = field(default_factory=list)
    #: What ``dl3`` would warn of, or why it could not tell the runs' times.
    remarks: list[str] = field(default_factory=list)


def read_conditions(path: Path) -> FileConditions | None:
    """Measures them from images, or takes a stored record. None for a simulation without one."""
    places: dict[int, Camera] = {}
    if stored := open_stored(path, None):
        origins = stored[0].lineage()
        periods = [period for origin in origins for period in origin.periods]
        is_observed = any(origin.observed for origin in origins)
        if not periods and not is_observed:
            return None
    else:
        images = RunFile(path, None, None).images
        assert images
        for batch in images.batches():
            places |= _cameras_in(batch)
        periods, is_observed = images.periods(), bool(images.headers())
    return FileConditions(periods, places, *(_runs_in(path) if is_observed else ([], [])))


def _runs_in(path: Path) -> tuple[list[tuple[ObservedRun, int]], list[str]]:
    with warnings.catch_warnings(record=True, action="always", category=TmvapyWarning) as caught:
        try:
            runs, parts = read_runs(path), RunFile(path, None, None).run_parts()
        except InputError as error:
            return [], [f"No live time can be told. {error}"]

    def events_in(run: ObservedRun) -> int:
        own = [part.timeline for part in parts if part.header.run == run.obs_id]
        return sum(timeline.complete.during(as_seconds(run.gti)).total for timeline in own)

    remarks = [str(own.message) for own in caught if issubclass(own.category, TmvapyWarning)]
    return [(run, events_in(run)) for run in runs], remarks


def cameras_in(images: ImageInput) -> dict[int, Camera]:
    """By telescope, the places of its pixels. It reads only the file's first events."""
    first = next(images.read(RunLog()), None)
    return {} if first is None else _cameras_in(first)


def _cameras_in(batch: Batch) -> dict[int, Camera]:
    return {own.id: own.camera for own in batch.layout.telescopes if own.camera}
