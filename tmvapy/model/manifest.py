"""``manifest.json``, the record of a trained model. docs/formats.md describes it."""

from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from tmvapy.analysis.bands import Grid, cut_grid
from tmvapy.analysis.schema import Analysis, Name, Role
from tmvapy.errors import ModelError
from tmvapy.model.records import Record, read_record

MANIFEST = "manifest.json"
#: The subfolder in which training works, until it has a whole model.
UNFINISHED = "unfinished"
FORMAT_VERSION = 1
#: The gamma efficiencies, in percent, of the efficiency curve and of the Is_Gamma_NN flags.
CURVE_PERCENTS = range(1, 101)
FLAGS = {f"Is_Gamma_{percent}": percent for percent in range(20, 100, 5)}

#: A bare name, so that a manifest cannot point outside its folder.
FileName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]
PerPercent = Annotated[list[float], Field(min_length=100, max_length=100)]


class Counts(Record):
    """Usable events of a band."""

    signal_train: int
    signal_test: int
    background_train: int = 0
    background_test: int = 0


class Cut(Record):
    """``zeta >= threshold``, and what it keeps of the held-out events."""

    requested: float
    threshold: float
    gamma_efficiency: float
    #: How far the efficiency on independent gammas may lie from the requested one (1 sigma).
    gamma_efficiency_error: float
    background_efficiency: float
    #: None where no background is left.
    q: float | None


class Curve(Record):
    """Cuts for 1%, 2%, ... 100% of the gammas."""

    threshold: PerPercent
    gamma_efficiency: PerPercent
    background_efficiency: PerPercent


class SampleResult(Record):
    """How the forest does on the training or on the test sample."""

    auc: float
    #: The weighted fraction on the wrong side of the middle of the response's range.
    forest_error: float
    #: The same for each tree alone, with unboosted weights. None if the trees cannot be read.
    tree_errors: list[float] | None
    #: The fraction of each class in each bin of ``Performance.zeta_edges``.
    signal_zeta: list[float]
    background_zeta: list[float]


class Overtraining(Record):
    """Kolmogorov-Smirnov tests of zeta in the training sample against the test sample."""

    signal_distance: float
    signal_p_value: float
    background_distance: float
    background_p_value: float
    suspected: bool


class Distribution(Record):
    """The fraction of each class in each bin of one variable. The outer bins are open."""

    edges: list[float]
    fractions: dict[str, list[float]]


class Insight(Record):
    """What explains a forest, kept so that it needs no events later."""

    #: Mean absolute SHAP values of the leading variables. None if the trees cannot be read.
    shap: dict[str, float] | None
    #: After each number of ``trees``: 1 - AUC, or the mean absolute error of a target.
    trees: list[int]
    train_loss: list[float]
    test_loss: list[float]
    #: Of the leading variables in training, and their correlations by class.
    inputs: dict[str, Distribution]
    correlations: dict[str, list[list[float]]]


class Standardisation(Record):
    """A target is ``centre + spread * response``."""

    centre: Annotated[float, Field(allow_inf_nan=False)]
    spread: Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Errors(Record):
    """Of estimate minus truth, weighted, in the target's unit."""

    median: float
    #: Half the distance between the quantiles of 15.87% and 84.13%.
    half_width: float
    mean_absolute: float
    mean: float
    deviation: float


class Accuracy(Record):
    """How a regression forest does."""

    key: str
    #: On the held-out events, with 0 as the estimate. For a residual, that is the baseline.
    before: Errors
    train: Errors
    test: Errors
    insight: Insight


class Performance(Record):
    #: A hash of the forest, the test events and the requested cuts.
    key: str
    cuts: dict[str, Cut]
    curve: Curve
    zeta_edges: list[float]
    train: SampleResult
    test: SampleResult
    overtraining: Overtraining
    insight: Insight


class Learner(Record):
    """A band's weight file, and how it was trained."""

    #: A hash of the training events and settings. A rerun trains only where it differs.
    key: str
    weights: FileName
    sha256: str
    md5: str
    response_range: tuple[float, float] | None
    #: What the engine was given, and every option as the weight file states it.
    settings: dict[str, str]
    options: dict[str, str]
    #: Per variable, summing to 1. None for a method without trees.
    importance: dict[str, float] | None
    #: Per variable, its least and greatest value in training.
    input_ranges: list[tuple[float, float]]
    notes: list[str]
    versions: dict[str, str]
    seconds: float


