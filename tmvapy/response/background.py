"""The rate of background events across the field of view, from simulations or from Off runs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.statistics.binned import energy_edges
from tmvapy.response.coverage import CONE_MARGIN, longest_stretch, uncovered_energies
from tmvapy.response.field import as_angle, common_range, offset_edges
from tmvapy.response.selection import passes_cuts
from tmvapy.response.simulated import Simulated
from tmvapy.response.smoothing import Surface, centres, linear_weights
from tmvapy.response.thrown import cone_sr, filled_offsets
from tmvapy.response.zenith import along_track

MIN_EVENTS = 10
#: Around a source in an Off run, events within this angle are left out.
EXCLUSION_DEG = 0.4
_STEPS_PER_RING = 50


class NoBackgroundError(InputError):
    """The events that were given make no model of the background."""


@dataclass(frozen=True)
class BackgroundRate:
    reco_edges_tev: Array
    offset_edges_deg: Array
    #: ``[reconstructed energy, offset]``, per TeV, steradian and second of live time.
    rate: Array
    #: The reconstructed energies at which it lacks no events that were not simulated.
    covered_tev: tuple[float, float] | None

    def per_bin(self, edges_tev: Array, offset_deg: float) -> Array:
        """The events per second and steradian in wider bins. NaN beyond the table's offsets."""
        if not self.offset_edges_deg[0] <= offset_deg <= self.offset_edges_deg[-1]:
            return np.full(len(edges_tev) - 1, np.nan)
        per_tev = self.rate @ linear_weights(offset_deg, centres(self.offset_edges_deg))
        rates = per_tev * np.diff(self.reco_edges_tev)
        return np.histogram(centres(self.reco_edges_tev), edges_tev, weights=rates)[0]


@dataclass(frozen=True)
class OffEvents:
    """The events of one Off run that pass the cuts."""

    energy_tev: Array
    offset_deg: Array
    #: That which they stand for: the run's, times their share of its events.
    livetime_s: float
    #: The offset of a source, around which the events were left out.
    source_offset_deg: float | None = None


def background_bins(gamma_energy_tev: Array, offset_edges_deg: Array) -> Surface:
    """Ten bins per decade, over the reconstructed energies of the gammas."""
    coarse = energy_edges(gamma_energy_tev)
    edges = np.geomspace(coarse[0], coarse[-1], 2 * len(coarse) - 1)
    if len(edges) == len(offset_edges_deg):  # gammapy tells the two axes apart by their lengths
        edges = np.append(edges, edges[-1] * 10**0.1)
    return Surface(edges, offset_edges_deg)


def simulated_offsets(cosmic_rays: Simulated, field_deg: Array) -> Array:
    """The bins of offset in the gammas' field that keep clear of the edges of the thrown cone."""
    hole, reach = filled_offsets(cosmic_rays.runs)
    low, high = max(field_deg[0], (1 + CONE_MARGIN) * hole), (1 - CONE_MARGIN) * reach
    if high <= low:
        raise NoBackgroundError(
            f"the simulated background fills the camera from {hole:.3g}° to {max(reach, 0):.3g}°, "
            f"and the gammas from {field_deg[0]:.3g}° to {field_deg[-1]:.3g}°"
        )
    return offset_edges(low, min(high, field_deg[-1]))


def simulated_background(
    cosmic_rays: Simulated, bins: Surface, zenith_deg: tuple[float, float]
) -> BackgroundRate:
    """The rate of the cosmic rays that pass the cuts, at the pointings within ``zenith_deg``."""
    events = cosmic_rays.events
    events = events.assign(passes=passes_cuts(events), angle_deg=as_angle(events.offset_deg))
    events = events[
        events.zenith_deg.between(*zenith_deg, inclusive="left")
        & events.angle_deg.between(*bins.offset_edges_deg[[0, -1]])
    ]
    events = events.assign(weight=cosmic_rays.towards(1).cosmic_rates(events, zenith_deg))
    kept = events[events.passes & events.energy_tev.between(*bins.energy_edges_tev[[0, -1]])]
    _require_events(len(kept), "simulated background events")
    energy, weights = kept.energy_tev.to_numpy(float), kept.weight.to_numpy()

    # Sums of weights scatter like Poisson numbers of events that each have the weight Σw² / Σw.
    # That weight is taken as a power law of the energy, since most bins have too few to tell it.
    slope = np.polyfit(np.log10(energy), np.log(weights), 1)[0]
    relative = weights / np.exp(slope * np.log10(energy))
    typical = np.exp(slope * bins.log_energies)[:, None] * (relative**2).sum() / relative.sum()
    counts = bins.sums(energy, kept.angle_deg.to_numpy(), weights) / typical
    rate = bins.rate(counts, _sizes(bins) / typical)

    edges = bins.energy_edges_tev[::2]
    reasons = uncovered_energies("protons", events, cosmic_rays.runs_within(zenith_deg), edges)
    covered = longest_stretch(edges, reasons == "")
    return BackgroundRate(bins.energy_edges_tev, bins.offset_edges_deg, rate, covered)


def observed_background(runs: Sequence[OffEvents], bins: Surface) -> BackgroundRate:
    """The rate of the events in Off runs."""
    counts = np.sum([bins.sums(run.energy_tev, run.offset_deg) for run in runs], axis=0)
    _require_events(int(counts.sum()), "events of the Off runs")
    seconds = np.sum(
        [
            run.livetime_s * _open_share(bins.offset_edges_deg, run.source_offset_deg)
            for run in runs
        ],
        axis=0,
    )
    rate = bins.rate(counts, _sizes(bins) * seconds)
    (filled,) = np.nonzero(counts.any(axis=1))
    low, high = bins.energy_edges_tev[[filled[0], filled[-1] + 1]]
    return BackgroundRate(bins.energy_edges_tev, bins.offset_edges_deg, rate, (low, high))


def _open_share(edges_deg: Array, source_offset_deg: float | None) -> Array:
    """The share of each ring that lies further than EXCLUSION_DEG from the source."""
    if source_offset_deg is None:
        return np.ones(len(edges_deg) - 1)
    steps = (np.arange(_STEPS_PER_RING) + 0.5) / _STEPS_PER_RING
    radii = edges_deg[:-1, None] + np.diff(edges_deg)[:, None] * steps
    distance = max(source_offset_deg, 1e-9)
    cosine = (radii**2 + distance**2 - EXCLUSION_DEG**2) / (2 * radii * distance)
    return np.average(1 - np.arccos(cosine.clip(-1, 1)) / np.pi, axis=1, weights=radii)


def _sizes(bins: Surface) -> Array:
    """Of each cell, in TeV sr."""
    return np.outer(np.diff(bins.energy_edges_tev), np.diff(cone_sr(bins.offset_edges_deg)))


def _require_events(count: int, what: str) -> None:
    if count < MIN_EVENTS:
        raise NoBackgroundError(
            f"{count} {what} pass the cuts in the field at one zenith angle, and a model of the "
            f"background needs {MIN_EVENTS}"
        )


def mean_background(nodes: Sequence[BackgroundRate], weights: Array) -> BackgroundRate:
    """The mean over a run, whose moments have the ``weights[moment, node]``."""
    (used,) = np.nonzero(weights.any(axis=0))
    nodes = [nodes[index] for index in used.tolist()]
    return BackgroundRate(
        nodes[0].reco_edges_tev,
        nodes[0].offset_edges_deg,
        along_track([node.rate for node in nodes], weights[:, used]).mean(axis=0),
        common_range([node.covered_tev for node in nodes]),
    )
