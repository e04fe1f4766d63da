"""A chain's stages on a table of events, and the columns that it writes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from tmvapy.chain.definition import RECONSTRUCTED, ChainAnalysis, Stage
from tmvapy.chain.event_table import EventTable
from tmvapy.chain.operations import PER_IMAGE
from tmvapy.core.arrays import Array
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Chunk, Column
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.scoring.forests import ForestScorer
from tmvapy.mva.scoring.scorer import CutFlow, ScoringOptions
from tmvapy.mva.storage.manifest import FLAGS
from tmvapy.showers.azimuth import wrap_azimuth
from tmvapy.showers.frames import alt_az, camera_axes, direction, from_camera, separation_deg

if TYPE_CHECKING:
    from tmvapy.chain.model import Chain

#: Why the last stage gives no score to an event that has a direction and an energy.
_REASONS = ("outside_bands", "in_untrained_bands", "unusable_input", "far_from_training")

#: The columns per image that are written, if a stage computes them.
IMAGE_RESULTS = ("image_energy_tev", "image_source_x_deg", "image_source_y_deg", "image_gammaness")


def image_cut_column(cut: str) -> str:
    """The column that is 1 for an event whose images pass a named cut's size and multiplicity."""
    return f"images_pass_{cut}"


class StageForests:
    """The forests of one stage, for any number of tables."""

    def __init__(self, stage: Stage, model: TrainedModel, options: ScoringOptions) -> None:
        self.stage = stage
        self.scorer = ForestScorer(model, options, marks_training=False)
        self._image_cuts = {
            image_cut_column(name): model.formula(text)
            for name, text in model.analysis.image_cuts.items()
        }

    @property
    def columns(self) -> list[str]:
        """All that ``scores`` reads."""
        return [*self.scorer.columns, *(c for f in self._image_cuts.values() for c in f.columns)]

    def begin(self, name: str) -> CutFlow:
        """What counts the stage's rows over all tables of one input."""
        return CutFlow(f"{name}: stage {self.stage.name}", self.scorer.columns)

    def estimate(self, table: EventTable, cut_flow: CutFlow, threads: int) -> Array:
        """``[estimate, row]``, which is NaN where the forests give none."""
        chunk = table.chunk(self.scorer.columns, self.stage.rows == "images")
        return self.estimates_in(self.scorer(chunk, threads, cut_flow))

    def estimates_in(self, scores: Mapping[str, Array]) -> Array:
        return np.array([scores[output] for output in self.stage.estimates], np.float32)

    def scores(self, chunk: Chunk, cut_flow: CutFlow, threads: int) -> dict[str, Array]:
        """For the last stage: its response to each event, and all else that any cut needs."""
        is_classifier = self.scorer.model.task == "classification"
        scores = self.scorer(chunk, threads, cut_flow, with_cell=is_classifier)
        scores |= {name: cut.passes(chunk).view(np.uint8) for name, cut in self._image_cuts.items()}
        if is_classifier:
            scores["cell"] = scores["cell"].astype(np.int32)
        return {name: values for name, values in scores.items() if name not in ("Is_Gamma", *FLAGS)}


def set_estimates(stage: Stage, table: EventTable, estimates: Array | None) -> None:
    """Adds a stage's estimates. Without any, it was left out of the chain, and they are missing."""
    size = len(table.event) if stage.rows == "images" else table.size
    for row, name in enumerate(stage.estimates.values()):
        table.set(name, np.full(size, np.nan, np.float32) if estimates is None else estimates[row])


