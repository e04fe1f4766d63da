"""One way to write each azimuth."""

import numpy as np

from tmvapy.core.arrays import Array

#: An azimuth this near to north is north, since 2π in float32 or to five decimals misses 360°.
_NORTH_DEG = 1e-3


def wrap_azimuth(az_deg: Array) -> Array:
    """From 0 to below 360, also once it is rounded to float32. NaN where it is not finite."""
    wrapped = np.where(np.isfinite(az_deg), az_deg, np.nan).astype(float) % 360
    return np.where((wrapped < _NORTH_DEG) | (wrapped > 360 - _NORTH_DEG), 0.0, wrapped)
