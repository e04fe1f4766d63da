"""Lookup tables of an image quantity against size, impact distance and zenith angle."""

from dataclasses import dataclass

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.showers.stereo import weighted_mean

#: A cell with fewer images is invalid, and an image that falls into it is skipped.
MIN_ENTRIES = 10
#: The finest bins in log10(size / p.e.), impact distance in m, and cos(zenith).
_STEPS = (0.1, 20.0, 0.05)
#: The outer edges in cos(zenith) lie this far beyond the images that filled a table.
_ZENITH_MARGIN = 0.015
#: What was simulated at one zenith angle holds until the air mass differs by this share.
AIR_MASS_REACH = 0.04


@dataclass(frozen=True)
class Binning:
    edges: Array
    #: The mean of the entries in each bin, which is where the bin's value holds.
    centres: Array

    @classmethod
    def fit(cls, values: Array, step: float, least: float) -> "Binning":
        """Bins of ``step``, merged upwards until each has ``least`` entries."""
        fine, counts = np.unique(np.floor(values / step), return_counts=True)
        edges, filled, left = [fine[0] * step], 0, len(values)
        for index, count in zip(fine, counts, strict=True):
            filled, left = filled + count, left - count
            if (filled >= least and left >= least) or not left:
                edges.append((index + 1) * step)
                filled = 0
        bins = cls(np.array(edges), np.empty(len(edges) - 1)).bins(values)
        return cls(np.array(edges), np.bincount(bins, values) / np.bincount(bins))

    def bins(self, values: Array) -> Array:
        return np.searchsorted(self.edges[1:-1], values, side="right")

    def covers(self, values: Array) -> Array:
        return (values >= self.edges[0]) & (values <= self.edges[-1])

    def between(self, values: Array) -> tuple[Array, Array, Array]:
        """The centres around each value and the upper one's weight, which is linear beyond them."""
        lower = np.searchsorted(self.centres[1:-1], values, side="right")
        if len(self.centres) == 1:
            return lower, lower, np.zeros(len(values))
        return lower, lower + 1, (values - self.centres[lower]) / np.diff(self.centres)[lower]


def zenith_binning(cos_zenith: Array) -> Binning:
    binning = Binning.fit(cos_zenith, _STEPS[2], least=1000)
    binning.edges[[0, -1]] = cos_zenith.min() - _ZENITH_MARGIN, cos_zenith.max() + _ZENITH_MARGIN
    return binning


def zenith_reach(binning: Binning) -> tuple[float, float]:
    """The range of cos(zenith) in which a table holds: 12° to 25° if it was filled at 20°."""
    low, high = binning.edges[[0, -1]]
    return (
        min(low, (low + _ZENITH_MARGIN) * (1 - AIR_MASS_REACH)),
        max(high, (high - _ZENITH_MARGIN) * (1 + AIR_MASS_REACH)),
    )


def within_zenith_reach(binning: Binning, cos_zenith: Array) -> Array:
    low, high = zenith_reach(binning)
    return (cos_zenith >= low) & (cos_zenith <= high)


