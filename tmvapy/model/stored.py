"""What applying needs to know of any model."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tmvapy.analysis.bands import Grid
from tmvapy.errors import ConfigError, check_all
from tmvapy.forest.cache import cached_trees
from tmvapy.forest.trees import UnsupportedError
from tmvapy.forest.weight_file import Header, WeightFile
from tmvapy.model.manifest import CURVE_PERCENTS, Cell, Manifest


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

    @property
    def has_cuts(self) -> bool:
        return self.manifest is not None

    @cached_property
    def cut_grid(self) -> Grid | None:
        """The cells that thresholds belong to, unless those are the bands."""
        return self.manifest.cut_grid if self.manifest else None

    @cached_property
    def _cells(self) -> dict[int, Cell]:
        return self.manifest.cuts if self.manifest else {}

    def thresholds(self, cut: str | float) -> dict[int, float]:
        """Per band or cell, the threshold of a named cut, a flag, or a gamma efficiency."""
        if self.manifest is None:
            raise ConfigError(f"{self.path}: a lone weight file has no cuts")
        if cut in next(iter(self._cells.values())).thresholds:
            return {index: cell.thresholds[str(cut)] for index, cell in self._cells.items()}
        with suppress(ValueError, OverflowError):
            percent = round(100 * float(cut))
            if percent in CURVE_PERCENTS and abs(100 * float(cut) - percent) < 1e-9:
                return {index: cell.curve[percent - 1] for index, cell in self._cells.items()}
        raise ConfigError(
            f"{self.path}: has no cut '{cut}'. Give one of "
            f"{', '.join(self.manifest.analysis.named_cuts)}, or a gamma efficiency from 0.01 "
            "to 1 in steps of 0.01. For another, add it to [cuts] and run train again."
        )

    def verify(self, bands: Iterable[int] | None = None) -> None:
        """Checks the weight files, so that ROOT cannot crash on one, and cuts fit their forest."""
        if self.manifest is None:
            for file in self.weights.values():
                try:
                    cached_trees(file)
                except UnsupportedError:
                    file.parse()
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
