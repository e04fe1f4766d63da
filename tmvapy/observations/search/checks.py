"""Data against simulation: the Off events against cosmic rays, and the excess against gammas."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.scores import Scores
from tmvapy.observations.search.agreement import MIN_EVENTS, Comparison, Sample, compare, matched
from tmvapy.observations.search.regions import Target
from tmvapy.observations.search.simulations import MAX_OFFSET_DEG, Expected

#: The excess is compared above the score that keeps this share of the simulated gammas.
LOOSE_EFFICIENCY = 0.95
_RING_DEG = 0.25
_ENERGY_BINS = 6


@dataclass(frozen=True)
class Check:
    """One observed sample against its simulation."""

    comparisons: list[Comparison] = field(default_factory=list)
    #: Why there are none.
    obstacle: str = ""
    #: The observed events, and how many independent ones the simulated are worth.
    events: float = 0
    simulated_events: float = 0

    @property
    def disagreeing(self) -> list[Comparison]:
        """The largest difference comes first."""
        found = [comparison for comparison in self.comparisons if comparison.disagrees]
        return sorted(found, key=lambda c: -abs(c.observed_share - c.simulated_share))


def loose_threshold(gammas: Sample) -> float | None:
    """The score under which the excess is left out, since the background swamps it there."""
    if "zeta" not in gammas.values:
        return None
    scored = gammas.where(np.isfinite(gammas.column("zeta")))
    return float(Scores(scored.column("zeta"), scored.weights).threshold(LOOSE_EFFICIENCY))


def above(sample: Sample, threshold: float | None) -> Sample:
    return sample if threshold is None else sample.where(sample.column("zeta") >= threshold)


def check_excess(excess: Sample, gammas: Sample, variables: Sequence[str]) -> Check:
    """Both samples are those of the On region.

    The source's spectrum is not known, so the gammas get the excess' reconstructed energies.
    """
    if excess.worth < MIN_EVENTS:
        return Check(obstacle=f"the excess is under {MIN_EVENTS**0.5:.0f} times its error.")
    return _check(excess, _with_energies_of(excess, gammas), variables)


def _with_energies_of(observed: Sample, simulated: Sample) -> Sample:
    if simulated.worth < MIN_EVENTS:
        return simulated
    energies = Scores(simulated.column("energy_tev"), simulated.weights)
    edges = energies.quantile(np.arange(1, _ENERGY_BINS) / _ENERGY_BINS)
    return matched(simulated, observed, "energy_tev", edges)


def check_off(off: Sample, expected: Expected, strays: Sample, variables: Sequence[str]) -> Check:
    """The cosmic rays get the Off events' offsets, and their energies if they have no spectrum.

    ``strays`` are the source's gammas that land among the Off events, weighted to their number.
    """
    if off.worth < MIN_EVENTS:
        return Check(obstacle=f"there are under {MIN_EVENTS} Off events.")
    cosmic_rays = within(expected.sample, expected.offsets_deg)
    if not expected.has_spectrum:
        cosmic_rays = _with_energies_of(off, cosmic_rays)
    cosmic_rays = matched(cosmic_rays, off, "offset_deg", np.arange(0, MAX_OFFSET_DEG, _RING_DEG))
    mixed = Sample.joined([cosmic_rays.scaled(max(1 - strays.total / off.total, 0)), strays])
    return _check(off, mixed.where(mixed.weights > 0), variables)


def _check(observed: Sample, simulated: Sample, variables: Sequence[str]) -> Check:
    shared = [name for name in variables if name in observed.values and name in simulated.values]
    comparisons = compare(observed, simulated, shared)
    obstacle = f"the simulated events are worth under {MIN_EVENTS} independent ones."
    return Check(comparisons, "" if comparisons else obstacle, observed.total, simulated.worth)


def within(sample: Sample, offsets_deg: Array) -> Sample:
    """The events between two distances from the camera's centre."""
    offsets = sample.column("offset_deg")
    return sample.where((offsets >= offsets_deg[0]) & (offsets < offsets_deg[-1]))


def in_on_region(gammas: Sample, target: Target) -> Sample:
    return gammas.where(gammas.column("theta_deg") < target.theta_deg)


def stray_gammas(gammas: Sample, target: Target, per_weight: float) -> Sample:
    """The gammas that land beyond the exclusion, if a weight of 1 stands for ``per_weight``."""
    return gammas.where(gammas.column("theta_deg") > target.exclusion_deg).scaled(per_weight)


def beyond_exclusion(
    cosmic_rays: Sample, target: Target, source_offsets_deg: Array, livetimes_s: Array
) -> float:
    """How many of the cosmic rays land beyond the exclusion, in runs with these offsets and times."""
    offsets = cosmic_rays.column("offset_deg")
    totals = []
    for source_deg in source_offsets_deg:
        # Any direction from the camera's centre is as good for the source as any other.
        cosine = offsets**2 + source_deg**2 - target.exclusion_deg**2
        cosine /= np.maximum(2 * offsets * source_deg, 1e-12)
        totals.append(cosmic_rays.weights @ (1 - np.arccos(cosine.clip(-1, 1)) / np.pi))
    return float(np.average(totals, weights=livetimes_s))
