"""``manifest.json``, the record of a trained model. docs/formats.md describes it."""

from itertools import product
from pathlib import Path
from typing import Any, Literal

import numpy as np

from tmvapy.core import locked_folders
from tmvapy.core.errors import ModelError
from tmvapy.core.files import PathLike
from tmvapy.core.records import Record, read_record
from tmvapy.mva.analysis.bands import Grid, cut_grid
from tmvapy.mva.analysis.schema import Analysis, Name, Role
from tmvapy.mva.storage import migrations
from tmvapy.mva.storage.domain import TrainingDomain
from tmvapy.mva.storage.forest_records import ForestRecord, PerPercent

MANIFEST = "manifest.json"
#: The manifest of a chain, whose folder holds a model folder per stage.
CHAIN = "chain.json"
#: The subfolder in which training works, until it has a whole model.
UNFINISHED = locked_folders.UNFINISHED
FORMAT_VERSION = 3
#: The gamma efficiencies, in percent, of the efficiency curve and of the Is_Gamma_NN flags.
CURVE_PERCENTS = range(1, 101)
FLAGS = {f"Is_Gamma_{percent}": percent for percent in range(20, 100, 5)}


class CellCuts(Record):
    """The thresholds that ``apply`` uses in one band, or in one cell of the cut axes."""

    #: Held out, in the cell itself.
    gammas: int
    cuts: dict[str, float]
    #: For the cuts with a size or a multiplicity: the share of the gammas that passes the whole cut.
    shares_of_all_gammas: dict[str, float] = {}
    #: For 1%, 2%, ... 100% of the gammas.
    curve: PerPercent

    @property
    def thresholds(self) -> dict[str, float]:
        """Those of every named cut and every flag."""
        return self.cuts | {name: self.curve[percent - 1] for name, percent in FLAGS.items()}

    def efficiency(self, threshold: float) -> float:
        """The share of the held-out gammas that a threshold keeps, between the points of the curve."""
        return round(float(np.interp(threshold, self.curve[::-1], CURVE_PERCENTS[::-1])) / 100, 4)


class CutSet(Record):
    """Thresholds from ``tmvapy optimize``."""

    provenance: dict[str, Any]
    #: By band, or by cell.
    thresholds: dict[int, float]
    #: The radius of the source's region that they were chosen with, if they were with one.
    theta_deg: float | None = None


class Input(Record):
    role: Role
    name: str
    #: From the model folder. None for events in memory.
    path: str | None
    #: A hash of every event's variables, which tells the input again under any name.
    checksum: str
    events: int
    filled_tables: int
    selected: int
    outside_bands: int


class Manifest(Record):
    format: Literal["tmvapy-model"] = "tmvapy-model"
    format_version: int = FORMAT_VERSION
    provenance: dict[str, Any]
    engine: str
    analysis: Analysis
    #: Per axis. They differ from the analysis' where that asks for quantiles.
    edges: list[tuple[float, ...]]
    inputs: list[Input]
    lineage: TrainingDomain
    #: By a formula for what is read, the values that tell of a failed input.
    failures: dict[str, tuple[float, ...]] = {}
    #: The name and hash of the user's C++ macro, if the formulas need one.
    macro: dict[str, str] | None = None
    bands: list[ForestRecord]
    #: One per cell of ``cut_grid``. Empty where each band's own cuts hold.
    cells: list[CellCuts] = []
    cut_sets: dict[Name, CutSet] = {}
    #: The named cuts that the training's events could not set, each with the reason.
    unset_cuts: dict[Name, str] = {}

    @property
    def grid(self) -> Grid:
        return Grid.of(self.analysis.axes, self.edges).with_type_names(self.lineage.setups)

    def label(self, forest: ForestRecord) -> str:
        return self.grid.label(forest.index, forest.target)

    @property
    def cut_grid(self) -> Grid | None:
        return cut_grid(self.analysis, self.grid)

    @property
    def cuts(self) -> dict[int, CellCuts]:
        """The thresholds by cell of ``cut_grid``, or by band if there is none."""
        cells = dict(enumerate(self.cells)) or {
            forest.index: CellCuts(
                gammas=forest.counts.signal_test,
                cuts={name: cut.threshold for name, cut in forest.performance.cuts.items()},
                shares_of_all_gammas={
                    name: cut.share_of_all_gammas
                    for name, cut in forest.performance.cuts.items()
                    if cut.share_of_all_gammas is not None
                },
                curve=forest.performance.curve.threshold,
            )
            for forest in self.bands
            if forest.performance
        }
        for index, cell in cells.items():
            optimised = {name: cut_set.thresholds[index] for name, cut_set in self.cut_sets.items()}
            named = {name: cut for name, cut in cell.cuts.items() if name not in self.unset_cuts}
            cells[index] = cell.model_copy(update={"cuts": named | optimised})
        return cells


def is_chain_folder(model: PathLike | None) -> bool:
    return model is not None and (Path(model) / CHAIN).is_file()


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    steps = migrations.model_from_format_1, migrations.model_from_format_2
    manifest = read_record(path, Manifest, "the manifest of a tmvapy model", steps)
    if (
        len(manifest.edges) != len(manifest.analysis.axes)
        or [(forest.index, forest.target) for forest in manifest.bands]
        != list(product(range(len(manifest.grid)), manifest.analysis.targets or [""]))
        or len(manifest.cells) != len(manifest.cut_grid or ())
    ):
        raise ModelError(f"{path}: damaged: its bands do not match its axes")
    if len(manifest.lineage.spreads) != len(manifest.analysis.variables):
        raise ModelError(f"{path}: damaged: its lineage does not match its variables")
    cells = set(manifest.model_copy(update={"cut_sets": {}}).cuts)
    if any(set(cut_set.thresholds) != cells for cut_set in manifest.cut_sets.values()):
        raise ModelError(f"{path}: damaged: a set of cuts does not match its bands")
    for forest in manifest.bands:
        if forest.target and forest.learner and not forest.standardisation:
            raise ModelError(
                f"{path}: {manifest.label(forest)} lacks its standardisation, so its "
                "forest's response has no scale. Run train again to restore it."
            )
    return manifest
