"""The events that a chain makes of its inputs, as a table that is computed while it is read."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tmvapy.chain.definition import RECONSTRUCTED
from tmvapy.chain.event_table import EventTable
from tmvapy.chain.inputs import ChainInput, StoredInput
from tmvapy.chain.likeness import like_training, warn_of_reduction
from tmvapy.chain.parameters import ParameterReader, Parameters
from tmvapy.chain.stages import of_chain
from tmvapy.chain.storage import held_out_file, triggered_file
from tmvapy.core.errors import InputError, nearest
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Chunk, Column, Ragged
from tmvapy.io.images.files import ImageInput
from tmvapy.io.source import Source, blaming
from tmvapy.reconstruction.gathering import EVENTS_AT_ONCE, in_groups
from tmvapy.reconstruction.sky_columns import all_observed_or_none, sky_columns

if TYPE_CHECKING:
    from tmvapy.chain.scoring import ChainScorer

_ALWAYS_READ = (RECONSTRUCTED, "eventNumber", "n_images", "pointing_alt_deg")


class ChainEvents(Source):
    """One row per event of some files. Its lineage and ``losses`` are known once it has been read."""

    def __init__(self, scorer: "ChainScorer", inputs: Sequence[ChainInput], jobs: int) -> None:
        self._scorer, self.inputs, self.jobs = scorer, list(inputs), jobs
        self.name = ", ".join(str(file.path) for file in inputs[:3])
        self.path = inputs[0].path.absolute()
        self._origins: list[Origin] = []
        #: By reason, the events without a score, and by stage the rows without an estimate.
        self.losses: Counter[str] = Counter()
        for file in inputs:
            if isinstance(file, StoredInput) and file.has_results:
                self._check_is_own(file)

    @property
    def identity(self) -> Hashable:
        return tuple(file.identity for file in self.inputs)

    def lineage(self) -> list[Origin]:
        return self._origins

    def blaming(self) -> AbstractContextManager[None]:
        # The errors of its readers name the one file that they are about.
        return nullcontext() if len(self.inputs) > 1 else super().blaming()

    def files(self) -> list[Path]:
        return [file.path for file in self.inputs]

    def _list_columns(self) -> list[str]:
        first = self.inputs[0]
        if isinstance(first, StoredInput) and first.has_results:
            return list(dict.fromkeys([*first.source.columns, *self._scorer.columns]))
        if isinstance(first, ImageInput) and self._scorer.columns_from_images:
            return self._scorer.columns_from_images
        few = next(self._parameters([first], 1)[1], None)
        if few is None:
            raise InputError(f"{self.name}: holds no event of a shower")
        stages = self._scorer.stages
        columns = stages.run(EventTable(few.columns).part(0, 1), stages.begin(""), 1)
        names = ["n_images", *columns, *sky_columns(columns, few.site)]
        if isinstance(first, ImageInput):
            self._scorer.columns_from_images = names
        return names

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        for events in self.results(self.jobs, columns):
            if absent := [name for name in columns if name not in events]:
                raise InputError(
                    f"{self.name}: no column '{absent[0]}'. {nearest(absent[0], events)}"
                )
            yield len(events[RECONSTRUCTED]), [events[name] for name in columns]

    def results(
        self, threads: int, wanted: Sequence[str] = (), events_at_once: int | None = None
    ) -> Iterator[dict[str, Column]]:
        """Chunk by chunk, all columns but the flags of cuts. Stored events give only the ``wanted``."""
        self._origins, self.losses, is_empty = [], Counter(), True
        for columns in all_observed_or_none(
            self._results(threads, wanted, events_at_once or EVENTS_AT_ONCE)
        ):
            is_empty = False
            yield columns
        if is_empty:
            raise InputError(f"{self.name}: holds no event of a shower")

    def _results(
        self, threads: int, wanted: Sequence[str], size: int
    ) -> Iterator[dict[str, Column]]:
        def has_results(file: ChainInput) -> bool:
            return isinstance(file, StoredInput) and file.has_results

        for are_done, files in groupby(self.inputs, key=has_results):
            if not are_done:
                yield from self._computed(list(files), threads, size)
                continue
            for file in files:
                assert isinstance(file, StoredInput)
                yield from self._stored(file.source, threads, wanted, size)

    def _parameters(
        self, files: list[ChainInput], threads: int
    ) -> tuple[ParameterReader, Iterator[Parameters]]:
        stages, any_layout = self._scorer.stages, self._scorer.options.any_layout
        reader = ParameterReader(
            stages.record.analysis, any_layout, stages.record.setups, stages.tables
        )
        return reader, reader.read(files, threads)

    def _computed(
        self, files: list[ChainInput], threads: int, size: int
    ) -> Iterator[dict[str, Column]]:
        stages = self._scorer.stages
        reader, parts = self._parameters(files, threads)
        cut_flows, not_reconstructed = stages.begin(self.name), 0
        if not self._scorer.options.any_layout:
            parts = like_training(parts, stages.record, stages.zenith_reach_deg)
        for site, at_site in groupby(parts, key=attrgetter("site")):
            for group in in_groups((part.columns for part in at_site), size):
                table = EventTable.join(group)
                columns = stages.run(table, cut_flows, threads)
                not_reconstructed += int(np.count_nonzero(table.values(RECONSTRUCTED) == 0))
                columns |= sky_columns(columns, site)
                yield {"n_images": table.n_images.astype(np.int32)} | columns
        self.losses.update(stages.finish(cut_flows, not_reconstructed))
        warn_of_reduction(self.name, reader.reconstruction.origins, self._scorer.model.path)
        self._origins += of_chain(reader.reconstruction.origins, stages.record.reconstruction)

    def _stored(
        self, source: Source, threads: int, wanted: Sequence[str], size: int
    ) -> Iterator[dict[str, Column]]:
        """The events of one file. Those of format 2 lack what a cut needs, and the last stage adds it."""
        is_whole = all(map(source.has, self._scorer.columns))
        last = None if is_whole else self._scorer.stages.last
        names = [*wanted, *_ALWAYS_READ] if wanted else source.columns
        names = [*filter(source.has, names), *(last.columns if last else ())]
        with blaming(source.name):
            for chunk in source.chunks(names, size):
                scores = last.scores(chunk, last.begin(source.name), threads) if last else {}
                if chunk.size:
                    yield _with_counters(chunk) | scores
        self._origins += source.lineage()

    def _check_is_own(self, file: StoredInput) -> None:
        chain = self._scorer.model
        role = next(
            (r for r in chain.analysis.roles if _is_same(file.path, held_out_file(chain.path, r))),
            None,
        )
        if role:
            self._stand_for_training_files(role, file.source)
            return
        stated = file.provenance.get("model") or {}
        # Format 2 had a fingerprint that left out the last stage.
        in_format_2 = stated.get("fingerprint"), stated.get("forests")
        if stated.get("fingerprint") != chain.record.fingerprint and in_format_2 != (
            chain.record.reconstruction,
            chain.record.forests,
        ):
            raise InputError(
                f"{file.path}: holds events that the chain {chain.path} has not written, or not as "
                "it is now. Give the images or their parameters."
            )

    def _stand_for_training_files(self, role: str, held_out: Source) -> None:
        """The held-out events are a share of all files of their class."""
        chain = self._scorer.model
        files = sum(of_file == role for of_file, _ in chain.record.inputs)
        total = sum(record.events for record in chain.manifest.inputs if record.role == role)
        events = sum(origin.events for origin in held_out.lineage())
        self.simulated_files = files * (events / total if total else chain.analysis.test_fraction)
        if role == "signal" and triggered_file(chain.path).is_file():
            self.all_triggered = triggered_file(chain.path)


def _is_same(path: Path, other: Path) -> bool:
    return isinstance(path, Path) and path.resolve() == other.resolve()


def _with_counters(chunk: Chunk) -> dict[str, Column]:
    return {
        name: Ragged(column.counts, column.values, "n_images")
        if isinstance(column, Ragged)
        else column
        for name, column in chunk.columns.items()
    }
