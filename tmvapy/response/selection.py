"""Which events count: the same for an event list and for its response."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.files import PathLike
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.models import open_model
from tmvapy.mva.analysis.cuts import EventCuts
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer
from tmvapy.performance.unseen import EventReader
from tmvapy.response.simulated import stereo_scorer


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
    mapping: PathLike | None = None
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

    def reader(self, jobs: int) -> EventReader:
        """A reader whose first scorer is the model's, if there is a model."""
        scorers = []
        if self.model is not None:
            model = open_model(self.model, self.macro)
            options = ScoringOptions(cut=self.cut_of(model), any_layout=self.any_layout)
            scorers.append(open_scorer(model, options))
        if self.stereo is not None:
            stereo = open_model(self.stereo, self.macro)
            scorers.append(stereo_scorer(stereo, self.any_layout, scorers))
        macro = UserMacro(self.macro) if self.macro else None
        return EventReader(scorers, jobs, macro, self.any_layout, self.mapping)
