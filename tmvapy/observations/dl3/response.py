"""The response functions of observed runs, from simulations and Off runs."""

import logging
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core import defaults
from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, ModelError, warn
from tmvapy.io.events import is_given
from tmvapy.io.times import as_seconds, as_time
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.observations.runs import ObservedRun
from tmvapy.observations.trained_runs import fair_sample
from tmvapy.performance.eventdisplay_names import BRANCHES
from tmvapy.performance.unseen import EventReader
from tmvapy.response.azimuth import azimuth_weights, simulated_sectors
from tmvapy.response.background import (
    EXCLUSION_DEG,
    BackgroundRate,
    OffEvents,
    background_bins,
    mean_background,
    observed_background,
    simulated_background,
    simulated_offsets,
)
from tmvapy.response.field import GammaField, GammaResponse, mean_response, offset_edges
from tmvapy.response.selection import OnRegion, on_region, passes_cuts
from tmvapy.response.simulated import Simulated, Simulations
from tmvapy.response.zenith import ZenithNodes, observed_nodes, simulated_nodes
from tmvapy.showers.frames import direction, separation_deg

log = logging.getLogger("tmvapy")

#: Gammas from one offset are taken to hold this far from it.
RING_DEG = 0.25
_MOMENTS = 40
#: A simulated zenith angle counts for a run from this share of its response on.
_MIN_SHARE = 0.01


def moments_s(run: ObservedRun, count: int) -> Array:
    """Times that are spread evenly over the run's good time."""
    starts_s, stops_s = as_seconds(run.gti).T
    ends_s = np.cumsum(stops_s - starts_s)
    elapsed_s = (np.arange(count) + 0.5) / count * ends_s[-1]
    interval = np.searchsorted(ends_s, elapsed_s)
    time_s: Array = stops_s[interval] - ends_s[interval] + elapsed_s
    return time_s


def track_deg(run: ObservedRun) -> Array:
    """The pointing's zenith angle at moments that are spread evenly over the run's good time."""
    return run.zenith_deg(as_time(moments_s(run, _MOMENTS)))


def whole_track_deg(run: ObservedRun) -> Array:
    """The same angles and those at the ends of each good time interval, in rising order."""
    return np.sort(np.append(track_deg(run), run.zenith_deg(run.gti)))


def offset_deg(run: ObservedRun, ra_deg: Any, dec_deg: Any) -> Array:
    """The angles from the run's pointing."""
    pointing = direction(run.pointing.dec.deg, run.pointing.ra.deg)
    return separation_deg(direction(dec_deg, ra_deg), pointing)


def _check_zenith(nodes: ZenithNodes, run: ObservedRun) -> None:
    nodes.check(whole_track_deg(run), f"{run.path}: run {run.obs_id}")


class Gammas:
    """The response to gammas, at each simulated zenith angle and azimuth."""

    def __init__(self, gammas: Simulated, point_like: bool, theta_deg: float | None) -> None:
        self.simulated, self.field = gammas, GammaField(gammas, RING_DEG)
        is_kept = passes_cuts(gammas.events)
        if not is_kept.any():
            raise InputError("no simulated gamma passes the cuts")
        self.energies_tev = gammas.events.energy_tev.to_numpy()[is_kept]
        #: The cut on theta of a point-like response.
        self.region: OnRegion | None = None
        if point_like:
            point_deg = self.field.offset_deg
            usual_deg = defaults.OFFSET_DEG if point_deg is None else point_deg
            self.region = on_region(gammas.events[is_kept], theta_deg, usual_deg)
            is_kept = is_kept & self.region.holds(gammas.events)
        self._nodes, self._ranges = simulated_nodes(gammas.runs, "simulated gammas")
        self._sectors = [simulated_sectors(gammas, zenith) for zenith in self._ranges]
        self._responses: list[GammaResponse] = []
        for zenith, sectors in zip(self._ranges, self._sectors, strict=True):
            by_azimuth = [self.field.response_in(sector, is_kept, zenith) for sector in sectors]
            self._responses += by_azimuth or [self.field.response(is_kept, zenith)]

    def of(self, run: ObservedRun) -> GammaResponse:
        """The mean over the run. Raises InputError if the simulations do not cover it."""
        _check_zenith(self._nodes, run)
        alt_deg, az_deg = run.alt_az_deg(as_time(moments_s(run, _MOMENTS)))
        by_zenith = zip(self._nodes.weights(90 - alt_deg).T, self._sectors, strict=True)
        weights = [share[:, None] * azimuth_weights(ring, az_deg) for share, ring in by_zenith]
        response = mean_response(self._responses, np.hstack(weights))
        if response.safe_tev is None:
            raise InputError(
                f"{run.path}: run {run.obs_id} has no safe range of energy. Its response "
                f"{response.reason or 'needs gammas of the same energies at each zenith angle'}."
            )
        return response

    def zenith_behind_deg(self, run: ObservedRun) -> Array:
        """Zenith angles from all over those simulations that make the run's response."""
        pointed = {thrown.zenith_deg for thrown in self.simulated.runs if thrown.zenith_deg}
        # Without the ends of a range, at which no shower lies.
        zenith_deg = np.concatenate([np.linspace(*ends, 202)[1:-1] for ends in pointed])
        node = np.searchsorted([high for _, high in self._ranges], zenith_deg, "right")
        shares = self._nodes.weights(track_deg(run)).mean(axis=0)
        return np.asarray(zenith_deg[shares[node] >= _MIN_SHARE])

    def check_source(self, run: ObservedRun, source_deg: tuple[float, float]) -> None:
        """Raises InputError if the source lies where the run has no response."""
        offset, (low, high) = offset_deg(run, *source_deg), self.field.offset_edges_deg[[0, -1]]
        if not low <= offset <= high:
            raise InputError(
                f"{run.path}: run {run.obs_id} points {offset:.2f}° from the source, and the "
                f"simulated gammas give a response from {low:.2f}° to {high:.2f}°"
            )


