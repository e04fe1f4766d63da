"""Branches of numbers, read one basket after the other.

uproot's own iteration walks the list of all baskets for every chunk, which is quadratic in the
size of the file. Here it only unpacks each basket.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
import uproot

from tmvapy.core.arrays import Array
from tmvapy.io.columns import Column, lists_of


def holds_numbers(branch: Any) -> bool:
    """Whether each entry is a number, an array of them, or a list of either."""
    stored = branch.interpretation
    if isinstance(stored, uproot.AsJagged):
        stored = stored.content
    return type(stored) is uproot.AsDtype and stored.from_dtype.base.kind in "biuf"


def read_numbers(branch: Any, entries: int, size: int) -> Iterator[Column]:
    """The first ``entries`` of a branch that ``holds_numbers``, ``size`` at a time."""
    baskets = _baskets(branch)
    offsets: Any = range(1)
    values, first = np.empty(0), 0
    for start in range(0, entries, size):
        missing, counts, parts = min(size, entries - start), [], []
        while missing:
            if first == len(offsets) - 1:
                (offsets, values), first = next(baskets), 0
            last = min(first + missing, len(offsets) - 1)
            parts.append(values[offsets[first] : offsets[last]])
            if not isinstance(offsets, range):
                counts.append(offsets[first + 1 : last + 1] - offsets[first:last])
            missing, first = missing - (last - first), last
        column = _as_lists(np.concatenate(parts, dtype=values.dtype.newbyteorder("=")))
        yield lists_of(np.concatenate(counts, dtype=np.int64), column) if counts else column


def _baskets(branch: Any) -> Iterator[tuple[range | Array, Array]]:
    """Per basket, where each entry's values start and the last's end, and all its values."""
    interpretation, library = branch.interpretation, uproot.interpretation.library.NumPy()
    is_list = isinstance(interpretation, uproot.AsJagged)
    for number, (start, stop) in enumerate(pairwise(branch.entry_offsets)):
        basket = branch.basket(number)
        array = interpretation.basket_array(
            basket.data, basket.byte_offsets, basket, branch, branch.context, 0, library, {}
        )
        if len(array) != stop - start or (is_list and not _are_sound(array)):
            raise ValueError(f"basket {number} of the branch '{branch.name}' is corrupt")
        yield (array.offsets, array.content) if is_list else (range(len(array) + 1), array)


def _are_sound(lists: Any) -> bool:
    """Whether the lists of a basket follow one another, within its values."""
    offsets = lists.offsets
    is_ordered = (offsets[1:] >= offsets[:-1]).all()
    return bool(is_ordered and offsets[0] >= 0 and offsets[-1] <= len(lists.content))


def _as_lists(values: Array) -> Column:
    """An array whose further dimensions have become lists."""
    if values.ndim == 1:
        return values
    rows, length, *inner = values.shape
    return lists_of(np.full(rows, length), _as_lists(values.reshape(rows * length, *inner)))
