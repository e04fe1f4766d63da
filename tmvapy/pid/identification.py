"""What identification found, and how that compares with the labels. Its size is fixed."""

import numpy as np
import pandas as pd
from tabulate import tabulate

from tmvapy.core.arrays import Array
from tmvapy.pid.model_file import PidModel

_BINS = 15


class Identification:
    """The result of ``identify``. Printing it gives the counts, and with labels the confusion table."""

    def __init__(self, model: PidModel) -> None:
        #: The particle of each condition, by its name.
        self.species_of = {found.name: found.particle for found in model.conditions}
        self.events = self.unusable = self.fit_none = self.other_labels = 0
        size = len(model.conditions)
        self._blocks = model.blocks
        self._counts = np.zeros((size, size), int)
        self._deposits = np.zeros((size, len(model.blocks)))
        #: Per bin of the probability: the events, their summed probability, and the right ones.
        self._bins = np.zeros((3, _BINS))

    def add_labelled(
        self, true: Array, assigned: Array, profiles: Array, sureness: Array, is_right: Array
    ) -> None:
        """The first two are conditions, and the last two are of the most probable species."""
        size = len(self._counts)
        self._counts += np.bincount(assigned * size + true, minlength=size**2).reshape(size, size)
        self._deposits += np.transpose([np.bincount(true, block, size) for block in profiles])
        bins = np.minimum(sureness * _BINS, _BINS - 1).astype(int)
        self._bins += [np.bincount(bins, weights, _BINS) for weights in (None, sureness, is_right)]

    @property
    def labelled(self) -> int:
        return int(self._counts.sum())

    @property
    def confusion(self) -> pd.DataFrame:
        """The confusion table. Its rows are the assigned condition, and its columns the true one."""
        return pd.DataFrame(self._counts, list(self.species_of), list(self.species_of))

    @property
    def profiles(self) -> pd.DataFrame:
        means = self._deposits / np.maximum(self._counts.sum(axis=0), 1)[:, None]
        return pd.DataFrame(means, list(self.species_of), self._blocks)[self._counts.any(axis=0)]

    @property
    def reliability(self) -> pd.DataFrame:
        events, probability, right = self._bins[:, self._bins[0] > 0]
        return pd.DataFrame(
            {"events": events, "probability": probability / events, "right": right / events}
        )

    @property
    def species_right(self) -> float:
        """The share of the events whose most probable condition has the true particle."""
        species = np.array(list(self.species_of.values()))
        return float(self._counts[species[:, None] == species].sum() / self.labelled)

    @property
    def condition_right(self) -> float:
        return float(np.trace(self._counts) / self.labelled)

    @property
    def calibration_error(self) -> float:
        """The mean distance between the probability of the likeliest species and its share of hits."""
        return float(abs(self._bins[1] - self._bins[2]).sum() / self.labelled)

    def _counts_line(self) -> str:
        others = {"lack a deposit": self.unusable, "fit no condition": self.fit_none}
        others["have a label that was not learnt"] = self.other_labels
        return "; ".join(
            [f"{self.events:,} profiles", *(f"{n:,} {why}" for why, n in others.items() if n)]
        )

    def _scores_line(self) -> str:
        return (
            f"species right: {self.species_right:.1%}, "
            f"condition right: {self.condition_right:.1%}, "
            f"expected calibration error: {self.calibration_error:.2%}"
        )

    def __repr__(self) -> str:
        if not self.labelled:
            return self._counts_line()
        table = tabulate(self.confusion, ["assigned \\ true", *self.species_of])
        return f"{table}\n\n{self._scores_line()}\n{self._counts_line()}"

    def _repr_html_(self) -> str:
        if not self.labelled:
            return f"<p>{self._counts_line()}</p>"
        table = self.confusion.rename_axis(index="assigned", columns="true").to_html()
        return f"{table}<p>{self._scores_line()}<br>{self._counts_line()}</p>"