@dataclass(frozen=True)
class Background:
    """The rate of the background, at several zenith angles."""

    nodes: ZenithNodes
    rates: list[BackgroundRate]

    def of(self, run: ObservedRun) -> BackgroundRate:
        _check_zenith(self.nodes, run)
        return mean_background(self.rates, self.nodes.weights(track_deg(run)))


def read_gammas(reader: EventReader, simulations: Simulations) -> Simulated:
    """The given gammas, or else those that the reader's model has held out."""
    model = reader.scorers[0].model
    for name in ("energy_tev", "x_deg", "y_deg"):
        if reader.formula_of(name) not in (name, BRANCHES.get(name)):
            raise ModelError(
                f"{model.path}: declares its own {name}, which an event list would not have"
            )
    return simulations.read(reader, "signal")[0]


def background_of_simulations(
    reader: EventReader, simulations: Simulations, gammas: Gammas, runs: list[ObservedRun]
) -> Background | None:
    """The background of the given cosmic rays, or else of the held-out ones if those give any."""
    try:
        (simulated,) = simulations.read(reader, "background")
        offsets = simulated_offsets(simulated, _field_deg(gammas))
        bins = background_bins(gammas.energies_tev, offsets)
        nodes, ranges = simulated_nodes(simulated.runs, "simulated cosmic rays")
        for run in runs:
            _check_zenith(nodes, run)
        return Background(nodes, [simulated_background(simulated, bins, z) for z in ranges])
    except InputError as error:
        if is_given(simulations.background):
            raise
        warn(
            "the files get no model of the background, which a 3D fit needs. Give simulations "
            f"with -b, or Off runs with --off. The held-out events give none: {error}"
        )
        return None


def off_events(
    run: ObservedRun,
    events: pd.DataFrame,
    model: StoredModel,
    source_deg: tuple[float, float] | None,
) -> OffEvents:
    """The events of an Off run that pass the cuts, without those from around a source."""
    events, share = fair_sample(run, events, model)
    if share < 1:
        log.info(f"{run.path}: using the {share:.0%} of run {run.obs_id} that training held out")
    events, source_offset_deg = events[passes_cuts(events)], None
    if source_deg is not None:
        places = direction(events.dec_deg.to_numpy(float), events.ra_deg.to_numpy(float))
        events = events[separation_deg(places, direction(*source_deg[::-1])) > EXCLUSION_DEG]
        source_offset_deg = float(offset_deg(run, *source_deg))
    offsets = offset_deg(run, events.ra_deg.to_numpy(float), events.dec_deg.to_numpy(float))
    livetime_s = share * run.livetime_s
    return OffEvents(events.energy_tev.to_numpy(float), offsets, livetime_s, source_offset_deg)


def check_off_runs(off_runs: list[ObservedRun], run: ObservedRun) -> None:
    """Raises InputError if the Off runs do not reach the run's zenith angles."""
    _check_zenith(observed_nodes([track_deg(off) for off in off_runs], "Off runs")[0], run)


def background_of_off_runs(
    runs: list[ObservedRun], events: list[OffEvents], gammas: Gammas
) -> Background:
    nodes, groups = observed_nodes([track_deg(run) for run in runs], "Off runs")
    bins = background_bins(gammas.energies_tev, offset_edges(*_field_deg(gammas)))
    return Background(nodes, [observed_background([events[i] for i in g], bins) for g in groups])


def _field_deg(gammas: Gammas) -> Array:
    """The offsets that need a background."""
    return gammas.field.offset_edges_deg[[0, -1]]
