"""Which bins a simulation covers.

Showers that were not thrown cannot be counted. But a bin that draws much of its rate from just
inside a limit of the simulation would draw about as much from beyond it. Such a bin is not covered.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Literal

import numpy as np
import pandas as pd
from scipy.optimize import isotonic_regression

from tmvapy.core.arrays import Array
from tmvapy.response.thrown import Run, filled_offsets

type Particles = Literal["gammas", "protons"]

#: The share of a bin's rate that may come from the margin of one limit.
MAX_SHARE = {"gammas": 0.05, "protons": 0.1}
#: The margins: a factor in energy, and the outer part of the disc's radius and of the cone's angle.
_ENERGY_MARGIN, _RADIUS_MARGIN, CONE_MARGIN = 10**0.1, 0.1, 0.2
#: Where a cut leaves fewer protons in a bin, so many with the highest scores are looked at.
_GAMMA_LIKE = 100
#: A bin's share is drawn towards that of all bins, as if by this many further events.
_PRIOR_EVENTS = 30


@dataclass(frozen=True)
class _Limit:
    """One limit of a simulation."""

    reason: str
    is_in_margin: Array
    #: Whether the margin's share of the rate rises with energy or falls. None if it need do neither.
    rises: bool | None


def _uncovered(
    particles: Particles,
    events: pd.DataFrame,
    runs: Sequence[Run],
    bins: Array,
    count: int,
) -> Array:
    """For each of ``count`` bins of reconstructed energy, why it is not covered, or "".

    ``events`` have their rate as ``weight``, and ``bins`` holds the bin of each.
    """
    if particles == "protons" and "zeta" in events:
        rank = events.zeta.groupby(bins).rank(ascending=False)
        is_gamma_like = ((events.Is_Gamma == 1) | (rank <= _GAMMA_LIKE)).to_numpy()
        events, bins = events[is_gamma_like], bins[is_gamma_like]
    limits = [*_energy_limits(events, runs), _radius_limit(events, runs)]
    if particles == "protons":
        limits += _cone_limits(events, runs)
    return _reasons(particles, limits, events.weight.to_numpy(), bins, count)


def uncovered_band(particles: Particles, events: pd.DataFrame, runs: Sequence[Run]) -> str:
    """Why the band that holds ``events`` is not covered, or ""."""
    if not runs:
        return f"needs {particles} at its zenith angles"

    def reasons_of(showers: pd.DataFrame, thrown: Sequence[Run]) -> Array:
        return _uncovered(particles, showers, thrown, np.zeros(len(showers), int), 1)

    return str(_of_each_particle(reasons_of, events, runs)[0])


def _of_each_particle(
    reasons_of: Callable[[pd.DataFrame, Sequence[Run]], Array],
    events: pd.DataFrame,
    runs: Sequence[Run],
) -> Array:
    """The reasons of the gammas or protons, and where those have none, of electrons and helium."""
    kinds = sorted({str(run.particle) for run in runs}, reverse=True)  # protons come first
    if len(kinds) == 1:
        return reasons_of(events, runs)
    reasons = np.array("", object)
    for kind in kinds:
        of_kind = reasons_of(
            events[events.particle == kind], [r for r in runs if r.particle == kind]
        )
        plural = kind if kind == "helium" else f"{kind}s"
        named = np.array([reason.replace("protons", plural) for reason in of_kind], object)
        reasons = np.where(reasons == "", named, reasons)
    return reasons


def uncovered_energies(
    particles: Particles, events: pd.DataFrame, runs: Sequence[Run], edges_tev: Array
) -> Array:
    """For each bin of reconstructed energy, why it is not covered, or ""."""
    return _of_each_particle(partial(_uncovered_energies, particles, edges_tev), events, runs)


def _uncovered_energies(
    particles: Particles, edges_tev: Array, events: pd.DataFrame, runs: Sequence[Run]
) -> Array:
    bins = np.searchsorted(edges_tev, events.energy_tev, "right") - 1
    reasons = _uncovered(particles, events, runs, bins, len(edges_tev) - 1)
    # Bins near a limit may have too few events to show it.
    ranges = _energy_ranges(runs)
    lowest, highest = ranges[0][0], ranges[-1][1]
    reasons[edges_tev[1:] > highest / _ENERGY_MARGIN] = f"needs {particles} above {highest:.3g} TeV"
    if particles == "gammas":  # their reconstructed energies lie near the true ones
        reasons[edges_tev[:-1] < lowest] = f"needs gammas below {lowest:.3g} TeV"
        reasons = np.where(reasons == "", uncovered_true_energies(events, runs, edges_tev), reasons)
    return reasons


def uncovered_true_energies(gammas: pd.DataFrame, runs: Sequence[Run], edges_tev: Array) -> Array:
    """For each bin of true energy, why it is not covered, or ""."""
    bins = np.searchsorted(edges_tev, gammas.true_energy_tev, "right") - 1
    limits = [_radius_limit(gammas, runs)]
    reasons = _reasons("gammas", limits, gammas.weight.to_numpy(), bins, len(edges_tev) - 1)
    ranges = _energy_ranges(runs)
    for (_, end), (start, _) in pairwise(ranges):
        in_gap = (edges_tev[1:] > end * (1 + 1e-6)) & (edges_tev[:-1] < start * (1 - 1e-6))
        reasons[in_gap] = f"needs gammas from {end:.3g} to {start:.3g} TeV"
    return reasons


def longest_stretch(edges_tev: Array, is_covered: Array) -> tuple[float, float] | None:
    """The longest range of energy whose bins are all covered."""
    steps = np.flatnonzero(np.diff(is_covered, prepend=False, append=False)).reshape(-1, 2)
    if not len(steps):
        return None
    low, high = edges_tev[steps[np.diff(steps).argmax()]]
    return float(low), float(high)


def _energy_ranges(runs: Sequence[Run]) -> list[tuple[float, float]]:
    """The ranges of energy that the runs fill between them, in rising order."""
    ranges: list[tuple[float, float]] = []
    for low, high in sorted({run.energy_tev for run in runs}):
        if ranges and low <= ranges[-1][1] * (1 + 1e-6):
            ranges[-1] = ranges[-1][0], max(high, ranges[-1][1])
        else:
            ranges.append((low, high))
    return ranges


def _energy_limits(events: pd.DataFrame, runs: Sequence[Run]) -> list[_Limit]:
    energy, ranges = events.true_energy_tev.to_numpy(), _energy_ranges(runs)
    limits = []
    for low, high in ranges:
        is_low, is_high = energy < low * _ENERGY_MARGIN, energy > high / _ENERGY_MARGIN
        if low == ranges[0][0]:
            limits.append(_Limit(f"below {low:.3g} TeV", is_low, False))
        else:
            limits.append(_Limit(f"just below {low:.3g} TeV", is_low & (energy >= low), None))
        if high == ranges[-1][1]:
            limits.append(_Limit(f"above {high:.3g} TeV", is_high, True))
        else:
            limits.append(_Limit(f"just above {high:.3g} TeV", is_high & (energy <= high), None))
    return limits


def _radius_limit(events: pd.DataFrame, runs: Sequence[Run]) -> _Limit:
    """The limit in the cores' radius."""
    # Where runs overlap in energy, the smallest disc counts, since the weights hold only in it.
    energy, radius_m = events.true_energy_tev.to_numpy(), np.full(len(events), np.inf)
    for (low, high), run_radius_m in {(run.energy_tev, run.radius_m) for run in runs}:
        is_thrown = (energy >= low) & (energy <= high)
        radius_m[is_thrown] = np.minimum(radius_m[is_thrown], run_radius_m)
    is_outer = events.true_impact_m.to_numpy() > (1 - _RADIUS_MARGIN) * radius_m
    radii = sorted({run.radius_m for run in runs})
    named = " or ".join(f"{radius:g}" for radius in radii)
    return _Limit(f"beyond a radius of {named} m", is_outer, True if len(radii) == 1 else None)


