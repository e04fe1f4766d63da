"""Random numbers that follow from an event's own values."""

from collections.abc import Sequence

import numpy as np

from tmvapy.core.arrays import Array


def hash_columns(columns: Sequence[Array]) -> Array:
    """A uint64 per row of unsigned integer columns: SplitMix64's finaliser, chained over them.

    Stored tables and the splits of stored models depend on it, so it must never change.
    """
    state = np.zeros(len(columns[0]), np.uint64)
    for column in columns:
        state ^= column
        state += 0x9E3779B97F4A7C15
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
            state ^= state >> shift
            state *= factor
        state ^= state >> 31
    return state
