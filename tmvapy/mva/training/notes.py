"""Notes what the bands learn from, while they are planned."""

from collections.abc import Iterable
from itertools import batched, islice

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.storage.spreads import (
    CLASSIFIER_REACH,
    MARKS_OF_FAILURE,
    REGRESSION_REACH,
    Spread,
    combine,
    measure_ranges,
)
from tmvapy.mva.storage.training_events import HASHED_VARIABLES, TrainingEvents, event_keys
from tmvapy.mva.training.collecting import Events

#: Their quantiles take four times the memory of the values.
_VARIABLES_AT_ONCE = 16


class TrainingNotes:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._reach = REGRESSION_REACH if analysis.is_regression else CLASSIFIER_REACH
        self._keys: list[tuple[Array, Array, Array]] = []
        self._ranges: list[Array] = []

    def add(self, classes: Iterable[Events]) -> None:
        """Takes the events of a band that will be trained."""
        for events in classes:
            is_usable = np.isfinite(events.draw)
            for values in events.inputs.variables():
                is_usable &= np.isfinite(values)
            inputs = events.inputs.take(is_usable)
            is_held_out = events.draw[is_usable] < self._analysis.test_fraction
            keys = event_keys(np.array(list(islice(inputs.variables(), HASHED_VARIABLES))))
            self._keys.append((events.shower[is_usable], keys, is_held_out))
            self._add_ranges(inputs.variables())

    def add_unselected(self, events: Events) -> None:
        """Takes events that only the selection of their class kept out, and that are no strangers."""
        inputs = events.inputs.array()
        is_sound = np.isfinite(inputs) & ~np.isin(inputs, MARKS_OF_FAILURE)
        inputs = inputs[:, is_sound.all(axis=0)]
        if inputs.size:
            self._add_ranges(inputs)

    def _add_ranges(self, variables: Iterable[Array]) -> None:
        groups = map(np.array, batched(variables, _VARIABLES_AT_ONCE))
        self._ranges.append(np.dstack([measure_ranges(group, self._reach) for group in groups]))

    def learnt(self) -> TrainingEvents:
        return TrainingEvents.of(self._keys)

    def spreads(self) -> list[Spread]:
        spreads = combine(
            self._ranges, [self._analysis.formula(text) for text in self._analysis.variables]
        )
        if self._analysis.scoring == "far":
            no_limits = {"limits": (-np.inf, np.inf), "marks": ()}
            return [spread.model_copy(update=no_limits) for spread in spreads]
        return spreads
