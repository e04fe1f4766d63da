"""Simulated gammas and cosmic rays, weighted to what the runs on a source should have seen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.formula import Formula
from tmvapy.mva.analysis.schema import Role
from tmvapy.observations.dl3.response import offset_deg, track_deg
from tmvapy.observations.runs import ObservedRun
from tmvapy.observations.search.agreement import Sample
from tmvapy.observations.search.scoring import ScoredRuns
from tmvapy.performance.unseen import EventReader, ScoredSample, joined
from tmvapy.response.background import simulated_offsets
from tmvapy.response.simulated import QUANTITIES, Simulated, reconstructed
from tmvapy.response.thrown import CRAB, INDEX
from tmvapy.response.zenith import log_air_mass, simulated_nodes

#: Gammas from this near to the source's offset stand for it.
LIKE_OFFSET_DEG = 0.5
#: The Off events are compared up to this far from the pointing.
MAX_OFFSET_DEG = 2.0
_FIELD_DEG = np.array([0, MAX_OFFSET_DEG])
#: Without a record of what was thrown, events stand for a run if their air mass is within this share.
_LIKE_AIR_MASS = 0.15
SCORES = ("zeta", "Is_Gamma")
#: Compared besides the classifier's inputs, where the events have them.
_SHOWER_VARIABLES = ("log10(energy_tev)", "log10(size_pe)", "n_images", "MRSW", "MRSL", "Xmax")


def variables_of(reader: EventReader, events: pd.DataFrame) -> dict[str, Formula]:
    """The formulas to compare, of those that these observed events have the columns for."""
    model = reader.scorers[0].model
    inputs = model.variables if model.task == "classification" else ()
    formulas = {text: model.formula(text) for text in (*inputs, *_SHOWER_VARIABLES)}
    numbers = set(events.select_dtypes(["number", "bool"]))
    return {text: f for text, f in formulas.items() if numbers.issuperset(f.columns)}


def with_variables(events: pd.DataFrame, variables: Mapping[str, Formula]) -> pd.DataFrame:
    """Observed events, with a column per formula."""
    needed = {column for formula in variables.values() for column in formula.columns}
    chunk = Chunk(0, len(events), {name: events[name].to_numpy() for name in needed})
    return events.assign(**{text: formula.checked(chunk) for text, formula in variables.items()})


@dataclass(frozen=True)
class _VariableReader(EventReader):
    """Gives every event that it reads the values of some formulas too."""

    variables: Sequence[str] = ()

    def read(self, inputs: Any, formulas: Mapping[str, str], **options: Any) -> list[ScoredSample]:
        optional = {text: text for text in self.variables} | (options.pop("optional", None) or {})
        return super().read(inputs, formulas, optional=optional, **options)


@dataclass(frozen=True)
class Expected:
    """The simulated events of one class that stand for those of the runs."""

    sample: Sample
    #: False if the simulation does not say what it threw, so that it keeps its own spectrum.
    has_spectrum: bool
    #: The distances from the camera's centre between which it can be compared.
    offsets_deg: Array


def expected_gammas(scored: ScoredRuns, variables: Sequence[str]) -> Expected:
    """The gammas at the source's offsets and zenith angles, with the Crab Nebula's spectrum.

    Only the ratios of their weights have a meaning.
    """
    request = scored.request
    assert request.source_deg
    gammas = _read(scored, "signal", variables)
    events = gammas.events
    energy, offsets = events.true_energy_tev.to_numpy(float), events.true_offset_deg.to_numpy(float)
    exposures = _exposures(
        gammas, "simulated gammas", lambda rows, z: gammas.rates(energy[rows], CRAB, INDEX, z)
    )
    weights = np.zeros(len(events))
    for run in request.runs:
        is_near = np.abs(offsets - offset_deg(run, *request.source_deg)) <= LIKE_OFFSET_DEG
        # A ring far out holds more of the diffuse gammas, and its run must not count more for that.
        weights[is_near] += exposures(run)[is_near] / max(is_near.sum(), 1)
    return Expected(_sample(events, weights), bool(gammas.runs), _FIELD_DEG)


def expected_cosmic_rays(scored: ScoredRuns, variables: Sequence[str]) -> Expected:
    """The cosmic rays, each weighted with how many like it the runs should have recorded."""
    cosmic_rays = _read(scored, "background", variables)
    events, per_sr = cosmic_rays.events, cosmic_rays.towards(1)
    offsets_deg = simulated_offsets(cosmic_rays, _FIELD_DEG) if cosmic_rays.runs else _FIELD_DEG
    exposures = _exposures(
        cosmic_rays, "simulated cosmic rays", lambda rows, z: per_sr.cosmic_rates(events[rows], z)
    )
    weights = np.zeros(len(events))
    for run in scored.request.runs:
        weights += exposures(run)
    return Expected(_sample(events, weights), bool(cosmic_rays.runs), offsets_deg)


def _sample(events: pd.DataFrame, weights: Array) -> Sample:
    return Sample(events, weights, events.group.to_numpy()).where(weights > 0)


def _read(scored: ScoredRuns, role: Role, variables: Sequence[str]) -> Simulated:
    """The given simulations, or else the held-out ones, with a column per formula.

    They have no runs if nothing says what was thrown.
    """
    shared = {field.name: getattr(scored.reader, field.name) for field in fields(EventReader)}
    reader, simulations = _VariableReader(**shared, variables=variables), scored.request.simulations
    try:
        return simulations.read(reader, role)[0]
    except InputError:
        parts = reader.read(simulations.inputs(reader, role)[role], {}, quantities=QUANTITIES)
        if simulations.thrown or any(
            origin.thrown for part in parts for origin in part.source.lineage()
        ):
            raise
    events, (response,) = joined(parts)
    if "zeta" in response:
        events = events.assign(**response)
    return Simulated(reconstructed(events), [])


def _exposures(
    simulated: Simulated, what: str, rates_of: Callable[[Array, tuple[float, float]], Array]
) -> Callable[[ObservedRun], Array]:
    """A function that gives each event's rate times the live time that a run spent at its zenith."""
    if not simulated.runs:
        return partial(_at_like_zenith, simulated.events, what)
    nodes, ranges = simulated_nodes(simulated.runs, what)
    node = np.searchsorted([high for _, high in ranges], simulated.events.zenith_deg, "right")
    rates = np.zeros(len(node))
    for index, zenith_deg in enumerate(ranges):
        rates[node == index] = rates_of(node == index, zenith_deg)

    def of_run(run: ObservedRun) -> Array:
        track = track_deg(run)
        nodes.check(track, f"run {run.obs_id}")
        return rates * run.livetime_s * nodes.weights(track).mean(axis=0)[node]

    return of_run


def _at_like_zenith(events: pd.DataFrame, what: str, run: ObservedRun) -> Array:
    """The run's live time for the events with about its air mass, and 0 for the others."""
    zenith_deg = track_deg(run).mean()
    apart = log_air_mass(events.zenith_deg.to_numpy(float)) - log_air_mass(zenith_deg)
    if not (is_like := np.abs(apart) <= _LIKE_AIR_MASS).any():
        raise InputError(
            f"run {run.obs_id}: no {what} are near its zenith angle, {zenith_deg:.0f}°"
        )
    return np.where(is_like, run.livetime_s, 0)
