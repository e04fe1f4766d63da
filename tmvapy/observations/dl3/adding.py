"""Runs that separate jobs add to one folder: what the jobs must share, and what is there already."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from astropy.coordinates import EarthLocation, SkyCoord

from tmvapy.core.errors import ConfigError, OutputError
from tmvapy.core.version import __version__
from tmvapy.io.times import as_seconds, as_time
from tmvapy.observations.dl3.folder import Dl3Folder, Dl3Record, Observation, RunRecord, stamp_of
from tmvapy.observations.dl3.tasks import Scoring
from tmvapy.observations.runs import ObservedRun, check_one_at_a_time


def scoring_settings(scoring: Scoring) -> dict[str, str]:
    """A checksum of each thing that decides all runs' scores, by its name in messages."""
    facts = {"version of tmvapy": __version__, "model": scoring.checksum, "cut": scoring.cut}
    return {name: stamp_of(fact) for name, fact in facts.items()}


def response_settings(made: dict[str, Any], off_runs: Sequence[ObservedRun]) -> dict[str, str]:
    """The same for what else decides their FITS files. ``made`` is the folder's provenance."""
    off = sorted(
        (run.obs_id, as_seconds(run.gti).tolist(), run.livetime_s, run.throughput)
        for run in off_runs
    )
    facts = {
        "kind of response": made["point_like"],
        "theta": made["theta_deg"],
        "source": made["source_deg"],
        "choice of telescopes": made["telescopes"],
        "set of Off runs": off,
        "set of simulations": made["simulations"]["checksum"],
    }
    return {name: stamp_of(fact) for name, fact in facts.items()}


def require_files(made: dict[str, Any]) -> None:
    """Raises ConfigError for simulations in memory, which have no checksum to compare."""
    simulations = made["simulations"]
    files = [file for role in ("signal", "background") for file in simulations.get(role, ())]
    if any(file["sha256"] is None for file in files):
        raise ConfigError("to add runs to a folder, give the simulations as files")


def others_in(
    folder: Dl3Folder, settings: dict[str, str], runs: Sequence[ObservedRun]
) -> list[RunRecord]:
    """The folder's other runs. Raises an error unless ``runs`` may join them, with these settings."""
    record = folder.record()
    _check_settings(folder.path, record, settings)
    given = {run.obs_id: {os.path.realpath(str(path)) for path in run.paths} for run in runs}
    for listed in (listed for listed in record.runs if listed.obs_id in given):
        if lost := {os.path.realpath(name) for name in listed.inputs} - given[listed.obs_id]:
            raise OutputError(
                f"{folder.path}: has run {listed.obs_id} already, from {min(lost)}. Give all files "
                "of a run to one job, and different runs different numbers."
            )
    others = [listed for listed in record.runs if listed.obs_id not in given]
    check_one_at_a_time([*runs, *map(observed_run, others)])
    return others


def _check_settings(path: Path, record: Dl3Record, settings: dict[str, str]) -> None:
    if record.runs and not record.settings:
        raise OutputError(
            f"{path}: was made by an earlier tmvapy. Make it anew without --add, and then add to it."
        )
    # A folder that holds only a page has no response yet.
    for name in (name for name in settings if name in record.settings):
        if settings[name] != record.settings[name]:
            raise OutputError(
                f"{path}: was begun with another {name}, so these runs would not match its own. "
                "Choose another folder, or make it anew without --add."
            )


def observation_of(run: ObservedRun) -> Observation:
    return Observation(
        instrument=run.instrument,
        site=run.geodetic,
        pointing_deg=(run.pointing.ra.deg, run.pointing.dec.deg),
        gti_s=as_seconds(run.gti).tolist(),
        ontime_s=run.ontime_s,
        has_dead_time=run.has_dead_time,
        is_dead_time_measured=run.is_dead_time_measured,
        is_throughput_of_muons=run.is_throughput_of_muons,
    )


def observed_run(listed: RunRecord) -> ObservedRun:
    """The run as its job has read it. Its files are not needed."""
    seen = listed.observation
    assert seen
    return ObservedRun(
        obs_id=listed.obs_id,
        path=Path(listed.inputs[0]),
        instrument=seen.instrument,
        site=EarthLocation.from_geodetic(*seen.site),
        pointing=SkyCoord(*seen.pointing_deg, unit="deg"),
        gti=as_time(np.array(seen.gti_s)),
        ontime_s=seen.ontime_s,
        livetime_s=listed.livetime_s,
        throughput=listed.throughput,
        has_dead_time=seen.has_dead_time,
        is_dead_time_measured=seen.is_dead_time_measured,
        is_throughput_of_muons=seen.is_throughput_of_muons,
    )
