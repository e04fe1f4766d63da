"""The sensitivity of any analysis on geant4-array's test packs, with cross-validated cuts."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd
from astropy import units as u
from harness import sized

from tmvapy.core.statistics.significance import LEAST_GAMMAS, best_cut, least_excess
from tmvapy.response.best_cuts import SourceSample, best_radius, trial_radii
from tmvapy.response.selection import theta_limits_deg
from tmvapy.response.thrown import CRAB, INDEX, PROTONS, Run, cone_sr
from tmvapy.showers.frames import direction, separation_deg

EDGES_TEV = 0.15 * 2.0 ** np.arange(7)
SECONDS, ALPHA = 50 * 3600, 0.2
POINTING, SOURCE, OFFSET_DEG = direction(70, 0), direction(70.5, 0), 0.5
#: The background is taken from within this of the pointing.
FIELD_DEG = 2.0
#: What the test packs threw. Each shower was used several times, and is ``event_id // 100``.
GAMMA_SHOWERS, PROTON_SHOWERS = 6000, 12_000
GAMMA_RUN = Run(
    thrown=12 * GAMMA_SHOWERS,
    energy_tev=(0.08, 30),
    spectral_index=-2,
    radius_m=550,
    view_cone_deg=0,
)
PROTON_RUN = Run(
    thrown=40 * PROTON_SHOWERS,
    energy_tev=(0.15, 60),
    spectral_index=-2,
    radius_m=600,
    view_cone_deg=4,
)
FOLDS, PARTITIONS, RESAMPLINGS = 5, sized(6, 1), sized(500, 5)
#: The protons that a cut must leave where it is chosen, and where it is counted.
MIN_TO_CHOOSE, MIN_TO_COUNT = 10, 5

#: Its gammas and protons, once for each direction that it offers.
type Analysis = list[tuple[pd.DataFrame, pd.DataFrame]]


@dataclass(frozen=True)
class Sensitivity:
    """The last index is the bin of energy."""

    #: Expected counts in the On region. Row 0 is the sample itself, and the others resample it.
    gammas: np.ndarray
    background: np.ndarray
    #: The independent simulated showers that the background is worth, as (Σw)² / Σw².
    protons: np.ndarray
    #: The mean of those that were chosen. NaN if some fold had too few protons to choose a cut on.
    theta_deg: np.ndarray

    @property
    def flux(self) -> np.ndarray:
        """The least E² dN/dE at the centre of each bin, in erg / (cm² s)."""
        crab = CRAB * np.sqrt(EDGES_TEV[:-1] * EDGES_TEV[1:]) ** (INDEX + 2) * u.TeV / u.m**2
        return least_excess(self.background, ALPHA) / self.gammas * crab.to_value("erg / cm2")

    @property
    def is_measured(self) -> np.ndarray:
        return np.isfinite(self.theta_deg) & (self.protons >= MIN_TO_COUNT)

    @property
    def is_limited_by_background(self) -> np.ndarray:
        return self.is_measured & (least_excess(self.background[0], ALPHA) > LEAST_GAMMAS)


def with_angles(
    gammas: pd.DataFrame, protons: pd.DataFrame, prefix: str = ""
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The scored events with their ``shower``, ``angle_deg`` and expected ``count``.

    The angle is from the source for gammas, and from the pointing for protons.
    """

    def table(events: pd.DataFrame, centre: np.ndarray, run: Run, norm: float) -> pd.DataFrame:
        found = direction(
            events[f"{prefix}alt_deg"].to_numpy(), events[f"{prefix}az_deg"].to_numpy()
        )
        energy = events.true_energy_tev.to_numpy(float)
        columns = {
            "shower": events.event_id // 100,
            "angle_deg": separation_deg(found, centre),
            "count": SECONDS * norm * energy**INDEX / run.density(energy),
        }
        known = events[["score", "energy_tev"]].assign(**columns).dropna()
        return known[(known.angle_deg < FIELD_DEG) & np.isfinite(known["count"])]

    per_cone = PROTONS * PROTON_RUN.solid_angle_sr
    return table(gammas, SOURCE, GAMMA_RUN, CRAB), table(protons, POINTING, PROTON_RUN, per_cone)


def _share_of_field(theta_deg: float) -> float:
    return float(cone_sr(theta_deg) / cone_sr(FIELD_DEG))


def _choose(analysis: Analysis) -> tuple[int, float, float] | None:
    """The direction, the radius and the threshold that give these events the least flux."""
    choices, radii = {}, trial_radii(*theta_limits_deg(OFFSET_DEG))
    for index, (gammas, protons) in enumerate(analysis):
        signal, background = (
            (t.score.to_numpy(), t["count"].to_numpy()) for t in (gammas, protons)
        )
        sample = SourceSample(signal, gammas.angle_deg.to_numpy(), background, _share_of_field)
        inside = sample.within(best_radius("flux", [sample], radii, ALPHA, MIN_TO_CHOOSE))
        if cut := best_cut("flux", inside.signal, inside.background, ALPHA, MIN_TO_CHOOSE):
            choices[index, inside.theta_deg, cut.threshold] = cut.merit
    return min(choices, key=choices.__getitem__, default=None)


def _counts_by_shower(analysis: Analysis, size: int) -> tuple[np.ndarray, np.ndarray, float]:
    """What each shower adds to the On region, with cuts that were chosen on other showers.

    Returns the counts of gammas and of protons, and the radius, as means over the partitions.
    """
    signal, background, radii = np.zeros(size), np.zeros(size), []
    for seed in range(PARTITIONS):
        fold_of = np.random.default_rng(seed).integers(FOLDS, size=size)
        for fold in range(FOLDS):
            is_other = fold_of != fold
            # The other folds stand for the whole observation.
            others = [
                tuple(
                    t[is_other[t.shower]].assign(count=lambda t: t["count"] * FOLDS / (FOLDS - 1))
                    for t in classes
                )
                for classes in analysis
            ]
            if not (choice := _choose(others)):
                return signal * np.nan, background * np.nan, np.nan
            index, theta, threshold = choice
            gammas, protons = (
                t[~is_other[t.shower] & (t.score >= threshold)] for t in analysis[index]
            )
            gammas = gammas[gammas.angle_deg <= theta]
            signal += np.bincount(gammas.shower, gammas["count"], size)
            background += np.bincount(protons.shower, protons["count"], size) * _share_of_field(
                theta
            )
            radii.append(theta)
    return signal / PARTITIONS, background / PARTITIONS, float(np.mean(radii))


def sensitivity(analysis: Analysis) -> Sensitivity:
    """Every analysis has the same folds and the same resamplings, so that ratios have errors too."""
    size = max(GAMMA_SHOWERS, PROTON_SHOWERS) + 1
    bins = [
        _counts_by_shower(
            [tuple(t[t.energy_tev.between(*edges, "left")] for t in pair) for pair in analysis],
            size,
        )
        for edges in pairwise(EDGES_TEV)
    ]
    signal, background, radii = map(np.array, zip(*bins, strict=True))
    copies = np.random.default_rng(1).poisson(1, (2, 1 + RESAMPLINGS, size))
    copies[:, 0] = 1
    protons = np.square(background.sum(axis=1)) / np.square(background).sum(axis=1)
    return Sensitivity(copies[0] @ signal.T, copies[1] @ background.T, protons, radii)
