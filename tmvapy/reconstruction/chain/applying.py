"""Runs a trained chain on files of images."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.errors import LineageError
from tmvapy.core.files import PathLike
from tmvapy.core.lineage import OVERRIDE, Origin, Setup
from tmvapy.io.columns import Column
from tmvapy.io.images.files import ImageInput, open_inputs
from tmvapy.io.images.mapping import read_mapping
from tmvapy.io.images.throughput import Throughput
from tmvapy.mva.application.scorer import IN_TRAINING, CutFlow, ScoringOptions, open_scorer
from tmvapy.reconstruction.chain import stages
from tmvapy.reconstruction.chain.definition import RECONSTRUCTED, ImageSettings
from tmvapy.reconstruction.chain.event_table import EventTable
from tmvapy.reconstruction.chain.fitting import reads_profiles
from tmvapy.reconstruction.chain.other_inputs import open_other_inputs
from tmvapy.reconstruction.chain.results import of_chain, written_columns
from tmvapy.reconstruction.chain.showers import convert_batch
from tmvapy.reconstruction.chain.storage import StoredChain
from tmvapy.reconstruction.columns import table_columns
from tmvapy.reconstruction.gathering import in_groups
from tmvapy.reconstruction.measuring import Measured
from tmvapy.reconstruction.origins import Reconstruction
from tmvapy.reconstruction.sky_columns import all_observed_or_none, sky_columns
from tmvapy.reconstruction.table_file import Tables
from tmvapy.showers.atmosphere import us_standard

#: Fewer events than this may lack a column by chance.
_MIN_EVENTS = 200


def open_images(
    inputs: Any, mapping: PathLike | None, throughput: Throughput | None = None
) -> list[ImageInput]:
    if files := open_other_inputs(inputs, mapping):
        return [file.with_throughput(throughput) for file in files]
    return open_inputs(inputs, read_mapping(Path(mapping)) if mapping else None, throughput)


class ChainScorer:
    """A chain with its tables and forests loaded, for any number of passes."""

    def __init__(self, chain: StoredChain, options: ScoringOptions) -> None:
        self.chain, self.options = chain, options
        self.analysis = chain.manifest.analysis
        self.tables = chain.tables()
        earlier = ScoringOptions(options.engine, any_layout=options.any_layout)
        self.scorers = {
            name: open_scorer(model, options if name == chain.manifest.last_stage else earlier)
            for name, model in chain.models.items()
        }


class ChainPass:
    """One pass over files of images. ``counts`` and ``origins`` are complete at its end."""

    def __init__(self, scorer: ChainScorer, files: Sequence[ImageInput], jobs: int) -> None:
        self._scorer, self._files, self._jobs = scorer, list(files), jobs
        self.name = ", ".join(str(file.path) for file in files[:3])
        self._manifest = scorer.chain.manifest
        self._reconstruction = Reconstruction(
            scorer.analysis.images.cuts,
            Setup(atmosphere=us_standard().fingerprint()),
            like=self._manifest.setups,
            like_name="the events that the chain was trained on",
            any_layout=scorer.options.any_layout,
        )
        self._cut_flows: dict[str, CutFlow] = {}
        self._unfilled = set(self._manifest.needs)
        self.counts: Counter[str] = Counter(events=0, reconstructed=0, scored=0)

    @property
    def origins(self) -> list[Origin]:
        return of_chain(self._reconstruction.origins, self._manifest.fingerprint)

    def chunks(self) -> Iterator[dict[str, Column]]:
        """The converted events with the chain's results, one row per event."""
        yield from all_observed_or_none(self._results())
        self._finish()

    def _results(self) -> Iterator[dict[str, Column]]:
        convert = partial(
            _converted,
            images=self._scorer.analysis.images,
            profiles=reads_profiles(self._scorer.analysis),
            tables=self._scorer.tables,
        )
        batches = self._reconstruction.measure_each(self._files, self._jobs, convert)
        for site, at_site in groupby(batches, key=itemgetter(0)):
            for group in in_groups(columns for _, columns in at_site):
                columns = self._run_stages(EventTable.join(group))
                yield columns | sky_columns(columns, site)

    def _run_stages(self, table: EventTable) -> dict[str, Column]:
        converted, in_training = dict(table.columns), np.zeros(table.size, bool)
        self._unfilled = {name for name in self._unfilled if not table.is_filled(name)}
        for stage in self._scorer.analysis.stages:
            table.define(stage.inputs)
            estimates = None
            if scorer := self._scorer.scorers.get(stage.name):
                if stage.name not in self._cut_flows:
                    self._cut_flows[stage.name] = stages.begin(stage, scorer, table, self.name)
                scores = stages.score(stage, scorer, table, self._cut_flows[stage.name], self._jobs)
                estimates = stages.estimates_of(stage, scores)
                (known,) = np.nonzero(scores.pop(IN_TRAINING))
                in_training[table.event[known] if stage.rows == "images" else known] = True
            stages.conclude(stage, table, estimates)
        columns = written_columns(self._scorer.analysis, converted, table)
        is_scored = table.values(stage.flag) != 0
        self.counts.update(
            {
                "events": table.size,
                "reconstructed": int(np.count_nonzero(table.values(RECONSTRUCTED))),
                "scored": int(np.count_nonzero(is_scored)),
                IN_TRAINING: int(np.count_nonzero(in_training & is_scored)),
            }
        )
        return columns | scores | {IN_TRAINING: in_training.view(np.uint8)}

    def _finish(self) -> None:
        """Raises LineageError if the input as a whole is unlike the training's."""
        self.counts["not_reconstructed"] = self.counts["events"] - self.counts["reconstructed"]
        if last := self._cut_flows.get(self._manifest.last_stage):
            for reason in ("outside_bands", "in_untrained_bands", "far_from_training"):
                self.counts[reason] = last.counts[reason]
        if self._scorer.options.any_layout:
            return
        if self._unfilled and self.counts["reconstructed"] >= _MIN_EVENTS:
            raise LineageError(
                f"{self.name}: gives no {', '.join(sorted(self._unfilled)[:4])}, which the chain's "
                f"training had. Train it on inputs like this one. {OVERRIDE}"
            )
        for name, cut_flow in self._cut_flows.items():
            self._scorer.scorers[name].finish(cut_flow)


def _converted(
    measured: Measured, images: ImageSettings, profiles: bool, tables: Tables | None
) -> tuple[tuple[float, float, float] | None, dict[str, Column]]:
    """A batch's site, and its columns."""
    batch, site = convert_batch(measured, images, profiles), measured.batch.layout.site
    if tables is None:
        return site, batch.columns
    return site, batch.columns | table_columns(batch.measured, batch.on_model, tables)