class Band(Record):
    """One forest: that of a band, or of one target in a band."""

    index: int
    target: str = ""
    ranges: list[tuple[float, float]]
    status: Literal["trained", "skipped", "failed"]
    counts: Counts
    #: Why it was skipped or failed, and what was wrong with its inputs.
    notes: list[str] = []
    files: list[FileName] = []
    learner: Learner | None = None
    #: Of a classifier.
    performance: Performance | None = None
    #: Of a regression.
    standardisation: Standardisation | None = None
    accuracy: Accuracy | None = None

    @property
    def stem(self) -> str:
        """What the names of its files start with."""
        return f"band{self.index:03d}" + f"_{self.target}" * bool(self.target)

    @property
    def result(self) -> Performance | Accuracy | None:
        return self.performance or self.accuracy


class Cell(Record):
    """The thresholds that ``apply`` uses in one band, or in one cell of the cut axes."""

    #: Held out, in the cell itself.
    gammas: int
    cuts: dict[str, float]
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


class Input(Record):
    role: Role
    name: str
    #: From the model folder. None for events in memory.
    path: str | None
    bytes: int | None
    #: A hash of every event's variables, which tells the input again under any name.
    checksum: str
    events: int
    filled_tables: int
    selected: int
    outside_bands: int
    #: The type and position of each telescope, where the input tells them.
    telescopes: list[list[float]] | None = None


class Manifest(Record):
    format: Literal["tmvapy-model"] = "tmvapy-model"
    format_version: int = FORMAT_VERSION
    provenance: dict[str, Any]
    engine: str
    analysis: Analysis
    #: Per axis. They differ from the analysis' where that asks for quantiles.
    edges: list[tuple[float, ...]]
    inputs: list[Input]
    #: The name and hash of the user's C++ macro, if the formulas need one.
    macro: dict[str, str] | None = None
    bands: list[Band]
    #: One per cell of ``cut_grid``. Empty where each band's own cuts hold.
    cells: list[Cell] = []
    cut_sets: dict[Name, CutSet] = {}

    @property
    def grid(self) -> Grid:
        return Grid.of(self.analysis.axes, self.edges)

    def label(self, band: Band) -> str:
        return self.grid.label(band.index, band.target)

    @property
    def cut_grid(self) -> Grid | None:
        return cut_grid(self.analysis, self.grid)

    @property
    def cuts(self) -> dict[int, Cell]:
        """By cell of ``cut_grid``, or by band if there is none."""
        cells = dict(enumerate(self.cells)) or {
            band.index: Cell(
                gammas=band.counts.signal_test,
                cuts={name: cut.threshold for name, cut in band.performance.cuts.items()},
                curve=band.performance.curve.threshold,
            )
            for band in self.bands
            if band.performance
        }
        for index, cell in cells.items():
            optimised = {name: found.thresholds[index] for name, found in self.cut_sets.items()}
            cells[index] = cell.model_copy(update={"cuts": cell.cuts | optimised})
        return cells


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    manifest = read_record(path, Manifest, "the manifest of a tmvapy model")
    if (
        len(manifest.edges) != len(manifest.analysis.axes)
        or [(band.index, band.target) for band in manifest.bands]
        != list(product(range(len(manifest.grid)), manifest.analysis.targets or [""]))
        or len(manifest.cells) != len(manifest.cut_grid or ())
    ):
        raise ModelError(f"{path}: damaged: its bands do not match its axes")
    cells = set(manifest.model_copy(update={"cut_sets": {}}).cuts)
    if any(set(found.thresholds) != cells for found in manifest.cut_sets.values()):
        raise ModelError(f"{path}: damaged: a set of cuts does not match its bands")
    for band in manifest.bands:
        if band.target and band.learner and not band.standardisation:
            raise ModelError(
                f"{path}: {manifest.label(band)} lacks its standardisation, so its "
                "forest's response has no scale. Run train again to restore it."
            )
    return manifest
