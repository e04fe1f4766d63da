"""Times as astropy has them, and as the column ``time_s``: seconds since 1970-01-01 TAI."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from astropy.time import Time
from astropy.utils import iers
from erfa import ErfaWarning
from numpy.typing import ArrayLike

from tmvapy.core.arrays import Array


@contextmanager
def offline() -> Iterator[None]:
    """Inside it, astropy makes do with its installed tables of leap seconds and Earth rotation.

    Any use of UTC or of an AltAz frame belongs inside it. The user's settings return at its end.
    """
    with (
        iers.conf.set_temp("auto_download", False),
        iers.conf.set_temp("auto_max_age", None),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", ".*dubious year", ErfaWarning)
        warnings.filterwarnings("ignore", "Tried to get polar motions")
        yield


def as_time(time_s: ArrayLike) -> Time:
    return Time(np.asarray(time_s, float), format="unix_tai", scale="tai")


def as_seconds(times: Time) -> Array:
    with offline():
        return np.asarray(times.unix_tai, float)


def as_text(time_s: float) -> str:
    """The time in UTC, as a run list takes it."""
    with offline():
        return str(as_time(time_s).utc.isot)
