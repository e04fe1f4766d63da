"""Notes what the bands learn from, while they are planned."""

from collections.abc import Iterable

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.storage.learnt import Learnt, event_keys
from tmvapy.mva.storage.spreads import (
    CLASSIFIER_REACH,
    MARKS_OF_FAILURE,
    REGRESSION_REACH,
    Spread,
    combine,
    measure_ranges,
)
from tmvapy.mva.training.collecting import Events


class LineageNotes:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._reach = REGRESSION_REACH if analysis.is_regression else CLASSIFIER_REACH
        self._keys: list[tuple[Array, Array, Array]] = []
        self._ranges: list[Array] = []

    def add(self, classes: Iterable[Events]) -> None:
        """Takes the events of a band that will be trained."""
        for events in classes:
            is_usable = np.isfinite(events.inputs).all(axis=0) & np.isfinite(events.draw)
            inputs = events.inputs if is_usable.all() else events.inputs[:, is_usable]
            is_held_out = events.draw[is_usable] < self._analysis.test_fraction
            self._keys.append((events.shower[is_usable], event_keys(inputs), is_held_out))
            self._ranges.append(measure_ranges(inputs, self._reach))

    def add_unselected(self, events: Events) -> None:
        """Takes events that only the selection of their class kept out, and that are no strangers."""
        is_sound = np.isfinite(events.inputs) & ~np.isin(events.inputs, MARKS_OF_FAILURE)
        inputs = events.inputs[:, is_sound.all(axis=0)]
        if inputs.size:
            self._ranges.append(measure_ranges(inputs, self._reach))

    def learnt(self) -> Learnt:
        return Learnt.of(self._keys)

    def spreads(self) -> list[Spread]:
        return combine(
            self._ranges, [self._analysis.formula(text) for text in self._analysis.variables]
        )
