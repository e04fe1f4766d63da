"""A classifier of ours that Eventdisplay could run. It scores events as its export would."""

from pathlib import Path

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.mva.analysis.eventdisplay_rules import STAND_INS, NearestBin, fed_formula, trained_bins
from tmvapy.mva.kinds.trained import Classifier
from tmvapy.mva.storage.manifest import Manifest


class EventdisplayClassifier(Classifier):
    scores_far_events = True

    def __init__(self, path: Path, macro: UserMacro | None, manifest: Manifest) -> None:
        super().__init__(path, macro, manifest)
        candidates = trained_bins(self.grid, self.weights)
        self.grid = NearestBin(self.grid.axes, candidates)
        if self.cut_grid:
            self.cut_grid = NearestBin(self.cut_grid.axes, candidates)

    def input_formulas(self) -> list[Formula]:
        return [self.formula(fed_formula(variable)) for variable in self.variables]

    def measured(self, inputs: Array) -> Array:
        return np.where(np.isin(inputs, STAND_INS), np.nan, inputs)
