"""Simulated events of a class with their truth, their scores and the showers that were thrown."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, ModelError, warn
from tmvapy.core.files import PathLike
from tmvapy.core.lineage import Origin
from tmvapy.io.events import open_events
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.scoring.scorer import Scorer, ScoringOptions, open_scorer
from tmvapy.mva.training.preparing import common_setups
from tmvapy.performance.eventdisplay_names import MSCW_TRUTH, RUN, STEREO_OUTPUTS, with_mscw_truth
from tmvapy.performance.unseen import EventReader, ScoredSample
from tmvapy.performance.unseen_filter import inputs_of
from tmvapy.response.thrown import (
    ONE_OFFSET_DEG,
    Particle,
    Run,
    cosmic_flux,
    filled_offsets,
    particle_of,
    runs_of,
)
from tmvapy.showers.frames import direction

#: Pointings no further apart than this count as one.
ZENITH_PLAY_DEG = 1
#: The events' column of the pointing's azimuth, which some inputs lack.
AZIMUTH = "pointing_az_deg"
#: The numbers that files hold where the particle is not known. There a swap goes unseen.
_UNKNOWN_PARTICLES = (-1, -99)
#: A cone has a hole if at least so many events should lie nearer to its centre than any does.
_MISSED_EVENTS = 20
#: What every simulated event must tell.
QUANTITIES = (
    "true_energy_tev",
    "true_x_deg",
    "true_y_deg",
    "x_deg",
    "y_deg",
    "energy_tev",
    "zenith_deg",
)
_OPTIONAL = ("true_particle", "true_core_x_m", "true_core_y_m")
_TRUE_DIRECTION = {name: name for name in ("true_alt_deg", "true_az_deg")}


@dataclass(frozen=True)
class Simulated:
    """The simulated events of one class, with their truth and scores, and what was thrown."""

    #: With true_energy_tev, energy_tev, theta_deg, offset_deg, true_offset_deg, true_impact_m,
    #: zenith_deg, particle, and the classifier's columns.
    events: pd.DataFrame
    #: Each is scaled to the share of its events that is used.
    runs: list[Run]
    #: If the events are a chain's held-out gammas: all gammas of its training, with true_energy_tev,
    #: true_offset_deg, zenith_deg, held_out and mostly pointing_az_deg.
    triggered: pd.DataFrame | None = None
    #: The lineage of the inputs.
    origins: Sequence[Origin] = ()

    def runs_within(self, zenith_deg: tuple[float, float]) -> list[Run]:
        return [run for run in self.runs if run.share_within(zenith_deg)]

    def rates(
        self, true_energy_tev: Array, norm: float, index: float, zenith_deg: tuple[float, float]
    ) -> Array:
        """The rate in 1/s that each event stands for, if dN/dE = norm * E^index.

        It is that while pointing within ``zenith_deg``, and 0 if nothing was thrown there.
        """
        return norm * true_energy_tev**index / _density(self.runs, true_energy_tev, zenith_deg)

    def cosmic_rates(self, events: pd.DataFrame, zenith_deg: tuple[float, float]) -> Array:
        """The ``rates`` of some of its ``events``, each with the spectrum of its kind of cosmic ray."""
        rates = np.zeros(len(events))
        for particle in {run.particle or "proton" for run in self.runs}:
            is_particle = (events.particle == particle).to_numpy()
            energy = events.true_energy_tev.to_numpy(float)[is_particle]
            runs = [run for run in self.runs if run.particle == particle]
            rates[is_particle] = cosmic_flux(particle, energy) / _density(runs, energy, zenith_deg)
        return rates

    def towards(self, solid_angle_sr: float) -> "Simulated":
        """The same events, with runs that count only what they threw into such a solid angle."""
        runs = [
            run.model_copy(update={"thrown": run.thrown * solid_angle_sr / run.solid_angle_sr})
            for run in self.runs
        ]
        return Simulated(self.events, runs)


def _density(runs: Sequence[Run], energy_tev: Array, zenith_deg: tuple[float, float]) -> Array:
    """The showers per m² and TeV. It is infinite where there are none, to divide by."""
    density = np.sum(
        [run.share_within(zenith_deg) * run.density(energy_tev) for run in runs], axis=0
    )
    return np.where(density > 0, density, np.inf)


def one_offset_deg(gammas: Simulated) -> float | None:
    """The offset that all gammas come from, or None if they are diffuse."""
    is_point = [run.has_one_offset for run in gammas.runs]
    if not any(is_point):
        return None
    if not all(is_point) or np.ptp(gammas.events.true_offset_deg) > ONE_OFFSET_DEG:
        raise InputError(
            "the gammas come from several offsets. Give those of one, or only diffuse ones."
        )
    return float(gammas.events.true_offset_deg.median())


@dataclass(frozen=True)
class Simulations:
    """The user's simulated events. Where none are given, a model's held-out ones serve."""

    signal: Any = None
    background: Any = None
    #: A TOML file that says what was thrown, for inputs that do not.
    thrown: PathLike | None = None

    def inputs(self, reader: EventReader, *roles: Role) -> dict[Role, Any]:
        """Those of each of these classes, or of both."""
        given = {role: getattr(self, role) for role in roles or ("signal", "background")}
        if not reader.scorers:
            return given
        return {role: inputs_of(reader.scorers[0].model, role, given[role]) for role in given}

    def read(self, reader: EventReader, *roles: Role, selection: str = "") -> list[Simulated]:
        inputs = self.inputs(reader, *roles)
        return list(read_simulated(reader, inputs, selection, self.thrown).values())


def stereo_scorer(model: StoredModel, any_layout: bool, beside: Sequence[Scorer]) -> Scorer:
    """The scorer of a model that gives the direction and energy of the events of ``beside``."""
    for other in (model, *(scorer.model for scorer in beside)):
        if other.makes_events:
            raise ConfigError(
                f"{other.path}: is a chain, which has its own direction and energy. Give it as "
                "the model, and leave out --stereo."
            )
    if model.task != "stereo":
        raise ModelError(
            f"{model.path}: gives no direction and energy. Train one with the preset stereo."
        )
    return open_scorer(model, ScoringOptions(any_layout=any_layout))


def read_simulated(
    reader: EventReader, inputs: dict[Role, Any], selection: str, thrown: PathLike | None
) -> dict[Role, Simulated]:
    """Reads each class's events that are reconstructed, pass ``selection`` and were not learnt from.

    ``thrown`` is a TOML file that says what was thrown, for inputs that do not.
    """
    declared, optional = reader.split_declared(_OPTIONAL)
    optional |= {"run": RUN, AZIMUTH: AZIMUTH} | _TRUE_DIRECTION | MSCW_TRUTH
    formulas = {"selected": selection or "1"}
    classes, sources = {}, {}
    for role, given in inputs.items():
        parts = reader.read(given, formulas, quantities=[*QUANTITIES, *declared], optional=optional)
        sources[role] = [part.source for part in parts]
        common_setups(sources, reader.any_layout)
        for part in parts:
            if len(part.values) and part.values.true_energy_tev.isna().all():
                advice = " In dl3, give Off runs with --off." if role == "background" else ""
                raise InputError(
                    f"{part.source.name}: has no true energies, and the {role} must be simulated.{advice}"
                )
        frames = [_events(part, role) for part in parts]
        if all(frame.empty for frame in frames):
            raise InputError(f"no {role} event is reconstructed, selected and not learnt from")
        runs: list[Run] = []
        for index, part in enumerate(parts):
            frames[index], part_runs = _with_particles(
                part.source.name, role, frames[index], _runs(part, role, thrown)
            )
            runs += part_runs
        reader.note_class(role, parts)
        events = pd.concat(frames, ignore_index=True)
        if role == "background" and all(run.particle != "proton" for run in runs):
            raise InputError(
                "the background holds no protons. Give electrons and helium with them."
            )
        if events.true_impact_m.isna().any():
            warn(
                f"the {role} has no true cores, so nothing tells whether its radius is large enough"
            )
        origins = [origin for part in parts for origin in part.source.lineage()]
        classes[role] = Simulated(events, runs, _triggered(parts), origins)
    return classes


def _triggered(parts: list[ScoredSample]) -> pd.DataFrame | None:
    """All gammas of a training, if ``parts`` are just the held-out ones among them."""
    path = parts[0].source.all_triggered
    if path is None or len(parts) > 1 or parts[0].share < 1:
        return None
    columns = ["true_energy_tev", "true_x_deg", "true_y_deg", "zenith_deg", "held_out"]
    (source,) = open_events(path, columns)
    columns += filter(source.has, [AZIMUTH])
    events = pd.concat(pd.DataFrame(chunk.columns) for chunk in source.chunks(columns))
    return events.assign(true_offset_deg=np.hypot(events.true_x_deg, events.true_y_deg))


def _with_particles(
    name: str, role: Role, events: pd.DataFrame, runs: list[Run]
) -> tuple[pd.DataFrame, list[Run]]:
    """The events and runs of one input, where each takes its particle from the other if it has none."""
    of_events = set(events.particle.dropna())
    of_runs = {run.particle for run in runs if run.particle}
    usual: Particle = "gamma" if role == "signal" else "proton"
    particle, *others = sorted(of_events | of_runs) or [usual]
    if not others:
        update = {"particle": particle_of(name, role, particle)}
        return events.assign(**update), [run.model_copy(update=update) for run in runs]
    if events.particle.isna().any() or of_events - of_runs or not all(r.particle for r in runs):
        raise InputError(
            f"{name}: holds {particle} and {others[0]} showers, and does not say what was thrown "
            "of each. Give each particle in files of its own."
        )
    return events, runs


def _runs(part: ScoredSample, role: Role, thrown: PathLike | None) -> list[Run]:
    """The runs of one input, scaled to the share of its events that is used, with their zenith."""
    runs, values = [], part.values
    if values.empty and part.share == 0:  # all its events were learnt from
        return []
    rows = round(len(values) / part.share)
    recorded = runs_of(
        part.source, role, Path(thrown) if thrown else None, rows, part.source.simulated_files
    )
    uses = Counter(run.run for run in recorded)
    if "run" in values and None not in uses and (unknown := set(values.run) - set(uses)):
        raise InputError(
            f"{part.source.name}: has events of run {min(unknown):.0f}, and does not say what that "
            "run threw. Convert its images again."
        )
    for run in recorded:
        own = values.filter(["zenith_deg", AZIMUTH])
        is_pointed = run.zenith_deg and run.azimuth_deg is not None
        if not is_pointed and "run" in values and uses[run.run] == 1:
            of_run = own[values.run == run.run]
            own = own if of_run.empty else of_run
        pointings = own.zenith_deg
        if not run.zenith_deg and pointings.max() - pointings.min() > ZENITH_PLAY_DEG:
            raise InputError(
                f"{part.source.name}: points at {pointings.min():.0f}° to {pointings.max():.0f}°. If it "
                "was thrown evenly over a range, give that as zenith_deg = [LOW, HIGH] with --thrown."
            )
        update = {
            "thrown": run.thrown * part.share,
            "zenith_deg": run.zenith_deg or (float(pointings.median()),) * 2,
            "azimuth_deg": _one_azimuth(own) if run.azimuth_deg is None else run.azimuth_deg,
        }
        runs.append(run.model_copy(update=update))
    if len(values) > sum(run.thrown for run in runs):
        raise InputError(f"{part.source.name}: has more events than showers were thrown")
    limits = [limit for run in runs for limit in run.zenith_deg or ()]
    if not values.zenith_deg.between(
        min(limits) - ZENITH_PLAY_DEG, max(limits) + ZENITH_PLAY_DEG
    ).all():
        raise InputError(f"{part.source.name}: has zenith angles outside the range that was thrown")
    energy = values.true_energy_tev.to_numpy()
    if (np.sum([run.density(energy) for run in runs], axis=0) == 0).any() or np.isnan(energy).any():
        raise InputError(f"{part.source.name}: has true energies outside the range that was thrown")
    _check_azimuths(part, runs)
    _check_directions(part, runs)
    return runs


def _turn_deg(from_deg: Array | float, to_deg: Array | float) -> Array:
    """The angle between azimuths, the shorter way round."""
    return np.abs((np.subtract(to_deg, from_deg) + 180) % 360 - 180)


def _one_azimuth(events: pd.DataFrame) -> float | None:
    """The azimuth that all events were pointed at, if there is one."""
    if AZIMUTH not in events or events.empty:
        return None
    azimuths = events[AZIMUTH].to_numpy(float)
    is_one = (_turn_deg(azimuths[0], azimuths) <= ZENITH_PLAY_DEG).all()
    return float(azimuths[0]) if is_one else None


def _check_azimuths(part: ScoredSample, runs: list[Run]) -> None:
    thrown = {run.azimuth_deg for run in runs}
    if None in thrown or AZIMUTH not in part.values:
        return
    pointed = np.unique(part.values[AZIMUTH].to_numpy(float).round(1))
    turns = _turn_deg(pointed[:, None], np.array(list(thrown), float))
    if (turns.min(axis=1) > 2 * ZENITH_PLAY_DEG).any():
        raise InputError(f"{part.source.name}: has azimuths other than those that were thrown")


def _check_directions(part: ScoredSample, runs: list[Run]) -> None:
    """Refuses true directions that do not fill the cone which is said to have been thrown."""
    offsets = np.hypot(part.values.true_x_deg, part.values.true_y_deg)
    if offsets.empty or any(run.has_one_offset for run in runs):
        return
    widest = max(run.view_cone_deg + abs(run.offset_deg) for run in runs)
    # Offsets in the camera are tangents, and so a little larger than the angles.
    if offsets.max() > np.degrees(np.tan(np.radians(min(widest, 89)))) + ONE_OFFSET_DEG:
        raise InputError(f"{part.source.name}: has directions outside the cone that was thrown")
    hole, reach = filled_offsets(runs)
    if hole == 0 and reach > 0:
        expected = (offsets < reach).sum() * (offsets.min() / reach) ** 2
        if expected > _MISSED_EVENTS:
            raise InputError(
                f"{part.source.name}: has no direction within {offsets.min():.2g}° of the camera's "
                "centre. Convert it again, or give inner_cone_deg with --thrown."
            )


def _true_impact_m(events: pd.DataFrame) -> Array:
    """The distance of each shower's axis from the array's centre. NaN without a true core.

    Without the true direction it is the core's own distance, which is never smaller.
    """
    if "true_core_x_m" not in events or "true_core_y_m" not in events:
        return np.full(len(events), np.nan)
    north, west = events.true_core_x_m.to_numpy(float), events.true_core_y_m.to_numpy(float)
    if not all(name in events for name in _TRUE_DIRECTION):
        return np.hypot(north, west)
    axis = direction(events.true_alt_deg.to_numpy(float), events.true_az_deg.to_numpy(float))
    core = np.stack([north, west, np.zeros_like(north)], axis=-1)
    return np.linalg.norm(np.cross(core, axis), axis=-1)


def _events(part: ScoredSample, role: Role) -> pd.DataFrame:
    """The reconstructed and selected events of one input, with their scores and angles."""
    events = with_mscw_truth(part.values)
    numbers = events.get("true_particle", pd.Series(np.nan, events.index))
    known = sorted(set(numbers.dropna()) - set(_UNKNOWN_PARTICLES))
    names = {number: particle_of(part.source.name, role, number) for number in known}
    events = events.assign(particle=numbers.map(names).astype(object))
    for response in part.responses:
        if STEREO_OUTPUTS.keys() <= set(response):
            events = events.assign(**response.drop(columns="cell").rename(columns=STEREO_OUTPUTS))
        elif "zeta" in response:  # the estimates of a chain's regression are in its events
            events = events.assign(**response)
    events = reconstructed(events)
    return events.assign(true_impact_m=_true_impact_m(events))[events.selected.abs() > 0]


def reconstructed(events: pd.DataFrame) -> pd.DataFrame:
    """The simulated events that have an energy and a direction, with their angles in the camera."""
    events = events.assign(
        theta_deg=np.hypot(events.x_deg - events.true_x_deg, events.y_deg - events.true_y_deg),
        offset_deg=np.hypot(events.x_deg, events.y_deg),
        true_offset_deg=np.hypot(events.true_x_deg, events.true_y_deg),
    )
    return events[(events.energy_tev > 0) & events.theta_deg.notna()]
