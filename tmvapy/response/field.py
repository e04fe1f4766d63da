"""The response to gammas across the field of view: area, energy dispersion and point spread."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.interpolate import RegularGridInterpolator
from scipy.spatial import KDTree

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.statistics.binned import energy_edges
from tmvapy.response.azimuth import Sector
from tmvapy.response.coverage import longest_stretch, uncovered_energies
from tmvapy.response.simulated import AZIMUTH, Simulated, one_offset_deg
from tmvapy.response.smoothing import Surface, centres, linear_weights
from tmvapy.response.thrown import CRAB, INDEX, cone_sr, filled_offsets

#: The edges in reconstructed over true energy, and in the angle from the true direction.
RATIOS = np.geomspace(0.1, 10, 101)
RADII_DEG = 5 * np.linspace(0, 1, 101) ** 2
#: gammapy interpolates linearly between the centres of bins, so they are narrow.
_BINS_PER_DECADE, _OFFSET_BIN_DEG, _MAX_OFFSET_BINS = 20, 0.25, 24
#: The shape of a cell's distributions is that of so many gammas nearest to it, or of this share.
_NEIGHBOURS, _NEIGHBOUR_SHARE = 400, 0.005
#: In that search, the whole range of offsets counts as far as this in log10(energy).
_FIELD_IN_DECADES = 0.4
#: The density of directions is flat within the radius that holds this share of them.
_CORE_SHARE = 0.1
#: Keeps a few gammas of far too high an energy from outweighing the others.
_MAX_RATIO = 3
#: The safe energies begin where the area reaches this share of its largest value.
_SAFE_AREA_SHARE = 0.1
#: A spectrum is integrated in so many steps per bin of true energy.
_STEPS_PER_BIN = 4
MIN_GAMMAS = 10


@dataclass(frozen=True)
class GammaResponse:
    true_edges_tev: Array
    offset_edges_deg: Array
    #: ``[true energy, offset]``
    area_m2: Array
    #: ``[true energy, offset, bin]``: the share of the gammas in each bin of RATIOS and RADII_DEG.
    migration: Array
    spread: Array
    #: The reconstructed energies that the simulations cover, and if there are none, the reason.
    covered_tev: tuple[float, float] | None
    reason: str = ""

    @property
    def inner_area_m2(self) -> Array:
        """``[true energy]``: the mean over the inner half of the offsets."""
        return self.area_m2[:, : max(self.area_m2.shape[1] // 2, 1)].mean(axis=1)

    @property
    def safe_tev(self) -> tuple[float, float] | None:
        """The covered energies above the threshold."""
        if self.covered_tev is None:
            return None
        inner = self.inner_area_m2
        threshold = self.true_edges_tev[np.argmax(inner >= _SAFE_AREA_SHARE * inner.max())]
        low, high = max(self.covered_tev[0], float(threshold)), self.covered_tev[1]
        return (low, high) if low < high else None

    def at(self, true_edges_tev: Array, offset_deg: float) -> tuple[Array, Array, Array]:
        """The area, migration and spread at one offset, and at the centres of these bins."""
        by_energy = linear_weights(
            *(centres(np.log(e)) for e in (true_edges_tev, self.true_edges_tev))
        )
        by_offset = linear_weights(offset_deg, centres(self.offset_edges_deg))
        area_m2, migration, spread = (
            by_energy @ np.tensordot(by_offset, table, (0, 1))
            for table in (self.area_m2, self.migration, self.spread)
        )
        return area_m2, migration, spread

    def crab_rates(self, reco_edges_tev: Array, offset_deg: float) -> Array:
        """The Crab's gammas per second in each bin: ∫ dN/dE × area × P(bin | E) dE, over true E."""
        low, high = self.true_edges_tev[[0, -1]]
        edges = np.geomspace(low, high, _STEPS_PER_BIN * len(self.area_m2) + 1)
        area_m2, migration, _ = self.at(edges, offset_deg)
        below = [
            np.interp(reco_edges_tev / energy_tev, RATIOS, np.append(0, np.cumsum(shares)))
            for energy_tev, shares in zip(np.exp(centres(np.log(edges))), migration, strict=True)
        ]
        flux = CRAB * np.diff(edges ** (INDEX + 1)) / (INDEX + 1)
        return (flux * area_m2) @ np.diff(below)


