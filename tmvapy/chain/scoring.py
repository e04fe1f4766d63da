"""A chain's scorer. It makes events of any input, and a cut then needs nothing but those."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from tmvapy.chain.definition import RECONSTRUCTED
from tmvapy.chain.events import ChainEvents
from tmvapy.chain.inputs import open_chain_inputs
from tmvapy.chain.stages import Stages, image_cut_column
from tmvapy.core.arrays import Array
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Chunk, Column
from tmvapy.io.events import open_events
from tmvapy.io.images.files import ImageInput
from tmvapy.io.images.reading import AS_STORED, ImageReading
from tmvapy.io.score_tables import DL2_ENDINGS, ENDINGS
from tmvapy.io.source import Source
from tmvapy.mva.scoring.scorer import CutFlow, Scorer, ScoringOptions

if TYPE_CHECKING:
    from tmvapy.chain.model import Chain


class ChainScorer(Scorer):
    model: "Chain"
    endings = (*ENDINGS, *DL2_ENDINGS)
    tree, suffix = "events", "tmvapy"

    def __init__(self, chain: "Chain", options: ScoringOptions) -> None:
        super().__init__(chain, options)
        is_classifier = chain.task == "classification"
        self._results = ["zeta", "band", "Gamma_Prediction"] if is_classifier else [*chain.targets]
        self._image_cut = [image_cut_column(str(options.cut))] if self.image_cut else []
        self.columns = [RECONSTRUCTED, *self._results, *["cell"] * is_classifier, *self._image_cut]
        #: Those of the events that it makes of images, once it has looked at some.
        self.columns_from_images: list[str] = []

    @cached_property
    def stages(self) -> Stages:
        """Its tables and forests, which stored events do not need."""
        return Stages(self.model, self.options)

    def open(
        self,
        inputs: Any,
        columns: Sequence[str] = (),
        *,
        reading: ImageReading = AS_STORED,
        jobs: int = 1,
    ) -> list[Source]:
        files = open_chain_inputs(inputs, reading)
        sources: list[Source] = [ChainEvents(self, [file], jobs) for file in files]
        return open_events(sources, columns) if columns else sources

    def joined(self, sources: list[Source]) -> list[Source]:
        own = [source for source in sources if isinstance(source, ChainEvents)]
        return [ChainEvents(self, [file for s in own for file in s.inputs], own[0].jobs)]

    def __call__(
        self,
        chunk: Chunk,
        threads: int,
        cut_flow: CutFlow,
        inputs: Array | None = None,
        with_cell: bool = False,
    ) -> dict[str, Array]:
        stored = {name: np.asarray(chunk.columns[name]) for name in self.columns}
        columns = {name: stored[name] for name in self._results}
        is_scored = np.isfinite(stored[self._results[0]])
        reconstructed = int(np.count_nonzero(stored[RECONSTRUCTED]))
        cut_flow.counts.update(
            events=chunk.size,
            reconstructed=reconstructed,
            scored=int(np.count_nonzero(is_scored)),
            not_reconstructed=chunk.size - reconstructed,
        )
        if "cell" in stored:
            columns |= self.flags(stored["zeta"], stored["cell"])
            if with_cell:
                columns["cell"] = stored["cell"]
        for name in self._image_cut:
            columns["Is_Gamma"] &= stored[name] != 0
        return columns | self.marks_of_training(chunk, self.inputs(chunk), is_scored, cut_flow)

    def events(
        self,
        source: Source,
        counts: Counter[str],
        copy: Sequence[str],
        chunk_size: int | None,
        threads: int,
    ) -> Iterator[dict[str, Column]]:
        assert isinstance(source, ChainEvents)
        cut_flow = CutFlow(source.name, self.columns, counts)
        for columns in source.results(threads, events_at_once=chunk_size):
            results = self(Chunk(0, len(columns[RECONSTRUCTED]), columns), threads, cut_flow)
            yield {name: c for name, c in columns.items() if name not in results} | results
        counts.update(source.losses)

    def lineage(self, source: Source) -> list[Origin] | None:
        return source.lineage()

    def provenance(self, source: Source) -> dict[str, Any]:
        assert isinstance(source, ChainEvents)
        first = source.inputs[0]
        choices = first.choices() if isinstance(first, ImageInput) else {"throughput": None}
        return {"inputs": list(map(str, source.files())), **choices}
