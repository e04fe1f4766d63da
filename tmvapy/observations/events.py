"""The events of an observed run, with a model's results and their place on the sky."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
from astropy.time import Time

from tmvapy.core.arrays import Array
from tmvapy.core.conditions import Period, merged
from tmvapy.core.errors import ConfigError, InputError
from tmvapy.core.files import PathLike
from tmvapy.io.images.files import ImageInput
from tmvapy.io.images.run_log import RunLog
from tmvapy.io.times import as_seconds, as_text, as_time
from tmvapy.models import open_model
from tmvapy.mva.application.apply import to_frame
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer
from tmvapy.observations.run_files import RunFile
from tmvapy.observations.runs import ObservedRun
from tmvapy.observations.timeline import is_within
from tmvapy.reconstruction.sky_columns import sky_columns
from tmvapy.showers.batch import TIME, Batch
from tmvapy.showers.frames import direction, separation_deg

#: A run tracks if its telescopes never point further from its pointing. That allows for refraction.
_TRACKING_DEG = 0.1


def events_of(
    run: ObservedRun,
    model: PathLike,
    *,
    cut: str | float | None,
    mapping: PathLike | None = None,
    any_layout: bool = False,
    jobs: int = 1,
) -> pd.DataFrame:
    """Every event in the run's good time intervals that has an image, in the order of time.

    ``model`` is a chain for a run of images, parameters or its events, or a classifier for converted ones.
    The columns are those that a chain writes per event, or the converted ones with the scores.
    """
    return events_and_periods(run, model, cut, mapping, any_layout, jobs)[0]


def events_and_periods(
    run: ObservedRun,
    model: PathLike,
    cut: str | float | None,
    mapping: PathLike | None,
    any_layout: bool,
    jobs: int,
) -> tuple[pd.DataFrame, list[Period]]:
    """The result of ``events_of``, and the run's conditions as far as its files tell them."""
    files = [RunFile(path, part, mapping) for path, part in run.files or [(run.path, None)]]
    stored = open_model(model)
    if not stored.makes_events:
        if stored.task != "classification":
            raise ConfigError(f"{model}: is neither a chain nor a classifier")
        if any(file.images for file in files):
            raise ConfigError(
                f"{run.path}: holds images, and {model} is no chain. Run convert first."
            )
    scorer = open_scorer(stored, ScoringOptions("fast", cut, any_layout))
    inputs = [
        _in_good_time(file.images, run).read_with(run.throughput, run.subarray)
        if file.images
        else file.name
        for file in files
    ]
    sources = scorer.joined(scorer.open(inputs, jobs=jobs))
    events = to_frame(scorer, sources, jobs, scorer.columns_left_out(sources[0]))
    numbers, time_s = events["runNumber"].to_numpy(), events[TIME].to_numpy()
    events = events[_is_good(numbers, time_s, run.obs_id, as_seconds(run.gti))]
    # The live time allows for those that have images and no pointing.
    events = events.dropna(subset=["pointing_alt_deg", "pointing_az_deg"])
    events = events.sort_values(TIME, kind="stable", ignore_index=True)
    for check in (_check_single, _check_tracking):
        check(events, run)
    # The site of a run list replaces that of the file.
    directions = {name: events[name].to_numpy() for name in ("alt_deg", "az_deg", TIME)}
    origins = [origin for source in sources for origin in source.lineage()]
    periods = [own for origin in origins for own in origin.periods if own.run == run.obs_id]
    periods.sort(key=lambda period: period.interval_s or ())  # the files may come in any order
    return events.assign(**sky_columns(directions, run.geodetic)), merged(periods)


def times(events: pd.DataFrame) -> Time:
    """The column ``time_s`` as astropy's times, in TAI."""
    return as_time(events[TIME].to_numpy())


def _is_good(run_number: Array, time_s: Array, obs_id: int, intervals_s: Array) -> Array:
    is_good: Array = (run_number == obs_id) & is_within(intervals_s, time_s)
    return is_good


def _in_good_time(file: ImageInput, run: ObservedRun) -> ImageInput:
    """The same file, without the events of other runs and times."""
    chosen = partial(_good_batches, obs_id=run.obs_id, intervals_s=as_seconds(run.gti))
    parameters = file.read_parameters and partial(chosen, file.read_parameters)
    return replace(file, read=partial(chosen, file.read), read_parameters=parameters)


def _good_batches(
    read: Callable[[RunLog], Iterator[Batch]], log: RunLog, obs_id: int, intervals_s: Array
) -> Iterator[Batch]:
    for batch in read(log):
        is_good = _is_good(batch.events["runNumber"], batch.events[TIME], obs_id, intervals_s)
        edges = np.flatnonzero(np.diff(is_good, prepend=False, append=False))
        for start, stop in edges.reshape(-1, 2):
            yield batch if stop - start == len(batch) else batch.part(start, stop)


def _check_single(events: pd.DataFrame, run: ObservedRun) -> None:
    if len(twice := events["eventNumber"][events.duplicated(["eventNumber", TIME])]):
        raise InputError(
            f"{', '.join(map(str, run.paths[:3]))}: event {twice.iloc[0]} of run {run.obs_id} "
            "is there twice. Give each part of a run once."
        )


def _check_tracking(events: pd.DataFrame, run: ObservedRun) -> None:
    pointed = direction(events["pointing_alt_deg"].to_numpy(), events["pointing_az_deg"].to_numpy())
    apart_deg = separation_deg(pointed, direction(*run.alt_az_deg(times(events))))
    if len(astray := events[TIME][apart_deg > _TRACKING_DEG]):
        raise InputError(
            f"{run.path}: run {run.obs_id} does not track RA {run.pointing.ra.deg:.3f}°, Dec "
            f"{run.pointing.dec.deg:.3f}°: {len(astray):,} of {len(events):,} events, from "
            f"{as_text(astray.min())} to {as_text(astray.max())}, point up to "
            f"{np.nanmax(apart_deg):.2f}° away. Drift scans are not supported. Otherwise check the "
            "site and the times, or leave out a slew with start and stop in a run list."
        )
