"""Events in memory: named columns of equal length."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError


@dataclass(frozen=True)
class Ragged:
    """A column that holds a list of numbers per event, such as one per telescope."""

    counts: Array
    values: Array
    #: The branch that holds the counts, if it is written to a tree.
    counter: str = ""

    def __len__(self) -> int:
        return len(self.counts)

    @property
    def starts(self) -> Array:
        return np.cumsum(self.counts, dtype=np.int64) - self.counts

    def __getitem__(self, rows: slice) -> "Ragged":
        counts = self.counts[rows]
        first = int(self.counts[: rows.start].sum())
        return type(self)(counts, self.values[first : first + int(counts.sum())])

    @classmethod
    def of_matrix(cls, matrix: Array) -> "Ragged":
        return cls(np.full(len(matrix), matrix.shape[1]), matrix.reshape(-1))


@dataclass(frozen=True)
class Nested(Ragged):
    """An array of several dimensions per event. Its ``values`` are a Ragged of the inner lists."""

    values: Any


class Sparse(Ragged):
    """One number per event or none, as from an alias whose index can be out of range."""


type Column = Array | Ragged


def lists_of(counts: Array, values: Column) -> Ragged:
    """``values`` grouped into lists of these lengths."""
    return Nested(counts, values) if isinstance(values, Ragged) else Ragged(counts, values)


def positions(counts: Array) -> tuple[Array, Array]:
    """For each element of lists of these lengths: its list, and its position in that."""
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, np.arange(len(owner)) - (np.cumsum(counts, dtype=np.int64) - counts)[owner]


def take(column: Column, rows: Array) -> Column:
    """The ``rows`` of a column, in their order."""
    if not isinstance(column, Ragged):
        return column[rows]
    owner, position = positions(column.counts[rows])
    values: Any = take(column.values, column.starts[rows][owner] + position)
    return type(column)(column.counts[rows], values)


def joined(parts: Sequence[Any]) -> Any:
    """One column from its consecutive parts."""
    if not isinstance(parts[0], Ragged):
        return np.concatenate(parts)
    counts, values = joined([p.counts for p in parts]), joined([p.values for p in parts])
    return replace(parts[0], counts=counts, values=values)


@dataclass(frozen=True)
class Chunk:
    """Consecutive events of one input, the first of which is its row ``start``."""

    start: int
    size: int
    columns: dict[str, Column]


def copied(
    chunk: Chunk, ids: Sequence[str], asked: Sequence[str], taken: Container[str]
) -> dict[str, Array]:
    """The columns that an output takes over: those of ``ids`` that it can, and all of ``asked``."""
    columns = {}
    for name in dict.fromkeys([*ids, *asked]):
        column = chunk.columns[name]
        if not isinstance(column, Ragged) and column.dtype.kind in "biuf" and name not in taken:
            columns[name] = column
        elif name in asked:
            raise InputError(
                f"cannot copy column '{name}': it is not one number per event, "
                "or the output has a column of that name"
            )
    return columns


def with_nan(column: str, values: Array, is_null: Array) -> Array:
    """``values`` with NaN where ``is_null``. Whole numbers then become floats."""
    if not is_null.any():
        return values
    if values.dtype.kind in "iu" and (abs(values[~is_null]) > 2**53).any():
        raise InputError(f"column '{column}' has numbers too long to keep beside a missing one")
    return np.where(is_null, np.nan, values)
