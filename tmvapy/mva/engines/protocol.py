"""What training and applying need from an engine."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.forest.weight_file import WeightFile

#: Blocks with fewer events on average cost more time in Python than in copying.
_MIN_BLOCK = 200


@dataclass(frozen=True)
class SharedInputs:
    """The inputs of some events, as their ``rows`` in ``blocks`` that are laid end to end.

    Each block is float32 ``[variable, event]``. Choosing and joining events copies none.
    """

    blocks: tuple[Array, ...]
    rows: Array

    @classmethod
    def of(cls, inputs: Array) -> "SharedInputs":
        return cls((inputs,), np.arange(inputs.shape[1]))

    @classmethod
    def join(cls, parts: Sequence["SharedInputs"]) -> "SharedInputs":
        blocks: list[Array] = []
        rows, start = [], 0
        for part in parts:
            blocks += part.blocks
            rows.append(part.rows + start)
            start += sum(block.shape[1] for block in part.blocks)
        return cls(tuple(blocks), np.concatenate(rows))

    def take(self, rows: Array | slice) -> "SharedInputs":
        return SharedInputs(self.blocks, self.rows[rows])

    def variables(self) -> Iterator[Array]:
        """The values of one variable after the other."""
        for parts in zip(*self.blocks, strict=True):
            yield np.concatenate(parts).take(self.rows)

    def ranges(self) -> list[tuple[Any, Any]]:
        """The least and the greatest value of each variable."""
        return [(values.min(), values.max()) for values in self.variables()]

    def array(self) -> Array:
        """A copy, as ``[variable, event]``."""
        if len(self.blocks) == 1:
            return self.blocks[0].take(self.rows, axis=1)
        inputs = np.empty((len(self.blocks[0]), len(self.rows)), np.float32)
        for row, values in zip(inputs, self.variables(), strict=True):
            row[:] = values
        return inputs

    @property
    def is_wasteful(self) -> bool:
        """Whether its blocks hold other events too, or are so small that they are slow to read."""
        stored = sum(block.shape[1] for block in self.blocks)
        return stored > len(self.rows) or stored < _MIN_BLOCK * (len(self.blocks) - 1)

    def detached(self) -> "SharedInputs":
        """The same inputs in a block of their own, which keeps no other event in memory."""
        return SharedInputs.of(self.array())

    def __reduce__(self) -> Any:
        """Another process gets only these events."""
        return SharedInputs.of, (self.array(),)


@dataclass(frozen=True)
class Sample:
    """Labelled events, signal first, with weights that sum to their number."""

    #: float32 ``[variable, event]``.
    inputs: Array
    weights: Array
    is_signal: Array
    #: Uniform in [0, 1) and equal within a group, for a learner that splits the sample further.
    draw: Array
    #: For a regression, the standardised target. All its events are signal.
    target: Array | None = None
    #: A classifier's weights under ``[balance]``, and NaN for the events that this leaves out.
    balanced: Array | None = None
    #: ``[cut, event]``, for each of the analysis' ``image_cuts``.
    passes_image_cuts: Array | None = None

    def for_learner(self) -> "Sample":
        """The events and weights that an engine gets. All figures of merit use the sample itself."""
        if self.balanced is None:
            return replace(self, passes_image_cuts=None)
        balanced = replace(self, weights=self.balanced, balanced=None, passes_image_cuts=None)
        is_kept = ~np.isnan(self.balanced)
        if is_kept.all():
            return replace(balanced, inputs=np.ascontiguousarray(self.inputs))
        kept = balanced.take(is_kept)
        return replace(kept, inputs=np.ascontiguousarray(kept.inputs))

    def take(self, rows: Array | slice) -> "Sample":
        arrays: Any = (a if a is None else a[..., rows] for a in vars(self).values())
        return Sample(*arrays)

    def thinned(self, max_events: int) -> "Sample":
        """A fair part of the events, since each class is in random order."""
        return self.take(slice(None, None, -(-len(self.weights) // max_events)))

    def even_rows(self, max_events: int) -> Array:
        """The rows of up to ``max_events`` events, of both classes equally if they have enough."""
        fewer, more = sorted(map(np.flatnonzero, (self.is_signal, ~self.is_signal)), key=len)
        fewer = fewer[: max_events // 2]
        return np.sort(np.concatenate([fewer, more[: max_events - len(fewer)]]))

    def place(self, test_fraction: float) -> Array:
        """The draws of a training sample, stretched over (0, 1] again."""
        return (1 - self.draw) / (1 - test_fraction)


@dataclass(frozen=True)
class PlannedSample:
    """A sample whose inputs are copied together only while they are used."""

    inputs: SharedInputs
    #: All else about the events: a sample of no variables.
    labels: Sample

    @classmethod
    def of(cls, sample: Sample) -> "PlannedSample":
        return cls(SharedInputs.of(sample.inputs), replace(sample, inputs=sample.inputs[:0]))

    def __len__(self) -> int:
        return len(self.labels.weights)

    def with_labels(self, **arrays: Array) -> "PlannedSample":
        return replace(self, labels=replace(self.labels, **arrays))

    def take(self, rows: Array | slice) -> "PlannedSample":
        return PlannedSample(self.inputs.take(rows), self.labels.take(rows))

    def for_learner(self) -> "PlannedSample":
        """As that of ``Sample``."""
        balanced = self.labels.balanced
        inputs = self.inputs if balanced is None else self.inputs.take(~np.isnan(balanced))
        return PlannedSample(inputs, self.labels.for_learner())

    def load(self) -> Sample:
        return replace(self.labels, inputs=self.inputs.array())


def stopping_loss(error: Array) -> Array:
    """Per event, what decides when a regression stops. It is averaged without weights.

    A few events can carry most of the weight, or of the squared error, and must not decide alone.
    """
    return np.log1p(np.square(error))


@dataclass(frozen=True)
class Assignment:
    """One band to train. Every file goes into ``folder``, with a name that starts with ``stem``."""

    analysis: Analysis
    train: PlannedSample
    test: PlannedSample
    folder: Path
    stem: str
    #: Endings of the optional files to keep: ".events.root" and ".factory.root".
    keep: frozenset[str] = frozenset()
    #: The cores that the learner may use.
    threads: int = 1
    #: The name of the target, for a regression.
    target: str = ""
    #: Grow just this many trees. With 0, the engine decides.
    trees: int = 0
    #: The folder that the files will move to.
    home: Path | None = None

    def file(self, ending: str) -> Path:
        return self.folder / f"{self.stem}{ending}"


@dataclass(frozen=True)
class Learned:
    weights: Path
    settings: dict[str, str]
    #: ``[tree, variable]``: the sum of (gain x node weight)² over the splits. None without trees.
    split_gains: Array | None
    versions: dict[str, str]
    notes: list[str] = field(default_factory=list)


class Evaluator(Protocol):
    def __call__(self, inputs: Array) -> Array:
        """``[output, event]`` for float32 ``[variable, event]``. Threads may call it at once."""


class Engine(Protocol):
    """Each engine is a package that has these functions."""

    def require(self) -> None:
        """Raises MissingDependencyError if the engine cannot run here. It is quick."""

    def prepare(self) -> None:
        """Loads the libraries that train, so that timing a training does not count them."""

    def settings(self, analysis: Analysis) -> Any:
        """All that decides the forest besides the events, as JSON data."""

    def max_trees(self, analysis: Analysis) -> int:
        """For a small regression: how many trees to try. 0 if the method is no sum of trees."""

    def train(self, assignment: Assignment) -> Learned: ...

    def load(self, file: WeightFile, gamma_efficiency: float = 0) -> Evaluator:
        """``gamma_efficiency`` is the working point of TMVA's Cuts method."""

    def versions(self) -> dict[str, str]:
        """Those of the libraries that evaluate."""
