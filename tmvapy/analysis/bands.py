"""The grid of bands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tmvapy.analysis.schema import Axis
from tmvapy.events.columns import Array

NO_BAND = -1


@dataclass(frozen=True)
class Grid:
    """Bands ``[low, high)`` on each axis, numbered with the last axis running fastest."""

    expressions: tuple[str, ...] = ()
    edges: tuple[tuple[float, ...], ...] = ()

    @classmethod
    def of(cls, axes: Sequence[Axis]) -> "Grid":
        """An axis whose quantiles are not yet known counts as one bin."""
        return cls(
            tuple(axis.expression for axis in axes),
            tuple(axis.edges or (-math.inf, math.inf) for axis in axes),
        )

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(len(edges) - 1 for edges in self.edges)

    def __len__(self) -> int:
        return math.prod(self.shape)

    def locate(self, values: Sequence[Array], size: int) -> Array:
        """The band of each of ``size`` events, from its value on each axis, or NO_BAND."""
        band = np.zeros(size, np.int16)
        inside = np.ones(size, bool)
        for edges, value in zip(self.edges, values, strict=True):
            inside &= (value >= edges[0]) & (value < edges[-1]) & np.isfinite(value)
            band *= len(edges) - 1
            for edge in edges[1:-1]:  # for the usual few edges, much faster than searchsorted
                band += value >= edge
        band[~inside] = NO_BAND
        return band

    def ranges(self, band: int) -> list[tuple[float, float]]:
        position = np.unravel_index(band, self.shape)
        return [(edges[i], edges[i + 1]) for edges, i in zip(self.edges, position, strict=True)]

    def intervals(self, band: int) -> list[str]:
        return [f"[{low:.6g}, {high:.6g})" for low, high in self.ranges(band)]

    def label(self, band: int) -> str:
        """Such as ``band 3 (zenith_deg [0, 15), energy_tev [1, 2))``."""
        parts = map(" ".join, zip(self.expressions, self.intervals(band), strict=True))
        return f"band {band}" + f" ({', '.join(parts)})" * bool(self.expressions)


def rows_by_band(band: Array) -> dict[int, Array]:
    """The rows of each band that has events, in their order."""
    order = np.argsort(band, kind="stable")
    counts = np.bincount(band + 1, minlength=1)
    parts = np.split(order, np.cumsum(counts)[:-1])
    return {index - 1: rows for index, rows in enumerate(parts) if index and len(rows)}


def quantile_edges(values: Array, bins: int) -> tuple[float, ...]:
    """Edges with equally many ``values`` between them, open at both ends. Ties merge bins."""
    values = np.sort(values)
    inner = values[np.arange(1, bins) * len(values) // bins] if len(values) else values
    return (-math.inf, *np.unique(inner[inner > values[:1]]).tolist(), math.inf)
