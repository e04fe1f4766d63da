"""Turns a table with one row per event and an array per quantity into one with a row per image."""

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.columns import Chunk, Column, Ragged, take

#: An element's place in its array, and the row that it came from, as TTree::Draw names them.
PLACE, ROW = "Iteration$", "Entry$"


def one_row_per_element(chunk: Chunk) -> Chunk:
    """Adds the columns PLACE and ROW. A column that is no array is repeated for each element."""
    arrays = {name: column for name, column in chunk.columns.items() if isinstance(column, Ragged)}
    if not chunk.size:
        return Chunk(0, 0, dict.fromkeys([*chunk.columns, PLACE, ROW], np.empty(0, np.int64)))
    if not arrays:
        raise InputError(
            "none of the mapped columns is an array. If a row is an image, "
            "name the table as images in the mapping, and not as events."
        )
    first_name, first = next(iter(arrays.items()))
    for name, array in arrays.items():
        if (differs := array.counts != first.counts).any():
            row = int(differs.argmax())
            raise InputError(
                f"the arrays '{first_name}' and '{name}' have {first.counts[row]} and "
                f"{array.counts[row]} elements in row {chunk.start + row}, and must be equally long"
            )
    rows = np.repeat(np.arange(chunk.size), first.counts.astype(np.int64))
    columns: dict[str, Column] = {
        name: column.values if isinstance(column, Ragged) else column[rows]
        for name, column in chunk.columns.items()
    }
    columns[PLACE] = np.arange(len(rows)) - first.starts.astype(np.int64)[rows]
    columns[ROW] = chunk.start + rows
    return Chunk(0, len(rows), columns)


def select_rows(chunk: Chunk, is_kept: Array) -> Chunk:
    if is_kept.all():
        return chunk
    rows = np.flatnonzero(is_kept)
    return Chunk(chunk.start, len(rows), {name: take(c, rows) for name, c in chunk.columns.items()})
