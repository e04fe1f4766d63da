"""What every kind of model offers: from inputs to scored events, chunk by chunk."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any
from uuid import UUID, uuid4

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Chunk, Column
from tmvapy.io.images.reading import AS_STORED, ImageReading
from tmvapy.io.score_tables import ENDINGS
from tmvapy.io.shower_keys import key_columns
from tmvapy.io.source import Source
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.storage.manifest import FLAGS

if TYPE_CHECKING:
    from tmvapy.mva.kinds.protocol import StoredModel

#: The output column that marks the events whose showers a forest was fitted to.
IN_TRAINING = "in_training"


@dataclass(frozen=True)
class ScoringOptions:
    """All that decides the scores, besides the model."""

    engine: str = "fast"
    #: The cut behind Is_Gamma, if not the model's default.
    cut: str | float | None = None
    #: Whether to score events that were made otherwise than the training's, or lie elsewhere.
    any_layout: bool = False


@dataclass
class CutFlow:
    """The cut flow of one input: what has become of its events so far."""

    source_name: str
    #: The columns to read from it.
    columns: list[str]
    #: The events, the scored ones, and the others by reason.
    counts: Counter[str] = field(default_factory=Counter)
    #: By variable, how many of the ``judged`` events lie outside its usual range.
    unusual: Counter[int] = field(default_factory=Counter)
    judged: int = 0


class Scorer(ABC):
    """A model with its cut. ``events`` is one whole pass over an input.

    To score one pass with several models, call ``begin``, each scorer on every chunk, and ``finish``.
    A scorer that is sent to another process is loaded there once, for all its tasks.
    """

    #: The columns that it reads.
    columns: list[str]
    #: The name of its output's tree, the suffix of that file in a folder, and its possible endings.
    tree: str
    suffix: str
    endings: Sequence[str] = ENDINGS

    def __init__(
        self, model: "StoredModel", options: ScoringOptions, marks_training: bool = True
    ) -> None:
        self.model, self.options, self._token = model, options, uuid4()
        self.learnt = model.learnt() if marks_training else None
        #: The size and multiplicity of its cut as a formula, or "".
        self.image_cut = "" if options.cut is None else model.image_cut(options.cut)
        cuts: dict[str, str | float] = {}
        if model.header.method != "Cuts" and (model.has_cuts or options.cut is not None):
            cuts = {"Is_Gamma": DEFAULT_CUT if options.cut is None else options.cut}
            cuts |= {flag: flag for flag in FLAGS}
        cells = len(model.cut_grid or model.grid)
        self._thresholds = {
            flag: _table(model.thresholds(cut), cells) for flag, cut in cuts.items()
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return _scorer_here, (self._token, self.model, self.options)

    @abstractmethod
    def open(
        self,
        inputs: Any,
        columns: Sequence[str] = (),
        *,
        reading: ImageReading = AS_STORED,
        jobs: int = 1,
    ) -> list[Source]:
        """For each input, the table whose rows it scores. That must also have ``columns``."""

    def joined(self, sources: list[Source]) -> list[Source]:
        """The same events in one source, if their results can stand in one table."""
        return sources

    @abstractmethod
    def events(
        self,
        source: Source,
        counts: Counter[str],
        copy: Sequence[str],
        chunk_size: int | None,
        threads: int,
    ) -> Iterator[dict[str, Column]]:
        """The output columns of ``source``, chunk by chunk. Adds its cut flow to ``counts``."""

    def check_setup(self, source: Source) -> None:
        """Raises LineageError if ``source`` was made otherwise than the model's own events."""
        if not self.options.any_layout:
            self.model.check_setup(source)

    def begin(self, source: Source) -> CutFlow:
        """An empty cut flow, to pass with each chunk of ``source`` and then to ``finish``."""
        return CutFlow(source.name, [*self.columns, *(key_columns(source) if self.learnt else ())])

    def inputs(self, chunk: Chunk) -> Array:
        """``[variable, event]``: what it computes from the chunk's columns for its forests."""
        return np.empty((0, chunk.size), np.float32)

    @abstractmethod
    def __call__(
        self,
        chunk: Chunk,
        threads: int,
        cut_flow: CutFlow,
        inputs: Array | None = None,
        with_cell: bool = False,
    ) -> dict[str, Array]:
        """One row per row of ``chunk``. Adds to ``cut_flow`` why events have no score."""

    def finish(self, cut_flow: CutFlow) -> None:
        """Raises LineageError if the bulk of the events lay elsewhere than in training."""
        return

    @property
    def last_columns(self) -> list[str]:
        """The names with which its output ends. They tell a CSV file as its own."""
        return [IN_TRAINING]

    def columns_left_out(self, source: Source) -> list[str]:
        """The columns per event of ``source`` that its output has only if they are copied."""
        return []

    def lineage(self, source: Source) -> list[Origin] | None:
        """That of its output, once ``source`` has been read. None if that has only scores."""
        return None

    @abstractmethod
    def provenance(self, source: Source) -> dict[str, Any]:
        """What the record of an output tells besides the model, the cut and the counts."""

    def flags(self, zeta: Array, cell: Array) -> dict[str, Array]:
        """``Is_Gamma`` and the other flags, by the score alone."""
        return {f: (zeta >= table[cell]).view(np.uint8) for f, table in self._thresholds.items()}

    def marks_of_training(
        self, chunk: Chunk, inputs: Array, is_scored: Array, cut_flow: CutFlow
    ) -> dict[str, Array]:
        """The column ``in_training``, if the model knows its training events."""
        if not (self.learnt and self.learnt.knows_all):
            return {}
        was_trained = self.learnt.was_trained(chunk, inputs)
        cut_flow.counts[IN_TRAINING] += int(np.count_nonzero(was_trained & is_scored))
        return {IN_TRAINING: was_trained.view(np.uint8)}


def open_scorer(model: "StoredModel", options: ScoringOptions) -> Scorer:
    """A scorer, once all about the model is checked that can be before the first event."""
    scorer = model.scorer(options)
    model.verify()
    model.warn_of_flaws()
    return scorer


#: The latest scorer that this process was sent, so that it books each band once for all its files.
_received: dict[UUID, Scorer] = {}


def _scorer_here(token: UUID, model: "StoredModel", options: ScoringOptions) -> Scorer:
    if (scorer := _received.get(token)) is None:
        _received.clear()
        scorer = _received[token] = model.scorer(options)
    return scorer


def _table(values: dict[int, float], size: int) -> Array:
    """An array to index by band or cell: NaN for one without a value, and for NO_BAND at its end."""
    table = np.full(size + 1, np.nan)
    table[list(values)] = list(values.values())
    return table
