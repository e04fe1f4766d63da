"""A model folder or a lone weight file, seen the same way."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tmvapy.analysis.bands import Grid
from tmvapy.errors import ConfigError, ModelError, check_all
from tmvapy.files import PathLike
from tmvapy.forest.cache import cached_trees
from tmvapy.forest.trees import UnsupportedError
from tmvapy.forest.weight_file import Header, WeightFile
from tmvapy.model.manifest import (
    CURVE_PERCENTS,
    MANIFEST,
    UNFINISHED,
    Manifest,
    read_manifest,
    thresholds,
)


@dataclass(frozen=True)
class StoredModel:
    path: Path
    #: The formulas that every band takes, in order.
    variables: tuple[str, ...]
    selection: str
    grid: Grid
    #: The trained bands.
    weights: dict[int, WeightFile]
    #: None for a lone weight file, which has no cuts.
    manifest: Manifest | None

    @property
    def header(self) -> Header:
        """That of the first band. Method, task and outputs are the same in all."""
        return next(iter(self.weights.values())).header

    def files(self) -> list[Path]:
        return (
            [path for path in self.path.iterdir() if path.is_file()]
            if self.manifest
            else [self.path]
        )

    def thresholds(self, cut: str | float) -> dict[int, float]:
        """Per band, the threshold of a named cut, a flag, or a gamma efficiency."""
        if self.manifest is None:
            raise ConfigError(f"{self.path}: a lone weight file has no cuts")
        performances = {b.index: b.performance for b in self.manifest.bands if b.performance}
        named = {index: thresholds(performance) for index, performance in performances.items()}
        if cut in next(iter(named.values())):
            return {index: found[str(cut)] for index, found in named.items()}
        with suppress(ValueError, OverflowError):
            percent = round(100 * float(cut))
            if percent in CURVE_PERCENTS and abs(100 * float(cut) - percent) < 1e-9:
                return {index: p.curve.threshold[percent - 1] for index, p in performances.items()}
        raise ConfigError(
            f"{self.path}: has no cut '{cut}'. Give one of "
            f"{', '.join(self.manifest.analysis.efficiencies)}, or a gamma efficiency from 0.01 "
            "to 1 in steps of 0.01. For another, add it to [cuts] and run train again."
        )

    def verify(self, bands: Iterable[int] | None = None) -> None:
        """Checks the weight files, so that ROOT cannot crash on one, and cuts fit their forest."""
        if self.manifest is None:
            try:
                cached_trees(self.weights[0])
            except UnsupportedError:
                self.weights[0].parse()
            return
        expected = {b.index: b.learner.sha256 for b in self.manifest.bands if b.learner}
        with ThreadPoolExecutor(4) as threads:
            hashes = {
                index: threads.submit(getattr, self.weights[index], "sha256")
                for index in bands or self.weights
            }

        def check(index: int) -> None:
            if hashes[index].result() != expected[index]:
                raise self.weights[index].fault(
                    "changed since it was trained, so the model's cuts no longer hold. "
                    "Run train again to restore it."
                )

        check_all(check, hashes)

    def provenance(self) -> dict[str, Any]:
        record: dict[str, Any] = {
            "name": str(self.path),
            "sha256": {file.path.name: file.sha256 for file in self.weights.values()},
        }
        if self.manifest:
            fields = {"provenance", "engine", "analysis", "edges", "inputs"}
            record |= self.manifest.model_dump(mode="json", include=fields)
        return record


def open_model(location: PathLike) -> StoredModel:
    """Reads a model's description. ``verify`` checks its weight files."""
    path = Path(location)
    if path.is_file() and path.name == MANIFEST:
        path = path.parent
    if path.is_file():
        file = WeightFile(path.absolute())
        return StoredModel(path, file.header.inputs, "", Grid(), {0: file}, None)
    if not path.is_dir():
        raise ModelError(f"{path}: no such model folder or weight file")
    if not (path / MANIFEST).exists():
        unfinished = (path / UNFINISHED).is_dir()
        raise ModelError(
            f"{path}: its training did not finish. Run the same train command again."
            if unfinished
            else f"{path}: not a model folder: it has no {MANIFEST}"
        )
    manifest = read_manifest(path)
    weights = {
        band.index: WeightFile(path.absolute() / band.learner.weights)
        for band in manifest.bands
        if band.learner and band.performance
    }
    if not weights:
        raise ModelError(f"{path}: has no trained band")
    analysis = manifest.analysis
    return StoredModel(
        path, analysis.variables, analysis.selection, manifest.grid, weights, manifest
    )
