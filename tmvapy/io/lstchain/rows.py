"""Rows of lstchain's table of parameters, in our names, frame and units."""

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.lstchain.instrument import Instrument
from tmvapy.showers.batch import TIME, TIME_RANGE_S, fold_axes
from tmvapy.showers.image_details import DETAILS, TIME_SLOPE
from tmvapy.showers.images import Hillas
from tmvapy.showers.sky import seconds_of

PARAMETERS = "/dl1/event/telescope/parameters/LST_LSTCam"
#: lstchain's name for each of our columns. Its angles are in radians.
_TRUTH = {
    "true_particle": "mc_type",
    "true_energy_tev": "mc_energy",
    "true_alt_deg": "mc_alt",
    "true_az_deg": "mc_az",
    "true_core_x_m": "mc_core_x",
    "true_core_y_m": "mc_core_y",
    "true_xmax_g_cm2": "mc_x_max",
}
#: And for those of our DETAILS that it has.
_DETAILS = {
    "kurtosis": "kurtosis",
    "leakage_2": "leakage_intensity_width_2",
    **{f"concentration_{part}": f"concentration_{part}" for part in ("cog", "core", "pixel")},
    "n_islands": "n_islands",
    TIME_SLOPE: "time_gradient",
    "time_intercept_ns": "intercept",
}


def column(rows: Array, name: str, table: str = PARAMETERS) -> Array:
    if name not in (rows.dtype.names or ()):
        raise InputError(f"has no column '{name}' in {table}")
    return rows[name]


def times_of(rows: Array) -> Array:
    """Seconds since 1970 TAI, or NaN where the clock has failed."""
    unix_s = column(rows, "dragon_time")
    is_timed = (unix_s > TIME_RANGE_S[0]) & (unix_s < TIME_RANGE_S[1])
    return seconds_of(np.where(is_timed, unix_s, np.nan), "unix")


def events_of(rows: Array, is_simulation: bool) -> dict[str, Array]:
    """The events' numbers and pointing, with their truth or else their times."""
    alt, az = (np.degrees(column(rows, name), dtype=float) for name in ("alt_tel", "az_tel"))
    is_pointed = (alt > 0) & np.isfinite(az)
    events = {
        "runNumber": column(rows, "obs_id"),
        "eventNumber": column(rows, "event_id"),
        "pointing_alt_deg": np.where(is_pointed, alt, np.nan),
        "pointing_az_deg": np.where(is_pointed, az, np.nan),
    }
    if not is_simulation:
        return events | {TIME: times_of(rows)}
    for ours, theirs in _TRUTH.items():
        values = column(rows, theirs)
        events[ours] = np.degrees(values, dtype=float) if ours.endswith("_deg") else values
    return events


def parameters_of(rows: Array, instrument: Instrument) -> tuple[Hillas, dict[str, Array]]:
    """The stored parameters and all DETAILS, with every angle at the effective focal length."""

    def stored(name: str) -> Array:
        return column(rows, name).astype(float)

    def in_metres(name: str) -> Array:
        """lstchain makes angles of width and length with the nominal focal length."""
        return np.asarray(instrument.nominal_focal_length_m * np.tan(np.radians(stored(name))))

    degrees_per_m = np.degrees(1 / instrument.effective_focal_length_m)
    shape_m = stored("x"), stored("y"), in_metres("width"), in_metres("length")
    others = map(stored, ("psi", "skewness", "leakage_intensity_width_1", "n_pixels"))
    images = Hillas._make([stored("intensity"), *(m * degrees_per_m for m in shape_m), *others])
    details = dict.fromkeys(DETAILS, np.full(len(rows), np.nan))
    details |= {ours: stored(theirs) for ours, theirs in _DETAILS.items()}
    details[TIME_SLOPE] = details[TIME_SLOPE] / degrees_per_m
    return fold_axes(images, details)
