"""Marks of failure: what programs write in the place of a value that they could not compute."""

import numpy as np

from tmvapy.core.arrays import Array

MARKS = (-99, -99.9, -999, -999.9, -9999, -9999.9, -99999, -999999, 999, 9999, 99999, 999999)
#: These are often values too.
SMALL_MARKS = (-1, -9, -100)
_NEGATIVE = np.array([mark for mark in MARKS if mark < 0], np.float32)


def without_negative_marks(values: Array) -> Array:
    """With NaN for each negative mark. For quantities that are never exactly such a number."""
    if not (values <= _NEGATIVE.max()).any():
        return values
    with np.errstate(over="ignore"):
        return np.where(np.isin(values.astype(np.float32), _NEGATIVE), np.nan, values)