def quantiles(shares: Array, edges: Array, level: float) -> Array:
    """For each row of ``shares[row, bin]``, the value below which that much of it lies."""
    return np.array([np.interp(level, np.append(0, np.cumsum(row)), edges) for row in shares])


def offset_edges(low_deg: float, high_deg: float) -> Array:
    """Bins of offset. gammapy needs two or more."""
    count = np.clip(round((high_deg - low_deg) / _OFFSET_BIN_DEG), 2, _MAX_OFFSET_BINS)
    return np.linspace(low_deg, high_deg, count + 1)


def as_angle(offset_deg: "pd.Series[float]") -> Array:
    """The angles from the camera's centre, whose tangents the camera's coordinates are."""
    return np.degrees(np.arctan(np.radians(offset_deg.to_numpy(float))))


class GammaField:
    """The bins that simulated gammas fill, and their response at any of their zenith angles.

    Gammas from one offset are taken to hold within ``ring_deg`` of it.
    """

    def __init__(self, gammas: Simulated, ring_deg: float) -> None:
        self._gammas = gammas
        limits = [limit for run in gammas.runs for limit in run.energy_tev]
        bins = max(round(_BINS_PER_DECADE * np.log10(max(limits) / min(limits))), 2)
        self.true_edges_tev = np.geomspace(min(limits), max(limits), bins + 1)
        #: The gammas' offset, unless they are diffuse.
        self.offset_deg = one_offset_deg(gammas)
        if self.offset_deg is None:
            low, high = filled_offsets(gammas.runs)
            if high <= low:
                raise InputError("the gammas fill no whole ring around the camera's centre")
            self.offset_edges_deg = cells = offset_edges(low, high)
        else:
            low, high = max(self.offset_deg - ring_deg, 0), self.offset_deg + ring_deg
            self.offset_edges_deg, cells = offset_edges(low, high), np.array([0, 90.0])
        self._surface = Surface(self.true_edges_tev, cells)

    def response(self, is_kept: Array, zenith_deg: tuple[float, float]) -> GammaResponse:
        """The response of the gammas that are kept, at the pointings within ``zenith_deg``."""
        surface, events = self._surface, self._within(self._gammas.events[is_kept], zenith_deg)
        if len(events) < MIN_GAMMAS:
            pointing = np.mean([run.zenith_deg for run in self._gammas.runs_within(zenith_deg)])
            raise InputError(
                f"{len(events)} simulated gammas pass the cuts at a zenith angle of {pointing:.0f}°, "
                f"and a response needs {MIN_GAMMAS}"
            )
        energy, offset = self._places(events)
        local = _Neighbourhoods(surface, energy, offset)
        log_ratio = np.log(events.energy_tev.to_numpy(float) / energy).clip(
            *np.log(RATIOS[[0, -1]])
        )
        log_theta = np.log(events.theta_deg.to_numpy(float).clip(1e-4, RADII_DEG[-1]))
        migration = [_shares(np.exp(sample), RATIOS) for sample in local.samples(log_ratio)]
        # GADF's point spread cannot depend on the reconstructed energy. But a gamma whose energy is
        # too low has often a poor direction too, and is rare among the others in its bin of a
        # falling spectrum. So each counts by its share of that bin, for the Crab's spectrum.
        weights = np.minimum(np.exp(log_ratio), _MAX_RATIO) ** (-INDEX - 1)
        samples = zip(np.exp(local.samples(log_theta)), weights[local.nearest], strict=True)
        spread = [_radial_shares(*sample) for sample in samples]

        def on_all_offsets(values: Array | list[Array]) -> Array:
            cells = np.reshape(values, (*surface.shape, -1))
            return np.repeat(cells, (len(self.offset_edges_deg) - 1) // surface.shape[1], axis=1)

        return GammaResponse(
            self.true_edges_tev,
            self.offset_edges_deg,
            on_all_offsets(self._area_m2(events, zenith_deg))[:, :, 0],
            on_all_offsets(migration),
            on_all_offsets(spread),
            *self._covered(events, zenith_deg),
        )

    def response_in(
        self, sector: Sector, is_kept: Array, zenith_deg: tuple[float, float]
    ) -> GammaResponse:
        """The ``response`` at the pointings within one sector of azimuth, in the same bins."""
        field = copy(self)
        field._gammas = sector.part_of(self._gammas)
        try:
            return field.response(is_kept[sector.holds(self._gammas.events[AZIMUTH])], zenith_deg)
        except InputError as error:
            raise InputError(f"at an azimuth of {sector.azimuth_deg:.0f}°, {error}") from error

    def _within(self, events: pd.DataFrame, zenith_deg: tuple[float, float]) -> pd.DataFrame:
        """The events at these pointings, and in the field."""
        offset, edges = as_angle(events.true_offset_deg), self._surface.offset_edges_deg
        is_pointed = events.zenith_deg.between(*zenith_deg, inclusive="left").to_numpy()
        return events[is_pointed & (offset >= edges[0]) & (offset <= edges[-1])]

    def _places(self, events: pd.DataFrame) -> tuple[Array, Array]:
        """The true energy and offset."""
        # Stored energies are rounded, and may lie just outside the range that was thrown.
        energy = events.true_energy_tev.to_numpy(float).clip(*self.true_edges_tev[[0, -1]])
        return energy, as_angle(events.true_offset_deg)

    def _area_m2(self, events: pd.DataFrame, zenith_deg: tuple[float, float]) -> Array:
        surface, thrown = self._surface, self._thrown_per_m2(zenith_deg)
        per_shower = events.group.value_counts().to_numpy()
        uses = (per_shower**2).sum() / per_shower.sum()
        kept = surface.sums(*self._places(events))
        if (triggered := self._gammas.triggered) is None:
            return surface.rate(kept, thrown, uses)
        # No forest has a say in the trigger, so all gammas may tell its area. The fewer held-out
        # ones then need to tell only which share of them is kept.
        thrown /= triggered.held_out.mean()
        triggered = self._within(triggered, zenith_deg)
        every = surface.sums(*self._places(triggered))
        held_out = surface.sums(*self._places(triggered[triggered.held_out == 1]))
        return surface.rate(every, thrown, uses) * surface.rate(kept, held_out)

    def _thrown_per_m2(self, zenith_deg: tuple[float, float]) -> Array:
        """Per cell ``[true energy, offset]``."""
        thrown = np.zeros(self._surface.shape)
        rings_sr = np.diff(cone_sr(self._surface.offset_edges_deg))
        for run in self._gammas.runs:
            by_energy = run.share_within(zenith_deg) * np.diff(run.below(self.true_edges_tev))
            by_offset = 1 if run.has_one_offset else rings_sr / run.solid_angle_sr
            thrown += np.outer(by_energy, by_offset)
        return thrown

    def _covered(
        self, events: pd.DataFrame, zenith_deg: tuple[float, float]
    ) -> tuple[tuple[float, float] | None, str]:
        rates = self._gammas.rates(events.true_energy_tev.to_numpy(), CRAB, INDEX, zenith_deg)
        edges = energy_edges(events.energy_tev.to_numpy())
        runs = self._gammas.runs_within(zenith_deg)
        reasons = uncovered_energies("gammas", events.assign(weight=rates), runs, edges)
        return longest_stretch(edges, reasons == ""), "; ".join(
            dict.fromkeys(filter(None, reasons))
        )


class _Neighbourhoods:
    """For each cell, the events nearest to it."""

    def __init__(self, surface: Surface, energy_tev: Array, offset_deg: Array) -> None:
        self._surface, self._energy_tev, self._offset_deg = surface, energy_tev, offset_deg
        self._places = np.stack([np.log10(energy_tev), offset_deg], axis=1)
        mesh = np.meshgrid(surface.log_energies, surface.offsets_deg, indexing="ij")
        scale = [1, _FIELD_IN_DECADES / np.ptp(surface.offset_edges_deg)]
        if surface.shape[1] == 1:
            scale[1] = 0
        count = min(max(_NEIGHBOURS, int(_NEIGHBOUR_SHARE * len(energy_tev))), len(energy_tev))
        cells = np.stack(mesh, axis=-1).reshape(-1, 2)
        _, self.nearest = KDTree(self._places * scale).query(cells * scale, count)

    def samples(self, values: Array) -> Array:
        """``[cell, event]``: the neighbours' values, each moved along the trend to the cell's centre."""
        surface = self._surface
        trend = surface.mean(self._energy_tev, self._offset_deg, values)
        axes = surface.log_energies, surface.offsets_deg
        places = self._places.clip([axis[0] for axis in axes], [axis[-1] for axis in axes])
        residuals = values - RegularGridInterpolator(axes, trend)(places)
        return residuals[self.nearest] + trend.reshape(-1, 1)


def _shares(values: Array, edges: Array, weights: Array | None = None) -> Array:
    sums = np.histogram(values.clip(edges[0], edges[-1]), edges, weights=weights)[0].clip(0)
    return sums / sums.sum()


def _radial_shares(theta_deg: Array, weights: Array) -> Array:
    """The share in each bin of RADII_DEG. The innermost are too small to count events in."""
    within = np.append(0, np.cumsum(_shares(theta_deg, RADII_DEG, weights)))
    core = np.argmax(within >= _CORE_SHARE)
    within[:core] = within[core] * (RADII_DEG[:core] / RADII_DEG[core]) ** 2
    return np.diff(within)


def mean_response(nodes: Sequence[GammaResponse], weights: Array) -> GammaResponse:
    """The mean over a run, whose moments have the ``weights[moment, node]``.

    From one pointing to the next, a response mostly moves along the energy axis. So each moment
    gets a threshold, which is interpolated in its logarithm. The tables of each node are moved to
    that threshold, and only then interpolated: the area in its logarithm, and the shares linearly.
    """
    (used,) = np.nonzero(weights.any(axis=0))
    nodes, weights = [nodes[index] for index in used.tolist()], weights[:, used]
    log_energies = centres(np.log(nodes[0].true_edges_tev))
    thresholds = _log_thresholds(nodes, log_energies)
    # [moment, node]: how far the node's tables move up, in ln(energy).
    shifts = (weights @ thresholds)[:, None] - thresholds
    # [node, moment, energy]: where in its own tables the node is read.
    places = log_energies - shifts.T[:, :, None]
    # [node, moment, energy, the node's energy]
    moves = linear_weights(places.ravel(), log_energies).reshape(*places.shape, -1)

    log_areas = np.log([node.area_m2 for node in nodes])
    # Below its table, an area goes on falling as it does at the start.
    slopes = (log_areas[:, 1] - log_areas[:, 0]).clip(0) / (log_energies[1] - log_energies[0])
    below = np.minimum(places - log_energies[0], 0)[..., None] * slopes[:, None, None]
    areas = np.exp(np.einsum("mn,nmeo->meo", weights, moves @ log_areas[:, None] + below))
    # Each moment counts by its gammas, and so by its area.
    shares = np.einsum("mn,meo,nmef->noef", weights, areas / areas.sum(axis=0), moves)

    def mean(tables: list[Array]) -> Array:
        return np.asarray((shares @ np.swapaxes(tables, 1, 2)).sum(axis=0).swapaxes(0, 1))

    covered = []
    for node, shift, weight in zip(nodes, shifts.T, weights.T, strict=True):
        factors, limits = np.exp(shift[weight > 0]), node.covered_tev
        covered.append(limits and (limits[0] * factors.max(), limits[1] * factors.min()))
    return GammaResponse(
        nodes[0].true_edges_tev,
        nodes[0].offset_edges_deg,
        areas.mean(axis=0),
        mean([node.migration for node in nodes]),
        mean([node.spread for node in nodes]),
        common_range(covered),
        "; ".join(dict.fromkeys(node.reason for node in nodes if node.reason)),
    )


def _log_thresholds(nodes: Sequence[GammaResponse], log_energies: Array) -> Array:
    """Where each node's area reaches a tenth of its largest value.

    If a table starts above that, all take the share at which it starts, up to a half.
    """
    rises = np.maximum.accumulate([node.inner_area_m2 for node in nodes], axis=1)
    rises /= rises[:, -1:]
    share = np.clip(rises[:, 0].max(), _SAFE_AREA_SHARE, 0.5)
    return np.array([np.interp(np.log(share), np.log(rise), log_energies) for rise in rises])


def common_range(ranges: Sequence[tuple[float, float] | None]) -> tuple[float, float] | None:
    known = [limits for limits in ranges if limits]
    if len(known) < len(ranges):
        return None
    low, high = max(limits[0] for limits in known), min(limits[1] for limits in known)
    return (low, high) if low < high else None