def _cone_limits(events: pd.DataFrame, runs: Sequence[Run]) -> list[_Limit]:
    offset_deg, (inner, outer) = events.true_offset_deg.to_numpy(), filled_offsets(runs)
    return [
        _Limit(f"beyond a cone of {outer:.3g} deg", offset_deg > (1 - CONE_MARGIN) * outer, None),
        _Limit(f"within a cone of {inner:.3g} deg", offset_deg < (1 + CONE_MARGIN) * inner, None),
    ]


def _reasons(
    particles: Particles, limits: list[_Limit], weights: Array, bins: Array, count: int
) -> Array:
    """Per bin, the limit whose margin gives most of the rate, if that is too much."""
    reasons = np.full(count, "", object)
    is_binned = (bins >= 0) & (bins < count) & (weights > 0)
    if not is_binned.any():
        return reasons
    shares = np.array(
        [
            _shares(
                limit.is_in_margin[is_binned],
                weights[is_binned],
                bins[is_binned],
                count,
                limit.rises,
            )
            for limit in limits
        ]
    )
    for number in np.flatnonzero(shares.max(axis=0) > MAX_SHARE[particles]):
        reasons[number] = f"needs {particles} {limits[shares[:, number].argmax()].reason}"
    return reasons


def _shares(
    is_in_margin: Array, weights: Array, bins: Array, count: int, rises: bool | None
) -> Array:
    """The share of each bin's rate that comes from a margin. Sparse bins lean on the others."""
    events = np.bincount(bins, minlength=count)
    (filled,) = np.nonzero(events)
    in_margin = np.bincount(bins, np.where(is_in_margin, weights, 0), count)
    shares = np.zeros(count)
    shares[filled] = in_margin[filled] / np.bincount(bins, weights, count)[filled]
    if rises is None:
        overall = np.average(shares, weights=events)
        steadied = (events * shares + _PRIOR_EVENTS * overall) / (events + _PRIOR_EVENTS)
        # A share that stands three standard deviations above its bin's noise needs no support.
        noise = np.sqrt(shares * (1 - shares) / np.maximum(events, 1))
        return np.maximum(steadied, np.where(events > 2, shares - 3 * noise, 0))
    smooth = isotonic_regression(shares[filled], weights=events[filled], increasing=rises).x
    return np.interp(np.arange(count), filled, smooth)
