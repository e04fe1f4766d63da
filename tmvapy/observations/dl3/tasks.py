"""Observed runs as tasks: each is scored once, and again only if something about it has changed."""

import logging
import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.cluster import connect
from tmvapy.core.errors import InputError, ModelError
from tmvapy.core.executors import run_all, share_cores
from tmvapy.core.files import digest, is_url
from tmvapy.core.settings import read_toml
from tmvapy.core.version import __version__
from tmvapy.io.images.mapping import read_mapping
from tmvapy.io.times import as_seconds
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.observations.dl3.folder import Dl3Folder, stamp_of
from tmvapy.observations.events import events_and_periods
from tmvapy.observations.runs import ObservedRun
from tmvapy.response.selection import EventChoice

log = logging.getLogger("tmvapy")

#: Those that calibrate and read events, or place them on the sky.
_LIBRARIES = ("numpy", "astropy", "ctapipe")
#: A slice of a run has failed if this share of the best slice's results, or less, is left in it.
_FAILED_SHARE, _EVENTS_PER_SLICE, _MAX_SLICES = 0.2, 200, 40


@dataclass(frozen=True)
class Scoring:
    """All that decides a run's scored events, besides the run. Its paths are absolute."""

    model: Path
    #: A cluster's workers must see these as they are here.
    model_files: tuple[Path, ...]
    #: Of their content.
    checksum: str
    cut: str | float | None
    mapping: Path | None
    #: Of the mapping's content, and that of the files that it joins.
    mapping_stamp: str | None
    any_layout: bool

    @classmethod
    def of(cls, model: StoredModel, choice: EventChoice) -> "Scoring":
        path, files = model.path.absolute(), model.scoring_files()
        mapping = Path(choice.reading.mapping).absolute() if choice.reading.mapping else None
        return cls(
            model=path,
            model_files=tuple(files),
            checksum=_checksum(files),
            cut=choice.cut_of(model),
            mapping=mapping,
            mapping_stamp=_mapping_stamp(mapping) if mapping else None,
            any_layout=choice.any_layout,
        )

    def stamp(self, run: ObservedRun) -> str:
        """Changes if the run's scored events may."""
        return stamp_of(
            (_versions(), self.checksum, self.cut, self.any_layout, self.mapping_stamp),
            ([_state(path) for path in run.paths], [part for _, part in run.files]),
            (as_seconds(run.gti).tolist(), run.geodetic, run.throughput, str(run.subarray)),
            # A run is checked against these while it is scored.
            (run.livetime_s, run.pointing.ra.deg, run.pointing.dec.deg),
        )


def _checksum(files: Sequence[Path]) -> str:
    return stamp_of([file.is_file() and digest(file) for file in files])


def _mapping_stamp(mapping: Path) -> str:
    joined = read_mapping(mapping).join if "join" in read_toml(mapping) else ()
    # The other names are those of tables within a run's own file.
    files = [path for path in map(Path, joined) if path.is_absolute() and path.is_file()]
    return stamp_of(digest(mapping), [digest(path) for path in files])


def _state(path: Path) -> object:
    """What tells a change of a run's file, which is too large to read for a checksum."""
    stat = path.stat()
    if is_url(str(path)):  # if the server tells no date, the file may have changed at any time
        return str(path), stat.st_size, stat.st_mtime or uuid.uuid4()
    # A copy or an archive can restore the first date, but not the second.
    return path.resolve(), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


@cache
def _versions() -> dict[str, str]:
    versions = {"tmvapy": __version__}
    for name in _LIBRARIES:
        with suppress(PackageNotFoundError):
            versions[name] = version(name)
    return versions


@dataclass(frozen=True)
class _RunTask:
    run: ObservedRun
    scoring: Scoring
    folder: Dl3Folder
    stamp: str
    jobs: int


def score_runs(
    runs: Sequence[ObservedRun], scoring: Scoring, folder: Dl3Folder, jobs: int, scheduler: Any
) -> list[int]:
    """Stores the events of each run that the folder lacks. A run that fails stops no other.

    Returns the runs that were scored now.
    """
    stamps = {run.obs_id: scoring.stamp(run) for run in runs}
    missing = [run for run in runs if not folder.has_events(run.obs_id, stamps[run.obs_id])]
    if len(missing) < len(runs):
        log.info(f"{len(runs) - len(missing)} of {len(runs)} runs are scored already")
    local, cores = share_cores(len(missing), jobs, at_once=jobs, max_threads=1)
    with connect(scheduler, folder.path) as cluster:
        tasks = [
            _RunTask(run, scoring, folder, stamps[run.obs_id], 1 if cluster else threads)
            for run, threads in zip(missing, cores, strict=True)
        ]
        run_all(cluster or local, _score, tasks, lambda task: str(task.run.path))
    return [run.obs_id for run in missing]


def _score(task: _RunTask) -> None:
    scoring = task.scoring
    events, periods = events_and_periods(
        task.run,
        scoring.model,
        cut=scoring.cut,
        mapping=scoring.mapping,
        any_layout=scoring.any_layout,
        jobs=task.jobs,
    )
    if _checksum(scoring.model_files) != scoring.checksum:
        raise ModelError(f"{scoring.model}: has changed while it scored the runs. Run dl3 again.")
    _check_scored(events, task.run)
    task.folder.store_events(task.run.obs_id, events, periods, task.stamp)


def _check_scored(events: pd.DataFrame, run: ObservedRun) -> None:
    """Raises InputError if the model fails at some of the run's zenith angles.

    The response would count the gammas of that time as kept, and so a flux would be too low.
    """
    events = events.sort_values("zenith_deg")
    has_result = ((events.energy_tev > 0) & np.isfinite(events.get("zeta", 0))).to_numpy()
    count = int(np.clip(len(events) // _EVENTS_PER_SLICE, 1, _MAX_SLICES))
    slices = np.array_split(np.arange(len(events)), count)
    shares = np.array([has_result[rows].mean() for rows in slices])
    if len(failed := np.flatnonzero(shares <= _FAILED_SHARE * shares.max())):
        low, high = events.zenith_deg.iloc[[slices[failed[0]][0], slices[failed[0]][-1]]]
        raise InputError(
            f"{run.path}: the model gives hardly any event of run {run.obs_id} a result at zenith "
            f"angles of {low:.1f}° to {high:.1f}°. Train it for those, or shorten the run's good "
            "time intervals."
        )
