"""Between altitude and azimuth at a site, and right ascension and declination (ICRS).

Times are seconds since 1970-01-01 TAI, as astropy's ``unix_tai``. There is no refraction.
ERFA is called directly: astropy's frames take their Earth orientation and their interpolation from
global settings, which threads cannot change safely, and by default fetch tables from the network.
"""

from functools import cache
from typing import Any

import erfa
import numpy as np
from astropy.utils import iers

from tmvapy.core.arrays import Array

#: Longitude (east) and latitude in degrees, and altitude in metres.
type Site = tuple[float, float, float]

_DAY_S = 86_400
_JULIAN_DATE_OF_1970 = 2_440_587.5
_MJD_OF_1970 = 40_587
_TT_MINUS_TAI_S = 32.184
_EARTH_ROTATION_RAD_S = 2 * np.pi * 1.00273781191135448 / _DAY_S
#: All but the Earth's rotation is computed only this often, which is off by under 0.01".
_STEP_S = 300


def to_icrs(alt_deg: Array, az_deg: Array, time_s: Array, site: Site) -> tuple[Array, Array]:
    """Right ascension and declination in degrees. NaN where an argument is."""
    ra, dec = np.full((2, len(time_s)), np.nan)
    known = np.isfinite(alt_deg + az_deg + time_s)
    astrometry = _astrometry(time_s[known], site)
    az, zenith = (
        np.radians(az_deg[known], dtype=float),
        np.radians(90.0 - alt_deg[known].astype(float)),
    )
    ra[known], dec[known] = erfa.aticq(*erfa.atoiq("A", az, zenith, astrometry), astrometry)
    return np.degrees(ra), np.degrees(dec)


def to_alt_az(ra_deg: Array, dec_deg: Array, time_s: Array, site: Site) -> tuple[Array, Array]:
    """Altitude and azimuth in degrees. NaN where an argument is."""
    az, zenith = np.full((2, len(time_s)), np.nan)
    known = np.isfinite(ra_deg + dec_deg + time_s)
    astrometry = _astrometry(time_s[known], site)
    ra, dec = np.radians([ra_deg[known], dec_deg[known]], dtype=float)
    az[known], zenith[known], *_ = erfa.atioq(*erfa.atciqz(ra, dec, astrometry), astrometry)
    return 90 - np.degrees(zenith), np.degrees(az)


def seconds_of(values: Array, unit: str) -> Array:
    """Our times, from ``unix``, ``unix_tai``, ``mjd_utc``, ``mjd_tai`` or ``mjd_tt``."""
    seconds = np.asarray(values, float)
    if unit.startswith("mjd"):
        seconds = (seconds - _MJD_OF_1970) * _DAY_S
    if unit == "mjd_tt":
        return seconds - _TT_MINUS_TAI_S
    if unit.endswith("_tai"):
        return seconds
    # The ufuncs return a status where their wrappers would warn of a year far ahead.
    year, month, day, fraction, _ = erfa.ufunc.jd2cal(
        _JULIAN_DATE_OF_1970, np.nan_to_num(seconds) / _DAY_S
    )
    leap_seconds: Array = erfa.ufunc.dat(year, month, day, fraction)[0]
    return seconds + leap_seconds


def _astrometry(time_s: Array, site: Site) -> Any:
    """ERFA's parameters for each time."""
    steps, step = np.unique(np.round(time_s / _STEP_S) * _STEP_S, return_inverse=True)
    *utc, _ = erfa.ufunc.taiutc(_JULIAN_DATE_OF_1970, steps / _DAY_S)
    # With a status, the table gives its first or last row for a date outside it.
    ut1_minus_utc, _ = _earth_orientation().ut1_utc(*utc, return_status=True)
    pole_x, pole_y, _ = _earth_orientation().pm_xy(*utc, return_status=True)
    longitude, latitude = np.radians(site[:2])
    pole, no_air = (pole_x.to_value("rad"), pole_y.to_value("rad")), (0, 0, 0, 1)
    astrometry, *_ = erfa.ufunc.apco13(
        *utc, ut1_minus_utc.to_value("s"), longitude, latitude, site[2], *pole, *no_air
    )
    astrometry = astrometry[step]
    astrometry["eral"] += _EARTH_ROTATION_RAD_S * (time_s - steps[step])
    return astrometry


@cache
def _earth_orientation() -> Any:
    """The IERS table that is installed with astropy."""
    return iers.IERS_A.read(iers.IERS_A_FILE)
