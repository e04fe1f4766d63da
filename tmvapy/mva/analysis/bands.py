"""The grid of bands."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, product

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.lineage import Setup
from tmvapy.mva.analysis.schema import Analysis, Axis
from tmvapy.showers.instrument import type_code

NO_BAND = -1
_MAX_NAMED_BANDS = 3
#: The formulas, without blanks, by which an axis is known to be one of zenith angle or of energy.
ZENITHS = ("Ze", "zenith_deg", "bin_zenith_deg", "90-ArrayPointing_Elevation")
ENERGIES = ("Erec", "ErecS", "energy_tev")

#: The value of each axis' formula, per event.
type Coordinates = Mapping[str, Array]

#: The coordinate in which scores are interpolated, rising with the axis, and the way back.
_SCALES: dict[str, tuple[Callable[..., Array], Callable[..., Array]]] = {
    "linear": (np.asarray, np.asarray),
    "log": (np.log, np.exp),
    "cos": (lambda deg: -np.cos(np.radians(deg)), lambda x: np.degrees(np.arccos(-x))),
}


@dataclass(frozen=True)
class GridAxis:
    expression: str
    #: An event belongs to the bin ``[low, high)`` between two of these.
    edges: tuple[float, ...]
    #: The range that each bin is trained on. These may overlap.
    ranges: tuple[tuple[float, float], ...]
    interpolate: str | None = None
    #: For people: by its range, the types of telescope in a bin of their codes.
    names: dict[tuple[float, float], str] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, axis: Axis, edges: tuple[float, ...] | None = None) -> "GridAxis":
        """The bins of ``axis``. One of quantiles has a single bin until its ``edges`` are known."""
        edges = axis.edges or edges or (-math.inf, math.inf)
        ranges = axis.bins or tuple(pairwise(edges))
        if axis.bins:  # the nearest centre decides
            forward, back = _SCALES[axis.interpolate or "linear"]
            centres = forward(np.array(ranges)).mean(axis=1)
            inner = back((centres[1:] + centres[:-1]) / 2).tolist()
            edges = (min(low for low, _ in ranges), *inner, max(high for _, high in ranges))
        if axis.extend:
            edges = (-math.inf, *edges[1:-1], math.inf)
        return cls(axis.expression, edges, ranges, axis.interpolate)

    @property
    def centres(self) -> Array:
        """The centre of each bin, in the coordinate of the interpolation."""
        return _SCALES[self.interpolate or "linear"][0](np.array(self.ranges)).mean(axis=1)

    def bins(self, values: Array) -> Array:
        bin_index = np.zeros(len(values), np.int16)
        for edge in self.edges[1:-1]:  # for the usual few edges, much faster than searchsorted
            bin_index += values >= edge
        return bin_index

    def shares(self, values: Array) -> list[tuple[Array, Array | float]]:
        """The bins whose forests score each value, with their weights. Constant beyond the centres."""
        if not self.interpolate or len(self.ranges) == 1:
            return [(self.bins(values), 1.0)]
        low, high = self.ranges[0][0], self.ranges[-1][1]
        place, centres = _SCALES[self.interpolate][0](values.clip(low, high)), self.centres
        lower = np.searchsorted(centres[1:-1], place, side="right").astype(np.int16)
        weight = ((place - centres[lower]) / np.diff(centres)[lower]).clip(0, 1)
        return [(lower, 1 - weight), (lower + 1, weight)]

    def with_type_names(self, setups: Iterable[Setup]) -> "GridAxis":
        if self.expression != "image_type":
            return self
        kinds = {kind for setup in setups for kind, *_ in setup.telescopes or ()}
        names = {
            (low, high): " and ".join(sorted(k for k in kinds if low <= type_code(k) < high))
            for low, high in self.ranges
        }
        return replace(self, names=names)

    def halved(self) -> "GridAxis":
        """This axis with each bin split at its centre, and open ends."""
        centres = _SCALES[self.interpolate or "linear"][1](self.centres).tolist()
        inner = sorted({*self.edges[1:-1], *filter(math.isfinite, centres)})
        return open_axis(self.expression, inner)


def open_axis(expression: str, inner_edges: Sequence[float]) -> GridAxis:
    edges = (-math.inf, *inner_edges, math.inf)
    return GridAxis(expression, edges, tuple(pairwise(edges)))


@dataclass(frozen=True)
class Grid:
    """Bands, numbered with the last axis running fastest."""

    axes: tuple[GridAxis, ...] = ()

    @classmethod
    def of(cls, axes: Sequence[Axis], edges: Sequence[tuple[float, ...]] | None = None) -> "Grid":
        return cls(
            tuple(GridAxis.of(axis, edges[i] if edges else None) for i, axis in enumerate(axes))
        )

    def with_type_names(self, setups: Iterable[Setup]) -> "Grid":
        """The same grid, which names the telescope types of these setups in place of their codes."""
        return Grid(tuple(axis.with_type_names(setups) for axis in self.axes))

    @property
    def expressions(self) -> tuple[str, ...]:
        return tuple(axis.expression for axis in self.axes)

    @property
    def edges(self) -> tuple[tuple[float, ...], ...]:
        return tuple(axis.edges for axis in self.axes)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(len(axis.ranges) for axis in self.axes)

    @property
    def is_plain(self) -> bool:
        """Whether each band scores just the events that it is trained on, and scores them alone."""
        return all(a.ranges == tuple(pairwise(a.edges)) and not a.interpolate for a in self.axes)

    def __len__(self) -> int:
        return math.prod(self.shape)

    def locate(self, coordinates: Coordinates, size: int) -> Array:
        """The band of each of ``size`` events, or NO_BAND."""
        band, inside = np.zeros(size, np.int16), np.ones(size, bool)
        for axis in self.axes:
            values = coordinates[axis.expression]
            inside &= (values >= axis.edges[0]) & (values < axis.edges[-1]) & np.isfinite(values)
            band = band * len(axis.ranges) + axis.bins(values)
        band[~inside] = NO_BAND
        return band

    def shares(self, coordinates: Coordinates, band: Array) -> list[tuple[Array, Array | float]]:
        """The bands whose forests score the events of ``band``, with weights that sum to 1."""
        if not any(axis.interpolate for axis in self.axes):
            return [(band, 1.0)]
        corners = []
        for corner in product(*(axis.shares(coordinates[axis.expression]) for axis in self.axes)):
            index = np.zeros_like(band)
            for axis, (bins, _) in zip(self.axes, corner, strict=True):
                index = index * len(axis.ranges) + bins
            index[band == NO_BAND] = NO_BAND
            corners.append((index, math.prod(weight for _, weight in corner)))
        return corners

    def trains_on(self, band: int, coordinates: Coordinates, size: int) -> Array:
        inside = np.ones(size, bool)
        for expression, (low, high) in zip(self.expressions, self.ranges(band), strict=True):
            inside &= (coordinates[expression] >= low) & (coordinates[expression] < high)
        return inside

    def ranges(self, band: int) -> list[tuple[float, float]]:
        position = np.unravel_index(band, self.shape)
        return [axis.ranges[index] for axis, index in zip(self.axes, position, strict=True)]

    def intervals(self, band: int) -> list[str]:
        return [
            axis.names.get((low, high)) or f"[{low:.6g}, {high:.6g})"
            for axis, (low, high) in zip(self.axes, self.ranges(band), strict=True)
        ]

    def label(self, band: int, target: str = "") -> str:
        """A band's name in messages, such as ``band 3 (zenith_deg [0, 15), energy_tev [1, 2))``."""
        parts = map(" ".join, zip(self.expressions, self.intervals(band), strict=True))
        label = f"band {band}"
        if self.axes:
            label += f" ({', '.join(parts)})"
        if target:
            label += f", target {target}"
        return label

    def remarks(self, texts: Iterable[tuple[int, str, str]]) -> list[str]:
        """Lines for messages, from a band, a target and a text. Many bands with one text share one."""
        bands: dict[tuple[str, str], list[int]] = {}
        for band, target, text in texts:
            bands.setdefault((target, text), []).append(band)
        lines = []
        for (target, text), own in bands.items():
            if len(own) <= _MAX_NAMED_BANDS:
                lines += [f"{self.label(band, target)}: {text}" for band in own]
            else:
                of_target = f", target {target}" if target else ""
                lines.append(f"bands {', '.join(map(str, own))}{of_target}: {text}")
        return lines


def cut_grid(analysis: Analysis, bands: Grid) -> Grid | None:
    """The cells that each get their own thresholds, unless the bands' own test events serve."""
    if analysis.cut_axes:
        return Grid(
            tuple(open_axis(axis.expression, axis.edges[1:-1]) for axis in analysis.cut_axes)
        )
    if bands.is_plain or analysis.is_regression:
        return None
    return Grid(
        tuple(
            a.halved() if a.interpolate else open_axis(a.expression, a.edges[1:-1])
            for a in bands.axes
        )
    )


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
