"""Simulated gammas and protons, weighted to the rates of a point source and of cosmic rays."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, ModelError, warn
from tmvapy.core.files import PathLike
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.application.scorer import Scorer, ScoringOptions, open_scorer
from tmvapy.mva.kinds.recognition import open_model
from tmvapy.mva.training.preparing import common_setups
from tmvapy.performance.response.thrown import (
    ONE_OFFSET_DEG,
    Run,
    cone_sr,
    filled_offsets,
    runs_of,
    wrong_particle,
)
from tmvapy.performance.unseen import Scored, score_unseen
from tmvapy.showers.frames import direction

#: dN/dE at 1 TeV, per TeV, m² and s, as pyirf has them: HEGRA's Crab, and protons per steradian.
CRAB, PROTONS, INDEX = 2.83e-7, 9.8e-2, -2.62
ANY_ZENITH = (-np.inf, np.inf)
#: Pointings no further apart than this count as one.
ZENITH_PLAY_DEG = 1
#: As sim_telarray numbers each class's particle, and CORSIKA a proton.
_PARTICLES = {"signal": (0,), "background": (101, 14)}
#: Where the particle is not known. Eventdisplay never tells it, so there a swap goes unseen.
_UNKNOWN_PARTICLES = (-1, -99)
#: A cone has a hole if at least so many events should lie nearer to its centre than any does.
_MISSED_EVENTS = 20
_CORE = ("true_core_x_m", "true_core_y_m", "true_alt_deg", "true_az_deg")
_MSCW_CORE = ("MCxcore", "MCycore", "MCze", "MCaz")
_COLUMNS = {"Dir_Xoff": "Xoff", "Dir_Yoff": "Yoff", "Dir_Erec": "energy_tev"} | {
    name: name for name in ("MCxoff", "MCyoff", "MCe0", "zenith_deg")
}
_OPTIONAL = {"run": "runNumber", "particle": "true_particle", "primary": "MCprimary"} | {
    name: name for name in _CORE + _MSCW_CORE
}


@dataclass(frozen=True)
class Simulated:
    """The events of one class that count for a point source, and what was thrown for them."""

    #: With true_tev, energy_tev, theta_deg, offset_deg, true_offset_deg, true_impact_m, zenith_deg,
    #: and the classifier's columns.
    events: pd.DataFrame
    #: Each as if it had thrown only towards the source, or into one steradian.
    runs: list[Run]

    def runs_within(self, zenith_deg: tuple[float, float]) -> list[Run]:
        return [run for run in self.runs if run.share_within(zenith_deg)]

    def thrown_per_m2(self, edges_tev: Array, zenith_deg: tuple[float, float]) -> Array:
        return np.sum(
            [r.share_within(zenith_deg) * np.diff(r.below(edges_tev)) for r in self.runs], axis=0
        )

    def rates(
        self, true_tev: Array, norm: float, index: float, zenith_deg: tuple[float, float]
    ) -> Array:
        """Per event and second, while pointing within ``zenith_deg``. 0 if nothing was thrown there."""
        density = np.sum(
            [r.share_within(zenith_deg) * r.density(true_tev) for r in self.runs], axis=0
        )
        return norm * true_tev**index / np.where(density > 0, density, np.inf)


@dataclass(frozen=True)
class Field:
    signal: Simulated
    background: Simulated
    #: The ring around the camera's centre that the background was taken from.
    ring_deg: tuple[float, float]
    #: The source's distance from the camera's centre.
    offset_deg: float

    def background_share(self, theta_deg: Array | float) -> Array:
        """The source region's solid angle over the ring's."""
        return cone_sr(theta_deg) / np.ptp(cone_sr(np.array(self.ring_deg)))


def stereo_scorers(
    stereo: PathLike | None, macro: PathLike | None, any_layout: bool
) -> list[Scorer]:
    scorers = (
        []
        if stereo is None
        else [open_scorer(open_model(stereo, macro), ScoringOptions(any_layout=any_layout))]
    )
    if scorers and scorers[0].model.task != "stereo":
        raise ModelError(
            f"{stereo}: gives no direction and energy. Train one with the preset stereo."
        )
    return scorers


def read_field(
    scorers: Sequence[Scorer],
    inputs: dict[Role, Any],
    selection: str,
    offset_deg: float,
    ring_deg: float,
    thrown: PathLike | None,
    macro: UserMacro | None,
    jobs: int,
    any_layout: bool,
) -> Field:
    """``offset_deg`` places the source, unless the gammas come from one already."""
    formulas = _COLUMNS | {"selected": selection or "1"}
    events, runs, sources = {}, {}, {}
    for role, given in inputs.items():
        parts = score_unseen(scorers, given, formulas, macro, jobs, _OPTIONAL)
        sources[role] = [part.source for part in parts]
        common_setups(sources, any_layout)
        events[role] = pd.concat([_events(part, role) for part in parts], ignore_index=True)
        if events[role].empty:
            raise InputError(f"no {role} event is reconstructed, selected and not learnt from")
        runs[role] = [run for part in parts for run in _runs(part, role, thrown)]
        if events[role].true_impact_m.isna().any():
            warn(
                f"the {role} has no true cores, so nothing tells whether its radius is large enough"
            )

    gammas, is_point = events["signal"], [run.has_one_offset for run in runs["signal"]]
    if any(is_point):
        offset_deg = float(gammas.true_offset_deg.median())
        if not all(is_point) or np.ptp(gammas.true_offset_deg) > ONE_OFFSET_DEG:
            raise InputError(
                "the gammas come from several offsets. Give those of one, or only diffuse ones."
            )
    ring = max(offset_deg - ring_deg, 0), offset_deg + ring_deg
    if not any(is_point):
        gammas = gammas[gammas.true_offset_deg.between(*ring)]
        runs["signal"] = _into(runs["signal"], ring, np.ptp(cone_sr(np.array(ring))), "gammas")
    protons = events["background"]
    background = Simulated(
        protons[protons.offset_deg.between(*ring)], _into(runs["background"], ring, 1, "protons")
    )
    return Field(Simulated(gammas, runs["signal"]), background, ring, offset_deg)


def _into(
    runs: list[Run], ring_deg: tuple[float, float], solid_angle_sr: float, what: str
) -> list[Run]:
    hole, reach = filled_offsets(runs)
    if reach < ring_deg[1]:
        raise InputError(
            f"the {what} fill the camera only to {max(reach, 0):g}° from its centre, and the ring around "
            f"the source's offset reaches {ring_deg[1]:.2g}°. Lower --ring, or throw them wider."
        )
    if hole > ring_deg[0]:
        raise InputError(
            f"the {what} fill the camera only from {hole:.3g}° to {reach:.3g}°, and the ring around the "
            f"source's offset begins at {ring_deg[0]:.2g}°. Change --offset, or lower --ring."
        )
    shares = (solid_angle_sr / run.solid_angle_sr for run in runs)
    return [
        r.model_copy(update={"thrown": r.thrown * s}) for r, s in zip(runs, shares, strict=True)
    ]


def _runs(part: Scored, role: Role, thrown: PathLike | None) -> list[Run]:
    """Scaled to the share of the events that is used, and each with its zenith angle."""
    runs, values = [], part.values
    if values.empty and part.share == 0:  # all its events were learnt from
        return []
    rows = round(len(values) / part.share)
    recorded = runs_of(part.source, role, Path(thrown) if thrown else None, rows)
    uses = Counter(run.run for run in recorded)
    if "run" in values and None not in uses and (unknown := set(values.run) - set(uses)):
        raise InputError(
            f"{part.source.name}: has events of run {min(unknown):.0f}, and does not say what that "
            "run threw. Convert its images again."
        )
    for run in recorded:
        pointings = values.zenith_deg
        if not run.zenith_deg and "run" in values and uses[run.run] == 1:
            own = pointings[values.run == run.run]
            pointings = pointings if own.empty else own
        if not run.zenith_deg and pointings.max() - pointings.min() > ZENITH_PLAY_DEG:
            raise InputError(
                f"{part.source.name}: points at {pointings.min():.0f}° to {pointings.max():.0f}°. If it "
                "was thrown evenly over a range, give that as zenith_deg = [LOW, HIGH] with --thrown."
            )
        update = {
            "thrown": run.thrown * part.share,
            "zenith_deg": run.zenith_deg or (float(pointings.median()),) * 2,
        }
        runs.append(run.model_copy(update=update))
    if len(values) > sum(run.thrown for run in runs):
        raise InputError(f"{part.source.name}: has more events than showers were thrown")
    limits = [limit for run in runs for limit in run.zenith_deg or ()]
    if not values.zenith_deg.between(
        min(limits) - ZENITH_PLAY_DEG, max(limits) + ZENITH_PLAY_DEG
    ).all():
        raise InputError(f"{part.source.name}: has zenith angles outside the range that was thrown")
    energy = values.MCe0.to_numpy()
    if (np.sum([run.density(energy) for run in runs], axis=0) == 0).any() or np.isnan(energy).any():
        raise InputError(f"{part.source.name}: has true energies outside the range that was thrown")
    _check_directions(part, runs)
    return runs


def _check_directions(part: Scored, runs: list[Run]) -> None:
    """Refuses true directions that do not fill the cone which is said to have been thrown."""
    offsets = np.hypot(part.values.MCxoff, part.values.MCyoff)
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
    """The distance of each shower's axis from the array's centre. NaN where it is not known."""
    if all(name in events for name in _CORE):
        north, west, alt, az = (events[name].to_numpy(float) for name in _CORE)
    elif all(name in events for name in _MSCW_CORE):
        east, north, zenith, az = (events[name].to_numpy(float) for name in _MSCW_CORE)
        west, alt = -east, 90 - zenith
    else:
        return np.full(len(events), np.nan)
    core = np.stack([north, west, np.zeros_like(north)], axis=-1)
    return np.linalg.norm(np.cross(core, direction(alt, az)), axis=-1)


def _events(part: Scored, role: Role) -> pd.DataFrame:
    found = part.values
    particle = found.get("particle", found.get("primary", pd.Series(dtype=float)))
    if others := set(particle.dropna()) - {*_PARTICLES[role], *_UNKNOWN_PARTICLES}:
        number = min(others)
        names = {0: "gamma", 101: "proton", 14: "proton"}
        raise wrong_particle(part.source.name, role, names.get(number, f"particle {number:.0f}"))
    for response in part.responses:
        found = found.assign(**response.drop(columns="cell" if "Dir_Erec" in response else []))
    found = found.assign(
        true_tev=found.MCe0,
        energy_tev=found.Dir_Erec,
        theta_deg=np.hypot(found.Dir_Xoff - found.MCxoff, found.Dir_Yoff - found.MCyoff),
        offset_deg=np.hypot(found.Dir_Xoff, found.Dir_Yoff),
        true_offset_deg=np.hypot(found.MCxoff, found.MCyoff),
        true_impact_m=_true_impact_m(found),
    )
    return found[(found.selected.abs() > 0) & (found.energy_tev > 0) & found.theta_deg.notna()]
