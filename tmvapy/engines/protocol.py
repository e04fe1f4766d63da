"""What training and applying need from an engine."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from tmvapy.analysis.schema import Analysis
from tmvapy.events.columns import Array
from tmvapy.forest.weight_file import WeightFile


@dataclass(frozen=True)
class Sample:
    """Labelled events, signal first, with weights that sum to their number."""

    #: float32 ``[variable, event]``.
    inputs: Array
    weights: Array
    is_signal: Array
    #: Uniform in [0, 1) and equal within a group, for a learner that splits the sample further.
    draw: Array


@dataclass(frozen=True)
class Assignment:
    """One band to train. Every file goes into ``folder``, with a name that starts with ``stem``."""

    analysis: Analysis
    train: Sample
    test: Sample
    folder: Path
    stem: str
    #: Endings of the optional files to keep: ".events.root" and ".factory.root".
    keep: frozenset[str] = frozenset()
    #: The cores that the learner may use.
    threads: int = 1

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

    def settings(self, analysis: Analysis) -> Any:
        """All that decides the forest besides the events, as JSON data."""

    def train(self, assignment: Assignment) -> Learned: ...

    def load(self, file: WeightFile, gamma_efficiency: float = 0) -> Evaluator:
        """``gamma_efficiency`` is the working point of TMVA's Cuts method."""

    def versions(self) -> dict[str, str]:
        """Those of the libraries that evaluate."""
