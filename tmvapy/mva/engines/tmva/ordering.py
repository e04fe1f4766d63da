"""An order of events that makes TMVA's trees faster."""

import numpy as np

from tmvapy.core.arrays import Array


def neighbours_together(inputs: Array) -> Array:
    """The events along a Z-order curve through the first variables of ``[variable, event]``.

    Neighbours take the same branches, so the processor predicts them and finds the nodes in its
    cache. The order changes no score, and no forest beyond rounding.
    """
    size = inputs.shape[1]
    ranks = [np.argsort(np.argsort(values, kind="stable")) * 256 // size for values in inputs[:8]]
    key = np.zeros(size, np.int64)
    for bit in range(7, 0, -1):
        for rank in ranks:
            key = key << 1 | rank >> bit & 1
    return np.argsort(key, kind="stable")
