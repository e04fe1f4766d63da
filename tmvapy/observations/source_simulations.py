"""Simulated gammas and cosmic rays, weighted to what the runs on a source should have seen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.files import PathLike
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.formula import Formula
from tmvapy.mva.analysis.schema import Role
from tmvapy.observations.dl3_response import offset_deg, track_deg
from tmvapy.observations.runs import ObservedRun
from tmvapy.observations.source_agreement import Sample
from tmvapy.performance.held_out import inputs_of
from tmvapy.performance.response.simulated import Simulated, read_simulated
from tmvapy.performance.response.spectra import CRAB, INDEX
from tmvapy.performance.response.zenith import simulated_nodes
from tmvapy.performance.unseen import EventReader, Scored

#: Gammas from this near to the source's offset stand for it.
LIKE_OFFSET_DEG = 0.5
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

    def read(self, inputs: Any, formulas: Mapping[str, str], **options: Any) -> list[Scored]:
        optional = {text: text for text in self.variables} | (options.pop("optional", None) or {})
        return super().read(inputs, formulas, optional=optional, **options)


def read_with_variables(
    reader: EventReader, role: Role, given: Any, thrown: PathLike | None, variables: Sequence[str]
) -> Simulated:
    """The ``given`` simulations, or else the held-out ones, with a column per formula."""
    shared = {name: getattr(reader, name) for name in EventReader.__dataclass_fields__}
    inputs = {role: inputs_of(reader.scorers[0].model, role, given)}
    return read_simulated(_VariableReader(**shared, variables=variables), inputs, "", thrown)[role]


def gammas_of_source(
    gammas: Simulated, runs: Sequence[ObservedRun], source_deg: tuple[float, float]
) -> Sample:
    """The gammas at the source's offsets and zenith angles, with the Crab Nebula's spectrum.

    Only the ratios of their weights have a meaning.
    """
    events = gammas.events
    energy, offsets = events.true_energy_tev.to_numpy(float), events.true_offset_deg.to_numpy(float)
    exposures = _exposures(
        gammas, "simulated gammas", lambda rows, z: gammas.rates(energy[rows], CRAB, INDEX, z)
    )
    weights = np.zeros(len(events))
    for run in runs:
        is_near = np.abs(offsets - offset_deg(run, *source_deg)) <= LIKE_OFFSET_DEG
        # A ring far out holds more of the diffuse gammas, and its run must not count more for that.
        weights[is_near] += exposures(run)[is_near] / max(is_near.sum(), 1)
    return Sample(events, weights, events.group.to_numpy()).where(weights > 0)


def cosmic_rays_of(cosmic_rays: Simulated, runs: Sequence[ObservedRun]) -> Sample:
    """The cosmic rays, each weighted with how many like it the runs should have recorded."""
    events, per_sr = cosmic_rays.events, cosmic_rays.towards(1)
    exposures = _exposures(
        cosmic_rays, "simulated cosmic rays", lambda rows, z: per_sr.cosmic_rates(events[rows], z)
    )
    weights = np.zeros(len(events))
    for run in runs:
        weights += exposures(run)
    return Sample(events, weights, events.group.to_numpy()).where(weights > 0)


def _exposures(
    simulated: Simulated, what: str, rates_of: Callable[[Array, tuple[float, float]], Array]
) -> Callable[[ObservedRun], Array]:
    """A function that gives each event's rate times the live time that a run spent at its zenith."""
    nodes, ranges = simulated_nodes(simulated.runs, what)
    node = np.searchsorted([high for _, high in ranges], simulated.events.zenith_deg, "right")
    rates = np.zeros(len(node))
    for index, zenith_deg in enumerate(ranges):
        rates[node == index] = rates_of(node == index, zenith_deg)
    if not rates.any():
        raise InputError(f"the {what} give no rate")

    def of_run(run: ObservedRun) -> Array:
        track = track_deg(run)
        nodes.check(track, f"run {run.obs_id}")
        return rates * run.livetime_s * nodes.weights(track).mean(axis=0)[node]

    return of_run
