"""What lstchain's tables of calibrations tell of the pixels of an observed run.

A file has the night's calibration, and later ones from the run's own calibration events. lstchain
calls these category A. A file that was calibrated anew also has tables of category B.
"""

import json
from dataclasses import dataclass
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.lstchain.rows import column

_FIRST = "/dl1/event/telescope/monitoring/calibration"
_SECOND = "/dl1/monitoring/telescope/catB/calibration"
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
        return np.asarray(self.values[np.searchsorted(self.unix_s[1:], unix_s)])


class Monitoring:
    """The calibrations of one open file. A simulation has none."""

    def __init__(self, file: Any, images: Any) -> None:
        self._unusable: list[_ByTime] = []
        self._false_zeros: _ByTime | None = None
        first, second = (_read(file, table) for table in (_FIRST, _SECOND))
        if first is not None:
            is_of_night = column(first, "calibration_id", _FIRST) == 0
            self._add_unusable(first[is_of_night], _FIRST)
            if second is None:
                self._add_unusable(first[~is_of_night], _FIRST)
        if second is not None:
            self._add_unusable(second, _SECOND)
            start_s, pedestal, gain = (
                column(second, name, _SECOND)
                for name in ("time_min", "pedestal_per_sample", "dc_to_pe")
            )
            self._false_zeros = _ByTime.of(start_s, -pedestal * _samples(images) * gain)

    def _add_unusable(self, rows: Array, table: str) -> None:
        """A calibration that leaves most pixels without a gain has failed, and tells nothing."""
        is_unusable = column(rows, "unusable_pixels", table)[:, _HIGH_GAIN].astype(bool)
        has_gain = (column(rows, "dc_to_pe", table)[:, _HIGH_GAIN] > 0) & ~is_unusable
        is_sound = has_gain.mean(axis=1) > 0.5
        if is_sound.any():
            start_s = column(rows, "time_min", table)
            self._unusable.append(_ByTime.of(start_s[is_sound], is_unusable[is_sound]))

    def blank(self, charge_pe: Array, unix_s: Array) -> None:
        """Sets unusable pixels, and those that were not stored, to 0 in ``[image, pixel]``."""
        if self._false_zeros:
            # The second calibration treats the 0 of a pixel that was not stored as a charge.
            false_pe = self._false_zeros.at(unix_s)
            charge_pe[np.isclose(charge_pe[:, None], false_pe, 1e-5, 0).any(axis=1)] = 0
        for unusable in self._unusable:
            charge_pe[unusable.at(unix_s)] = 0


def _read(file: Any, table: str) -> Array | None:
    return file.get_node(table).read() if table in file and file.get_node(table).nrows else None


def _samples(images: Any) -> int:
    config = json.loads(getattr(images.attrs, "config", "{}"))
    return int(config.get("LocalPeakWindowSum", {}).get("window_width", _SAMPLES))
