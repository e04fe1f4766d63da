"""What applying needs to know of any kind of model."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.io.source import Source
from tmvapy.mva.analysis.bands import Grid
from tmvapy.mva.analysis.cuts import EventCuts
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.mva.engines.protocol import Engine, Evaluator
from tmvapy.mva.forest.weight_file import Header, WeightFile
from tmvapy.mva.scoring.forests import ForestScorer
from tmvapy.mva.scoring.scorer import Scorer, ScoringOptions
from tmvapy.mva.storage.domain import TrainingDomain
from tmvapy.mva.storage.training_events import TrainingEvents

type Task = Literal["classification", "multiclass", "regression", "stereo"]


class StoredModel(ABC):
    """A model on disk. It holds no forest in memory, so it can be sent to another process."""

    task: Task
    #: The formulas that every band takes, in order.
    variables: tuple[str, ...]
    grid: Grid
    #: By band. A regression has one per band and target, by its place in the manifest.
    weights: dict[int, WeightFile]
    #: Events that fail it get no score.
    selection = ""
    #: What the forests estimate, and the output columns that are computed from that.
    targets: dict[str, str] = {}
    outputs: dict[str, str] = {}
    #: Whether it has a default cut.
    has_cuts = False
    #: The cells that thresholds belong to, unless those are the bands.
    cut_grid: Grid | None = None
    #: What it learnt from, if it tells.
    lineage: TrainingDomain | None = None
    #: Whether an event far from all in training still gets a score.
    scores_far_events = False
    #: If it reconstructs events from images itself: the mark of that in their lineage.
    makes_events: str | None = None
    #: If no larger share of an input's scored events was trained on, the others are a fair sample.
    negligible_training_share = 0.01

    def __init__(self, path: Path, macro: UserMacro | None) -> None:
        self.path = path
        #: The user's C++ functions, which its formulas may call.
        self.macro = macro

    @abstractmethod
    def thresholds(self, cut: str | float) -> dict[int, float]:
        """Per band or cell, the threshold of a named cut, a flag, or a gamma efficiency."""

    def scorer(self, options: ScoringOptions) -> Scorer:
        """What turns inputs into scored events."""
        return ForestScorer(self, options)

    def warn_of_flaws(self) -> None:
        """Tells of what is wrong with it, but does not stop it from scoring."""
        return

    def held_out_inputs(self, role: Role) -> list[str]:
        """The files that hold the held-out events of one class. Raises InputError if there are none."""
        raise InputError(f"{self.path}: does not say what it was trained on.")

    def held_out_images(self) -> Path | None:
        """The file in which it keeps the images of held-out gammas, if it does."""
        return None

    def zenith_reach_deg(self) -> tuple[float, float]:
        """The zenith angles for which it holds, as far as its bands and formulas do not tell."""
        return 0, 90

    def event_cuts(self, cut: str | float) -> EventCuts:
        """What a cut asks besides the score. Raises as ``thresholds`` does if there is no such cut."""
        self.thresholds(cut)
        return EventCuts()

    def image_cut(self, cut: str | float) -> str:
        """The size and multiplicity of a cut as a formula, or "" if it has neither."""
        return ""

    @abstractmethod
    def verify(self, forests: Iterable[int] | None = None) -> None:
        """Checks the weight files, so that ROOT cannot crash on one, and cuts fit their forest."""

    def check_setup(self, source: Source) -> None:
        """Raises LineageError if ``source`` was made otherwise than the events of its training."""
        if self.lineage:
            self.lineage.check_setup(source)

    def formula(self, text: str) -> Formula:
        """One of the model's own formulas, with the meaning that it had in training."""
        return Formula(text, self.macro)

    def input_formulas(self) -> list[Formula]:
        """What is computed for each variable."""
        return [self.formula(text) for text in self.variables]

    def measured(self, inputs: Array) -> Array:
        """``inputs``, with NaN for each value that only stands in for a failed one."""
        return inputs

    @property
    def header(self) -> Header:
        """The header of the first forest. The method is the same in all."""
        return next(iter(self.weights.values())).header

    def forests(self, band: int) -> range:
        """The keys of a band's ``weights``."""
        count = len(self.targets) or 1
        return range(band * count, (band + 1) * count)

    @cached_property
    def bands(self) -> list[int]:
        """The bands that have all their forests."""
        some = dict.fromkeys(key // (len(self.targets) or 1) for key in self.weights)
        return [band for band in some if all(key in self.weights for key in self.forests(band))]

    def load(self, engine: Engine, band: int, working_point: float) -> Evaluator:
        """What gives the response of one band."""
        return engine.load(self.weights[band], working_point)

    def learnt(self) -> TrainingEvents | None:
        """The events of its training, if it knows them."""
        return None

    def input_ranges(self) -> Array:
        """``[variable, low or high, band]`` in training. NaN where unknown, and for NO_BAND."""
        return np.full((len(self.variables), 2, len(self.grid) + 1), np.nan, np.float32)

    def results(self) -> list[dict[str, str]]:
        """A row of text per forest on how it did on held-out events, if the model tells."""
        return []

    def files(self) -> list[Path]:
        """The model's files, which no output may replace."""
        return [path for path in self.path.iterdir() if path.is_file()]

    def scoring_files(self) -> list[Path]:
        """Those of its files that decide a score."""
        return sorted(path.absolute() for path in self.files())

    @cached_property
    def fingerprint(self) -> str:
        """A checksum of its forests, the formulas and bands around them, and its default cut.

        It is the same for a copy, and after ``optimize``. Published files carry it, so it must
        stay the same from release to release.
        """
        facts = [
            sorted((int(key), file.sha256) for key, file in self.weights.items()),
            [self.variables, self.selection, self.targets, self.outputs],
            [[axis.expression, axis.edges, axis.interpolate] for axis in self.grid.axes],
            sorted(self.thresholds(DEFAULT_CUT).items()) if self.has_cuts else None,
        ]
        return hashlib.sha256(json.dumps(facts, default=float).encode()).hexdigest()

    def provenance(self) -> dict[str, Any]:
        return {
            "name": str(self.path),
            "fingerprint": self.fingerprint,
            "sha256": {file.path.name: file.sha256 for file in self.weights.values()},
        }
