"""Where each variable lay in training, to tell values in other units and marks of failure."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.marks import MARKS, SMALL_MARKS
from tmvapy.core.records import Record
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.formula import Formula, as_inputs

#: What programs write in the place of a value that they could not compute.
MARKS_OF_FAILURE = MARKS + SMALL_MARKS
#: A limit lies at least this many times as far from the median as the outermost event.
#: A regression learns from gammas alone, and must still take the far wider spread of hadrons.
CLASSIFIER_REACH, REGRESSION_REACH = 3, 10_000
#: No spread counts as narrower than this share of the value itself.
_MIN_WIDTH = 0.25
EVENTS_FOR_QUANTILES = 20_000


class Spread(Record):
    """How far one variable's values spread in training, over all bands and classes."""

    #: The least and the greatest value.
    range: tuple[float, float]
    #: An input with most of its events outside this range is refused.
    usual: tuple[float, float]
    #: An event outside this range gets no score.
    limits: tuple[float, float]
    #: Nor does one with exactly such a value, which is what a mark of failure gives.
    marks: tuple[float, ...]

    def judge(self, values: Array) -> tuple[Array, Array]:
        """The rows whose value is unusual, and those whose value is far from the training's."""
        low, high = max(self.range[0], self.usual[0]), min(self.range[1], self.usual[1])
        (rows,) = np.nonzero((values < low) | (values > high))
        suspects = values[rows].astype(float)
        is_far = _is_outside(suspects, self.limits) | np.isin(suspects, self.marks)
        is_unusual = _is_outside(suspects, self.usual)
        if self.range[0] <= 0 <= self.range[1]:
            is_unusual &= suspects != 0  # such as an absent image, in any unit
        return rows[is_unusual], rows[is_far]


def measure_ranges(inputs: Array, reach: float) -> Array:
    """``[range, bulk or limits; low or high; variable]`` of one class in one band.

    ``inputs`` is ``[variable, event]``, finite and in random order.
    """
    part = inputs[:, :EVENTS_FOR_QUANTILES].astype(float)
    tail = float(np.clip(10 / part.shape[1], 0.01, 0.1))
    median, *quantiles = np.quantile(part, [0.5, tail, 1 - tail, 0.1, 0.9], axis=1)
    tails, shoulders = np.array(quantiles[:2]), np.array(quantiles[2:])
    extremes = np.array([inputs.min(axis=1), inputs.max(axis=1)], float)
    outwards = np.array([[-1], [1]])

    bulk = tails + outwards * _MIN_WIDTH * np.maximum(abs(tails - median), abs(tails))
    # A wrong unit shrinks all values towards 0, where a few failed reconstructions may lie too.
    low, high = np.minimum(shoulders[0], median / 5), np.maximum(shoulders[1], median / 5)
    bulk[0] = np.where(low > 0, np.maximum(bulk[0], low), bulk[0])
    bulk[1] = np.where(high < 0, np.minimum(bulk[1], high), bulk[1])

    # The further the outermost event lies beyond most others, the further the next may lie.
    min_distance = np.maximum(shoulders[1] - shoulders[0], _MIN_WIDTH * abs(median))
    distance = np.maximum(abs(extremes - median), min_distance)
    with np.errstate(divide="ignore", invalid="ignore"):
        heaviness = distance / np.maximum(abs(shoulders - median), min_distance / 4)
    limits = median + outwards * distance * np.fmax(reach, heaviness)
    return np.array([extremes, bulk, limits])


def combine(ranges: Sequence[Array], formulas: Sequence[Formula | None]) -> list[Spread]:
    """Each variable's spread, from the ranges of all bands and classes."""
    stacked = np.array(ranges)
    lows, highs = stacked[:, :, 0].min(axis=0), stacked[:, :, 1].max(axis=0)
    spreads = []
    for variable, formula in enumerate(formulas):
        extremes, bulk, limits = zip(lows[:, variable], highs[:, variable], strict=True)
        if extremes == (0, 0):  # not filled in this kind of file, and never cut on
            bulk = limits = (-np.inf, np.inf)
        marks = _marks(formula)
        # A sine of -1 is no mark, though training may have ended just short of it.
        is_apart = abs(marks - marks.clip(*extremes)) > 0.1 * abs(marks)
        marks = marks[is_apart & ~_is_outside(marks, limits)]
        spreads.append(Spread(range=extremes, usual=bulk, limits=limits, marks=marks.tolist()))
    return spreads


def _marks(formula: Formula | None) -> Array:
    """The values of a variable whose columns hold a mark of failure: log10(-99) is 0."""
    marks = np.array(MARKS_OF_FAILURE, float)
    if formula and len(formula.columns) == 1:
        with suppress(InputError):  # its column is an array
            chunk = Chunk(0, len(marks), {formula.columns[0]: marks})
            marks = np.append(marks, as_inputs([formula], chunk))
    return np.unique(marks[np.isfinite(marks)])


def _is_outside(values: Array, limits: tuple[float, ...]) -> Array:
    return (values < limits[0]) | (values > limits[1])
