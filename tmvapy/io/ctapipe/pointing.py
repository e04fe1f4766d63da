"""Where the telescopes pointed, from any of the three tables in which ctapipe has stored that.

``ctapipe-process`` keeps no such table of an observed run, but the point that the run tracked.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from ctapipe.io import read_table
from ctapipe.monitoring.interpolation import PointingInterpolator

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.ctapipe.batches import in_unit
from tmvapy.io.ctapipe.observed import seconds, tracked_point_deg
from tmvapy.io.times import as_seconds, offline
from tmvapy.showers.sky import to_alt_az

_MONITORED = "/dl0/monitoring/telescope/pointing"
_BY_RUN = "/configuration/telescope/pointing"
#: Before ctapipe 0.21: a row for each event at which the pointing changed.
_BY_CHANGE = "/dl1/monitoring/telescope/pointing"
#: Between reports that are further apart, a straight line misses a track by more than 0.003°.
_LONGEST_BRIDGE_S = 300


class Pointings:
    def __init__(self, source: Any) -> None:
        self._file, self._is_simulation = source.file_, source.is_simulation
        self._source = source

    def of(self, telescope: int, runs: Array, times: Callable[[], Any]) -> Array:
        """``[altitude or azimuth, image]`` in degrees, from each image's run and trigger time.

        It is NaN for an image without a time, or at a time that the drive's reports do not cover.
        """
        name = f"tel_{telescope:03d}"
        if not len(runs):
            return np.empty((2, 0))
        if f"{_MONITORED}/{name}" in self._file:
            return self._interpolated(telescope, times())
        if f"{_BY_RUN}/{name}" in self._file:
            return _of_runs(read_table(self._file, f"{_BY_RUN}/{name}"), telescope, runs)
        if f"{_BY_CHANGE}/{name}" in self._file:
            return self._last_change(read_table(self._file, f"{_BY_CHANGE}/{name}"), runs, times)
        # Where others have a table, nothing says that this telescope tracked as they did.
        has_tables = _MONITORED in self._file and self._file.list_nodes(_MONITORED)
        if not self._is_simulation and not has_tables:
            return self._tracked(telescope, runs, seconds(times()))
        raise InputError(f"does not tell where telescope {telescope} pointed")

    def _interpolated(self, telescope: int, times: Any) -> Array:
        reports = read_table(self._file, f"{_MONITORED}/tel_{telescope:03d}")
        reports = reports[np.isfinite(_angles_deg(reports, "").sum(0) + seconds(reports["time"]))]
        # Merged subruns repeat the reports that they share.
        reported_s, distinct = np.unique(as_seconds(reports["time"]), return_index=True)
        reports, time_s = reports[distinct], seconds(times)
        is_covered = _is_covered(time_s, reported_s, _angles_deg(reports, ""))
        angles = np.full((2, len(time_s)), np.nan)
        if is_covered.any():
            interpolator = PointingInterpolator(bounds_error=False, extrapolate=True)
            with offline():
                interpolator.add_table(telescope, reports)
                found = interpolator(telescope, times[is_covered])
            angles[:, is_covered] = [in_unit(angle, "deg") for angle in found]
        return angles

    def _tracked(self, telescope: int, runs: Array, time_s: Array) -> Array:
        points = np.empty((2, len(runs)))
        for run in np.unique(runs):
            if not (point := tracked_point_deg(self._source.observation_blocks.get(run))):
                raise InputError(
                    f"does not tell where telescope {telescope} pointed: it has no pointing table, "
                    f"and names no point on the sky that run {run} tracked"
                )
            points[:, runs == run] = np.array(point)[:, None]
        place = self._source.subarray.reference_location
        site = float(place.lon.deg), float(place.lat.deg), in_unit(place.height, "m")
        return np.array(to_alt_az(points[0], points[1], time_s, site))

    def _last_change(self, table: Any, runs: Array, times: Callable[[], Any]) -> Array:
        angles = _angles_deg(table, "")
        if (angles == angles[:, :1]).all():
            return np.repeat(angles[:, :1], len(runs), axis=1)
        if self._is_simulation and len(np.unique(runs)) > 1:
            raise InputError(
                "holds simulated runs with different pointings, which ctapipe before 0.21 stored "
                "by time and not by run. Convert the files that it was merged from."
            )
        changes = table["time"].tai.mjd
        order = np.argsort(changes, kind="stable")
        return angles[:, order[np.searchsorted(changes[order][1:], times().tai.mjd, "right")]]


def _is_covered(time_s: Array, reported_s: Array, angles_deg: Array) -> Array:
    """Which times lie between close or equal reports, or within one usual step of the outer ones."""
    if len(reported_s) < 2:
        return np.zeros(len(time_s), bool)
    steps_s = np.diff(reported_s)
    is_bridged = (steps_s <= _LONGEST_BRIDGE_S) | (np.diff(angles_deg) == 0).all(axis=0)
    reach_s = min(np.median(steps_s), _LONGEST_BRIDGE_S)
    is_near = (time_s >= reported_s[0] - reach_s) & (time_s <= reported_s[-1] + reach_s)
    is_covered: Array = is_near & is_bridged[np.searchsorted(reported_s[1:-1], time_s)]
    return is_covered


def _angles_deg(table: Any, prefix: str) -> Array:
    return np.array([in_unit(table[prefix + name], "deg") for name in ("altitude", "azimuth")])


def _of_runs(table: Any, telescope: int, runs: Array) -> Array:
    angles, found = _angles_deg(table, "telescope_pointing_"), np.empty((2, len(runs)))
    for run in np.unique(runs):
        distinct = np.unique(angles[:, table["obs_id"] == run], axis=1)
        if distinct.shape[1] != 1:
            raise InputError(
                f"has {distinct.shape[1]} pointings for telescope {telescope} in run {run}, not one"
            )
        found[:, runs == run] = distinct
    return found
