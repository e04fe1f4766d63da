"""Tells from the training events which numbers are marks of failure, and which are values."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.marks import MARKS, SMALL_MARKS
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.formula import columns_of
from tmvapy.mva.analysis.failures import (
    HOLDS,
    Failures,
    read_values,
    rows_with,
    suspects,
)
from tmvapy.mva.analysis.schema import Analysis, Role

#: Per mark, the numbers that lie up to ten whole steps from it, on its side of zero.
_NEIGHBOURS = {
    mark: [float(np.float32(mark + i)) for i in range(-10, 11) if i and (mark + i) * mark > 0]
    for mark in MARKS + SMALL_MARKS
}


def candidates(analysis: Analysis, role: Role) -> Failures:
    """All that could tell of a failure in the events of one class.

    A variable or weight may rely on TTree::Draw's 0 for x/0, as for an absent image. In an axis or a
    target, that 0 would be a wrong band or a wrong truth.
    """
    if analysis.in_chain:  # NaN is its only failure
        return {}
    # Eventdisplay scores a mark like any number, so a model with its rules must learn them.
    variables = () if analysis.scoring == "eventdisplay" else analysis.variables
    strict = [*analysis.coordinates, *analysis.targets.values()]
    found: dict[str, tuple[float, ...]] = {}
    for text in filter(None, chain(variables, [getattr(analysis, f"{role}_weight")], strict)):
        for read, marks in suspects(text).items():
            if marks != HOLDS or text in strict:
                found[read] = max(found.get(read, ()), marks, key=len)
    return found


@dataclass
class Census:
    """How often the selected events of one class hold each possible mark, and the numbers near it."""

    candidates: Failures
    events: int = 0
    #: By what is read, and its value.
    counts: Counter[tuple[str, float]] = field(default_factory=Counter)

    def count(self, analysis: Analysis, chunk: Chunk, is_selected: Array) -> None:
        self.events += int(np.count_nonzero(is_selected))
        for read, marks in self.candidates.items():
            values = read_values(analysis.formula(read), chunk)
            near = (number for mark in marks for number in _NEIGHBOURS.get(mark, ()))
            rows = rows_with(values, (*marks, *near))
            numbers, counts = np.unique(values[rows[is_selected[rows]]], return_counts=True)
            for number, count in zip(numbers.tolist(), counts.tolist(), strict=True):
                self.counts[read, number] += count

    def add(self, other: "Census") -> None:
        self.events += other.events
        self.counts += other.counts

    def found(self, failures: Failures) -> list[tuple[str, float, int]]:
        """Those of ``failures`` that occur, each with its number of events."""
        return [
            (read, mark, count)
            for read, marks in failures.items()
            for mark in marks
            if (count := self.counts[read, float(np.float32(mark))])
        ]


def failures_of(analysis: Analysis, classes: list[Census]) -> Failures:
    """The candidates, less the numbers that are as common as those around them.

    So 999 is a value in a count of pixels that also takes 997 and 1002, unless events pile up on it.
    """
    if analysis.in_chain:
        return {}
    counts = sum((census.counts for census in classes), Counter())

    def is_value(read: str, mark: float) -> bool:
        usual = max((counts[read, number] for number in _NEIGHBOURS.get(mark, ())), default=0)
        return usual > 0 and counts[read, float(np.float32(mark))] <= 2 * usual + 5

    failures = {  # training does not read what only the outputs need
        read: marks
        for text in analysis.outputs.values()
        for read, marks in suspects(text).items()
        if marks != HOLDS and not set(columns_of(read)) & set(analysis.targets)
    }
    for census in classes:
        for read, marks in census.candidates.items():
            failures[read] = tuple(float(mark) for mark in marks if not is_value(read, mark))
    return {read: marks for read, marks in failures.items() if marks}


def in_words(read: str, mark: float) -> str:
    if (mark,) == HOLDS:
        return f"{read} leaves an axis or a target without a value"
    return f"{read} is {mark:g}, a mark of failure,"
