"""Missing values in the formats that mark them apart from the numbers."""

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError


def with_nan(column: str, values: Array, is_null: Array) -> Array:
    """``values`` with NaN where ``is_null``. Whole numbers then become floats."""
    if not is_null.any():
        return values
    if values.dtype.kind in "iu" and (abs(values[~is_null]) > 2**53).any():
        raise InputError(f"column '{column}' has numbers too long to keep beside a missing one")
    return np.where(is_null, np.nan, values)
