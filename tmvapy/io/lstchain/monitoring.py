"""What lstchain's tables of calibrations tell of the pixels of an observed run.

A file has the night's calibration, and later ones from the run's own calibration events. lstchain
calls these category A. A file that was calibrated anew also has tables of category B.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.lstchain.rows import column
from tmvapy.showers.pixel_reports import PixelReport
from tmvapy.showers.sky import seconds_of

_FIRST, _SECOND = "/dl1/event/telescope/monitoring", "/dl1/monitoring/telescope/catB"
#: Nearly all pixels of a shower are read in the high gain, so lstchain judges them by it.
_HIGH_GAIN = 0
#: The samples that lstchain sums for a charge, unless its configuration says otherwise.
_SAMPLES = 8


@dataclass(frozen=True)
class _ByTime:
    """Values that hold from their time on. The first also hold before it."""

    unix_s: Array
    values: Array

    @classmethod
    def of(cls, unix_s: Array, values: Array) -> "_ByTime":
        distinct_s, rows = np.unique(unix_s, return_index=True)  # merged subruns repeat their rows
        return cls(distinct_s, values[rows])

    def at(self, unix_s: Array) -> Array:
        return np.asarray(self.values[np.searchsorted(self.unix_s[1:], unix_s, "right")])


@dataclass(frozen=True)
class _Table:
    name: str
    rows: Array

    @classmethod
    def read(cls, file: Any, name: str) -> "_Table":
        return cls(name, file.get_node(name).read() if name in file else np.empty(0))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, name: str) -> Array:
        return column(self.rows, name, self.name)

    def where(self, is_kept: Array) -> "_Table":
        return _Table(self.name, self.rows[is_kept])

    def by_time(self, name: str) -> _ByTime:
        """One column of a table of calibrations, for the high gain."""
        return _ByTime.of(self["time_min"], self[name][:, _HIGH_GAIN])


class Monitoring:
    """The calibrations of one open file. A simulation has none."""

    def __init__(self, file: Any, images: Any) -> None:
        first, second = (_Table.read(file, f"{group}/calibration") for group in (_FIRST, _SECOND))
        night = later = first = _sound(first)
        if first:
            night = first.where(first["calibration_id"] == 0)
            later = first.where(first["calibration_id"] != 0)
        #: The run's own calibrations and pedestals. Those of the night saw another sky.
        self._own = _sound(second) if second else later
        self._pedestals = _Table.read(file, f"{_SECOND if second else _FIRST}/pedestal")
        if self._pedestals and not second:
            self._pedestals = self._pedestals.where(self._pedestals["pedestal_id"] != 0)
        self._unusable = _in_any([t.by_time("unusable_pixels") for t in (night, self._own) if t])
        self._false_zeros = None
        if second:
            # The second calibration treats the 0 of a pixel that was not stored as a charge.
            false_pe = -second["pedestal_per_sample"] * _samples(images) * second["dc_to_pe"]
            self._false_zeros = _ByTime.of(second["time_min"], false_pe)

    def blank(self, charge_pe: Array, unix_s: Array) -> None:
        """Sets unusable pixels, and those that were not stored, to 0 in ``[image, pixel]``."""
        if self._false_zeros:
            false_pe = self._false_zeros.at(unix_s)
            charge_pe[np.isclose(charge_pe[:, None], false_pe, 1e-5, 0).any(axis=1)] = 0
        if self._unusable:
            charge_pe[self._unusable.at(unix_s)] = 0

    def unusable_reports(self, telescope: int) -> Iterator[PixelReport]:
        if self._unusable:
            times_s = seconds_of(self._unusable.unix_s, "unix").tolist()
            for from_s, is_off in zip(times_s, self._unusable.values, strict=True):
                yield PixelReport(telescope, from_s, off=is_off)

    def noise_reports(self, telescope: int) -> Iterator[PixelReport]:
        if not (self._own and self._pedestals):
            return
        unix_s, gains = self._pedestals["sample_time_min"], self._own.by_time("dc_to_pe")
        noise_pe = self._pedestals["charge_std"][:, _HIGH_GAIN] * gains.at(unix_s)
        for row in np.flatnonzero((noise_pe > 0).any(axis=1)):
            from_s, events = seconds_of(unix_s[row], "unix"), self._pedestals["n_events"][row]
            yield PixelReport(telescope, float(from_s), noise_pe=noise_pe[row], events=int(events))


def _sound(calibrations: _Table) -> _Table:
    """A calibration that leaves most pixels without a gain has failed, and tells nothing."""
    if not calibrations:
        return calibrations
    has_gain = (calibrations["dc_to_pe"] > 0) & ~calibrations["unusable_pixels"].astype(bool)
    return calibrations.where(has_gain[:, _HIGH_GAIN].mean(axis=1) > 0.5)


def _in_any(masks: list[_ByTime]) -> _ByTime | None:
    if not masks:
        return None
    unix_s = np.unique(np.concatenate([mask.unix_s for mask in masks]))
    return _ByTime(unix_s, np.any([mask.at(unix_s) for mask in masks], axis=0))


def _samples(images: Any) -> int:
    config = json.loads(getattr(images.attrs, "config", "{}"))
    return int(config.get("LocalPeakWindowSum", {}).get("window_width", _SAMPLES))
