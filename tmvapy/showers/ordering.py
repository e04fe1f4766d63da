"""The order of the images within each event."""

import numpy as np

from tmvapy.core.arrays import Array


def brightest_first(group: Array, size: Array, *tie_breakers: Array) -> Array:
    """The order by ``group``, then by falling ``size``, then by each of ``tie_breakers``.

    It equals that of ``np.lexsort``, which is several times slower. ``group`` holds whole numbers.
    """
    # One number orders nearly all images. Rounding can make two equal, but never swaps them.
    largest = np.abs(size, dtype=float).max(where=np.isfinite(size), initial=1)
    key = 4.0 * group + np.fmin(-size / largest, 1).clip(-1)
    order = np.argsort(key)
    repeats = np.flatnonzero(np.diff(key[order]) == 0)
    places = np.union1d(repeats, repeats + 1)
    tied = np.sort(order[places])
    keys = (*reversed(tie_breakers), size, group)
    *later, tied_size, tied_group = (values[tied] for values in keys)
    order[places] = tied[np.lexsort((*later, -tied_size, tied_group))]
    return order
