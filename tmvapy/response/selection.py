"""Which events count: the same for an event list and for its response."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.files import PathLike
from tmvapy.core.statistics.binned import energy_edges
from tmvapy.core.statistics.scores import ONE_SIGMA
from tmvapy.io.images.reading import AS_STORED, ImageReading
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.models import open_model
from tmvapy.mva.analysis.cuts import EventCuts
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer
from tmvapy.performance.unseen import EventReader
from tmvapy.response.simulated import stereo_scorer

#: The limits of a cut on theta that follows the gammas.
_THETA_DEG = (0.02, 0.5)
#: A bin with fewer gammas takes its cut on theta from its neighbours.
_MIN_GAMMAS = 20
#: Five Off regions fit on the source's circle in the camera if theta is under half of its radius.
#: A source nearer to the centre than the second value is not observed with Off regions.
_THETA_PER_OFFSET, _MIN_WOBBLE_DEG = 0.49, 0.3


def passes_cuts(events: pd.DataFrame) -> Array:
    """Which observed or simulated events have a direction and an energy, and pass the model's cut."""
    is_reconstructed = np.isfinite(events[["x_deg", "y_deg", "energy_tev"]]).all(axis=1)
    return (
        is_reconstructed & (events.energy_tev > 0) & (events.get("Is_Gamma", 1) == 1)
    ).to_numpy()


@dataclass(frozen=True, kw_only=True)
class EventChoice:
    """How events are read, reconstructed and cut."""

    model: PathLike | None
    cut: str | float = DEFAULT_CUT
    stereo: PathLike | None = None
    reading: ImageReading = AS_STORED
    macro: PathLike | None = None
    any_layout: bool = False

    def cut_of(self, model: StoredModel) -> str | float | None:
        """The cut to score with. A chain without a classifier has none."""
        if model.task != "classification" and self.cut == DEFAULT_CUT and model.makes_events:
            return None
        return self.cut

    def event_cuts(self, model: StoredModel) -> EventCuts:
        """The size, multiplicity and θ² that the cut asks for besides the score."""
        cut = self.cut_of(model)
        return EventCuts() if cut is None else model.event_cuts(cut)

    def reader(self, jobs: int, opened: StoredModel | None = None) -> EventReader:
        """A reader whose first scorer is the model's, if there is one. It may be ``opened`` already."""
        scorers = []
        if self.model is not None:
            model = opened or open_model(self.model, self.macro)
            options = ScoringOptions(cut=self.cut_of(model), any_layout=self.any_layout)
            scorers.append(open_scorer(model, options))
        if self.stereo is not None:
            stereo = open_model(self.stereo, self.macro)
            scorers.append(stereo_scorer(stereo, self.any_layout, scorers))
        macro = UserMacro(self.macro) if self.macro else None
        return EventReader(scorers, jobs, macro, self.any_layout, self.reading)


@dataclass(frozen=True)
class OnRegion:
    #: Of reconstructed energy.
    edges_tev: Array
    #: The radius in each bin.
    theta_deg: Array

    def bins(self, events: pd.DataFrame) -> Array:
        return np.searchsorted(self.edges_tev, events.energy_tev, "right") - 1

    def holds(self, gammas: pd.DataFrame) -> Array:
        # The zeros are the cuts of events below and above all bins.
        return gammas.theta_deg.to_numpy() <= np.append(self.theta_deg, [0, 0])[self.bins(gammas)]


def theta_limits_deg(offset_deg: float) -> tuple[float, float]:
    """The least and the largest radius that is chosen for a source at this offset."""
    least, most = _THETA_DEG
    if offset_deg >= _MIN_WOBBLE_DEG:
        most = min(most, _THETA_PER_OFFSET * offset_deg)
    return least, most


def on_region(gammas: pd.DataFrame, fixed_deg: float | None, offset_deg: float) -> OnRegion:
    """The region of a source at ``offset_deg``. Unless fixed, it holds 68% of these gammas."""
    edges = energy_edges(gammas.energy_tev.to_numpy())
    if fixed_deg is not None:
        return OnRegion(edges, np.full(len(edges) - 1, fixed_deg))
    groups = gammas.theta_deg.groupby(np.searchsorted(edges, gammas.energy_tev, "right") - 1)
    cuts = groups.quantile(ONE_SIGMA)[groups.size() >= _MIN_GAMMAS]
    if cuts.empty:
        cuts = pd.Series([gammas.theta_deg.quantile(ONE_SIGMA)])
    least, most = theta_limits_deg(offset_deg)
    return OnRegion(edges, np.interp(np.arange(len(edges) - 1), cuts.index, cuts).clip(least, most))
