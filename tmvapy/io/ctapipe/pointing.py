"""Where the telescopes pointed, from any of the three tables in which ctapipe has stored that."""

from collections.abc import Callable
from typing import Any

import numpy as np
from ctapipe.io import read_table
from ctapipe.monitoring.interpolation import PointingInterpolator

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.ctapipe.batches import in_unit

_MONITORED = "/dl0/monitoring/telescope/pointing"
_BY_RUN = "/configuration/telescope/pointing"
#: Before ctapipe 0.21: a row for each event at which the pointing changed.
_BY_CHANGE = "/dl1/monitoring/telescope/pointing"


class Pointings:
    def __init__(self, source: Any) -> None:
        self._file, self._is_simulation = source.file_, source.is_simulation

    def of(self, telescope: int, runs: Array, times: Callable[[], Any]) -> Array:
        """``[altitude or azimuth, image]`` in degrees, from each image's run and trigger time."""
        name = f"tel_{telescope:03d}"
        if not len(runs):
            return np.empty((2, 0))
        if f"{_MONITORED}/{name}" in self._file:
            return self._interpolated(telescope, times())
        if f"{_BY_RUN}/{name}" in self._file:
            return _of_runs(read_table(self._file, f"{_BY_RUN}/{name}"), telescope, runs)
        if f"{_BY_CHANGE}/{name}" in self._file:
            return self._last_change(read_table(self._file, f"{_BY_CHANGE}/{name}"), runs, times)
        raise InputError(f"does not tell where telescope {telescope} pointed")

    def _interpolated(self, telescope: int, times: Any) -> Array:
        try:
            angles = PointingInterpolator(h5file=self._file)(telescope, times)
        except ValueError as error:
            raise InputError(
                f"the pointing table of telescope {telescope} does not cover its events: {error}"
            ) from error
        return np.array([in_unit(angle, "deg") for angle in angles])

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
