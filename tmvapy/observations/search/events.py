"""What one run adds to the page of a source."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.times import as_seconds, as_text
from tmvapy.observations.dl3.response import track_deg
from tmvapy.observations.runs import ObservedRun
from tmvapy.observations.search.agreement import Sample
from tmvapy.observations.search.map import SkyGrid
from tmvapy.observations.search.record import Counts, SourceRun
from tmvapy.observations.search.regions import OnOff, ThetaSquared, places_of
from tmvapy.observations.search.simulations import SCORES, with_variables
from tmvapy.response.selection import passes_cuts
from tmvapy.showers.frames import direction


@dataclass(frozen=True)
class RunOnSource:
    summary: SourceRun
    pointing: Array
    #: Those of its Off regions. Without any, ``counts`` and ``theta_squared`` are None.
    centres: Array
    counts: OnOff | None
    theta_squared: ThetaSquared | None
    #: Before the cut: the events of the On and Off regions, and those beyond the exclusion.
    excess: Sample
    off: Sample


def run_on_source(
    run: ObservedRun,
    events: pd.DataFrame,
    grid: SkyGrid,
    variables: Mapping[str, Formula],
    stride: int,
) -> tuple[RunOnSource, OnOff]:
    """The run's counts and samples, and its sky map. One in ``stride`` Off events stands for all."""
    target, pointing = grid.target, direction(run.pointing.dec.deg, run.pointing.ra.deg)
    recorded, centres = len(events), target.reflected(pointing)
    events = events[passes_cuts(events.drop(columns="Is_Gamma", errors="ignore"))]
    places, is_gamma = places_of(events), passes_cuts(events)
    is_off = target.distance_deg(places) > target.exclusion_deg

    weights, counts, theta_squared = np.zeros(len(events)), None, None
    if len(centres):
        weights = target.on_off_weights(places, centres)
        n_on, n_off = np.sum(weights[is_gamma] > 0), np.sum(weights[is_gamma] < 0)
        counts = OnOff.of(n_on, n_off, 1 / len(centres))
        theta_squared = ThetaSquared.of(places[is_gamma], target, centres)

    def sample(rows: Array, weights: Array) -> Sample:
        own = with_variables(events.iloc[rows], variables)
        own = own.assign(offset_deg=np.hypot(own.x_deg, own.y_deg))
        wanted = {*SCORES, *variables, "energy_tev", "offset_deg"}
        return Sample(own[[name for name in own if name in wanted]], weights)

    summary = SourceRun(
        obs_id=run.obs_id,
        start=as_text(as_seconds(run.gti).min()),
        livetime_s=run.livetime_s,
        zenith_deg=track_deg(run).mean(),
        offset_deg=float(target.distance_deg(pointing)),
        off_regions=len(centres),
        counts=Counts.of(counts) if counts and counts.expected > 0 else None,
        events=recorded,
        gamma_like=int(np.sum(is_gamma & is_off)),
    )
    in_regions, beyond = np.flatnonzero(weights), np.flatnonzero(is_off)[::stride]
    excess = sample(in_regions, weights[in_regions])
    off = sample(beyond, np.full(len(beyond), float(stride)))
    own = RunOnSource(summary, pointing, centres, counts, theta_squared, excess, off)
    return own, grid.on_off(places[is_gamma], pointing)