@dataclass(frozen=True)
class Plane:
    """The tables of one zenith angle. ``mean`` and ``spread`` are ``[quantity, size, impact]``."""

    size: Binning
    impact: Binning
    entries: Array
    mean: Array
    spread: Array

    @classmethod
    def fill(cls, log_size: Array, impact_m: Array, values: Array) -> "Plane":
        from scipy.ndimage import distance_transform_edt

        least = max(200, 4 * np.sqrt(len(log_size)))
        size, impact = (
            Binning.fit(log_size, _STEPS[0], least),
            Binning.fit(impact_m, _STEPS[1], least),
        )
        shape = len(size.centres), len(impact.centres)
        cell = np.ravel_multi_index((size.bins(log_size), impact.bins(impact_m)), shape)
        entries = np.bincount(cell, minlength=shape[0] * shape[1]).reshape(shape)
        # An invalid cell borrows its nearest valid one's value, for its neighbours to interpolate.
        _, nearest = distance_transform_edt(entries < MIN_ENTRIES, return_indices=True)

        def per_cell(rows: Array, lost: int = 0) -> Array:
            sums = np.array([np.bincount(cell, row, entries.size).reshape(shape) for row in rows])
            return (sums / np.maximum(entries - lost, 1))[:, nearest[0], nearest[1]]

        mean = per_cell(values)
        # The spread is taken around the interpolated mean, or a wide cell's slope would add to it.
        residuals = values - cls(size, impact, entries, mean, mean).look_up(log_size, impact_m)[0]
        return cls(size, impact, entries, mean, np.sqrt(per_cell(np.square(residuals), lost=1)))

    def look_up(self, log_size: Array, impact_m: Array) -> tuple[Array, Array, Array]:
        """Mean and spread ``[quantity, image]``, and whether each image's own cell is valid."""
        (s0, s1, ws), (r0, r1, wr) = self.size.between(log_size), self.impact.between(impact_m)

        def bilinear(table: Array, ws: Array, wr: Array) -> Array:
            low = table[:, s0, r0] * (1 - wr) + table[:, s0, r1] * wr
            high = table[:, s1, r0] * (1 - wr) + table[:, s1, r1] * wr
            return low * (1 - ws) + high * ws

        entries = self.entries[self.size.bins(log_size), self.impact.bins(impact_m)]
        valid = self.size.covers(log_size) & self.impact.covers(impact_m) & (entries >= MIN_ENTRIES)
        # An outer bin can be wide: follow the trend for one spacing at most, and keep the spread.
        mean = bilinear(self.mean, ws.clip(-1, 2), wr.clip(-1, 2))
        return mean, bilinear(self.spread, ws.clip(0, 1), wr.clip(0, 1)), valid


@dataclass(frozen=True)
class Lookup:
    """The tables of one telescope type, interpolated linearly in cos(zenith)."""

    cos_zenith: Binning
    planes: tuple[Plane, ...]

    @classmethod
    def fill(cls, size_pe: Array, impact_m: Array, cos_zenith: Array, values: Array) -> "Lookup":
        """``values`` is ``[quantity, image]``. All inputs must be finite."""
        binning = zenith_binning(cos_zenith)
        bins, log_size = binning.bins(cos_zenith), np.log10(size_pe)
        planes = tuple(
            Plane.fill(log_size[bins == i], impact_m[bins == i], values[:, bins == i])
            for i in range(len(binning.centres))
        )
        return cls(binning, planes)

    def look_up(self, size_pe: Array, impact_m: Array, cos_zenith: Array) -> tuple[Array, Array]:
        """Mean and spread ``[quantity, image]``. NaN where the nearer zenith's cell is invalid."""
        lower, upper, weight = self.cos_zenith.between(cos_zenith)
        log_size = np.log10(size_pe)
        result = np.full((2, len(self.planes[0].mean), len(size_pe)), np.nan)
        usable = within_zenith_reach(self.cos_zenith, cos_zenith) & np.isfinite(impact_m)
        for index in np.unique(lower[usable]):
            (rows,) = np.nonzero(usable & (lower == index))
            (mean0, spread0, valid0), (mean1, spread1, valid1) = (
                self.planes[plane].look_up(log_size[rows], impact_m[rows])
                for plane in (index, upper[rows[0]])
            )
            valid = np.where(weight[rows] > 0.5, valid1, valid0)
            share = np.where(valid0 & valid1, weight[rows].clip(-1, 2), valid1)
            mean = mean0 + share * (mean1 - mean0)
            spread = spread0 + share.clip(0, 1) * (spread1 - spread0)
            result[:, :, rows] = np.where(valid & (spread > 0), [mean, spread], np.nan)
        return result[0], result[1]


def mean_reduced_scaled(
    values: Array, mean: Array, spread: Array, event: Array, count: int
) -> Array:
    """The mean reduced scaled value of each event, such as MRSW.

    It is the mean of (value - mean) / spread over the images, with weights (mean / spread)².
    """
    return weighted_mean((values - mean) / spread, np.square(mean / spread), event, count)


def combine_energies(
    energy: Array, relative_spread: Array, event: Array, count: int
) -> tuple[Array, Array]:
    """Per event, the weighted mean of the telescopes' energies, and ΔE/E, their relative spread."""
    weights = 1 / np.square(relative_spread)
    mean = weighted_mean(energy, weights, event, count)
    return mean, np.sqrt(
        weighted_mean(np.square(energy - mean[event]), weights, event, count)
    ) / mean