class Stages:
    """A chain with its tables and forests loaded, for any number of inputs."""

    def __init__(self, chain: "Chain", options: ScoringOptions) -> None:
        self.record, self.tables = chain.record, chain.tables()
        self.zenith_reach_deg = chain.zenith_reach_deg()
        without_cut = ScoringOptions(options.engine, any_layout=options.any_layout)
        self.forests = {
            stage.name: StageForests(stage, chain.stages[stage.name], without_cut)
            for stage in chain.record.analysis.stages
            if stage.name in chain.stages
        }
        self.last = self.forests[chain.record.last_stage]

    def begin(self, name: str) -> dict[str, CutFlow]:
        """By stage, an empty cut flow to pass with each table of an input, and then to ``finish``."""
        return {stage: forests.begin(name) for stage, forests in self.forests.items()}

    def run(
        self, table: EventTable, cut_flows: dict[str, CutFlow], threads: int
    ) -> dict[str, Column]:
        """The converted events of ``table`` with the chain's results."""
        converted = dict(table.columns)
        table.forget(self.record.ignores)
        for stage in self.record.analysis.stages:
            table.define(stage.inputs)
            forests, estimates = self.forests.get(stage.name), None
            if forests is self.last:
                chunk = table.chunk(self.last.columns, per_image=False)
                scores = self.last.scores(chunk, cut_flows[stage.name], threads)
                estimates = self.last.estimates_in(scores)
            elif forests:
                estimates = forests.estimate(table, cut_flows[stage.name], threads)
            set_estimates(stage, table, estimates)
            table.define(stage.results)
        return written_columns(self.record.analysis, converted, table) | scores

    def finish(self, cut_flows: dict[str, CutFlow], not_reconstructed: int) -> Counter[str]:
        """What each stage has lost. Raises LineageError if the bulk lay elsewhere than in training."""
        losses: Counter[str] = Counter()
        for name, forests in self.forests.items():
            counts = cut_flows[name].counts
            forests.scorer.finish(cut_flows[name])
            if forests is self.last:
                losses.update({reason: counts[reason] for reason in _REASONS})
                losses["failed_selection"] = counts["failed_selection"] - not_reconstructed
            else:
                lost = counts["events"] - counts["scored"] - counts["failed_selection"]
                losses[f"{forests.stage.rows}_lost_in_{name}"] = lost
        return losses


def of_chain(origins: list[Origin], fingerprint: str) -> list[Origin]:
    """The runs of events that a chain has reconstructed. The chain counts as their tables."""
    known_as = {"tables": (fingerprint,), "tables_name": f"of the chain {fingerprint[:8]}"}
    return [replace(run, setup=run.setup.model_copy(update=known_as)) for run in origins]


def written_columns(
    analysis: ChainAnalysis, converted: dict[str, Column], table: EventTable
) -> dict[str, Column]:
    """The ``converted`` events, with the chain's columns per event from the finished ``table``."""
    has_result = table.values(RECONSTRUCTED) != 0
    columns = dict(converted)
    for name in (n for stage in analysis.stages for n in stage.columns if n not in stage.working):
        if name in IMAGE_RESULTS:
            columns[name] = table.columns[name]
        elif not name.startswith(PER_IMAGE):
            columns[name] = np.where(has_result, table.values(name), np.float32("nan"))
    columns[RECONSTRUCTED] = has_result.view(np.uint8)
    if columns["x_deg"] is not converted["x_deg"] or columns["y_deg"] is not converted["y_deg"]:
        columns |= _on_the_sky({name: np.asarray(columns[name]) for name in _FOR_THE_SKY})
    return columns


_FOR_THE_SKY = (
    *("x_deg", "y_deg", "pointing_alt_deg", "pointing_az_deg", "true_alt_deg", "true_az_deg"),
)


def _on_the_sky(events: dict[str, Array]) -> dict[str, Array]:
    axes = camera_axes(events["pointing_alt_deg"], events["pointing_az_deg"])
    source = from_camera(events["x_deg"].astype(float), events["y_deg"].astype(float), axes)
    alt, az = alt_az(source)
    error = separation_deg(source, direction(events["true_alt_deg"], events["true_az_deg"]))
    angles = {"alt_deg": alt, "az_deg": wrap_azimuth(az), "true_theta_deg": error}
    return {name: values.astype(np.float32) for name, values in angles.items()}
